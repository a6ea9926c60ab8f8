// A table's page. What shows is the server's table, with what the reader has done since on top.

import { focusBoardIn, settleTabStops } from "./board.js";
import { restartClocks, runClocksIf, showClocks } from "./clock.js";
import { copyOf, fieldsOf, opensElsewhere, pressed } from "./dom.js";
import { followLead } from "./lead.js";
import { TableLink } from "./link.js";
import { load } from "./load.js";
import { morph } from "./morph.js";
import { ring, showSoundSwitch } from "./sound.js";
import { changeSteadily } from "./steady.js";
import { drawTaps, readTap, showGhost } from "./taps.js";

const ALERT_MS = 8000;

/** @typedef {{fields: URLSearchParams, mustPost: boolean, tap?: import("./taps.js").Tap}} Deed */

/**
 * @param {Element} table
 * @param {string} name
 */
function guardOf(table, name) {
  return table.querySelector(`#state [name=${name}]`)?.getAttribute("value") ?? "";
}

/**
 * Names the point that the game has reached.
 * @param {Element} table
 */
function momentOf(table) {
  const turn = table.querySelector("#state")?.getAttribute("data-turn");
  return [guardOf(table, "game"), guardOf(table, "ply"), turn].join();
}

export class TablePage {
  /** @type {Deed[]} What has yet to be answered, oldest first. */
  outbox = [];
  /** @type {Element | undefined} The table at the earlier move that the reader has stepped to. */
  past;
  /** @type {{name: string, game: string} | undefined} What awaits a second press. */
  question;
  /** @type {Element | undefined} */
  lastPressed;
  alertTimer = 0;
  /** Counts the reader's steps, so that a late answer gives way. */
  steps = 0;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
    this.alert = document.getElementById("alert")?.textContent ?? "";
    this.rungAt = table.querySelector("[data-rings]") ? momentOf(table) : "";
    if (table.querySelector("[data-past]")) this.past = copyOf(table);
    this.link = new TableLink(table, (isNews) => {
      if (isNews) this.hearNews();
      this.draw();
    });
    table.addEventListener("click", (event) => this.press(event));
    this.showCurrentStep();
  }

  hearNews() {
    const { model } = this.link;
    restartClocks();
    if (guardOf(this.table, "game") !== guardOf(model, "game")) this.alert = "";
    if (this.past && momentOf(this.past) !== momentOf(model)) this.showPresent();
    const isRunning = model.querySelector("#state[data-turn]");
    if (!isRunning || this.question?.game !== guardOf(model, "game")) this.question = undefined;

    const rings = model.querySelector("[data-rings]");
    if (rings && this.rungAt !== momentOf(model)) ring();
    this.rungAt = rings ? momentOf(model) : "";
    document.title = (rings ? model.dataset.titleToMove : model.dataset.title) ?? "";
  }

  draw() {
    runClocksIf(this.link.isOnline);
    const lostFocus = changeSteadily(
      this.table,
      () => morph(this.table, this.picture()),
      () => this.draw(),
    );
    settleTabStops();
    // Not on a control, where a key that is on its way would press it.
    if (lostFocus) document.getElementById("desk")?.focus({ preventScroll: true });
    showClocks();
    showGhost();
    showSoundSwitch();
    followLead();
  }

  /** The table as it should look now. */
  picture() {
    const table = copyOf(this.link.model);
    /** @param {string} id */
    const part = (id) => table.querySelector(`#${id}`);

    for (const id of ["state", "board", "status", "steps"]) {
      const earlier = this.past?.querySelector(`#${id}`);
      if (earlier) part(id)?.replaceWith(copyOf(earlier));
    }
    const question = this.question && part(`ask-${this.question.name}`);
    if (question instanceof HTMLTemplateElement) {
      part("actions")?.replaceChildren(copyOf(question.content));
    }
    const taps = this.outbox.flatMap(({ tap }) => tap ?? []);
    drawTaps(table, taps);
    const underWay = this.outbox.map(({ fields }) => fields.get("do"));
    for (const button of table.querySelectorAll("[name=do]")) {
      const isUnderWay = underWay.includes(button.getAttribute("value"));
      if (isUnderWay) button.setAttribute("aria-disabled", "true");
    }
    part("alert")?.replaceChildren(...(this.alert ? [this.alert] : []));
    part("offline")?.toggleAttribute("hidden", this.link.isOnline);
    return table;
  }

  /** @param {MouseEvent} event */
  press(event) {
    const control = pressed(event, "[data-cell], [name=do], #cancel, [data-swap]");
    if (!control || (control instanceof HTMLAnchorElement && opensElsewhere(event))) return;
    event.preventDefault();
    if (control instanceof HTMLAnchorElement) {
      if (control.id === "cancel") this.ask(undefined);
      else this.step(control);
      return;
    }
    const form = control.closest("form");
    // A cell under gravity, or a takeback, can be pressed again at once: a double click is one.
    const isSecondClick = event.detail > 1 && control === this.lastPressed;
    this.lastPressed = control;
    if (!form || isSecondClick || !form.reportValidity()) return;

    const deed = control.getAttribute("value") ?? "";
    const tap = readTap(event);
    // What the reader sees has their pending marks on it.
    const pending = this.table.querySelectorAll("[data-pending]").length;
    const ply = String(Number(guardOf(this.table, "ply")) + pending);
    if (tap) {
      this.send({ fields: fieldsOf(form, { ...tap, ply }), mustPost: false, tap });
    } else if (deed.startsWith("ask ")) {
      this.ask(deed.slice("ask ".length));
    } else if (control.matches("[name=do]")) {
      if (control.id === "confirm") this.question = undefined;
      this.send({ fields: fieldsOf(form, { do: deed, ply }), mustPost: "post" in form.dataset });
    }
  }

  /** @param {string | undefined} name */
  ask(name) {
    const asked = this.question?.name;
    this.question = name ? { name, game: guardOf(this.table, "game") } : undefined;
    this.draw();
    const next = this.table.querySelector(name ? "#cancel" : `[value="ask ${asked}"]`);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {Deed} deed */
  async send(deed) {
    this.outbox.push(deed);
    this.complain("");
    if (this.outbox.length > 1) return;
    for (let next = this.outbox[0]; next; next = this.outbox[0]) {
      const { refusal, wasRepeated } = await this.link.deliver(next.fields, next.mustPost);
      this.outbox.shift();
      if (refusal && !(wasRepeated && this.mayHaveLanded(next))) {
        // Later taps were made for a board that had this one on it.
        if (next.tap) this.outbox = this.outbox.filter(({ tap }) => !tap);
        this.complain(refusal);
        if (next.mustPost) document.getElementById("desk")?.scrollIntoView({ block: "nearest" });
      } else {
        this.draw();
        this.followUp(next);
      }
    }
  }

  /**
   * Whether the table is as this would have left it. A repeat is then refused, which is no news.
   * @param {Deed} deed
   */
  mayHaveLanded({ fields, tap, mustPost }) {
    const { model } = this.link;
    // The server knows these again, and does not refuse their repeats.
    if (tap || mustPost) return false;
    return (
      !model.querySelector("#state[data-turn]") ||
      guardOf(model, "game") !== fields.get("game") ||
      Number(guardOf(model, "ply")) <= Number(fields.get("ply"))
    );
  }

  /**
   * Leads the reader on from what they have done.
   * @param {Deed} deed
   */
  followUp({ fields, tap }) {
    const deed = fields.get("do");
    if (tap) this.showCurrentStep();
    if (deed === "propose") document.getElementById("changes")?.removeAttribute("open");
    if (deed === "propose" || deed === "join") scrollTo({ top: 0 });
    if (deed === "join") focusBoardIn(this.table);
  }

  /** @param {string} text */
  complain(text) {
    this.alert = text;
    clearTimeout(this.alertTimer);
    if (text) this.alertTimer = setTimeout(() => this.complain(""), ALERT_MS);
    this.draw();
  }

  /** @param {HTMLAnchorElement} link */
  async step(link) {
    const step = ++this.steps;
    const url = link.href;
    const answer = link.id === "present" ? null : await load(url).catch(() => null);
    if (step !== this.steps) return;
    const table = answer?.page.getElementById("table");
    if (table?.querySelector("[data-past]") && momentOf(table) === momentOf(this.link.model)) {
      this.past = table;
      history.replaceState(null, "", url);
    } else {
      this.showPresent();
    }
    this.draw();
    this.showCurrentStep();
  }

  showPresent() {
    this.past = undefined;
    history.replaceState(null, "", this.link.address);
  }

  /** The move list scrolls only for the reader's own doing. */
  showCurrentStep() {
    const list = this.table.querySelector(".steps ol");
    const current = list?.querySelector("[aria-current]");
    if (!list || !current) return;
    const offset = current.getBoundingClientRect().left - list.getBoundingClientRect().left;
    list.scrollLeft += offset - (list.clientWidth - current.clientWidth) / 2;
  }
}
