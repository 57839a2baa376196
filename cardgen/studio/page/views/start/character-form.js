// The fields of an Elfquest character, which hold text as a spreadsheet's cells would.

import { checkbox, dropdown, field } from "../../lib/controls.js";
import { assign, html } from "../../lib/dom.js";

/**
 * @param {CharacterChoices} choices
 * @param {(key: string, value: string) => void} onchange
 */
export function characterForm({ tribes, eras, regions, characteristics }, onchange) {
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>} */
  const controls = new Map();

  /** @param {string} key @param {string} label */
  function typed(key, label, { lines = 0, numeric = false, help = "" } = {}) {
    const control = lines
      ? html("textarea", { rows: lines })
      : html("input", { type: "text", inputmode: numeric ? "numeric" : null });
    control.oninput = () => onchange(key, control.value);
    controls.set(key, control);
    return field(label, control, help);
  }

  /** @param {string} key @param {string} label @param {import("../../lib/controls.js").Choice[]} choices */
  function chosen(key, label, choices) {
    const select = dropdown(choices, "", (value) => onchange(key, value));
    controls.set(key, select);
    return field(label, select);
  }

  /** @param {string} key @param {string} label */
  const number = (key, label) => typed(key, label, { numeric: true });
  /** @param {string} size @param {HTMLElement[]} fields */
  const across = (size, ...fields) => html("div", { class: size }, fields);
  const psionic = checkbox("Has a Special Talent of Psionics", (on) => onchange("psionic", on ? "yes" : ""));
  const region = chosen("region", "Home region", [["", "Not given"], ...regions]);
  const setting = across(
    "two",
    chosen(
      "tribe",
      "Tribe",
      tribes.map(({ key, name }) => [key, name]),
    ),
    chosen("era", "Era", [["", "Not given"], ...eras]),
  );
  const details = html(
    "div",
    { class: "stack" },
    across("two", typed("name", "Name"), typed("player", "Player")),
    html("h3", { class: "caption" }, "Characteristics"),
    across("four", ...characteristics.map((name) => number(name, name))),
    html("h3", { class: "caption" }, "Body and years"),
    across(
      "four",
      number("age", "Age"),
      number("height_cm", "Height, cm"),
      number("mass_kg", "Mass, kg"),
      number("year", "Year"),
    ),
    across(
      "four",
      typed("endurance", "Endurance"),
      typed("hit_points", "Hit points"),
      typed("movement", "Movement"),
      number("experience", "Experience"),
    ),
    region,
    typed("abilities", "Abilities", {
      lines: 3,
      help: "One to a line. If this is empty, the sheet lists the tribe’s chances.",
    }),
    psionic,
    across("two", typed("skills", "Skills", { lines: 3 }), typed("gear", "Gear", { lines: 3 })),
    typed("notes", "Notes", { lines: 2 }),
  );

  /** @param {Record<string, string>} character */
  function show(character) {
    const tribe = tribes.find(({ key }) => key === character.tribe);
    for (const [key, control] of controls) {
      if (control.value !== (character[key] ?? "")) control.value = character[key] ?? "";
      assign(control, { placeholder: tribe?.ranges[key]?.join("–") });
    }
    psionic.input.checked = Boolean(character.psionic);
    region.hidden = Boolean(tribe?.isRolled) && !character.region;
  }

  /** @param {CharacterProblem[]} problems */
  function mark(problems) {
    for (const [key, control] of controls) {
      assign(control, {
        "aria-invalid": problems.some((each) => each.field === key && each.level === "error"),
      });
    }
  }

  return { setting, details, show, mark };
}
