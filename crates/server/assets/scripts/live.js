// A live part of the page: it shows the server's changes, and submits forms without a page load.
//
// The root's `data-live` is the address of its socket, which also answers polls. The socket sends
// elements that have changed. A slot in one element names another by its id.

import { focusBoardIn } from "./board.js";
import { restartClocks, runClocksIf, showClocks } from "./clock.js";
import { Connection, timeoutAfter } from "./connection.js";
import { isTyping, reloadWhenIdle } from "./deploy.js";
import { copyOf, FINGERPRINT, fieldsOf, parseFragment, pressed, sleep } from "./dom.js";
import { hasEdits } from "./fields.js";
import { errorOf, isWorthRepeating, load } from "./load.js";
import { PatchedPart } from "./patched.js";
import { drawTaps, readTap } from "./taps.js";
import { goToMatch, keepAwake } from "./tournament.js";

/** A socket that takes longer to answer an action counts as dead. */
const ANSWER_MS = 4000;
const RESEND_MS = 700;
const ALERT_MS = 8000;

/** @typedef {{refusal: string, isWorthRepeating: boolean}} Answer */

/**
 * @typedef {object} Action
 * @property {HTMLFormElement} form
 * @property {URLSearchParams} fields
 * @property {import("./taps.js").Tap} [tap]
 * @property {boolean} [isCancelled] The action is not sent again, though it may have arrived.
 */

export class LivePart extends PatchedPart {
  /** @type {Map<string, Element>} The elements that the socket has sent, by their ids. */
  parts = new Map();
  /** @type {Action[]} The actions that have yet to be answered, oldest first. */
  outbox = [];
  /** Numbers the sent actions, to match answers to them and to drop polls that began earlier. */
  sent = 0;
  isPosting = false;
  /** @type {((answer: Answer | null) => void) | undefined} Takes the socket's answer. */
  takeAnswer;
  /** @type {string | undefined} The error to show. If undefined, the server's alert stays. */
  alert;
  alertTimer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root);
    this.address = root.dataset.live ?? "";
    this.connection = new Connection(root, {
      receive: (html) => this.receive(html),
      poll: (timeout) => this.poll(timeout),
      setOnline: (isOnline) => this.setOnline(isOnline),
      loseSocket: () => this.takeAnswer?.(null),
    });
    root.addEventListener("click", (event) => this.press(event));
  }

  /** @param {string} html The elements that have changed, and perhaps an answer. */
  receive(html) {
    let hasChanged = false;
    for (const part of [...parseFragment(html).children]) {
      if (part.id === "assets") {
        if (part.getAttribute("content") !== FINGERPRINT) this.reloadAfterDeploy();
      } else if (part.id !== "answer") {
        this.parts.set(part.id, part);
        hasChanged = true;
      } else if (Number(part.getAttribute("data-sent")) === this.sent) {
        const isWorthRepeating = part.hasAttribute("data-repeat");
        this.takeAnswer?.({ refusal: part.textContent ?? "", isWorthRepeating });
      }
    }
    const root = hasChanged && this.assemble(this.root.id);
    if (root instanceof HTMLElement) this.setModel(root);
  }

  /**
   * Copies a part, with its slots filled.
   * @param {string} id
   * @returns {Element | undefined}
   */
  assemble(id) {
    const part = this.parts.get(id);
    const copy = part && copyOf(part);
    for (const slot of copy?.querySelectorAll("template[data-slot]") ?? []) {
      slot.replaceWith(this.assemble(slot.getAttribute("data-slot") ?? "") ?? "");
    }
    return copy;
  }

  /** @param {number} timeout */
  async poll(timeout) {
    if (this.isPosting) {
      if (this.isOnline) return;
      throw new Error("a post is still under way");
    }
    const sentBefore = this.sent;
    const { page, status, isFromOtherVersion } = await load(this.address, undefined, timeout);
    if (status === 404) location.reload();
    if (status >= 500) throw new Error(`the server answered ${status}`);
    if (isFromOtherVersion) this.reloadAfterDeploy();
    const root = page.getElementById(this.root.id);
    if (root && !this.connection.isLive && this.sent === sentBefore) this.setModel(root);
  }

  /** @param {HTMLElement} model */
  setModel(model) {
    // The reader now gets another kind of page, which differs outside the root too.
    if (model.dataset.live !== this.address) return location.reload();
    this.model = model;
    if (model.querySelector("[role=timer]")) restartClocks();
    this.followModel();
    this.draw();
  }

  /** Updates the page's title, which lies outside the root, from the model. */
  followModel() {
    if (this.model.dataset.title) document.title = this.model.dataset.title;
  }

  draw() {
    if (this.root.querySelector("[role=timer]")) runClocksIf(this.isOnline);
    const focused = document.activeElement;
    const lostFocus = super.draw();
    // The button that was pressed may be gone, and the keyboard's focus must be somewhere.
    if (lostFocus && !focused?.isConnected) focusBoardIn(this.root);
    showClocks();
    goToMatch();
    keepAwake();
    return lostFocus;
  }

  render() {
    const picture = super.render();
    const underWay = this.outbox.map(({ fields }) => fields.get("do"));
    for (const button of picture.querySelectorAll("[name=do]")) {
      const isUnderWay = underWay.includes(button.getAttribute("value"));
      if (isUnderWay) button.setAttribute("aria-disabled", "true");
    }
    const board = picture.querySelector("#move");
    if (board && this.pendingTaps().length) drawTaps(board, this.pendingTaps());
    const alert = picture.querySelector("#alert") ?? document.getElementById("alert");
    if (alert && this.alert !== undefined && alert.textContent !== this.alert) {
      alert.textContent = this.alert;
    }
    return picture;
  }

  pendingTaps() {
    return this.outbox.flatMap(({ tap }) => tap ?? []);
  }

  /** @param {MouseEvent} event */
  press(event) {
    const tap = readTap(event);
    const button = pressed(event, tap ? "[data-cell]" : "[name=do]");
    if (!(button instanceof HTMLButtonElement && button.form)) return;
    event.preventDefault();
    const { form, value } = button;
    if (tap) this.send({ form, fields: fieldsOf(form, tap), tap });
    else if (button.formNoValidate || form.reportValidity()) {
      this.send({ form, fields: fieldsOf(form, { do: value }) });
    }
  }

  /**
   * Sends the actions one at a time, in the order of the presses.
   * @param {Action} action
   */
  async send(action) {
    this.outbox.push(action);
    this.showAlert("");
    if (this.outbox.length > 1) return;
    for (let next = this.outbox[0]; next; next = this.outbox[0]) {
      const { refusal, wasRepeated } = await this.deliver(next);
      this.outbox.shift();
      this.finish(next, refusal, wasRepeated);
    }
  }

  /**
   * Shows what became of an action.
   * @param {Action} _action
   * @param {string} refusal Empty if the action was carried out.
   * @param {boolean} _wasRepeated
   */
  finish(_action, refusal, _wasRepeated) {
    if (refusal) this.showAlert(refusal);
    else this.draw();
  }

  /**
   * Sends an action until it is answered. Repeating an action is safe.
   * @param {Action} action
   */
  async deliver(action) {
    const { form, fields } = action;
    for (let failures = 0; ; failures++) {
      if (action.isCancelled) return { refusal: "", wasRepeated: false };
      this.sent++;
      // Other forms may set a cookie or save a value for the browser, so they must be posted.
      const bySocket = this.connection.isLive && "bySocket" in form.dataset;
      const answer = await (bySocket
        ? this.sendUpSocket(fields)
        : this.post(form, fields, failures));
      if (answer && !answer.isWorthRepeating) {
        return { refusal: answer.refusal, wasRepeated: failures > 0 };
      }
      if (!bySocket || answer) {
        this.setOnline(false);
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
        this.setOnline(false);
        this.connection.reopen();
      }, ANSWER_MS);
      this.takeAnswer = (answer) => {
        clearTimeout(timer);
        this.takeAnswer = undefined;
        resolve(answer);
      };
      this.connection.send(`${fields}&sent=${this.sent}`);
    });
  }

  /**
   * @param {HTMLFormElement} form
   * @param {URLSearchParams} fields
   * @param {number} failures
   * @returns {Promise<Answer | null>}
   */
  async post(form, fields, failures) {
    this.isPosting = true;
    const timeout = timeoutAfter(failures, this.connection.isUrgent());
    const answer = await load(form.getAttribute("action") ?? "", fields, timeout).catch(() => null);
    this.isPosting = false;
    if (!answer) return null;
    this.setOnline(!isWorthRepeating(answer));
    const root = answer.page.getElementById(this.root.id);
    if (root?.dataset.live === this.address) {
      this.setModel(root);
      // Messages in flight on the socket may be older than this response, so reconnect.
      if (this.connection.socket) this.connection.reopen();
    } else if (answer.status < 400) {
      location.assign(answer.url);
    }
    return { refusal: errorOf(answer.page), isWorthRepeating: isWorthRepeating(answer) };
  }

  /** @param {string} text */
  showAlert(text) {
    this.alert = text;
    clearTimeout(this.alertTimer);
    if (text) this.alertTimer = setTimeout(() => this.showAlert(""), ALERT_MS);
    this.draw();
  }

  reloadAfterDeploy() {
    reloadWhenIdle(() => this.isBusy());
  }

  /** Whether a reload would lose something. */
  isBusy() {
    return this.outbox.length > 0 || isTyping() || hasEdits(document);
  }
}
