// The foot of the page: whether the deck is ready, what it holds, and whether it is saved.

import { assign, counted, html } from "../lib/dom.js";
import { choose, on, store } from "../lib/store.js";

/** @param {string} level */
const countOf = (level) => store.state.findings.filter((finding) => finding.level === level).length;

/** @returns {[level: string, words: string]} */
function verdict() {
  const { state, isConnected } = store;
  if (!isConnected) return ["error", `The ${state.readOnly === "preview" ? "preview" : "studio"} has stopped`];
  if (!state.deck) return ["note", "No deck is open"];
  if (state.checking || store.saving) return ["note", "Checking…"];
  const worst = ["error", "warning"].find(countOf);
  return worst ? [worst, counted(countOf(worst), worst)] : ["good", "Ready to print"];
}

export function statusLine() {
  const status = html("span", { id: "status", role: "status" });
  const notes = html("span", { class: "muted" });
  const onclick = () => choose({ findings: store.chosen.findings ? "" : "open" });
  const toggle = html("button", { type: "button", title: "Show the findings", onclick }, status, notes);
  const totals = html("span", { id: "totals" });
  const saved = html("span", { id: "saved" });
  on(["state", "connection", "saving", "chosen"], () => {
    const { state, saving, isConnected, chosen } = store;
    [status.className, status.textContent] = verdict();
    notes.textContent = countOf("note") ? counted(countOf("note"), "note") : "";
    assign(toggle, { "aria-expanded": Boolean(chosen.findings), disabled: !state.deck });
    totals.textContent = state.cards ? `${counted(state.cards, "card")}, ${counted(state.designs, "design")}` : "";
    const progress = saving ? (isConnected ? "Saving…" : "Not saved yet") : state.undo ? "Saved" : "";
    saved.textContent = [progress, state.file].filter(Boolean).join(" · ");
    document.body.classList.toggle("stopped", !isConnected);
  });
  return html("footer", { class: "status-line" }, toggle, totals, saved);
}
