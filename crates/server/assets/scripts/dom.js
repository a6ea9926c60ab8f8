// Small helpers for reading the page.

/** The front page's path, which is the prefix of every other path. */
export const HOME = document.documentElement.dataset.home ?? "/";
/** The hash of the scripts and styles that this page was loaded with. */
export const FINGERPRINT = document.documentElement.dataset.assets;
/** Whether the page is in another site's frame, where it stores nothing. */
export const IS_EMBEDDED = document.documentElement.classList.contains("embedded");

/** @param {string} html */
export function parseFragment(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @template {Node} T
 * @param {T} node
 */
export function copyOf(node) {
  return /** @type {T} */ (node.cloneNode(true));
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function pressed(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * What a browser would send for a form, with these fields added or replaced.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} [more]
 */
export function fieldsOf(form, more = {}) {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) fields.append(name, String(value));
  for (const [name, value] of Object.entries(more)) fields.set(name, value);
  return fields;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** @param {MouseEvent} event */
export function opensElsewhere(event) {
  return event.ctrlKey || event.metaKey || event.shiftKey;
}

/**
 * A browser that blocks cookies also throws at any use of storage.
 * @param {() => void} use
 */
export function ifStorageWorks(use) {
  try {
    use();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

// Blocks clicks on `aria-disabled` controls, which the browser still treats as enabled.
document.addEventListener(
  "click",
  (event) => {
    if (!pressed(event, '[aria-disabled="true"]')) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
