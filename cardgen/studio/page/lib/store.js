// What every view shares: the server's state, and the user's selection, which lives in the address.

import { credentials, get, latestOnly } from "./api.js";

/** @returns {Chosen} */
function chosenInAddress() {
  const typed = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { view: "", card: "", side: "", filter: "", element: "", ...typed };
}

export const store = {
  /** Nothing is told to listeners until the first has come. */
  state: /** @type {State} */ (/** @type {unknown} */ (null)),
  chosen: chosenInAddress(),
  /** The keys of the tiles that the filter keeps, or null with no filter. @type {Set<string> | null} */
  matches: null,
  filterProblem: "",
  isConnected: true,
  /** How many edits are on their way. */
  saving: 0,
};

/** @type {Set<{topics: Topic[], listener: () => void}>} */
const subscriptions = new Set();

/**
 * @param {Topic[]} topics
 * @param {() => void} listener
 * @returns {() => void} Ends the subscription.
 */
export function on(topics, listener) {
  const subscription = { topics, listener };
  subscriptions.add(subscription);
  return () => subscriptions.delete(subscription);
}

/** @param {Topic[]} changed */
export function announce(...changed) {
  for (const { topics, listener } of store.state ? [...subscriptions] : []) {
    try {
      if (topics.some((topic) => changed.includes(topic))) listener();
    } catch (error) {
      reportError(error);
    }
  }
}

/** Resolves once `holds` is true. @param {() => boolean} holds @returns {Promise<void>} */
export function until(holds) {
  return new Promise((resolve) => {
    if (holds()) return resolve();
    const end = on(["state", "connection", "saving"], () => {
      if (!holds()) return;
      end();
      resolve();
    });
  });
}

/**
 * Changes the selection. A change of view, or one that asks to `push`, is a step for Back.
 * @param {Record<string, string>} changes
 */
export function choose(changes, { push = "view" in changes && changes.view !== store.chosen.view } = {}) {
  if (Object.entries(changes).every(([name, value]) => (store.chosen[name] ?? "") === value)) return;
  remember({ ...store.chosen, ...changes }, push);
  applyFilter();
  announce("chosen");
}

/** @param {"pushState" | "replaceState"} method */
function writeAddress(method) {
  clearTimeout(overdue);
  overdue = 0;
  const hash = String(new URLSearchParams(Object.entries(store.chosen).filter(([, value]) => value)));
  history[method](null, "", hash ? `#${hash}` : location.pathname);
}

// Browsers refuse an address that changes too often, as it would while an arrow key is held. They
// are also slow to change it, so an edit's picture goes first.
const MOST_IN_A_SECOND = 8;
let [written, overdue] = [0, 0];

/** @param {Chosen} chosen @param {boolean} push */
function remember(chosen, push) {
  if (push && overdue) writeAddress("replaceState");
  clearTimeout(overdue);
  store.chosen = chosen;
  if (!push && (store.saving || written >= MOST_IN_A_SECOND)) {
    overdue = setTimeout(() => writeAddress("replaceState"), 250);
    return;
  }
  written += 1;
  setTimeout(() => (written -= 1), 1000);
  writeAddress(push ? "pushState" : "replaceState");
}

addEventListener("popstate", () => {
  clearTimeout(overdue);
  store.chosen = chosenInAddress();
  applyFilter();
  announce("chosen");
});

/** The tiles that the filter keeps. */
export function shownTiles() {
  const { state, matches } = store;
  return matches ? state.tiles.filter((tile) => matches.has(tile.key)) : state.tiles;
}

/** The chosen card, or else the first. @returns {Tile | undefined} */
export function currentTile() {
  const { tiles } = store.state;
  return tiles.find((tile) => tile.key === store.chosen.card) ?? shownTiles()[0] ?? tiles[0];
}

/** @returns {Part | undefined} */
export function currentPart() {
  const name = currentTile()?.part;
  return store.state.parts.find((part) => part.name === name);
}

/** The index in the current tile's `sides`. */
export function currentSide() {
  return store.chosen.side === "back" && (currentTile()?.sides.length ?? 0) > 1 ? 1 : 0;
}

/** Goes on or back through the cards that the filter keeps. @param {number} by */
export function step(by) {
  const [tiles, current] = [shownTiles(), currentTile()];
  const next = tiles.at((tiles.findIndex((tile) => tile === current) + by) % tiles.length);
  if (next) choose({ card: next.key });
}

/** @param {Tile} tile */
export function findingsOn(tile) {
  return store.state.findings.filter((finding) => finding.tiles.includes(tile.key));
}

export function canEdit() {
  return Boolean(store.state.deck) && !store.state.readOnly;
}

const askFilter = latestOnly();
let filtered = "";

async function applyFilter() {
  const text = store.chosen.filter.trim();
  const asked = text && `${store.state?.version} ${text}`;
  if (!store.state || asked === filtered) return;
  filtered = asked;
  const answer = text ? await askFilter("api/filter", { text }).catch(() => undefined) : null;
  if (answer === undefined || asked !== filtered) return;
  store.matches = answer && new Set(answer.keys);
  store.filterProblem = answer?.problem ?? "";
  announce("matches");
}

/**
 * What has become of a tile that was renamed, or else the one that has taken its place.
 * @param {Tile} old @param {Tile[]} before @param {Tile[]} now
 */
function successorOf(old, before, now) {
  const known = new Set(before.map((tile) => tile.key));
  const fresh = now.filter((tile) => !known.has(tile.key) && tile.part === old.part);
  return (
    fresh.find((tile) => tile.cells && tile.cells === old.cells && tile.page === old.page) ??
    fresh.find((tile) => JSON.stringify(tile.place) === JSON.stringify(old.place)) ??
    now[Math.min(before.indexOf(old), now.length - 1)]
  );
}

/** @param {State} news */
function receive(news) {
  const before = store.state;
  const isSameDeck = before?.deck === news.deck;
  // A studio that was started again has few cards at first. The old ones hold the place.
  const isCatchingUp = isSameDeck && news.checking && (!store.isConnected || before.run !== news.run);
  if (isCatchingUp && news.tiles.length < before.tiles.length) {
    const tiles = before.tiles.map((tile) => ({ ...tile, pending: true }));
    news = { ...news, run: before.run, tiles, shapes: before.shapes, parts: before.parts };
  }
  const old = before?.tiles.find((tile) => tile.key === store.chosen.card);
  if (before && !isSameDeck) {
    remember({ view: store.chosen.view, card: "", side: "", filter: "", element: "" }, false);
  } else if (old && !news.tiles.some((tile) => tile.key === old.key)) {
    remember({ ...store.chosen, card: successorOf(old, before.tiles, news.tiles)?.key ?? old.key }, false);
  }
  credentials.token = news.token;
  store.state = news;
  store.isConnected = true;
  applyFilter();
  announce("state", "connection", "chosen");
}

/** The server holds each request until there is something new. */
export async function follow() {
  /** @type {Tile[]} */
  let held = [];
  for (let after = ""; ; ) {
    const news = await get("state", { after }).catch(() => null);
    if (news) {
      /** @type {(Tile | number)[]} */
      const sent = news.tiles;
      held = sent.map((tile) => (typeof tile === "number" ? held[tile] : tile));
      if (news.version !== after) receive({ ...news, tiles: held });
    } else {
      store.isConnected = false;
      announce("connection");
      await new Promise((resume) => setTimeout(resume, 700));
    }
    after = news?.version ?? "";
  }
}
