import { BLEND_MODES } from '@tileprism/core/internal';
import { Finish } from '../../packages/render/src/gpu/finish.js';
import { MAX_GROUND_LAYERS, type Variant } from '../../packages/render/src/gpu/programs.js';
import * as common from '../../packages/render/src/gpu/surfaces.js';
import type { Surface } from '../../packages/render/src/gpu/surfaces.js';
import { MOST_STOPS } from '../../packages/render/src/terrain/landscape.js';
import { SEA, columnSurface } from '../../packages/render/src/terrain/surfaces.js';

/** The values that one of a shader's switches can have, the plainest first. */
type Switch = readonly Partial<Variant>[];

const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  columnSurface([1, 2, MOST_STOPS][bits % 3], {
    WATER: (bits & 1) > 0,
    ROCK: (bits & 2) > 0,
    FADING: (bits & 4) > 0,
  }),
);

export const SURFACES: readonly Surface[] = [...Object.values(common), SEA, ...COLUMNS];

const PLAINEST = {
  finish: 0,
  layers: 0,
  interlocking: false,
  layerBlends: [],
  blend: 'normal',
  sampling: 'nearest',
  fullSize: false,
  clipped: false,
} as const satisfies Omit<Variant, 'surface'>;

const finishes = (...bits: number[]): Switch => bits.map((finish) => ({ finish }));

/** The first four layers are written out and the rest are a loop. One layer has none to blend or interlock with. */
const LAYERS: Switch = [
  { layers: 0 },
  { layers: 1 },
  ...[2, 3, 4, 5, MAX_GROUND_LAYERS].flatMap((layers) => [
    { layers },
    {
      layers,
      layerBlends: Array.from({ length: layers }, (_, layer) => BLEND_MODES[(layer + 1) % BLEND_MODES.length]),
    },
  ]),
];

/** Those of the code that finds a surface's colour, by the macros that they set. */
const SURFACE_SWITCHES: Readonly<Record<string, Switch>> = {
  LAYERS,
  INTERLOCKING: [{}, { interlocking: true }],
  FULL_SIZE: [{}, { fullSize: true }],
  ENLARGED: finishes(0, Finish.enlarged),
  SLANTED: finishes(0, Finish.slanted),
  OPAQUE: finishes(0, Finish.opaque),
  FILLED: finishes(0, Finish.filled),
};
const SAMPLING: Switch = [{}, { sampling: 'smooth' }, { sampling: 'crisp' }];

/** Those of the code that then tints, cuts, lights, fogs and blends that colour. */
const FINISH_SWITCHES: readonly Switch[] = [
  finishes(Finish.untinted, 0),
  finishes(0, Finish.solidPart, Finish.sheerPart, Finish.cutOut),
  [{}, { clipped: true }],
  finishes(Finish.unlit, 0),
  finishes(Finish.fogless, 0),
  [{}, { blend: 'multiply' }],
];

/**
 * A shader is a surface's code and the finishing code, which meet only in `surface()` and in the names that they
 * declare. Each half gets every combination of its switches, beside the other half with all its switches off and with
 * all on. Every combination of both would be about a million shaders.
 */
export function variantsOf(surface: Surface): Variant[] {
  const own = Object.entries(SURFACE_SWITCHES).filter(([macro]) => surface.fragment.includes(macro));
  const halves = [combinations([SAMPLING, ...own.map(([, values]) => values)]), combinations(FINISH_SWITCHES)];
  const [art, finish] = halves;
  const [artEnds, finishEnds] = halves.map((half) => [half[0], half.at(-1)!]);
  const blends = BLEND_MODES.map((blend) => ({ blend }));
  const all = [...combinations([art, finishEnds]), ...combinations([artEnds, finish]), ...blends];
  // `Programs` expects the surface first.
  return all.map((switches) => Object.assign({ surface }, PLAINEST, switches));
}

function combinations([first, ...rest]: readonly Switch[]): Partial<Variant>[] {
  if (!first) return [{}];
  const others = combinations(rest);
  return first.flatMap((one) =>
    others.map((other) => Object.assign({}, one, other, { finish: (one.finish ?? 0) | (other.finish ?? 0) })),
  );
}
