// The strip that errors keep in sight in every view, and the panel of all findings.

import { button, iconButton } from "../lib/controls.js";
import { changeDetector, fill, html } from "../lib/dom.js";
import { choose, on, store } from "../lib/store.js";
import { findingList } from "./findings.js";

const MOST_IN_STRIP = 2;

export function alerts() {
  const strip = html("section", { class: "alerts", role: "alert", hidden: true });
  const differs = changeDetector();
  on(["state", "connection", "saving", "chosen"], () => {
    const { state, isConnected, saving, chosen } = store;
    const errors = chosen.findings ? [] : state.findings.filter(({ level }) => level === "error");
    if (!differs(errors, isConnected, !isConnected && saving, state.readOnly)) return;
    strip.hidden = isConnected && !errors.length;
    if (!isConnected) {
      const name = state.readOnly === "preview" ? "preview" : "studio";
      const waiting = saving ? " Keep this page open, and your changes will be saved then." : "";
      const words = `The ${name} has stopped, so these cards may be out of date. Start it again.`;
      return fill(strip, html("p", {}, words + waiting));
    }
    const showAll = () => choose({ findings: "open" });
    fill(
      strip,
      findingList(errors.slice(0, MOST_IN_STRIP)),
      errors.length > MOST_IN_STRIP && button(`All ${errors.length} errors`, showAll, { kind: "small" }),
    );
  });
  return strip;
}

export function findingsPanel() {
  const list = html("div", { class: "scrolls" });
  const close = iconButton("close", "Close the findings", () => choose({ findings: "" }));
  const heading = html("header", {}, html("h2", { class: "caption" }, "Findings"), close);
  const panel = html("section", { class: "findings-panel", "aria-label": "Findings", hidden: true });
  panel.append(heading, list);
  const differs = changeDetector();
  on(["state", "chosen", "connection"], () => {
    const { findings, checking, readOnly, deck } = store.state;
    panel.hidden = !store.chosen.findings || !deck;
    list.classList.toggle("stale", checking || !store.isConnected);
    if (panel.hidden || !differs(findings, readOnly)) return;
    fill(list, findings.length ? findingList(findings) : html("p", { class: "muted" }, "Nothing to report."));
  });
  return panel;
}
