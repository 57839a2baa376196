// Turns what the pointer does on the canvas into a selection, a drag or a menu.

import { canEdit } from "../../lib/store.js";
import { openMenu } from "./commands.js";
import { enclosing, moving, pointing, reordering, resizing, turning } from "./drags.js";
import { cues } from "./handles.js";
import { editInPlace } from "./in-place.js";
import { hover, outermost, select, selected, tell, toggle } from "./model.js";
import { isBackdrop, isWithin, layersAt, pick } from "./picking.js";
import { act } from "./requests.js";
import { canvas, onCard, view } from "./stage.js";

const SLOP = 3; // Pixels that a click may wander.
const slack = () => 4 / view.scale;
let isSpaceDown = false;
// A browser loses a double click whose second press is on a handle, since handles are drawn anew.
let clicks = 0;

/**
 * Follows one press until it ends, or Escape gives it up.
 * @param {MouseEvent} press
 * @param {() => import("./drags.js").Drag | undefined} begin Called once it has become a drag.
 * @param {() => void} click
 */
function follow(press, begin, click) {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  /** @type {import("./drags.js").Drag | undefined} */
  let drag;
  /** @param {boolean} isKept */
  function finish(isKept) {
    listening.abort();
    if (cues.isDragging) drag?.end(isKept);
    else if (isKept) click();
    for (const cue of Object.keys(cues)) Reflect.deleteProperty(cues, cue);
    tell("outlines");
  }
  /** @param {PointerEvent} event */
  function move(event) {
    if (!cues.isDragging) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLOP) return;
      [cues.isDragging, drag] = [true, begin()];
    }
    drag?.move(onCard(event), event);
    tell("outlines");
  }
  /** @param {KeyboardEvent} event */
  function giveUp(event) {
    event.stopPropagation();
    if (event.key === "Escape") finish(false);
  }
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", () => finish(true), options);
  addEventListener("pointercancel", () => finish(false), options);
  addEventListener("keydown", giveUp, options);
}

/** @param {Point} start @returns {import("./drags.js").Drag} */
function panning(start) {
  return {
    move: ([x, y]) => canvas.scrollBy((start[0] - x) * view.scale, (start[1] - y) * view.scale),
    end() {},
  };
}

/** Goes into a group, and then into what an element shows. @param {Point} point */
function onDoubleClick(point) {
  const hit = pick(point, slack(), true);
  if (hit && selected().includes(hit)) editInPlace();
  else if (hit) select([hit]);
}

/** @param {MouseEvent} event */
function onPress(event) {
  const { target } = event;
  if (event.button === 2 || target === canvas || !(target instanceof Element)) return; // Or its scroll bars.
  canvas.focus({ preventScroll: true });
  const [start, grip] = [onCard(event), target.getAttribute("data-grip")];
  if (event.button === 1 || isSpaceDown) {
    event.preventDefault();
    return follow(
      event,
      () => panning(start),
      () => {},
    );
  }
  const [how, index] = target.getAttribute("data-point")?.split(" ") ?? [];
  if (how) {
    const remove = () => how === "move" && event.altKey && act("point", { how: "remove", index: +index, by: [0, 0] });
    return follow(event, () => pointing(start, how, +index), remove);
  }
  if (grip) {
    return follow(
      event,
      () => (grip === "turn" ? turning(start) : resizing(start, grip.split(" ").map(Number))),
      () => clicks === 2 && editInPlace(),
    );
  }
  const hit = pick(start, slack(), event.ctrlKey || event.metaKey);
  // A selected ground does not take the drag from a small thing that lies on it.
  const holder = selected().find((each) => isWithin(each, start, slack()) && covers(each, hit));
  function begin() {
    if (!holder && (!hit || isBackdrop(hit))) return enclosing(start, event.shiftKey ? selected() : []);
    if (!holder && hit) select(event.shiftKey ? [...selected(), hit] : [hit]);
    const layers = outermost();
    if (!canEdit() || layers.some((layer) => layer.isLocked)) return;
    const isQueue = layers.every((layer) => layer.isQueued && layer.parent === layers[0].parent);
    return isQueue ? reordering(start) : moving(start);
  }
  follow(event, begin, () => {
    if (event.shiftKey) return hit && toggle(hit);
    return clicks === 2 ? onDoubleClick(start) : select(hit ? [hit] : []);
  });
}

/** Whether a press on `hit` is meant for the selected `layer`. @param {Layer} layer @param {Layer} [hit] */
function covers(layer, hit) {
  if (!hit || hit === layer || hit.path.startsWith(`${layer.path}/`)) return true;
  const area = (/** @type {Layer} */ { outline }) => (outline ? outline.rect.width * outline.rect.height : 0);
  return area(layer) <= area(hit) * 1.05;
}

export function listenToPointer() {
  let isPressSeen = false;
  canvas.addEventListener("pointerdown", (event) => {
    isPressSeen = true;
    onPress(event);
  });
  canvas.addEventListener("mousedown", (event) => {
    clicks = event.detail;
    // After a column or a layer has been dropped, WebKit's next press has no pointerdown.
    if (!isPressSeen && event.buttons === 1) onPress(event);
    isPressSeen = false;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!cues.isDragging) hover(pick(onCard(event), slack(), event.ctrlKey || event.metaKey)?.path ?? "");
  });
  canvas.addEventListener("pointerleave", () => hover(""));
  canvas.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const point = onCard(event);
    const hit = pick(point, slack(), false) ?? layersAt(point, slack()).at(0);
    if (!selected().some((each) => isWithin(each, point) && covers(each, hit))) select(hit ? [hit] : []);
    openMenu(event);
  });
  for (const type of /** @type {const} */ (["keydown", "keyup", "blur"])) {
    canvas.addEventListener(type, (event) => {
      if (event instanceof KeyboardEvent && event.key !== " ") return;
      event.preventDefault();
      isSpaceDown = type === "keydown";
      canvas.classList.toggle("panning", isSpaceDown);
    });
  }
}
