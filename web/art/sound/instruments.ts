// The three things that every sound is made of: a tone, a hiss and a voice. Times are in milliseconds.

/** Plays into `out`, from this time of its context. */
export type Part = (out: AudioNode, at: number) => void;

type Span = [start: number, length: number];
type Glide = [from: number, to: number];

const SILENT = 0.001;

function glide(param: AudioParam, values: number[], from: number, until: number) {
  param.setValueAtTime(values[0], from);
  values.slice(1).forEach((value, i, { length }) => {
    param.exponentialRampToValueAtTime(value, from + ((until - from) * (i + 1)) / length);
  });
}

/** It swells until `rise`, and dies away from `hold`. Both are shares of its length. */
function part(
  [start, length]: Span,
  { loudness, rise = 0.02, hold = rise }: { loudness: number; rise?: number; hold?: number },
  make: (volume: GainNode, from: number, until: number) => AudioScheduledSourceNode,
): Part {
  return (out, at) => {
    const [from, seconds] = [at + start / 1000, length / 1000];
    const volume = new GainNode(out.context, { gain: 0 });
    volume.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(loudness, from + rise * seconds)
      .setValueAtTime(loudness, from + hold * seconds)
      .exponentialRampToValueAtTime(SILENT, from + seconds);
    volume.connect(out);
    const source = make(volume, from, from + seconds);
    source.start(from);
    source.stop(from + seconds);
  };
}

export const tone = (span: Span, hertz: Glide, loudness: number, type: OscillatorType = "triangle") =>
  part(span, { loudness }, (volume, from, until) => {
    const source = new OscillatorNode(volume.context, { type });
    glide(source.frequency, hertz, from, until);
    source.connect(volume);
    return source;
  });

let noise: AudioBuffer | undefined;

function whiteNoise({ sampleRate }: BaseAudioContext) {
  if (noise) return noise;
  noise = new AudioBuffer({ length: sampleRate, sampleRate });
  noise.getChannelData(0).set(Array.from({ length: sampleRate }, () => 2 * Math.random() - 1));
  return noise;
}

/** Card on felt, or breath. One with no `rise` is a snap. */
export const hiss = (span: Span, hertz: Glide, loudness: number, rise?: number) =>
  part(span, { loudness, rise }, (volume, from, until) => {
    const { context } = volume;
    const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context) });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 1.1 });
    glide(band.frequency, hertz, from, until);
    source.connect(band).connect(volume);
    return source;
  });

/** A vowel is the three pitches at which a mouth rings. */
export type Vowel = [number, number, number];
export type Voice = {
  pitch: number;
  /** A smaller mouth rings higher. A man's is 1. */
  mouth: number;
  /** How far the pitch trembles, as a share of it. */
  tremble?: number;
};

const RINGS = [1, 0.75, 0.35];
const TREMBLE_STEPS = 12;

/** `tune` is the pitch as it goes, as shares of the voice's own. */
export const syllable = (span: Span, { pitch, mouth, tremble = 0 }: Voice, vowels: Vowel[], tune: number[]) =>
  // A low voice loses more in the vowel's filters, so it starts louder.
  part(span, { loudness: 0.42 * (220 / pitch) ** 0.4, rise: 0.1, hold: 0.65 }, (volume, from, until) => {
    const { context } = volume;
    const source = new OscillatorNode(context, { type: "sawtooth" });
    const cents = 1200 * Math.log2(1 + tremble);
    const trembling = Array.from({ length: TREMBLE_STEPS }, (_, i) => cents * Math.sin((i * Math.PI) / 2));
    source.detune.setValueCurveAtTime(trembling, from, until - from);
    glide(
      source.frequency,
      tune.map((share) => share * pitch),
      from,
      until,
    );
    RINGS.forEach((gain, ring) => {
      const band = new BiquadFilterNode(context, { type: "bandpass", Q: 4 + 2 * ring });
      glide(
        band.frequency,
        vowels.map((vowel) => vowel[ring] * mouth),
        from,
        until,
      );
      source.connect(band).connect(new GainNode(context, { gain })).connect(volume);
    });
    return source;
  });
