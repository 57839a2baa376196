// Draws a dragged edge to the card's lines, to other elements and to the grid.

import { boundsOf, outlineOf } from "./geometry.js";
import { ancestorsOf, design } from "./model.js";
import { settings, unit } from "./settings.js";

const REACH = 5; // Pixels.

/** Its start, middle and end. @param {Rect} rect @param {number} axis */
export function stopsOf(rect, axis) {
  const [start, length] = axis ? [rect.y, rect.height] : [rect.x, rect.width];
  return [start, start + length / 2, start + length];
}

/**
 * @param {Layer[]} moving
 * @param {Shape} shape
 * @param {number} scale Pixels to a point.
 */
export function snapper(moving, shape, scale) {
  const { layers = [], areas = [], panels = [] } = design.side ?? {};
  const others = layers.filter(
    (each) => each.paints && ![each, ...ancestorsOf(each)].some((one) => moving.includes(one)),
  );
  const lines = settings.toLines ? [...areas, ...panels, shape.trim, shape.bleed] : [];
  const outlines = settings.toElements ? others.flatMap((each) => outlineOf(each) ?? []) : [];
  const rects = [...lines, ...outlines.map(boundsOf)];
  const targets = [0, 1].map((axis) => rects.flatMap((rect) => stopsOf(rect, axis)));

  /**
   * How far to move, and the line that it has snapped to, if any.
   * @param {number} axis @param {number[]} stops Before the move. @param {number} by @param {boolean} isFree
   * @returns {{by: number, line?: number}}
   */
  return (axis, stops, by, isFree) => {
    const step = scale > 6 ? 0.25 : scale > 3 ? 0.5 : 1;
    /** @type {{by: number, line?: number}} */
    let best = { by: Math.round(by / step) * step };
    if (isFree || !settings.snap) return best;
    if (settings.toGrid) {
      const grid = unit().grid * unit().points;
      best = { by: Math.round((stops[0] + by) / grid) * grid - stops[0] };
    }
    let least = REACH / scale;
    for (const line of targets[axis]) {
      for (const stop of stops) {
        const gap = Math.abs(line - stop - by);
        if (gap < least - 0.01) [least, best] = [gap, { by: line - stop, line }];
      }
    }
    return best;
  };
}
