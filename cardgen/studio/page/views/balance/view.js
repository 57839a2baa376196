// Balance: the curve, the targets, the outliers and sample hands, which all follow each edit.

import { latestOnly } from "../../lib/api.js";
import { button, dropdown, emptyState, iconButton } from "../../lib/controls.js";
import { assign, changeDetector, fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { jobPanel } from "../../lib/job-panel.js";
import { choose, currentTile, store } from "../../lib/store.js";
import { curvePanel } from "./curve.js";
import { handPanel } from "./hand.js";
import { outliersPanel } from "./outliers.js";
import { targetsPanel } from "./targets.js";

/** @param {HTMLElement} root @returns {View} */
export function mount(root) {
  /** @type {BalanceDetails | undefined} */
  let details;
  let [detailsOf, detailsRead] = ["", ""];
  const [askLatest, partsDiffer, askedDiffers] = [latestOnly(), changeDetector(), changeDetector()];
  const names = () => store.state.parts.filter((part) => part.hasCards).map((part) => part.name);
  const partName = () => names().find((name) => name === currentTile()?.part) ?? names()[0];

  const report = jobPanel("balance", {
    onchange: update,
    title: ({ summary }) => (summary.length ? "A tuned copy is ready" : "The report is ready"),
  });
  /** @param {object} asked */
  async function write(asked) {
    await report.start("api/balance/start", { part: partName(), ...asked });
    report.element.scrollIntoView({ block: "nearest" });
  }
  const [curve, outliers, hand] = [curvePanel(), outliersPanel(), handPanel()];
  const targets = targetsPanel((change) => write({ tune: true, change }));
  const warning = html("p", { class: "callout warning", hidden: true });
  const figures = html(
    "div",
    { class: "balance-figures" },
    curve.element,
    targets.element,
    curve.cards,
    outliers.element,
  );
  const page = html("div", { class: "balance-page" }, warning, report.element, figures, hand.element);
  const empty = emptyState("balance", "There are no cards to measure.");
  root.append(page, empty);
  report.element.classList.add("panel");
  let dismissed = "";
  report.element.append(
    iconButton("close", "Close the result", () => {
      dismissed = report.current().name;
      update();
      whole.focus();
    }),
  );
  const parts = html("span");
  const whole = button("Write the full report", () => write({}), { icon: "file" });

  /** @param {string} part @param {string} reading */
  async function fetchDetails(part, reading) {
    const answer = await askLatest("api/balance", { part }).catch(() => null);
    if (answer === undefined) return;
    [details, detailsOf, detailsRead] = [answer ?? undefined, `${store.state.deck} ${part}`, reading];
    update();
  }

  /** @param {string} name */
  function choosePart(name) {
    choose({ card: store.state.tiles.find((tile) => tile.part === name)?.key ?? "", bar: "" });
  }

  function update() {
    const { state, isConnected } = store;
    const part = partName();
    page.hidden = whole.hidden = part === undefined;
    empty.hidden = !page.hidden || state.checking;
    if (partsDiffer(names()))
      fill(parts, names().length > 1 && dropdown(names(), "", choosePart, { "aria-label": "Part" }));
    if (part === undefined) return;
    parts.querySelectorAll("select").forEach((select) => (select.value = part));
    const isOutdated = state.isBalanceStale || !isConnected;
    const reading = `${state.run} ${state.deck} ${state.reading} ${part}`;
    if (!isOutdated && !state.checking && askedDiffers(reading)) fetchDetails(part, reading);
    const cause = isConnected ? "Mend the deck’s errors, and they will follow." : "The studio has stopped.";
    fill(warning, icon("warning"), `These figures are out of date. ${cause}`);
    warning.hidden = !isOutdated;
    figures.classList.toggle("stale", isOutdated || state.checking);
    outliers.element.classList.toggle("stale", !isOutdated && !state.checking && detailsRead !== reading);
    const summary = state.balance.find((each) => (each.part ?? "") === part);
    const scene = {
      part,
      summary,
      isOutdated,
      details: detailsOf === `${state.deck} ${part}` ? details : undefined,
    };
    for (const panel of [curve, targets, outliers, hand]) panel.update(scene);
    report.update();
    report.element.hidden ||= report.current().asked.part !== part || report.current().name === dismissed;
    assign(whole, { hidden: state.readOnly === "preview", disabled: isOutdated });
  }

  return { update, tools: html("div", { class: "row" }, parts, whole) };
}
