/** Sound effects, synthesised so that there is nothing to download. */

import { signal } from "@preact/signals";
import { preference } from "../../net/storage.ts";
import { useLive } from "../live.ts";

/** Pitches are semitones from concert A, played `gap` seconds apart and each ringing for `ring`. */
interface Tune {
  wave: OscillatorType;
  pitches: readonly number[];
  gap: number;
  ring: number;
}

function climb(from: number, to: number, notes: number): number[] {
  return Array.from({ length: notes }, (_, note) => from + (to - from) * note / notes);
}

const TUNES = {
  tile: { wave: "triangle", pitches: [-14, -2], gap: 0.012, ring: 0.09 },
  tick: { wave: "sine", pitches: [15], gap: 0, ring: 0.05 },
  box: { wave: "sine", pitches: [10, 22], gap: 0, ring: 0.3 },
  line: { wave: "sine", pitches: [3], gap: 0, ring: 0.25 },
  miss: { wave: "triangle", pitches: [-17], gap: 0, ring: 0.14 },
  join: { wave: "sine", pitches: [3, 10], gap: 0.09, ring: 0.3 },
  turn: { wave: "triangle", pitches: [-2, 3], gap: 0.13, ring: 0.45 },
  success: { wave: "triangle", pitches: [3, 7, 10, 15], gap: 0.07, ring: 0.5 },
  warning: { wave: "triangle", pitches: [-7, -8, -7, -8], gap: 0.2, ring: 0.3 },
  buzz: { wave: "sawtooth", pitches: [-19, -18.7], gap: 0, ring: 0.45 },
  time: { wave: "triangle", pitches: [10, 7, 3, -9], gap: 0.14, ring: 0.8 },
  win: { wave: "triangle", pitches: [-2, 3, 7, 10, 7, 10, 15, 19], gap: 0.12, ring: 0.8 },
  roll: { wave: "triangle", pitches: Array(20).fill(-21), gap: 0.06, ring: 0.12 },
  longRoll: { wave: "triangle", pitches: climb(-21, -9, 38), gap: 0.06, ring: 0.12 },
  fanfare: { wave: "sawtooth", pitches: [-9, -2, 3, 7, 3, 7, 10, 15, 3, 15], gap: 0.13, ring: 1.4 },
  lose: { wave: "triangle", pitches: [-2, -3, -4, -5, -17], gap: 0.28, ring: 0.7 },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

export const muted = preference("muted", false);

/** False until the browser lets the page make sound, which may take a tap or a key. */
export const audible = signal(false);

export let speaker: AudioContext | undefined;

/** Ask the browser for sound. It is surest to agree during a tap or a key press. */
export function wakeSpeaker(): void {
  if (typeof AudioContext === "undefined") return;
  const context = speaker ??= new AudioContext();
  context.onstatechange = () => audible.value = context.state === "running";
  audible.value = context.state === "running";
  context.resume().catch(() => {});
}

function play(sound: Sound, delay = 0): void {
  if (!speaker || muted.peek() || !audible.peek()) return;
  const { wave, pitches, gap, ring }: Tune = TUNES[sound];
  for (const [index, pitch] of pitches.entries()) {
    const start = speaker.currentTime + delay / 1000 + index * gap;
    const voice = speaker.createOscillator();
    const volume = speaker.createGain();
    voice.type = wave;
    voice.frequency.value = 440 * 2 ** (pitch / 12);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(wave === "sawtooth" ? 0.07 : 0.18, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, start + ring);
    voice.connect(volume).connect(speaker.destination);
    voice.start(start);
    voice.stop(start + ring);
  }
}

/** A function that plays a sound after `delay` milliseconds. Only a live shared screen is heard. */
export function useSound(): (sound: Sound, delay?: number) => void {
  return useLive() ? play : () => {};
}
