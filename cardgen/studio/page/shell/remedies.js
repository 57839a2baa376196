// What a finding's button does, in place of the switch that its message names.

import { dropdown, field } from "../lib/controls.js";
import { html } from "../lib/dom.js";
import { change } from "../lib/edits.js";
import { ask, dialog } from "../lib/overlays.js";
import { choose, store } from "../lib/store.js";
import { revealIn } from "./views.js";

/** @type {[string, string][]} */
const ROLES = [
  ["title", "Name"],
  ["type", "Type"],
  ["cost", "Cost"],
  ["text", "Rules text"],
  ["art", "Picture"],
  ["flavour", "Flavour text"],
];

/**
 * Resolves to the controls' values, joined by = as a switch has them, or else to null.
 * @param {string} title @param {...[string, HTMLInputElement | HTMLSelectElement, string?]} fields
 */
async function askFor(title, ...fields) {
  const body = html("div", { class: "stack" }, fields.map((each) => field(...each)));
  return (await dialog(title, body, ["OK"])) ? fields.map(([, control]) => control.value).join("=") : null;
}

/** @param {import("../lib/controls.js").Choice[]} choices */
function listOf(choices, value = "") {
  const list = dropdown(choices, value, () => {});
  list.selectedIndex = Math.max(list.selectedIndex, 0);
  return list;
}

/** @param {string} title @param {Finding} finding @param {Remedy} remedy */
function askValue(title, finding, { option, value, hint }) {
  const columns = store.state.parts.find((part) => part.name === (finding.part ?? ""))?.columns ?? [];
  const [first, second = ""] = String(value).split("=");
  if (option === "replace") {
    const code = html("input", { type: "text", value: first, required: true });
    const help = "Words, an icon such as :sun:, or nothing at all.";
    return askFor(title, ["The code", code], ["What to print", html("input", { type: "text", value: second }), help]);
  }
  if (option === "columns") {
    const column = columns.length ? listOf(columns, second) : html("input", { type: "text", required: true });
    return askFor(title, ["Its role", listOf(ROLES, first)], ["The column", column]);
  }
  const suggestions = ["skip", "count_column", "ranges"].includes(option) ? columns : [];
  return ask(title, hint, { value: String(value), suggestions });
}

/** @param {string} title @param {string} folder */
async function allowFolder(title, folder) {
  if (!(await change("api/allow/ask", { folder }))) return;
  const help = "Look in the window where you started the studio. It proves that this is you.";
  const code = await ask(title, "The code in the terminal", { help, action: "Allow" });
  if (code !== null) await change("api/allow", { code });
}

/** @param {Finding} finding @param {Remedy} remedy */
export async function applyRemedy(finding, remedy) {
  const { label, option, value } = remedy;
  const title = label.replace("…", "");
  if (option === "part") {
    const part = await askFor(title, ["Part", listOf(store.state.parts.map(({ name }) => name))]);
    if (part) choose({ view: "print", filter: `part==${part}`, cards: "filtered" });
  } else if (remedy.is_in_print) {
    await revealIn("print", { ...finding, remedies: [remedy] }, option === "to" ? { to: String(value) } : {});
  } else {
    const given = remedy.asks ? await askValue(title, finding, remedy) : value;
    if (given === null) return;
    if (option === "allow") await allowFolder(title, String(given));
    else await change("api/remedy", { label: title, part: finding.part, option, value: given });
  }
}
