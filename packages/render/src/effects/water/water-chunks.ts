import type { CellRect, TileLayer } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { TileArt } from '../../art/tile-art.js';
import { liesNear, liesWithin } from '../../layers/cells.js';
import { altersCells } from '../../layers/changes.js';
import { heightsOf } from '../../layers/heights.js';
import type { LoadedLevels } from '../../layers/loaded-levels.js';
import { CHUNK_CELLS } from '../../layers/occupancy.js';
import type { Popped } from '../../layers/popped.js';
import { surveyOf } from '../../layers/survey.js';
import { ChunkCache } from '../../maths/chunk-cache.js';
import { cellsOfChunk } from '../../pop-up/evidence/sites.js';
import { PopUp, canPopUp } from '../../pop-up/model/pop-up.js';
import { PopUpScene } from '../../scene/pop-up-scene.js';
import type { MapResource, MapTextures } from '../../textures/map-textures.js';
import { PaintedWater } from './painted-water.js';
import { DRY } from './shore-atlas.js';
import { WaterPalette } from './water-palette.js';

/** The numbers that describe a cell: its entry of the `ShoreAtlas`, and the height of its top. */
export const CELL_FLOATS = 2;
const CHUNKS_KEPT = 1024;
/** A full atlas is emptied only if it holds the shores of more chunks than one view shows. */
const CHUNKS_SHOWN = 256;

export interface WaterChunk {
  readonly cells: CellRect;
  /** `CELL_FLOATS` for each cell, row by row. */
  readonly floats: Float32Array;
  /** Whether water is painted on any of them. */
  isWet: boolean;
  /** A stale chunk is still shown until it has been read again. */
  isStale: boolean;
}

/** What the views of a map know of its water and its banks, chunk by chunk. It follows edits and pop-up. */
export class WaterChunks implements MapResource {
  /** `undefined` if the map's art cannot be read. */
  palette: WaterPalette | undefined;
  /** `undefined` if no water is painted on the map. */
  painted: PaintedWater | undefined;
  /** Counts the times that a chunk has been read, or has gone stale. */
  version = 0;
  readonly #textures: MapTextures;
  readonly #cache = new ChunkCache<WaterChunk>(CHUNKS_KEPT);
  readonly #stopListening: () => void;
  #layersVersion = -1;
  #layers: readonly TileLayer[] = [];
  #popUp: PopUp | undefined;
  #hasRepeated = false;
  /** How many chunks with water have been read since the atlas was empty. */
  #wetChunks = 0;

  constructor(textures: MapTextures) {
    this.#textures = textures;
    this.#stopListening = geometryOf(textures.map).changes.subscribe((change) => {
      if (change.kind === 'bounds') this.#noteChange(undefined);
      else if (altersCells(change)) this.#noteChange(change.cells);
    });
  }

  /** Catches up with the map's layers, and with any new tiles on them. */
  follow(): this {
    const textures = this.#textures;
    const { layers, map } = textures;
    const popUp = textures.resource(PopUpScene).popped?.popUp;
    if (this.#layersVersion === layers.version && this.#popUp === popUp) return this;
    const isAfresh = this.#popUp !== popUp || this.#layers !== layers.ground;
    this.#layersVersion = layers.version;
    this.#layers = layers.ground;
    this.#popUp = popUp;
    if (isAfresh) {
      const canRead = popUp !== undefined || canPopUp(map, false);
      this.palette = canRead ? new WaterPalette(popUp ?? this.#survey()) : undefined;
    }
    if (this.palette?.learn(layers.ground) || isAfresh) {
      this.painted?.atlas.texture.destroy();
      this.painted = this.palette?.isEmpty === false ? new PaintedWater(this.palette) : undefined;
      this.#forget();
    }
    return this;
  }

  /** By its place in the grid of chunks. Views that differ in pop-up or in repeating have chunks of their own. */
  find(x: number, y: number, repeats: boolean, popped: Popped | undefined): WaterChunk | undefined {
    return this.#cache.find(kindOf(repeats, popped), x, y);
  }

  /** Reads a chunk from the map, whether or not it has been. False if that must go on later, as for `PaintedWater.read`. */
  read(x: number, y: number, repeats: boolean, popped: Popped | undefined, deadline: number): boolean {
    const heights = heightsOf(this.#textures.map, repeats, popped);
    const entries = this.painted?.read(cellsOfChunk(x, y), this.#layers, heights, popped, deadline);
    if (entries === 'unfinished') return false;
    const old = this.find(x, y, repeats, popped);
    const chunk = old ?? this.#cache.add(kindOf(repeats, popped), x, y, createChunk(x, y));
    const { cells, floats } = chunk;
    for (let at = 0; at < CHUNK_CELLS ** 2; at++) {
      floats[CELL_FLOATS * at] = entries?.[at] ?? DRY;
      floats[CELL_FLOATS * at + 1] = heights.topAt(
        cells.column + (at % CHUNK_CELLS),
        cells.row + Math.floor(at / CHUNK_CELLS),
      );
    }
    chunk.isStale = false;
    chunk.isWet = entries?.some((entry) => entry !== DRY) ?? false;
    if (entries) this.#wetChunks++;
    this.#hasRepeated ||= repeats;
    this.version++;
    return true;
  }

  followPopUp(cells: CellRect): void {
    this.#noteChange(cells);
  }

  nextFrame(views: number): void {
    this.#cache.nextFrame(views);
    if (!this.painted?.atlas.isFull || this.#wetChunks <= views * CHUNKS_SHOWN) return;
    this.painted.atlas.clear();
    this.#forget();
  }

  letGo(levels: LoadedLevels): void {
    this.#cache.drop(({ cells }) => levels.areFarFrom(cells));
  }

  destroy(): void {
    this.#stopListening();
    this.painted?.atlas.texture.destroy();
  }

  /** A view that does not pop the map up still needs to know what its tiles are. */
  #survey(): PopUp {
    const { map, images, layers } = this.#textures;
    return new PopUp(
      new TileArt(map, images),
      map.layers.filter((layer) => layers.isInWorld(layer)),
    );
  }

  #forget(): void {
    this.#cache.drop();
    this.#wetChunks = 0;
    this.version++;
  }

  /** @param cells All of them by default. */
  #noteChange(cells: CellRect | undefined): void {
    const { map } = this.#textures;
    const { bounds } = map;
    const overhang = Math.max(0, ...this.#layers.map((layer) => surveyOf(map, layer).overhang));
    const reach = 1 + Math.ceil(overhang / Math.min(map.tileWidth, map.tileHeight));
    // On a repeating map, a change at one edge moves the shore at the other.
    const crosses = cells !== undefined && this.#hasRepeated && !liesWithin(cells, bounds, reach);
    this.#cache.forEach((chunk) => {
      chunk.isStale ||=
        !cells || liesNear(chunk.cells, cells, reach) || (crosses && !liesWithin(chunk.cells, bounds, 1));
    });
    this.version++;
  }
}

function kindOf(repeats: boolean, popped: Popped | undefined): number {
  return (repeats ? 1 : 0) + (popped ? 2 : 0);
}

function createChunk(x: number, y: number): WaterChunk {
  return {
    cells: cellsOfChunk(x, y),
    floats: new Float32Array(CELL_FLOATS * CHUNK_CELLS ** 2),
    isWet: false,
    isStale: true,
  };
}
