// The choice between all cards, the filtered ones and the changed ones, and a picture of those chosen.

import { latestOnly } from "../../lib/api.js";
import { changeDetector, counted, figure, fill, html } from "../../lib/dom.js";
import { facePicture } from "../../lib/faces.js";
import { choose, shownTiles, store } from "../../lib/store.js";

const MOST_PICTURED = 24;
const WIDTH = 130;

/** @param {Tile[]} tiles */
const copiesOf = (tiles) => tiles.reduce((sum, tile) => sum + (tile.isBox ? 0 : tile.count), 0);

/** @param {() => void} onchange */
export function cardChoice(onchange) {
  const [all, filtered, changed] = ["", "filtered", "changed"].map((cards) => {
    const input = html("input", { type: "radio", name: "cards", onchange: () => choose({ cards }) });
    const [words, count] = [html("span"), html("span", { class: "muted" })];
    return { cards, input, words, count, label: html("label", { class: "check" }, input, words, count) };
  });
  const choices = [all, filtered, changed];
  const element = html(
    "fieldset",
    { class: "card-choice" },
    html("legend", {}, "Cards"),
    choices.map(({ label }) => label),
  );
  const picture = html("div", { class: "chosen-cards" });
  const [askLatest, askedDiffers, pictureDiffers] = [latestOnly(), changeDetector(), changeDetector()];
  /** @type {{isFirst: boolean, copies: number | null, keys: string[]}} */
  let changes = { isFirst: true, copies: null, keys: [] };
  let hadFilter = Boolean(store.chosen.cards);

  function chosen() {
    return choices.find(({ cards, input }) => cards === store.chosen.cards && !input.disabled)?.cards ?? "";
  }

  function chosenTiles() {
    const keys = new Set(changes.keys);
    if (chosen() === "changed") return store.state.tiles.filter(({ key }) => keys.has(key));
    return chosen() === "filtered" ? shownTiles() : store.state.tiles;
  }

  function drawPicture() {
    const tiles = chosenTiles();
    const shown = tiles.slice(0, MOST_PICTURED);
    picture.classList.toggle(
      "stale",
      shown.some((tile) => tile.spoilt),
    );
    if (
      !pictureDiffers(
        tiles.length,
        shown.map(({ sides, count }) => [sides[0].face, count]),
      )
    )
      return;
    const figures = shown.map((tile) => {
      const side = facePicture({ thumbnail: true });
      side.show({ face: tile.sides[0].face }, store.state.shapes[tile.shape], WIDTH);
      return html(
        "div",
        { title: tile.name },
        side,
        tile.count > 1 && html("span", { class: "copies" }, `×${tile.count}`),
      );
    });
    const more = tiles.length - shown.length;
    fill(picture, figures, more > 0 && html("p", { class: "muted" }, `And ${counted(more, "more", "more")}`));
  }

  /** @param {Destination} destination @param {string} ink @param {Job} job */
  function update({ command, value }, ink, job) {
    const { state, matches, isConnected } = store;
    const to = command === "export" ? value : "";
    if (
      isConnected &&
      !state.checking &&
      askedDiffers(state.run, state.deck, state.reading, to, ink, job.state, job.name)
    ) {
      askLatest("api/print/changed", { to, ink: ink || null }).then((answer) => {
        changes = answer ?? changes;
        onchange();
      });
    }
    const verb = to ? "exported" : "printed";
    all.words.textContent = "All of them";
    all.count.textContent = figure(copiesOf(state.tiles));
    filtered.words.textContent = "Those that the filter keeps";
    filtered.input.disabled = !matches;
    filtered.count.textContent = matches ? figure(copiesOf(shownTiles())) : "no filter";
    changed.words.textContent = `Changed since last ${verb}`;
    changed.input.disabled = changes.isFirst;
    const copies = changes.copies == null ? "" : figure(changes.copies);
    changed.count.textContent = changes.isFirst ? `not ${verb} yet` : copies;
    // Whoever has a filter on is looking at those cards, and most likely means them.
    if (hadFilter !== (hadFilter = Boolean(matches)) && matches && !store.chosen.cards)
      choose({ cards: "filtered" });
    for (const { cards, input } of choices) input.checked = cards === chosen();
    drawPicture();
  }

  function whyNot() {
    if (chosen() === "filtered" && !copiesOf(shownTiles())) return "The filter keeps no card.";
    return "";
  }

  return { element, picture, chosen, update, whyNot };
}
