// The open deck: its title and size, its link, what each column is, and its cards in every theme.

import { latestOnly } from "../../lib/api.js";
import { acceptFiles, button, dropdown, emptyState } from "../../lib/controls.js";
import { changeDetector, fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { choose, currentTile, store } from "../../lib/store.js";
import { columnList } from "./columns.js";
import { addFiles, startFromCopy } from "./making.js";
import { settings } from "./settings.js";
import { themeGrid } from "./themes.js";

/** @returns {StartPage} */
export function setupPage() {
  const [basics, columns, themes] = [settings(), columnList(), themeGrid()];
  const [parts, notice] = [html("span"), html("div")];
  const next = button("See all the cards", () => choose({ view: "cards" }), {
    class: "button primary large",
    icon: "cards",
  });
  const header = html(
    "header",
    { class: "row apart" },
    html("h2", { class: "headline" }, "This deck"),
    parts,
  );
  const form = html("fieldset", {}, basics.element, columns.element);
  const side = html(
    "div",
    { class: "setup-side" },
    html("div", { class: "scrolls" }, header, notice, form),
    html("footer", {}, next),
  );
  const broken = emptyState(
    "warning",
    "The deck cannot be read just now.",
    "Its themes and columns will show once its errors are mended.",
  );
  broken.hidden = true;
  const element = html(
    "div",
    { class: "setup-page" },
    side,
    html("div", { class: "scrolls" }, broken, themes.element),
  );
  acceptFiles(element, addFiles);
  const [askLatest, filesDiffer, partsDiffer, deckDiffers] = [
    latestOnly(),
    changeDetector(),
    changeDetector(),
    changeDetector(),
  ];
  const names = () => store.state.parts.filter((part) => part.hasCards).map((part) => part.name);
  const partName = () => names().find((name) => name === currentTile()?.part) ?? names()[0] ?? "";

  /** @param {string} part */
  async function load(part) {
    /** @type {DeckLook | null | undefined} */
    const look = await askLatest("api/start/look", { part }).catch(() => null);
    if (look === undefined) return;
    broken.hidden = Boolean(look);
    themes.element.hidden = columns.element.hidden = !look;
    basics.show(part, look);
    if (!look) return;
    columns.show(part, look);
    themes.show(part, look);
  }

  function offerCopy() {
    const { deck, title, readOnly } = store.state;
    if (!deckDiffers(deck, title)) return;
    const copy = button("Copy to edit", () => startFromCopy(deck?.split(/[\\/]/).at(-2) ?? "", title), {
      kind: "small",
    });
    const words = html("div", {}, html("p", {}, "This comes with cardgen, so it is not changed."), copy);
    fill(notice, readOnly && html("div", { class: "callout note" }, icon("lock"), words));
  }

  /** @param {string} name */
  const choosePart = (name) =>
    choose({ card: store.state.tiles.find((tile) => tile.part === name)?.key ?? "" });

  return {
    element,
    update() {
      const { state, isConnected } = store;
      const part = partName();
      themes.queue.resume();
      form.disabled = Boolean(state.readOnly);
      offerCopy();
      if (partsDiffer(names()))
        fill(parts, names().length > 1 && dropdown(names(), "", choosePart, { "aria-label": "Part" }));
      parts.querySelectorAll("select").forEach((select) => (select.value = part));
      basics.update();
      if (
        isConnected &&
        state.reading &&
        filesDiffer(state.run, state.deck, state.saves, state.versions, state.isBalanceStale, part)
      )
        load(part);
    },
    hide: themes.queue.pause,
  };
}
