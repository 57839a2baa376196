// A few cards fanned out, as the picture of a deck or a theme, and a queue that fetches such pictures.

import { arrange, html } from "../../lib/dom.js";
import { facePicture } from "../../lib/faces.js";

const PATIENCE = 1500; // A picture that is out of sight is not fetched at all.

/** @param {number} width Of one card, on the screen. */
export function fan(width) {
  const element = html("span", { class: "fan waiting", "aria-hidden": true });
  /** @type {ReturnType<typeof facePicture>[]} */
  const sides = [];
  /** @param {OfferedFace[]} faces */
  async function show(faces) {
    const shown = faces.map(({ face, shape }, index) => {
      sides[index] ??= facePicture({ thumbnail: true });
      sides[index].show({ face }, shape, width);
      return sides[index];
    });
    element.classList.remove("waiting", "stale");
    arrange(element, shown);
    // A browser makes only a few requests at once, so pictures must not pile up before the user's.
    const drawn = Promise.allSettled([...element.querySelectorAll("img")].map((image) => image.decode()));
    await Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  }
  return Object.assign(element, { show });
}

/** Does slow work a piece at a time, so that the server stays free for whatever the user does next. */
export function workQueue() {
  /** @type {(() => Promise<unknown>)[]} */
  let waiting = [];
  let [isBusy, isPaused] = [false, false];

  async function resume() {
    isPaused = false;
    if (isBusy) return;
    isBusy = true;
    while (waiting.length && !isPaused)
      await waiting
        .shift()?.()
        .catch(() => {});
    isBusy = false;
  }

  return {
    resume,
    pause: () => void (isPaused = true),
    /** @param {() => Promise<unknown>} piece */
    add(piece) {
      waiting.push(piece);
      if (!isPaused) resume();
    },
    /** Takes the place of what is still waiting. @param {typeof waiting} pieces */
    replace(pieces) {
      waiting = pieces;
      if (!isPaused) resume();
    },
  };
}
