// The studio's own icons: strokes on a grid of 20.

import { svg } from "./dom.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** @param {number} x @param {number} y @param {number} w @param {number} h */
const box = (x, y, w, h, r = 1.5) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}z`;

const EYE = "M2 10q3-5.5 8-5.5t8 5.5q-3 5.5-8 5.5t-8-5.5z";
const LENS = `${ring(9, 9, 5.5)}M13 13l4 4`;

export const ICONS = {
  alignBottom: `M3 17h14${box(5, 4, 4, 10, 1)}${box(11, 8, 4, 6, 1)}`,
  alignCentre: `M10 2.5v2.5m0 4v2m0 4v2.5${box(4, 5, 12, 4, 1)}${box(6.5, 11, 7, 4, 1)}`,
  alignLeft: `M3 3v14${box(6, 5, 10, 4, 1)}${box(6, 11, 6, 4, 1)}`,
  alignMiddle: `M2.5 10h2.5m4 0h2m4 0h2.5${box(5, 4, 4, 12, 1)}${box(11, 6.5, 4, 7, 1)}`,
  alignRight: `M17 3v14${box(4, 5, 10, 4, 1)}${box(8, 11, 6, 4, 1)}`,
  alignTop: `M3 3h14${box(5, 6, 4, 10, 1)}${box(11, 6, 4, 6, 1)}`,
  balance: "M3 17h14M5.5 14v-4M10 14V4M14.5 14V7.5",
  cards: `${box(7, 3, 10, 13)}M4.5 6l-1.5.5 2 11 6-1`,
  check: "M4 10.5l4 4 8-9",
  close: "M5 5l10 10M15 5L5 15",
  columns: `${box(3, 4, 14, 12)}M7.7 4v12M12.3 4v12`,
  copy: `${box(7, 7, 10, 10)}M4.5 13Q3 13 3 11.5v-7Q3 3 4.5 3h7Q13 3 13 4.5`,
  data: `${box(3, 4, 14, 12)}M3 8h14M3 12h14M8 4v12`,
  design: "M3.5 16.5l1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  dice: `${box(3, 3, 14, 14, 3)}M7 7h.01M13 7h.01M10 10h.01M7 13h.01M13 13h.01`,
  down: "M5 7.5l5 5 5-5",
  download: "M10 3v10M6 9.5l4 4 4-4M4 17h12",
  ellipse: ring(10, 10, 6.5),
  error: `${ring(10, 10, 7)}M7.5 7.5l5 5M12.5 7.5l-5 5`,
  eye: EYE + ring(10, 10, 2.2),
  eyeOff: `${EYE}M4 16.5l12-13`,
  file: "M5 2.5h6l4 4v11H5zM11 2.5v4h4",
  filter: "M3 5.5h14M6 10h8M8.5 14.5h3",
  fit: "M3 7.5V3h4.5M12.5 3H17v4.5M17 12.5V17h-4.5M7.5 17H3v-4.5",
  flip: "M4 8.5Q5.5 4 10 4t6 4M16.5 4v4h-4M16 11.5Q14.5 16 10 16t-6-4M3.5 16v-4h4",
  folder: "M2.5 4.5h5l2 2h8v9.5h-15z",
  group: `M3 6V3h3M14 3h3v3M17 14v3h-3M6 17H3v-3${box(7, 7, 6, 6, 1)}`,
  guides: "M6 2.5V14h11.5M2.5 6H14v11.5",
  help: `${ring(10, 10, 7)}M8 8q.3-1.8 2-1.8t2 1.6q0 1-2 2.2v1M10 13.7h.01`,
  home: "M3 9.5L10 3l7 6.5M5 8v9h10V8",
  image: `${box(3, 4, 14, 12)}M3 14l4.5-4.5L13 16M11.5 13.5l2-2L17 15M13 7.7h.01`,
  left: "M12.5 5l-5 5 5 5",
  line: "M4 16L16 4",
  link: "M8 12l4-4M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  lock: `${box(4.5, 9, 11, 8)}M7 9V6.5a3 3 0 0 1 6 0V9`,
  minus: "M4 10h12",
  moon: "M16.5 12A7 7 0 1 1 8 3.5a6.5 6.5 0 0 0 8.5 8.5z",
  more: ring(4.5, 10, 0.6) + ring(10, 10, 0.6) + ring(15.5, 10, 0.6),
  note: `${ring(10, 10, 7)}M10 9.5v4M10 6.7h.01`,
  plus: "M10 4v12M4 10h12",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z",
  rectangle: box(3, 5, 14, 10),
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 0 0 0 8h3",
  right: "M7.5 5l5 5-5 5",
  rows: `${box(3, 4, 14, 12)}M3 8h14M3 12h14`,
  search: LENS,
  shuffle: "M3 6h3l6 8h5M3 14h3l1.5-2M10.5 8L12 6h5M15 4l2 2-2 2M15 12l2 2-2 2",
  sortDown: "M10 4v12M6 12l4 4 4-4",
  sortUp: "M10 16V4M6 8l4-4 4 4",
  star: "M10 3l2.2 4.6 5 .7-3.7 3.5.9 5-4.4-2.4-4.4 2.4.9-5L2.8 8.3l5-.7z",
  text: "M4.5 6.5V4h11v2.5M10 4v12M7.5 16h5",
  trash: "M3.5 6h13M8 6V3.5h4V6M5.5 6l.7 11h7.6l.7-11",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  unlock: `${box(4.5, 9, 11, 8)}M7 9V6.5a3 3 0 0 1 5.7-1.3`,
  up: "M5 12.5l5-5 5 5",
  upload: "M10 13.5v-10M6 7l4-4 4 4M4 17h12",
  warning: "M10 3l7.5 13.5h-15zM10 8.5v3.5M10 14.2h.01",
  zoomIn: `${LENS}M6.7 9h4.6M9 6.7v4.6`,
  zoomOut: `${LENS}M6.7 9h4.6`,
};

/** @typedef {keyof typeof ICONS | {path: string}} Icon A view may bring a path of its own. */

/** @param {Icon} name */
export function icon(name) {
  const path = svg("path", { d: typeof name === "string" ? ICONS[name] : name.path });
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": true }, path);
}
