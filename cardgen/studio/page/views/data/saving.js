// Saves what is done in the grid. What is typed shows at once, and stays until it is in the file.

import { button } from "../../lib/controls.js";
import { counted, fill, html } from "../../lib/dom.js";
import { change, undoOnlyAfter } from "../../lib/edits.js";
import { dialog, toast } from "../../lib/overlays.js";
import { queue } from "../../lib/queue.js";
import { nameOf } from "./sheet.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {import("../../lib/api.js").ApiError} ApiError */

/**
 * Leaves out or marks the cells that hold formulas, as the user says.
 * @param {Sheet} sheet @param {CellChange[]} cells
 */
async function pastFormulas(sheet, cells) {
  const guarded = cells.filter((cell) => sheet.formula(cell) !== undefined && !cell.isFormula);
  const words =
    guarded.length === 1
      ? `This cell is worked out by the formula =${sheet.formula(guarded[0])}.`
      : `${guarded.length} of these cells are worked out by formulas.`;
  const [replace, keep] = ["Replace", "Keep"].map((verb) => `${verb} the formula${guarded.length > 1 ? "s" : ""}`);
  const answer = await dialog("Replace a formula?", html("p", {}, words), [replace, keep]);
  if (answer === replace) return cells.map((cell) => ({ ...cell, overFormula: true }));
  return answer ? cells.filter((cell) => !guarded.includes(cell)) : [];
}

/**
 * @param {Sheet} sheet
 * @param {(saves?: number) => Promise<void>} reload Fetches the table again, after the picture of those saves.
 * @param {() => void} redraw
 */
export function sheetSaver(sheet, reload, redraw) {
  const notice = html("div", { class: "notice error", hidden: true });
  let isReshaping = false;

  /** @param {number[]} rows @returns {TypedInto} */
  const typedInto = (rows) => ({
    version: sheet.table.version,
    rows: new Map(rows.map((row) => [row, sheet.signature(row)])),
  });

  /** @param {CellChange[]} cells */
  function forget(cells) {
    for (const cell of cells) {
      sheet.refused.delete(cell);
      if (sheet.drafts.get(nameOf(cell)) === cell) sheet.drafts.delete(nameOf(cell));
    }
    notice.hidden = !sheet.refused.size;
    redraw();
  }

  /** What each refused cell was typed into. @type {WeakMap<CellChange, TypedInto>} */
  const origins = new WeakMap();

  /** @param {CellChange[]} cells @param {TypedInto} into @param {ApiError} error */
  function keepRefused(cells, into, error) {
    for (const cell of cells) {
      sheet.refused.add(cell);
      origins.set(cell, into);
    }
    const isConflict = error.code === "changed-meanwhile";
    const conflict = "Something else changed this row while you typed. What you typed is marked.";
    const again = () => {
      const kept = [...sheet.refused].filter((cell) => sheet.drafts.get(nameOf(cell)) === cell);
      forget([...sheet.refused]);
      for (const [origin, own] of Map.groupBy(kept, (cell) => origins.get(cell) ?? into)) {
        const now = { version: sheet.table.version, rows: new Map() };
        send(`Edit ${counted(own.length, "cell")}`, own, isConflict ? now : origin);
      }
    };
    fill(
      notice,
      html("p", {}, html("b", {}, "Not saved. "), isConflict ? conflict : error.message),
      button(isConflict ? "Save it there anyway" : "Try again", again, { kind: "small" }),
      button("Discard", () => forget([...sheet.refused]), { kind: "small" }),
    );
    notice.hidden = false;
    redraw();
  }

  /** Versions that differ only by this grid's own edits of cells, which move no row. */
  let ownVersions = new Set([sheet.table.version]);
  const latestOwn = (/** @type {string} */ version) =>
    ownVersions.has(version) && ownVersions.has(sheet.table.version) ? sheet.table.version : version;
  const sending = queue();

  /** @param {string} label @param {CellChange[]} cells @param {TypedInto} into */
  function send(label, cells, into) {
    for (const cell of cells) sheet.drafts.set(nameOf(cell), cell);
    // The server is set to work first, and the grid is drawn meanwhile.
    const sent = sending.add(() => deliver(label, cells, into)).catch(reportError);
    undoOnlyAfter(sent);
    redraw();
    return sent;
  }

  /** @param {string} label @param {CellChange[]} cells @param {TypedInto} into */
  async function deliver(label, cells, into) {
    const version = latestOwn(into.version);
    /** @type {ApiError[]} */
    const errors = [];
    const body = { id: sheet.file.id, version, label, action: "cells", cells };
    const onRefused = (/** @type {ApiError} */ error) => errors.push(error) > 0;
    const saved = await change("api/data/table", body, { waits: false, onRefused });
    if (saved) ownVersions = new Set([...(ownVersions.has(version) ? ownVersions : [version]), saved.version]);
    // The grid shows what was typed already, so the card's picture goes first.
    await reload(saved?.saves);
    if (!errors.length) return forget(cells);
    // A row that is just as it was, wherever it is now, can be edited with nothing overwritten.
    const rows = new Map([...into.rows].map(([row, signature]) => [row, sheet.rowWith(signature, row)]));
    const areFound = rows.size > 0 && new Set([...rows.values(), undefined]).size === rows.size + 1;
    if (errors[0].code !== "changed-meanwhile" || !areFound || version === sheet.table.version) {
      return keepRefused(cells, into, errors[0]);
    }
    forget(cells);
    const moved = cells.map((cell) => ({ ...cell, row: rows.get(cell.row) ?? cell.row }));
    const now = typedInto([...new Set(moved.map(({ row }) => row))]);
    for (const cell of moved) sheet.drafts.set(nameOf(cell), cell);
    await deliver(label, moved, now);
  }

  /** @param {string} label @param {CellChange[]} typed @param {TypedInto} [into] */
  async function setCells(label, typed, into = typedInto([...new Set(typed.map(({ row }) => row))])) {
    if (sheet.table.readOnly) return toast(sheet.table.readOnly);
    let cells = typed.filter((cell) => cell.text !== sheet.text(cell) && !sheet.nested.has(nameOf(cell)));
    if (cells.some((cell) => sheet.formula(cell) !== undefined && !cell.isFormula)) {
      cells = await pastFormulas(sheet, cells);
    }
    if (cells.length) await send(label, cells, into);
  }

  /**
   * Adds, deletes or moves rows or columns. Another waits its turn by being ignored, since its rows'
   * numbers would be those from before.
   * @param {string} label @param {object} action See views/data/cell_edits.py.
   */
  async function reshape(label, action) {
    if (sheet.table.readOnly) toast(sheet.table.readOnly);
    if (sheet.refused.size) toast("Save or discard the marked cells first.");
    if (isReshaping || sheet.table.readOnly || sheet.refused.size) return false;
    isReshaping = true;
    try {
      const { version } = sheet.table;
      await sending.done();
      const body = { id: sheet.file.id, version: latestOwn(version), label, ...action };
      const saved = await change("api/data/table", body, { waits: false });
      await reload();
      return Boolean(saved);
    } finally {
      isReshaping = false;
    }
  }

  addEventListener("beforeunload", (event) => {
    if (sheet.drafts.size) event.preventDefault();
  });
  return { notice, typedInto, setCells, reshape };
}

/** @typedef {ReturnType<typeof sheetSaver>} Saver */
