// The board's keyboard: one tab stop, arrows between cells, and X or O to pick a mark.

import { pressed } from "./dom.js";

/** @type {Record<string, [number, number]>} Steps to the right and down. */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** @param {Element | null} board */
function cellsOf(board) {
  return [...(board?.querySelectorAll("button") ?? [])];
}

/** Leaves exactly one cell of each board in the tab order. */
export function settleTabStops() {
  for (const cells of [...document.querySelectorAll(".board")].map(cellsOf)) {
    const stop =
      cells.find((cell) => cell === document.activeElement) ??
      cells.find((cell) => cell.getAttribute("tabindex") === "0") ??
      cells[0];
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  }
}

/** @param {Element} part */
export function focusBoardIn(part) {
  const stop = part.querySelector('[data-cell][tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

document.addEventListener("focusin", (event) => {
  if (pressed(event, "[data-cell]")) settleTabStops();
});

document.addEventListener("keydown", (event) => {
  const cell = pressed(event, "[data-cell]");
  if (!(cell instanceof HTMLButtonElement) || event.altKey || event.ctrlKey || event.metaKey)
    return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const step = STEPS[event.key];
  if (step) {
    event.preventDefault();
    const all = cellsOf(cell.closest(".board"));
    const [side, index] = [Math.sqrt(all.length), all.indexOf(cell)];
    const within = (/** @type {number} */ place) => Math.max(0, Math.min(side - 1, place));
    const [column, row] = [(index % side) + step[0], Math.floor(index / side) + step[1]];
    all[within(row) * side + within(column)]?.focus();
  }
  for (const input of document.querySelectorAll("input")) {
    if (input.name === "mark" && input.value === event.key.toLowerCase()) input.checked = true;
  }
});

settleTabStops();
