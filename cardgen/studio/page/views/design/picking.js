// Which element is under the pointer.

import { boundsOf, holds, localTo, outlineOf } from "./geometry.js";
import { ancestorsOf, design, selected } from "./model.js";
import { view } from "./stage.js";

/** @param {Layer} layer @param {Point} point @param {number} slack */
function isHit(layer, point, slack) {
  return [outlineOf(layer), ...layer.repeats].some((outline) => {
    if (!outline) return false;
    const [local, { rect }] = [localTo(outline, point), outline];
    if (layer.paints === "hollow" && layer.type !== "line") {
      return holds(rect, local, slack) && (layer.type !== "rect" || !holds(rect, local, -slack));
    }
    return holds(rect, local, Math.min(rect.width, rect.height) < slack ? slack : 0);
  });
}

/** @param {Layer} layer @param {Point} point */
export function isWithin(layer, point, slack = 0) {
  return [outlineOf(layer), ...layer.repeats].some(
    (each) => each && holds(each.rect, localTo(each, point), slack),
  );
}

/** Whether it lies over nearly all of the card, as a ground does. @param {Layer} layer */
export function isBackdrop(layer) {
  const [outline, area] = [outlineOf(layer), design.side?.areas[0]];
  if (!outline || !area) return false;
  const { width, height } = boundsOf(outline);
  return width >= area.width * 0.98 && height >= area.height * 0.9;
}

/** Those that paint there, the topmost first. @param {Point} point @param {number} slack */
export function layersAt(point, slack) {
  if (!view.shape || !holds(view.shape.bleed, point, slack)) return []; // What runs past it is not seen.
  const isSeen = (/** @type {Layer} */ layer) =>
    ancestorsOf(layer).every((each) => !each.clips || isWithin(each, point));
  const hit = (design.side?.layers ?? []).filter(
    (each) => each.paints && isHit(each, point, slack) && isSeen(each),
  );
  // A frame or an ornament has a large box and little ink, so what shows through it comes first.
  const isSparse = (/** @type {Layer} */ each) =>
    (each.paints === "hollow" && !["line", "rect"].includes(each.type)) ||
    (each.type === "path" && isBackdrop(each));
  const isGround = (/** @type {Layer} */ each) => isBackdrop(each) && each.type === "rect";
  const rank = (/** @type {Layer} */ each) =>
    isSparse(each) ? 1 : isGround(each) && each.paints === "solid" ? 2 : 0;
  return hit.toReversed().toSorted((a, b) => rank(a) - rank(b));
}

/** A group is picked whole, until something in it is selected. @param {Layer} layer */
export function asPicked(layer) {
  const opened = selected().flatMap(ancestorsOf);
  const isWhole = (/** @type {Layer} */ each) =>
    each.owner === "own" &&
    ((each.type === "group" && each.isFrameless) || ["grid", "track"].includes(each.type));
  return ancestorsOf(layer).findLast((each) => isWhole(each) && !opened.includes(each)) ?? layer;
}

/** @param {Point} point @param {number} slack @param {boolean} isDeep Whether to reach into groups. */
export function pick(point, slack, isDeep) {
  const layer = layersAt(point, slack).find((each) => !each.isLocked);
  return layer && (isDeep ? layer : asPicked(layer));
}

/** Those that lie wholly inside a dragged rectangle. @param {Rect} rect */
export function enclosedBy(rect) {
  const inside = (design.side?.layers ?? []).filter((layer) => {
    const outline = layer.paints && !layer.isLocked && outlineOf(layer);
    if (!outline) return false;
    const { x, y, width, height } = boundsOf(outline);
    return holds(rect, [x, y]) && holds(rect, [x + width, y + height]);
  });
  return [...new Set(inside.map(asPicked))];
}
