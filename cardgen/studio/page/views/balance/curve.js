// The number of cards at each cost. A click on a bar shows its cards.

import { button, dropdown, iconButton } from "../../lib/controls.js";
import { arrange, assign, changeDetector, counted, fill, html } from "../../lib/dom.js";
import { setKeys } from "../../lib/edits.js";
import { canEdit, choose, store } from "../../lib/store.js";
import { cardRow } from "./card-row.js";

const MOST_PICTURED = 60;
const WIDEST_FILLED = 20;

/**
 * Whole costs that no card has are gaps in the curve, and are shown as such.
 * @param {PartBalance["curve"]} curve
 */
function withGaps(curve) {
  const costs = curve.map(({ cost }) => Number(cost));
  const [least, span] = [costs[0], Math.max(...costs) - costs[0]];
  if (!costs.length || !costs.every(Number.isInteger) || span > WIDEST_FILLED) return curve;
  return Array.from(
    { length: span + 1 },
    (_, at) => curve[costs.indexOf(least + at)] ?? { cost: `${least + at}`, cards: 0 },
  );
}

/** @param {string} part @param {string} column @param {string} cost */
function filterFor(part, column, cost) {
  if (!/^\p{L}[\p{L} _]*$/u.test(column)) return `card[${JSON.stringify(column)}] == ${cost}`;
  return `${part && `part=${part} `}${column}=${cost}`;
}

export function curvePanel() {
  const about = html("span", { class: "muted" });
  const choice = html("span", { class: "aside" });
  const chart = html("div", { class: "chart" });
  const none = html("p", { class: "muted" });
  const header = html("header", {}, html("h2", {}, "Curve"), about, choice);
  const element = html("section", { class: "panel curve", "aria-label": "Curve" }, header, chart, none);
  const [title, row, more] = [html("h2"), cardRow({ counts: true }), html("p", { class: "muted" })];
  const inGallery = button("Show them in Cards", () => {}, { kind: "small" });
  const close = iconButton("close", "Close", () => {
    bars.get(store.chosen.bar)?.focus();
    choose({ bar: "" });
  });
  const tools = html("span", { class: "aside row" }, inGallery, close);
  const cards = html(
    "section",
    { class: "panel bar-cards", "aria-label": "The bar’s cards" },
    html("header", {}, title, tools),
    row,
    more,
  );
  /** @type {Map<string, HTMLButtonElement>} */
  const bars = new Map();
  const choiceDiffers = changeDetector();

  /** @param {string} cost */
  function barFor(cost) {
    const onclick = () => choose({ bar: store.chosen.bar === cost ? "" : cost });
    const parts = [html("b"), html("i"), html("span", {}, cost)];
    const bar = bars.get(cost) ?? html("button", { type: "button", class: "bar", onclick }, parts);
    bars.set(cost, bar);
    return bar;
  }

  /** @param {BalanceScene} scene @param {string} column */
  function offerColumns({ part, details }, column) {
    const columns = details?.numberColumns ?? [];
    if (!choiceDiffers(part, columns, column, canEdit())) return;
    const hadFocus = choice.contains(document.activeElement);
    const set = (/** @type {string} */ name) =>
      setKeys("Choose the cost", part, [[["balance", "value", "cost"], name || null]]);
    const select = dropdown([["", "Guess"], ...new Set([...columns, column].filter(Boolean))], column, set);
    fill(
      choice,
      canEdit() && columns.length > 0 && html("label", { class: "row muted" }, "Cost column", select),
    );
    if (hadFocus) select.focus();
  }

  /** @param {BalanceScene} scene */
  function update(scene) {
    const { part, summary, details } = scene;
    const [curve, column] = [withGaps(summary?.curve ?? []), summary?.cost ?? ""];
    const total = curve.reduce((sum, bar) => sum + bar.cards, 0);
    const mean = curve.reduce((sum, bar) => sum + bar.cards * Number(bar.cost), 0) / total;
    const most = Math.max(...curve.map((bar) => bar.cards));
    element.hidden = Boolean(details?.isPlayed) && !total;
    chart.hidden = !total;
    about.textContent = total ? `${counted(total, "card")}, with a mean of ${mean.toFixed(2)}` : "";
    none.textContent = total
      ? ""
      : store.state.checking
        ? "Counting…"
        : "No column holds costs, so there is no curve to draw.";
    const shown = curve.map(({ cost, cards: copies }) => {
      const bar = barFor(cost);
      const label = `${column} ${cost}: ${counted(copies, "card")}`;
      assign(bar, {
        "aria-label": label,
        "aria-pressed": store.chosen.bar === cost,
        disabled: !copies,
        style: { "--share": copies / most },
      });
      bar.children[0].textContent = copies ? String(copies) : "";
      return bar;
    });
    arrange(chart, shown);
    offerColumns(scene, column);

    const chosen = curve.find((bar) => bar.cost === store.chosen.bar && bar.cards);
    cards.hidden = !chosen;
    if (!chosen) return;
    const keys = new Set(details?.bars[chosen.cost]);
    const tiles = store.state.tiles.filter((tile) => keys.has(tile.key));
    title.textContent = `${column} ${chosen.cost}: ${counted(chosen.cards, "card")}`;
    row.show(tiles.slice(0, MOST_PICTURED));
    more.textContent =
      tiles.length > MOST_PICTURED ? `And ${counted(tiles.length - MOST_PICTURED, "more design")}.` : "";
    inGallery.onclick = () =>
      choose({ view: "cards", filter: filterFor(part, column, chosen.cost), open: "" });
  }

  return { element, cards, update };
}
