// The layer tree. It lists the elements in the order drawn, so the last is on top.

import { arrange, assign, changeDetector, fill, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { canEdit } from "../../lib/store.js";
import { openMenu } from "./commands.js";
import { iconOf } from "./kinds.js";
import { ancestorsOf, childrenOf, design, hover, listen, nameOf, select, selected, toggle } from "./model.js";
import { act } from "./requests.js";
import { canvas } from "./stage.js";

const DRAGGED = "application/x-cardgen-layer";
/** @type {HTMLElement} */
export const tree = html("div", {
  class: "layers scrolls",
  role: "tree",
  "aria-label": "Layers",
  "aria-multiselectable": true,
});
/** By each layer's key, which outlasts a reordering. @type {Set<string>} */
const folded = new Set();
/** @type {Map<string, HTMLElement & {differs: ReturnType<typeof changeDetector>}>} */
const rows = new Map();
let revealed = "";

const visible = () =>
  design.side?.layers.filter((layer) => !ancestorsOf(layer).some((each) => folded.has(each.key))) ?? [];

/** @param {EventTarget | null} target */
function layerAt(target) {
  const row = target instanceof Element ? target.closest("[role=treeitem]") : null;
  return design.layers.get(row?.getAttribute("data-path") ?? "");
}

/** @param {Layer} layer @param {boolean} isChosen @param {boolean} isTabStop */
function rowOf(layer, isChosen, isTabStop) {
  const row =
    rows.get(layer.path) ??
    Object.assign(html("div", { role: "treeitem", "data-path": layer.path }), { differs: changeDetector() });
  rows.set(layer.path, row);
  const [siblings, depth] = [childrenOf(layer.parent), ancestorsOf(layer).length];
  const isOpen = childrenOf(layer.path).length ? !folded.has(layer.key) : null;
  assign(row, {
    "aria-label": nameOf(layer),
    "aria-description":
      [layer.hint, layer.isLocked && "locked", !layer.isDrawn && "not on this card"]
        .filter(Boolean)
        .join(", ") || null,
    "aria-level": depth + 1,
    "aria-posinset": siblings.indexOf(layer) + 1,
    "aria-setsize": siblings.length,
    "aria-selected": isChosen,
    "aria-expanded": isOpen,
    tabindex: isTabStop ? 0 : -1,
    draggable: String(canEdit()),
    class: layer.isDrawn ? "" : "unseen",
    style: { "--depth": String(depth) },
  });
  const hint = layer.repeats.length
    ? `×${layer.repeats.length + 1}`
    : layer.hint === layer.id
      ? ""
      : layer.hint;
  if (row.differs(layer.type, layer.id, hint, isOpen, layer.isLocked, layer.isDrawn)) {
    fill(
      row,
      html("span", { class: "twisty" }, isOpen !== null && icon(isOpen ? "down" : "right")),
      icon(iconOf(layer.type)),
      html("span", { class: "name" }, nameOf(layer)),
      html("span", { class: "hint" }, hint),
      !layer.isDrawn && html("span", { title: "Not on this card" }, icon("eyeOff")),
      html(
        "span",
        { class: layer.isLocked ? "lock on" : "lock", title: layer.isLocked ? "Unlock" : "Lock" },
        icon(layer.isLocked ? "lock" : "unlock"),
      ),
    );
  }
  return row;
}

function show() {
  const chosen = selected();
  const last = chosen.at(-1);
  const isNewChoice = revealed !== (revealed = last?.path ?? "");
  if (isNewChoice) for (const each of chosen.flatMap(ancestorsOf)) folded.delete(each.key);
  const layers = visible();
  const hadFocus = tree.contains(document.activeElement);
  const stop = last && layers.includes(last) ? last : layers[0];
  arrange(
    tree,
    layers.map((layer) => rowOf(layer, chosen.includes(layer), layer === stop)),
  );
  if (isNewChoice && last) rows.get(last.path)?.scrollIntoView({ block: "nearest" });
  if (hadFocus && stop && ((isNewChoice && last) || !tree.contains(document.activeElement)))
    rows.get(stop.path)?.focus();
}

/** @param {Layer} layer @param {boolean} isFolded */
function fold(layer, isFolded) {
  folded[isFolded ? "add" : "delete"](layer.key);
  show();
}

/** From the first that is selected as far as this one. @param {Layer} layer */
function extendTo(layer) {
  const layers = visible();
  const [from, to] = [Math.max(layers.indexOf(selected()[0] ?? layer), 0), layers.indexOf(layer)];
  select(from <= to ? layers.slice(from, to + 1) : layers.slice(to, from + 1).reverse());
}

tree.onclick = (event) => {
  const [layer, target] = [layerAt(event.target), /** @type {Element} */ (event.target)];
  if (!layer) select([]);
  else if (target.closest(".twisty:not(:empty)")) fold(layer, !folded.has(layer.key));
  else if (target.closest(".lock")) act("lock", { locked: !layer.isLocked }, { picked: { layers: [layer] } });
  else if (event.shiftKey) extendTo(layer);
  else if (event.ctrlKey || event.metaKey) toggle(layer);
  else select([layer]);
};

tree.oncontextmenu = (event) => {
  const layer = layerAt(event.target);
  event.preventDefault();
  if (layer && !selected().includes(layer)) select([layer]);
  openMenu(event);
};

tree.onpointerover = (event) => hover(layerAt(event.target)?.path ?? "");
tree.onpointerleave = () => hover("");

tree.onkeydown = (event) => {
  const [layer, layers] = [layerAt(event.target), visible()];
  if (!layer || event.ctrlKey || event.metaKey || event.altKey) return;
  const [at, isOpen] = [layers.indexOf(layer), rows.get(layer.path)?.ariaExpanded];
  const to = {
    ArrowDown: layers[at + 1] ?? layer,
    ArrowUp: layers[at - 1] ?? layer,
    ArrowRight: isOpen === "true" ? layers[at + 1] : layer,
    ArrowLeft: isOpen === "true" ? layer : (design.layers.get(layer.parent) ?? layer),
    Home: layers[0],
    End: layers.at(-1),
  }[event.key];
  if (event.key === "Enter") {
    if (!selected().includes(layer)) select([layer]);
    canvas.focus({ preventScroll: true });
  } else if (event.key === " ") toggle(layer);
  else if (!to) return;
  else if (to === layer && isOpen && ["ArrowLeft", "ArrowRight"].includes(event.key))
    fold(layer, event.key === "ArrowLeft");
  else if (event.shiftKey) extendTo(to);
  else select([to]);
  event.preventDefault();
};

/** Where a dragged layer would go. @param {DragEvent} event */
function landing(event) {
  const layer = event.dataTransfer?.types.includes(DRAGGED) ? layerAt(event.target) : undefined;
  const row = layer && rows.get(layer.path);
  if (!layer || !row) return null;
  const { top, height } = row.getBoundingClientRect();
  const share = (event.clientY - top) / height;
  return {
    layer,
    row,
    relation: layer.holds && share > 0.3 && share < 0.7 ? "into" : share < 0.5 ? "before" : "after",
  };
}

const clearLanding = () => tree.querySelector("[data-drop]")?.removeAttribute("data-drop");

tree.ondragstart = (event) => {
  const layer = layerAt(event.target);
  if (layer && !selected().includes(layer)) select([layer]);
  event.dataTransfer?.setData(DRAGGED, "layers");
};
tree.ondragover = (event) => {
  const found = landing(event);
  clearLanding();
  if (!found) return;
  event.preventDefault();
  found.row.dataset.drop = found.relation;
};
tree.ondragleave = tree.ondragend = clearLanding;
tree.ondrop = (event) => {
  const found = landing(event);
  clearLanding();
  if (found) act("place", { target: found.layer.path, relation: found.relation });
};

listen("side", show);
