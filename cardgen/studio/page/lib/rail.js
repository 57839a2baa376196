// A list down the side of a view, of which one entry is chosen. The arrow keys move through it.

import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{value: string, label: string, icon?: import("./icons.js").Icon}} RailEntry */

/**
 * @param {string} label
 * @param {(RailEntry | string)[]} entries Words alone are a heading.
 * @param {(value: string) => unknown} onchange
 */
export function rail(label, entries, onchange) {
  const element = html("div", { class: "rail", role: "radiogroup", "aria-label": label });
  for (const entry of entries) {
    if (typeof entry === "string") {
      element.append(html("span", { class: "caption" }, entry));
    } else {
      const input = html("input", { type: "radio", name: label, value: entry.value });
      input.onchange = () => onchange(entry.value);
      element.append(html("label", {}, input, entry.icon && icon(entry.icon), entry.label));
    }
  }
  /** @param {string} chosen @param {string[]} [unavailable] */
  function show(chosen, unavailable = []) {
    for (const input of element.querySelectorAll("input")) {
      input.checked = input.value === chosen;
      input.disabled = unavailable.includes(input.value);
    }
  }
  return Object.assign(element, { show });
}
