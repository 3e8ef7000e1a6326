// Faces stay in one vertex buffer, and a frame sends only the indices of those in sight. So one call draws any number
// of chunks, and a block that hides the hero can be left out and drawn translucent.

import { withRoomFor } from '../maths/grow.js';
import { clamp } from '../maths/vectors.js';
import type { CellRegion } from '../textures/cell-atlas.js';

/** What a face is part of. A thing has popped up, and a floor is a storey's. All but the ground can fade. */
export const FaceKind = { ground: 0, block: 1, ceiling: 2, thing: 3, floor: 4 } as const;

/** What shaders are told that a surface is: the `KIND_` constants of `surface.frag.glsl`. */
export const SurfaceKind = { ground: 0, block: 1, thing: 2, sprite: 3, hero: 4 } as const;

/** A vertex's rise counts in this many steps to a cell. */
export const RISE_STEPS = 8;

/** The layout of a vertex, as offsets in 32-bit words. */
export const VERTEX = {
  /** Two integers. With the place within that cell, they are exact however far it is from the origin. */
  cell: 0,
  /** Floats: x and y in cells from the cell's north-west corner, and z in world pixels. */
  place: 2,
  /** Floats: texels of its page of the cell atlas. */
  uv: 5,
  /** Signed bytes: the face's normal, out of 127, and the vertex's rise above the floor that the face stands on. */
  normal: 7,
  /** Signed bytes: the way from a wall's middle to this corner, out of 127, and the face's `SurfaceKind`. */
  outward: 8,
  /** Floats: how much higher the cell's ground is at each coarser level of the terrain than at the one before. */
  lifts: 9,
  words: 12,
} as const;
export const FACE_WORDS = 4 * VERTEX.words;

/** What culling and picking need of a face: the offset of each number among its floats. */
export const FACE = {
  /** A sphere around it. Its x and y are in world pixels from the corner of its cell. */
  x: 0,
  y: 1,
  z: 2,
  radius: 3,
  normalX: 4,
  normalY: 5,
  kind: 6,
  /** Its page of the cell atlas. */
  page: 7,
  /** Its cell again, so that culling need not fetch its vertices from memory. */
  column: 8,
  row: 9,
  /** Its picture in the cell atlas. */
  picture: 10,
  normalZ: 11,
  /** Its index among its cell's slabs, or -1 if it is part of none. */
  slab: 12,
  floats: 13,
} as const;

/** Faces of four corners each, clockwise as seen from the front. A triangle repeats its last corner. */
export interface Faces {
  readonly count: number;
  /** Both view the same vertices. */
  readonly integers: Int32Array;
  readonly floats: Float32Array;
  readonly faces: Float32Array;
}

/** A face to add. Meshers reuse one. */
export class FaceDraft {
  column = 0;
  row = 0;
  kind: number = FaceKind.ground;
  slab = -1;
  /** The height of the floor that it stands on. For a face that is a floor itself, `Infinity`. */
  floor = Infinity;
  /** For each corner: x, y and z as in `VERTEX.place`, and then shares across and down the picture. */
  readonly corners = new Float64Array(4 * 5);
  readonly normal = new Float64Array(3);
  readonly lifts = new Float64Array(3);
}

/** Collects faces in the form in which the GPU takes them. */
export class FaceBuffer implements Faces {
  count = 0;
  integers = new Int32Array(64 * FACE_WORDS);
  floats = new Float32Array(this.integers.buffer);
  faces = new Float32Array(64 * FACE.floats);
  /** Bounds on the heights of its faces, at any level of the terrain. */
  bottom = Infinity;
  top = -Infinity;
  readonly #cellWidth: number;
  readonly #cellHeight: number;

  constructor(cellWidth: number, cellHeight: number) {
    this.#cellWidth = cellWidth;
    this.#cellHeight = cellHeight;
  }

  clear(): void {
    this.count = 0;
    this.bottom = Infinity;
    this.top = -Infinity;
  }

  add(draft: FaceDraft, art: CellRegion): void {
    const { corners, normal, lifts } = draft;
    if (this.integers.length === this.count * FACE_WORDS) {
      this.integers = withRoomFor(this.integers, (this.count + 1) * FACE_WORDS);
      this.floats = new Float32Array(this.integers.buffer);
      this.faces = withRoomFor(this.faces, (this.integers.length / FACE_WORDS) * FACE.floats);
    }
    const { integers, floats } = this;
    // Things, and the risers between ceilings, have free edges, where growing would show.
    const isWall = normal[2] === 0 && draft.kind !== FaceKind.ceiling && draft.kind !== FaceKind.thing;
    const surface = surfaceKindOf(draft.kind);
    for (let corner = 0, at = this.count * FACE_WORDS; corner < 4; corner++, at += VERTEX.words) {
      const right = corner === 1 || corner === 2 ? 1 : -1;
      integers[at + VERTEX.cell] = draft.column;
      integers[at + VERTEX.cell + 1] = draft.row;
      for (let axis = 0; axis < 3; axis++) {
        floats[at + VERTEX.place + axis] = corners[5 * corner + axis]!;
        floats[at + VERTEX.lifts + axis] = lifts[axis]!;
      }
      floats[at + VERTEX.uv] = art.x + corners[5 * corner + 3]! * art.width;
      floats[at + VERTEX.uv + 1] = art.y + corners[5 * corner + 4]! * art.height;
      const rise = clamp(
        Math.round((RISE_STEPS * (corners[5 * corner + 2]! - draft.floor)) / this.#cellHeight),
        0,
        127,
      );
      const outward = isWall ? packBytes(right * normal[1]!, -right * normal[0]!, corner < 2 ? 1 : -1) : 0;
      integers[at + VERTEX.normal] = packBytes(normal[0]!, normal[1]!, normal[2]!) | (rise << 24);
      integers[at + VERTEX.outward] = outward | (surface << 24);
    }
    this.#describe(draft, art);
    this.count++;
  }

  #describe({ corners, normal, lifts, kind, slab, column, row }: FaceDraft, art: CellRegion): void {
    const { faces } = this;
    const at = this.count * FACE.floats;
    const lift = Math.abs(lifts[0]!) + Math.abs(lifts[1]!) + Math.abs(lifts[2]!);
    let diagonal = 0;
    for (let axis = 0; axis < 3; axis++) {
      const scale = axis === 0 ? this.#cellWidth : axis === 1 ? this.#cellHeight : 1;
      const least = Math.min(corners[axis]!, corners[5 + axis]!, corners[10 + axis]!, corners[15 + axis]!) * scale;
      const most = Math.max(corners[axis]!, corners[5 + axis]!, corners[10 + axis]!, corners[15 + axis]!) * scale;
      faces[at + axis] = (least + most) / 2;
      diagonal += (most - least) ** 2;
      if (axis < 2) continue;
      this.bottom = Math.min(this.bottom, least - lift);
      this.top = Math.max(this.top, most + lift);
    }
    faces[at + FACE.radius] = Math.sqrt(diagonal) / 2 + lift;
    faces[at + FACE.normalX] = normal[0]!;
    faces[at + FACE.normalY] = normal[1]!;
    faces[at + FACE.normalZ] = normal[2]!;
    faces[at + FACE.kind] = kind;
    faces[at + FACE.slab] = slab;
    faces[at + FACE.page] = art.page.index;
    faces[at + FACE.picture] = art.picture;
    faces[at + FACE.column] = column;
    faces[at + FACE.row] = row;
  }
}

export function columnOfFace({ faces }: Faces, face: number): number {
  return faces[face * FACE.floats + FACE.column]! | 0;
}

export function rowOfFace({ faces }: Faces, face: number): number {
  return faces[face * FACE.floats + FACE.row]! | 0;
}

export function kindOfFace({ faces }: Faces, face: number): number {
  return faces[face * FACE.floats + FACE.kind]!;
}

export function slabOfFace({ faces }: Faces, face: number): number {
  return faces[face * FACE.floats + FACE.slab]! | 0;
}

/** Whether it is part of a ceiling over the ground. Those all lift off together. */
export function isRoof(mesh: Faces, face: number): boolean {
  return kindOfFace(mesh, face) === FaceKind.ceiling && slabOfFace(mesh, face) < 0;
}

/** From 1 for a face that looks up, through 0 for a wall, to -1 for one that looks down. */
export function normalZOfFace({ faces }: Faces, face: number): number {
  return faces[face * FACE.floats + FACE.normalZ]!;
}

export function surfaceKindOf(faceKind: number): number {
  return faceKind === FaceKind.ground
    ? SurfaceKind.ground
    : faceKind === FaceKind.thing
      ? SurfaceKind.thing
      : SurfaceKind.block;
}

function packBytes(x: number, y: number, z: number): number {
  return (Math.round(127 * x) & 255) | ((Math.round(127 * y) & 255) << 8) | ((Math.round(127 * z) & 255) << 16);
}
