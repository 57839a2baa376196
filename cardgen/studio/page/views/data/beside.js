// What lies beside the grid or the text: the chosen card, or all the pages of a document.

import { arrange, changeDetector, fill, html } from "../../lib/dom.js";
import { facePicture, focusOn } from "../../lib/faces.js";
import { currentSide, currentTile, findingsOn, store, until } from "../../lib/store.js";
import { findingList } from "../../shell/findings.js";

const LONGEST_WAIT = 300; // Milliseconds.

export function beside() {
  const pictures = html("div", { class: "pictures" });
  const caption = html("p", { class: "muted" });
  const notes = html("div");
  const element = html("aside", { class: "beside", "aria-label": "The card" }, pictures, caption, notes);
  const card = facePicture();
  /** @type {{picture: ReturnType<typeof facePicture>, face: string}[]} */
  const pages = [];
  const [notesDiffer, pageDiffers] = [changeDetector(), changeDetector()];
  let isRowsCard = true;

  /** Brings into sight the page that is chosen, or the first that an edit has changed. @param {Tile} current */
  function drawPages(current) {
    const tiles = store.state.tiles.filter((tile) => tile.part === current.part);
    const changed = tiles.findIndex((tile, index) => pages[index] && pages[index].face !== tile.sides[0].face);
    tiles.forEach((tile, index) => {
      pages[index] ??= { picture: facePicture({ thumbnail: true }), face: "" };
      pages[index].face = tile.sides[0].face;
      pages[index].picture.show(tile.sides[0], store.state.shapes[tile.shape], pictures.clientWidth);
    });
    arrange(pictures, pages.slice(0, tiles.length).map(({ picture }) => picture));
    const index = pageDiffers(current.key) ? tiles.indexOf(current) : changed;
    pages[index]?.picture.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const tile = currentTile();
    const isDocument = store.state.parts.some((part) => part.name === tile?.part && part.isDocument);
    element.classList.toggle("pages", isDocument);
    element.hidden = !tile;
    if (!tile || !element.checkVisibility()) return;
    if (isDocument) {
      drawPages(tile);
    } else {
      arrange(pictures, [card]);
      card.show(tile.sides[currentSide()], store.state.shapes[tile.shape], pictures.clientWidth);
      focusOn(tile, [currentSide()], pictures.clientWidth);
    }
    pictures.classList.toggle("stale", !isRowsCard || tile.spoilt);
    pictures.classList.toggle("pending", tile.pending);
    const outdated = tile.spoilt ? "Not updated, because of an error." : "";
    caption.textContent = isRowsCard ? outdated : "This row is not a card yet.";
    const findings = isRowsCard ? findingsOn(tile) : [];
    if (notesDiffer(findings)) fill(notes, findingList(findings, { named: false }));
  }
  new ResizeObserver(draw).observe(element);

  /** @param {boolean} showsCard False while the cursor is in a row that has no card. */
  function update(showsCard) {
    isRowsCard = showsCard;
    draw();
  }

  /** Resolves once the picture shows that many saves, or soon if it is slow to come. @param {number} saves */
  function showing(saves) {
    const painted = until(() => store.state.saves >= saves)
      .then(() => card.querySelector("img")?.decode())
      .catch(() => {})
      .then(() => new Promise(requestAnimationFrame));
    return Promise.race([painted, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
  }

  return { element, update, showing };
}
