import type { Layer, Point, TileLayer, TileMap } from '@tileprism/core';
import type { TileArt } from '../../art/tile-art.js';
import type { PatchAddress, PopUpThing } from '../../layers/popped.js';
import { hasArt } from '../../layers/survey.js';
import { Census } from '../evidence/census.js';
import { Ground } from '../evidence/ground.js';
import { PatchArts } from '../evidence/patch-arts.js';
import { PlacedTiles, isShade } from '../evidence/placed-tiles.js';
import { type Setting, findSetting, surroundingsOf } from '../evidence/setting.js';
import type { Patch } from '../evidence/site.js';
import { type Evidence, Sites, cellsOfChunk } from '../evidence/sites.js';
import { statedAreasOf } from '../evidence/stated-areas.js';
import { Collages } from '../shapes/collages.js';
import { Shaper } from '../shapes/shaper.js';
import { patternOf } from '../things/corrections.js';
import { Fits } from '../things/fit.js';
import { Seams } from '../things/seams.js';
import { PopUpChunk } from './chunk.js';
import { Things } from './things.js';

/** The patches of this many chunks are kept. Past that they are read again as they are needed. */
const CHUNKS_READ = 128;
/** In pixels. Smaller cells have no shapes to find. */
const SMALLEST_CELL = 4;

const GROUND_REASONS = {
  floor: 'It is ground.',
  liquid: 'It is water, or the like.',
  void: 'It is the dark around a room.',
  shadow: 'It is a shadow.',
  cover: 'It is the top of a near wall, which would hide the room.',
  stated: 'Its author has stated its shape, so pop-up leaves it alone.',
} as const;

/** Whether pop-up can read a map: it has square-cut cells, and art unless it is seen from the side. */
export function canPopUp(map: TileMap, hasGravity: boolean): boolean {
  const hasSquareCells =
    map.grid.orientation === 'orthogonal' &&
    [map.tileWidth, map.tileHeight].every((length) => Number.isInteger(length) && length >= SMALLEST_CELL);
  return hasSquareCells && (hasGravity || hasArt(map));
}

/** Stands a painted map up. What it gives for a chunk depends on the map and its pixels, and not on what was asked before. */
export class PopUp {
  readonly setting: Setting;
  /** The `0xRRGGBB` that suits what lies around the map. */
  readonly surroundings: number | undefined;
  readonly #evidence: Evidence;
  readonly #fits: Fits;
  readonly #shaper: Shaper;
  #things: Things | undefined;

  /**
   * @param art Its time must stay at 0.
   * @param layers Those that have a place in the world.
   * @param hasGravity Whether the game itself says that the map is seen from the side.
   */
  constructor(art: TileArt, layers: readonly Layer[], hasGravity = false) {
    const { map } = art;
    const arts = new PatchArts(art);
    const painted = layers.filter((layer): layer is TileLayer => layer.kind === 'tiles' && !isShade(layer));
    const ground = new Ground(arts, new Census(arts, painted));
    const setting = (this.setting = findSetting(arts, ground, hasGravity));
    this.surroundings = surroundingsOf(arts, ground, setting);
    this.#evidence = { map, arts, ground, setting, tiles: new PlacedTiles(arts, layers), areas: statedAreasOf(map) };
    this.#fits = new Fits(map);
    this.#shaper = new Shaper(new Collages(arts));
  }

  /** What each tile that never stands up shows. */
  get ground(): Ground {
    return this.#evidence.ground;
  }

  /** The measurements of the map's tiles. */
  get arts(): PatchArts {
    return this.#evidence.arts;
  }

  /** Whether a layer holds the art of solid ground. */
  isSolid(layer: Layer): boolean {
    return this.#evidence.ground.census.solidLayers.has(layer);
  }

  /** Whether a layer fills much of the open space. */
  isBackdrop(layer: Layer): boolean {
    return this.#evidence.ground.census.backdropLayers.has(layer);
  }

  /** By its place in the grid of chunks. */
  chunk(x: number, y: number): PopUpChunk {
    return new PopUpChunk(this.#read(), cellsOfChunk(x, y));
  }

  /** Call it when the map has been edited. */
  forget(): void {
    this.#things = undefined;
  }

  /** What the flat picture shows at a point. */
  thingAt(point: Point): PopUpThing | undefined {
    return this.#describe(this.#read().patchAt(point));
  }

  thingOf({ column, row, index }: PatchAddress): PopUpThing | undefined {
    return this.#describe(this.#read().reading.sites.at(column, row)?.candidates[index]);
  }

  #describe(patch: Patch | undefined): PopUpThing | undefined {
    if (!patch) return undefined;
    const { column, row, isSolid } = patch.site;
    const oneCell = { pattern: undefined, cells: { column, row, columns: 1, rows: 1 } };
    if (this.setting.view === 'side')
      return { kind: isSolid ? 'block' : 'flat', reason: 'The world is seen from the side.', ...oneCell };
    if (patch.lies) return { kind: 'flat', reason: GROUND_REASONS[patch.lies], ...oneCell };
    const { kind, reason, cluster } = this.#things!.of(patch);
    const pattern = patternOf(this.#evidence.map, cluster);
    return { kind, reason: `${reason[0]!.toUpperCase()}${reason.slice(1)}.`, pattern, cells: cluster.cells };
  }

  #read(): Things {
    if (this.#things && this.#things.reading.sites.size <= CHUNKS_READ) return this.#things;
    const evidence = this.#evidence;
    const reading = { ...evidence, sites: new Sites(evidence), seams: new Seams(evidence, this.#fits) };
    return (this.#things = new Things(reading, this.#shaper));
  }
}
