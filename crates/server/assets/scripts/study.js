// Analysis, a whole game and the rules pages. The server draws each state at its own address.
// This script fetches the next state without a page load, and shows the reader's taps meanwhile.

import { focusBoardIn } from "./board.js";
import { fieldsOf, opensElsewhere, pressed, sleep } from "./dom.js";
import { revealEdits } from "./fields.js";
import { errorOf, isWorthRepeating, load } from "./load.js";
import { morph } from "./morph.js";
import { PatchedPart } from "./patched.js";
import { showCurrentSteps } from "./steps.js";
import { drawTaps, readTap } from "./taps.js";

const STEP_MS = 800;
const RETRY_MS = 1000;
/** The part of a page that one board belongs to. */
const BOARD_AREA = ".demo, .play";

export class StudyPage extends PatchedPart {
  /** @type {{partId: string, tap: import("./taps.js").Tap}[]} The unanswered taps, oldest first. */
  taps = [];
  /** Counts the reader's requests, so that a late answer or an old replay is dropped. */
  request = 0;

  /** @param {HTMLElement} content */
  constructor(content) {
    super(content);
    this.showsOffline = true;
    showCurrentSteps(content);
    content.addEventListener("click", (event) => this.press(event));
    // After Back, browsers refill the forms, and some do so only after `pageshow`.
    addEventListener("pageshow", () => setTimeout(() => revealEdits(content)));
    addEventListener("popstate", () => {
      this.taps = [];
      this.visit(location.href, "replaceState");
    });
  }

  draw() {
    const focused = document.activeElement;
    const home = focused?.closest(BOARD_AREA) ?? this.root;
    const lostFocus = super.draw();
    showCurrentSteps(this.root);
    // The button that was pressed may be gone, and the keyboard's focus must be somewhere.
    if (focused && !focused.isConnected) focusBoardIn(home);
    return lostFocus;
  }

  render() {
    const picture = super.render();
    for (const part of picture.querySelectorAll(BOARD_AREA)) {
      const own = this.taps.filter(({ partId }) => partId === part.id).map(({ tap }) => tap);
      if (own.length) drawTaps(part, own);
    }
    return picture;
  }

  /**
   * Fetches a page until the server answers, and makes it the model. The caller draws it.
   * @param {string} url
   * @param {"pushState" | "replaceState"} how
   * @returns {Promise<"taken" | "refused" | "overtaken">}
   */
  async fetchPage(url, how) {
    const mine = ++this.request;
    for (;;) {
      const answer = await load(url).catch(() => null);
      if (mine !== this.request) return "overtaken";
      const isAnswered = answer && !isWorthRepeating(answer);
      this.setOnline(Boolean(isAnswered));
      if (isAnswered) return this.take(answer, how);
      await sleep(RETRY_MS);
      if (mine !== this.request) return "overtaken";
    }
  }

  /**
   * @param {import("./load.js").Loaded} answer
   * @param {"pushState" | "replaceState"} how
   */
  take({ page, url, isFromOtherVersion }, how) {
    if (isFromOtherVersion) {
      // After a deploy, these scripts may not work with the new page, so load it in full.
      location.assign(url);
      return "overtaken";
    }
    const content = page.getElementById("content");
    if (!content || page.querySelector(".problem")) {
      this.model.querySelector("#alert")?.replaceChildren(errorOf(page));
      return "refused";
    }
    this.model = content;
    history[how](null, "", url);
    document.title = page.title;
    const [old, fresh] = [document, page].map((source) => source.getElementById("translation"));
    if (old && fresh) morph(old, fresh);
    return "taken";
  }

  /**
   * @param {string} url
   * @param {"pushState" | "replaceState"} how
   */
  async visit(url, how) {
    const outcome = await this.fetchPage(url, how);
    if (outcome !== "overtaken") this.draw();
    return outcome === "taken";
  }

  /** @param {MouseEvent} event */
  async press(event) {
    const source = pressed(event, "[data-swap]");
    const part = source?.closest(BOARD_AREA);
    const tap = readTap(event);
    if (!source || !part) return;
    // The answer may turn the pressed element into another one.
    const data = { ...source.dataset };
    if (tap) {
      event.preventDefault();
      this.taps.push({ partId: part.id, tap });
      this.draw();
      if (this.taps.length === 1 && (await this.sendTaps())) this.afterPress(data, part);
    } else if (source instanceof HTMLAnchorElement && !opensElsewhere(event)) {
      event.preventDefault();
      this.taps = [];
      if (await this.visit(source.href, "pushState")) this.afterPress(data, part);
    }
  }

  /** Sends the taps one at a time, since each is made on the page that the one before leads to. */
  async sendTaps() {
    for (let next = this.taps[0]; next; next = this.taps[0]) {
      const form = this.model.querySelector(`#${next.partId} form[data-swap]`);
      if (!(form instanceof HTMLFormElement)) {
        this.taps = [];
        return false;
      }
      const url = new URL(form.getAttribute("action") ?? "", location.href);
      url.search = fieldsOf(form, next.tap).toString();
      const outcome = await this.fetchPage(url.href, "pushState");
      if (outcome === "overtaken") return false;
      this.taps = outcome === "taken" ? this.taps.slice(1) : [];
      this.draw();
      if (outcome === "refused") return false;
    }
    return true;
  }

  /**
   * @param {DOMStringMap} data The data attributes of the link or form.
   * @param {Element} part
   */
  afterPress(data, part) {
    const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if ("autoplay" in data && !isMotionReduced) this.replay(part);
  }

  /**
   * Steps forward through the moves until they end, or the reader does something else.
   * @param {Element} part
   */
  async replay(part) {
    for (;;) {
      const before = this.request;
      await sleep(STEP_MS);
      const next = part.querySelector("[rel=next]:not([aria-disabled])");
      if (before !== this.request || !(next instanceof HTMLAnchorElement)) return;
      if (!(await this.visit(next.href, "replaceState"))) return;
    }
  }
}
