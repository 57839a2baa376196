// The view's controls in the toolbar: the longest text, guides, snapping and zoom.

import { button, checkbox, iconButton } from "../../lib/controls.js";
import { assign, html } from "../../lib/dom.js";
import { menu } from "../../lib/overlays.js";
import { showLongest } from "./commands.js";
import { listen, tell } from "./model.js";
import { remember, settings, unit, UNITS } from "./settings.js";
import { zoom, zoomShown } from "./stage.js";

/** @param {Partial<typeof settings>} changes */
function set(changes) {
  remember(changes);
  tell("side");
}

function snapItems() {
  const targets = /** @type {const} */ ([
    ["toLines", "To the card’s lines"],
    ["toElements", "To other elements"],
    ["toGrid", "To a grid"],
  ]);
  return [
    ...targets.map(([key, label]) => ({
      label,
      checked: settings[key],
      run: () => set({ [key]: !settings[key], snap: true }),
    })),
    /** @type {const} */ ("-"),
    ...Object.entries(UNITS).map(([name, { label }]) => ({
      label,
      checked: unit().name === name,
      run: () => set({ unit: name }),
    })),
  ];
}

export function tools() {
  const longest = button("Longest text", showLongest, {
    kind: "quiet",
    title: "Goes to the card with the most to fit, in the selected text or in all",
  });
  const guides = checkbox("Bleed and safe lines", (checked) => set({ guides: checked }), {
    class: "chip",
    checked: settings.guides,
  });
  const snap = checkbox("Snap", (checked) => set({ snap: checked }), { class: "chip" });
  const options = iconButton("down", "Snapping and units", () => menu(options, snapItems()), {
    class: "icon-button small",
    "aria-haspopup": "menu",
  });
  const levels = [
    { label: "Fit", keys: "0", run: () => zoom("fit") },
    { label: "Actual size", run: () => zoom("actual") },
  ];
  const level = button("", () => menu(level, levels), {
    kind: "quiet",
    class: "button quiet zoom-level",
    "aria-haspopup": "menu",
  });
  listen("outlines", () => {
    snap.input.checked = settings.snap;
    level.textContent = zoomShown();
    assign(level, { "aria-label": `Zoom: ${zoomShown()}` });
  });
  const zooming = [
    iconButton("minus", "Zoom out", () => zoom(0.8)),
    level,
    iconButton("plus", "Zoom in", () => zoom(1.25)),
  ];
  return html(
    "div",
    { class: "design-tools" },
    longest,
    guides,
    html("span", {}, snap, options),
    html("span", {}, zooming),
  );
}
