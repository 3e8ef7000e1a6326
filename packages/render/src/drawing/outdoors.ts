import { type ImageLayer, type Rect, type TileMap, TileprismError, type World } from '@tileprism/core';
import type { Texture } from 'pixi.js';
import { OUTDOORS_NAMES, checkColour, numberBetween, numberFrom, optionCheck, refuse } from '../arguments.js';
import type { PerspectiveLens } from '../optics/perspective-lens.js';
import { clip, widen } from '../optics/rect.js';
import type { Painter } from '../painter.js';
import type { Scene } from '../projection.js';
import { inRelief } from '../relief/relief.js';
import { lapsInSight } from './laps.js';
import { type RaisedWorldOptions, drawLaps } from './raised-world.js';

/** The sky and the fog of a view with a horizon. Colours are `0xRRGGBB`. */
export interface SkyOptions {
  /** How far the eye sees, in cells. 64 by default; a frame's cost grows with it. */
  readonly range?: number;
  /** The top of the sky. */
  readonly sky?: number;
  /** The sky at the horizon, and the fog into which the distance fades. */
  readonly haze?: number;
  /** The share of the range at which the fog begins, from 0 up to 1 for no fog. 0.25 by default. */
  readonly fogStart?: number;
  /** A picture that stands on the horizon all round, in front of the sky: a texture, or an image layer of the map. */
  readonly panorama?: Texture | ImageLayer;
  /** How many times the panorama goes into a full turn. 1 by default. */
  readonly panoramaRepeats?: number;
}

/** A `0xRRGGBB` colour, a tile of the map by its id, the map again, or haze. */
export type Beyond = number | { readonly tile: number } | 'repeat' | 'nothing';

/** What surrounds the map in a view with a horizon. */
export interface OutdoorsOptions extends SkyOptions {
  /** What lies around the map. By default it repeats if the world wraps, and otherwise its background colour or a misty blue. */
  readonly beyond?: Beyond;
}

const checkOptions = /* @__PURE__ */ optionCheck<OutdoorsOptions>(OUTDOORS_NAMES);

export interface Outdoors {
  readonly range: number;
  /** Whether the map lies around itself. */
  repeats(world: World): boolean;
  /** Refuses a map that lacks what the options name. */
  check(map: TileMap): void;
  /** Draws the sky alone, and sets the fog. */
  drawSky(scene: Scene, lens: PerspectiveLens, painter: Painter): void;
  /** Draws the colour or the tile that lies around the map, at the height of its lowest ground. */
  drawBeyond(scene: Scene, lens: PerspectiveLens, painter: Painter): void;
  /** Draws the sky, what lies around the map, and the world as `drawRaisedWorld` does. */
  draw(scene: Scene, lens: PerspectiveLens, painter: Painter, options?: RaisedWorldOptions): void;
}

const MAX_RANGE = 1024;
const MAX_REPEATS = 256;
/** The slope above the horizon at which the sky reaches its full colour. */
const SKY_SLOPE = 0.4;
/** In cells. The plain reaches this far under the map, so that rounding leaves no gap between them. */
const UNDERLAP = 2;

export function outdoors(options: OutdoorsOptions = {}): Outdoors {
  const {
    range = 64,
    sky = 0x4f8fdc,
    haze = 0xcfe6f2,
    fogStart = 0.25,
    beyond,
  } = checkOptions("outdoors' options", options);
  const { panorama, panoramaRepeats = 1 } = options;
  numberBetween('range', range, 0, MAX_RANGE);
  numberFrom('fogStart', fogStart, 0, 1);
  checkColour('sky', sky);
  checkColour('haze', haze);
  checkPanorama(panorama, panoramaRepeats);
  const fill = fillOf(beyond);
  const land = (map: TileMap): number =>
    typeof beyond === 'number' ? beyond : beyond === 'nothing' ? haze : (map.background?.rgb ?? 0x7d97a5);
  const repeats = ({ edges }: World): boolean => beyond === 'repeat' || (beyond === undefined && edges === 'wrap');

  function drawSky({ map }: Scene, lens: PerspectiveLens, painter: Painter): void {
    const relief = inRelief(painter);
    const { lowest } = map.elevation;
    const fullSky = lens.horizon - SKY_SLOPE * lens.focalLength;
    const distance = fogStart < 1 ? haze : land(map);
    if (fogStart < 1) relief.fog({ colour: haze, from: lens.far * fogStart, to: lens.far });
    // Each reaches a pixel under the next, so that rounding leaves no gap along a rolled edge.
    relief.sky(lens, -Infinity, fullSky + 1, sky, sky);
    relief.sky(lens, fullSky, lens.horizon, sky, haze);
    if (panorama) relief.panorama(lens, panorama, panoramaRepeats);
    relief.sky(lens, lens.horizon, lens.eye.z > lowest ? lens.farEdge(lowest) + 1 : Infinity, distance, distance);
  }

  function drawAround(map: TileMap, area: Rect, lens: PerspectiveLens, painter: Painter): void {
    const relief = inRelief(painter);
    for (const part of around(lens.footprint(), widen(area, -UNDERLAP * map.grid.cellHeight))) {
      relief.plain(lens, part, land(map), fill);
    }
  }

  return {
    range,
    repeats,
    drawSky,
    drawBeyond: ({ map }, lens, painter) => drawAround(map, map.grid.cellsToWorld(map.bounds), lens, painter),
    check(map) {
      if (fill === 0 || map.tile(fill)) return;
      throw new TileprismError('not-found', `beyond names tile ${fill}, which none of the map's tilesets has.`);
    },
    draw(scene, lens, painter, worldOptions = {}) {
      const { map, world } = scene;
      const isRepeated = repeats(world);
      const { laps, area } = lapsInSight(map, lens, isRepeated);
      drawSky(scene, lens, painter);
      drawAround(map, area, lens, painter);
      drawLaps(scene, lens, laps, painter, worldOptions, { colour: land(map), isContinued: isRepeated || fill !== 0 });
    },
  };
}

/** Rectangles that cover all of `whole` but a hole. They overlap, so that none ends where another's edge is cut. */
function around(whole: Rect, hole: Rect): Rect[] {
  const { x, y, width, height } = widen(whole, 1);
  if (hole.width <= 0 || hole.height <= 0) return [{ x, y, width, height }];
  const [east, south] = [hole.x + hole.width, hole.y + hole.height];
  const lap = Math.min(hole.width, hole.height) / 16;
  const between = { y: hole.y - lap, height: hole.height + 2 * lap };
  return [
    { x, y, width, height: hole.y - y },
    { x, y: south, width, height: y + height - south },
    { ...between, x, width: hole.x - x },
    { ...between, x: east, width: x + width - east },
  ].map((part) => clip(part, { x, y, width, height }));
}

/** The id of the tile that fills the plain, or 0. */
function fillOf(beyond: Beyond | undefined): number {
  if (typeof beyond === 'number') checkColour('beyond', beyond);
  if (beyond === undefined || typeof beyond === 'number' || beyond === 'repeat' || beyond === 'nothing') return 0;
  if (Number.isInteger(beyond?.tile) && beyond.tile > 0) return beyond.tile;
  return refuse('beyond', "a colour, { tile: id }, 'repeat' or 'nothing'", beyond);
}

function checkPanorama(panorama: SkyOptions['panorama'], repeats: number): void {
  if (!Number.isInteger(repeats)) refuse('panoramaRepeats', 'a whole number', repeats);
  numberFrom('panoramaRepeats', repeats, 1, MAX_REPEATS);
  if (panorama === undefined) return;
  const isPicture =
    Object(panorama) === panorama && ('kind' in panorama ? panorama.kind === 'image' : panorama.isTexture);
  if (!isPicture) refuse('panorama', 'a loaded Pixi texture or an image layer', panorama);
}
