import type { TileMap } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import type { Face, Solid } from '../pop-up/shapes/faces.js';
import type { CellAtlas } from '../textures/cell-atlas.js';
import { type FaceBuffer, FaceKind } from './face-buffer.js';
import { FaceWriter, type TerrainLevels } from './face-writer.js';

/** Stands the faces of popped-up things on their ground. */
export class ThingMesher {
  readonly #map: TileMap;
  readonly #art: Pick<CellAtlas, 'ofCollage'>;
  readonly #out: FaceBuffer;
  readonly #writer: FaceWriter;

  constructor(map: TileMap, art: Pick<CellAtlas, 'ofCollage'>, terrain: TerrainLevels | undefined, out: FaceBuffer) {
    this.#map = map;
    this.#art = art;
    this.#out = out;
    this.#writer = new FaceWriter(map.grid, terrain, out);
    this.#writer.draft.kind = FaceKind.thing;
  }

  add({ column, row, faces }: Solid): void {
    const { cellWidth, cellHeight } = this.#map.grid;
    const ground = geometryOf(this.#map).groundAt(column, row);
    const { draft } = this.#writer;
    this.#writer.moveTo(column, row);
    draft.floor = ground;
    for (let index = 0; index < faces.length; index++) {
      const face = faces[index]!;
      const { width, height } = face.picture.still;
      if (!findNormal(face, draft.normal)) continue;
      for (let corner = 0, at = 0; corner < 4; corner++, at += 5) {
        const numbers = face.corners[corner]!;
        draft.corners[at] = numbers[0] / cellWidth - column;
        draft.corners[at + 1] = numbers[1] / cellHeight - row;
        draft.corners[at + 2] = numbers[2] + ground;
        draft.corners[at + 3] = numbers[3] / width;
        draft.corners[at + 4] = numbers[4] / height;
      }
      this.#out.add(draft, this.#art.ofCollage(face.picture));
    }
  }
}

/** The cross product of its diagonals. False if it has no area. */
function findNormal({ corners }: Face, out: Float64Array): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const next = (axis + 1) % 3;
    const last = (axis + 2) % 3;
    out[axis] =
      (corners[2][next]! - corners[0][next]!) * (corners[3][last]! - corners[1][last]!) -
      (corners[2][last]! - corners[0][last]!) * (corners[3][next]! - corners[1][next]!);
  }
  const length = Math.sqrt(out[0]! ** 2 + out[1]! ** 2 + out[2]! ** 2);
  for (let axis = 0; axis < 3; axis++) out[axis] = Math.abs(out[axis]!) < 1e-6 * length ? 0 : out[axis]! / length;
  return length > 0;
}
