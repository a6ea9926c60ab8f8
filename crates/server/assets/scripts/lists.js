// Keeps the front page's lists and its title fresh.

import { reloadWhenIdle } from "./deploy.js";
import { copyOf, HOME } from "./dom.js";
import { load } from "./load.js";
import { morph } from "./morph.js";
import { changeSteadily } from "./steady.js";

const LISTS_MS = 5000;

/** @param {HTMLElement} lists */
function keepListsFresh(lists) {
  let model = copyOf(lists);
  let isLoading = false;
  let isFormEdited = false;
  document.addEventListener("input", () => {
    isFormEdited = true;
  });
  const draw = () => changeSteadily(lists, () => morph(lists, copyOf(model)), draw);

  async function refresh() {
    if (isLoading) return;
    isLoading = true;
    const answer = await load(`${HOME}lists`).catch(() => null);
    isLoading = false;
    const fresh = answer?.page.getElementById("lists");
    if (!fresh) return;
    if (answer?.isFromOtherVersion) reloadWhenIdle(() => isFormEdited);
    model = fresh;
    document.title = fresh.dataset.title ?? "";
    draw();
  }

  setInterval(() => lists.querySelector(".rows") && refresh(), LISTS_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

const ownLists = document.getElementById("lists");
if (ownLists) keepListsFresh(ownLists);
