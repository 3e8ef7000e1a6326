import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { keepLoaded } from '../gpu/keep-loaded.js';
import type { VertexExtras } from '../gpu/quad-batch.js';
import { type Box, type Face, OUTWARD, placeFace } from '../maths/box.js';
import { withRoomFor } from '../maths/grow.js';
import { Quad } from '../maths/quad.js';
import { ScratchPoint, type WorldPoint } from '../maths/vectors.js';
import { SurfaceKind } from '../meshes/face-buffer.js';
import { findRight, standInWorld } from '../sprites/billboard.js';
import { layOnGround } from '../sprites/sprite-quad.js';
import type { Sprite } from '../sprites/sprite.js';
import type { Frame } from './frame.js';

/** As `surface.vert.glsl` has them: place and rise (4), normal and kind (4), and the step towards the sun (2). */
const VERTEX_FLOATS = 10;

/** Tells patched shaders where in the world each quad of the batch is. Describe a quad, and then add it. */
export class SurfaceQuads implements VertexExtras {
  /** Its corners hold the x, y and z of points of the world, and their rise in cells. */
  readonly quad = new Quad();
  /** Its normal, and its `SurfaceKind`. */
  readonly facing = new Float64Array(4);
  /** The shares of it that the next quad is: its left and top, and its width and height. */
  readonly #part = Float64Array.of(0, 0, 1, 1);
  /** For each corner, how far towards the sun it looks for shadows. */
  readonly #sunward = new Float64Array(4);
  readonly #right = new ScratchPoint();
  readonly #toSun = new ScratchPoint();
  #floats = new Float32Array(1024 * VERTEX_FLOATS);
  readonly #buffer = new Buffer({ data: this.#floats, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  readonly #geometries = new Map<Geometry, Geometry>();
  #isBillboard = false;
  #frame: Frame | undefined;
  #anchor: WorldPoint | undefined;

  /** @param anchor The point that shaders count from. */
  begin(frame: Frame, anchor: WorldPoint): this {
    const { sun } = frame.scene!.atmosphere;
    this.#frame = frame;
    this.#anchor = anchor;
    findRight(frame.camera, this.#right);
    this.#toSun.x = Math.cos(sun?.heading ?? 0);
    this.#toSun.y = Math.sin(sun?.heading ?? 0);
    return this;
  }

  /** Starts on a surface whose corners the caller puts into `quad`. */
  describe(normalX: number, normalY: number, normalZ: number, kind: number): void {
    const { facing } = this;
    const part = this.#part;
    facing[0] = normalX;
    facing[1] = normalY;
    facing[2] = normalZ;
    facing[3] = kind;
    part[0] = part[1] = 0;
    part[2] = part[3] = 1;
    this.#isBillboard = false;
  }

  describePicture(sprite: Sprite): void {
    const { map } = this.#frame!;
    const { corners } = this.quad;
    const right = this.#right;
    if (sprite.lying) {
      this.describe(0, 0, 1, SurfaceKind.ground);
      layOnGround(this.quad, sprite, map.grid, true);
      corners[3] = corners[7] = corners[11] = corners[15] = 0;
      return;
    }
    this.describe(-right.y, right.x, 0, this.#kindOf(sprite));
    this.#isBillboard = true;
    standInWorld(this.quad, sprite, right);
    for (let at = 0; at < 16; at += 4) {
      // Its caster crosses it, turned to face the sun, and must not darken it.
      const before = (corners[at]! - sprite.x) * this.#toSun.x + (corners[at + 1]! - sprite.y) * this.#toSun.y;
      this.#sunward[at / 4] = -before;
      // Art that reaches below the feet is not under the ground.
      corners[at + 2] = Math.max(corners[at + 2]!, sprite.z);
      corners[at + 3] = (corners[at + 2]! - sprite.z) / map.grid.cellHeight;
    }
  }

  /** Narrows the picture in hand to one of the upright rectangles that it is cut into on screen. */
  describeSlice(slice: Quad, whole: Quad): void {
    for (let axis = 0; axis < 2; axis++) {
      const size = whole.corners[8 + axis]! - whole.corners[axis]!;
      this.#part[axis] = (slice.corners[axis]! - whole.corners[axis]!) / size;
      this.#part[2 + axis] = (slice.corners[8 + axis]! - slice.corners[axis]!) / size;
    }
  }

  /** The oval under a sprite. It is black under any light, so one point serves for all of it. */
  describeShadow({ x, y, ground }: Sprite): void {
    this.describe(0, 0, 1, SurfaceKind.ground);
    for (let corner = 0; corner < 4; corner++) this.quad.set(corner, x, y, ground, 0);
  }

  /** One face of an actor's box, or of a panel. */
  describeFace(sprite: Sprite, box: Box, face: Face): void {
    const { corners } = this.quad;
    if (face === 'top') this.describe(0, 0, 1, this.#kindOf(sprite));
    else this.describe(OUTWARD[face].x, OUTWARD[face].y, 0, this.#kindOf(sprite));
    placeFace(this.quad, box, face);
    for (let at = 0; at < 16; at += 4)
      corners[at + 3] = (corners[at + 2]! - box.bottom) / this.#frame!.map.grid.cellHeight;
  }

  write(vertex: number, across: number, down: number): void {
    const { facing } = this;
    const part = this.#part;
    const { corners } = this.quad;
    const { shift } = this.#frame!.camera;
    const anchor = this.#anchor!;
    const sunward = this.#sunward;
    const start = vertex * VERTEX_FLOATS;
    const floats = (this.#floats = withRoomFor(this.#floats, start + VERTEX_FLOATS));
    const u = part[0]! + across * part[2]!;
    const v = part[1]! + down * part[3]!;
    for (let axis = 0; axis < 4; axis++) {
      const top = corners[axis]! + u * (corners[4 + axis]! - corners[axis]!);
      const bottom = corners[12 + axis]! + u * (corners[8 + axis]! - corners[12 + axis]!);
      const origin = axis === 0 ? anchor.x - shift.x : axis === 1 ? anchor.y - shift.y : axis === 2 ? anchor.z : 0;
      floats[start + axis] = top + v * (bottom - top) - origin;
      floats[start + 4 + axis] = facing[axis]!;
    }
    floats[start + 8] = sunward[0]! + u * (sunward[1]! - sunward[0]!) + v * (sunward[3]! - sunward[0]!);
    floats[start + 9] = this.#isBillboard ? 1 : 0;
  }

  upload(vertices: number): void {
    this.#buffer.setDataWithSize(this.#floats, vertices * VERTEX_FLOATS, true);
  }

  extend(geometry: Geometry): Geometry {
    const known = this.#geometries.get(geometry);
    if (known) return known;
    const [buffer, stride] = [this.#buffer, 4 * VERTEX_FLOATS];
    const attributes = {
      ...geometry.attributes,
      aWorld: { buffer, stride, offset: 0, format: 'float32x4' },
      aFacing: { buffer, stride, offset: 16, format: 'float32x4' },
      aSunward: { buffer, stride, offset: 32, format: 'float32x2' },
    } as const;
    const extended = keepLoaded(new Geometry({ attributes, indexBuffer: geometry.indexBuffer }));
    this.#geometries.set(geometry, extended);
    return extended;
  }

  destroy(): void {
    this.#buffer.destroy();
    for (const geometry of this.#geometries.values()) geometry.destroy();
  }

  #kindOf({ actor, isPanel }: Sprite): number {
    return isPanel ? SurfaceKind.block : actor && actor === this.#frame!.hero ? SurfaceKind.hero : SurfaceKind.sprite;
  }
}
