// The card on its table: cardgen's own picture, at a zoom, between rulers.

import { html, svg } from "../../lib/dom.js";
import { facePicture, focusOn } from "../../lib/faces.js";
import { currentSide, currentTile, store } from "../../lib/store.js";
import { boundsOf, outlineRound } from "./geometry.js";
import { design, listen, outermost, tell } from "./model.js";
import { ruler } from "./rulers.js";
import { settings } from "./settings.js";
import { stopsOf } from "./snapping.js";

const ACTUAL = 96 / 72; // Pixels to a point at 100%.
const [LEAST, MOST] = [0.1, 24];
const [MARGIN, FOOT] = [28, 64]; // Pixels round the card. The bar of things to add is at the foot.

const picture = facePicture();
export const overlay = svg("svg", { class: "overlay", "aria-hidden": true });
const sheet = html("div", { class: "sheet" }, picture, overlay);
export const canvas = html(
  "div",
  {
    class: "canvas",
    tabindex: 0,
    role: "application",
    "aria-label": "Canvas",
    "aria-describedby": "design-help",
  },
  html("div", { class: "table" }, sheet),
);
const rulers = [ruler(0), ruler(1)];
export const stageElement = html(
  "div",
  { class: "stage" },
  html("span", { class: "corner" }),
  rulers,
  canvas,
);

export const view = {
  /** Pixels to a point. */
  scale: 1,
  fits: true,
  /** @type {Shape | undefined} */
  shape: undefined,
};

/** @param {{clientX: number, clientY: number}} event @returns {Point} */
export function onCard({ clientX, clientY }) {
  const { left, top } = sheet.getBoundingClientRect();
  const { x = 0, y = 0 } = view.shape?.bleed ?? {};
  return [(clientX - left) / view.scale + x, (clientY - top) / view.scale + y];
}

/** In the overlay's pixels. @param {Point} point @returns {Point} */
export function onScreen([x, y]) {
  const { x: left = 0, y: top = 0 } = view.shape?.bleed ?? {};
  return [(x - left) * view.scale, (y - top) * view.scale];
}

export const zoomShown = () => `${Math.round((100 * view.scale) / ACTUAL)}%`;

/**
 * @param {number | "fit" | "actual"} by
 * @param {{clientX: number, clientY: number}} [about] The point that stays still.
 */
export function zoom(by, about) {
  const box = canvas.getBoundingClientRect();
  const still = about ?? { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 };
  const before = onCard(still);
  view.fits = by === "fit";
  view.scale = typeof by === "number" ? Math.min(Math.max(view.scale * by, LEAST), MOST) : ACTUAL;
  showPicture();
  const after = onCard(still);
  canvas.scrollBy((before[0] - after[0]) * view.scale, (before[1] - after[1]) * view.scale);
  tell("outlines");
}

export function showPicture() {
  const tile = currentTile();
  const shape = tile && store.state.shapes[tile.sides[currentSide()].shape];
  sheet.hidden = !tile || !shape;
  if (!tile || !shape || !canvas.offsetWidth) return;
  if (view.shape && view.shape.trim.width !== shape.trim.width) view.fits = true;
  view.shape = shape;
  const { width, height } = shape.bleed;
  const room = [canvas.offsetWidth - 2 * MARGIN - 2, canvas.offsetHeight - MARGIN - FOOT - 2];
  if (view.fits) view.scale = Math.max(Math.min(room[0] / width, room[1] / height, 6), LEAST);
  sheet.style.width = `${width * view.scale}px`;
  sheet.classList.toggle("with-guides", settings.guides);
  const side = tile.sides[currentSide()];
  // The gallery keeps a spoilt card's last good picture, and learns of a box's late.
  const isOpen = design.at.card === tile.key && Boolean(design.at.side) === Boolean(currentSide());
  const isBehind = tile.spoilt || tile.isBox || tile.pending || store.state.checking;
  const own = isOpen && isBehind && design.side && design.side.saves >= store.state.saves && design.side.face;
  picture.show(
    { face: own || side.face, marks: settings.guides ? side.marks : "" },
    shape,
    width * view.scale,
  );
  focusOn(tile, [currentSide()], width * view.scale);
}

function drawRulers() {
  const [box, outline] = [canvas.getBoundingClientRect(), outlineRound(outermost())];
  const corner = onCard({ clientX: box.left, clientY: box.top });
  rulers.forEach((each, axis) => {
    const stops = outline && stopsOf(boundsOf(outline), axis);
    each.draw(
      -corner[axis] * view.scale,
      view.scale,
      axis ? box.height : box.width,
      stops && [stops[0], stops[2]],
    );
  });
}

listen("side", showPicture);
listen("outlines", drawRulers);
canvas.addEventListener("scroll", drawRulers);
canvas.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 150), event);
  },
  { passive: false },
);
new ResizeObserver(() => {
  showPicture();
  tell("outlines");
}).observe(stageElement);
