import { packColour } from '../art/pixels.js';
import type { Face } from '../maths/box.js';
import type { Sun } from './atmosphere.js';

/** The light that a wall gains by facing a low sun, and that it loses to the tops under a high one. */
const SIDE_LIGHT = 0.37;
const TOP_LIGHT = 0.38;
/** The share of that which a built face takes. Its art is usually painted with light and shade of its own. */
const BUILT_SHARE = 0.55;
/** The same under a sun that casts shadows, in which the faces that are turned away from it lie anyway. */
const SHADOWED_SHARE = 0.25;
/** The share of a built face's shade that a popped-up thing takes. */
const THING_SHARE = 0.65;
/** No face gets less light. */
const DARKEST = 0.2;

/** The places in an ambient cube. */
const INDEXES = { east: 0, south: 1, top: 2, west: 4, north: 5, bottom: 6 } as const;

/** How bright a face is by the way that it looks. Meshes, terrain, panels and boxes all go by it. */
export class Shading {
  /** An ambient cube: the light of faces that look along +x, +y and +z, a spare, and the same along -x, -y and -z. */
  readonly cube = new Float32Array(8);
  /** The same for popped-up things, whose art has shading of its own. */
  readonly cubeOfThings = new Float32Array(8);
  /** For slopes: what a lean east, a lean south and steepness add to the light, and how dark corners get. */
  readonly slopes = new Float32Array(4);

  constructor() {
    this.set(undefined);
  }

  /** Without a sun, faces that meet still differ, so that edges show. */
  set(sun: Sun | undefined): void {
    const { cube, slopes } = this;
    const level = sun ? Math.cos(sun.altitude) * sun.strength : 0;
    slopes[0] = sun ? SIDE_LIGHT * Math.cos(sun.heading) * level : -0.03;
    slopes[1] = sun ? SIDE_LIGHT * Math.sin(sun.heading) * level : 0.03;
    slopes[2] = sun ? -TOP_LIGHT * Math.sin(sun.altitude) * sun.strength : -0.25;
    slopes[3] = sun ? Math.min(sun.strength, 1) : 1;
    const share = sun ? (sun.shadows ? SHADOWED_SHARE : BUILT_SHARE) : 1;
    for (let axis = 0; axis < 2; axis++) {
      const wall = 1 + share * slopes[2] + (sun ? 0 : 0.16 * axis - 0.08);
      cube[axis] = Math.max(wall + share * slopes[axis]!, DARKEST);
      cube[4 + axis] = Math.max(wall - share * slopes[axis]!, DARKEST);
    }
    cube[INDEXES.top] = 1;
    cube[INDEXES.bottom] = Math.max(1 + slopes[2], DARKEST);
    for (let index = 0; index < cube.length; index++) this.cubeOfThings[index] = 1 + THING_SHARE * (cube[index]! - 1);
  }

  /** At most 1, as a vertex's colour can only darken. */
  ofFace(face: Face): number {
    return Math.min(this.cube[INDEXES[face]]!, 1);
  }

  /** A `0xRRGGBB` colour as it shows on a face, packed. */
  colourOn(face: Face, rgb: number, alpha: number): number {
    return packColour(rgb, alpha, this.ofFace(face));
  }

  /** As `ofFace`, for any unit normal. `faces.vert.glsl` does likewise. */
  ofNormal(x: number, y: number, z: number, cube = this.cube): number {
    return Math.min(x * x * cube[x > 0 ? 0 : 4]! + y * y * cube[y > 0 ? 1 : 5]! + z * z * cube[z > 0 ? 2 : 6]!, 1);
  }
}
