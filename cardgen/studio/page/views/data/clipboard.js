// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round awkward ones.

/** @param {string[][]} rows */
export function toClipboard(rows) {
  const quoted = (/** @type {string} */ cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(quoted).join("\t")).join("\n");
}

/** @param {string} copied */
export function fromClipboard(copied) {
  const text = copied.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(/(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))(\t|\n|$)/gy)) {
    // A spreadsheet quotes only what needs it, so other quotes are the cell's own.
    const isEscaped = quoted !== undefined && /[\t\n]|""/.test(quoted);
    rows[rows.length - 1].push(isEscaped ? quoted.replaceAll('""', '"') : (plain ?? `"${quoted}"`));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}
