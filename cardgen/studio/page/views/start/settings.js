// The deck's title and card size, and the button that fetches its linked sheet again.

import { button, checkbox, dropdown, field, segmented } from "../../lib/controls.js";
import { changeDetector, counted, fill, html } from "../../lib/dom.js";
import { change, setKeys } from "../../lib/edits.js";
import { dialog, toast } from "../../lib/overlays.js";
import { onSettledChoice } from "../../lib/settled-choice.js";
import { store } from "../../lib/store.js";
import { addFiles } from "./making.js";

const OTHER = "\u2026";
/** @type {Record<string, string>} */
const KINDS = {
  cards: "Cards",
  tokens: "Tokens",
  tile: "Tiles",
  mat: "Mats",
  board: "Boards",
  page: "Pages",
};

/** Such as "Euro poker" for euro-poker. @param {string} name */
export function inWords(name) {
  return (name.charAt(0).toUpperCase() + name.slice(1)).replaceAll("-", " ").replace(/^Us /, "US ");
}

/** Two lengths, or null if the user thinks better of it. */
async function askForSize() {
  const [width, height] = [63, 88].map((value) =>
    html("input", { type: "number", value, min: 0.1, step: "any", required: true }),
  );
  const unit = dropdown(
    [
      ["mm", "Millimetres"],
      ["in", "Inches"],
    ],
    "mm",
    () => {},
  );
  const fields = html(
    "div",
    { class: "three" },
    field("Width", width),
    field("Height", height),
    field("In", unit),
  );
  return (await dialog("Another size", fields, ["Use this size"]))
    ? [width, height].map((side) => side.value + unit.value)
    : null;
}

/** @param {HTMLButtonElement} pressed */
async function pull(pressed) {
  if (pressed.ariaDisabled === "true") return;
  pressed.ariaDisabled = "true";
  const saved = await change("api/start/pull", {}).finally(() => (pressed.ariaDisabled = null));
  if (!saved) return;
  const counts = Object.entries(saved.counts).flatMap(([what, cards]) =>
    cards ? `${counted(cards, "card")} ${what}` : [],
  );
  const kept = saved.kept.map(
    (/** @type {string} */ name) => ` The copy that was edited here is kept as ${name}.`,
  );
  toast(
    (counts.length ? `Fetched the sheet: ${counts.join(", ")}.` : "Fetched the sheet. No card has changed.") +
      kept.join(""),
  );
}

export function settings() {
  let [part, size] = ["", ""];
  const title = html("input", { type: "text", required: true });
  title.onchange = () =>
    title.value.trim() && setKeys("Change the title", null, [[["title"], title.value.trim()]]);
  const sizes = onSettledChoice(html("select"), async (value) => {
    const chosen = value === OTHER ? await askForSize() : value;
    const saved =
      chosen !== null &&
      (await setKeys("Change the size", part, [
        [["size"], chosen || null],
        [["orientation"], null],
      ]));
    if (!saved) sizes.value = size;
  });
  const turn = segmented(
    "Way up",
    [
      ["portrait", "Tall"],
      ["landscape", "Wide"],
    ],
    "",
    (way) => setKeys("Turn the cards", part, [[["orientation"], way]]),
  );
  const scenes = checkbox("Paint a scene for cards that have no picture", (on) =>
    setKeys("Paint scenes", part, [[["art"], on ? "auto" : "none"]]),
  );
  const picker = html("input", { type: "file", multiple: true, hidden: true, "aria-label": "Pictures" });
  picker.onchange = () => addFiles([...(picker.files ?? [])]).then(() => (picker.value = ""));
  const pictures = html(
    "div",
    { class: "row" },
    button("Add pictures…", () => picker.click(), { icon: "image" }),
    html("small", { class: "muted" }, "Or drop them here. A cell names each by its file."),
    picker,
  );
  const links = html("div", { class: "linked" });
  const sizeField = field("Card size", sizes);
  const shape = html("div", { class: "size-row" }, sizeField, turn);
  const element = html("div", { class: "stack" }, links, field("Title", title), shape, scenes, pictures);
  const [titleDiffers, linksDiffer] = [changeDetector(), changeDetector()];

  /** @param {DeckLook} look */
  function listSizes(look) {
    const isMetric = !/^en-(US|CA)/.test(navigator.language) || store.state.paper.startsWith("a");
    const groups = [...new Set(look.sizes.map(({ kind }) => kind))].map((kind) => {
      const own = look.sizes.filter((each) => each.kind === kind);
      const options = own.map(
        (each) =>
          new Option(`${inWords(each.name)}, ${isMetric ? each.millimetres : each.inches}`, each.name),
      );
      return html("optgroup", { label: KINDS[kind] ?? inWords(kind) }, options);
    });
    const isOwn = size && !look.sizes.some(({ name }) => name === size);
    const usual = look.theme ? "As the theme suggests" : "The usual, which is poker";
    fill(
      sizes,
      new Option(usual, ""),
      isOwn && new Option(size.replace(", ", " × "), size),
      new Option("Another size…", OTHER),
      groups,
    );
    sizes.value = size;
  }

  /** @param {string} name @param {DeckLook | null} look */
  function show(name, look) {
    part = name;
    scenes.hidden = !look?.theme;
    if (!look) return;
    size = look.size;
    listSizes(look);
    turn.show(look.isLandscape ? "landscape" : "portrait");
    scenes.input.checked = look.paints;
    if (!linksDiffer(look.links)) return;
    const sites = [...new Set(look.links.map(({ address }) => URL.parse(address)?.hostname ?? address))];
    const again = button("Fetch it again", () => pull(again), { icon: "flip" });
    fill(
      links,
      sites.length > 0 && [
        html("p", {}, html("b", {}, "Linked to a sheet"), html("span", { class: "muted" }, sites.join(", "))),
        again,
      ],
    );
  }

  function update() {
    if (titleDiffers(store.state.deck, store.state.title)) title.value = store.state.title;
  }

  return { element, show, update };
}
