// The top of the panel: aligning the selection, and its place and size in figures.

import { button, iconButton } from "../../lib/controls.js";
import { html } from "../../lib/dom.js";
import { stepping, typedField } from "./controls.js";
import { reshapeSelection } from "./drags.js";
import { outlineRound, pointOn } from "./geometry.js";
import { design, outermost } from "./model.js";
import { act } from "./requests.js";
import { measured, pointsOf, unit } from "./settings.js";

/** @type {[string, string, import("../../lib/icons.js").Icon][]} */
const ALIGNMENTS = [
  ["left", "Align left edges", "alignLeft"],
  ["centre", "Align centres", "alignCentre"],
  ["right", "Align right edges", "alignRight"],
  ["top", "Align tops", "alignTop"],
  ["middle", "Align middles", "alignMiddle"],
  ["bottom", "Align bottoms", "alignBottom"],
  ["across", "Space evenly across", { path: "M3.5 4v12M16.5 4v12M8 6.5h4v7H8z" }],
  ["down", "Space evenly down", { path: "M4 3.5h12M4 16.5h12M6.5 8h7v4h-7z" }],
];

/** Its left, top, width and height, as they would be if it were not turned. @param {Outline} outline */
function figuresOf(outline) {
  const [[x, y], { width, height }] = [pointOn(outline, 0.5, 0.5), outline.rect];
  return [x - width / 2, y - height / 2, width, height];
}

/** @param {number} index @param {number} points */
function setFigure(index, points) {
  if (Number.isNaN(points) || (index > 1 && points < 0)) return;
  reshapeSelection((whole) => {
    const by = points - figuresOf(whole)[index];
    return index < 2 ? { by: index ? [0, by] : [by, 0] } : { edges: [0, 0, 0, 0].with(index, by) };
  });
}

export function placement() {
  const aligners = ALIGNMENTS.map(([how, label, name]) =>
    iconButton(name, label, () => act("align", { how })),
  );
  /** @param {string} label @param {number} step @param {(text: string) => unknown} onchange */
  function figure(label, step, onchange) {
    const input = typedField(
      html("input", { type: "text", inputmode: "decimal", "aria-label": label }),
      "",
      onchange,
    );
    stepping(input, step);
    return input;
  }
  const names = ["From the left", "From the top", "Wide", "Tall"];
  const figures = names.map((name, index) =>
    figure(name, unit().name === "in" ? 0.01 : 1, (text) => setFigure(index, pointsOf(text))),
  );
  const angle = figure("Angle", 1, (text) => {
    const [only, other] = outermost();
    if (!Number.isNaN(parseFloat(text)))
      reshapeSelection(() => ({ turn: parseFloat(text) - (other ? 0 : only.rotation) }));
  });
  const units = figures.map(() => html("span"));
  const labelled = [...figures, angle].map((input, index) =>
    html(
      "label",
      { class: "place-figure", title: input.ariaLabel },
      html("span", {}, "XYWH∠"[index]),
      input,
      units[index] ?? html("span", {}, "°"),
    ),
  );
  const queueWords = html("span");
  const queue = html(
    "p",
    { class: "aside" },
    queueWords,
    button("Place freely", () => act("free"), { kind: "small" }),
  );
  const aligning = html("div", { class: "aligners", role: "group", "aria-label": "Align" }, aligners);
  const element = html(
    "section",
    { class: "placement", "aria-label": "Place and size" },
    aligning,
    html("div", { class: "place-figures" }, labelled),
    queue,
  );

  function show() {
    const layers = outermost();
    const [whole, isLocked] = [outlineRound(layers), layers.some((layer) => layer.isLocked)];
    const isQueued = layers.every((layer) => layer.isQueued);
    aligners.forEach(
      (each, index) => (each.disabled = isLocked || isQueued || !whole || (index > 5 && layers.length < 3)),
    );
    figures.forEach((input, index) => {
      input.show(whole ? measured(figuresOf(whole)[index]) : "");
      input.disabled = isLocked || !whole || (index > 1 && !layers.some((layer) => layer.canResize));
      units[index].textContent = unit().name;
    });
    angle.show(String(layers.length === 1 ? layers[0].rotation : 0));
    angle.disabled = isLocked || !whole || !layers.every((layer) => layer.canTurn);
    queue.hidden = !isQueued || isLocked || !whole;
    queueWords.textContent = `It takes its turn in a ${design.layers.get(layers[0]?.parent)?.type}.`;
  }
  return Object.assign(element, { show });
}
