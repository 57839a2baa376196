// The rulers along the top and the left of the stage.

import { fill, svg } from "../../lib/dom.js";
import { unit } from "./settings.js";

const DEPTH = 20;
// The lengths that may be numbered, each with the ticks that it is cut into.
const INCHES = [
  [1 / 8, 4],
  [1 / 4, 4],
  [1 / 2, 8],
  [1, 8],
  [2, 8],
  [4, 4],
  [8, 8],
];
const DECIMAL = [
  [1, 2],
  [2, 4],
  [5, 5],
  [10, 10],
  [20, 4],
  [50, 5],
  [100, 10],
  [200, 4],
  [500, 5],
];

/** @param {number} axis */
export function ruler(axis) {
  const element = svg("svg", { class: `ruler ${axis ? "down" : "across"}`, "aria-hidden": true });
  /**
   * @param {number} zero The pixel at which the trim starts.
   * @param {number} scale Pixels to a point.
   * @param {number} length Its own, in pixels.
   * @param {number[]} [span] Where the selection starts and ends, in points.
   */
  function draw(zero, scale, length, span) {
    const perUnit = unit().points * scale;
    const steps = unit().name === "in" ? INCHES : DECIMAL;
    const [step, parts] = steps.find(([each]) => each * perUnit >= 52) ?? steps[steps.length - 1];
    const gap = (step * perUnit) / parts;
    const [ticks, numbers] = [/** @type {string[]} */ ([]), /** @type {SVGElement[]} */ ([])];
    for (let tick = Math.ceil(-zero / gap); zero + tick * gap < length; tick += 1) {
      const at = Math.round(zero + tick * gap) + 0.5;
      const depth = tick % parts === 0 ? 9 : (2 * tick) % parts === 0 ? 5 : 3;
      ticks.push(axis ? `M${DEPTH} ${at}h${-depth}` : `M${at} ${DEPTH}v${-depth}`);
      if (tick % parts) continue;
      const transform = axis ? `translate(9 ${at}) rotate(-90)` : `translate(${at} 9)`;
      numbers.push(svg("text", { transform }, String((tick / parts) * step)));
    }
    const [start, end] = (span ?? [0, 0]).map((points) => zero + points * scale);
    const band = axis ? `M0 ${start}H${DEPTH}V${end}H0z` : `M${start} 0V${DEPTH}H${end}V0z`;
    fill(element, svg("path", { class: "span", d: band }), svg("path", { d: ticks.join("") }), numbers);
  }
  return Object.assign(element, { draw });
}
