// What floats over the page: dialogs, menus, popovers and toasts.

import { button, field, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{label: string, run: () => unknown}} Action */

/**
 * Resolves to the label of the action that was taken, or to "" if it was dismissed.
 * The last action is the one that Enter takes.
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {string[]} [actions]
 * @returns {Promise<string> & {close: (action?: string) => void}}
 */
export function dialog(title, content, actions = [], { wide = false } = {}) {
  const element = html("dialog", { class: wide ? "dialog wide" : "dialog", "aria-label": title });
  const close = (action = "") => element.close(action);
  const buttons = actions.map((label, index) =>
    index < actions.length - 1
      ? button(label, () => close(label))
      : button(label, () => {}, { kind: "primary", type: "submit" }),
  );
  const form = html(
    "form",
    {},
    html("h2", {}, title),
    html("div", { class: "dialog-body" }, content),
    actions.length > 0 && html("footer", {}, button("Cancel", () => close(), { kind: "quiet" }), buttons),
    iconButton("close", "Close", () => close()),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (actions.length) close(actions.at(-1));
  };
  element.append(form);
  document.body.append(element);
  element.showModal();
  const closed = new Promise((resolve) => {
    element.onclose = () => {
      element.remove();
      resolve(element.returnValue);
    };
  });
  return Object.assign(closed, { close });
}

/** @param {string} title @param {string} words @param {string} action */
export async function confirm(title, words, action) {
  return Boolean(await dialog(title, html("p", {}, words), [action]));
}

/**
 * Asks for a line of text. Resolves to null if it is dismissed.
 * @param {string} title
 * @param {string} label
 * @param {{value?: string, help?: string, action?: string, suggestions?: string[]}} [options]
 */
export async function ask(title, label, { value = "", help = "", action = "OK", suggestions = [] } = {}) {
  const input = html("input", { type: "text", value, list: "suggestions", required: true });
  const list = html("datalist", { id: "suggestions" }, suggestions.map((each) => html("option", {}, each)));
  const answered = dialog(title, [field(label, input, help), list], [action]);
  input.select();
  return (await answered) ? input.value : null;
}

/**
 * Shows `content` under an element or at the pointer, until Escape or a click elsewhere.
 * @param {Element | {clientX: number, clientY: number}} anchor
 * @param {HTMLElement} content
 * @returns {() => void} Closes it.
 */
export function popover(anchor, content) {
  const element = html("div", { class: "popover", popover: anchor instanceof Element ? "auto" : "manual" }, content);
  if (element.popover === "manual") closeAtNextPress(element);
  // One that opens from another lies inside it, or it would close that.
  const opener = anchor instanceof Element ? anchor.closest(".popover") : null;
  (opener ?? document.querySelector("dialog[open]") ?? document.body).append(element);
  element.addEventListener("toggle", () => element.matches(":popover-open") || element.remove());
  element.showPopover();
  const at =
    anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.clientX, anchor.clientY);
  const { offsetWidth: width, offsetHeight: height } = element;
  const top = at.bottom + height + 12 < innerHeight ? at.bottom + 4 : at.top - height - 4;
  element.style.left = `${Math.max(8, Math.min(at.left, innerWidth - width - 8))}px`;
  element.style.top = `${Math.max(8, top)}px`;
  return () => element.isConnected && element.hidePopover();
}

/**
 * Left to themselves, Firefox and WebKit close a right-click's menu as the button is let go.
 * @param {HTMLElement} element
 */
function closeAtNextPress(element) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  element.addEventListener("toggle", () => element.matches(":popover-open") || listening.abort());
  addEventListener("pointerdown", (event) => event.composedPath().includes(element) || element.hidePopover(), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && element.hidePopover(), options);
}

/**
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {() => unknown} run
 * @property {import("./icons.js").Icon} [icon]
 * @property {string} [keys] Its shortcut, to show.
 * @property {boolean} [disabled]
 * @property {boolean} [checked]
 */

/**
 * @param {Element | {clientX: number, clientY: number}} anchor
 * @param {(MenuItem | "-" | false)[]} items "-" is a line between them.
 */
export function menu(anchor, items) {
  const opener = document.activeElement;
  const list = html("div", { class: "menu", role: "menu" });
  const leave = () => {
    close();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
  for (const item of items) {
    if (item) list.append(item === "-" ? html("hr") : menuItem(item, leave));
  }
  const enabled = [...list.querySelectorAll("button")].filter((each) => !each.disabled);
  list.onkeydown = (event) => {
    const at = enabled.findIndex((each) => each === document.activeElement);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    event.stopPropagation();
    if (to !== undefined) enabled.at(to % enabled.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") leave();
    else return;
    event.preventDefault();
  };
  const close = popover(anchor, list);
  enabled[0]?.focus();
}

/** @param {MenuItem} item @param {() => void} leave */
function menuItem({ label, run, icon: name, keys, disabled, checked }, leave) {
  const role = checked === undefined ? "menuitem" : "menuitemcheckbox";
  const mark = checked ? "check" : name;
  const onclick = () => {
    leave();
    run();
  };
  return html(
    "button",
    { type: "button", role, disabled, "aria-checked": checked, onclick },
    mark ? icon(mark) : html("span", { class: "icon" }),
    label,
    keys && html("kbd", { "aria-hidden": true }, keys),
  );
}

const toasts = html("div", { class: "toasts", "aria-live": "polite" });
document.body.append(toasts);

/**
 * A message that goes away by itself, unless it is an error.
 * @param {string} words
 * @param {{level?: "note" | "error", action?: Action, replaces?: string}} [options]
 */
export function toast(words, { level = "note", action, replaces = words } = {}) {
  for (const old of toasts.querySelectorAll("div")) if (old.dataset.about === replaces) old.remove();
  const element = html("div", { class: `toast ${level}`, "data-about": replaces });
  const run = () => {
    element.remove();
    action?.run();
  };
  if (level === "error") element.append(icon("error"));
  element.append(html("p", {}, words));
  if (action) element.append(button(action.label, run, { kind: "small" }));
  element.append(iconButton("close", "Dismiss", () => element.remove()));
  toasts.append(element);
  if (level !== "error") setTimeout(() => element.remove(), 2500 + 50 * words.length + (action ? 4000 : 0));
}

/** @param {Error} error @param {Action} [action] */
export function toastFailure(error, action) {
  // Each edit that can be tried again keeps its own toast, since that holds what was typed.
  toast(error.message, { level: "error", action, replaces: action ? crypto.randomUUID() : error.message });
}
