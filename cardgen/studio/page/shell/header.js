// The top of the page: the deck's name, the tabs, undo, and the PDF.

import { iconButton } from "../lib/controls.js";
import { assign, html } from "../lib/dom.js";
import { undo } from "../lib/edits.js";
import { icon } from "../lib/icons.js";
import { menu } from "../lib/overlays.js";
import { choose, on, store } from "../lib/store.js";
import { showShortcuts } from "./shortcuts.js";
import { currentView, offeredViews, VIEWS } from "./views.js";

/** @param {string} name "light", "dark", or empty to follow the system. */
function setAppearance(name) {
  document.documentElement.dataset.appearance = name;
  localStorage.setItem("appearance", name);
}

/** @param {MouseEvent} event */
function showMenu({ currentTarget }) {
  const appearances = { "": "Match the system", light: "Light", dark: "Dark" };
  menu(/** @type {Element} */ (currentTarget), [
    ...Object.entries(appearances).map(([name, label]) => ({
      label,
      checked: document.documentElement.dataset.appearance === name,
      run: () => setAppearance(name),
    })),
    "-",
    { label: "Keyboard shortcuts", icon: "help", keys: "?", run: showShortcuts },
  ]);
}

function tabs() {
  const buttons = Object.entries(VIEWS).map(([name, view]) => {
    const own = { type: "button", role: "tab", hidden: true, "data-view": name, "aria-label": view.label };
    const onclick = () => choose({ view: name });
    return html("button", { ...own, onclick }, icon(view.icon), html("span", {}, view.label));
  });
  const list = html("div", { class: "tabs", role: "tablist", "aria-label": "Views" }, buttons);
  list.onkeydown = ({ key, target }) => {
    const shown = buttons.filter((each) => !each.hidden);
    const at = shown.findIndex((each) => each === target);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[key];
    const next = to === undefined ? undefined : shown.at(to % shown.length);
    next?.focus();
    next?.click();
  };
  on(["state", "chosen"], () => {
    const [offered, current] = [offeredViews(), currentView()];
    for (const each of buttons) {
      const name = each.dataset.view ?? "";
      const isCurrent = name === current;
      assign(each, { hidden: !offered.includes(name), "aria-selected": isCurrent, tabindex: isCurrent ? 0 : -1 });
    }
  });
  return list;
}

export function header() {
  setAppearance(localStorage.getItem("appearance") ?? "");
  const title = html("h1", {}, "cardgen");
  const badge = html("span", { class: "badge", hidden: true }, "Read-only");
  const back = iconButton("undo", "Undo", () => undo());
  const forward = iconButton("redo", "Redo", () => undo({ redo: true }));
  const words = html("span", {}, "Download PDF");
  const pdf = html("a", { id: "download", class: "button primary", download: true }, icon("download"), words);
  on(["state", "connection"], () => {
    const { state, isConnected } = store;
    title.textContent = state.title || "cardgen";
    document.title = state.title ? `${state.title} · cardgen` : "cardgen";
    const why = state.readOnly === "preview" ? "Use cardgen studio to edit it." : "Copy it in Start to edit it.";
    assign(badge, { hidden: !state.readOnly, title: why });
    const hidden = state.readOnly === "preview";
    assign(back, { hidden, disabled: !state.undo || !isConnected, title: `Undo ${state.undo ?? ""}` });
    assign(forward, { hidden, disabled: !state.redo || !isConnected, title: `Redo ${state.redo ?? ""}` });
    const isSound = state.checking ? !state.findings.some(({ level }) => level === "error") : state.printable;
    const isReady = isSound && isConnected;
    assign(pdf, {
      hidden: !state.deck,
      href: isReady ? "deck.pdf" : null,
      "aria-disabled": !isReady,
      title: isReady ? `For a home printer, on ${state.paper} paper` : "There is no PDF just now",
    });
  });
  return html(
    "header",
    { class: "top" },
    html("div", { class: "brand" }, html("img", { src: "page/icon.svg", alt: "" }), title, badge),
    tabs(),
    html("div", { class: "actions" }, back, forward, pdf, iconButton("more", "Settings", showMenu)),
  );
}
