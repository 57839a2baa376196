// One property in the panel: its control, where its value comes from, and its rule if it has one.

import { iconButton } from "../../lib/controls.js";
import { assign, changeDetector, fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { chipOf } from "./colours.js";
import { controlFor } from "./controls.js";
import { design } from "./model.js";
import { act } from "./requests.js";
import { openRule, ruleInWords } from "./rule-form.js";
import { pointsOf } from "./settings.js";

const UNRULED = ["for", "with", "columns", "box", "offset", "rows"];

/** @param {Property | undefined} property */
function whence(property) {
  const from = {
    own: "",
    borrowed: "",
    style: `It comes from the style “${property?.style}”.`,
    inherited:
      property?.style === "default" ? "It is the deck’s usual." : "It comes from what this is inside.",
  }[property?.source ?? "own"];
  return property?.formula && !property.rule ? `${from} It is worked out for each card.` : from;
}

/**
 * @param {FormRow} row
 * @param {() => string} styleInHand The style that edits go to, if not to the element.
 */
export function propertyRow(row, styleInHand) {
  const { picked } = design;
  /** @type {Property | undefined} */
  let property;
  let isEditedAsText = false;
  const problem = html("p", { class: "problem", role: "alert" });

  /** @param {object} details @param {(message: string) => void} onRefused @param {string} [group] */
  function save(details, onRefused, group) {
    problem.textContent = "";
    return act("set", { name: row.name, style: styleInHand(), ...details }, { picked, group, onRefused });
  }
  const say = (/** @type {string} */ message) => (problem.textContent = message);
  const control = controlFor(row, (value, group) =>
    save({ value: value || (row.control === "text" ? "" : null) }, say, group),
  );
  const editRule = (/** @type {Element} */ anchor) => openRule(anchor, row, property, save);
  const ruled = html("button", {
    type: "button",
    class: "opener ruled",
    "aria-haspopup": "dialog",
    onclick: () => {
      editRule(ruled);
    },
  });
  const link = iconButton(
    "link",
    `Make ${row.label.toLowerCase()} depend on a column`,
    () => editRule(link),
    { class: "icon-button small" },
  );
  const asText = iconButton("design", "Add words round it", () => editAsText(), {
    class: "icon-button small",
  });
  const reset = iconButton("undo", `Reset ${row.label.toLowerCase()}`, () => save({ value: null }, say), {
    class: "icon-button small",
  });
  const help = html("span", { id: `help-${row.name}`, class: "help", hidden: true });
  const remark = html("p", { class: "remark muted" });
  const label = html("span", { class: "label" }, row.label);
  const isWide = ["text", "rows"].includes(row.control);
  const element = html(
    "div",
    { class: isWide ? "property wide" : "property", "data-property": row.name },
    label,
    html("div", { class: "value" }, control, ruled),
    html("div", { class: "actions" }, reset, asText, link),
    problem,
    remark,
    help,
  );
  for (const each of [ruled, control, ...control.querySelectorAll("input, textarea")])
    each.setAttribute("aria-describedby", help.id);
  const differs = changeDetector();
  /** @type {Layer[]} */
  let shown = [];

  function editAsText() {
    isEditedAsText = true;
    show(shown);
    control.querySelector("textarea")?.focus();
  }

  /** @param {Layer[]} layers */
  function show(layers) {
    shown = layers;
    const all = layers.map((layer) => layer.properties[row.name]);
    const isMixed = new Set(all.map((each) => JSON.stringify([each?.value ?? "", each?.rule]))).size > 1;
    property = isMixed ? undefined : all[0];
    const { formula = "", rule = null, source = "", value = "" } = property ?? {};
    const isBeingTyped =
      row.control === "text" && (isEditedAsText || control.contains(document.activeElement));
    // A formula of the user's own is opened, and so is never replaced by a stray click.
    const isOwnFormula = Boolean(formula) && source === "own" && !isWide && !UNRULED.includes(row.name);
    const isRuled = row.control === "condition" || (Boolean(rule) && !isBeingTyped) || isOwnFormula;
    [ruled.hidden, control.hidden] = [!isRuled, isRuled];
    control.show(isMixed ? null : isWide || UNRULED.includes(row.name) ? formula || value : value);
    const words = rule ? ruleInWords(rule) : formula ? "By a formula" : isMixed ? "Mixed" : "Always";
    if (differs(words, value)) {
      const isPaint = ["colour", "paint"].includes(row.control);
      fill(ruled, Boolean(formula) && (isPaint ? chipOf(value) : icon("link")), html("span", {}, words));
      assign(ruled, { "aria-label": `${row.label}: ${words}`, title: words });
    }
    ruled.classList.toggle("idle", !formula);
    link.hidden = isRuled || UNRULED.includes(row.name) || !design.side?.columns.length;
    asText.hidden = !(isRuled && row.control === "text");
    const isOwn = all.some((each) => each?.source === "own");
    reset.hidden =
      !isOwn ||
      row.control === "condition" ||
      (row.section === design.forms[layers[0].type].title && layers[0].owner === "own" && row.is_common);
    element.classList.toggle("own", isOwn);
    help.textContent = `${row.help} ${whence(property)}`.trim();
    label.title = help.textContent;
    const { typeSize } = layers[0];
    const hasShrunk =
      row.name === "size" && typeSize && typeSize < pointsOf(String(value || row.usual)) - 0.1;
    remark.textContent = hasShrunk ? `It shrinks to ${typeSize}pt to fit this card.` : "";
  }
  return Object.assign(element, { show, row });
}
