// Pictures of faces. They are always cardgen's own, drawn from the PDF.

import { addressOf, post } from "./api.js";
import { changeDetector, html, svg } from "./dom.js";
import { on, store } from "./store.js";

/** The pixels to ask for, in steps, so that a small change of size draws nothing. @param {number} width */
export function pixelsFor(width) {
  const steps = Math.ceil(3 * Math.log2(Math.max(width * devicePixelRatio, 64)));
  return Math.min(Math.round(2 ** (steps / 3)), 5000);
}

/**
 * @param {string} face Its digest.
 * @param {number} width On the screen.
 */
export function faceAddress(face, width, { bleed = true, thumbnail = false } = {}) {
  const query = { width: pixelsFor(width), bleed: bleed ? null : "no", thumbnail: thumbnail ? "" : null };
  return addressOf(`faces/${face}.png`, query);
}

let focused = "";

/**
 * Says which card is open and how it is shown, so that after an edit it is drawn before all else.
 * @param {Tile} tile @param {number[]} sides @param {number} width
 */
export function focusOn(tile, sides, width, { bleed = true } = {}) {
  const focus = { key: tile.key, pictures: sides.map((side) => ({ side, width: pixelsFor(width), bleed })) };
  if (focused === (focused = store.state.token + JSON.stringify(focus))) return;
  post("api/focus", focus).catch(() => (focused = ""));
}

const clips = svg("svg", { class: "clips", "aria-hidden": true });
document.body.append(clips);
/** @type {Map<string, string>} */
const clipNames = new Map();

/** @param {Shape} shape */
function clipOf({ clip }) {
  if (!clipNames.has(clip)) {
    const id = `clip-${clipNames.size}`;
    clipNames.set(clip, id);
    clips.append(svg("clipPath", { id, clipPathUnits: "objectBoundingBox" }, svg("path", { d: clip })));
  }
  return `url(#${clipNames.get(clip)})`;
}

/**
 * One side, cut to its shape. Inside an element of the class "with-guides" it shows its bleed, and
 * its cut and safe lines. It keeps its old picture until the new one has come.
 */
export function facePicture({ thumbnail = false } = {}) {
  const image = html("img", { alt: "", draggable: "false", loading: thumbnail ? "lazy" : null });
  image.onerror = () => image.classList.add("lost");
  const [cut, safe, marks] = ["cut", "safe", "marks"].map((name) => svg("path", { class: name }));
  const frame = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true };
  const element = html("span", { class: "side" }, image, svg("svg", frame, cut, safe, marks));
  const linesDiffer = changeDetector();
  /** @param {{face: string, shape?: string, marks?: string}} side @param {Shape} usual @param {number} width */
  function show(side, usual, width) {
    const shape = store.state.shapes[side.shape ?? ""] ?? usual;
    if (linesDiffer(shape, side.marks)) {
      element.style.setProperty("--aspect", String(shape.bleed.width / shape.bleed.height));
      element.style.setProperty("--clip", clipOf(shape));
      cut.setAttribute("d", shape.cut);
      safe.setAttribute("d", shape.safe);
      marks.setAttribute("d", side.marks ?? "");
    }
    const address = faceAddress(side.face, width, { thumbnail });
    if (image.getAttribute("src") === address) return;
    image.fetchPriority = thumbnail && !image.src ? "low" : "high";
    image.src = address;
  }
  return Object.assign(element, { show });
}

// A picture that was asked for while the studio was stopped, or still starting, is asked for again.
on(["state"], () => {
  for (const image of document.querySelectorAll("img.lost")) {
    image.classList.remove("lost");
    image.setAttribute("src", image.getAttribute("src") ?? "");
  }
});
