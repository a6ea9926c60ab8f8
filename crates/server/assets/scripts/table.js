// A table's page. The server draws it; this sends the forms and patches in what comes back.

import { restartClocks } from "./clock.js";
import { connect } from "./connection.js";
import { adopt, adoptAlert, fields, load, onSwapLink, parse } from "./page.js";
import "./share.js";
import { ring, showSoundSwitch } from "./sound.js";

const ATTEMPTS = 5;
/** @param {HTMLElement} table */
export function startTable(table) {
  /** @type {string | undefined} The version at which a form is under way. */
  let sending;

  /**
   * Shows a newly drawn table, unless a later one has overtaken it.
   * @param {Document} page
   * @param {boolean} [asked] Unasked, only a change takes the reader from the move they stepped to.
   */
  function show(page, asked = false) {
    const fresh = page.getElementById("table");
    if (!fresh) return;
    if (fresh.dataset.revision === table.dataset.revision) {
      if (asked || fresh.dataset.ply === table.dataset.ply) draw(page);
    } else if (Number(fresh.dataset.version) > Number(table.dataset.version)) {
      draw(page);
    } else {
      // Either it is late, or the database has been restored. Asking again tells which.
      poll().catch(() => {});
    }
  }

  /** @param {Document} page */
  function draw(page) {
    const fresh = page.getElementById("table")?.dataset;
    if (fresh?.revision !== table.dataset.revision) {
      document.getElementById("alert")?.replaceChildren();
    }
    if (fresh?.bell && fresh.bell !== table.dataset.bell) ring();
    adopt(page, "table");
    document.title = table.dataset.title ?? "";
    restartClocks();
    showSoundSwitch();
  }

  async function poll() {
    const shownBefore = table.dataset.revision;
    const { page, status } = await load(location.href);
    if (status === 404) location.reload();
    if (status >= 500) throw new Error(`the server answered ${status}`);
    const revision = page.getElementById("table")?.dataset.revision;
    // If nothing has come since the question, the answer is the truth, whatever its version.
    if (revision !== shownBefore && table.dataset.revision === shownBefore) draw(page);
    else show(page);
  }

  const connection = connect(table.dataset.socket ?? "", (html) => show(parse(html)), poll);

  /**
   * Sending again is safe: the form says which turn it is for, so it can land only once.
   * @param {string} url
   * @param {URLSearchParams} body
   */
  async function send(url, body) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const answer = await load(url, body).catch(() => null);
      connection.report(answer !== null);
      if (answer) {
        show(answer.page);
        return adoptAlert(answer.page);
      }
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }

  table.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    const version = table.dataset.version;
    if (sending === version) return;
    sending = version;
    await send(form.action, fields(form, event.submitter));
    if (sending === version) sending = undefined;
  });

  onSwapLink(async (url) => {
    show((await load(url)).page, true);
    history.replaceState(null, "", url);
  });
}
