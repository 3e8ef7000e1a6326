// Three-quarter art is an oblique projection: picture y = world y − z. Pop-up gives each painted pixel a height that
// keeps that true, so the model gives the flat picture back from the art's own angle. No rule names a game or a
// tileset. Its steps are its folders:
//
// - `evidence` takes a census of how each tile is used, to find the ground and the map's view. It cuts tiles into
//   patches, one for each cell, and clears ground that is painted behind a thing.
// - `things` joins patches that continue one another, most surely those that lie side by side in the tileset too. It
//   fixes roofs to walls and crowns to trunks, and then decides whether each thing stands, and as what.
// - `shapes` folds each kind into quads. Equal things share one picture, and unseen walls are made from the plainest
//   part of the front.
// - `model` gathers things in chunks, fills in the ground that they uncover, and redoes the chunks near an edit.
//
// A chunk comes out the same in whatever order chunks are asked for. On a streamed map, levels join the census until
// that holds 160² cells, and afterwards only one that uses some tile far more than before.

import type { CellRect, Layer, Point, TileLayer, TileMap } from '@tileprism/core';
import type { TileArt } from '../../art/tile-art.js';
import type { ObjectChange } from '../../layers/changes.js';
import { LoadedLevels } from '../../layers/loaded-levels.js';
import { serialOf } from '../../layers/per-layer.js';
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
  readonly #fits: Fits;
  readonly #levels: LoadedLevels;
  #evidence: Evidence;
  #shaper: Shaper;
  #layersKey: string;
  #things: Things | undefined;

  /**
   * @param art Its time must stay at 0.
   * @param layers Those that have a place in the world.
   * @param hasGravity Whether the game itself says that the map is seen from the side.
   */
  constructor(art: TileArt, layers: readonly Layer[], hasGravity = false) {
    const { map } = art;
    const arts = new PatchArts(art);
    const levels = (this.#levels = new LoadedLevels(map));
    levels.update();
    // A streamed map's setting is that of the levels which are in when it is first seen, and does not change.
    const [largest, ...others] = levels.cells.toSorted((a, b) => b.columns * b.rows - a.columns * a.rows);
    const census = new Census(arts, paintedOf(layers), largest);
    for (const level of others) census.extend(arts, paintedOf(layers), level);
    const ground = new Ground(arts, census);
    const tiles = new PlacedTiles(arts, withoutImages(layers));
    this.#layersKey = keyOfLayers(layers);
    const setting = (this.setting = findSetting(arts, ground, hasGravity));
    this.surroundings = surroundingsOf(arts, ground, setting);
    this.#evidence = { map, arts, ground, setting, tiles, areas: statedAreasOf(map) };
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

  /** Takes in that an object has come or gone. It returns whether that can change what pops up there. */
  followObject({ layer, object, traits, isIn }: Omit<ObjectChange, 'cells'>): boolean {
    const { tiles, map } = this.#evidence;
    const isArt = isIn ? tiles.add(layer, object) : tiles.remove(object);
    if (traits.popUp && !isArt) this.#evidence = { ...this.#evidence, areas: statedAreasOf(map) };
    return isArt || traits.solid || traits.popUp !== undefined;
  }

  /**
   * Learns from the levels that have come to a streamed map, and takes in the layers that they have brought. It returns
   * whether any chunk may now come out otherwise.
   */
  followLevels(layers: readonly Layer[]): boolean {
    const before = this.#evidence;
    const {
      arts,
      ground: { census },
    } = before;
    const known = this.#levels.cells;
    const shown = withoutImages(layers);
    if (keyOfLayers(shown) !== this.#layersKey) {
      this.#layersKey = keyOfLayers(shown);
      this.#evidence = { ...this.#evidence, tiles: new PlacedTiles(arts, shown) };
      this.#shaper = new Shaper(new Collages(arts));
    }
    this.#levels.update();
    const isNews = (level: CellRect): boolean =>
      !known.includes(level) && census.extend(arts, paintedOf(layers), level);
    const ground = this.#levels.cells.filter(isNews).length > 0 ? new Ground(arts, census) : before.ground;
    if (ground.findings !== before.ground.findings) this.#evidence = { ...this.#evidence, ground };
    if (this.#evidence !== before) this.forget();
    return this.#evidence !== before;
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

/** The same text for as long as pop-up would read some layers in the same way. */
export function keyOfLayers(layers: readonly Layer[]): string {
  return withoutImages(layers)
    .map((layer) => [serialOf(layer), isShade(layer)])
    .join();
}

function paintedOf(layers: readonly Layer[]): TileLayer[] {
  return layers.filter((layer): layer is TileLayer => layer.kind === 'tiles' && !isShade(layer));
}

/** They never stand up, so one can come or go without changing the depth of the rest. */
function withoutImages(layers: readonly Layer[]): Layer[] {
  return layers.filter(({ kind }) => kind !== 'image');
}
