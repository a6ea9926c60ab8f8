// The exercise page. The server has drawn every question, and each scene that a press can lead to.
// This script shows them, and keeps count of the tries.

import { sendAttempts } from "./attempts.js";
import { focusBoardIn } from "./board.js";
import { localDay, setZoneCookie } from "./day.js";
import { copyOf, fieldsOf, IS_EMBEDDED, pressed } from "./dom.js";
import { load } from "./load.js";
import { keepExercises } from "./offline.js";
import { PatchedPart } from "./patched.js";
import { readTap } from "./taps.js";

const LONGEST_COOKIE_DAYS = 400;

/**
 * How far the reader has got. `sitting.rs` keeps the same for a page without scripts.
 * @typedef {object} Sitting
 * @property {string} positions Tells this set from another at the same address.
 * @property {string} key
 * @property {string} begun
 * @property {number} number
 * @property {string} view
 * @property {string[]} tried
 * @property {boolean} helped
 * @property {string[]} results
 */

/** @typedef {{source: string, whole: Element, scenes: Map<string, HTMLTemplateElement>}} Question */

/**
 * @param {ParentNode} set
 * @returns {Question[]}
 */
function readQuestions(set) {
  const templates = [...set.querySelectorAll("template")];
  return templates
    .filter(({ dataset }) => "question" in dataset)
    .map(({ content, dataset }) => {
      const scenes = [...content.querySelectorAll("template")];
      return {
        source: dataset.source ?? "",
        whole: /** @type {Element} */ (content.firstElementChild),
        scenes: new Map(scenes.map((scene) => [scene.dataset.scene ?? "", scene])),
      };
    });
}

/** @param {ParentNode} whole */
function boardFormOf(whole) {
  return /** @type {HTMLFormElement} */ (whole.querySelector("#move"));
}

export class ExercisePage extends PatchedPart {
  /** @type {Element | null} A daily puzzle's result to share, once the server has sent it. */
  result = null;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} set
   */
  constructor(root, set) {
    super(root);
    this.set = set;
    this.questions = readQuestions(set);
    /** @type {Sitting} */
    this.sitting = this.readSitting();
    root.addEventListener("click", (event) => this.press(event));
    if (history.state?.positions === this.sitting.positions) {
      this.sitting = history.state;
      this.draw();
    }
    // Practice chooses a new set at its plain address, which a reload must not do.
    const address = new URL(set.dataset.address ?? "", location.href);
    if (address.searchParams.has("repeats")) history.replaceState(this.sitting, "", address);
  }

  /** @returns {Sitting} */
  readSitting() {
    const forms = this.questions.map(({ whole }) => boardFormOf(whole));
    const fields = fieldsOf(boardFormOf(this.root) ?? forms[0]);
    const field = (/** @type {string} */ name) => fields.get(name) ?? "";
    return {
      positions: forms.map(({ dataset }) => dataset.position).join(),
      key: field("key"),
      // A page that was kept for use offline was drawn on an earlier day.
      begun: this.set.dataset.today ? field("begun") : String(localDay()),
      number: Number(field("exercise")),
      view: this.set.dataset.view ?? "",
      tried: field("tried").split(" ").filter(Boolean),
      helped: field("helped") === "true",
      results: [...field("results")],
    };
  }

  question() {
    return /** @type {Question} */ (this.questions[this.sitting.number - 1]);
  }

  isSolved() {
    const verdict = this.question().scenes.get(this.sitting.tried.slice(-1).join());
    return Boolean(verdict?.content.querySelector('[data-verdict="right"]'));
  }

  render() {
    const { view, results } = this.sitting;
    const picture = view === "summary" ? this.renderSummary() : this.renderQuestion();
    for (const [index, part] of picture.querySelectorAll("[data-result]").entries()) {
      part.setAttribute("data-result", results[index] ?? "");
    }
    return /** @type {HTMLElement} */ (picture);
  }

  renderSummary() {
    const { content } = /** @type {HTMLTemplateElement} */ (this.set.lastElementChild);
    const picture = copyOf(/** @type {Element} */ (content.firstElementChild));
    const score = this.sitting.results.filter((result) => result === "1").length;
    for (const headline of picture.querySelectorAll("[data-score]")) {
      headline.toggleAttribute("hidden", headline.getAttribute("data-score") !== String(score));
    }
    return picture;
  }

  renderQuestion() {
    const { whole, scenes } = this.question();
    const [picture, scene] = [copyOf(whole), scenes.get(this.sitting.view)];
    if (this.result) picture.querySelector("#daily")?.replaceWith(copyOf(this.result));
    if (!scene) return picture;

    for (const drawing of picture.querySelectorAll(".board > svg")) drawing.remove();
    for (const part of [...copyOf(scene.content).children]) {
      const cell = part.getAttribute("data-cell");
      if (part.matches("svg")) picture.querySelector(".board")?.append(part);
      else picture.querySelector(cell ? `[data-cell="${cell}"]` : `#${part.id}`)?.replaceWith(part);
    }
    if (this.sitting.view !== "hint") {
      for (const cell of picture.querySelectorAll("[data-cell]")) {
        cell.setAttribute("aria-disabled", "true");
      }
    }
    return picture;
  }

  draw() {
    const focused = document.activeElement;
    const lostFocus = super.draw();
    // The button that was pressed may be gone, and the keyboard's focus must be somewhere.
    if (focused && !focused.isConnected) {
      focusBoardIn(this.root);
      document.getElementById("score")?.focus();
    }
    return lostFocus;
  }

  /** @param {MouseEvent} event */
  press(event) {
    const tap = readTap(event);
    const action = tap
      ? tap.mark + tap.cell
      : pressed(event, '[form="move"][name="do"]')?.getAttribute("value");
    if (!action) return;
    event.preventDefault();

    const sitting = this.sitting;
    if (action === "next") {
      this.goOn();
    } else if (action === "again") {
      sitting.view = "question";
    } else {
      sitting.view = action;
      const isNews = !this.isSolved() && (tap || !sitting.helped);
      if (isNews && tap) sitting.tried.push(action);
      if (isNews && !tap) sitting.helped = true;
      if (isNews) this.save();
    }
    this.draw();
    history.replaceState(sitting, "");
    if (this.question().scenes.get(action)?.hasAttribute("data-lacks-proof")) {
      this.fetchProof(tap ? "cell" : "do", action);
    }
  }

  goOn() {
    const sitting = this.sitting;
    const wasRightAtOnce = this.isSolved() && sitting.tried.length === 1 && !sitting.helped;
    sitting.results[sitting.number - 1] = wasRightAtOnce ? "1" : "0";
    if (sitting.number < this.questions.length) {
      const number = sitting.number + 1;
      Object.assign(sitting, { number, view: "question", tried: [], helped: false });
    } else {
      sitting.view = "summary";
    }
    scrollTo({ top: 0 });
  }

  async save() {
    if (IS_EMBEDDED) return;
    setZoneCookie(LONGEST_COOKIE_DAYS);
    const { key, number, tried, helped, begun } = this.sitting;
    const { source, whole } = this.question();
    const { rules = "", position = "" } = boardFormOf(whole).dataset;
    const endsSet = number === this.questions.length && this.isSolved();
    const attempt = { id: `${key}-${number}`, source, rules, position, begun };
    const answer = await sendAttempts(
      new URLSearchParams({ ...attempt, tried: tried.join(" "), helped: String(helped) }),
    );
    this.result = answer?.getElementById("daily") ?? this.result;
    if (this.result) this.draw();
    await keepExercises(endsSet);
  }

  /**
   * Asks the server for what was too slow to work out for every move. The scene stands without it.
   * @param {string} field
   * @param {string} value
   */
  async fetchProof(field, value) {
    const { number } = this.sitting;
    const { scenes } = this.question();
    const address = new URL(this.set.dataset.address ?? "", location.href);
    address.searchParams.set("exercise", String(number));
    address.searchParams.set(field, value);
    const answer = await load(address.href).catch(() => null);
    if (!answer || answer.isFromOtherVersion) return;
    for (const [name, scene] of readQuestions(answer.page)[number - 1]?.scenes ?? []) {
      if (!scene.hasAttribute("data-lacks-proof")) scenes.set(name, scene);
    }
    this.draw();
  }
}
