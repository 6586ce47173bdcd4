// Sound and the system's contrast setting, which every platform reaches through its page.

/* global dioxus */

const contrast = matchMedia("(prefers-contrast: more)");
contrast.addEventListener("change", () => dioxus.send(contrast.matches));
dioxus.send(contrast.matches);

/** Each sound's notes, in hertz. @type {Record<string, number[]>} */
const TUNES = { digit: [660], clash: [196, 185], ripple: [660, 784, 988], win: [523, 659, 784, 1047, 1319] };
const NOTE_SECONDS = 0.08;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} sound */
function play(sound) {
  audio ??= new AudioContext();
  // Refused until the player has touched the page, and then there is only silence.
  audio.resume().catch(() => undefined);
  for (const [index, frequency] of TUNES[sound].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setTargetAtTime(0.12, start, 0.004).setTargetAtTime(0, start + 0.02, 0.05);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

for (;;) play(await dioxus.recv());
