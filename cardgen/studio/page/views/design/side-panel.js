// What the panel shows while nothing is selected: the side as a whole.

import { get } from "../../lib/api.js";
import { button, dropdown, segmented } from "../../lib/controls.js";
import { changeDetector, counted, fill, html } from "../../lib/dom.js";
import { setKeys } from "../../lib/edits.js";
import { confirm } from "../../lib/overlays.js";
import { choose, currentPart, currentTile, store, until } from "../../lib/store.js";
import { controlFor, inWords } from "./controls.js";
import { design } from "./model.js";
import { act, thenShow } from "./requests.js";
import { view } from "./stage.js";

const BARE_ROW = {
  help: "",
  section: "",
  is_common: true,
  choices: [],
  usual: "",
  can_be_none: false,
  in_style: false,
};

/** @param {string} label @param {HTMLElement} control */
const pair = (label, control) =>
  html("div", { class: "pair" }, html("span", { title: label }, label), control);

/** @param {string} label @param {string} key @param {string} value */
const setKey = (label, key, value) =>
  thenShow(() => setKeys(label, currentTile()?.part ?? null, [[[key], value]]));

async function startBlank() {
  const words =
    "The theme and your changes to it make way for an empty front and a plain back. Undo brings them back.";
  if (await confirm("Start from a blank card?", words, "Start blank")) act("blank");
}

async function addBack() {
  if (await act("back")) choose({ side: "back" });
}

async function addBox() {
  if (!(await act("box"))) return;
  await until(() => !store.state.checking);
  const box = store.state.tiles.find((tile) => tile.isBox);
  if (box) choose({ card: box.key });
}

/** @param {OpenSide} side */
function sizeSection(side) {
  const { width = 0, height = 0 } = view.shape?.trim ?? {};
  const names = [...new Set([side.size, ...design.sizes])];
  const sizes = dropdown(
    names.map((name) => [name, inWords(name)]),
    side.size,
    (name) => setKey("Change the size", "size", name),
    { "aria-label": "Size" },
  );
  const ways = segmented(
    "Way up",
    [
      ["portrait", "Upright"],
      ["landscape", "On its side"],
    ],
    width > height ? "landscape" : "portrait",
    (way) => setKey("Turn the card", "orientation", way),
  );
  return html("section", {}, pair("Size", sizes), side.canTurn && pair("Way up", ways));
}

export function sidePanel() {
  const [element, differs] = [html("div", { class: "side-panel" }), changeDetector()];
  /** @type {Map<string, ValueControl>} */
  let variables = new Map();

  /** @param {OpenSide} side */
  function build(side) {
    variables = new Map(
      side.variables.map(({ name, control, usual = "" }) => {
        const row = { ...BARE_ROW, name, control, usual, label: inWords(name.replace(/^box_/, "")) };
        return [name, controlFor(row, (value, group) => act("variable", { name, value }, { group }))];
      }),
    );
    const box = store.state.tiles.find(
      (tile) => tile.isBox && tile.part === currentTile()?.part && tile !== currentTile(),
    );
    const offers = [
      side.canAddBack && button("Add a back", addBack, { icon: "flip" }),
      side.canAddBox && button("Add a tuck box", addBox, { icon: "plus" }),
      box && button("Design the tuck box", () => choose({ card: box.key }), { icon: "design" }),
      side.isThemed &&
        !currentTile()?.isBox &&
        button("Start from a blank card…", startBlank, { icon: "file" }),
    ].filter(Boolean);
    const named = [...variables].map(([name, control]) => pair(inWords(name.replace(/^box_/, "")), control));
    fill(
      element,
      html(
        "section",
        {},
        html(
          "p",
          { class: "muted" },
          "Click anything on the card to change it. Drag a column onto the card to show it, or drop in a picture or a font.",
        ),
      ),
      !side.panels.length && sizeSection(side),
      named.length > 0 && html("section", {}, html("h3", { class: "caption" }, "Used throughout"), named),
      offers.length > 0 && html("section", { class: "offers" }, offers),
    );
  }

  /** @param {OpenSide} side */
  function show(side) {
    const shape = [
      side.size,
      view.shape?.trim,
      side.canAddBack,
      side.canAddBox,
      side.isThemed,
      store.state.tiles.length,
    ];
    if (
      differs(
        shape,
        side.root,
        side.variables.map((each) => each.name),
      )
    )
      build(side);
    for (const { name, value } of side.variables) variables.get(name)?.show(value);
  }
  return Object.assign(element, { show });
}

/** Says how many cards the open layout draws, and leads to those that have another. */
export function layoutNote() {
  const [element, isNew] = [html("div", { class: "layout-note", hidden: true }), changeDetector()];
  /** @type {{name: string, cards: number, first: string}[]} */
  let layouts = [];
  const differs = changeDetector();
  function draw() {
    const own = layouts.find(({ name }) => name === design.side?.layout);
    element.hidden = !own || layouts.length < 2;
    if (!own || !differs(layouts, own)) return;
    const all = layouts.reduce((sum, { cards }) => sum + cards, 0);
    const others = layouts.filter((each) => each !== own);
    fill(
      element,
      html(
        "p",
        {},
        `This layout, “${own.name}”, draws ${own.cards} of ${counted(all, "card")}. The rest have:`,
      ),
      others.map(({ name, cards, first }) =>
        button(`${name} (${cards})`, () => choose({ card: first }), { kind: "small" }),
      ),
    );
  }
  async function update() {
    const asked = { part: currentPart()?.name, side: design.at.side };
    if (
      design.side &&
      !store.state.checking &&
      store.isConnected &&
      isNew(asked, store.state.run, store.state.reading)
    ) {
      layouts = (await get("api/design/layouts", asked).catch(() => ({}))).layouts ?? layouts;
    }
    draw();
  }
  return Object.assign(element, { update });
}
