// Each column with a few of its cells, and what it is taken for, which can be corrected.

import { latestOnly } from "../../lib/api.js";
import { button, dropdown } from "../../lib/controls.js";
import { changeDetector, fill, html } from "../../lib/dom.js";
import { change } from "../../lib/edits.js";
import { toast } from "../../lib/overlays.js";
import { onSettledChoice } from "../../lib/settled-choice.js";
import { canEdit, choose, store } from "../../lib/store.js";

export function columnList() {
  const body = html("div", { class: "column-roles" });
  const element = html(
    "section",
    { class: "stack", "aria-label": "Columns" },
    html("h2", {}, "What each column is"),
    body,
  );
  const [askLatest, differs] = [latestOnly(), changeDetector()];
  /** @type {Map<string, HTMLSelectElement>} */
  const selects = new Map();
  /** @type {ColumnRoles} */
  let known = { roles: [], columns: [] };

  /** @param {string} part @param {string} column @param {string} role */
  async function setRole(part, column, role) {
    const saved = await change("api/start/role", { part, column, role });
    const taken = known.roles.find(([each]) => each === saved?.role)?.[1];
    if (saved && saved.role !== role && taken)
      toast(`Going by its heading and its cells, “${column}” is taken as: ${taken}.`);
    if (!saved || saved.role !== role) await show(part, null);
  }

  /** @param {string} part @param {ColumnRoles["columns"][number]} column */
  function row(part, { name, role, label, samples }) {
    const choices = known.roles.some(([each]) => each === role)
      ? known.roles
      : [...known.roles, /** @type {[string, string]} */ ([role, label])];
    const select = dropdown(choices, role, () => {}, { "aria-label": `What ${name} is` });
    onSettledChoice(select, (chosen) => setRole(part, name, chosen));
    selects.set(name, select);
    return html(
      "div",
      {},
      html("p", {}, html("b", {}, name), html("span", { class: "muted" }, samples.join(" · ") || "Empty")),
      select,
    );
  }

  /** @param {string} part @param {DeckLook | null} look */
  async function show(part, look) {
    if (look && !look.theme) {
      const words = html(
        "p",
        { class: "muted" },
        "This deck has a design of its own, which says where each column goes.",
      );
      const toDesign =
        canEdit() &&
        store.state.views.includes("design") &&
        button("Open Design", () => choose({ view: "design" }), { icon: "design" });
      if (differs(canEdit())) fill(body, words, toDesign);
      return;
    }
    const answer = await askLatest("api/start/columns", { part }).catch(() => undefined);
    if (!answer) return;
    known = answer;
    // The rows stay while only their roles change, so that the focus does.
    const isUnlisted = known.columns.some(
      ({ name, role }) => !selects.get(name)?.querySelector(`[value="${role}"]`),
    );
    if (
      differs(
        part,
        known.columns.map(({ name, samples }) => [name, samples]),
      ) ||
      isUnlisted
    ) {
      fill(
        body,
        known.columns.map((column) => row(part, column)),
      );
    }
    for (const { name, role } of known.columns) Object.assign(selects.get(name) ?? {}, { value: role });
  }

  return { element, show };
}
