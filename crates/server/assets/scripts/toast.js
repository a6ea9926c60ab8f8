// A short message that lies over the page for a moment, so that nothing moves.

const TOAST_MS = 4000;
let toastTimer = 0;

/** @param {string} text */
export function showToast(text) {
  const toast = document.getElementById("toast");
  toast?.replaceChildren(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast?.replaceChildren(), TOAST_MS);
}
