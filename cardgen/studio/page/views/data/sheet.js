// One table as the grid shows it: its cells with what is not yet saved, their order, and their cards.

import { store } from "../../lib/store.js";

const byText = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {DataCell} cell */
export const nameOf = ({ row, column }) => `${row} ${column}`;

export class Sheet {
  /** What was typed and is not yet in `table`. @type {Map<string, CellChange>} */
  drafts = new Map();
  /** Those of the drafts that could not be saved. @type {Set<CellChange>} */
  refused = new Set();
  /** @type {{column: string, sign: number} | null} */
  sorting = null;
  /** The numbers of the rows that are shown. The last is the empty one, for a new card. @type {number[]} */
  order = [];
  /** @type {Map<number, Tile[]>} */
  tiles = new Map();
  /** The worst finding on a cell, or with the column -1, on a row. @type {Map<string, Finding>} */
  findings = new Map();
  /** @type {Set<string>} */
  nested = new Set();
  /** @type {Map<string | number, number>} */
  #rowsByKey = new Map();

  /** @param {DataFile} file @param {DataTable} table */
  constructor(file, table) {
    this.file = file;
    this.table = table;
    this.load(table);
  }

  /** @param {DataTable} table */
  load(table) {
    this.table = table;
    this.nested = new Set(table.nested);
    this.#rowsByKey = new Map(table.keys?.map((key, index) => [key, index + 1]));
  }

  /** The number of the row after the file's last. */
  get end() {
    return this.table.first + this.table.rows.length;
  }

  /** @param {number} column */
  heading(column) {
    const { name, id } = this.table.columns[column];
    return name || String(id);
  }

  /** @param {DataCell} cell */
  text(cell) {
    const draft = this.drafts.size ? this.drafts.get(nameOf(cell)) : undefined;
    return draft?.text ?? this.table.rows[cell.row - this.table.first]?.[cell.column] ?? "";
  }

  /** @param {DataCell} cell @returns {string | undefined} */
  formula(cell) {
    return this.table.formulas[nameOf(cell)];
  }

  /** As the server reads it, which is as conditions and the curve do. @param {DataCell} cell */
  number(cell) {
    const [numbers, text] = [this.table.columns[cell.column]?.numbers ?? {}, this.text(cell)];
    return Object.hasOwn(numbers, text) ? numbers[text] : undefined;
  }

  /** All that a row shows, by which it is found again in a file that has changed. @param {number} row */
  signature(row, { isSaved = false } = {}) {
    const saved = this.table.rows[row - this.table.first] ?? [];
    const cells = this.table.columns.map(({ name }, column) => {
      const text = isSaved ? saved[column] : this.text({ row, column }).trim();
      return text && !this.formula({ row, column }) ? [column, name, text] : null;
    });
    return JSON.stringify(cells.filter(Boolean));
  }

  /** The row that now has this signature, if that is certain. @param {string} signature @param {number} was */
  rowWith(signature, was) {
    if (this.signature(was, { isSaved: true }) === signature) return was;
    if (signature === "[]") return this.end;
    const rows = this.table.rows.map((_, index) => this.table.first + index);
    const found = rows.filter((row) => this.signature(row, { isSaved: true }) === signature);
    return found.length === 1 ? found[0] : undefined;
  }

  /** The cell at a place, if it is in this table. Its column is -1 for a whole row. @param {Place | null} place */
  cellAt(place) {
    const { file, sheet, keys } = this.file;
    if (place?.file !== file || (sheet && place.sheet && place.sheet !== sheet)) return undefined;
    if (keys && !keys.every((key, index) => place.keys?.[index] === key)) return undefined;
    const row = keys ? this.#rowsByKey.get(place.keys?.[keys.length] ?? "") : place.line;
    const id = keys ? place.keys?.[keys.length + 1] : place.column;
    return row ? { row, column: this.table.columns.findIndex((column) => column.id === id) } : undefined;
  }

  /** Works out the order, the cards and the findings again. `kept` stays, whatever the filter says. */
  arrange(kept = 0) {
    const { state, matches } = store;
    this.tiles = Map.groupBy(state.tiles, (tile) => this.cellAt(tile.place)?.row ?? 0);
    this.tiles.delete(0);
    this.findings.clear();
    for (const finding of state.findings.toReversed()) {
      const cell = finding.level === "note" ? undefined : this.cellAt(finding.place);
      if (cell) this.findings.set(nameOf(cell), finding);
    }
    const end = [...this.drafts.values()].reduce((most, { row }) => Math.max(most, row + 1), this.end);
    const all = Array.from({ length: end - this.table.first }, (_, index) => this.table.first + index);
    const isKept = (/** @type {number} */ row) =>
      !matches || row === kept || this.tiles.get(row)?.some((tile) => matches.has(tile.key));
    this.order = [...this.#sorted(all.filter(isKept)), ...(this.table.readOnly ? [] : [end])];
  }

  /** The index of the column that it is sorted by, or -1. */
  get sortedBy() {
    return this.table.columns.findIndex((_, column) => this.heading(column) === this.sorting?.column);
  }

  /** Numbers come before words, and empty cells last. @param {number[]} rows */
  #sorted(rows) {
    const [column, sign] = [this.sortedBy, this.sorting?.sign ?? 1];
    if (column < 0) return rows;
    const keyed = rows.map((row) => {
      const [text, number] = [this.text({ row, column }), this.number({ row, column })];
      return { row, text, number: number ?? 0, rank: number !== undefined ? 0 : text ? 1 : 2 };
    });
    keyed.sort((a, b) => a.rank - b.rank || sign * (a.number - b.number || byText.compare(a.text, b.text)));
    return keyed.map(({ row }) => row);
  }

  /** How many cards a row prints. @param {number} row */
  copies(row) {
    return (this.tiles.get(row) ?? []).reduce((sum, tile) => sum + tile.count, 0);
  }
}
