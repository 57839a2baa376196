// The user's own cards in every theme. A click chooses one.

import { get } from "../../lib/api.js";
import { changeDetector, fill, html } from "../../lib/dom.js";
import { change } from "../../lib/edits.js";
import { icon } from "../../lib/icons.js";
import { confirm } from "../../lib/overlays.js";
import { canEdit, store } from "../../lib/store.js";
import { fan, workQueue } from "./fan.js";
import { inWords } from "./settings.js";

const CARD_WIDTH = 160;

export function themeGrid() {
  const [note, grid] = [html("p", { class: "muted" }), html("div", { class: "theme-grid" })];
  const element = html(
    "section",
    { class: "themes", "aria-label": "Themes" },
    html("header", {}, html("h2", {}, "Theme"), note),
    grid,
  );
  const [queue, differs] = [workQueue(), changeDetector()];
  /** @type {{name: string, cards: ReturnType<typeof fan>, button: HTMLButtonElement}[]} */
  let entries = [];
  /** @type {{part: string, look: DeckLook}} */
  let shown;

  /** @param {string} name */
  async function choose(name) {
    const { part, look } = shown;
    const replaces = !look.theme;
    const words = `The layouts and styles in ${store.state.file} will be deleted. Undo brings them back, until the studio is closed.`;
    if (replaces && !(await confirm(`Replace your design with ${inWords(name)}?`, words, "Replace it")))
      return;
    mark(name);
    if (!(await change("api/start/theme", { part, name, replaces }))) mark(look.theme);
  }

  /** @param {string | null} chosen */
  function mark(chosen) {
    for (const { name, button } of entries) button.ariaPressed = String(name === chosen);
  }

  /** @param {DeckLook["themes"][number]} theme */
  function entry({ name, about }) {
    const cards = fan(CARD_WIDTH);
    const words = [html("b", {}, inWords(name), icon("check")), html("span", { class: "muted" }, about)];
    const own = {
      type: "button",
      "aria-label": inWords(name),
      "aria-description": about,
      disabled: !canEdit(),
    };
    return { name, cards, button: html("button", { ...own, onclick: () => choose(name) }, cards, words) };
  }

  /** @param {string} part @param {DeckLook} look */
  function show(part, look) {
    shown = { part, look };
    const themes = look.takesThemes ? look.themes : [];
    if (differs(store.state.deck, part, themes)) {
      entries = themes.map(entry);
      fill(
        grid,
        entries.map(({ button }) => button),
      );
    }
    note.textContent = look.theme
      ? "These are your own cards. Choose a look now, and change any part of it later in Design."
      : `This deck has a design of its own${themes.length ? ". Choosing a theme replaces it." : ", and takes no theme."}`;
    mark(look.theme);
    const chosenFirst = entries.toSorted(
      (one, other) => Number(other.name === look.theme) - Number(one.name === look.theme),
    );
    for (const { cards } of entries) cards.classList.add("stale");
    queue.replace(
      chosenFirst.map(({ name, cards }) => async () => {
        const { faces } = await get("api/start/theme", { part, name });
        if (shown.look === look) await cards.show(faces);
      }),
    );
  }

  return { element, queue, show };
}
