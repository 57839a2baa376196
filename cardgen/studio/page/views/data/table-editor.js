// A table's whole editor: the grid, its tools and its counts, kept in step with the chosen card.

import { button, iconButton } from "../../lib/controls.js";
import { changeDetector, counted, figure, html } from "../../lib/dom.js";
import { choose, currentTile, store } from "../../lib/store.js";
import { findBar } from "./find.js";
import { Grid } from "./grid.js";
import { gridMenus } from "./menus.js";
import { sheetSaver } from "./saving.js";
import { Sheet } from "./sheet.js";
import { cellField } from "./typing.js";

/** @param {Grid} grid */
function countsOf({ sheet, selection }) {
  const rows = sheet.order.filter((row) => row < sheet.end);
  const copies = rows.reduce((sum, row) => sum + sheet.copies(row), 0);
  const cells = selection.rows.flatMap((row) => selection.columns.map((column) => ({ row, column })));
  const numbers = cells.map((cell) => sheet.number(cell)).filter((number) => number !== undefined);
  const sum = numbers.reduce((a, b) => a + b, 0);
  const chosen = cells.length > 1 ? [`${counted(cells.length, "cell")} selected`] : [];
  if (numbers.length > 1) chosen.push(`sum ${figure(sum)}`, `mean ${figure(sum / numbers.length)}`);
  return [`${counted(rows.length, "row")}, ${counted(copies, "card")}`, chosen.join(", ")].filter(Boolean).join(" · ");
}

/** @param {DataFile} file @param {DataTable} table @param {(saves?: number) => Promise<void>} reload */
export function tableEditor(file, table, reload) {
  const sheet = new Sheet(file, table);
  const grid = new Grid(sheet);
  const saver = sheetSaver(sheet, reload, redraw);
  const menus = gridMenus(grid, saver, redraw);
  const field = cellField(grid, saver, menus.ofRows);
  const find = findBar(grid, saver, field.focus);
  const counts = html("span", { class: "counts" });
  const formula = html("span", { class: "formula-shown" });
  const locked = html("div", { class: "notice note", hidden: true });
  const foot = html("div", { class: "grid-foot" }, counts, formula);
  const element = html("div", { class: "editor" }, locked, saver.notice, find.element, grid.element, foot);
  element.onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey) || !["f", "h"].includes(event.key)) return;
    event.preventDefault();
    find.open();
  };
  const [cardDiffers, stateDiffers, filterDiffers] = [changeDetector(), changeDetector(), changeDetector()];
  // The row that was last worked on stays, even if an edit takes it out of the filter.
  let kept = 0;

  function addCard() {
    kept = sheet.order.at(-1) ?? 0;
    grid.select({ row: kept, column: 0 });
    field.edit();
  }

  function showCounts() {
    counts.textContent = countsOf(grid);
    const own = sheet.formula(grid.cursor);
    formula.textContent = own === undefined ? "" : `=${own}`;
  }

  function redraw() {
    sheet.arrange(kept);
    const inside = (/** @type {DataCell} */ cell) =>
      grid.step(sheet.order.includes(cell.row) || cell.row < sheet.end ? cell : { ...cell, row: sheet.end });
    [grid.cursor, grid.corner] = [inside(grid.cursor), inside(grid.corner)];
    locked.hidden = !sheet.table.readOnly;
    locked.textContent = sheet.table.readOnly;
    find.search();
    grid.draw();
    showCounts();
  }

  /** Chooses the card of the cursor's row. */
  function chooseCard() {
    const tiles = sheet.tiles.get(grid.cursor.row) ?? [];
    const card = (tiles.find((tile) => tile === currentTile()) ?? tiles[0] ?? currentTile())?.key ?? "";
    cardDiffers(card);
    choose({ card, column: grid.cursor.column ? String(grid.cursor.column) : "" });
  }

  grid.ondraw = field.place;
  grid.onmove = () => {
    kept = grid.cursor.row;
    showCounts();
    chooseCard();
  };

  /** @param {DataTable} next */
  function load(next) {
    const { row } = grid.cursor;
    const signature = sheet.signature(row, { isSaved: true });
    sheet.load(next);
    const moved = signature === "[]" ? row : (sheet.rowWith(signature, row) ?? row);
    if (moved !== row && !sheet.drafts.size) grid.cursor = grid.corner = { ...grid.cursor, row: (kept = moved) };
    redraw();
  }

  /** @type {Set<string> | null | undefined} */
  let matches;
  let isFirst = true;

  function update() {
    const { chosen, state } = store;
    const { sort = "" } = chosen;
    sheet.sorting = sort ? { column: sort.slice(1), sign: sort.startsWith("-") ? -1 : 1 } : null;
    if (filterDiffers(chosen.filter)) kept = 0;
    const isNews = stateDiffers(state.version, sort) || matches !== store.matches;
    matches = store.matches;
    if (isNews) redraw();
    const tile = currentTile();
    const row = sheet.cellAt(tile?.place ?? null)?.row;
    const isAnother = cardDiffers(tile?.key);
    const isInStep = state.versions[file.file] === sheet.table.version && !sheet.drafts.size;
    if (isFirst || (isAnother && !isNews && !field.isEditing())) {
      const column = isFirst ? Number(chosen.column) || 0 : grid.cursor.column;
      isFirst = false;
      if (row && sheet.order.includes(row)) grid.select(grid.step({ row, column }));
    } else if (isInStep && isNews && row !== grid.cursor.row && element.checkVisibility()) {
      chooseCard();
    }
  }

  /** @param {Finding} finding */
  function reveal({ place }) {
    const cell = sheet.cellAt(place);
    if (cell) {
      kept = cell.row;
      redraw();
      grid.select(grid.step({ row: cell.row, column: Math.max(cell.column, 0) }));
    }
    field.focus();
  }

  const rowMenu = iconButton("rows", "Rows", () => menus.ofRows(rowMenu));
  const tools = html(
    "div",
    { class: "row" },
    button("Add a card", addCard, { icon: "plus", kind: "quiet", disabled: !!table.readOnly }),
    button("Add a column", () => menus.addColumn(), { icon: "columns", kind: "quiet", disabled: !!table.readOnly }),
    rowMenu,
    iconButton("search", "Find and replace", find.open),
  );
  /** Whether the card beside it is that of the cursor's row. */
  const showsCard = () => sheet.tiles.has(grid.cursor.row) || !sheet.tiles.size || store.state.checking;
  return { kind: /** @type {const} */ ("table"), element, tools, load, update, reveal, showsCard, leave: field.finish };
}
