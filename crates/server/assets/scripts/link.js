// The table as the server last drew it, and the sending of actions to it.

import { Connection } from "./connection.js";
import { reloadWhenIdle } from "./deploy.js";
import { copyOf, FINGERPRINT, parseFragment, sleep } from "./dom.js";
import { complaintOf, isWorthRepeating, load } from "./load.js";

/** A socket that takes longer to answer an action is taken for dead. */
const ANSWER_MS = 4000;
const RESEND_MS = 700;

/** @typedef {{refusal: string, isWorthRepeating: boolean}} Answer */

export class TableLink {
  isOnline = true;
  /** Counts what has been sent, to match answers with it and to know a poll that it overtook. */
  sent = 0;
  isDelivering = false;
  isPosting = false;
  /** @type {((answer: Answer | null) => void) | undefined} Takes the socket's answer. */
  settle;

  /**
   * @param {HTMLElement} table
   * @param {(isNews: boolean) => void} redraw Without news, only `isOnline` has changed.
   */
  constructor(table, redraw) {
    this.model = copyOf(table);
    this.redraw = redraw;
    this.address = table.querySelector("#play")?.getAttribute("action") ?? "";
    this.connection = new Connection(table.dataset.socket ?? "", {
      receive: (html) => this.receive(html),
      poll: () => this.poll(),
      report: (reached) => this.report(reached),
      lose: () => this.settle?.(null),
    });
  }

  /**
   * Sends an action until it is answered. That is safe, since it says which turn it is for.
   * @param {URLSearchParams} fields
   * @param {boolean} mustPost It may set a cookie, or be remembered for the browser.
   * @returns {Promise<{refusal: string, wasRepeated: boolean}>}
   */
  async deliver(fields, mustPost) {
    this.isDelivering = true;
    for (let wasRepeated = false; ; wasRepeated = true) {
      this.sent++;
      const bySocket = this.connection.isLive && !mustPost;
      const answer = await (bySocket ? this.sendUpSocket(fields) : this.post(fields));
      if (answer && !answer.isWorthRepeating) {
        this.isDelivering = false;
        return { refusal: answer.refusal, wasRepeated };
      }
      if (!bySocket || answer) {
        this.report(false);
        await sleep(RESEND_MS);
      }
    }
  }

  /**
   * @param {URLSearchParams} fields
   * @returns {Promise<Answer | null>}
   */
  sendUpSocket(fields) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.report(false);
        this.connection.reopen();
      }, ANSWER_MS);
      this.settle = (answer) => {
        clearTimeout(timer);
        this.settle = undefined;
        resolve(answer);
      };
      this.connection.send(`${fields}&sent=${this.sent}`);
    });
  }

  /**
   * @param {URLSearchParams} fields
   * @returns {Promise<Answer | null>}
   */
  async post(fields) {
    this.isPosting = true;
    const answer = await load(this.address, fields).catch(() => null);
    this.isPosting = false;
    if (!answer) return null;
    this.report(!isWorthRepeating(answer));
    // The socket's next parts would be for the table that it last sent, so it starts anew.
    if (this.take(answer.page) && this.connection.socket) this.connection.reopen();
    return { refusal: complaintOf(answer.page), isWorthRepeating: isWorthRepeating(answer) };
  }

  async poll() {
    if (this.isPosting) {
      if (this.isOnline) return;
      throw new Error("a post is still under way");
    }
    const sentBefore = this.sent;
    const { page, status } = await load(this.address);
    if (status === 404) location.reload();
    if (status >= 500) throw new Error(`the server answered ${status}`);
    if (!this.connection.isLive && this.sent === sentBefore) this.take(page);
  }

  /** @param {Document} page */
  take(page) {
    const table = page.getElementById("table");
    if (!table) return false;
    this.replace(table);
    this.redraw(true);
    return true;
  }

  /** @param {HTMLElement} table */
  replace(table) {
    this.model = table;
    if (table.dataset.assets !== FINGERPRINT) reloadWhenIdle(() => this.isDelivering);
  }

  /** @param {string} html The whole table or parts of it, and perhaps an answer. */
  receive(html) {
    let isNews = false;
    for (const part of [...parseFragment(html).children]) {
      if (!(part instanceof HTMLElement) || part.id !== "answer") {
        isNews = true;
        if (part instanceof HTMLElement && part.id === "table") this.replace(part);
        else this.model.querySelector(`#${part.id}`)?.replaceWith(part);
      } else if (Number(part.dataset.sent) === this.sent) {
        const isWorthRepeating = "repeat" in part.dataset;
        this.settle?.({ refusal: part.textContent ?? "", isWorthRepeating });
      }
    }
    this.redraw(isNews);
  }

  /** @param {boolean} reached */
  report(reached) {
    if (this.isOnline === reached) return;
    this.isOnline = reached;
    this.redraw(false);
  }
}
