/** A sheet, a list of cards, or a text file: see views/data/files.py. */
interface DataFile {
  id: string;
  label: string;
  file: string;
  sheet: string;
  keys: (string | number)[] | null;
  part: string;
  isTable: boolean;
  isDocument: boolean;
}

interface DataContent {
  id: string;
  version: string;
  /** Why it cannot be edited, if it cannot. */
  readOnly: string;
}

interface DataText extends DataContent {
  kind: "text";
  text: string;
}

/** `formulas` and `nested` name a cell by its row's number and its column's index, as "7 2". */
interface DataTable extends DataContent {
  kind: "table";
  columns: { id: string | number; name: string; numbers: Record<string, number> }[];
  rows: string[][];
  first: number;
  header: number | null;
  keys: (string | number)[] | null;
  isWorkbook: boolean;
  formulas: Record<string, string>;
  nested: string[];
}

/** `row` is its number in the file, and `column` its index. */
interface DataCell {
  row: number;
  column: number;
}

interface CellChange extends DataCell {
  text: string;
  isFormula?: boolean;
  overFormula?: boolean;
}

/** The version of a table, and its rows as they were shown, when something was typed into them. */
interface TypedInto {
  version: string;
  rows: Map<number, string>;
}
