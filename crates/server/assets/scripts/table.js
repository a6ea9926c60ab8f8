// A table's page: the server's table, with the reader's pending marks and open question on top.

import { focusBoardIn } from "./board.js";
import { copyOf, fieldsOf, opensElsewhere, pressed } from "./dom.js";
import { hasEdits } from "./fields.js";
import { LivePart } from "./live.js";
import { load } from "./load.js";
import { closeSheet } from "./sheets.js";
import { ring, showSoundSwitch } from "./sound.js";
import { showCurrentSteps } from "./steps.js";
import { drawTaps, readTap } from "./taps.js";

/**
 * Reads one of the hidden fields that say which game and move an action is for.
 * @param {Element} table
 * @param {string} name
 */
function guardOf(table, name) {
  return table.querySelector(`#state [name=${name}]`)?.getAttribute("value") ?? "";
}

/**
 * Returns a key made of the game's number, the count of moves and the turn.
 * @param {Element} table
 */
function turnKey(table) {
  const turn = table.querySelector("#state")?.getAttribute("data-turn");
  return [guardOf(table, "game"), guardOf(table, "ply"), turn].join();
}

export class TablePage extends LivePart {
  /** @type {Element | undefined} The table at the earlier move that the reader has stepped to. */
  past;
  /** @type {{name: string, game: string} | undefined} The action that awaits a second press. */
  confirmation;
  /** @type {Element | undefined} */
  lastPressed;
  /** Counts the reader's steps, so that a late answer is dropped. */
  steps = 0;

  /** @param {HTMLElement} table */
  constructor(table) {
    super(table);
    this.alert = document.getElementById("alert")?.textContent ?? "";
    this.pageAddress = table.querySelector("#play")?.getAttribute("action") ?? "";
    this.rungAt = table.querySelector("[data-rings]") ? turnKey(table) : "";
    if (table.querySelector("[data-past]")) this.past = copyOf(table);
    showCurrentSteps(this.root);
  }

  followModel() {
    const { model } = this;
    if (guardOf(this.root, "game") !== guardOf(model, "game")) {
      this.alert = "";
      closeSheet();
      scrollTo({ top: 0 });
    }
    if (!model.querySelector("#invitation")) this.leaveInvitation();
    if (this.past && turnKey(this.past) !== turnKey(model)) this.showPresent();
    const isRunning = model.querySelector("#state[data-turn]");
    if (!isRunning || this.confirmation?.game !== guardOf(model, "game")) {
      this.confirmation = undefined;
    }

    const rings = model.querySelector("[data-rings]");
    if (rings && this.rungAt !== turnKey(model)) ring();
    this.rungAt = rings ? turnKey(model) : "";
    document.title = (rings ? model.dataset.titleToMove : model.dataset.title) ?? "";
  }

  /** Saves the name that the host was typing when the friend sat down, and shows the board. */
  leaveInvitation() {
    const form = this.root.querySelector("#invitation form");
    if (!(form instanceof HTMLFormElement)) return;
    scrollTo({ top: 0 });
    if (!hasEdits(form) || !form.checkValidity()) return;
    const fields = fieldsOf(form, { do: "rename host" });
    form.remove();
    this.send({ form, fields });
  }

  draw() {
    const lostFocus = super.draw();
    // Focus the panel and not a control, which the reader's next keystroke could press by mistake.
    if (lostFocus) document.getElementById("desk")?.focus({ preventScroll: true });
    showSoundSwitch();
    return lostFocus;
  }

  render() {
    const table = super.render();
    /** @param {string} id */
    const part = (id) => table.querySelector(`#${id}`);

    for (const id of ["state", "board", "status", "steps"]) {
      const earlier = this.past?.querySelector(`#${id}`);
      if (earlier) part(id)?.replaceWith(copyOf(earlier));
    }
    const asked = this.confirmation && part(`ask-${this.confirmation.name}`);
    const isRunning = table.querySelector("#state[data-turn]");
    const question = isRunning && this.pendingResignation() ? part("resigning") : asked;
    if (question instanceof HTMLTemplateElement) {
      part("actions")?.replaceChildren(copyOf(question.content));
    }
    drawTaps(table, this.pendingTaps());
    return table;
  }

  /** @param {MouseEvent} event */
  press(event) {
    const control = pressed(event, "[data-cell], [name=do], #cancel, [data-swap]");
    if (!control || (control instanceof HTMLAnchorElement && opensElsewhere(event))) return;
    event.preventDefault();
    if (control instanceof HTMLAnchorElement) {
      if (control.id === "cancel") this.cancel();
      else this.step(control);
      return;
    }
    const form = control instanceof HTMLButtonElement ? control.form : null;
    // A gravity cell or a takeback can be pressed again at once, but a double click counts once.
    const isSecondClick = event.detail > 1 && control === this.lastPressed;
    this.lastPressed = control;
    if (!form || isSecondClick || !form.reportValidity()) return;

    const command = control.getAttribute("value") ?? "";
    const tap = readTap(event);
    // The board that the reader sees has their pending marks on it.
    const pending = this.root.querySelectorAll("[data-pending]").length;
    const ply = String(Number(guardOf(this.root, "ply")) + pending);
    if (tap) {
      this.send({ form, fields: fieldsOf(form, { ...tap, ply }), tap });
    } else if (command.startsWith("ask ")) {
      this.askToConfirm(command.slice("ask ".length));
    } else if (control.matches("[name=do]")) {
      if (control.id === "confirm") this.confirmation = undefined;
      this.send({ form, fields: fieldsOf(form, { do: command, ply }) });
    }
  }

  pendingResignation() {
    return this.outbox.find(
      ({ fields, isCancelled }) => fields.get("do") === "resign" && !isCancelled,
    );
  }

  /** Closes the open question, and stops sending a resignation that has not been answered. */
  cancel() {
    const resignation = this.pendingResignation();
    if (resignation) resignation.isCancelled = true;
    this.askToConfirm(undefined);
  }

  /** @param {string | undefined} name The action's name, or nothing to cancel. */
  askToConfirm(name) {
    const asked = this.confirmation?.name;
    this.confirmation = name ? { name, game: guardOf(this.root, "game") } : undefined;
    this.draw();
    const next = this.root.querySelector(name ? "#cancel" : `[value="ask ${asked}"]`);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * @param {import("./live.js").Action} action
   * @param {string} refusal
   * @param {boolean} wasRepeated
   */
  finish(action, refusal, wasRepeated) {
    const isPosted = !("bySocket" in action.form.dataset);
    // The server recognises a repeated move or post, but refuses other repeats.
    const mayBeOwnRepeat = wasRepeated && !action.tap && !isPosted && this.mayFollow(action.fields);
    if (refusal && !mayBeOwnRepeat) {
      // Later taps were made for a board that had this one on it.
      if (action.tap) this.outbox = this.outbox.filter(({ tap }) => !tap);
      this.showAlert(refusal);
      if (isPosted) closeSheet();
      if (isPosted) document.getElementById("desk")?.scrollIntoView({ block: "nearest" });
      return;
    }
    this.draw();
    const command = action.fields.get("do");
    if (action.tap) showCurrentSteps(this.root);
    if (command === "propose" || command === "join") scrollTo({ top: 0 });
    if (command === "join") focusBoardIn(this.root);
  }

  /**
   * Whether the table could be the result of the action with these fields.
   * @param {URLSearchParams} fields
   */
  mayFollow(fields) {
    return (
      !this.model.querySelector("#state[data-turn]") ||
      guardOf(this.model, "game") !== fields.get("game") ||
      Number(guardOf(this.model, "ply")) <= Number(fields.get("ply"))
    );
  }

  isBusy() {
    return this.outbox.length > 0;
  }

  /** @param {HTMLAnchorElement} link */
  async step(link) {
    const step = ++this.steps;
    const url = link.href;
    const answer = link.id === "present" ? null : await load(url).catch(() => null);
    if (step !== this.steps) return;
    const table = answer?.page.getElementById("table");
    if (table?.querySelector("[data-past]") && turnKey(table) === turnKey(this.model)) {
      this.past = table;
      history.replaceState(null, "", url);
    } else {
      this.showPresent();
    }
    this.draw();
    showCurrentSteps(this.root);
  }

  showPresent() {
    this.past = undefined;
    history.replaceState(null, "", this.pageAddress);
  }
}
