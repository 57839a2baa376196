// Small pictures of cards, each of which opens its card.

import { arrange, html } from "../../lib/dom.js";
import { facePicture } from "../../lib/faces.js";
import { choose, store } from "../../lib/store.js";

const WIDTH = 150;

/** @param {string} key */
export function openCard(key) {
  choose({
    view: "cards",
    card: key,
    open: "yes",
    filter: store.matches?.has(key) === false ? "" : store.chosen.filter,
  });
}

export function cardButton() {
  const side = facePicture({ thumbnail: true });
  const copies = html("span", { class: "copies" });
  const element = html("button", { type: "button", class: "small-card" }, side, copies);
  /** @param {Tile} tile */
  function show(tile, { counts = false } = {}) {
    side.show({ face: tile.sides[0].face }, store.state.shapes[tile.shape], WIDTH);
    element.ariaLabel = element.title = tile.name;
    element.classList.toggle("stale", tile.spoilt || tile.pending);
    element.onclick = () => openCard(tile.key);
    copies.textContent = counts && tile.count > 1 ? `×${tile.count}` : "";
  }
  return Object.assign(element, { show });
}

/** Its buttons are kept from one showing to the next, so that no picture blinks and the focus stays. */
export function cardRow({ counts = false } = {}) {
  const element = html("div", { class: "card-row" });
  /** @type {Map<string, ReturnType<typeof cardButton>>} */
  let held = new Map();
  /** @param {Tile[]} tiles @param {string} [deal] Cards of another deal are all new. */
  function show(tiles, deal = "") {
    const before = held;
    held = new Map();
    for (const [index, tile] of tiles.entries()) {
      const name = `${deal} ${deal && index} ${tile.key}`;
      const card = before.get(name) ?? cardButton();
      card.show(tile, { counts });
      held.set(name, card);
    }
    arrange(element, [...held.values()]);
  }
  return Object.assign(element, { show });
}
