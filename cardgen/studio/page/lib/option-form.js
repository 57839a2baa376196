// A form made from a model of options, so that a new option needs nothing here.

import { button, checkbox, dropdown, field, segmented } from "./controls.js";
import { html } from "./dom.js";
import { change } from "./edits.js";
import { ask } from "./overlays.js";
import { canEdit } from "./store.js";

const ORDER = ["usual", "choice", "file", "number", "text", "flag"];
const OTHER = "\u2026";
const MOST_SIDE_BY_SIDE = 3;

/** @typedef {(value: Field["default"]) => void} Setter */

/** @param {Field} about @param {string} value @param {Setter} set */
function usualValues({ label, choices }, value, set) {
  const known = choices.some(([each]) => each === value);
  const select = dropdown(
    [...choices, ...(known ? [] : [value]), [OTHER, "Another…"]],
    value,
    async (chosen) => {
      if (chosen === OTHER) {
        const help = "Its width and its height, such as 9in,12in or 200mm,250mm.";
        chosen = (await ask(`Another ${label.toLowerCase()}`, label, { help })) || value;
        if (![...select.options].some((each) => each.value === chosen))
          select.add(new Option(chosen), select.length - 1);
      }
      set((select.value = value = chosen));
    },
  );
  return select;
}

/**
 * One of the files in the deck's folder, to which another can be added.
 * @param {Field} about
 * @param {string} value
 * @param {Setter} set
 */
function fileChoice({ label, help, choices, suffixes }, value, set) {
  const select = dropdown([["", "None"], ...choices], value, set);
  const picker = html("input", { type: "file", accept: suffixes.join(), hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    const saved = file && (await change("api/print/file", file, { query: { name: file.name } }));
    if (!saved) return;
    if (!choices.some(([name]) => name === saved.name)) {
      choices.push([saved.name, saved.name]);
      select.add(new Option(saved.name));
    }
    set((select.value = saved.name));
  };
  const element = field(label, select, help);
  const add = button("Add a file…", () => picker.click(), { hidden: !canEdit() });
  select.after(html("div", { class: "row" }));
  select.nextElementSibling?.append(select, add, picker);
  return element;
}

/** @param {Field} about @param {Field["default"]} value @param {Setter} set */
function control(about, value, set) {
  const { kind, label, help, choices, bounds } = about;
  const text = String(value ?? "");
  if (kind === "flag") {
    const box = checkbox(label, set, { checked: Boolean(value) });
    box.input.setAttribute("aria-description", help);
    return html("div", { class: "field flag" }, box, html("small", {}, help));
  }
  if (kind === "file") return fileChoice(about, text, set);
  if (kind === "usual") return field(label, usualValues(about, text, set), help);
  if (kind === "choice" && choices.length > MOST_SIDE_BY_SIDE)
    return field(label, dropdown(choices, text, set), help);
  if (kind === "choice") {
    const group = segmented(label, choices, text, set);
    return html("div", { class: "field" }, html("span", {}, label), group, help && html("small", {}, help));
  }
  const input = html("input", {
    type: kind,
    value: text,
    min: bounds?.[0],
    max: bounds?.[1],
    spellcheck: "false",
  });
  input.oninput = () => set(kind === "number" && input.value ? input.valueAsNumber : input.value);
  return field(label, input, help);
}

/**
 * @param {Field[]} fields
 * @param {FormValues} values What the user has chosen, which this changes. The rest have their defaults.
 * @param {() => void} onchange
 * @param {string[]} [chosenElsewhere] The fields that get no control here.
 */
export function optionForm(fields, values, onchange, chosenElsewhere = []) {
  /** @param {Field} about */
  function valueOf({ name, kind, choices, default: usual }) {
    const isGone = ["choice", "file"].includes(kind) && !choices.some(([each]) => each === values[name]);
    return isGone ? usual : (values[name] ?? usual);
  }
  const read = () => Object.fromEntries(fields.map((about) => [about.name, valueOf(about)]));
  const shown = fields.filter(({ name }) => !chosenElsewhere.includes(name));
  shown.sort((one, other) => ORDER.indexOf(one.kind) - ORDER.indexOf(other.kind));
  const controls = shown.map((about) =>
    control(about, valueOf(about), (value) => {
      values[about.name] = value;
      hideUnused();
      onchange();
    }),
  );

  function hideUnused() {
    const now = read();
    shown.forEach(({ when }, index) => {
      const isUnused = Object.entries(when).some(
        ([name, uses]) => name in now && !uses.includes(String(now[name])),
      );
      controls[index].hidden = isUnused;
      controls[index].querySelectorAll("input").forEach((input) => (input.disabled = isUnused));
    });
  }
  hideUnused();
  return Object.assign(html("div", { class: "option-form" }, controls), { read });
}

/** What was last chosen in this browser, and a way to keep it. @param {string} name */
export function remembered(name) {
  /** @type {FormValues} */
  const values = JSON.parse(localStorage.getItem(name) ?? "{}");
  return { values, keep: () => localStorage.setItem(name, JSON.stringify(values)) };
}
