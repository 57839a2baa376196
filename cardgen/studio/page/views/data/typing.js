// The grid's keyboard, mouse and clipboard. One text field lies over the cursor and always has the
// focus, so that a screen reader reads the cell, and any way of typing starts an edit.

import { assign, counted, html } from "../../lib/dom.js";
import { toast } from "../../lib/overlays.js";
import { fromClipboard, toClipboard } from "./clipboard.js";
import { nameOf } from "./sheet.js";

const FAR = 1e6;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {import("./grid.js").Grid} grid
 * @param {import("./saving.js").Saver} saver
 * @param {(anchor: Element | MouseEvent) => void} showMenu
 */
export function cellField(grid, saver, showMenu) {
  const { sheet } = grid;
  const field = html("textarea", { class: "cell-field", rows: 1, spellcheck: "false" });
  grid.canvas.append(field);
  /** The cell that is being edited. @type {{cell: DataCell, was: string, into: TypedInto} | null} */
  let editing = null;
  const focus = () => field.focus({ preventScroll: true });

  /** @param {DataCell} cell */
  function typedIn(cell) {
    const formula = sheet.formula(cell);
    return formula === undefined || sheet.drafts.has(nameOf(cell)) ? sheet.text(cell) : `=${formula}`;
  }

  function place() {
    const { cursor } = grid;
    const { x, y, width, height } = grid.boxOf(cursor);
    const size = { left: `${x}px`, top: `${y}px`, "--width": `${width}px`, "--height": `${height}px` };
    const label = `${sheet.heading(cursor.column)}, row ${cursor.row}`;
    assign(field, { style: size, "aria-label": label, class: `cell-field ${editing ? "editing" : ""}` });
    if (editing) return;
    const text = typedIn(cursor);
    // Either of these makes the browser lay the whole page out there and then.
    if (field.value !== text) field.value = text;
    if (field.selectionEnd - field.selectionStart < text.length) field.setSelectionRange(0, text.length);
  }

  function begin() {
    const cell = grid.cursor;
    const isNested = sheet.nested.has(nameOf(cell));
    const refusal = sheet.table.readOnly || (isNested && "This cell holds a list. Edit it in the file's text.");
    if (refusal) toast(refusal);
    else editing = { cell, was: typedIn(cell), into: saver.typedInto([cell.row]) };
    grid.select(cell);
    return !refusal;
  }

  function edit() {
    focus();
    if (!editing && begin()) field.setSelectionRange(field.value.length, field.value.length);
  }

  function finish({ saves = true } = {}) {
    if (!editing) return;
    const [{ cell, was, into }, text] = [editing, field.value];
    editing = null;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    const isFormula = sheet.table.isWorkbook && /^=./.test(text);
    const label = `Edit ${sheet.heading(cell.column)}`;
    if (saves && text !== was) saver.setCells(label, [{ ...cell, text, isFormula }], into);
    place();
  }

  /** @param {string} verb @param {(cell: DataCell) => string} textOf */
  function setSelected(verb, textOf) {
    const { rows, columns } = grid.selection;
    const cells = rows.flatMap((row) => columns.map((column) => ({ row, column, text: textOf({ row, column }) })));
    saver.setCells(`${verb} ${counted(cells.length, "cell")}`, cells);
  }

  /** @param {KeyboardEvent} event Says whether it was the grid's. */
  function whileEditing({ key, shiftKey, altKey, ctrlKey, metaKey }) {
    if (key === "Enter" && (shiftKey || altKey || ctrlKey || metaKey)) {
      field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
    } else if (key === "Escape") {
      finish({ saves: false });
    } else if (key === "Enter" || key === "Tab") {
      finish();
      grid.select(grid.step(grid.cursor, key === "Enter" ? 1 : 0, key === "Tab" ? (shiftKey ? -1 : 1) : 0));
    } else return false;
    return true;
  }

  /** @param {KeyboardEvent} event Says whether it was the grid's. */
  function whileMoving({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    const isFar = ctrlKey || metaKey;
    const last = sheet.table.columns.length - 1;
    const by = {
      [key]: altKey ? undefined : ARROWS[key]?.map((each) => each * (isFar ? FAR : 1)),
      PageDown: [grid.rowsInSight, 0],
      PageUp: [-grid.rowsInSight, 0],
      Home: [isFar ? -FAR : 0, -FAR],
      End: [isFar ? FAR : 0, FAR],
    }[key];
    if (by) {
      const to = grid.step(shiftKey ? grid.corner : grid.cursor, ...by);
      grid.select(shiftKey ? grid.cursor : to, to);
    } else if (key === "Tab" && grid.cursor.column !== (shiftKey ? 0 : last)) {
      grid.select(grid.step(grid.cursor, 0, shiftKey ? -1 : 1));
    } else if (key === "Enter" || key === "F2") edit();
    else if (key === "Delete" || key === "Backspace") setSelected("Clear", () => "");
    else if (key === "ContextMenu" || (key === "F10" && shiftKey)) showMenu(field);
    else if (isFar && key === "a") {
      const [top, bottom] = [sheet.order[0], sheet.order.findLast((row) => row < sheet.end)];
      grid.select({ row: top, column: 0 }, { row: bottom ?? top, column: last }, null);
    } else if (isFar && key === "d") {
      const [row] = grid.selection.rows;
      setSelected("Fill", ({ column }) => sheet.text({ row, column }));
    } else return false;
    return true;
  }

  field.onkeydown = (event) => {
    if (!event.isComposing && (editing ? whileEditing : whileMoving)(event)) event.preventDefault();
  };
  field.onbeforeinput = (event) => {
    if (!editing && (event.inputType.startsWith("history") || !begin())) event.preventDefault();
  };
  // Going to another window, perhaps to copy something, does not end an edit.
  field.onblur = () => document.activeElement !== field && finish();

  field.oncopy = field.oncut = (event) => {
    if (editing) return;
    event.preventDefault();
    const { rows, columns } = grid.selection;
    const texts = rows.map((row) => columns.map((column) => sheet.text({ row, column })));
    event.clipboardData?.setData("text/plain", toClipboard(texts));
    if (event.type === "cut") setSelected("Cut", () => "");
  };

  field.onpaste = (event) => {
    const copied = event.clipboardData?.getData("text/plain");
    if (editing) return;
    event.preventDefault();
    if (!copied) return;
    const block = fromClipboard(copied);
    if (block.length === 1 && block[0].length === 1) return setSelected("Paste into", () => block[0][0]);
    const { rows, columns } = grid.selection;
    const below = sheet.order.slice(sheet.order.indexOf(rows[0]));
    const rowAt = (/** @type {number} */ down) => below[down] ?? below[below.length - 1] + down + 1 - below.length;
    const cells = block.flatMap((texts, down) =>
      texts.map((text, across) => ({ row: rowAt(down), column: columns[0] + across, text })),
    );
    saver.setCells(`Paste ${counted(block.length, "row")}`, cells);
  };

  grid.body.onmousedown = (event) => {
    event.preventDefault();
    const { cell, isOnNumber } = grid.cellAt(event);
    finish();
    focus();
    const { rows, columns } = grid.selection;
    if (event.button && rows.includes(cell.row) && columns.includes(cell.column)) return;
    const last = sheet.table.columns.length - 1;
    const start = event.shiftKey ? grid.cursor : cell;
    /** @param {DataCell} to */
    const reach = (to) =>
      isOnNumber ? grid.select({ ...start, column: 0 }, { ...to, column: last }, null) : grid.select(start, to);
    reach(cell);
    if (event.button) return;
    const dragging = new AbortController();
    addEventListener("mousemove", (moved) => reach(grid.cellAt(moved).cell), dragging);
    addEventListener("mouseup", () => dragging.abort(), dragging);
  };
  grid.body.ondblclick = edit;
  grid.body.oncontextmenu = (event) => {
    event.preventDefault();
    showMenu(event);
  };

  return { place, focus, edit, finish, isEditing: () => Boolean(editing) };
}
