// How this user likes to work. The browser remembers it.

import { store } from "../../lib/store.js";

const KEY = "design-settings";
const USUAL = { snap: true, toElements: true, toLines: true, toGrid: false, guides: true, unit: "" };

function remembered() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * `unfolded` are the panel's sections that show all their rows.
 * @type {typeof USUAL & {unfolded: string[]}}
 */
export const settings = { ...USUAL, unfolded: [], ...remembered() };

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(settings, changes)));
}

/** Each one's size in points, its decimal places, and the snapping grid's step in that unit. */
export const UNITS = {
  in: { label: "Inches", points: 72, places: 3, grid: 1 / 16 },
  mm: { label: "Millimetres", points: 72 / 25.4, places: 1, grid: 1 },
  pt: { label: "Points", points: 1, places: 1, grid: 3 },
};

export function unit() {
  const usual = store.state.paper === "letter" ? "in" : "mm";
  const name = /** @type {keyof typeof UNITS} */ (settings.unit in UNITS ? settings.unit : usual);
  return { name, ...UNITS[name] };
}

/** @param {number} points */
export function measured(points) {
  return String(Number((points / unit().points).toFixed(unit().places)));
}

/** Such as "12", in the chosen unit, or "12pt". NaN if it is no length. @param {string} typed */
export function pointsOf(typed) {
  const [, number, name] = /^(-?[\d.]+)\s*(in|mm|pt)?$/.exec(typed.trim().replace(",", ".")) ?? [];
  return Number(number) * UNITS[/** @type {keyof typeof UNITS} */ (name ?? unit().name)].points;
}
