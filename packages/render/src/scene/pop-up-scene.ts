import type { CellRect, Layer, Point, Rect, TileLayer, TileMap } from '@tileprism/core';
import {
  type GeometryChange,
  enclose,
  geometryOf,
  intersect,
  objectPlacement,
  streamOf,
} from '@tileprism/core/internal';
import { TileArt } from '../art/tile-art.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { around, cellsUnder } from '../layers/cells.js';
import { isOfTiles } from '../layers/changes.js';
import type { LoadedLevels } from '../layers/loaded-levels.js';
import { CHUNK_BITS, CHUNK_CELLS, ChunkList, Occupancy } from '../layers/occupancy.js';
import { cellsOfSolid, risingObjectsOf } from '../layers/rising-objects.js';
import { createBox } from '../maths/box.js';
import { createCellRect, createRect, widen } from '../maths/rect.js';
import { ChunkMeshes } from '../meshes/chunk-meshes.js';
import { hasPaintedBackdrop } from '../pop-up/evidence/setting.js';
import type { PopUpChunk } from '../pop-up/model/chunk.js';
import { MovingObjects } from '../pop-up/model/moving-objects.js';
import { PopUp, canPopUp, keyOfLayers } from '../pop-up/model/pop-up.js';
import { type ChunkListener, PoppedMap } from '../pop-up/model/popped-map.js';
import { overhangOf } from '../textures/layer-run.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';

/** A view that starts afresh pops up this many chunks before its first frame: a square of 96 cells. */
const FIRST_CHUNKS = 36;
/** After that, a frame stops popping up chunks once it has spent this many milliseconds. */
const FRAME_BUDGET = 3;
/** In cells: how far outside the ground that is seen a thing's foot may be. */
const REACH = 12;

/** Keeps pop-up up to date for a map's raised views: near the camera first, and again around each edit. */
export class PopUpScene implements MapResource, ChunkListener {
  /** `undefined` if the map has nothing to pop up. */
  popped: PoppedMap | undefined;
  /** The first `count` are those that `gather` found. */
  readonly chunks: PopUpChunk[] = [];
  count = 0;
  /** Whether `gather` left chunks that are in sight for later frames. */
  isBehind = false;
  readonly #textures: MapTextures;
  readonly #map: TileMap;
  readonly #stopListening: () => void;
  readonly #moving = new MovingObjects((change) => this.popped?.followObject(change));
  readonly #inRange = new ChunkList();
  readonly #area = createRect();
  readonly #cells = createCellRect();
  readonly #box = createBox();
  /** How many chunks may still pop up whatever they cost, since the camera came to a place that was flat. */
  #owed = 0;
  /** The milliseconds spent in this frame. */
  #spent = 0;
  /** The chunks of an infinite or mostly empty map that may hold art or solids. The emptiness between them is never read. */
  #occupied: Occupancy | undefined;
  #version = -1;
  #hasGravity = false;
  /** What it was worked out from. */
  #basis = '';
  #bounds: CellRect | undefined;

  constructor(textures: MapTextures) {
    const { map } = textures;
    this.#textures = textures;
    this.#map = map;
    this.#stopListening = geometryOf(map).changes.subscribe((change) => this.#note(change));
  }

  /** Catches up with the map. */
  follow(hasGravity: boolean): PoppedMap | undefined {
    const { layers, isLoaded } = this.#textures;
    if (isLoaded && (this.#version !== layers.version || this.#hasGravity !== hasGravity))
      this.#followLayers(hasGravity);
    this.popped?.catchUp();
    return this.popped;
  }

  /** Pops up the chunks around a point at once, for a camera to find its way among. */
  popAround(x: number, y: number): void {
    const { grid } = this.#map;
    const area = this.#area;
    area.x = x;
    area.y = y;
    area.width = area.height = 0;
    const { places, count } = this.#chunksUnder(widen(area, REACH * grid.cellHeight, area));
    let fresh = 0;
    for (let at = 0; at < 2 * count; at += 2) {
      if (this.popped!.find(places[at]!, places[at + 1]!)) continue;
      this.popped!.pop(places[at]!, places[at + 1]!);
      fresh++;
    }
    if (fresh === count) this.#owed = FIRST_CHUNKS;
  }

  /** Lists the chunks that a camera may see. Those that are still flat pop up in turn, from a point outwards. */
  gather(camera: RenderCamera, x: number, y: number): void {
    const popped = this.popped!;
    const { cellWidth, cellHeight } = this.#map.grid;
    const { lowest, highest } = this.#map.elevation;
    const { places, count } = this.#chunksUnder(widen(camera.area, REACH * cellHeight, this.#area));
    // A camera that turns round sees about four times what it sees at once, and must not pop all that up again.
    popped.cache.capacity = Math.max(popped.cache.capacity, 4 * count);
    const box = this.#box;
    let missing: { x: number; y: number; distance: number }[] | undefined;
    this.count = 0;
    this.isBehind = false;
    for (let at = 0; at < 2 * count; at += 2) {
      const chunk = popped.find(places[at]!, places[at + 1]!);
      if (chunk && !popped.outdated.has(chunk)) {
        this.#list(chunk);
        continue;
      }
      box.x = (places[at]! * CHUNK_CELLS - REACH) * cellWidth;
      box.y = (places[at + 1]! * CHUNK_CELLS - REACH) * cellHeight;
      box.width = (CHUNK_CELLS + 2 * REACH) * cellWidth;
      box.height = (CHUNK_CELLS + REACH) * cellHeight;
      box.bottom = lowest;
      box.top = highest + REACH * cellHeight;
      if (!camera.seesBox(box)) {
        if (chunk) this.#list(chunk);
        continue;
      }
      const distance = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      (missing ??= []).push({ x: places[at]!, y: places[at + 1]!, distance });
    }
    if (missing) this.#popNearest(missing.toSorted((a, b) => a.distance - b.distance));
  }

  /** Sets `out` to the chunks whose things may reach over an area, as far as they have popped up. It returns how many. */
  findPopped(area: Rect, out: PopUpChunk[]): number {
    const { places, count } = this.#chunksUnder(widen(area, REACH * this.#map.grid.cellHeight, this.#area));
    let found = 0;
    for (let at = 0; at < 2 * count; at += 2) {
      const chunk = this.popped!.find(places[at]!, places[at + 1]!);
      if (chunk) out[found++] = chunk;
    }
    return found;
  }

  chunkChanged({ cells }: PopUpChunk, ground: CellRect, blocks: CellRect): void {
    this.#textures.resource(ChunkMeshes).dropPopped(cells, enclose(ground, blocks));
    if (ground.columns > 0) this.#textures.followPopUp(ground);
  }

  nextFrame(views: number): void {
    this.popped?.cache.nextFrame(views);
    this.#moving.nextFrame();
    this.#spent = 0;
  }

  letGo(levels: LoadedLevels): void {
    this.popped?.letGo(levels);
    this.#occupied &&= occupiedChunksOf(this.#map);
    this.#version = -1;
  }

  destroy(): void {
    this.#stopListening();
  }

  #note(change: GeometryChange): void {
    const map = this.#map;
    if (!this.popped) return;
    if (change.kind === 'object') {
      if (change.isIn) this.#occupied?.add(intersect(around(change.cells, 1), map.bounds));
      this.#moving.note(change);
    } else if (isOfTiles(change) && map.tileLayers.includes(change.layer)) {
      const cells = reachOfArt(map, change.layer, change.cells);
      this.#occupied?.add(cells);
      this.popped.noteEdit(cells);
    } else if (isOfTiles(change)) {
      // A layer that has gone may have blocked, even if it was not shown.
      this.popped.noteEdit(change.cells);
    }
  }

  #popNearest(missing: readonly Point[]): void {
    const popped = this.popped!;
    for (const { x, y } of missing) {
      this.isBehind ||= this.#owed <= 0 && this.#spent >= FRAME_BUDGET;
      const start = performance.now();
      const chunk = this.isBehind ? popped.find(x, y) : popped.pop(x, y);
      if (chunk) this.#list(chunk);
      this.#owed--;
      this.#spent += performance.now() - start;
    }
    this.#owed = 0;
  }

  #list(chunk: PopUpChunk): void {
    if (chunk.solids.length + chunk.cutOuts.length > 0) this.chunks[this.count++] = chunk;
  }

  #chunksUnder(area: Rect): ChunkList {
    const cells = cellsUnder(this.#map, area, this.#cells);
    return this.#occupied?.find(cells, this.#inRange) ?? this.#inRange.cover(cells, CHUNK_BITS);
  }

  #followLayers(hasGravity: boolean): void {
    const map = this.#map;
    const { layers, images } = this.#textures;
    const shown = map.layers.filter((layer) => layers.isInWorld(layer));
    const basis = basisOf(map, shown, hasGravity);
    const old = this.#bounds;
    this.#version = layers.version;
    this.#hasGravity = hasGravity;
    this.#bounds = map.bounds;
    // While no level is in, there is nothing to judge the map by.
    if (!this.popped && streamOf(map)?.loadedAreas().length === 0) return;
    if (basis === this.#basis) {
      if (old && old !== map.bounds) this.#followBounds(old);
      if (!this.popped?.popUp.followLevels(shown)) return;
      this.popped.outdateAll();
      this.#moving.repeat();
      return;
    }
    this.#basis = basis;
    this.#textures.forgetPopUp();
    this.#occupied = basis && (map.infinite || isMostlyEmpty(map)) ? occupiedChunksOf(map) : undefined;
    this.popped = basis ? new PoppedMap(new PopUp(new TileArt(map, images), shown, hasGravity), this) : undefined;
    this.#moving.repeat();
  }

  #followBounds(before: CellRect): void {
    this.popped?.noteResize(before, this.#map.bounds);
    if (this.#occupied) addObjects(this.#occupied, this.#map);
  }
}

/** A text that changes when pop-up must begin again, and is empty if it cannot. A streamed map's goes on learning instead. */
function basisOf(map: TileMap, shown: readonly Layer[], hasGravity: boolean): string {
  if (!canPopUp(map, hasGravity)) return '';
  return [hasGravity, ...(streamOf(map) ? [] : [hasPaintedBackdrop(map), keyOfLayers(shown)])].join();
}

/** The cells on which the tiles in some cells of a layer may show, even outside bounds that have yet to grow. */
function reachOfArt(map: TileMap, layer: TileLayer, cells: CellRect): CellRect {
  return map.grid.worldToCells(widen(map.grid.cellsToWorld(cells), overhangOf(map, layer)));
}

function isMostlyEmpty({ tileLayers, bounds }: TileMap): boolean {
  const used = tileLayers.map((layer) =>
    layer.areasInUse().reduce((sum, { columns, rows }) => sum + columns * rows, 0),
  );
  return used.every((cells) => 2 * cells < bounds.columns * bounds.rows);
}

function occupiedChunksOf(map: TileMap): Occupancy {
  const occupied = new Occupancy(CHUNK_BITS);
  for (const layer of map.tileLayers)
    for (const cells of layer.areasInUse()) occupied.add(reachOfArt(map, layer, cells));
  addObjects(occupied, map);
  return occupied;
}

/** Adds the pictures and the solid objects, as far as they lie within the map's bounds. */
function addObjects(occupied: Occupancy, map: TileMap): void {
  for (const layer of map.layers) {
    if (layer.kind !== 'objects') continue;
    const { offset } = layer.effective;
    for (const object of layer.objects) {
      const area = objectPlacement(map, object);
      if (!area) continue;
      const [x, y] = [object.x + offset.x + area.x, object.y + offset.y + area.y];
      occupied.add(cellsUnder(map, { ...area, x, y }));
    }
  }
  for (const solid of risingObjectsOf(map)) occupied.add(intersect(cellsOfSolid(map, solid), map.bounds));
}
