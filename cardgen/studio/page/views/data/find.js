// Find and replace, in the rows that are shown. It leaves formulas alone.

import { button, checkbox, iconButton } from "../../lib/controls.js";
import { counted, html } from "../../lib/dom.js";
import { toast } from "../../lib/overlays.js";
import { nameOf } from "./sheet.js";

/**
 * @param {import("./grid.js").Grid} grid
 * @param {import("./saving.js").Saver} saver
 * @param {() => void} onclosed
 */
export function findBar(grid, saver, onclosed) {
  const { sheet } = grid;
  const wanted = html("input", { type: "text", placeholder: "Find", "aria-label": "Find", oninput: update });
  const instead = html("input", { type: "text", placeholder: "Replace with", "aria-label": "Replace with" });
  const [exact, whole, own] = ["Match case", "Whole words", "This column"].map((label) =>
    checkbox(label, update, { class: "chip" }),
  );
  const count = html("span", { class: "muted", "aria-live": "polite" });
  /** @type {DataCell[]} */
  let found = [];

  function pattern() {
    const escaped = wanted.value.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const source = whole.input.checked ? `(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])` : escaped;
    return new RegExp(source, exact.input.checked ? "gu" : "giu");
  }

  function search() {
    const [isOn, sought] = [!element.hidden && wanted.value, pattern()];
    const columns = own.input.checked ? [grid.cursor.column] : [...sheet.table.columns.keys()];
    const cells = isOn ? sheet.order.flatMap((row) => columns.map((column) => ({ row, column }))) : [];
    found = cells.filter((cell) => sheet.text(cell).search(sought) >= 0);
    const names = new Set(found.map(nameOf));
    grid.isFound = (cell) => names.has(nameOf(cell));
    count.textContent = isOn ? counted(found.length, "cell") : "";
  }

  function update() {
    search();
    grid.draw();
  }

  /** @param {number} by */
  function go(by) {
    const places = new Map(sheet.order.map((row, index) => [row, index * sheet.table.columns.length]));
    const rank = (/** @type {DataCell} */ { row, column }) => by * ((places.get(row) ?? 0) + column);
    const cells = by > 0 ? found : found.toReversed();
    const next = cells.find((cell) => rank(cell) > rank(grid.cursor)) ?? cells[0];
    if (next) grid.select(next);
  }

  /** @param {DataCell[]} cells */
  function replaceIn(cells) {
    const plain = cells.filter((cell) => sheet.formula(cell) === undefined && !sheet.nested.has(nameOf(cell)));
    const sought = pattern();
    const changes = plain.map((cell) => ({ ...cell, text: sheet.text(cell).replace(sought, () => instead.value) }));
    const left = cells.length - plain.length;
    if (left) toast(`Left ${counted(left, "cell")} alone, for holding a formula or a list.`);
    saver.setCells(`Replace “${wanted.value}”`, changes);
  }

  function replaceOne() {
    if (grid.isFound(grid.cursor)) replaceIn([grid.cursor]);
    go(1);
  }

  function close() {
    element.hidden = true;
    update();
    onclosed();
  }

  const element = html(
    "div",
    { class: "find-bar", role: "search", hidden: true },
    html("div", { class: "row" }, wanted, iconButton("up", "Previous match", () => go(-1))),
    iconButton("down", "Next match", () => go(1)),
    html("div", { class: "row" }, instead, button("Replace", replaceOne), button("Replace all", () => replaceIn(found))),
    html("div", { class: "row" }, exact, whole, own, count),
    iconButton("close", "Close find and replace", close),
  );
  element.onkeydown = ({ key, shiftKey, target }) => {
    if (key === "Escape") close();
    else if (key === "Enter" && target === wanted) go(shiftKey ? -1 : 1);
    else if (key === "Enter" && target === instead) replaceOne();
  };

  function open() {
    element.hidden = false;
    wanted.focus();
    wanted.select();
    update();
  }

  return { element, open, search };
}
