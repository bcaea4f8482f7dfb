/** The game's sounds, synthesised as knocks on wood. */

/** @typedef {'move' | 'capture' | 'check' | 'end' | 'refusal' | 'lowTime'} SoundKind */

/**
 * @typedef {object} Knock
 * @property {number} at seconds after the sound begins
 * @property {number} pitch of the lowest resonance, in hertz
 * @property {number} ring seconds in which that resonance falls to about a third
 * @property {number} force loudness, up to 1
 * @property {number} hardness from felt (0) to bare wood (1)
 */

const VOLUME = 0.3;

/** @type {Record<SoundKind, Knock[]>} */
const SOUNDS = {
  move: [{ at: 0, pitch: 250, ring: 0.018, force: 0.85, hardness: 0.6 }],
  // One piece clicks against the other, then lands.
  capture: [
    { at: 0, pitch: 620, ring: 0.009, force: 0.65, hardness: 1 },
    { at: 0.045, pitch: 220, ring: 0.022, force: 1, hardness: 0.85 },
  ],
  check: [
    { at: 0, pitch: 250, ring: 0.018, force: 0.85, hardness: 0.7 },
    { at: 0.09, pitch: 740, ring: 0.045, force: 0.55, hardness: 0.45 },
  ],
  end: [
    { at: 0, pitch: 392, ring: 0.05, force: 0.65, hardness: 0.35 },
    { at: 0.14, pitch: 330, ring: 0.06, force: 0.65, hardness: 0.3 },
    { at: 0.3, pitch: 262, ring: 0.12, force: 0.75, hardness: 0.25 },
  ],
  refusal: [
    { at: 0, pitch: 170, ring: 0.022, force: 0.7, hardness: 0.15 },
    { at: 0.1, pitch: 145, ring: 0.026, force: 0.6, hardness: 0.15 },
  ],
  lowTime: [
    { at: 0, pitch: 1050, ring: 0.012, force: 0.5, hardness: 0.5 },
    { at: 0.15, pitch: 820, ring: 0.012, force: 0.5, hardness: 0.5 },
    { at: 0.3, pitch: 1050, ring: 0.012, force: 0.5, hardness: 0.5 },
  ],
};

/** Resonances as multiples of the pitch. They are not harmonics, or a knock would be a note. */
const RESONANCES = [1, 1.58, 2.71, 4.13, 6.2];
/** The burst of noise as two surfaces meet. */
const CONTACT_SECONDS = 0.003;
/** After this many times its `ring`, a knock is 60 dB down. */
const RINGS_UNTIL_SILENT = 7;
/** A sound that had to wait longer than this for the device no longer belongs to its move. */
const STALE_MS = 250;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<SoundKind, AudioBuffer>} */
const buffers = new Map();
let muted = false;
let gestureSeen = false;

// Browsers warn about audio before a gesture, and Safari starts it only during one.
for (const type of ['pointerup', 'touchend', 'keydown']) {
  globalThis.addEventListener?.(type, onGesture, { capture: true, passive: true });
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
}

/**
 * Does nothing when muted, before the first gesture, or without Web Audio.
 * @param {SoundKind} kind
 */
export function playSound(kind) {
  const audio = openAudio();
  if (!audio) return;
  const askedAt = performance.now();
  audio
    .resume()
    .then(() => {
      if (performance.now() - askedAt > STALE_MS) return;
      const source = new AudioBufferSourceNode(audio, { buffer: bufferFor(kind, audio) });
      source.connect(audio.destination);
      source.start();
    })
    .catch(playOnInSilence);
}

/** @param {Event} event */
function onGesture(event) {
  gestureSeen ||= event.isTrusted;
  const audio = openAudio();
  if (audio && audio.state !== 'running') audio.resume().catch(playOnInSilence);
}

function openAudio() {
  // The browser knows best: Escape, for one, is a key press but no gesture.
  if (muted || !(navigator.userActivation?.hasBeenActive ?? gestureSeen)) return undefined;
  try {
    context ??= new AudioContext();
  } catch {
    playOnInSilence();
  }
  return context;
}

function playOnInSilence() {
  // Every sound repeats something that the page shows, so a missing device is not an error.
}

/**
 * @param {SoundKind} kind
 * @param {BaseAudioContext} audio
 */
function bufferFor(kind, audio) {
  const known = buffers.get(kind);
  if (known) return known;

  const { sampleRate } = audio;
  const seconds = Math.max(...SOUNDS[kind].map(({ at, ring }) => at + ring * RINGS_UNTIL_SILENT));
  const buffer = audio.createBuffer(1, Math.ceil(seconds * sampleRate), sampleRate);
  for (const knock of SOUNDS[kind]) addKnock(buffer.getChannelData(0), sampleRate, knock);
  buffers.set(kind, buffer);
  return buffer;
}

/**
 * A struck block is a click and a few dying resonances; the higher ones die sooner.
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {Knock} knock
 */
function addKnock(samples, sampleRate, { at, pitch, ring, force, hardness }) {
  const rest = samples.subarray(Math.round(at * sampleRate));
  const weights = RESONANCES.map((_, order) => hardness ** (order / 2));
  const gain = (VOLUME * force) / Math.hypot(...weights);

  addContact(rest, CONTACT_SECONDS * sampleRate, 2 * hardness * gain);
  RESONANCES.forEach((ratio, order) => {
    const period = sampleRate / (pitch * ratio);
    const decay = (ring * sampleRate) / Math.sqrt(ratio);
    addResonance(rest, period, decay, gain * (weights[order] ?? 0));
  });
}

/**
 * @param {Float32Array} samples
 * @param {number} decay in samples
 * @param {number} gain
 */
function addContact(samples, decay, gain) {
  const end = Math.min(samples.length, decay * RINGS_UNTIL_SILENT);
  let noise = 0;
  for (let index = 0; index < end; index++) {
    // Smoothing takes the hiss out of white noise.
    noise += 0.35 * (Math.random() * 2 - 1 - noise);
    samples[index] = (samples[index] ?? 0) + gain * noise * Math.exp(-index / decay);
  }
}

/**
 * A dying sine wave. Each value follows from the two before it; calling `sin` and `exp` for every
 * sample would cost a slow phone several frames, just as a piece is sliding.
 * @param {Float32Array} samples
 * @param {number} period in samples
 * @param {number} decay in samples
 * @param {number} gain
 */
function addResonance(samples, period, decay, gain) {
  const end = Math.min(samples.length, decay * RINGS_UNTIL_SILENT);
  const angle = (2 * Math.PI) / period;
  const damping = Math.exp(-1 / decay);
  const feedback = 2 * damping * Math.cos(angle);
  let previous = 0;
  let value = gain * damping * Math.sin(angle);
  for (let index = 1; index < end; index++) {
    samples[index] = (samples[index] ?? 0) + value;
    const next = feedback * value - damping * damping * previous;
    previous = value;
    value = next;
  }
}
