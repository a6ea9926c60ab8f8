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
  restartClocks();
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

const liveRoot = document.querySelector("[data-live]");
if (liveRoot instanceof HTMLElement) {
  new Connection(liveRoot.dataset.live ?? "", {
    receive: (html) => showParts(parseFragment(html)),
    poll: () => pollParts(liveRoot.dataset.poll ?? ""),
    report: (reached) => document.getElementById("offline")?.toggleAttribute("hidden", reached),
  });
}
