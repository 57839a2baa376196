// What can be done to the selection, from a menu or by a key.

import { post } from "../../lib/api.js";
import { ask, menu, toast } from "../../lib/overlays.js";
import { canEdit, choose, store } from "../../lib/store.js";
import { addMenu } from "./adding.js";
import { childrenOf, design, nameOf, outermost, select, selected } from "./model.js";
import { act, inTurn } from "./requests.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {string} [keys]
 * @property {import("../../lib/icons.js").Icon} [icon]
 * @property {(layers: Layer[]) => boolean} [suits] Whether it is offered for this selection.
 * @property {boolean} [onlyLooks] It changes no file.
 * @property {(anchor?: Element | MouseEvent) => unknown} run
 */

/** @type {object[]} */
let clipboard = [];

async function copy() {
  const { at, picked } = design;
  await inTurn(async () => {
    const paths = selected(picked).map((layer) => layer.path);
    clipboard = (await post("api/design/copy", { ...at, paths })).specs;
  });
}

async function remove() {
  const { picked } = design;
  if ((await act("delete")) && design.picked === picked) select([]);
}

async function rename() {
  const [{ picked }, [layer]] = [design, selected()];
  const name = await ask("Rename", "Name", { value: nameOf(layer), action: "Rename" });
  if (name) act("rename", { name }, { picked });
}

export async function showLongest() {
  const read = (/** @type {Layer[]} */ layers) =>
    layers.flatMap((layer) => (["text", "field"].includes(layer.type) ? layer.reads : []));
  const inside = (design.side?.layers ?? []).filter((each) =>
    selected().some((one) => `${each.path}/`.startsWith(`${one.path}/`)),
  );
  const columns = [...new Set(read(inside).length ? read(inside) : read(design.side?.layers ?? []))];
  const { card } = await post("api/design/longest", {
    card: design.at.card,
    columns,
    filter: store.chosen.filter,
  });
  if (!card) return;
  if (card === design.at.card)
    toast(`This card has the longest ${columns.length === 1 ? columns[0] : "text"}.`);
  choose({ card });
}

/** @param {Layer[]} layers */
const any = (layers) => layers.length > 0;
/** @param {Layer[]} layers */
const loose = (layers) => any(layers) && layers.every((layer) => !layer.isLocked);
/** @param {Layer} layer */
const isBesideQueue = (layer) => ["row", "column"].includes(design.layers.get(layer.parent)?.type ?? "");

/** In the menu's groups. @type {Command[][]} */
export const COMMANDS = [
  [
    { label: "Cut", keys: "Ctrl+X", suits: loose, run: () => Promise.all([copy(), remove()]) },
    { label: "Copy", keys: "Ctrl+C", suits: any, run: copy },
    { label: "Paste", keys: "Ctrl+V", run: paste },
    { label: "Duplicate", keys: "Ctrl+D", icon: "copy", suits: loose, run: () => act("duplicate") },
    { label: "Rename…", keys: "F2", suits: ([one, more]) => !more && one?.owner === "own", run: rename },
  ],
  [
    { label: "Group", keys: "Ctrl+G", icon: "group", suits: loose, run: () => act("group") },
    {
      label: "Ungroup",
      keys: "Ctrl+Shift+G",
      suits: (layers) =>
        loose(layers) && layers.every((each) => ["group", "row", "column"].includes(each.type)),
      run: () => act("ungroup"),
    },
    {
      label: "Add inside…",
      icon: "plus",
      suits: ([one, more]) => !more && one?.holds,
      run: (anchor) => anchor && addMenu(anchor, selected()[0]),
    },
    {
      label: "Place freely",
      suits: (layers) => loose(layers) && layers.every((each) => each.isQueued),
      run: () => act("free"),
    },
    {
      label: "Put in line",
      suits: (layers) => loose(layers) && layers.every((each) => !each.isQueued && isBesideQueue(each)),
      run: () => act("queue"),
    },
  ],
  [
    {
      label: "Bring to front",
      keys: "Ctrl+Shift+↓",
      suits: loose,
      run: () => act("restack", { how: "front" }),
    },
    { label: "Bring forward", keys: "Ctrl+↓", suits: loose, run: () => act("restack", { how: "forward" }) },
    { label: "Send backward", keys: "Ctrl+↑", suits: loose, run: () => act("restack", { how: "backward" }) },
    { label: "Send to back", keys: "Ctrl+Shift+↑", suits: loose, run: () => act("restack", { how: "back" }) },
  ],
  [
    { label: "Select all", keys: "Ctrl+A", onlyLooks: true, suits: (layers) => !any(layers), run: selectAll },
    { label: "Lock", keys: "Ctrl+L", icon: "lock", suits: loose, run: () => act("lock", { locked: true }) },
    {
      label: "Unlock",
      keys: "Ctrl+L",
      icon: "unlock",
      suits: (layers) => any(layers) && !loose(layers),
      run: () => act("lock", { locked: false }),
    },
    { label: "Delete", keys: "Delete", icon: "trash", suits: loose, run: remove },
  ],
];

async function paste() {
  const { picked } = design;
  await inTurn(async () => {}); // A copy may be on its way.
  if (clipboard.length) act("paste", { specs: clipboard }, { picked });
}

/** All that are beside the selection, or else at the top of the layout. */
export function selectAll() {
  select(childrenOf(outermost()[0]?.parent ?? design.side?.root ?? "").filter((each) => !each.isLocked));
}

/** @param {Command} command */
export function isOffered({ suits = () => true, onlyLooks }) {
  return Boolean(design.side) && (onlyLooks || canEdit()) && suits(selected());
}

/** @param {Element | MouseEvent} anchor */
export function openMenu(anchor) {
  const groups = COMMANDS.map((group) => group.filter(isOffered)).filter((group) => group.length);
  const items = groups.flatMap((group) => [
    /** @type {const} */ ("-"),
    ...group.map((command) => ({ ...command, run: () => command.run(anchor) })),
  ]);
  if (items.length) menu(anchor, items.slice(1));
}
