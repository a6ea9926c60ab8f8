// Analysis, review, puzzles and the rules pages. Each state has an address, which the server
// draws; this only spares the reader a page load between them.

import { adopt, adoptAlert, fields, load, onSwapLink } from "./page.js";

const STEP_MS = 800;
/** Counts what the reader has asked for, so that a late answer or an old replay gives way. */
let request = 0;

/**
 * @param {string} url
 * @param {"pushState" | "replaceState"} how
 * @returns {Promise<boolean>} Whether it is still what the reader wants to see.
 */
async function visit(url, how) {
  const mine = ++request;
  const answer = await load(url);
  if (mine !== request) return false;
  if (answer.page.querySelector(".problem")) {
    adoptAlert(answer.page);
    request++;
    return false;
  }
  history[how](null, "", answer.url);
  document.title = answer.page.title;
  adopt(answer.page, "content");
  adopt(answer.page, "translation");
  return true;
}

/**
 * Steps forward through the moves until they end, or the reader does something else.
 * @param {Element} part
 */
async function replay(part) {
  for (let mine = request; ; mine++) {
    await new Promise((resume) => setTimeout(resume, STEP_MS));
    const next = part.querySelector("[rel=next]:not([aria-disabled])");
    if (mine !== request || !(next instanceof HTMLAnchorElement)) return;
    await visit(next.href, "replaceState").catch(() => request++);
  }
}

/**
 * @param {string} url
 * @param {HTMLElement} source The link or form.
 */
async function follow(url, source) {
  const part = source.closest(".exercise, .play");
  if (!(await visit(url, "pushState")) || !part) return;
  if ("reveal" in source.dataset)
    part.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if ("autoplay" in source.dataset && !calm) replay(part);
}

export function startStudy() {
  onSwapLink(follow);

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement && "swap" in form.dataset)) return;
    event.preventDefault();
    const url = new URL(form.action);
    url.search = fields(form, event.submitter).toString();
    follow(url.href, form).catch(() => location.assign(url));
  });

  addEventListener("popstate", () => {
    visit(location.href, "replaceState").catch(() => location.reload());
  });
}

/**
 * @param {Blob} file
 * @param {string} encoding A byte order mark overrides it.
 * @returns {Promise<string>}
 */
function read(file, encoding) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsText(file, encoding);
  });
}

// A chosen file goes into the text field. Of a huge one, enough is read for the server to refuse.
document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const [field, file] = [document.getElementById(target.dataset.fills ?? ""), target.files?.[0]];
  if (field instanceof HTMLTextAreaElement && file) {
    const start = file.slice(0, 2 * Number(target.dataset.limit) + 4);
    const text = await read(start, "utf-8");
    field.value = text.includes("\ufffd") ? await read(start, "windows-1252") : text;
  }
});
