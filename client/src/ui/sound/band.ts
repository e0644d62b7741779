/** The instruments, made of oscillators and noise. */

import type { Stroke } from "./conductor.ts";
import type { Instrument } from "./score.ts";

/** Low enough that any sound effect stands well clear of the whole band. */
const VOLUME = 0.06;
const ECHO = { seconds: 0.19, level: 0.16, cutoff: 1800 };
/** A sound has gone after this many time constants. */
const GONE = 6;

interface Timbre {
  /** The strength of each harmonic. With none, it is noise. */
  harmonics?: readonly number[];
  /** In hertz: where a tone's brightness begins, or the middle of a noise. */
  colour: number;
  /** A drum's own pitch in hertz, as it is struck and as it dies. */
  drum?: readonly [number, number];
  /** In seconds: its rise, and the time constants of its fall while held and once let go. */
  shape: readonly [attack: number, decay: number, release: number];
}

const TIMBRES: Record<Instrument, Timbre> = {
  // A television's speakers give little below 150 Hz, so it is the harmonics that carry the bass.
  bass: { harmonics: [1, 0.7, 0.4, 0.2, 0.1], colour: 1100, shape: [0.01, 0.45, 0.04] },
  keys: { harmonics: [1, 0.35, 0.12, 0.06], colour: 2400, shape: [0.008, 0.8, 0.08] },
  vibes: { harmonics: [1, 0, 0, 0.2], colour: 5000, shape: [0.004, 0.7, 0.25] },
  marimba: { harmonics: [1, 0, 0.06, 0.25], colour: 3500, shape: [0.003, 0.11, 0.08] },
  reed: { harmonics: [1, 0.05, 0.45, 0.04, 0.2, 0, 0.06], colour: 3200, shape: [0.04, 2, 0.05] },
  kick: { harmonics: [1, 0.3], colour: 900, drum: [150, 60], shape: [0.003, 0.07, 0.05] },
  block: { harmonics: [1, 0, 0.2], colour: 4000, drum: [950, 880], shape: [0.001, 0.018, 0.02] },
  brush: { colour: 2800, shape: [0.008, 0.06, 0.05] },
  cymbal: { colour: 8000, shape: [0.002, 0.045, 0.04] },
};

export class Band {
  private readonly input: GainNode;
  private readonly output: GainNode;
  private readonly wiring: AudioNode[];
  private readonly waves = new Map<Timbre, PeriodicWave>();
  private noise?: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    const input = this.input = context.createGain();
    const [delay, dulling, feedback] = [
      context.createDelay(),
      context.createBiquadFilter(),
      context.createGain(),
    ];
    delay.delayTime.value = ECHO.seconds;
    dulling.frequency.value = ECHO.cutoff;
    feedback.gain.value = ECHO.level;
    this.output = context.createGain();
    this.output.gain.value = VOLUME;
    input.connect(delay).connect(dulling).connect(feedback).connect(input);
    input.connect(this.output).connect(context.destination);
    this.wiring = [input, delay, dulling, feedback, this.output];
  }

  play({ instrument, level, pitch, at, seconds }: Stroke): void {
    const timbre = TIMBRES[instrument];
    const [attack, decay, release] = timbre.shape;
    const source = timbre.harmonics ? this.tone(timbre, pitch, at) : this.hiss();
    const filter = this.context.createBiquadFilter();
    const volume = this.context.createGain();
    filter.frequency.setValueAtTime(timbre.colour, at);
    if (timbre.harmonics) filter.frequency.setTargetAtTime(timbre.colour / 3, at, decay / 2);
    else filter.type = "bandpass";
    volume.gain.value = 0;
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(level, at + attack);
    volume.gain.setTargetAtTime(0, at + attack, decay);
    volume.gain.setTargetAtTime(0, at + seconds, release);
    source.connect(filter).connect(volume).connect(this.input);
    source.onended = () => volume.disconnect();
    source.start(at);
    source.stop(at + Math.min(GONE * decay, seconds + GONE * release));
  }

  /** Die away from `at`, with this time constant. Returns how many seconds that will take. */
  fade(at: number, seconds: number): number {
    this.output.gain.setTargetAtTime(0, at, seconds);
    return at + GONE * seconds - this.context.currentTime;
  }

  /** The echo is a loop, which would otherwise keep itself alive. */
  unplug(): void {
    this.wiring.forEach((node) => node.disconnect());
  }

  private tone(timbre: Timbre, pitch: number, at: number): OscillatorNode {
    if (!this.waves.has(timbre)) {
      const sines = new Float32Array([0, ...timbre.harmonics!]);
      this.waves.set(
        timbre,
        this.context.createPeriodicWave(new Float32Array(sines.length), sines),
      );
    }
    const tone = this.context.createOscillator();
    tone.setPeriodicWave(this.waves.get(timbre)!);
    tone.frequency.value = timbre.drum?.[0] ?? 440 * 2 ** (pitch / 12);
    if (timbre.drum) tone.frequency.setTargetAtTime(timbre.drum[1], at, 0.03);
    return tone;
  }

  private hiss(): AudioBufferSourceNode {
    const { context } = this;
    if (!this.noise) {
      this.noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      const samples = this.noise.getChannelData(0);
      samples.set(samples.map(() => 2 * Math.random() - 1));
    }
    const hiss = context.createBufferSource();
    hiss.buffer = this.noise;
    return hiss;
  }
}
