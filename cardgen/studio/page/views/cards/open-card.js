// One card, large, with both its sides, its findings and its cells.

import { latestOnly } from "../../lib/api.js";
import { button, iconButton } from "../../lib/controls.js";
import { arrange, assign, changeDetector, fill, html, isTyping } from "../../lib/dom.js";
import { facePicture, focusOn } from "../../lib/faces.js";
import { choose, currentTile, findingsOn, store } from "../../lib/store.js";
import { findingList } from "../../shell/findings.js";
import { offeredViews } from "../../shell/views.js";
import { flagOf } from "./tiles.js";

/** @param {(key: string) => void} onclosed */
export function openCard(onclosed) {
  /** @type {Tile[]} */
  let among = [];
  const close = () => choose({ open: "" }, { push: true });
  /** @param {number} by */
  function step(by) {
    const at = among.findIndex((tile) => tile === currentTile());
    choose({ card: among.at((at + by) % among.length)?.key ?? store.chosen.card });
  }

  const pictures = [facePicture(), facePicture()];
  const sides = html("div", { class: "sides", onclick: close });
  const name = html("h2", { id: "zoom-name" });
  const flag = html("span");
  const [notes, cells, links] = [html("div"), html("dl"), html("div", { class: "row" })];
  const closer = button("Close", close);
  const steps = [iconButton("left", "Previous card", () => step(-1)), iconButton("right", "Next card", () => step(1))];
  const aside = html("aside", {}, html("nav", {}, steps, closer), name, flag, links, notes, cells);
  const element = html("section", { id: "zoom", "aria-labelledby": "zoom-name", hidden: true }, sides, aside);

  addEventListener("keydown", (event) => {
    const isElsewhere = isTyping(event.target) || document.querySelector("dialog[open], [role=tab]:focus");
    if (!element.checkVisibility() || isElsewhere || event.altKey || event.metaKey) return;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by) step(by);
    else if (event.key === "Escape") close();
  });

  const askFields = latestOnly();
  const [cardDiffers, findingsDiffer, linksDiffer] = [changeDetector(), changeDetector(), changeDetector()];

  /** @param {Tile} tile */
  async function showCells({ key }) {
    /** @type {{fields: string[][]} | undefined} */
    const answer = await askFields("api/cards/fields", { key }).catch(() => ({ fields: [] }));
    const rows = answer?.fields.map(([column, text]) => [html("dt", {}, column), html("dd", {}, text)]);
    if (rows) fill(cells, rows.flat());
  }

  function drawSides() {
    const tile = currentTile();
    if (!tile || element.hidden) return;
    const shape = store.state.shapes[tile.shape];
    const shown = pictures.slice(0, tile.sides.length);
    arrange(sides, shown);
    sides.classList.toggle("pending", tile.pending);
    const aspect = shape.bleed.width / shape.bleed.height;
    const isStacked = getComputedStyle(sides).flexDirection === "column";
    const beside = Math.min(sides.clientWidth / shown.length, sides.clientHeight * aspect);
    const width = isStacked ? sides.clientWidth : beside;
    shown.forEach((picture, index) => picture.show(tile.sides[index], shape, width));
    focusOn(tile, [...shown.keys()], width);
  }
  new ResizeObserver(drawSides).observe(element);

  /** @param {boolean} isOpen @param {Tile[]} tiles Those to step through. */
  function update(isOpen, tiles) {
    const [tile, wasOpen] = [currentTile(), !element.hidden];
    among = tiles;
    element.hidden = !isOpen;
    if (wasOpen && !isOpen && tile) queueMicrotask(() => onclosed(tile.key));
    if (!isOpen || !tile) return;
    if (!wasOpen) closer.focus({ preventScroll: true });
    drawSides();
    name.textContent = tile.name;
    const findings = findingsOn(tile);
    assign(flag, { class: "badge error", hidden: flagOf(tile, findings)[1] !== "not updated" });
    fill(flag, "Not updated");
    if (findingsDiffer(findings)) fill(notes, findingList(findings, { named: false }));
    if (cardDiffers(tile.key, store.state.run, store.state.reading)) showCells(tile);
    const offered = offeredViews();
    if (!linksDiffer(offered)) return;
    fill(
      links,
      offered.includes("design") && button("Design it", () => choose({ view: "design" }), { icon: "design" }),
      offered.includes("data") && button("Edit its text", () => choose({ view: "data" }), { icon: "data" }),
    );
  }

  return { element, update };
}
