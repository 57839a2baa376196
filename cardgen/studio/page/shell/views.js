// The views, each of which is a folder in views/ that is loaded when it is first shown.

import { get } from "../lib/api.js";
import { fill, html } from "../lib/dom.js";
import { choose, on, store, until } from "../lib/store.js";

/**
 * A view that `edits` is not in the preview. One that `steps` has the toolbar's parts, cards and
 * sides, and one that `filters` has its filter.
 * @type {Record<string, {
 *   label: string, icon: import("../lib/icons.js").Icon, edits?: true, steps?: true, filters?: true
 * }>}
 */
export const VIEWS = {
  start: { label: "Start", icon: "home", edits: true },
  cards: { label: "Cards", icon: "cards", filters: true },
  design: { label: "Design", icon: "design", edits: true, steps: true, filters: true },
  data: { label: "Data", icon: "data", edits: true, steps: true, filters: true },
  balance: { label: "Balance", icon: "balance" },
  print: { label: "Print", icon: "print", edits: true, filters: true },
};

export function offeredViews() {
  const { views, deck, readOnly } = store.state;
  return Object.keys(VIEWS).filter(
    (name) => views.includes(name) && (deck || name === "start") && !(VIEWS[name].edits && readOnly === "preview"),
  );
}

export function currentView() {
  if (offeredViews().includes(store.chosen.view)) return store.chosen.view;
  return store.state.deck ? "cards" : "start";
}

/** Holds the shown view's own controls. */
export const viewTools = html("div", { class: "view-tools" });
const main = html("main");
/** @type {Map<string, Promise<{root: HTMLElement, view: View}>>} */
const loading = new Map();
/** @type {{name: string, root: HTMLElement, view: View} | undefined} */
let shown;

/** A browser never asks again for a module that it could not fetch. @param {Error} error */
async function reloadIfStopped(error) {
  const { run } = store.state;
  const news = await get("state").catch(() => null);
  if (news?.run === run) throw error;
  await until(() => store.isConnected && store.state.run !== run && !store.saving);
  location.reload();
  return new Promise(() => {});
}

/** @param {string} name */
async function load(name) {
  const sheet = html("link", { rel: "stylesheet", href: `page/views/${name}/view.css` });
  const styled = new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
  document.head.append(sheet);
  const [module] = await Promise.all([import(`../views/${name}/view.js`).catch(reloadIfStopped), styled]);
  const root = html("section", { class: `view ${name}-view`, "aria-label": VIEWS[name].label, hidden: true });
  main.append(root);
  return { root, view: /** @type {View} */ (module.mount(root)) };
}

async function showCurrent() {
  const name = currentView();
  if (shown?.name !== name) {
    if (!store.state.views.includes(name) || (!loading.has(name) && !store.isConnected)) return;
    const loaded = loading.get(name) ?? load(name);
    loading.set(name, loaded);
    const { root, view } = await loaded;
    if (currentView() !== name) return;
    if (shown?.name !== name) {
      shown?.view.hide?.();
      if (shown) shown.root.hidden = true;
      shown = { name, root, view };
      root.hidden = false;
      fill(viewTools, view.tools);
    }
  }
  shown?.view.update();
}

/** @param {string} name @param {Finding} finding @param {Record<string, string>} chosen */
export async function revealIn(name, finding, chosen) {
  choose({ view: name, ...chosen }, { push: true });
  await showCurrent();
  if (shown?.name === name) shown.view.reveal?.(finding);
}

export function stage() {
  on(["state", "chosen", "matches", "connection"], showCurrent);
  return main;
}
