import { drawBalance } from "./balance.js";
import { $, element } from "./elements.js";
import { filterFor } from "./filter.js";

const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const ofLevel = (findings, level) => findings.filter((finding) => finding.level === level);

const grid = $("#grid");
const zoom = $("#zoom");
const tiles = new Map(); // Each figure's tile, in the deck's order.
const headings = new Map(); // By the part's name.
let state = { version: "", tiles: [] };
let zoomed = null;

function listFindings(within, findings, { named = false } = {}) {
  const items = findings.slice(0, 200).map(({ level, code, message, file, line, column, card, part }) => {
    const place = [file, line, column].filter(Boolean).join(":");
    const words = ` ${[...(named ? [part, card] : []), message].filter(Boolean).join(": ")} `;
    const where = element("span", "where", `${place} [${code}]`);
    return element("li", level, element("b", "", level), words, where);
  });
  $(".findings", within).replaceChildren(...items);
}

// An image keeps its old picture until the new one has loaded, so sides are reused.
function drawSides(holder, tile, scale, shown) {
  const shape = state.shapes[tile.shape];
  holder.style.setProperty("--aspect", shape.aspect);
  holder.style.setProperty("--clip", `url(#clip-${tile.shape})`);
  while (holder.children.length > tile.sides.length) holder.lastChild.remove();
  tile.sides.forEach(({ face, marks }, index) => {
    const side = holder.children[index] ?? holder.appendChild(copyOf("#side"));
    const image = $("img", side);
    const address = `faces/${face}-${scale}.png`;
    if (shown.includes(index) && image.getAttribute("src") !== address) {
      image.onerror = () => image.classList.add("lost");
      // An edited card goes ahead of those that are still loading for the first time.
      if (image.src) image.fetchPriority = "high";
      image.src = address;
    }
    for (const [name, outline] of Object.entries({ cut: shape.cut, safe: shape.safe, marks })) {
      $(`.${name}`, side).setAttribute("d", outline);
    }
  });
}

function turn(figure, over) {
  const tile = tiles.get(figure);
  const flipped = figure.classList.toggle("flipped", over && tile.sides.length > 1);
  $(".flip", figure).ariaPressed = flipped;
  drawSides($(".card", figure), tile, "small", [Number(flipped)]);
}

function newFigure() {
  const figure = copyOf("#tile");
  figure.classList.toggle("flipped", $("#backs").checked);
  $(".flip", figure).onclick = () => turn(figure, !figure.classList.contains("flipped"));
  $(".card", figure).onclick = () => showZoom(figure);
  return figure;
}

function drawFigure(figure, tile) {
  figure.classList.toggle("wide", state.shapes[tile.shape].wide);
  $(".card", figure).ariaLabel = `Zoom in on ${tile.name}`;
  $(".name", figure).textContent = tile.name;
  $(".count", figure).textContent = tile.count > 1 ? `×${tile.count}` : "";
  $(".flip", figure).hidden = tile.sides.length < 2;
  const worst = ["error", "warning"].find((level) => ofLevel(tile.findings, level).length);
  const [level, words] = worst !== "error" && tile.spoilt ? ["error", "not updated"] : [worst, worst];
  Object.assign($(".flag", figure), { hidden: !level, className: `flag ${level}`, textContent: words });
  listFindings(figure, tile.findings);
  turn(figure, figure.classList.contains("flipped"));
}

// A card keeps its figure when it moves. So does one that is renamed, by its row or its other cells.
function figuresFor(wanted) {
  const spare = new Set(tiles.keys());
  const found = new Map();
  const otherCells = (tile) => tile.fields.filter(([, value]) => value !== tile.name).join() || tile.row;
  for (const keyOf of [(tile) => tile.identity, otherCells, (tile) => tile.row]) {
    const keyed = (tile) => `${tile.part} ${keyOf(tile)}`;
    const groups = Map.groupBy(spare, (figure) => keyed(tiles.get(figure)));
    for (const tile of wanted.filter((each) => !found.get(each))) {
      found.set(tile, groups.get(keyed(tile))?.shift());
      spare.delete(found.get(tile));
    }
  }
  return wanted.map((tile) => found.get(tile) ?? newFigure());
}

function drawGrid() {
  const [figures, before] = [figuresFor(state.tiles), new Map(tiles)];
  const children = new Set();
  tiles.clear();
  state.tiles.forEach((tile, index) => {
    const figure = figures[index];
    tile.drawn = JSON.stringify([tile, state.shapes[tile.shape]]);
    tiles.set(figure, tile);
    if (before.get(figure)?.drawn !== tile.drawn) drawFigure(figure, tile);
    if (tile.part && !headings.has(tile.part)) headings.set(tile.part, element("h2", "", tile.part));
    if (tile.part) children.add(headings.get(tile.part));
    children.add(figure);
  });
  for (const child of [...grid.children]) if (!children.has(child)) child.remove();
  let next = grid.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else grid.insertBefore(child, next);
  }
  applyFilter();
}

function drawClips() {
  const clips = Object.entries(state.shapes).map(([name, { clip }]) => {
    const made = copyOf("#clip").firstElementChild;
    made.id = `clip-${name}`;
    $("path", made).setAttribute("d", clip);
    return made;
  });
  $(".clips").replaceChildren(...clips);
}

// A picture that was asked for while the preview was stopped, or still starting, is asked for again.
function reloadLostPictures() {
  for (const image of document.querySelectorAll("img.lost")) {
    image.classList.remove("lost");
    image.src = image.getAttribute("src");
  }
}

const visible = () => [...tiles.keys()].filter((figure) => !figure.hidden);

function applyFilter() {
  const [matches, flagged] = [filterFor($("#filter").value, state.tiles), $("#flagged").checked];
  for (const [figure, tile] of tiles) {
    figure.hidden = !matches(tile) || (flagged && !tile.findings.length);
  }
  const parts = new Set(visible().map((figure) => tiles.get(figure).part));
  for (const [part, heading] of headings) heading.hidden = !parts.has(part);
  const reason = state.checking ? "Laying the cards out…" : "No cards yet.";
  $("#empty").textContent = tiles.size ? "No card matches." : reason;
  $("#empty").hidden = visible().length > 0;
}

function showZoom(figure) {
  const tile = tiles.get(figure);
  if (!tile) return zoom.close();
  zoomed = figure;
  $("#zoom-name").textContent = tile.name;
  drawSides($(".sides"), tile, "large", [0, 1]);
  listFindings($("aside"), tile.findings);
  const rows = tile.fields.map(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
  $("dl").replaceChildren(...rows.flat());
  if (!zoom.open) zoom.showModal();
}

function step(by) {
  const figures = visible();
  showZoom(figures.at((figures.indexOf(zoomed) + by) % figures.length));
}

function setStatus(level, words) {
  Object.assign($("#status"), { className: level, textContent: words });
}

function drawFindings() {
  const [errors, warnings, notes] = ["error", "warning", "note"].map((level) => ofLevel(state.findings, level));
  if (state.checking) setStatus("note", "Checking…");
  else if (errors.length) setStatus("error", counted(errors.length, "error"));
  else if (warnings.length) setStatus("warning", counted(warnings.length, "warning"));
  else setStatus("good", "Ready to print");
  // An open card covers the page, so it has a copy of the errors.
  for (const alert of document.querySelectorAll(".errors")) {
    alert.hidden = !errors.length;
    $("p", alert).textContent = "Fix this and save again." + (tiles.size ? " Any card that it spoils stays as it last was." : "");
    listFindings(alert, errors, { named: true });
  }
  $("#remarks").hidden = !warnings.length && !notes.length;
  const kinds = [[warnings.length, "warning"], [notes.length, "note"]].filter(([number]) => number);
  $("#remarks summary").textContent = kinds.map((kind) => counted(...kind)).join(", ");
  listFindings($("#remarks"), [...warnings, ...notes], { named: true });
  if (errors.length) $("#download").removeAttribute("href");
  else $("#download").href = "deck.pdf";
}

function draw() {
  document.title = `${state.title} · cardgen`;
  $("#title").textContent = state.title;
  $("#totals").textContent = `${counted(state.cards, "card")}, ${counted(state.designs, "design")}`;
  $("#download").title = `For a home printer, on ${state.paper === "a4" ? "A4" : "Letter"} paper`;
  drawClips();
  drawGrid();
  drawFindings();
  drawBalance(state.balance);
  if (zoom.open) showZoom(zoomed);
  reloadLostPictures();
}

$("#filter").oninput = $("#flagged").onchange = applyFilter;
$("#backs").onchange = ({ target }) => tiles.forEach((_, figure) => turn(figure, target.checked));
$("#scale").oninput = ({ target }) => grid.style.setProperty("--width", `${target.value}px`);
$("#previous").onclick = () => step(-1);
$("#next").onclick = () => step(1);
$("#close").onclick = $(".sides").onclick = () => zoom.close();
zoom.onkeydown = ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by) step(by);
};

// The server holds each request until there is something new to show.
async function follow() {
  for (;;) {
    try {
      const news = await (await fetch(`state?after=${state.version}`)).json();
      // A preview that has been started again has no cards at first. The old ones hold the place.
      const { tiles: old, shapes, cards, designs, balance, title } = state;
      const kept = { tiles: old.map((tile) => ({ ...tile, drawn: undefined, spoilt: !news.checking })) };
      state = news.tiles.length || !old.length ? news : { ...news, ...kept, shapes, cards, designs, balance, title };
    } catch {
      setStatus("error", "The preview has stopped");
      for (const alert of document.querySelectorAll(".errors")) {
        alert.hidden = false;
        $("p", alert).textContent = "The preview has stopped, so these cards may be out of date. Start it again.";
      }
      state.version = "";
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    draw();
  }
}
follow();
