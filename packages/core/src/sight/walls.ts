import type { GeometryChange } from '../geometry/change-feed.js';
import { geometryOf } from '../geometry/geometry.js';
import { CHUNK_SIZE, chunkKey } from '../map/cell-chunks.js';
import type { CellRect } from '../map/cell-rect.js';
import { cellKey } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { type World, collisionMapOf } from '../world/world.js';
import { BLOCK, WallChunk } from './wall-chunk.js';
import { WallReader } from './wall-reader.js';

/** A map keeps the walls of so many heights, and each of those so many chunks: 2048² cells, and their border. */
const MOST_HEIGHTS = 8;
const MOST_CHUNKS = 66 * 66;
/** A sliding door lets sight through from here on. */
const AJAR = 0.5;

/** What stops sight on a map at one height, read a chunk at a time when first needed. */
export class Walls {
  readonly reader: WallReader;
  readonly #map: TileMap;
  readonly #wraps: boolean;
  readonly #chunks = new Map<number, WallChunk>();
  #recent: WallChunk | undefined;
  #recentKey = 0;

  constructor(map: TileMap, eye: number, wraps: boolean) {
    this.reader = new WallReader(map, eye);
    this.#map = map;
    this.#wraps = wraps;
  }

  /** The chunk that holds a cell, with its doors as they are in a world. A wrapping map repeats without end. */
  chunkAt(world: World, column: number, row: number): WallChunk {
    const key = chunkKey(column, row);
    let chunk = this.#recent;
    if (!chunk || key !== this.#recentKey) {
      chunk = this.#recent = this.#chunks.get(key) ?? this.#read(column & -CHUNK_SIZE, row & -CHUNK_SIZE);
      this.#recentKey = key;
    }
    if (chunk.doors.length > 0) setDoors(chunk, world);
    return chunk;
  }

  forget({ column, row, columns, rows }: CellRect): void {
    this.#recent = undefined;
    if (this.#wraps || columns * rows > this.#chunks.size * CHUNK_SIZE ** 2) return this.#chunks.clear();
    // A thin wall depends on the cells to both its sides.
    for (let y = (row - 1) & -CHUNK_SIZE; y <= row + rows; y += CHUNK_SIZE) {
      for (let x = (column - 1) & -CHUNK_SIZE; x <= column + columns; x += CHUNK_SIZE)
        this.#chunks.delete(chunkKey(x, y));
    }
  }

  #read(column: number, row: number): WallChunk {
    const chunk = new WallChunk();
    const { bounds } = this.#map;
    const lefts = this.#wraps ? copiesOf(column, bounds.column, bounds.columns) : [column];
    const tops = this.#wraps ? copiesOf(row, bounds.row, bounds.rows) : [row];
    for (const door of tops.flatMap((top) => lefts.flatMap((left) => this.reader.read(chunk, left, top)))) {
      const planes = BLOCK.filter((plane) => !chunk.has(plane, door.across, door.down));
      chunk.doors.push({ ...door, planes });
      chunk.set(planes, door.across, door.down);
    }
    if (this.#chunks.size >= MOST_CHUNKS) this.#chunks.delete(this.#chunks.keys().next().value!);
    this.#chunks.set(chunkKey(column, row), chunk);
    return chunk;
  }
}

/** Along one axis: where a chunk begins on the map, for each copy of the map that it touches. */
function copiesOf(start: number, first: number, length: number): number[] {
  const starts = [];
  const lastCopy = Math.floor((start + CHUNK_SIZE - first) / length);
  for (let copy = Math.floor((start - 1 - first) / length); copy <= lastCopy; copy++)
    starts.push(start - copy * length);
  return starts;
}

function setDoors(chunk: WallChunk, world: World): void {
  const awake = collisionMapOf(world).doors;
  if (awake.size === 0 && !chunk.hasOpenDoors) return;
  chunk.hasOpenDoors = false;
  for (const { column, row, across, down, planes } of chunk.doors) {
    const isOpen = awake.has(cellKey(column, row)) && isAjar(world.doorAt(column, row));
    chunk.set(planes, across, down, !isOpen);
    chunk.hasOpenDoors ||= isOpen;
  }
}

export function isAjar(door: { readonly isOpen: boolean; readonly openness: number } | undefined): boolean {
  return door !== undefined && (door.isOpen || door.openness >= AJAR);
}

/** A map's walls at each height that has been looked from. They follow its edits, and hold on to no world. */
export class MapWalls {
  /** Counts the changes that may have moved a wall. */
  revision = 0;
  readonly #map: TileMap;
  readonly #byHeight = new Map<number, Walls>();

  constructor(map: TileMap) {
    this.#map = map;
    geometryOf(map).changes.subscribe((change) => this.#follow(change));
  }

  /** @param level How far the viewer's feet are above the ground, in half cells. */
  at(level: number, wraps: boolean): Walls {
    const key = 2 * level + Number(wraps);
    let walls = this.#byHeight.get(key);
    if (walls) return walls;
    if (this.#byHeight.size >= MOST_HEIGHTS) this.#byHeight.delete(this.#byHeight.keys().next().value!);
    walls = new Walls(this.#map, ((level + 1) * this.#map.grid.cellHeight) / 2, wraps);
    this.#byHeight.set(key, walls);
    return walls;
  }

  #follow(change: GeometryChange): void {
    if (change.kind === 'ground') return;
    this.revision++;
    if (change.kind === 'bounds' || change.kind === 'layers' || change.kind === 'tilesets') this.#byHeight.clear();
    else for (const walls of this.#byHeight.values()) walls.forget(change.cells);
  }
}

const byMap = /* @__PURE__ */ new WeakMap<TileMap, MapWalls>();

export function wallsOf(map: TileMap): MapWalls {
  let walls = byMap.get(map);
  if (!walls) byMap.set(map, (walls = new MapWalls(map)));
  return walls;
}
