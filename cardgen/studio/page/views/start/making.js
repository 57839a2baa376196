// The ways to get a deck: open one, drop a sheet, link to one, copy a shipped one, or start blank.

import { post } from "../../lib/api.js";
import { change } from "../../lib/edits.js";
import { ask, toast } from "../../lib/overlays.js";
import { choose, store, until } from "../../lib/store.js";

/**
 * @param {string} path
 * @param {object} body
 * @param {Record<string, string>} to
 * @param {Record<string, string>} [query]
 */
async function switchDeck(path, body, to, query) {
  await until(() => !store.saving);
  const before = store.state.deck;
  choose({ view: "start" }, { push: false }); // Or the page would stop at the gallery on its way.
  const { saves } = await post(path, body, query);
  await until(() => store.state.saves >= saves || store.state.deck !== before);
  choose(to, { push: true });
}

const SETUP = { view: "start", start: "setup" };

/** @param {ListedDeck} deck @param {string} view */
export function openDeck({ source, isOpen }, view) {
  return isOpen ? choose({ view }) : switchDeck("api/start/open", { source }, { view });
}

/** @param {File[]} files Pictures and fonts for the open deck. */
export async function addFiles(files) {
  let added = 0;
  for (const file of files) {
    if (await change("api/start/add", file, { query: { name: file.name }, waits: false })) added += 1;
  }
  if (added) toast(added === 1 ? "Added a file to the deck." : `Added ${added} files to the deck.`);
}

/** A sheet, with any pictures that it names. @param {File[]} files @param {string[]} suffixes */
export async function startFromFiles(files, suffixes) {
  const sheets = files.filter(({ name }) => suffixes.some((suffix) => name.toLowerCase().endsWith(suffix)));
  if (sheets.length > 1)
    return toast("Drop one spreadsheet at a time, with any pictures that it names.", { level: "error" });
  const sheet = sheets[0] ?? files[0];
  await switchDeck("api/start/drop", sheet, SETUP, { name: sheet.name });
  await addFiles(files.filter((file) => file !== sheet));
}

/** @param {string} title @param {string} name @param {object} from @param {Record<string, string>} [to] */
async function startNamed(title, name, from, to = SETUP) {
  const help = "It gets a folder of this name.";
  const given = await ask(title, "The deck’s name", { value: name, help, action: "Create" });
  if (given !== null) await switchDeck("api/start/new", { name: given, ...from }, to);
}

/** @param {string} link */
export const startFromLink = (link) => startNamed("Start from a link", "My deck", { link });

export const startBlank = () => startNamed("Start a blank deck", "My deck", {});

/** @param {string} name Of a shipped deck. @param {string} title */
export const startFromCopy = (name, title) =>
  startNamed(`Copy ${title}`, `My ${title}`, { copy: name }, { view: "cards" });
