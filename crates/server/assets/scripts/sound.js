// A short tone, and the mute switch, which this browser remembers.

import { ifStorageWorks } from "./dom.js";

const MUTED = "misere-muted";
/** @type {AudioContext | undefined} */
let audio;
let muted = false;

ifStorageWorks(() => {
  muted = localStorage.getItem(MUTED) === "true";
});

export function showSoundSwitch() {
  const input = document.querySelector("[data-sound]");
  if (input instanceof HTMLInputElement) input.checked = !muted;
}

export function ring() {
  if (muted) return;
  audio ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio)];
  volume.gain.setValueAtTime(0.15, audio.currentTime);
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.25);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.25);
}

// Phones let a page sound only if its audio was started by a touch.
document.addEventListener("click", () => {
  if (muted) return;
  audio ??= new AudioContext();
  audio.resume();
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && "sound" in target.dataset)) return;
  muted = !target.checked;
  ifStorageWorks(() => localStorage.setItem(MUTED, String(muted)));
});

showSoundSwitch();
