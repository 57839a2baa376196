// The cards that cost much more or less than the deck's other cards would charge for them.

import { changeDetector, counted, fill, html } from "../../lib/dom.js";
import { store } from "../../lib/store.js";
import { cardButton } from "./card-row.js";

const MOST_LISTED = 30;

export function outliersPanel() {
  const [about, list, notes] = [
    html("span", { class: "muted" }),
    html("div", { class: "outliers" }),
    html("p", { class: "muted" }),
  ];
  const header = html("header", {}, html("h2", {}, "Outliers"), about);
  const element = html("section", { class: "panel", "aria-label": "Outliers" }, header, list, notes);
  const differs = changeDetector();
  /** @type {Map<string | null, ReturnType<typeof cardButton>>} */
  const pictures = new Map();

  /** @param {BalanceDetails["outliers"][number]} outlier */
  function item({ key, name, cost, fairCost, isBargain, reason }) {
    const picture = cardButton();
    pictures.set(key, picture);
    const verdict = html(
      "span",
      { class: `badge ${isBargain ? "warning" : "note"}` },
      `Too ${isBargain ? "good" : "poor"} for its cost`,
    );
    const figures = html("p", {}, `It costs ${cost}, and is worth ${fairCost}.`);
    return html(
      "article",
      {},
      picture,
      html("div", {}, html("h3", {}, name), verdict, figures, html("p", { class: "muted" }, reason)),
    );
  }

  /** @param {BalanceDetails} details */
  function notesOn({ outliers, judged, unpriced, excuses }) {
    const sentences = [
      outliers.length > MOST_LISTED && `These are the ${MOST_LISTED} that are farthest out.`,
      outliers.length > 0 &&
        "A card’s worth is what the others would charge for the same numbers and words. Test it before you change it.",
      judged > 0 && !outliers.length && "No card stands out.",
      unpriced > 0 &&
        `${counted(unpriced, "design")} could not be priced in full, and ${unpriced === 1 ? "is" : "are"} not judged.`,
      ...excuses,
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** @param {BalanceScene} scene */
  function update({ details, isOutdated }) {
    element.hidden = Boolean(details?.isPlayed);
    const outliers = details?.outliers ?? [];
    about.textContent = details?.judged
      ? `${outliers.length} among ${counted(details.judged, "design")} judged`
      : "";
    notes.textContent = details ? notesOn(details) : isOutdated ? "" : "Pricing the cards…";
    if (differs(outliers)) {
      pictures.clear();
      fill(list, outliers.slice(0, MOST_LISTED).map(item));
    }
    for (const [key, picture] of pictures) {
      const tile = store.state.tiles.find((each) => each.key === key);
      picture.hidden = !tile;
      if (tile) picture.show(tile);
    }
  }

  return { element, update };
}
