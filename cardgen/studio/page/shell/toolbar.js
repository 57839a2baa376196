// The row under the tabs: stepping through parts, cards and sides, the filter, and a view's own tools.

import { dropdown, iconButton, segmented } from "../lib/controls.js";
import { assign, changeDetector, fill, html } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { choose, currentSide, currentTile, on, shownTiles, step, store } from "../lib/store.js";
import { currentView, VIEWS, viewTools } from "./views.js";

/** @param {string} name */
function choosePart(name) {
  const tile = [...shownTiles(), ...store.state.tiles].find((each) => each.part === name);
  if (tile) choose({ card: tile.key, element: "" });
}

function stepper() {
  const parts = html("span");
  const name = html("span", { class: "stepper-name" });
  const position = html("span", { class: "muted" });
  const sides = segmented("Side", [["", "Front"], ["back", "Back"]], "", (side) => choose({ side }));
  const element = html(
    "div",
    { class: "stepper" },
    parts,
    iconButton("left", "Previous card", () => step(-1)),
    html("span", { class: "stepper-card", "aria-live": "polite" }, name, position),
    iconButton("right", "Next card", () => step(1)),
    sides,
  );
  const differs = changeDetector();
  on(["state", "chosen", "matches"], () => {
    const [tile, tiles] = [currentTile(), shownTiles()];
    element.hidden = !tile || !VIEWS[currentView()].steps;
    if (!tile || element.hidden) return;
    const names = store.state.parts.map((part) => part.name).filter(Boolean);
    if (differs(names)) fill(parts, names.length > 1 && dropdown(names, "", choosePart, { "aria-label": "Part" }));
    parts.querySelectorAll("select").forEach((select) => (select.value = tile.part));
    name.textContent = tile.name;
    position.textContent = tiles.includes(tile) ? `${tiles.indexOf(tile) + 1} of ${tiles.length}` : "";
    sides.hidden = tile.sides.length < 2;
    sides.show(currentSide() ? "back" : "");
  });
  return element;
}

function filterBox() {
  const input = html("input", {
    id: "filter",
    type: "search",
    placeholder: "Filter: fox type=spell cost>=3",
    "aria-label": "Filter",
    "aria-describedby": "filter-note",
    autocomplete: "off",
    spellcheck: "false",
  });
  // Starting to filter is one step for Back, and each further letter is not.
  input.oninput = () => choose({ filter: input.value }, { push: !store.chosen.filter });
  const note = html("span", { id: "filter-note", "aria-live": "polite" });
  const box = html("span", { class: "search" }, icon("search"), input);
  const element = html("div", { class: "filter" }, box, note);
  on(["state", "chosen", "matches"], () => {
    const { chosen, matches, filterProblem, state } = store;
    element.hidden = !VIEWS[currentView()].filters;
    if (input.value !== chosen.filter) input.value = chosen.filter;
    assign(input, { "aria-invalid": Boolean(filterProblem) });
    note.className = filterProblem ? "problem" : "muted";
    note.title = filterProblem;
    note.textContent = filterProblem || (matches ? `${matches.size} of ${state.tiles.length}` : "");
  });
  return element;
}

export function toolbar() {
  return html("div", { class: "toolbar" }, stepper(), filterBox(), viewTools);
}
