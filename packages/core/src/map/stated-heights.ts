import { TileprismError } from '../checks/error.js';
import type { Point } from '../maths/rect.js';
import { CHUNK_SIZE, chunkKey, forEachChunkPart, squareAt } from './cell-chunks.js';
import { type CellRect, intersect } from './cell-rect.js';
import { idOf } from './flips.js';
import type { Layer } from './layer-group.js';
import { type MapObject, type ObjectLayer, rankOf } from './object-layer.js';
import { drawnOutline, isInside } from './outline.js';
import type { TileLayer } from './tile-layer.js';
import type { TileMap } from './tile-map.js';
import type { Tileset } from './tileset.js';

/** The cells round each shape times its corners, summed over a map. Four rectangles can each cover 4096 × 4096 cells. */
const MOST_WORK = 2 ** 28;
const SHAPES_WITH_AREA = new Set(['rectangle', 'ellipse', 'capsule', 'polygon']);

/** Tilesets in which a tile that is not listed can have traits all the same, because a callback gives them. */
export const openEndedTilesets = /* @__PURE__ */ new WeakSet<Tileset>();

/** A shape on an object layer that sets the ground under it. */
interface Plateau {
  readonly layer: ObjectLayer;
  readonly object: MapObject;
  readonly z: number;
  /** In world pixels. */
  readonly corners: readonly Point[];
  readonly cells: CellRect;
}

/** The heights that the `elevation` traits of a map's tiles and shapes ask for. */
export class StatedHeights {
  readonly #map: TileMap;
  readonly #editable: CellRect;
  readonly #plateaus = new Map<MapObject, Plateau>();
  /** Made when first needed, as a map that is over the limit must be refused before that. */
  #plateausByChunk: Map<number, Set<Plateau>> | undefined;
  #work = 0;

  constructor(map: TileMap, editable: CellRect) {
    this.#map = map;
    this.#editable = editable;
    for (const layer of map.layers) if (layer.kind === 'objects') this.addAll(layer);
    this.#checkWork(this.#work);
  }

  addAll(layer: ObjectLayer): void {
    for (const object of layer.objects) this.add(layer, object);
  }

  /** Takes in an object that has come to the map. */
  add(layer: ObjectLayer, object: MapObject): void {
    const plateau = this.#plateauOf(layer, object);
    if (!plateau) return;
    this.#plateaus.set(object, plateau);
    this.#work += workOf(plateau);
    this.#file(plateau);
  }

  drop(object: MapObject): void {
    const plateau = this.#plateaus.get(object);
    if (!plateau) return;
    this.#plateaus.delete(object);
    this.#work -= workOf(plateau);
    forEachChunkPart(plateau.cells, ({ column, row }) => {
      const near = this.#plateausByChunk?.get(chunkKey(column, row));
      if (near?.delete(plateau) && near.size === 0) this.#plateausByChunk!.delete(chunkKey(column, row));
    });
  }

  /** The cells round each shape that sets the ground. */
  areas(): CellRect[] {
    return Array.from(this.#plateaus.values(), ({ cells }) => cells);
  }

  /** The cells round an object of the map, if it sets the ground. */
  areaOf(object: MapObject): CellRect | undefined {
    return this.#plateaus.get(object)?.cells;
  }

  /** The same for an object as it is about to be. Refuses one that would take the map over the limit. */
  areaFor(object: MapObject, layer: ObjectLayer | undefined, fields: MapObject): CellRect | undefined {
    const [before, after] = [this.#plateaus.get(object), layer && this.#plateauOf(layer, fields)];
    if (after) this.#checkWork(this.#work + workOf(after) - (before ? workOf(before) : 0));
    return after?.cells;
  }

  /** Where a layer, in the map or about to be, may state heights. Refuses one that would take the map over the limit. */
  areasOf(layer: Layer): CellRect[] {
    if (layer.kind === 'tiles') return this.layers([layer]).flatMap((each) => each.areasInUse());
    if (layer.kind === 'image') return [];
    const plateaus = layer.objects.flatMap((object) => this.#plateauOf(layer, object) ?? []);
    const added = plateaus.filter(({ object }) => !this.#plateaus.has(object));
    this.#checkWork(added.reduce((work, plateau) => work + workOf(plateau), this.#work));
    return plateaus.map(({ cells }) => cells);
  }

  /** The layers on which some tile states an elevation. Cells are read only if the tilesets cannot rule that out. */
  layers(among = this.#map.tileLayers): TileLayer[] {
    const map = this.#map;
    const states = (id: number): boolean => map.tile(id)?.traits.elevation !== undefined;
    const anyTileMay = map.tilesets.some(
      (tileset) => openEndedTilesets.has(tileset) || !tileset.listedIds || [...tileset.listedIds].some(states),
    );
    return among.filter(
      (layer) =>
        layer.effective.traits.elevation !== undefined ||
        (anyTileMay && layer.tilesInUse().some(({ id }) => states(id))),
    );
  }

  /** By key, the square of each chunk in which these layers or a shape may state a height. */
  squares(layers: readonly TileLayer[]): Map<number, CellRect> {
    const squares = new Map<number, CellRect>();
    const add = ({ column, row }: CellRect): void => void squares.set(chunkKey(column, row), squareAt(column, row));
    for (const layer of layers) for (const square of layer.areasInUse()) add(square);
    for (const cells of this.areas()) forEachChunkPart(cells, add);
    return squares;
  }

  /** The heights for part of one chunk, row by row, with NaN where nothing states one. */
  within(part: CellRect, layers: readonly TileLayer[]): Float32Array {
    const heights = new Float32Array(part.columns * part.rows).fill(Number.NaN);
    for (const layer of layers) this.#layTiles(layer, part, heights);
    for (const plateau of this.#plateausAt(part)) this.#layPlateau(plateau, part, heights);
    return heights;
  }

  #layTiles(layer: TileLayer, part: CellRect, heights: Float32Array): void {
    const { cells } = layer.copyPatch(part);
    let recent = 0;
    let z: number | undefined;
    for (let index = 0; index < cells.length; index++) {
      const id = idOf(cells[index]!);
      if (id !== recent) z = this.#map.traitsOfTile(layer, (recent = id)).elevation;
      if (z !== undefined) {
        heights[index] = z;
      } else if (layer.hasStacks) {
        const stack = layer.stackAt(part.column + (index % part.columns), part.row + Math.floor(index / part.columns));
        for (const tile of stack) heights[index] = this.#map.traitsOfTile(layer, tile.id).elevation ?? heights[index]!;
      }
    }
  }

  #layPlateau({ z, corners, cells }: Plateau, part: CellRect, heights: Float32Array): void {
    const near = intersect(cells, part);
    for (let row = near.row; row < near.row + near.rows; row++) {
      for (let column = near.column; column < near.column + near.columns; column++) {
        if (!isInside(this.#map.grid.cellToWorld(column, row), corners)) continue;
        heights[(row - part.row) * part.columns + column - part.column] = z;
      }
    }
  }

  /** From the bottom to the top. */
  #plateausAt({ column, row }: CellRect): readonly Plateau[] {
    if (!this.#plateausByChunk) {
      this.#plateausByChunk = new Map();
      for (const plateau of this.#plateaus.values()) this.#file(plateau);
    }
    const { layers } = this.#map;
    return [...(this.#plateausByChunk.get(chunkKey(column, row)) ?? [])].toSorted((a, b) =>
      a.layer === b.layer
        ? rankOf(a.layer, a.object) - rankOf(b.layer, b.object)
        : layers.indexOf(a.layer) - layers.indexOf(b.layer),
    );
  }

  #file(plateau: Plateau): void {
    const byChunk = this.#plateausByChunk;
    if (!byChunk) return;
    forEachChunkPart(plateau.cells, ({ column, row }) => {
      const key = chunkKey(column, row);
      byChunk.set(key, (byChunk.get(key) ?? new Set<Plateau>()).add(plateau));
    });
  }

  #checkWork(work: number): void {
    if (work <= MOST_WORK) return;
    const problem = `${this.#map.url ?? 'The map'}: the shapes that have an elevation are too many or too large.`;
    throw new TileprismError('limit-exceeded', `${problem} Give the elevation to tiles or tile layers.`);
  }

  #plateauOf(layer: ObjectLayer, object: MapObject): Plateau | undefined {
    const { grid } = this.#map;
    const z = object.traits.elevation ?? layer.effective.traits.elevation;
    if (z === undefined || !SHAPES_WITH_AREA.has(object.shape.kind)) return undefined;
    const { offset } = layer.effective;
    const corners = drawnOutline(object, grid).points.map(({ x, y }) => grid.editorToWorld(x + offset.x, y + offset.y));
    const [x, width] = spanOf(corners, 'x');
    const [y, height] = spanOf(corners, 'y');
    const cells = intersect(grid.worldToCells({ x, y, width, height }), this.#editable);
    return cells.columns * cells.rows > 0 ? { layer, object, z, corners, cells } : undefined;
  }
}

/** A thin shape takes whole chunks too. */
function workOf({ cells, corners }: Plateau): number {
  return Math.max(cells.columns, CHUNK_SIZE) * Math.max(cells.rows, CHUNK_SIZE) * corners.length;
}

function spanOf(points: readonly Point[], axis: keyof Point): [start: number, length: number] {
  const start = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  return [start, points.reduce((most, point) => Math.max(most, point[axis]), start) - start];
}
