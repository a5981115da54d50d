// The sound device. Without one the game is silent.

/** @type {AudioContext | undefined} */
let device;
/** @type {Promise<AudioBuffer>[]} */
const sounds = [];
/** @type {number | undefined} */
let idleTimer;

/** Safari lets a device start only while it handles a touch. After that it may start at any time. */
export function allowSound() {
  if (device || !globalThis.AudioContext) return;
  device = new AudioContext();
  idleTimer = setTimeout(() => device?.suspend(), 1000);
}

/**
 * @param {number} number
 * @param {Uint8Array} wave
 * @param {number} idleMilliseconds The device stops after this much silence.
 */
export function playSound(number, wave, idleMilliseconds) {
  if (!globalThis.AudioContext) return;
  device ??= new AudioContext();
  const context = device;
  sounds[number] ??= context.decodeAudioData(wave.slice().buffer);
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context.suspend(), idleMilliseconds);
  Promise.all([sounds[number], context.resume()])
    .then(([buffer]) => {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
    })
    .catch(() => {});
}
