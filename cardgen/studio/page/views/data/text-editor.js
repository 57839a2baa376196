// A text file, such as a rulebook's Markdown. It is saved a moment after each pause in typing.

import { button } from "../../lib/controls.js";
import { fill, html } from "../../lib/dom.js";
import { change } from "../../lib/edits.js";

const PAUSE = 350; // Milliseconds.
const NEW_STEP_AFTER = 2500;

/** A text field gives every line's end as a line feed. @param {string} text */
const asInField = (text) => text.replace(/\r\n?/g, "\n");

/** @param {DataFile} file @param {DataText} first @param {() => Promise<void>} reload */
export function textEditor(file, first, reload) {
  const area = html("textarea", { class: "file-text", "aria-label": file.label, spellcheck: String(file.isDocument) });
  const notice = html("div", { class: "notice error", hidden: true });
  const locked = html("div", { class: "notice note", hidden: !first.readOnly }, first.readOnly);
  const element = html("div", { class: "editor" }, locked, notice, area);
  /** The file as it last was, and the text that the typing started from. */
  let [latest, base] = [first, { version: first.version, text: asInField(first.text) }];
  let [timer, typedAt, group, isSaving] = [0, 0, "", false];
  area.value = base.text;
  area.readOnly = Boolean(first.readOnly);
  const isUnsaved = () => area.value !== base.text;

  function takeTheFiles() {
    const { selectionStart, scrollTop } = area;
    base = { version: latest.version, text: asInField(latest.text) };
    notice.hidden = true;
    if (area.value === base.text) return;
    area.value = base.text;
    area.setSelectionRange(selectionStart, selectionStart);
    area.scrollTop = scrollTop;
  }

  /** @param {import("../../lib/api.js").ApiError} error */
  function onRefused({ code, message }) {
    const isConflict = code === "changed-meanwhile";
    const again = async () => {
      await reload();
      if (isConflict) base = { version: latest.version, text: asInField(latest.text) };
      notice.hidden = true;
      save();
    };
    const discard = () => reload().then(takeTheFiles);
    fill(
      notice,
      html("p", {}, html("b", {}, "Not saved. "), isConflict ? "Something else has changed this file meanwhile." : message),
      button(isConflict ? "Save mine over it" : "Try again", again, { kind: "small" }),
      button(isConflict ? "Use the file's text" : "Discard", discard, { kind: "small" }),
    );
    notice.hidden = false;
    return true;
  }

  async function save() {
    clearTimeout(timer);
    if (isSaving || !isUnsaved()) return;
    const text = area.value;
    isSaving = true;
    const body = { id: file.id, version: base.version, label: `Edit ${file.label}`, text };
    const saved = await change("api/data/text", body, { group, waits: false, onRefused });
    isSaving = false;
    if (!saved) return;
    base = { version: saved.version, text };
    notice.hidden = true;
    if (isUnsaved()) save();
    // From here on Ctrl+Z is the studio's, which gives back the file's own bytes.
    else area.dispatchEvent(new Event("change", { bubbles: true }));
    reload();
  }

  area.oninput = () => {
    if (Date.now() - typedAt > NEW_STEP_AFTER) group = crypto.randomUUID();
    typedAt = Date.now();
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
  };
  area.onblur = () => notice.hidden && save();
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());

  /** @param {DataText} next */
  function load(next) {
    latest = next;
    if (!isUnsaved() && !isSaving) takeTheFiles();
  }

  /** @param {Finding} finding */
  function reveal({ place }) {
    const lines = area.value.split("\n");
    const line = Math.min(place.line ?? 1, lines.length) - 1;
    const start = lines.slice(0, line).reduce((sum, each) => sum + each.length + 1, 0);
    // A field scrolls to its caret only as it gains the focus.
    area.blur();
    area.setSelectionRange(start, start);
    area.focus();
    area.setSelectionRange(start, start + lines[line].length);
  }

  const [tools, update, showsCard] = [html("div"), () => {}, () => true];
  return { kind: /** @type {const} */ ("text"), element, tools, load, update, reveal, showsCard, leave: () => {} };
}
