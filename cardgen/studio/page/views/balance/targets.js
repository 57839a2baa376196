// The deck's targets, each with where it stands in its range. They can be added, changed and removed.

import { button, dropdown, field, iconButton } from "../../lib/controls.js";
import { changeDetector, fill, html } from "../../lib/dom.js";
import { setKeys } from "../../lib/edits.js";
import { dialog } from "../../lib/overlays.js";
import { canEdit, store } from "../../lib/store.js";

/** @param {string} words */
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** The range as a band, and the figure as a dot. @param {BalanceTarget} target */
function gauge({ low, high, value }) {
  const known = [low, high, value].filter((each) => each !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const margin = (most - least || Math.abs(most) || 1) / 3;
  const at = (/** @type {number} */ figure) =>
    `${(100 * (figure - least + margin)) / (most - least + 2 * margin)}%`;
  const style = {
    "--low": low === null ? "0%" : at(low),
    "--high": high === null ? "100%" : at(high),
    "--at": at(value ?? 0),
  };
  return html("div", { class: "gauge", style, "aria-hidden": true }, html("i"), value !== null && html("b"));
}

/** @param {string} part @param {BalanceDetails} details @param {BalanceTarget} [target] */
async function editTarget(part, { measures }, target) {
  const measureCalled = (/** @type {string} */ name) => measures.find((each) => each.name === name);
  const [low, high] = [target?.low, target?.high].map((end) => {
    const scale = measureCalled(target?.name ?? "")?.isShare ? 100 : 1;
    return html("input", {
      type: "number",
      step: "any",
      value: end == null ? "" : String(Number((end * scale).toPrecision(10))),
    });
  });
  const unit = html("small", { class: "muted" });
  const check = () => {
    const isBackwards = low.valueAsNumber > high.valueAsNumber;
    high.setCustomValidity(
      isBackwards ? "This is below the lowest." : low.value || high.value ? "" : "Give one end at least.",
    );
    unit.textContent = `${measureCalled(select.value)?.isShare ? "As percentages. " : ""}Leave one empty for no limit.`;
  };
  const choices = measures.map(({ name, label }) => /** @type {[string, string]} */ ([name, capital(label)]));
  const select = dropdown(choices, target?.name ?? choices[0][0], check, { disabled: Boolean(target) });
  low.oninput = high.oninput = check;
  check();
  const content = [
    field("Measure", select),
    html("div", { class: "ends" }, field("Lowest", low), field("Highest", high)),
    unit,
  ];
  const action = await dialog(
    target ? "Change the target" : "Add a target",
    content,
    target ? ["Remove it", "Save"] : ["Add"],
  );
  const measure = measureCalled(select.value);
  if (!action || !measure) return;
  const given = Object.entries({ min: low, max: high }).filter(([, input]) => input.value);
  const ends = Object.fromEntries(
    given.map(([end, input]) => [end, measure.isShare ? `${input.value}%` : input.valueAsNumber]),
  );
  const range = action === "Remove it" ? null : given.length === 2 ? Object.values(ends) : ends;
  await setKeys(range ? "Set a target" : "Remove a target", part, [
    [["balance", "targets", measure.key], range],
  ]);
}

/** @param {BalanceScene} scene @param {(change: string) => unknown} tune */
async function askToTune({ details, summary }, tune) {
  if (!details || details.hasAllowances) return tune("");
  const select = dropdown(
    [...details.numberColumns, ["count", "The number of copies"]],
    summary?.cost ?? "count",
    () => {},
  );
  const help = "The changes go into a copy of the deck. Your own cards stay as they are.";
  if (await dialog("Meet the targets", field("What may change?", select, help), ["Look for changes"]))
    tune(select.value);
}

/** @param {(change: string) => unknown} tune */
export function targetsPanel(tune) {
  /** @type {BalanceScene} */
  let scene;
  const edit = (/** @type {BalanceTarget | undefined} */ target) =>
    scene.details && editTarget(scene.part, scene.details, target);
  const add = button("Add a target", () => edit(undefined), { icon: "plus", kind: "small" });
  const search = button("Look for changes that meet them", () => askToTune(scene, tune));
  const [count, list] = [html("span", { class: "muted" }), html("div", { class: "targets" })];
  const header = html("header", {}, html("h2", {}, "Targets"), count, html("span", { class: "aside" }, add));
  const element = html("section", { class: "panel", "aria-label": "Targets" }, header, list, search);
  const differs = changeDetector();

  /** @param {BalanceTarget} target */
  function item(target) {
    const [level, verdict] = scene.isOutdated
      ? ["note", "Out of date"]
      : target.met
        ? ["good", "Met"]
        : ["error", "Missed"];
    const name = capital(target.about || target.name) + (target.group ? ` (${target.group})` : "");
    return html(
      "div",
      { class: `target ${level}` },
      html("span", { class: "name" }, name),
      html("span", { class: "badge" }, verdict),
      html(
        "p",
        {},
        html("b", {}, target.shown),
        html("span", { class: "muted" }, ` Target: ${target.range}`),
      ),
      canEdit() && iconButton("design", `Change the target for ${target.name}`, () => edit(target)),
      gauge(target),
    );
  }

  /** @param {BalanceScene} now */
  function update(now) {
    scene = now;
    const targets = /** @type {BalanceTarget[]} */ (now.summary?.targets ?? []);
    const met = targets.filter((target) => target.met).length;
    add.hidden = !canEdit() || !now.details?.measures.length;
    search.hidden = met === targets.length || now.isOutdated || store.state.readOnly === "preview";
    count.textContent = targets.length && !now.isOutdated ? `${met} of ${targets.length} met` : "";
    if (!differs(targets, now.isOutdated, canEdit())) return;
    const hadFocus = list.contains(document.activeElement);
    const none =
      "This deck has none yet. A target is a range that you want a figure to stay in, such as the mean cost.";
    fill(list, targets.length ? targets.map(item) : html("p", { class: "muted" }, none));
    if (hadFocus) add.focus();
  }

  return { element, update };
}
