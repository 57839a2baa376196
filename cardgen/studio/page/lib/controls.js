// Labelled controls. Their looks are in styles/controls.css.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./icons.js").Icon} Icon */
/** @typedef {string | [value: string, label: string]} Choice */

/** @param {Choice} choice */
const pairOf = (choice) => (typeof choice === "string" ? [choice, choice] : choice);

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes & {icon?: Icon, kind?: "primary" | "quiet" | "danger" | "small"}} [options]
 */
export function button(label, onclick, { icon: name, kind, ...attributes } = {}) {
  const own = { type: "button", class: `button ${kind ?? ""}`, onclick };
  return html("button", { ...own, ...attributes }, name && icon(name), html("span", {}, label));
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const own = { type: "button", class: "icon-button", "aria-label": label, title: label, onclick };
  return html("button", { ...own, ...attributes }, icon(name));
}

/**
 * A checkbox, or with the class "chip", a pill that is lit while it is on.
 * @param {string} label
 * @param {(checked: boolean) => unknown} onchange
 */
export function checkbox(label, onchange, { checked = false, class: className = "check" } = {}) {
  const input = html("input", { type: "checkbox", checked });
  input.onchange = () => onchange(input.checked);
  return Object.assign(html("label", { class: className }, input, label), { input });
}

/**
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} [attributes]
 */
export function dropdown(choices, value, onchange, attributes = {}) {
  const options = choices.map(pairOf).map(([own, label]) => html("option", { value: own }, label));
  const select = html("select", { ...attributes, value }, options);
  select.onchange = () => onchange(select.value);
  return select;
}

let groups = 0;

/**
 * A few choices side by side. Its `show` marks one of them.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function segmented(label, choices, value, onchange) {
  const name = `segmented-${++groups}`;
  const pairs = choices.map(pairOf);
  const inputs = pairs.map(([own]) => html("input", { type: "radio", name, onchange: () => onchange(own) }));
  const labels = pairs.map(([, words], index) => html("label", {}, inputs[index], words));
  const group = html("div", { class: "segmented", role: "radiogroup", "aria-label": label }, labels);
  /** @param {string} chosen */
  const show = (chosen) => inputs.forEach((input, index) => (input.checked = pairs[index][0] === chosen));
  show(value);
  return Object.assign(group, { show });
}

let fields = 0;

/** A control under its label. @param {string} label @param {HTMLElement} control */
export function field(label, control, help = "") {
  control.id ||= `field-${++fields}`;
  if (help) control.setAttribute("aria-describedby", `${control.id}-help`);
  const note = help && html("small", { id: `${control.id}-help` }, help);
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control, note);
}

/** What a view shows when it has nothing. @param {Icon} name @param {string} title @param {Child[]} more */
export function emptyState(name, title, ...more) {
  return html("div", { class: "empty-state" }, icon(name), html("h2", {}, title), ...more);
}

/**
 * Takes the files that are dropped on `element`, which has the class "dropping" meanwhile.
 * @param {HTMLElement} element
 * @param {(files: File[], event: DragEvent) => unknown} onfiles
 */
export function acceptFiles(element, onfiles) {
  element.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("dropping");
    if (event.dataTransfer?.files.length) onfiles([...event.dataTransfer.files], event);
  });
}
