// The board's keyboard: one tab stop, arrows between cells, and X or O to pick a mark.

/** @type {Record<string, [number, number]>} Steps to the right and down. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

function cells() {
  return [...document.querySelectorAll("button")].filter((button) => button.dataset.cell);
}

/** @param {Event} event */
function cellOf(event) {
  return event.target instanceof Element ? event.target.closest("[data-cell]") : null;
}

/**
 * Leaves exactly one cell in the tab order.
 * @param {boolean} focus Whether to go there, as when the focused button has left the page.
 */
export function settleFocus(focus) {
  const all = cells();
  const stop =
    all.find((cell) => cell === document.activeElement) ??
    all.find((cell) => cell.getAttribute("tabindex") === "0") ??
    all[0];
  for (const cell of all) cell.tabIndex = cell === stop ? 0 : -1;
  if (focus) stop?.focus({ preventScroll: true });
}

document.addEventListener("focusin", (event) => {
  if (cellOf(event)) settleFocus(false);
});

document.addEventListener("keydown", (event) => {
  const cell = cellOf(event);
  if (!(cell instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey)
    return;
  const step = STEPS[event.key];
  if (step) {
    event.preventDefault();
    const all = cells();
    const [side, index] = [Math.sqrt(all.length), all.indexOf(cell)];
    const within = (/** @type {number} */ place) => Math.max(0, Math.min(side - 1, place));
    const [column, row] = [(index % side) + step[0], Math.floor(index / side) + step[1]];
    all[within(row) * side + within(column)]?.focus();
  }
  for (const input of document.querySelectorAll("input")) {
    if (input.name === "mark" && input.value === event.key.toLowerCase()) input.checked = true;
  }
});

// Under gravity a cell stays playable after a move, so a double click would make two.
document.addEventListener("click", (event) => {
  if (cellOf(event) && event.detail > 1) event.preventDefault();
});

settleFocus(false);
