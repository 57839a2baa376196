// Shuffles the deck, with every copy in it, and draws sample hands.

import { button } from "../../lib/controls.js";
import { changeDetector, counted, html } from "../../lib/dom.js";
import { store } from "../../lib/store.js";
import { cardRow } from "./card-row.js";

const LARGEST_HAND = 60;

/** @template Item @param {Item[]} items */
function shuffle(items) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

export function handPanel() {
  /** @type {Map<string, Tile>} */
  let tiles = new Map();
  /** The keys of all copies, in the order that they are drawn. @type {string[]} */
  let pile = [];
  let [drawn, deals, isSizeTyped] = [0, 0, false];
  const size = html("input", { type: "number", min: 1, max: LARGEST_HAND, value: "5" });
  size.onchange = () => {
    isSizeTyped = true;
    if (size.reportValidity()) deal();
  };
  const another = button("Draw a card", () => show(drawn + 1), { icon: "plus" });
  const again = button("Shuffle and draw", deal, { icon: "shuffle", kind: "primary" });
  const [left, row] = [html("span", { class: "muted", "aria-live": "polite" }), cardRow()];
  const tools = html(
    "span",
    { class: "aside row" },
    html("label", { class: "row muted" }, "Cards in a hand", size),
    another,
    again,
  );
  const header = html("header", {}, html("h2", {}, "Sample hand"), left, tools);
  const element = html("section", { class: "panel hand", "aria-label": "Sample hand" }, header, row);
  const deckDiffers = changeDetector();

  function deal() {
    pile = shuffle([...tiles.values()].flatMap(({ key, count }) => Array(count).fill(key)));
    deals += 1;
    show(Math.min(Math.max(Math.floor(size.valueAsNumber) || 1, 1), LARGEST_HAND));
  }

  /** @param {number} wanted */
  function show(wanted) {
    drawn = Math.min(wanted, pile.length);
    row.show(
      pile.slice(0, drawn).flatMap((key) => tiles.get(key) ?? []),
      String(deals),
    );
    left.textContent = `${counted(pile.length - drawn, "card")} left in the deck`;
    another.ariaDisabled = String(drawn === pile.length);
  }

  /** @param {BalanceScene} scene */
  function update({ part, details, isOutdated }) {
    element.classList.toggle("stale", isOutdated);
    const own = store.state.tiles.filter((tile) => tile.part === part && tile.page === 1 && !tile.isBox);
    tiles = new Map(own.map((tile) => [tile.key, tile]));
    if (details && !isSizeTyped) size.value = String(Math.min(details.hand, LARGEST_HAND));
    // A hand from a deck that had other cards would be no sample of this one.
    if (deckDiffers(own.map(({ key, count }) => `${count} ${key}`).sort(), isSizeTyped || size.value)) deal();
    else show(drawn);
  }

  return { element, update };
}
