// The properties of the selection, in the form that the server makes from the schema.

import { dropdown, iconButton } from "../../lib/controls.js";
import { assign, changeDetector, fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { canEdit, currentTile, findingsOn, on, store } from "../../lib/store.js";
import { findingList } from "../../shell/findings.js";
import { openMenu } from "./commands.js";
import { iconOf } from "./kinds.js";
import { design, listen, nameOf, plainPath, selected } from "./model.js";
import { placement } from "./placement.js";
import { propertyRow } from "./property-row.js";
import { remember, settings, unit } from "./settings.js";
import { sidePanel } from "./side-panel.js";

/** @typedef {HTMLElement & {show(layers: Layer[]): void}} Section */

const title = html("h2");
const more = iconButton("more", "Actions", () => openMenu(more), { "aria-haspopup": "menu" });
const notice = html("div", { class: "sharing-note", role: "note" });
const body = html("fieldset");
const help = html("p", { id: "design-help", class: "help-line" });
const findings = html("div", { class: "card-findings" });
const whole = sidePanel();
export const panel = html(
  "aside",
  { class: "properties", "aria-label": "Properties" },
  html("header", {}, title, more),
  html("div", { class: "scrolls" }, notice, body),
  findings,
  help,
);

/** @type {Section[]} */
let sections = [];
let builtFor = design.picked;
/** The style that edits go to. With none, they go to the element. */
let style = "";
const [isReshaped, noticeDiffers, findingsDiffer] = [changeDetector(), changeDetector(), changeDetector()];

/**
 * The common rows, and those that the user has set. The rest are folded away.
 * @param {string} name
 * @param {FormRow[]} forms
 * @returns {Section}
 */
function section(name, forms) {
  const rows = forms.map((row) => propertyRow(row, () => style));
  const isUnfolded = () => settings.unfolded.includes(name);
  const fold = html(
    "button",
    { type: "button", class: "fold", "aria-label": `More of ${name.toLowerCase()}` },
    html("span"),
    icon("down"),
  );
  fold.onclick = () => {
    remember({
      unfolded: isUnfolded()
        ? settings.unfolded.filter((each) => each !== name)
        : [...settings.unfolded, name],
    });
    show(selected());
  };
  const element = html("section", {}, html("header", {}, html("h3", { class: "caption" }, name), fold), rows);
  const seen = new Set();
  /** @param {Layer[]} layers */
  function show(layers) {
    for (const each of rows) {
      each.show(layers);
      const isSet = each.classList.contains("own") && name !== "Advanced";
      if (each.row.is_common || isSet) seen.add(each);
      each.hidden = !seen.has(each) && !isUnfolded();
    }
    assign(fold, { hidden: seen.size === rows.length, "aria-expanded": isUnfolded() });
    fold.children[0].textContent = isUnfolded() ? "Less" : "More";
  }
  return Object.assign(element, { show });
}

/** @param {Layer[]} layers */
function build(layers) {
  const forms = layers.map((layer) => design.forms[layer.type].rows);
  const isShared = (/** @type {FormRow} */ row) =>
    forms.every((rows) => rows.some((each) => each.name === row.name && each.control === row.control));
  const bySection = Map.groupBy(forms[0].filter(isShared), (row) => row.section);
  sections = [placement(), ...[...bySection].map(([name, rows]) => section(name, rows))];
  fill(body, sections);
}

/** @param {Layer[]} layers @param {OpenSide} side */
function showNotice(layers, side) {
  const styles = layers.length
    ? layers[0].styles.filter((name) => layers.every((layer) => layer.styles.includes(name)))
    : [];
  if (!styles.includes(style)) style = "";
  const warnings = new Set([
    ...layers.map((layer) => layer.shared),
    style && `${side.styles[style]} A change here reaches them all.`,
  ]);
  if (store.state.readOnly)
    warnings.add("This deck comes with cardgen. To change it, make your own copy from Start.");
  if (layers.some((layer) => !layer.isDrawn)) warnings.add("It is not shown on this card.");
  warnings.delete("");
  if (!noticeDiffers(styles, style, [...warnings])) return;
  /** @type {[string, string][]} */
  const choices = [
    ["", layers[1] ? "These elements" : "This element"],
    ...styles.map((name) => /** @type {[string, string]} */ ([name, `The style “${name}”`])),
  ];
  const hadFocus = notice.contains(document.activeElement);
  const scope = dropdown(
    choices,
    style,
    (name) => {
      style = name;
      show();
    },
    {
      "aria-label": "Changes go to",
    },
  );
  fill(
    notice,
    styles.length > 0 && canEdit() && html("div", { class: "pair" }, html("span", {}, "Change"), scope),
    [...warnings].map((words) => html("p", { class: "warning" }, icon("note"), words)),
  );
  if (hadFocus) scope.focus();
}

/** @param {EventTarget | null} [near] A row to explain, in place of the selection. */
function showHelp(near) {
  const [layer] = selected();
  const row = near instanceof Element && near.closest(".property")?.querySelector(".help")?.textContent;
  const origin =
    layer &&
    {
      own: "",
      theme: "It is the theme’s: only your changes are saved.",
      other: "It comes with cardgen: only your changes are saved.",
    }[layer.owner];
  help.textContent =
    row ||
    (layer
      ? `${design.forms[layer.type].about} ${origin}`
      : "Everything is saved as you go. Press ? for the keys.");
}

/** The warnings about the selection, or with none, about this side. Errors are above the view. */
function showFindings() {
  const [tile, layers] = [currentTile(), selected()];
  const tops = layers.length ? layers.map((layer) => layer.path) : [design.side?.root];
  const found = (tile ? findingsOn(tile) : []).filter(
    ({ level, elementPath }) =>
      level === "warning" && tops.some((top) => `${plainPath(elementPath)}/`.startsWith(`${top}/`)),
  );
  if (findingsDiffer(found)) fill(findings, found.length > 0 && findingList(found, { named: false }));
}

function show() {
  const [{ side }, layers] = [design, selected()];
  panel.hidden = !side;
  if (!side) return;
  const isNew =
    isReshaped(
      layers.map((layer) => layer.type),
      unit().name,
      side.root.split(":")[0],
    ) || builtFor !== design.picked;
  if (builtFor !== design.picked) {
    style = "";
    body.parentElement?.scrollTo(0, 0);
  }
  builtFor = design.picked;
  if (isNew && layers.length) build(layers);
  else if (isNew) fill(body, whole);
  body.disabled = !canEdit();
  more.hidden = !layers.length || !canEdit();
  const sideName = currentTile()?.isBox || side.panels.length ? "Box" : design.at.side ? "Back" : "Front";
  fill(
    title,
    layers.length === 1 && icon(iconOf(layers[0].type)),
    html("span", {}, layers[1] ? `${layers.length} elements` : layers[0] ? nameOf(layers[0]) : sideName),
  );
  if (layers.length) for (const each of sections) each.show(layers);
  else whole.show(side);
  showNotice(layers, side);
  showHelp(panel.querySelector(".property:hover, .property:focus-within"));
}

/** Goes to what the selected element shows: its words, its picture or its colour. */
export function editContent() {
  const first = [...body.querySelectorAll(".property .value :is(textarea, input, select, button)")].find(
    (each) => each.checkVisibility(),
  );
  if (first instanceof HTMLTextAreaElement) first.select();
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLButtonElement && first.matches(".opener")) first.click();
}

listen("side", show);
listen("side", showFindings);
on(["state"], showFindings);
for (const type of ["pointerover", "focusin"]) body.addEventListener(type, (event) => showHelp(event.target));
body.addEventListener("pointerleave", () => showHelp(document.activeElement));
