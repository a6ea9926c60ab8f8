// Asking the server for a page without leaving this one.

import { FINGERPRINT } from "./dom.js";

const PATIENCE_MS = 8000;

/** @typedef {{page: Document, url: string, status: number, isFromOtherVersion: boolean}} Loaded */

/**
 * It rejects if none of our pages comes, as when a proxy answers for a server that is down.
 * @param {string} url
 * @param {URLSearchParams} [body] Makes it a POST.
 * @returns {Promise<Loaded>}
 */
export async function load(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      body,
      // Another tab may have switched the language since this page was drawn.
      headers: { "Misere-Language": document.documentElement.lang },
      signal: abort.signal,
    });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!page.querySelector("#alert, #notice, #lists"))
      throw new Error(`${url}: ${response.status}`);
    const isFromOtherVersion = response.headers.get("Misere-Assets") !== FINGERPRINT;
    return { page, url: response.url, status: response.status, isFromOtherVersion };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * What a page has to complain of, if anything.
 * @param {Document} page
 */
export function complaintOf(page) {
  return page.getElementById("alert")?.textContent ?? "";
}

/**
 * Whether the same request may yet succeed.
 * @param {Loaded} answer
 */
export function isWorthRepeating({ status }) {
  return status === 429 || status === 503;
}
