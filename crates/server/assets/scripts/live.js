// A page whose parts the server keeps fresh: a tournament's, or the news of a table on its other
// pages. `data-live` names the socket, and `data-poll` the page to read where none opens.

import { restartClocks, showClocks } from "./clock.js";
import { Connection } from "./connection.js";
import { parseFragment } from "./dom.js";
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

/** @param {string} url */
async function pollParts(url) {
  const { page, status } = await load(url);
  if (status === 404) location.reload();
  if (status >= 500) throw new Error(`the server answered ${status}`);
  showParts(page);
}

for (const root of document.querySelectorAll("[data-live]")) {
  // Only a page that is live as a whole says that its line is down.
  const offline = root.matches(".tournament") ? document.getElementById("offline") : null;
  new Connection(root.getAttribute("data-live") ?? "", {
    receive: (html) => showParts(parseFragment(html)),
    poll: () => pollParts(root.getAttribute("data-poll") ?? ""),
    report: (reached) => offline?.toggleAttribute("hidden", reached),
  });
}
