// A page whose parts the server keeps fresh: a tournament's, or the news of a table on its other
// pages. `data-live` names the socket, and `data-poll` the page to read where none opens.

import { restartClocks, showClocks } from "./clock.js";
import { Connection } from "./connection.js";
import { reloadWhenIdle } from "./deploy.js";
import { HOME, parseFragment } from "./dom.js";
import { followLead } from "./lead.js";
import { load } from "./load.js";
import { morph } from "./morph.js";

/** @param {ParentNode} fresh */
function showParts(fresh) {
  for (const part of fresh.querySelectorAll("[data-part]")) {
    const shown = document.getElementById(part.id);
    if (shown) morph(shown, part);
  }
  if (fresh.querySelector("#countdown") && document.getElementById("countdown")) restartClocks();
  showClocks();
  followLead();
}

/**
 * @param {string} url
 * @param {boolean} isWholePage
 */
async function pollParts(url, isWholePage) {
  const { page, status, isFromOtherVersion } = await load(url);
  // A player who has been removed gets a page of another kind, which has no such parts.
  const isReplaced = isWholePage && status === 200 && !page.querySelector("[data-live]");
  if (status === 404 || isReplaced) location.reload();
  if (status >= 500) throw new Error(`the server answered ${status}`);
  if (isFromOtherVersion) reloadWhenIdle();
  showParts(page);
}

/** A deploy closes every socket. Any page tells the version, and this is the cheapest. */
async function reloadAfterDeploy() {
  const answer = await load(`${HOME}offline`).catch(() => null);
  if (answer?.isFromOtherVersion) reloadWhenIdle();
}

for (const root of document.querySelectorAll("[data-live]")) {
  const isWholePage = root.matches(".tournament");
  // Only a page that is live as a whole says that its line is down.
  const offline = isWholePage ? document.getElementById("offline") : null;
  let wasLost = false;
  new Connection(root.getAttribute("data-live") ?? "", {
    receive: (html) => {
      showParts(parseFragment(html));
      if (wasLost) reloadAfterDeploy();
      wasLost = false;
    },
    lose: () => {
      wasLost = true;
    },
    poll: () => pollParts(root.getAttribute("data-poll") ?? "", isWholePage),
    report: (reached) => offline?.toggleAttribute("hidden", reached),
  });
}
