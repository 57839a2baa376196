// A deck's words reach the page only as text nodes and attribute values, never as HTML.

const $ = (selector, within = document) => within.querySelector(selector);
const copyOf = (template) => $(template).content.firstElementChild.cloneNode(true);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const squeezed = (text) => text.toLowerCase().replace(/[\s_]/g, "");
const ofLevel = (findings, level) => findings.filter((finding) => finding.level === level);

const grid = $("#grid");
const zoom = $("#zoom");
const tiles = new Map(); // Each figure's tile, in the deck's order.
let state = { version: "" };
let zoomed = null;

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function listFindings(within, findings, { named = false } = {}) {
  const items = findings.slice(0, 200).map(({ level, code, message, file, line, column, card }) => {
    const place = [file, line, column].filter(Boolean).join(":");
    const words = named && card ? ` ${card}: ${message} ` : ` ${message} `;
    const where = element("span", "where", `${place} [${code}]`);
    return element("li", level, element("b", "", level), words, where);
  });
  $(".findings", within).replaceChildren(...items);
}

// An image keeps its old picture until the new one has loaded, so sides are reused.
function drawSides(holder, tile, scale, shown) {
  const shape = state.shapes[tile.shape];
  holder.style.setProperty("--aspect", shape.aspect);
  while (holder.children.length > tile.sides.length) holder.lastChild.remove();
  tile.sides.forEach(({ face, marks }, index) => {
    const side = holder.children[index] ?? holder.appendChild(copyOf("#side"));
    const image = $("img", side);
    const address = `faces/${face}-${scale}.png`;
    if (shown.includes(index) && image.getAttribute("src") !== address) {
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
  figure.classList.toggle("box", tile.shape === "box");
  $(".card", figure).ariaLabel = `Zoom in on ${tile.name}`;
  $(".name", figure).textContent = tile.name;
  $(".count", figure).textContent = tile.count > 1 ? `×${tile.count}` : "";
  $(".flip", figure).hidden = tile.sides.length < 2;
  const worst = ["error", "warning"].find((level) => ofLevel(tile.findings, level).length);
  Object.assign($(".flag", figure), { hidden: !worst, className: `flag ${worst}`, textContent: worst });
  listFindings(figure, tile.findings);
  turn(figure, figure.classList.contains("flipped"));
}

function drawGrid() {
  const spare = Map.groupBy(tiles.keys(), (figure) => tiles.get(figure).name);
  const before = new Map(tiles);
  tiles.clear();
  for (const tile of state.tiles) {
    const figure = spare.get(tile.name)?.shift() ?? newFigure();
    tile.drawn = JSON.stringify([tile, state.shapes[tile.shape]]);
    tiles.set(figure, tile);
    if (before.get(figure)?.drawn !== tile.drawn) drawFigure(figure, tile);
  }
  for (const figure of before.keys()) if (!tiles.has(figure)) figure.remove();
  let next = grid.firstChild;
  for (const figure of tiles.keys()) {
    if (figure === next) next = next.nextSibling;
    else grid.insertBefore(figure, next);
  }
  applyFilter();
}

function matches(tile, query) {
  const [column, wanted] = query.split(/=(.*)/).map(squeezed);
  const field = wanted !== undefined && tile.fields.find(([name]) => squeezed(name) === column);
  if (field) return squeezed(field[1]).startsWith(wanted);
  const text = [tile.name, ...tile.fields.map(([, value]) => value)].join(" ").toLowerCase();
  return query.toLowerCase().split(/\s+/).every((word) => text.includes(word));
}

const visible = () => [...tiles.keys()].filter((figure) => !figure.hidden);

function applyFilter() {
  const [query, flagged] = [$("#filter").value, $("#flagged").checked];
  for (const [figure, tile] of tiles) {
    figure.hidden = !matches(tile, query) || (flagged && !tile.findings.length);
  }
  const reason = state.checking ? "Laying the cards out…" : "No cards yet.";
  $("#empty").textContent = tiles.size ? "No card matches." : reason;
  $("#empty").hidden = visible().length > 0;
}

function showZoom(figure) {
  const tile = tiles.get(figure);
  if (!tile) return zoom.close();
  zoomed = figure;
  zoom.classList.toggle("box", tile.shape === "box");
  $("#zoom-name").textContent = tile.name;
  drawSides($(".sides"), tile, "large", [0, 1]);
  listFindings(zoom, tile.findings);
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
  $("#errors").hidden = !errors.length;
  $("#kept").textContent = "Fix this and save again." + (tiles.size ? " Any card that it spoils stays as it last was." : "");
  listFindings($("#errors"), errors, { named: true });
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
  for (const [name, { clip }] of Object.entries(state.shapes)) $(`#clip-${name} path`).setAttribute("d", clip);
  drawGrid();
  drawFindings();
  if (zoom.open) showZoom(zoomed);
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
      state = await (await fetch(`state?after=${state.version}`)).json();
    } catch {
      setStatus("error", "The preview has stopped");
      state.version = "";
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    draw();
  }
}
follow();
