// Sends the view's edits one at a time. Each waits to see the last, whose addresses it may need.

import { change } from "../../lib/edits.js";
import { toast } from "../../lib/overlays.js";
import { queue } from "../../lib/queue.js";
import { announce, canEdit, store, until } from "../../lib/store.js";
import { design, fetchSide, selected, showSide, tell, wanted } from "./model.js";

/**
 * @typedef {object} ActOptions
 * @property {Picked} [picked] If not the selection of the moment.
 * @property {string} [group] Edits of one group are undone together.
 * @property {Map<string, Reshaping>} [preview] Shown until the edit is.
 * @property {(message: string) => unknown} [onRefused]
 */

const edits = queue();
let waiting = 0;
let asked = "";

/** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
export function inTurn(work) {
  waiting += 1;
  store.saving += 1;
  announce("saving");
  return edits.add(work).finally(() => {
    waiting -= 1;
    store.saving -= 1;
    announce("saving");
    refresh();
  });
}

const stamp = () => JSON.stringify([wanted(), store.state.run, store.state.reading]);

/** Fetches the side again if the card or the files have changed. */
export async function refresh() {
  const [at, own] = [wanted(), stamp()];
  if (waiting || !store.isConnected || !at.card || own === asked) return;
  asked = own;
  const answer = await fetchSide(at).catch(() => void (asked = ""));
  if (answer && asked === own) showSide(at, answer);
}

/**
 * The side once it shows every edit. A box is laid out only after all that goes in it.
 * @param {{card: string, side: string}} at
 */
async function caughtUp(at) {
  for (;;) {
    await until(() => store.isConnected);
    const { version, checking } = store.state;
    asked = stamp();
    const answer = await fetchSide(at).catch(() => null);
    if (answer && !(typeof answer === "object" && answer.isStale && checking)) return answer;
    await until(() => store.state.version !== version);
  }
}

/** @param {{card: string, side: string}} at */
const isShown = (at) => JSON.stringify(at) === JSON.stringify(design.at);

/** The last side that an edit gave, for one that follows it on a card that is no longer open. */
let latest = { at: design.at, side: design.side };

/**
 * Asks the server to do one of the actions of cardgen/studio/views/design/actions.py.
 * @param {string} action
 * @param {object | ((layers: Layer[]) => object)} [details] A function is called when its turn comes.
 * @param {ActOptions} [options]
 * @returns {Promise<Saved | null>}
 */
export function act(action, details = {}, { picked = design.picked, group, preview, onRefused } = {}) {
  const { at, side: seen } = design;
  if (!canEdit() || !seen) return Promise.resolve(null);
  if (preview) design.previews.add(preview);
  const turn = inTurn(async () => {
    const side = (isShown(at) ? design.side : latest.at === at && latest.side) || seen;
    const layers = selected(picked, side);
    const more = typeof details === "function" ? details(layers) : details;
    const body = { ...at, action, paths: layers.map((layer) => layer.path), ...more };
    const saved = await change("api/design/edit", body, {
      versions: side.versions,
      group,
      onRefused: (error) => {
        const isAboutValue = ["bad-value", "not-edited", "yaml"].includes(error.code);
        if (isAboutValue) onRefused?.(error.message);
        return isAboutValue && Boolean(onRefused);
      },
    });
    if (!saved) return null;
    const answer = await caughtUp(at);
    latest = { at, side: typeof answer === "string" ? null : answer };
    if (saved.select.length) picked.layers = saved.select.map((/** @type {string} */ path) => ({ path }));
    if (preview) design.previews.delete(preview);
    if (isShown(at)) showSide(at, answer);
    if (JSON.stringify(at) !== JSON.stringify(wanted())) asked = "";
    if (saved.note) toast(saved.note);
    if (latest.side && latest.side.layout !== side.layout && action !== "blank") {
      toast(`This card now takes the layout “${latest.side.layout}”, which suits its text.`);
    }
    return saved;
  });
  return turn.finally(() => preview && design.previews.delete(preview) && tell("outlines"));
}

/** For an edit that is not one of `act`'s. @template T @param {() => Promise<T>} edit */
export function thenShow(edit) {
  return inTurn(async () => {
    const answer = await edit();
    const at = wanted();
    showSide(at, await caughtUp(at));
    return answer;
  });
}
