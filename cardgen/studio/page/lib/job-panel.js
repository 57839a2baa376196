// Starts a job that writes output, and shows its progress, and then its files to look at and download.

import { findingList } from "../shell/findings.js";
import { addressOf, get, latestOnly, post } from "./api.js";
import { button } from "./controls.js";
import { changeDetector, counted, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { store } from "./store.js";

const PAUSE = 200;

/** @param {number} bytes */
function sizeOf(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** @param {string} route @param {Job} job */
function downloads(route, job) {
  const links = job.downloads.map(({ name, files, bytes }) => {
    const isFolder = name.endsWith("/");
    const href = store.isConnected ? addressOf(`${route}/download`, { job: job.name, name }) : null;
    return html(
      "a",
      { href, download: true, "aria-disabled": !href },
      icon(isFolder ? "folder" : "file"),
      html("b", {}, isFolder ? name.slice(0, -1) : name),
      html("span", { class: "muted" }, isFolder && `${counted(files, "file")} in a ZIP, `, sizeOf(bytes)),
      html("span", { class: "get" }, icon("download"), "Download"),
    );
  });
  return html("div", { class: "downloads" }, links);
}

/** The first pages, drawn from the file itself. @param {string} route @param {Job} job */
function pagesOf(route, job) {
  const element = html("div", { class: "job-pages" });
  get(`${route}/pages`, { job: job.name }).then(
    ({ shown, total, noun }) => {
      const pictures = Array.from({ length: shown }, (_, number) => {
        const src = addressOf(`${route}/pages/${number}.png`, { job: job.name });
        return html("img", { src, alt: `${noun} ${number + 1}`, loading: "lazy" });
      });
      const count = shown < total ? `The first ${shown} of ${counted(total, noun)}` : counted(total, noun);
      fill(element, total > 0 && html("p", { class: "caption" }, count), pictures);
    },
    () => {},
  );
  return element;
}

/**
 * @param {string} slot Which job it is, to the server.
 * @param {object} options
 * @param {() => void} options.onchange
 * @param {(job: Job) => string} options.title What a finished job has made.
 * @param {() => object} [options.asked] What the form now asks for. The result of anything else is hidden.
 * @param {boolean} [options.isOfTheDeck] Whether its files go out of date when the deck changes.
 */
export function jobPanel(slot, { onchange, title, asked, isOfTheDeck = true }) {
  const route = `api/jobs/${slot}`;
  const element = html("section", { class: "job", "aria-label": "Result", hidden: true });
  const said = html("div", { "aria-live": "polite" });
  const body = html("div", { class: "stack" });
  const bar = html("progress", { "aria-label": "Progress" });
  const step = html("span", { class: "muted" });
  element.append(said, body);
  const [askLatest, deckDiffers, looksDiffer] = [latestOnly(), changeDetector(), changeDetector()];
  let job = /** @type {Job} */ ({ state: "none" });
  let pages = { of: "", element: html("div") };
  let timer = 0;

  async function fetchJob() {
    clearTimeout(timer);
    const answer = await askLatest(route).catch(() => undefined);
    if (!answer) return;
    job = answer;
    if (job.state === "running") timer = window.setTimeout(fetchJob, PAUSE);
    draw();
    onchange();
  }

  function draw() {
    const isOver = ["done", "failed"].includes(job.state);
    const isWanted = isOver && (!asked || JSON.stringify(asked()) === JSON.stringify(job.asked));
    element.hidden = job.state !== "running" && !isWanted;
    if (job.total) Object.assign(bar, { max: job.total, value: job.done });
    else bar.removeAttribute("value");
    step.textContent = job.total ? `${job.label}: ${job.done} of ${job.total}` : "Reading the cards";
    const why = isOfTheDeck && job.isStale ? "The deck has changed since, so this is out of date." : "";
    if (!looksDiffer(job.name, job.state, why, store.isConnected, job.findings, job.downloads)) return;
    if (job.state === "running") drawProgress();
    else if (isOver) drawResult(why);
  }

  function drawProgress() {
    fill(said, html("h2", {}, store.isConnected ? "Working…" : "The studio stopped before this was done"));
    const stop = button("Stop", () => post(`${route}/cancel`), { kind: "small" });
    fill(body, store.isConnected && [bar, html("div", { class: "row apart" }, step, stop)]);
  }

  /** @param {string} why */
  function drawResult(why) {
    const isDone = job.state === "done";
    const level = why ? "note" : isDone ? "good" : "error";
    const heading = !isDone
      ? "No files were made"
      : job.downloads.length
        ? title(job)
        : "There was nothing to make";
    fill(said, html("h2", { class: level }, icon(level === "good" ? "check" : level), heading));
    if (pages.of !== job.name) pages = { of: job.name, element: pagesOf(route, job) };
    pages.element.classList.toggle("stale", Boolean(why));
    fill(
      body,
      why && html("p", { class: "callout warning" }, icon("warning"), why),
      isDone && job.summary.length > 0 && html("p", { class: "summary" }, job.summary.join("\n")),
      job.findings.length > 0 && findingList(job.findings),
      job.downloads.length > 0 && downloads(route, job),
      job.folder && html("p", { class: "muted" }, `Saved in ${job.folder}`),
      job.steps &&
        html("details", { open: true }, html("summary", {}, "What to do next"), html("p", {}, job.steps)),
      pages.element,
    );
  }

  return {
    element,
    current: () => job,
    /** @param {string} path @param {object} request */
    async start(path, request) {
      if (job.state === "running") return;
      await post(path, request);
      await fetchJob();
    },
    update() {
      const { run, deck, reading } = store.state;
      if (deckDiffers(run, deck, reading, store.isConnected) && store.isConnected) fetchJob();
      draw();
    },
  };
}
