import type { TileLayer } from '@tileprism/core';
import { phraseOf } from '@tileprism/core/internal';
import { surveyOf } from '../../layers/survey.js';
import { mainColoursOf } from '../../pop-up/evidence/backdrop.js';
import { difference, isWaterBlue } from '../../pop-up/evidence/colours.js';
import type { Ground } from '../../pop-up/evidence/ground.js';
import type { PatchArts } from '../../pop-up/evidence/patch-arts.js';

/** What pop-up has learnt of a map's art. */
export interface ArtEvidence {
  readonly arts: PatchArts;
  readonly ground: Ground;
  readonly setting: { readonly isIndoors: boolean };
}

const WATER_WORDS = /\b(?:water|rivers?|sea|ocean|lakes?|ponds?)\b/;
/** A colour that differs from one of the water's by no more than this is water too. */
const TOLERANCE = 11;
/** In cells: the least still water that actors wade in. */
const SMALLEST_FORD = 40;

/** The tiles of a map that are all water, and their colours, by which water is found in the tiles of its banks. */
export class WaterPalette {
  readonly evidence: ArtEvidence;
  readonly #judged = new Set<number>();
  readonly #tiles = new Set<number>();
  readonly #colours = new Set<number>();
  readonly #known = new Map<number, boolean>();
  #hasUnusedWater: boolean | undefined;

  constructor(evidence: ArtEvidence) {
    this.evidence = evidence;
  }

  get isEmpty(): boolean {
    return this.#tiles.size === 0;
  }

  /** Whether the map has no water, and no tile that would be taken for water if a game painted it. */
  get staysDry(): boolean {
    if (!this.isEmpty) return false;
    return !(this.#hasUnusedWater ??= this.#findUnusedWater());
  }

  /** Judges those of some layers' tiles that it has not met. It returns whether any of them is water. */
  learn(layers: readonly TileLayer[]): boolean {
    const { arts } = this.evidence;
    const before = this.#tiles.size;
    const ids = new Set(layers.flatMap((layer) => [...surveyOf(arts.art.map, layer).ids]));
    const fresh = [...ids].filter((id) => !this.#judged.has(id));
    for (const id of fresh) {
      this.#judged.add(id);
      if (this.#isWater(id)) this.#add(id);
    }
    for (const id of fresh.filter((each) => this.#isShallows(each))) this.#add(id);
    return this.#tiles.size > before;
  }

  hasTile(id: number): boolean {
    return this.#tiles.has(id);
  }

  /** Whether a pixel has one of the water's colours, or nearly. */
  hasColour(pixel: number): boolean {
    let isOwn = this.#known.get(pixel);
    if (isOwn !== undefined) return isOwn;
    isOwn = false;
    for (const colour of this.#colours) isOwn ||= difference(colour, pixel) <= (isWaterBlue(pixel) ? TOLERANCE : 2);
    this.#known.set(pixel, isOwn);
    return isOwn;
  }

  /** Such a tile is animated or has a class, and so its tileset lists it. */
  #findUnusedWater(): boolean {
    const { tilesets } = this.evidence.arts.art.map;
    return tilesets.some(({ listedIds = [] }) => [...listedIds].some((id) => this.#isWater(id)));
  }

  #add(id: number): void {
    for (const colour of this.#coloursOf(id)) this.#colours.add(colour);
    this.#tiles.add(id);
    this.#known.clear();
  }

  /** A tile may show some of its bank, whose colours would make all the land wet. */
  #coloursOf(id: number): number[] {
    const { arts, ground } = this.evidence;
    const { body, colour, blueShare } = arts.ofTile(id, 0);
    // Noisy art has no main colours, but all of it is near its mean.
    if (blueShare > 0) return [...mainColoursOf(body), ...(blueShare > 0.95 ? [colour] : [])].filter(isWaterBlue);
    const land = new Set(ground.floors.flatMap((floor) => mainColoursOf(arts.ofTile(floor, 0).body)));
    return ground.census.useOf(id).fills > 0 ? mainColoursOf(body).filter((each) => !land.has(each)) : [];
  }

  #isWater(id: number): boolean {
    const { arts, ground, setting } = this.evidence;
    const { art } = arts;
    const name = art.map.tile(id)?.class;
    if (name && WATER_WORDS.test(phraseOf(name))) return ground.kindOf(id) === 'liquid';
    if (!this.#isBlueLiquid(id)) return false;
    const { total, solid, fills } = ground.census.useOf(id);
    if (art.isAnimated(id) || solid >= 0.8 * total) return true;
    // Still blue that actors walk on is a rug or a tiled floor, unless there is a wide stretch of it outdoors.
    return !setting.isIndoors && (!ground.census.hasCollisions || (total >= SMALLEST_FORD && fills >= 0.6 * total));
  }

  /** Whether a tile that was not taken for water by itself has a colour that shows in one that was. */
  #isShallows(id: number): boolean {
    const { arts } = this.evidence;
    if (this.#tiles.has(id) || !this.#isBlueLiquid(id)) return false;
    const colours = mainColoursOf(arts.ofTile(id, 0).body);
    return [...this.#tiles].some((water) => colours.some((colour) => arts.ofTile(water, 0).body.data.includes(colour)));
  }

  #isBlueLiquid(id: number): boolean {
    const { arts, ground } = this.evidence;
    // The census has missed a tile that was painted since, or that lies between its samples of a large map.
    const isCounted = ground.census.useOf(id).total > 0;
    const isLiquid = isCounted ? ground.kindOf(id) === 'liquid' : arts.art.isAnimated(id) && arts.art.isOpaque(id);
    return isLiquid && arts.ofTile(id, 0).blueShare > 0.7;
  }
}
