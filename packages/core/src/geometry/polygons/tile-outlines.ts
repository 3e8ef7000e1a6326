import type { Grid } from '../../map/grid.js';
import type { MapObject } from '../../map/object-layer.js';
import { drawnOutline, mapOutline } from '../../map/outline.js';
import { isometricGrid, orthogonalGrid } from '../../map/rectangular-grid.js';
import { finestDetail, hasBody } from '../../map/shape-traits.js';
import type { Tile, Tileset } from '../../map/tileset.js';
import type { Point } from '../../maths/rect.js';
import { type Drawn, weld } from './weld.js';

/** A collision shape of a tile, from the top-left of its picture. */
export interface TileOutline extends Drawn {
  readonly shape: MapObject;
  readonly frame: Point;
}

const weldedByTileset = new WeakMap<Tileset, ReadonlyMap<number, readonly TileOutline[]>>();

/**
 * A tile's shapes, welded with all the others of its tileset. Any tile may be set beside any other while a game runs,
 * so the result does not depend on the cells.
 */
export function outlinesOfTile(tile: Tile): readonly TileOutline[] {
  const { tileset } = tile;
  let welded = weldedByTileset.get(tileset);
  if (!welded) {
    const tiles = [...(tileset.listedIds ?? [])].flatMap((id) => tileset.tile(id) ?? []);
    weldedByTileset.set(tileset, (welded = weldTiles(tiles, tileset)));
  }
  return welded.get(tile.id) ?? weldTiles([tile], tileset).get(tile.id)!;
}

export function pictureSizeOf({ art, tileset }: Tile): { width: number; height: number } {
  return art ?? { width: tileset.tileWidth, height: tileset.tileHeight };
}

export function isCurved({ shape }: MapObject): boolean {
  return shape.kind === 'ellipse' || shape.kind === 'capsule';
}

function weldTiles(tiles: readonly Tile[], tileset: Tileset): Map<number, TileOutline[]> {
  const drawn = tiles.map((tile) => ({ tile, shapes: drawnShapes(tile) }));
  const all = drawn.flatMap(({ shapes }) => shapes);
  const outlines = weld([...all, ...all.flatMap(flipsOf)], finestDetail(tileset));
  let next = 0;
  const withOutline = (shape: TileOutline): TileOutline => ({ ...shape, outline: outlines[next++]! });
  return new Map(drawn.map(({ tile, shapes }) => [tile.id, shapes.map(withOutline)]));
}

function drawnShapes(tile: Tile): TileOutline[] {
  const bodies = tile.shapes.filter((shape) => hasBody(shape, tile.tileset));
  if (bodies.length === 0) return [];
  const { width, height } = pictureSizeOf(tile);
  const { grid, gridHeight = height } = shapeGridOf(tile.tileset);
  return bodies.map((shape) => {
    const outline = mapOutline(drawnOutline(shape, grid), ({ x, y }) => ({ x, y: y + (height - gridHeight) }));
    return { shape, outline, isCurve: isCurved(shape), frame: { x: width, y: height } };
  });
}

/** A shape as flips and turns lay it. These three copies have all the coordinates that the seven flips give. */
function flipsOf({ outline, isCurve, frame }: TileOutline): Drawn[] {
  const mirrored = mapOutline(outline, ({ x, y }) => ({ x: frame.x - x, y: frame.y - y }));
  return [
    { outline: mirrored, isCurve, frame },
    { outline: mapOutline(outline, transpose), isCurve, frame: transpose(frame) },
    { outline: mapOutline(mirrored, transpose), isCurve, frame: transpose(frame) },
  ];
}

function transpose({ x, y }: Point): Point {
  return { x: y, y: x };
}

/** In a tileset whose own grid is isometric, Tiled measures shapes along one cell at the bottom-left of the picture. */
function shapeGridOf({ editorSettings }: Tileset): { grid: Grid; gridHeight?: number } {
  const { orientation, width, height } = { orientation: '', width: 0, height: 0, ...asObject(editorSettings?.grid) };
  const isIsometric = orientation === 'isometric' && width > 0 && height > 0;
  return isIsometric ? { grid: isometricGrid(width, height, 1), gridHeight: height } : { grid: orthogonalGrid(1, 1) };
}

function asObject(value: unknown): object | null {
  return typeof value === 'object' ? value : null;
}
