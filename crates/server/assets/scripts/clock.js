// Counts the running clock down from what the server last said was left. The device's own time of
// day plays no part, so it may be wrong.

const HURRY_MS = 5000;
let drawnAt = performance.now();

/** The server has just drawn the clocks. */
export function restartClocks() {
  drawnAt = performance.now();
  tick();
}

function tick() {
  for (const clock of document.querySelectorAll("[role=timer][data-running]")) {
    const left = Number(clock.getAttribute("data-left")) - (performance.now() - drawnAt);
    const seconds = Math.max(0, Math.ceil(left / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("hurry", left < HURRY_MS);
  }
}

setInterval(tick, 100);
