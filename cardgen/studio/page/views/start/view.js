// Start: open or make a deck, set up the open one, or make an Elfquest character.

import { rail } from "../../lib/rail.js";
import { choose, store } from "../../lib/store.js";
import { charactersPage } from "./characters.js";
import { decksPage } from "./decks.js";
import { setupPage } from "./setup.js";

const PAGES = { decks: decksPage, setup: setupPage, characters: charactersPage };

/** @param {HTMLElement} root @returns {View} */
export function mount(root) {
  const list = rail(
    "Start",
    [
      { value: "setup", label: "This deck", icon: "design" },
      { value: "decks", label: "New or open", icon: "folder" },
      { value: "characters", label: "Elfquest character", icon: "dice" },
    ],
    (start) => choose({ start }, { push: true }),
  );
  root.append(list);
  /** @type {Map<string, StartPage>} */
  const made = new Map();

  function update() {
    const unavailable = store.state.deck ? [] : ["setup"];
    const names = /** @type {const} */ (["setup", "decks", "characters"]).filter(
      (name) => !unavailable.includes(name),
    );
    const name = names.find((each) => each === store.chosen.start) ?? names[0];
    list.show(name, unavailable);
    if (!made.has(name)) {
      const page = PAGES[name]();
      made.set(name, page);
      root.append(page.element);
    }
    for (const [each, page] of made) {
      page.element.hidden = each !== name;
      if (each === name) page.update();
      else page.hide?.();
    }
  }

  return { update, hide: () => made.forEach((page) => page.hide?.()) };
}
