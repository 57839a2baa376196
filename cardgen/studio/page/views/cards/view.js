// The gallery: every card that the filter keeps, and one of them open.

import { checkbox, emptyState } from "../../lib/controls.js";
import { changeDetector, fill, html } from "../../lib/dom.js";
import { choose, shownTiles, store } from "../../lib/store.js";
import { openCard } from "./open-card.js";
import { tileGrid } from "./tiles.js";

/** @param {HTMLElement} root @returns {View} */
export function mount(root) {
  /** @param {string} label @param {string} key @param {string} lit */
  const chip = (label, key, lit = "yes") =>
    checkbox(label, (checked) => choose({ [key]: checked ? lit : "" }), { class: "chip" });
  const backs = chip("Backs", "side", "back");
  const guides = chip("Cut and safe lines", "guides");
  const flagged = chip("With findings", "flagged");
  const value = localStorage.getItem("card-width") ?? "220";
  const size = html("input", { type: "range", min: 130, max: 480, value, "aria-label": "Card size" });
  size.oninput = () => {
    localStorage.setItem("card-width", size.value);
    update();
  };

  const grid = tileGrid();
  const empty = html("div");
  const gallery = html("div", { class: "gallery" }, grid.element, empty);
  const open = openCard(grid.focus);
  root.append(gallery, open.element);
  const differs = changeDetector();

  function update() {
    const { chosen, state } = store;
    backs.input.checked = chosen.side === "back";
    guides.input.checked = Boolean(chosen.guides);
    flagged.input.checked = Boolean(chosen.flagged);
    root.classList.toggle("with-guides", Boolean(chosen.guides));
    const withFindings = new Set(state.findings.flatMap((finding) => finding.tiles));
    const tiles = shownTiles().filter((tile) => !chosen.flagged || withFindings.has(tile.key));
    gallery.inert = Boolean(chosen.open) && state.tiles.length > 0;
    open.update(gallery.inert, tiles);
    // Behind an open card, the others are not worth drawing.
    if (!gallery.inert) grid.update(tiles, Number(size.value));
    const reason = state.checking ? "Laying the cards out…" : "No cards yet.";
    const words = tiles.length ? "" : state.tiles.length ? "No card matches." : reason;
    if (differs(words)) fill(empty, words && emptyState("cards", words));
  }

  return { update, tools: html("div", { class: "row" }, backs, guides, flagged, size) };
}
