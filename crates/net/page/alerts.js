// A sound and a vibration for whatever a player must not miss. The browser makes the sounds.

import { part, recall, remember } from "./dom.js";

/** For each alert: its notes in hertz, and its vibration in milliseconds on and off. */
const ALERTS = {
  move: { notes: [330], vibration: [20] },
  request: { notes: [660, 880], vibration: [80, 60, 80] },
  arrival: { notes: [523, 659, 784], vibration: [120] },
  hurry: { notes: [988, 988, 988], vibration: [60, 60, 60, 60, 60] },
  end: { notes: [523, 392], vibration: [160] },
};
const NOTE_SECONDS = 0.11;
const LOUDNESS = 0.25;

/** @type {AudioContext | null} */
let audio = null;

function isMuted() {
  return recall("muted") === "true";
}

/** A browser lets a page sound only once it has been touched. */
function wakeAudio() {
  if (!window.AudioContext) return null;
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

/** @param {keyof typeof ALERTS} kind */
export function alertTo(kind) {
  const { notes, vibration } = ALERTS[kind];
  navigator.vibrate?.(vibration);
  const audio = isMuted() ? null : wakeAudio();
  // A note that is queued on a silent page would sound at the next touch.
  if (audio?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const volume = audio.createGain();
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    const note = audio.createOscillator();
    note.type = "triangle";
    note.frequency.value = frequency;
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}

/** Gets the sound ready, and lets the page's button turn it off and on. */
export function prepareAlerts() {
  const button = part("#sound");
  const draw = () => button.setAttribute("aria-pressed", `${!isMuted()}`);
  button.addEventListener("click", () => {
    remember("muted", `${!isMuted()}`);
    draw();
    alertTo("move");
  });
  draw();
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeAudio);
  // The tap that led here from another of the server's pages may count.
  if (navigator.userActivation?.hasBeenActive) wakeAudio();
}
