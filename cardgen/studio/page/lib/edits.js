// The one way to change the user's files. Edits are sent one at a time, in order.

import { ApiError, post } from "./api.js";
import { toast, toastFailure } from "./overlays.js";
import { queue } from "./queue.js";
import { announce, store, until } from "./store.js";

const tab = crypto.randomUUID();
// Once the cause is mended, the same edit will do.
const PASSING = new Set(["locked", "read-only", "disk-full", "file-system"]);

/**
 * @typedef {object} ChangeOptions
 * @property {Versions} [versions] Those that the addresses were read from, if not the state's.
 * @property {string} [group] Edits of one group that follow each other are undone together.
 * @property {(error: ApiError) => boolean} [onRefused] Returns true if it has told the user itself.
 * @property {import("./api.js").Query} [query]
 * @property {boolean} [waits] Whether to resolve only once the state shows the edit. It does by default.
 */

const edits = queue();

/**
 * Posts to a route that edits. Resolves to its answer, or to null once the user has been told why not.
 * If the server has stopped, the edit waits for it.
 * @param {string} path
 * @param {object} body JSON, or a dropped file.
 * @param {ChangeOptions} [options]
 * @returns {Promise<Saved | null>}
 */
export async function change(path, body, options = {}) {
  const { versions = store.state.versions, group, query, waits = true } = options;
  const sent = body instanceof Blob ? body : { versions, tab, group, ...body };
  const { deck } = store.state;
  store.saving += 1;
  const turn = edits.add(() => deliver(path, sent, query, deck));
  announce("saving");
  /** @type {Saved} */
  let saved;
  try {
    saved = await turn;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const again = { label: "Try again", run: () => change(path, body, { ...options, versions }) };
    if (!options.onRefused?.(error)) toastFailure(error, PASSING.has(error.code) ? again : undefined);
    return null;
  } finally {
    store.saving -= 1;
    announce("saving");
  }
  const made = saved.made?.find((name) => name.endsWith(".yaml"));
  if (made) toast(`This is saved in a new deck file, ${made}. Print that file from now on.`);
  if (waits) await until(() => !store.isConnected || store.state.saves >= (saved.saves ?? 0));
  return saved;
}

/**
 * @param {string} path @param {object} body
 * @param {import("./api.js").Query | undefined} query @param {string | null} deck
 */
async function deliver(path, body, query, deck) {
  // A studio that has just started takes no edit until it has read the deck.
  const takesEdits = () => store.isConnected && (store.state.reading > 0 || !store.state.checking);
  for (;;) {
    if (!takesEdits()) await until(takesEdits);
    const { version } = store.state;
    if (store.state.deck !== deck) throw new ApiError("not-edited", "Another deck is open now.");
    try {
      return await post(path, body, query);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== "stopped") throw error;
      await until(() => store.isConnected && store.state.version !== version);
    }
  }
}

/**
 * Saves all of the edits or none, as one step to undo.
 * @param {string} label Such as "Move title", to follow the word Undo.
 * @param {Edit[]} edits
 * @param {ChangeOptions} [options]
 */
export function edit(label, edits, options) {
  return change("api/edit", { label, edits }, options);
}

/**
 * Sets keys of a part's deck file, which is made if there is none. Null removes a key.
 * @param {string} label
 * @param {string | null} part
 * @param {[string[], unknown][]} keys Such as `[[["read", "header"], false]]`.
 * @param {ChangeOptions} [options]
 */
export function setKeys(label, part, keys, options) {
  return change("api/keys", { label, part: part || null, keys }, options);
}

/** @type {Promise<unknown>} */
let unsent = Promise.resolve();

/** For a view that holds edits back in a queue of its own. @param {Promise<unknown>} sending */
export function undoOnlyAfter(sending) {
  unsent = sending;
}

export async function undo({ redo = false } = {}) {
  await unsent;
  const saved = await change("api/undo", { redo });
  if (saved?.label) toast(`${redo ? "Redone" : "Undone"}: ${saved.label}`, { replaces: "undo" });
}

addEventListener("beforeunload", (event) => {
  if (store.saving) event.preventDefault();
});
