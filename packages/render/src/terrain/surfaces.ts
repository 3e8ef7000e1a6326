import type { UniformData } from 'pixi.js';
import ground from '../gpu/shaders/ground.glsl?raw';
import type { Surface } from '../gpu/surfaces.js';
import { MOST_STOPS } from './landscape.js';
import { MERGE_PAST } from './levels.js';
import sea from './shaders/sea.glsl?raw';
import fragment from './shaders/terrain.frag.glsl?raw';
import vertex from './shaders/terrain.vert.glsl?raw';
import water from './shaders/water.glsl?raw';

/** The patterns of rock and waves repeat after this many cells, so that shaders need no large coordinates. */
export const PATTERN_CELLS = 128;

/** The values of the uniforms in `shaders/`, for every view. Write into them, then draw. */
export const UNIFORMS = {
  uLens: new Float32Array(16),
  uEye: new Float32Array(4),
  uBounds: new Float32Array(4),
  uCell: new Float32Array(4),
  uPlace: new Float32Array(3),
  uMorph: new Float32Array(4),
  uOnPage: new Float32Array(2),
  uRamp: new Float32Array(4 * MOST_STOPS),
  uSun: new Float32Array(4),
  uCliff: new Float32Array(4),
  uPattern: new Float32Array(3),
  uFading: new Float32Array(2),
  uShallow: new Float32Array(4),
  uDeep: new Float32Array(3),
  uWaves: new Float32Array(4),
  uMirrored: new Float32Array(4),
};

const TYPES: Readonly<Record<number, UniformData['type']>> = { 2: 'vec2<f32>', 3: 'vec3<f32>', 16: 'mat4x4<f32>' };
const uniforms = Object.fromEntries(
  Object.entries(UNIFORMS).map(([name, value]): [string, UniformData] => [
    name,
    { value, type: TYPES[value.length] ?? 'vec4<f32>', size: name === 'uRamp' ? MOST_STOPS : 1 },
  ]),
);
const constants = Object.entries({ MERGE_PAST, PATTERN_CELLS })
  .map(([name, value]) => `const float ${name} = ${value.toFixed(1)};`)
  .join('\n');
/** The art alone: the terrain puts its own colour under it. A uniform that is never set is 0. */
const groundArt = `#if LAYERS > 0
#define surface groundArt
#define uBase uNoBase
${ground}
#undef surface
#endif`;
const columnSurfaces = new Map<string, Surface>();

export const SEA: Surface = { name: 'sea', fragment: [constants, water, sea].join('\n'), uniforms };

/** What a chunk's shader has to do. Each of these costs time for every pixel, so chunks ask only for what they show. */
export interface ColumnNeeds {
  /** Some of it is under water. */
  readonly WATER: boolean;
  /** Some wall reaches below its fringe. */
  readonly ROCK: boolean;
  /** Some of it is far enough to fade. */
  readonly FADING: boolean;
}

export function columnSurface(stops: number, needs: ColumnNeeds): Surface {
  const switches = Object.entries(needs).flatMap(([name, isOn]) => (isOn ? name : []));
  const name = ['terrain', stops, ...switches].join('-');
  let surface = columnSurfaces.get(name);
  if (surface) return surface;
  const header = [
    `#define RAMP ${Array.from({ length: stops - 1 }, (_, below) => `STOP(${below + 1})`).join(' ')}`,
    `#define MOST_STOPS ${MOST_STOPS}`,
    ...switches.map((on) => `#define ${on}`),
    constants,
  ];
  surface = {
    name,
    define: 'INVARIANT',
    vertex: [...header, vertex].join('\n'),
    fragment: [...header, groundArt, needs.WATER ? water : '', fragment].join('\n'),
    uniforms,
  };
  columnSurfaces.set(name, surface);
  return surface;
}
