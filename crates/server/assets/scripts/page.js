// Sending forms and taking in the server's answer without leaving the page.

import { focusBoardIn, settleTabStops } from "./board.js";
import { morph } from "./morph.js";

const PATIENCE_MS = 8000;

/** @param {string} html */
export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

/**
 * Fetches one of our pages. It rejects if none comes, as when a proxy answers for a server that is
 * down.
 * @param {string} url
 * @param {URLSearchParams} [body] Makes it a POST.
 * @returns {Promise<{page: Document, url: string, status: number}>}
 */
export async function load(url, body) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, { method: body ? "POST" : "GET", body, signal });
  const page = parse(await response.text());
  if (!page.getElementById("alert")) throw new Error(`${url} answered ${response.status}`);
  return { page, url: response.url, status: response.status };
}

/**
 * What the browser would have sent.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export function fields(form, submitter) {
  return new URLSearchParams([...new FormData(form, submitter)].map(([k, v]) => [k, String(v)]));
}

/**
 * Replaces the element that has the same id, if both pages have one.
 * @param {Document} page
 * @param {string} id
 */
export function adopt(page, id) {
  const [old, fresh] = [document.getElementById(id), page.getElementById(id)];
  if (!old || !fresh) return;
  const focused = document.activeElement;
  const home = focused?.closest(".exercise") ?? old;
  morph(old, fresh);
  settleTabStops();
  // The button that was pressed may be gone, and a keyboard must not be left nowhere.
  if (focused && !focused.isConnected) focusBoardIn(home);
}

/**
 * Follows the links that are marked `data-swap` in place. If that fails, the browser does it.
 * @param {(url: string, link: HTMLAnchorElement) => Promise<void>} follow
 */
export function onSwapLink(follow) {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("[data-swap]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    follow(link.href, link).catch(() => location.assign(link.href));
  });
}

/**
 * Says on this page what another one has to complain of, if anything.
 * @param {Document} page
 */
export function adoptAlert(page) {
  document
    .getElementById("alert")
    ?.replaceChildren(page.getElementById("alert")?.textContent ?? "");
}

// Nor is a form sent from here when its hidden button is pressed, which is there to do nothing.
document.addEventListener(
  "submit",
  (event) => event.submitter?.hidden && event.stopPropagation(),
  true,
);
