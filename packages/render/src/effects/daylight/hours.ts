// The light of each hour of a day.

/** Colours are `0xRRGGBB`. The sky and the haze are as they are before the ambient light darkens them. */
export interface Light {
  readonly heading: number;
  readonly altitude: number;
  /** Of the sun, or at night of the moon. */
  readonly strength: number;
  readonly shadowColour: number;
  readonly ambient: number;
  readonly sky: number;
  readonly haze: number;
  readonly bloom: number;
  readonly threshold: number;
  readonly saturation: number;
  readonly highlights: number;
}

const AMOUNTS = ['heading', 'altitude', 'strength', 'bloom', 'threshold', 'saturation'] as const;
const COLOURS = ['shadowColour', 'ambient', 'sky', 'haze', 'highlights'] as const;

/** Its ambient light is not quite white, under which lamps would be turned off and other shaders needed. */
const NOON: Light = {
  heading: 2.3,
  altitude: 0.95,
  strength: 1,
  shadowColour: 0x949cc0,
  ambient: 0xfffffe,
  sky: 0x4f8fdc,
  haze: 0xcfe6f2,
  bloom: 1,
  threshold: 0.7,
  saturation: 1.04,
  highlights: 0xfff3dc,
};
const DAWN: Light = {
  heading: 0.4,
  altitude: 0.33,
  strength: 1,
  shadowColour: 0x8f98d0,
  ambient: 0xf4d4cc,
  sky: 0x6f9ce8,
  haze: 0xffeee4,
  bloom: 1.6,
  threshold: 0.52,
  saturation: 0.94,
  highlights: 0xfff4ec,
};
const DUSK: Light = {
  heading: 2.8,
  altitude: 0.33,
  strength: 1,
  shadowColour: 0x7488dc,
  ambient: 0xffc69e,
  sky: 0x5470f0,
  haze: 0xffe0c8,
  bloom: 1.8,
  threshold: 0.48,
  saturation: 0.96,
  highlights: 0xfff4dc,
};
const NIGHT: Light = {
  heading: 0.7,
  altitude: 0.8,
  strength: 1,
  shadowColour: 0x9ca4c8,
  ambient: 0x4e60a0,
  sky: 0x1c2850,
  haze: 0x6878a0,
  bloom: 2.6,
  threshold: 0.4,
  saturation: 0.86,
  highlights: 0xfff4e4,
};
/** With no shadows, the sun can give way to the moon unseen. */
const TWILIGHT: Light = { ...NIGHT, strength: 0, altitude: 0.2, ambient: 0x8470a4, sky: 0x3c48a8, haze: 0xf0a898 };

const DAY: readonly (readonly [hour: number, light: Light])[] = [
  [0, NIGHT],
  [4, { ...NIGHT, heading: 2.5, altitude: 0.5 }],
  [5, { ...TWILIGHT, heading: 2.8 }],
  [5, { ...TWILIGHT, heading: 0.2 }],
  [6.5, DAWN],
  [9, { ...NOON, heading: 0.65, altitude: 0.7 }],
  [12, NOON],
  [15.5, { ...NOON, heading: 2.65, altitude: 0.65, ambient: 0xfff4e4 }],
  [18, DUSK],
  [19.5, { ...TWILIGHT, heading: 3 }],
  [19.5, { ...TWILIGHT, heading: 0.2 }],
  [21, { ...NIGHT, heading: 0.4, altitude: 0.5 }],
  [24, NIGHT],
];

/** @param hour From 0 up to 24. */
export function lightAt(hour: number): Light {
  const next = DAY.findIndex(([from]) => from > hour);
  const [[from, before], [to, after]] = [DAY[next - 1]!, DAY[next]!];
  const share = (hour - from) / (to - from);
  const mix = (a: number, b: number): number => a + (b - a) * share;
  const mixColours = (a: number, b: number): number =>
    [16, 8, 0].reduce((rgb, shift) => rgb | (Math.round(mix((a >> shift) & 255, (b >> shift) & 255)) << shift), 0);
  const light = { ...before };
  for (const name of AMOUNTS) light[name] = mix(before[name], after[name]);
  for (const name of COLOURS) light[name] = mixColours(before[name], after[name]);
  return light;
}
