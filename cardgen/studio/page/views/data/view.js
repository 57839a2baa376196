// The Data view: the file that holds the chosen card, as a grid or as text, with the card beside it.

import { ApiError, get } from "../../lib/api.js";
import { dropdown, emptyState } from "../../lib/controls.js";
import { arrange, changeDetector, fill, html } from "../../lib/dom.js";
import { queue } from "../../lib/queue.js";
import { choose, currentTile, store } from "../../lib/store.js";
import { SHORTCUTS } from "../../shell/shortcuts.js";
import { beside } from "./beside.js";
import { tableEditor } from "./table-editor.js";
import { textEditor } from "./text-editor.js";

SHORTCUTS.set("Data", [
  ["Enter, or just type", "Edit a cell"],
  ["Shift+Enter", "Start a new line in it"],
  ["Shift+arrows", "Select several cells"],
  ["Ctrl+C, Ctrl+X, Ctrl+V", "Copy, cut and paste"],
  ["Ctrl+D", "Fill the selection from its top row"],
  ["Ctrl+F", "Find and replace"],
  ["Shift+F10", "Add, duplicate or delete rows"],
]);

/** @typedef {ReturnType<typeof tableEditor> | ReturnType<typeof textEditor>} Editor */

/** The table that holds a place, or else its file as text. @param {DataFile[]} files @param {Place | null} place */
function fileAt(files, place) {
  const own = files.filter(
    ({ file, sheet }) => file === place?.file && (!sheet || !place.sheet || sheet === place.sheet),
  );
  const holds = (/** @type {DataFile} */ { keys }) =>
    keys && keys.length < (place?.keys?.length ?? 0) && keys.every((key, index) => place?.keys?.[index] === key);
  return own.find(holds) ?? own.find(({ keys }) => !keys);
}

/** @param {DataFile[]} files @param {Tile | undefined} tile */
function fileOf(files, tile) {
  const ofPart = files.filter(({ part }) => part === tile?.part);
  const isDocument = store.state.parts.some((part) => part.name === tile?.part && part.isDocument);
  return (isDocument ? ofPart.find((file) => file.isDocument) : fileAt(files, tile?.place ?? null)) ?? ofPart[0];
}

/** @param {HTMLElement} root @returns {View} */
export function mount(root) {
  const [holder, chooser, ownTools] = [html("div", { class: "editor" }), html("span"), html("div")];
  const side = beside();
  root.append(holder, side.element);
  /** @type {DataFile[]} */
  let files = [];
  /** They are kept, with whatever is unsaved in them. @type {Map<string, {editor: Editor, version: string}>} */
  const editors = new Map();
  /** @type {Editor | undefined} */
  let shown;
  const loads = queue();
  const [readingDiffers, fileDiffers, choicesDiffer] = [changeDetector(), changeDetector(), changeDetector()];
  const deckDiffers = changeDetector();
  /** @type {string | undefined} */
  let ownFile;

  /** @returns {DataFile | undefined} */
  const currentFile = () =>
    files.find(({ id }) => id === store.chosen.file) ?? fileOf(files, currentTile()) ?? files[0];

  /** Loads follow each other, so that an older answer never replaces a newer. @param {() => Promise<void>} work */
  function inTurn(work) {
    return loads.add(work).catch((error) => {
      if (!(error instanceof ApiError)) reportError(error);
      else if (error.code !== "stopped" && !shown) fill(holder, emptyState("error", error.message));
    });
  }

  /** @param {DataFile} file */
  async function load(file) {
    const held = editors.get(file.id);
    /** @type {DataTable | DataText | {kind: "same"}} */
    const content = await get("api/data/content", { id: file.id, held: held?.version });
    if (content.kind === "same") return;
    let editor = held?.editor;
    const reload = (saves = 0) =>
      inTurn(async () => {
        if (saves) await side.showing(saves);
        await load(file);
      });
    if (content.kind === "table" && editor?.kind === "table") editor.load(content);
    else if (content.kind === "text" && editor?.kind === "text") editor.load(content);
    else editor = content.kind === "table" ? tableEditor(file, content, reload) : textEditor(file, content, reload);
    editors.set(file.id, { editor, version: content.version });
    show();
  }

  function show() {
    const file = currentFile();
    shown = file && editors.get(file.id)?.editor;
    const choices = files.map(({ id, label }) => /** @type {[string, string]} */ ([id, label]));
    if (choicesDiffer(choices)) fill(chooser, choices.length > 0 && dropdown(choices, "", pick, { "aria-label": "File" }));
    for (const select of chooser.querySelectorAll("select")) select.value = file?.id ?? "";
    if (shown) arrange(holder, [shown.element]);
    else if (file || store.state.checking) fill(holder);
    else fill(holder, emptyState("data", "These cards have no cells to edit."));
    arrange(ownTools, shown ? [shown.tools] : []);
    shown?.update();
    side.update(shown?.showsCard() ?? true);
  }

  /** @param {string} id */
  function pick(id) {
    const tile = [currentTile(), ...store.state.tiles].find((each) => each && fileOf(files, each)?.id === id);
    choose(tile ? { file: "", card: tile.key } : { file: id });
  }

  function update() {
    const { state, chosen } = store;
    if (deckDiffers(state.deck)) editors.clear();
    // Stepping to a card of another file leaves the file that was picked.
    const [was, now] = [ownFile, fileOf(files, currentTile())?.id];
    ownFile = now;
    if (was && now && was !== now && chosen.file) return choose({ file: "" });
    const isReread = readingDiffers(state.run, state.deck, state.reading, store.isConnected);
    if ((fileDiffers(currentFile()?.id) || isReread) && store.isConnected) {
      inTurn(async () => {
        if (isReread && shown) await side.showing(state.saves);
        if (isReread) ({ files } = await get("api/data/files"));
        const file = currentFile();
        fileDiffers(file?.id);
        ownFile = fileOf(files, currentTile())?.id;
        if (file) await load(file);
        show();
      });
    }
    show();
  }

  /** @param {Finding} finding */
  async function reveal(finding) {
    await loads.done();
    const file = fileAt(files, finding.place);
    if (!file) return;
    choose({ file: file === fileOf(files, currentTile()) ? "" : file.id });
    await loads.done();
    shown?.reveal(finding);
  }

  return { update, reveal, hide: () => shown?.leave(), tools: html("div", { class: "row" }, ownTools, chooser) };
}
