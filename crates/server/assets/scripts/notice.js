// Keeps a player present on a table's other pages, and tells them when a game is on.

import { Connection } from "./connection.js";
import { parseFragment } from "./dom.js";
import { load } from "./load.js";
import { morph } from "./morph.js";

const notice = document.getElementById("notice");
const noticeSource = notice?.parentElement?.dataset;

/** @param {ParentNode} fresh */
function showNotice(fresh) {
  const line = fresh.querySelector("#notice");
  if (notice && line) morph(notice, line);
}

if (noticeSource?.socket) {
  new Connection(noticeSource.socket, {
    receive: (html) => showNotice(parseFragment(html)),
    poll: async () => showNotice((await load(noticeSource.poll ?? "")).page),
  });
}
