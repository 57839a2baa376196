// An Elfquest character, rolled or typed in, beside the sheet that it prints.

import { get, post } from "../../lib/api.js";
import { button, iconButton } from "../../lib/controls.js";
import { arrange, assign, changeDetector, fill, html } from "../../lib/dom.js";
import { facePicture } from "../../lib/faces.js";
import { icon } from "../../lib/icons.js";
import { jobPanel } from "../../lib/job-panel.js";
import { optionForm, remembered } from "../../lib/option-form.js";
import { menu, toast } from "../../lib/overlays.js";
import { store } from "../../lib/store.js";
import { characterForm } from "./character-form.js";

const PAUSE_IN_TYPING = 250;
const SHEET_WIDTH = 640;
// A new roll keeps these.
const SETTING = ["tribe", "era", "player", "psionic"];

/** @returns {StartPage} */
export function charactersPage() {
  const element = html("div", { class: "characters-page" });
  /** @type {(() => void) | undefined} */
  let update;
  const once = changeDetector();
  return {
    element,
    update() {
      if (store.isConnected && once())
        get("api/characters").then((choices) => (update = build(element, choices))());
      update?.();
    },
  };
}

/** @param {HTMLElement} element @param {CharacterChoices} choices */
function build(element, choices) {
  const usual = choices.tribes.find(({ key }) => key === "wolfriders") ?? choices.tribes[0];
  /** @type {Record<string, string>} */
  let character = JSON.parse(localStorage.getItem("character") ?? "null") ?? { tribe: usual.key };
  let [timer, latest, isSound] = [0, 0, true];
  const printing = remembered("character sheet");
  const options = optionForm(choices.form, printing.values, () => {
    printing.keep();
    drawSheet();
  });
  const asked = () => ({ character, values: options.read() });
  const fields = characterForm(choices, (key, value) => {
    // What the user has typed is no longer a house rule's roll, and loses its dagger.
    const house = (character.house ?? "")
      .split("\n")
      .flatMap((name) =>
        name === "characteristics" && choices.characteristics.includes(key) ? choices.characteristics : name,
      );
    set(
      { ...character, [key]: value, house: house.filter((name) => name !== key).join("\n") },
      PAUSE_IN_TYPING,
    );
  });
  const result = jobPanel("characters", {
    onchange: update,
    title: () => "The sheet is ready",
    asked,
    isOfTheDeck: false,
  });
  const [problems, sheet] = [
    html("div", { class: "stack", "aria-live": "polite" }),
    html("div", { class: "character-sheet", role: "img", "aria-label": "The character’s sheet" }),
  ];
  /** @type {ReturnType<typeof facePicture>[]} */
  const sides = [];

  /** @param {Record<string, string>} now */
  function set(now, pause = 0) {
    character = now;
    localStorage.setItem("character", JSON.stringify(character));
    fields.show(character);
    sheet.classList.add("stale");
    clearTimeout(timer);
    timer = window.setTimeout(drawSheet, pause);
    update();
  }

  /**
   * It offers a way back, since what it replaces is in no file.
   * @param {Record<string, string>} now
   * @param {string} words
   */
  function replace(now, words) {
    const before = character;
    set(now);
    if (before.name)
      toast(words, {
        replaces: "character",
        action: { label: `Bring back ${before.name}`, run: () => set(before) },
      });
  }

  async function drawSheet() {
    const own = ++latest;
    /** @type {{faces: OfferedFace[], problems: CharacterProblem[]}} */
    const answer = await post("api/characters/sheet", asked());
    if (own !== latest) return;
    isSound = answer.faces.length > 0;
    fields.mark(answer.problems);
    fill(
      problems,
      answer.problems.map(({ level, message }) =>
        html("p", { class: `callout ${level}` }, icon(level), message),
      ),
    );
    sheet.classList.toggle("stale", !isSound);
    answer.faces.forEach(({ face, shape }, page) =>
      (sides[page] ??= facePicture()).show({ face }, shape, SHEET_WIDTH),
    );
    if (isSound) arrange(sheet, sides.slice(0, answer.faces.length));
    update();
  }

  const setting = () => Object.fromEntries(SETTING.map((key) => [key, character[key] ?? ""]));
  /** @param {Record<string, string>} from */
  const rolled = async (from) =>
    (await post("api/characters/roll", { ...asked(), character: from })).character;
  const roll = button(
    "Roll a character",
    async () => replace(await rolled(setting()), "Rolled a new character."),
    { kind: "primary", icon: "dice" },
  );
  const rollRest = button("Roll what is empty", async () => set(await rolled(character)));
  const more = iconButton("more", "More", async () => {
    const { saved } = /** @type {CharacterChoices} */ (await get("api/characters"));
    /** @param {string} name */
    const open = async (name) =>
      replace((await get("api/characters/saved", { name })).character, `Opened ${name}.`);
    menu(more, [
      {
        label: "Clear the sheet",
        icon: "trash",
        run: () => replace({ tribe: character.tribe }, "Cleared the sheet."),
      },
      saved.length > 0 && "-",
      ...saved.map((name) => ({ label: `Open ${name}`, run: () => open(name) })),
    ]);
  });
  const print = button(
    "Save and print the sheet",
    () => print.ariaDisabled === "true" || result.start("api/characters/start", asked()),
    { class: "button primary large", icon: "print" },
  );

  function update() {
    const isRolled = choices.tribes.some(({ key, isRolled: can }) => key === character.tribe && can);
    for (const each of [roll, rollRest])
      assign(each, {
        disabled: !isRolled,
        title: isRolled ? null : "Humans are typed in, and never rolled.",
      });
    result.update();
    const job = result.current();
    assign(print, { "aria-disabled": !isSound || !store.isConnected || job.state === "running" });
  }

  const form = html(
    "div",
    { class: "scrolls" },
    html("h2", { class: "headline" }, "Elfquest character"),
    fields.setting,
    html("div", { class: "row" }, roll, rollRest, more),
    fields.details,
    html("h3", { class: "caption" }, "Printing"),
    options,
    html("small", { class: "muted" }, choices.notice),
  );
  fill(
    element,
    html("div", { class: "setup-side" }, form, html("footer", {}, problems, print)),
    html("div", { class: "scrolls" }, result.element, sheet),
  );
  set(character);
  return update;
}
