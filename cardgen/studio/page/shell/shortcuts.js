// The keys that work in every view, and the list of them all.

import { html, isTyping } from "../lib/dom.js";
import { undo } from "../lib/edits.js";
import { dialog } from "../lib/overlays.js";
import { step, store } from "../lib/store.js";

/** What each key does, under its heading. A view adds its own when it is loaded. */
export const SHORTCUTS = new Map([
  [
    "Everywhere",
    [
      ["Ctrl+Z", "Undo"],
      ["Ctrl+Shift+Z", "Redo"],
      ["[ and ]", "Previous and next card"],
      ["/", "Filter"],
    ],
  ],
]);

export function showShortcuts() {
  const sections = [...SHORTCUTS].flatMap(([heading, rows]) => [
    html("h3", { class: "caption" }, heading),
    html(
      "dl",
      { class: "shortcuts" },
      rows.flatMap(([keys, does]) => [html("dt", {}, does), html("dd", {}, html("kbd", {}, keys))]),
    ),
  ]);
  dialog("Keyboard shortcuts", sections);
}

export function listenForShortcuts() {
  // A field has its own undo only while it holds typing that is not yet saved.
  /** @type {EventTarget | null} */
  let typedIn = null;
  addEventListener("input", ({ target }) => (typedIn = isTyping(target) ? target : null));
  for (const type of ["change", "focusout"]) addEventListener(type, () => (typedIn = null));

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !store.state || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && !event.altKey) {
      if (!["z", "y"].includes(key) || typedIn === event.target || store.state.readOnly === "preview") return;
      undo({ redo: key === "y" || event.shiftKey });
    } else if (isTyping(event.target)) return;
    else if (key === "[" || key === "]") step(key === "[" ? -1 : 1);
    else if (key === "/") document.getElementById("filter")?.focus();
    else if (key === "?") showShortcuts();
    else return;
    event.preventDefault();
  });
}
