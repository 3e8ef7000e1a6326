// A land of columns as three.js geometry. Its axes are x east, y up and z south.
import { BufferAttribute, BufferGeometry } from 'three';
import { SHEET_TILES, TILE } from '../views/scene.js';
import type { Tour } from './tour.js';

export interface Face {
  /** Anticlockwise as seen from outside, from the bottom-left of its art. */
  readonly corners: readonly number[][];
  readonly shade: number;
  readonly tiles: readonly number[];
}

/** The step to each neighbour, the ends of the wall towards it as corners of the cell, and that wall's shade. */
const SIDES = [
  { step: [0, 1], left: [0, 1], right: [1, 1], shade: 0.85 },
  { step: [1, 0], left: [1, 1], right: [1, 0], shade: 0.7 },
  { step: [0, -1], left: [1, 0], right: [0, 0], shade: 0.85 },
  { step: [-1, 0], left: [0, 0], right: [0, 1], shade: 0.7 },
];
/** The corners of a tile's art, a hair inside it, in the order of a face's corners. */
const ART = [0.001, 0.999, 0.999, 0.999, 0.999, 0.001, 0.001, 0.001];

/** The faces of a square of cells that no neighbour hides: the walls first, as they hide more than they are hidden. */
export function facesIn(tour: Tour, firstColumn: number, firstRow: number, side: number): Face[] {
  const [walls, tops]: [Face[], Face[]] = [[], []];
  for (let row = firstRow; row < firstRow + side; row++) {
    for (let column = firstColumn; column < firstColumn + side; column++) {
      const [top, tiles] = [tour.heightAt(column, row), tour.tilesAt(column, row)];
      const corner = ([east, south]: number[], z: number) => [(column + east!) * TILE, z, (row + south!) * TILE];
      tops.push({ corners: SIDES.map(({ left }) => corner(left, top)), shade: 1, tiles });
      for (const { step, left, right, shade } of SIDES) {
        const foot = tour.heightAt(column + step[0]!, row + step[1]!);
        if (foot >= top) continue;
        const corners = [corner(left, foot), corner(right, foot), corner(right, top), corner(left, top)];
        walls.push({ corners, shade, tiles });
      }
    }
  }
  return [...walls, ...tops];
}

/** Indexed quads. `uv` is in the tileset for the tile of one layer, or without a layer in any one tile. */
export function geometryOf(faces: readonly Face[], layer?: number): BufferGeometry {
  const geometry = new BufferGeometry();
  const attribute = (name: string, size: number, valuesOf: (face: Face) => number[]) =>
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(faces.flatMap(valuesOf)), size));
  attribute('position', 3, ({ corners }) => corners.flat());
  if (layer === undefined) {
    attribute('uv', 2, () => ART);
    attribute('tilesAndShade', 4, ({ corners, tiles, shade }) =>
      corners.flatMap(() => [tiles[0]!, tiles[1] ?? 0, tiles[2] ?? 0, shade]),
    );
  } else {
    attribute('color', 3, ({ shade }) => Array.from({ length: 12 }, () => shade));
    attribute('uv', 2, ({ tiles }) => {
      const place = [(tiles[layer]! - 1) % SHEET_TILES, Math.floor((tiles[layer]! - 1) / SHEET_TILES)];
      return ART.map((share, index) => (place[index % 2]! + share) / SHEET_TILES);
    });
  }
  geometry.setIndex(faces.flatMap((_, face) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * face + corner)));
  geometry.computeBoundingSphere();
  return geometry;
}
