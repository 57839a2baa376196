// What the filter means: words to find anywhere, and conditions such as cost>=3 or name=fox.

const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ı: "i" };
const NUMBER = /^[+-]?(\d+([.,]\d+)?|\.\d+)/;
const COMPARE = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function folded(text) {
  return text
    .toLowerCase()
    .replace(/[‘’‚ʼ´`]/g, "'")
    .replace(/["“”„«»]/g, "")
    .replace(/[−–]/g, "-")
    .replace(/≥/g, ">=")
    .replace(/≤/g, "<=")
    .replace(/≠/g, "!=")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[ßæœøłđðþı]/g, (letter) => PLAIN[letter])
    .replace(/\s+/g, " ")
    .trim();
}

const squeezed = (name) => folded(name).replace(/[ _]/g, "");
const wordsOf = (text) => text.split(/[,;]?(?: |$)|[,;](?!\d)/).filter(Boolean);
const numberIn = (text) => parseFloat(NUMBER.exec(text)?.[0].replace(",", "."));
const isNumber = (text) => NUMBER.exec(text)?.[0] === text;

function cellsOf(tile) {
  const fields = [["name", tile.name], ["part", tile.part ?? ""], ...tile.fields];
  tile.cells ??= new Map(fields.map(([name, value]) => [squeezed(name), folded(value)]));
  return tile.cells;
}

// A cell's number comes from the server, which reads it as conditions and the curve do.
function holds(tile, column, sign, wanted) {
  if (sign === "!=") return !holds(tile, column, "=", wanted);
  const cell = cellsOf(tile).get(column) ?? "";
  const own = Object.entries(tile.numbers ?? {}).find(([name]) => squeezed(name) === column)?.[1];
  if (sign in COMPARE) return COMPARE[sign](own, numberIn(wanted));
  if (!isNumber(wanted)) return cell.replace(/[,;]/g, "").includes(wanted);
  if (own !== undefined) return own === numberIn(wanted) || cell === wanted;
  return (cell.match(/\d+(\.\d+)?/g) ?? []).some((number) => numberIn(number) === numberIn(wanted));
}

// Headings and values may both hold spaces, so the deck itself says where each ends.
export function filterFor(query, tiles) {
  const cells = tiles.map(cellsOf);
  const headingAt = (words) =>
    words.findIndex((_, at) => cells.some((row) => row.has(squeezed(words.slice(at).join("")))));
  const pieces = folded(query).split(/(<=|>=|!=|==?|<|>)/);
  const tests = [];
  const anywhere = (word) => (tile) =>
    [folded(tile.name), ...cellsOf(tile).values()].some((cell) => cell.includes(word));
  let words = wordsOf(pieces[0]);
  for (let index = 1; index < pieces.length; index += 2) {
    const [sign, start] = [pieces[index], headingAt(words)];
    const after = wordsOf(pieces[index + 1]);
    if (start < 0) {
      words.push((words.pop() ?? "") + sign + (after.shift() ?? ""), ...after);
      continue;
    }
    const column = squeezed(words.splice(start).join(""));
    tests.push(...words.map(anywhere));
    const nextHeading = index + 2 < pieces.length ? headingAt(after) : -1;
    let length = nextHeading < 0 ? after.length : nextHeading;
    const valueOf = (count) => after.slice(0, count).join(" ");
    const occurs = (value) => cells.some((row) => row.get(column)?.replace(/[,;]/g, "").includes(value));
    while (length > 1 && !occurs(valueOf(length))) length -= 1;
    const wanted = valueOf(length);
    if (wanted) tests.push((tile) => holds(tile, column, sign, wanted));
    words = after.slice(length);
  }
  tests.push(...words.map(anywhere));
  return (tile) => tests.every((test) => test(tile));
}
