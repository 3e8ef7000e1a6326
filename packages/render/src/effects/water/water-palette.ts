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
/** In cells. Less blue than this, where actors walk, is a rug or a tiled floor. */
const SMALLEST_SHALLOWS = 40;

/** The tiles of a map that are all water, and their colours, by which water is found in the tiles of its banks. */
export class WaterPalette {
  readonly evidence: ArtEvidence;
  readonly #judged = new Set<number>();
  readonly #tiles = new Set<number>();
  readonly #colours = new Set<number>();
  readonly #known = new Map<number, boolean>();

  constructor(evidence: ArtEvidence) {
    this.evidence = evidence;
  }

  get isEmpty(): boolean {
    return this.#tiles.size === 0;
  }

  /** Judges those of some layers' tiles that it has not met. It returns whether any of them is water. */
  learn(layers: readonly TileLayer[]): boolean {
    const { arts } = this.evidence;
    const before = this.#tiles.size;
    for (const id of layers.flatMap((layer) => [...surveyOf(arts.art.map, layer).ids])) {
      if (this.#judged.has(id)) continue;
      this.#judged.add(id);
      if (!this.#isWater(id)) continue;
      for (const colour of this.#coloursOf(id)) this.#colours.add(colour);
      this.#tiles.add(id);
      this.#known.clear();
    }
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
    const { total, solid } = ground.census.useOf(id);
    // The census has missed a tile that was painted since, or that lies between its samples of a large map.
    const isLiquid = total > 0 ? ground.kindOf(id) === 'liquid' : art.isAnimated(id) && art.isOpaque(id);
    if (!isLiquid || arts.ofTile(id, 0).blueShare <= 0.7) return false;
    if (art.isAnimated(id) || solid >= 0.8 * total) return true;
    return !setting.isIndoors && (total >= SMALLEST_SHALLOWS || !ground.census.hasCollisions);
  }
}
