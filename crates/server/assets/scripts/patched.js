// A part of the page that the server redraws without a page load.
//
// `model` is the part as the server last drew it. To draw, a copy of the model gets the reader's
// pending changes, and the page is made equal to that copy.

import { settleTabStops } from "./board.js";
import { copyOf } from "./dom.js";
import { changeAndGlide } from "./glide.js";
import { morph } from "./morph.js";
import { changeAndHoldControls } from "./steady.js";
import { showGhost } from "./taps.js";

export class PatchedPart {
  isOnline = true;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.model = copyOf(root);
    /** Whether this part tells the reader when the server cannot be reached. */
    this.showsOffline = "showsOffline" in root.dataset;
  }

  /** Returns true if the control that had the keyboard's focus is gone or has another meaning. */
  draw() {
    const picture = this.render();
    if (this.showsOffline) {
      const notice = picture.querySelector("#offline") ?? document.getElementById("offline");
      notice?.toggleAttribute("hidden", this.isOnline);
    }
    const lostFocus = changeAndHoldControls(
      this.root,
      () => changeAndGlide(this.root, () => morph(this.root, picture)),
      () => this.draw(),
    );
    settleTabStops();
    showGhost();
    return lostFocus;
  }

  /** The part as it should look now. */
  render() {
    return copyOf(this.model);
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    if (this.isOnline === isOnline) return;
    this.isOnline = isOnline;
    this.draw();
  }
}
