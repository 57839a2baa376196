// The first page: somewhere to drop a spreadsheet, the decks in this folder, and the shipped ones.

import { get } from "../../lib/api.js";
import { acceptFiles, button } from "../../lib/controls.js";
import { changeDetector, counted, fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { store } from "../../lib/store.js";
import { fan, workQueue } from "./fan.js";
import { openDeck, startBlank, startFromCopy, startFromFiles, startFromLink } from "./making.js";

const COVER_WIDTH = 100;

/** @returns {StartPage} */
export function decksPage() {
  /** @type {Promise<{folder: string, own: ListedDeck[], shipped: ListedDeck[], suffixes: string[]}>} */
  let listing;
  const [own, shipped] = [html("section"), html("section")];
  const busy = html("progress", { "aria-label": "Making the deck", hidden: true });
  const covers = workQueue();
  const differs = changeDetector();

  /** @param {() => unknown} work */
  async function waitingFor(work) {
    if (!busy.hidden) return;
    busy.hidden = false;
    try {
      await work();
    } finally {
      busy.hidden = true;
    }
  }

  /** @param {File[]} files */
  const takeFiles = (files) => waitingFor(async () => startFromFiles(files, (await listing).suffixes));

  const picker = html("input", { type: "file", multiple: true, hidden: true, "aria-label": "Spreadsheet" });
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    if (files.length) takeFiles(files);
  };
  const link = html("input", {
    type: "url",
    required: true,
    placeholder: "Or paste a Google Sheet’s link",
    "aria-label": "A sheet’s link",
  });
  const linking = html(
    "form",
    { class: "row" },
    html("span", { class: "search" }, icon("link"), link),
    button("Fetch it", () => {}, { type: "submit" }),
  );
  linking.onsubmit = (event) => {
    event.preventDefault();
    waitingFor(() => startFromLink(link.value));
  };
  const choose = button("Choose a file…", () => picker.click(), {
    kind: "primary",
    class: "button primary large",
    icon: "upload",
  });
  const blank = button("Start a blank deck", () => waitingFor(startBlank), { kind: "quiet", icon: "plus" });
  const drop = html(
    "section",
    { class: "drop-zone", "aria-label": "New deck" },
    html("h2", { class: "headline" }, "Drop a spreadsheet here to make cards"),
    html(
      "p",
      { class: "muted" },
      "Each row is a card. Excel, OpenDocument and CSV files all work, and you can drop their pictures with them.",
    ),
    choose,
    html("div", { class: "other-ways" }, linking, blank),
    picker,
    busy,
  );
  const element = html("div", { class: "decks-page scrolls" }, html("div", {}, drop, own, shipped));
  acceptFiles(element, takeFiles);

  /** @param {ListedDeck} deck */
  function entry(deck) {
    const { name, title, source, parts, isOpen } = deck;
    const cover = fan(COVER_WIDTH);
    const about = html(
      "span",
      { class: "muted" },
      name ? (parts ? `A whole game, in ${parts} parts` : "\u00a0") : source,
    );
    const words = [html("b", {}, title, isOpen && html("span", { class: "badge" }, "Open")), about];
    const actions = name && [
      button("Print", () => openDeck(deck, "print"), { kind: "small", "aria-label": `Print ${title}` }),
      button("Copy to edit", () => startFromCopy(name, title), {
        kind: "small",
        "aria-label": `Copy ${title} to edit`,
      }),
    ];
    const open = html(
      "button",
      { type: "button", "aria-label": `Open ${title}`, onclick: () => openDeck(deck, "cards") },
      cover,
      words,
    );
    async function fetchCover() {
      const { faces, cards } = await get("api/start/cover", { source }).catch(() => ({ faces: [] }));
      if (name && !parts) about.textContent = cards ? counted(cards, "card") : "To print and hand out";
      await cover.show(faces);
    }
    const sight = new IntersectionObserver((seen) => {
      if (!seen.some((each) => each.isIntersecting)) return;
      sight.disconnect();
      covers.add(fetchCover);
    });
    sight.observe(cover);
    return html("li", {}, open, actions && html("div", { class: "row" }, actions));
  }

  async function load() {
    const listed = await (listing = get("api/start/decks"));
    covers.replace([]);
    const [mine, ours] = [listed.own.map(entry), listed.shipped.map(entry)];
    own.hidden = !mine.length;
    fill(
      own,
      html("h2", {}, "In this folder ", html("span", { class: "muted" }, listed.folder)),
      html("ul", { class: "deck-list" }, mine),
    );
    fill(
      shipped,
      html("h2", {}, "Ready to print ", html("span", { class: "muted" }, "These come with cardgen")),
      html("ul", { class: "deck-list" }, ours),
    );
  }

  return {
    element,
    update() {
      covers.resume();
      if (store.isConnected && differs(store.state.run, store.state.deck)) load();
    },
    hide() {
      covers.pause();
      differs(); // The folder may hold more by the time that this is shown again.
    },
  };
}
