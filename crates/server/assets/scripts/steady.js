// A control that has just appeared, moved or changed its meaning cannot be pressed for a moment,
// since the finger that is on its way was aimed at something else.

const HOLD_MS = 500;
/** @type {WeakMap<Element, number>} */
const heldUntil = new WeakMap();

/** @param {Element} root */
function controlsOf(root) {
  return [...root.querySelectorAll("button, a, summary")].filter((it) => !it.closest(".steps"));
}

/** @param {Element} control */
function meaningOf(control) {
  // A cell is the same cell whatever it holds.
  return control.getAttribute("data-cell") ?? control.getAttribute("value") ?? control.id;
}

/** @param {Element} control */
function looksOf(control) {
  const { left, top } = control.getBoundingClientRect();
  const text = control.hasAttribute("data-cell") ? "" : control.textContent;
  return [Math.round(left), Math.round(top), meaningOf(control), text].join();
}

/**
 * Changes a part of the page, and holds the controls that the change has touched.
 * @param {Element} root
 * @param {() => void} change It must also undo `aria-disabled`, as morphing does.
 * @param {() => void} again Called when a hold has ended, to draw the part once more.
 * @returns {boolean} Whether the keyboard's focus was on something that is no longer the same.
 */
export function changeSteadily(root, change, again) {
  const before = new Map(controlsOf(root).map((control) => [control, looksOf(control)]));
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const wasMeant = focused?.matches("button") ? meaningOf(focused) : undefined;
  change();

  const now = performance.now();
  const touched = controlsOf(root).filter((control) => before.get(control) !== looksOf(control));
  for (const control of touched) heldUntil.set(control, now + HOLD_MS);
  // A little later, since a timer may be early by a fraction.
  if (touched.length) setTimeout(again, HOLD_MS + 10);
  for (const control of controlsOf(root)) {
    if (now < (heldUntil.get(control) ?? 0)) control.setAttribute("aria-disabled", "true");
  }
  if (!focused) return false;
  return !focused.isConnected || (wasMeant !== undefined && wasMeant !== meaningOf(focused));
}
