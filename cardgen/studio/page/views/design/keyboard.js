// The view's keys.

import { isTyping } from "../../lib/dom.js";
import { undo } from "../../lib/edits.js";
import { toast } from "../../lib/overlays.js";
import { canEdit } from "../../lib/store.js";
import { SHORTCUTS } from "../../shell/shortcuts.js";
import { COMMANDS, isOffered, selectAll, showLongest } from "./commands.js";
import { reshapeSelection } from "./drags.js";
import { editInPlace } from "./in-place.js";
import { design, nameOf, outermost, select, selected, tell } from "./model.js";
import { act, thenShow } from "./requests.js";
import { canvas, zoom } from "./stage.js";

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string | undefined>} */
const NAMES = { ArrowUp: "↑", ArrowDown: "↓", Backspace: "Delete" };
const PAUSE = 1500; // Milliseconds between nudges that are undone apart.

SHORTCUTS.set("Design", [
  ["Arrows", "Move by 1 pt, or 10 pt with Shift"],
  ["Alt+Arrows", "Resize"],
  [", and .", "Rotate by 1°, or 15° with Shift"],
  ["Enter", "From the layers to the canvas, and there edit the text"],
  ["Escape", "Select the parent"],
  ...COMMANDS.flat().flatMap(({ keys, label }) => (keys ? [[keys, label.replace("…", "")]] : [])),
  ["+ − 0", "Zoom in, out and to fit"],
  ["L", "Go to the longest text"],
  ["Double click", "Edit a text, or the points of a polygon"],
  ["Alt+Drag", "Drag without snapping"],
  ["Ctrl+Click", "Select inside a group"],
]);

/** The nudges that have yet to be sent. Those made meanwhile join them. */
let unsent = /** @type {{picked: Picked, by: Point} | null} */ (null);
let [run, lastNudge, lastPicked] = [0, 0, design.picked];

/** @param {number} across @param {number} down */
function nudge(across, down) {
  const { picked } = design;
  if (performance.now() - lastNudge > PAUSE || picked !== lastPicked) run += 1;
  [lastNudge, lastPicked] = [performance.now(), picked];
  if (unsent?.picked === picked) {
    unsent.by[0] += across;
    unsent.by[1] += down;
  } else {
    const own = (unsent = { picked, by: /** @type {Point} */ ([across, down]) });
    const preview = new Map(outermost().map((layer) => [layer.path, { by: own.by }]));
    /** @param {Layer[]} layers */
    const details = (layers) => {
      if (unsent === own) unsent = null;
      return { changes: layers.map(() => ({ by: own.by })) };
    };
    act("reshape", details, { preview, group: `nudge ${run}` });
  }
  tell("outlines");
}

/** Returns whether it was the canvas's. @param {KeyboardEvent} event */
function onCanvas(event) {
  const [arrow, [first]] = [ARROWS[event.key], selected()];
  const turn = { Comma: -1, Period: 1 }[event.code];
  if (!first || event.ctrlKey || event.metaKey) return false;
  if (event.key === "Enter") editInPlace();
  else if (!(arrow || turn) || !canEdit()) return false;
  else if (first.isLocked) toast(`“${nameOf(first)}” is locked.`);
  else if (turn) reshapeSelection(() => ({ turn: turn * (event.shiftKey ? 15 : 1) }));
  else if (arrow) {
    const [across, down] = arrow.map((each) => each * (event.shiftKey ? 10 : 1));
    if (!event.altKey) nudge(across, down);
    else
      reshapeSelection(({ rect }) => ({
        edges: [0, 0, Math.max(across, -rect.width), Math.max(down, -rect.height)],
      }));
  }
  return true;
}

/** Such as "Ctrl+Shift+G". @param {KeyboardEvent} event */
function spelt({ key, ctrlKey, metaKey, shiftKey }) {
  const name = NAMES[key] ?? (key.length > 1 ? key : key.toUpperCase());
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/** @param {HTMLElement} root */
export function listenToKeys(root) {
  /** @type {Record<string, (() => unknown) | undefined>} */
  const looking = {
    "+": () => zoom(1.25),
    "=": () => zoom(1.25),
    "-": () => zoom(0.8),
    0: () => zoom("fit"),
    L: showLongest,
    "Ctrl+A": selectAll,
    Escape: () =>
      select(
        outermost()
          .slice(0, 1)
          .flatMap((each) => design.layers.get(each.parent) ?? []),
      ),
  };
  document.addEventListener("keydown", (event) => {
    const isCovered = document.querySelector("dialog[open], :popover-open");
    if (root.hidden || event.defaultPrevented || isCovered || isTyping(event.target)) return;
    const keys = spelt(event);
    if (keys === "Ctrl+C" && getSelection()?.toString()) return;
    const command = COMMANDS.flat().find((each) => each.keys === keys && isOffered(each));
    const isUndo = ["Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y"].includes(keys);
    if (!(event.target === canvas && onCanvas(event))) {
      unsent = null;
      // An undo must not overtake the edits that are waiting here.
      if (isUndo && canEdit()) thenShow(() => undo({ redo: keys !== "Ctrl+Z" }));
      else if (command) command.run();
      else if (looking[keys] && !event.altKey) looking[keys]();
      else return;
    }
    event.preventDefault();
  });
}
