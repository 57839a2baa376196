// Outlines on the card, in points from the top left of the trim.

import { ancestorsOf, design } from "./model.js";

/** @param {DOMMatrix} matrix @param {Point} point @returns {Point} */
export function through(matrix, [x, y]) {
  return [matrix.a * x + matrix.c * y + matrix.e, matrix.b * x + matrix.d * y + matrix.f];
}

/** @param {Outline} outline @param {number} across @param {number} down Shares of its sides. */
export function pointOn({ rect, matrix }, across, down) {
  return through(new DOMMatrix(matrix), [rect.x + across * rect.width, rect.y + down * rect.height]);
}

/** @param {Outline} outline */
export function cornersOf(outline) {
  return [pointOn(outline, 0, 0), pointOn(outline, 1, 0), pointOn(outline, 1, 1), pointOn(outline, 0, 1)];
}

/** A point on the card as the outline sees it. @param {Outline} outline @param {Point} point */
export function localTo(outline, point) {
  return through(new DOMMatrix(outline.matrix).inverse(), point);
}

/** @param {Point[]} points @returns {Rect} */
export function around(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** @param {Outline} outline */
export const boundsOf = (outline) => around(cornersOf(outline));

/** @param {Rect} rect @returns {Outline} */
export const upright = (rect) => ({ rect, matrix: [1, 0, 0, 1, 0, 0] });

/** @param {Rect} rect @param {Point} point */
export function holds(rect, [x, y], slack = 0) {
  const isAcross = x >= rect.x - slack && x <= rect.x + rect.width + slack;
  return isAcross && y >= rect.y - slack && y <= rect.y + rect.height + slack;
}

/** @param {Outline} outline @param {Reshaping} change @returns {Outline} */
export function reshaped(outline, { by = [0, 0], edges = [0, 0, 0, 0], turn = 0 }) {
  const [{ rect }, [left, top, right, bottom]] = [outline, edges];
  const [x, y] = pointOn(outline, 0.5, 0.5);
  const moved = new DOMMatrix()
    .translate(x + by[0], y + by[1])
    .rotate(turn)
    .translate(-x, -y);
  const { a, b, c, d, e, f } = moved.multiply(new DOMMatrix(outline.matrix));
  const [width, height] = [rect.width + right - left, rect.height + bottom - top];
  return { rect: { x: rect.x + left, y: rect.y + top, width, height }, matrix: [a, b, c, d, e, f] };
}

/** Where a layer is, once the drags that are on their way have been made. @param {Layer} layer */
export function outlineOf(layer) {
  let { outline } = layer;
  for (const preview of design.previews) {
    const by = ancestorsOf(layer).flatMap((each) => preview.get(each.path) ?? [])[0]?.by;
    outline &&= reshaped(outline, preview.get(layer.path) ?? { by });
  }
  return outline;
}

/** One layer's own outline, or the upright one round several. @param {Layer[]} layers */
export function outlineRound(layers) {
  const outlines = layers.flatMap((layer) => outlineOf(layer) ?? []);
  return outlines.length > 1 ? upright(around(outlines.flatMap(cornersOf))) : outlines.at(0);
}

/**
 * What each layer must do for the outline round them all to change like this.
 * @param {Layer[]} layers @param {Map<Layer, Outline>} outlines
 * @param {Outline} whole @param {Reshaping} change
 */
export function shareOut(layers, outlines, whole, change) {
  const after = reshaped(whole, change);
  const scale = [after.rect.width / whole.rect.width || 1, after.rect.height / whole.rect.height || 1];
  /** @param {Outline} own @param {Layer} layer @returns {Reshaping} */
  function partOf(own, layer) {
    if (layers.length === 1 || !(change.edges || change.turn)) return change;
    const [x, y] = pointOn(own, 0.5, 0.5);
    const { rect } = whole;
    const to = pointOn(after, (x - rect.x) / (rect.width || 1), (y - rect.y) / (rect.height || 1));
    const by = /** @type {Point} */ ([to[0] - x, to[1] - y]);
    if (change.turn) return { by, turn: change.turn };
    const [across, down] = Math.abs(own.matrix[1]) > Math.SQRT1_2 ? scale.toReversed() : scale;
    const half = [(own.rect.width * (across - 1)) / 2, (own.rect.height * (down - 1)) / 2];
    return layer.canResize ? { by, edges: [-half[0], -half[1], ...half] } : { by };
  }
  return new Map([...outlines].map(([layer, own]) => [layer.path, partOf(own, layer)]));
}
