// Picks a font, an icon, a material, a picture or a scene by sight. cardgen draws each swatch.

import { addressOf, latestOnly } from "../../lib/api.js";
import { button, segmented } from "../../lib/controls.js";
import { fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { popover } from "../../lib/overlays.js";
import { currentTile } from "../../lib/store.js";

/** @typedef {Element | {clientX: number, clientY: number}} Anchor */
/** @typedef {(value: string) => unknown} OnPick */

const SCENE_PARTS = {
  Settings: "Place",
  Subjects: "Things",
  "Ready-made people": "People",
  Effects: "Effects",
  Palettes: "Colours",
  Viewpoints: "View",
};

/** @param {string} kind @param {string} value */
export function swatchImage(kind, value) {
  const src = addressOf(`api/design/swatch/${kind}`, { value, part: currentTile()?.part });
  return html("img", { loading: "lazy", alt: "", draggable: "false", fetchpriority: "low", src });
}

/**
 * A popover that takes the focus, and gives it back.
 * @param {Anchor} anchor
 * @param {HTMLElement} content
 */
export function openPicker(anchor, content) {
  content.classList.add("design-popover");
  const close = popover(anchor, content);
  const own = content.parentElement;
  const onScreen = new ResizeObserver(() => {
    const { top, bottom } = content.getBoundingClientRect();
    own?.style.setProperty("top", `${Math.max(top - Math.max(bottom + 8 - innerHeight, 0), 8)}px`);
  });
  onScreen.observe(content);
  own?.addEventListener("beforetoggle", () => {
    onScreen.disconnect();
    if (own.contains(document.activeElement) && anchor instanceof HTMLElement) anchor.focus();
  });
  const first = content.querySelector("input[type=search], select, button");
  if (first instanceof HTMLElement) first.focus();
  return close;
}

/** @param {string} kind @param {PickerChoice[]} choices @param {string} current @param {OnPick} onpick */
function swatches(kind, choices, current, onpick) {
  if (!choices.length) return [html("p", { class: "muted" }, "Nothing here yet.")];
  return choices.flatMap(({ name, group, value, swatch, isChosen = value === current }, index) => [
    Boolean(group) && group !== choices[index - 1]?.group && html("h3", { class: "caption" }, group),
    html(
      "button",
      {
        type: "button",
        title: name,
        "aria-label": name,
        "aria-pressed": isChosen,
        onclick: () => onpick(value),
      },
      swatch ? swatchImage(kind, swatch) : html("span", { class: "no-swatch" }),
      ["picture", "material"].includes(kind) && html("span", {}, name.replace(/.*\//, "")),
    ),
  ]);
}

/** @param {string} label @param {() => unknown} oninput */
function searchBox(label, oninput) {
  const input = html("input", { type: "search", placeholder: label, "aria-label": label, oninput });
  return Object.assign(html("span", { class: "search" }, icon("search"), input), { input });
}

/** @param {string} label @param {(files: File[]) => unknown} take @param {string} accept */
function fileButton(label, take, accept) {
  const input = html("input", {
    type: "file",
    accept,
    hidden: true,
    onchange: () => {
      take([...(input.files ?? [])]);
    },
  });
  return html(
    "span",
    {},
    button(label, () => input.click(), { icon: "upload" }),
    input,
  );
}

/**
 * @param {string} kind
 * @param {Anchor} anchor
 * @param {string} current
 * @param {OnPick} onpick
 * @param {HTMLElement} [foot]
 */
function pickFromList(kind, anchor, current, onpick, foot) {
  const [grid, ask] = [html("div", { class: `swatches ${kind}s scrolls` }), latestOnly()];
  const search = searchBox(`Search ${kind}s`, show);
  const close = openPicker(
    anchor,
    html("div", { class: "picker", role: "dialog", "aria-label": `Choose a ${kind}` }, search, grid, foot),
  );
  async function show() {
    const answer = await ask(`api/design/choices/${kind}`, {
      word: search.input.value,
      part: currentTile()?.part,
    });
    if (answer)
      fill(
        grid,
        swatches(kind, answer.choices, current, (value) => {
          close();
          onpick(value);
        }),
      );
  }
  show();
  return close;
}

/** @param {Anchor} anchor @param {string} current @param {OnPick} onpick */
export function pickIcon(anchor, current, onpick) {
  pickFromList("icon", anchor, current, onpick);
}

/**
 * @param {Anchor} anchor
 * @param {string} current
 * @param {OnPick} onpick
 * @param {(files: File[]) => unknown} take
 */
export function pickFont(anchor, current, onpick, take) {
  const foot = fileButton(
    "Add a font file…",
    (files) => {
      close();
      take(files);
    },
    ".ttf,.otf,.ttc,.woff,.woff2",
  );
  const close = pickFromList("font", anchor, current, onpick, foot);
}

/** @param {Anchor} anchor @param {string[]} names @param {string} current @param {OnPick} onpick */
export function pickMaterial(anchor, names, current, onpick) {
  const choices = names.map((name) => ({
    name,
    group: "",
    value: name,
    swatch: name === "none" ? "" : name,
  }));
  const grid = html(
    "div",
    { class: "swatches materials" },
    swatches("material", choices, current, (value) => {
      close();
      onpick(value);
    }),
  );
  const close = openPicker(
    anchor,
    html("div", { class: "picker short", role: "dialog", "aria-label": "Choose a material" }, grid),
  );
}

/**
 * The deck's own files, or a scene, which is built up a word at a time.
 * @param {Anchor} anchor @param {string} current @param {OnPick} onpick
 * @param {{closes?: boolean, take: (files: File[]) => unknown}} options It `closes` at the first choice.
 */
export function pickPicture(anchor, current, onpick, { closes = false, take }) {
  let [source, part] = [/\.\w{2,5}(#.*)?$/.test(current) ? "picture" : "scene", "Settings"];
  const [grid, ask] = [html("div", { class: "swatches pictures scrolls" }), latestOnly()];
  const search = searchBox("Search", show);
  const sources = segmented(
    "Source",
    [
      ["scene", "Painted scenes"],
      ["picture", "Your pictures"],
    ],
    source,
    (chosen) => {
      source = chosen;
      show();
    },
  );
  const parts = segmented("Part of the scene", Object.entries(SCENE_PARTS), part, (chosen) => {
    part = chosen;
    show();
    grid.scrollTo(0, 0);
  });
  const reseeded = () => `${current.replace(/(^|\s)\d+(?=\s|$)/g, "")} ${Math.ceil(Math.random() * 99)}`;
  const vary = button("Vary", () => choose(reseeded()), {
    icon: "shuffle",
    title: "Paints the same scene another way",
  });
  const foot = html(
    "div",
    { class: "row" },
    fileButton(
      "Add a picture file…",
      (files) => {
        close();
        take(files);
      },
      "image/*,.pdf,.psd",
    ),
    vary,
  );
  const top = html("div", { class: "row" }, sources, search);
  const close = openPicker(
    anchor,
    html(
      "div",
      { class: "picker wide", role: "dialog", "aria-label": "Choose a picture" },
      top,
      parts,
      grid,
      foot,
    ),
  );
  /** @param {string} value */
  function choose(value) {
    current = value;
    if (closes || source === "picture") close();
    else show();
    onpick(value);
  }
  async function show() {
    const word = search.input.value;
    parts.hidden = source !== "scene" || Boolean(word);
    const answer = await ask(`api/design/choices/${source}`, {
      word,
      recipe: current,
      part: currentTile()?.part,
    });
    if (!answer) return;
    /** @type {PickerChoice[]} */
    const all = answer.choices;
    vary.hidden = !all.some((each) => each.isChosen);
    const shown = all
      .filter((each) => parts.hidden || each.group === part)
      .map((each) => ({ ...each, group: "" }));
    const focused = [...grid.children].findIndex((each) => each === document.activeElement);
    fill(grid, swatches("picture", shown, current, choose));
    grid.querySelectorAll("button")[focused]?.focus();
  }
  show();
}
