// In a tournament, the pages lead a player from match to match, and keep the screen awake.

let leadTimer = 0;

/** Follows the link that is marked `data-go`, after that many milliseconds. */
export function followLead() {
  const link = document.querySelector("[data-go]");
  if (leadTimer || !(link instanceof HTMLAnchorElement)) return;
  // In place of this page, or Back would only lead forward again.
  leadTimer = setTimeout(() => location.replace(link.href), Number(link.dataset.go));
}

/** The lock ends whenever the page is hidden. Plain http and older browsers have none. */
function keepAwake() {
  if (document.hidden || !document.querySelector("[data-awake]")) return;
  navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", keepAwake);
keepAwake();
followLead();
