// Sprites share one batch of quads, which are projected on the CPU in double precision. Only their indices are sorted.

import type { Actor, Rect, SpriteSheet, TileMap, World } from '@tileprism/core';
import {
  type ActorHeights,
  HAS_IRREGULAR_TILES,
  geometryOf,
  measureHeights,
  refuseWithout,
} from '@tileprism/core/internal';
import { seesCorners } from '../camera/parallel.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { cellAt, cellsUnder } from '../layers/cells.js';
import type { Concealing } from '../layers/concealment.js';
import type { CellTops } from '../layers/heights.js';
import { ChunkList } from '../layers/occupancy.js';
import type { Popped } from '../layers/popped.js';
import { LEVEL } from '../layers/slabs.js';
import { storeysOf } from '../layers/storeys.js';
import { createCellRect, createRect, widen } from '../maths/rect.js';
import { surround } from './billboard.js';
import type { CornerSort } from './corner-sort.js';
import { DistanceSort } from './distance-sort.js';
import { ObjectDistances } from './object-distances.js';
import { objectSprites } from './object-order.js';
import { bringRidersForward } from './riders.js';
import type { SpriteSources, TileSource } from './sprite-sources.js';
import { Sprite, distanceOf, poseActor } from './sprite.js';
import { slideDoor, tileSpritesOf } from './tile-sprites.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** For ground that is drawn at other heights than the map's. */
export interface Lift {
  /** The pixels by which to raise what stands in a cell. The result is reused. */
  measureLift(column: number, row: number): { readonly lift: number };
}

/** Each view fills a list in each frame. A chunk's tile sprites are kept while one of the last so many lists had them. */
const LISTS_KEPT = 16;

/** The sprites that a camera may see, and their order. Call `begin`, then add to it, then `sort`. It reuses all that it holds. */
export class SpriteList {
  /** The first `count` are in use, in the order in which they were found. */
  readonly sprites: Sprite[] = [];
  count = 0;
  /** Their indexes, from the farthest to the nearest. */
  order: Int32Array = new Int32Array(0);
  /** The hero's index, or -1 if it is not among them. */
  heroIndex = -1;
  hasShadows = false;
  hasPanels = false;
  tops: CellTops;
  readonly #world: World;
  readonly #camera: RenderCamera;
  readonly #concealing: Concealing;
  readonly #byDistance = new DistanceSort();
  #byCorners: CornerSort | undefined;
  readonly #actors: Sprite[] = [];
  readonly #distances = new WeakMap<SpriteSources, ObjectDistances>();
  /** The ground on which something visible may stand, not counting its own size. */
  readonly #area = createRect();
  readonly #widened = createRect();
  readonly #cells = createCellRect();
  readonly #chunks = new ChunkList();
  readonly #sphere = new Float64Array(4);
  readonly #ownSphere = new Float64Array(4);
  #lift: Lift | undefined;
  #hasFrustum = false;
  #hasBlocks = false;
  #hasRiders = false;

  constructor(world: World, camera: RenderCamera, concealing: Concealing) {
    this.#world = world;
    this.#camera = camera;
    this.#concealing = concealing;
    this.tops = geometryOf(world.map);
  }

  /** @param area Where to look, in place of the camera's sight, as for the sprites that cast shadows into that. */
  begin(tops: CellTops, lift?: Lift, area?: Rect): void {
    const camera = this.#camera;
    const { map } = this.#world;
    const { lowest, highest } = map.elevation;
    // Without perspective, what stands high or low shows from outside the ground that is seen.
    const rise = camera.flattens || camera.perspective ? 0 : Math.max(highest + storeysOf(map).tallest, -lowest);
    widen(area ?? camera.area, area ? 0 : rise * camera.reachPerHeight, this.#area);
    this.#hasFrustum = camera.perspective && !area;
    this.count = 0;
    this.heroIndex = -1;
    this.hasShadows = this.hasPanels = this.#hasBlocks = this.#hasRiders = false;
    this.tops = tops;
    this.#lift = lift;
  }

  /** Adds a sprite whose place and `fade` are set. */
  add(sprite: Sprite): void {
    sprite.distance = sprite.lying ? Infinity : sprite.revealed ? -Infinity : distanceOf(sprite, this.#camera);
    this.#push(sprite);
  }

  /** Adds the standing tiles, and the tile objects that have not become parts of popped-up things. */
  addScenery(sources: SpriteSources, popped?: Popped): void {
    const distances = sources.asEditor ? this.#distancesOf(sources) : undefined;
    if (sources.CornerSort) this.#byCorners ??= new sources.CornerSort();
    tileSpritesOf(this.#world.map).cache.nextFrame(LISTS_KEPT);
    for (let index = 0; index < sources.layers.length; index++) {
      const source = sources.layers[index]!;
      if ('kind' in source) this.addPictures(objectSprites(this.#world.map, source), distances, popped);
      else this.#addTiles(source, sources);
    }
  }

  /** Adds tile objects or cut-outs. @param distances Their order in the editor's picture, if that is what is drawn. */
  addPictures(objects: readonly Sprite[], distances?: ObjectDistances, popped?: Popped): void {
    const { map } = this.#world;
    const { cellWidth, cellHeight } = map.grid;
    for (let index = 0; index < objects.length; index++) {
      const sprite = objects[index]!;
      if (sprite.object && popped?.hasLifted(sprite.object)) continue;
      const { x, y, width, height } = sprite.billboard;
      // A piece of a picture may lie far from the feet that it shares with the rest.
      this.#sphere[3] = 2 * Math.max(width + height, Math.abs(x) + Math.abs(y));
      sprite.ground = distances
        ? 0
        : map.elevationAt(Math.floor(sprite.x / cellWidth), Math.floor(sprite.y / cellHeight)) + sprite.base;
      sprite.sunk = distances ? sprite.base : 0;
      if (!this.#standIfSeen(sprite)) continue;
      sprite.distance = sprite.lying ? Infinity : (distances?.of(sprite) ?? distanceOf(sprite, this.#camera));
      this.#push(sprite);
    }
  }

  /** @param showsHero False for a view that looks out of the hero. */
  addActors(hero: Actor | undefined, showsHero: boolean): void {
    const world = this.#world;
    const { actors } = world;
    const { shroud } = this.#concealing;
    const lift = this.#lift;
    for (let index = 0, taken = 0; index < actors.length; index++) {
      const actor = actors[index]!;
      const heights = measureHeights(actor);
      if (actor === hero ? !showsHero : !this.#mayShow(actor, heights)) continue;
      const sprite = (this.#actors[taken++] ??= new Sprite());
      poseActor(sprite, actor, world, this.#camera, heights);
      if (shroud) sprite.opacity *= shroud.shareOf(actor);
      if (sprite.opacity === 0) continue;
      if (lift) raiseActor(sprite, world.map, heights, lift);
      if (actor === hero) this.heroIndex = this.count;
      else if (this.#hasFrustum && !this.#isInRange(sprite)) continue;
      // A player who starts inside a block must see the hero in order to walk it out.
      sprite.revealed = actor === hero && isInBlock(this.tops, sprite);
      this.hasShadows ||= sprite.shadow > 0;
      this.#hasRiders ||= sprite.isPerched;
      this.add(sprite);
    }
  }

  sort(): void {
    if (this.#hasRiders && !seesCorners(this.#camera)) this.#sortRiders();
    this.order = this.#byDistance.orderOf(this.count);
    if (!seesCorners(this.#camera)) return;
    if (!HAS_IRREGULAR_TILES && !this.#byCorners) refuseWithout('irregularTiles', 'Showing slanted art');
    this.#byCorners!.sort(this, this.#camera, this.tops, this.#hasBlocks);
  }

  #sortRiders(): void {
    if (typeof TILEPRISM_HEIGHT !== 'undefined' && !TILEPRISM_HEIGHT) return;
    bringRidersForward(this.sprites, this.count, this.#world.map.grid.cellHeight);
    for (let index = 0; index < this.count; index++) this.#byDistance.note(index, this.sprites[index]!);
  }

  #push(sprite: Sprite): void {
    this.#hasBlocks ||= sprite.isBlock;
    this.hasPanels ||= sprite.isPanel;
    this.#byDistance.note(this.count, sprite);
    this.sprites[this.count++] = sprite;
  }

  #addTiles({ layer, chunks, margin, showsOnlyPanels }: TileSource, { raiseTile }: SpriteSources): void {
    const { map } = this.#world;
    const tiles = tileSpritesOf(map);
    const area = widen(this.#area, margin, this.#widened);
    const { places, count } = chunks.find(cellsUnder(map, area, this.#cells), this.#chunks);
    this.#sphere[3] = margin;
    for (let at = 0; at < 2 * count; at += 2) {
      const sprites = tiles.inChunk(layer, raiseTile, places[at]!, places[at + 1]!);
      for (let next = 0; next < sprites.length; next++) {
        const sprite = sprites[next]!;
        if (sprite.door && !slideDoor(sprite, sprite.door, this.#world)) continue;
        if ((sprite.isPanel || !showsOnlyPanels) && this.#standIfSeen(sprite)) this.add(sprite);
      }
    }
  }

  /** Puts one of the map's sprites on its ground, unless it is too far out of sight for the radius in `#sphere`. */
  #standIfSeen(sprite: Sprite): boolean {
    const { cellWidth, cellHeight } = this.#world.map.grid;
    const sphere = this.#sphere;
    sphere[0] = sprite.x;
    sphere[1] = sprite.y;
    if (!isNear(this.#area, sphere)) return false;
    const { shroud } = this.#concealing;
    if (shroud && !sprite.lying && shroud.hides(Math.floor(sprite.x / cellWidth), Math.floor(sprite.y / cellHeight)))
      return false;
    const measured = this.#lift?.measureLift(Math.floor(sprite.x / cellWidth), Math.floor(sprite.y / cellHeight));
    sphere[2] = sprite.z = sprite.ground + (measured ? measured.lift : 0);
    sprite.fade = 1;
    return !this.#hasFrustum || (this.#isInFrustum(sprite) && (sprite.lying || this.#isInRange(sprite)));
  }

  /** The radius in `#sphere` is that of a layer's largest tile, and most are far smaller. */
  #isInFrustum(sprite: Sprite): boolean {
    const camera = this.#camera;
    if (!camera.seesSphere(this.#sphere)) return false;
    // A morph's camera stretches pictures.
    if (sprite.lying || camera.warp) return true;
    surround(sprite, this.#ownSphere);
    if (sprite.isPanel) this.#ownSphere[3] = sprite.billboard.height + (sprite.width + sprite.height) / 2;
    return camera.seesSphere(this.#ownSphere);
  }

  #mayShow(actor: Actor, { z, previousZ, elevation }: ActorHeights): boolean {
    const sphere = this.#sphere;
    const { sprite: look, x, y } = actor;
    const area = this.#area;
    const isCulled = this.#hasFrustum && !this.#lift;
    if (!isCulled && x >= area.x && y >= area.y && x <= area.x + area.width && y <= area.y + area.height) return true;
    const stride = Math.abs(x - actor.previousX) + Math.abs(y - actor.previousY) + Math.abs(z - previousZ);
    let size = actor.width + actor.height + (z - elevation);
    if (look) {
      const { anchor, scale } = look;
      const stretch = anchor ? Math.max(1, Math.abs(anchor.x), Math.abs(anchor.y)) : 1;
      size += /* @__NOINLINE__ */ extentOf(look.sheet) * Math.max(scale.x, scale.y) * stretch;
    }
    sphere[0] = x;
    sphere[1] = y;
    sphere[2] = z;
    sphere[3] = 2 * size + stride;
    return isCulled ? this.#camera.seesSphere(sphere) : isNear(area, sphere);
  }

  /** Past the range there is no ground to stand on, and no wall to hide behind. */
  #isInRange({ x, y, z, reach }: Sprite): boolean {
    const { matrix, eye, far } = this.#camera;
    return (x - eye.x) * matrix[3]! + (y - eye.y) * matrix[7]! + (z - eye.z) * matrix[11]! - reach <= far;
  }

  #distancesOf(sources: SpriteSources): ObjectDistances {
    let distances = this.#distances.get(sources);
    if (!distances)
      this.#distances.set(sources, (distances = new ObjectDistances(this.#world.map, sources.objectLayers)));
    return distances.update(this.#camera);
  }
}

/** An actor on a cliff's lip stands on the highest cell under its box, which may not be the one under its middle. */
function raiseActor(sprite: Sprite, map: TileMap, { elevation }: ActorHeights, lift: Lift): void {
  const { x, y, width, height } = sprite.actor!;
  const { cellWidth, cellHeight } = map.grid;
  for (let row = Math.floor(y / cellHeight) | 0; row * cellHeight < y + height; row++) {
    for (let column = Math.floor(x / cellWidth) | 0; column * cellWidth < x + width; column++) {
      if (map.elevationAt(column, row) !== elevation) continue;
      const raised = lift.measureLift(column, row).lift;
      sprite.z += raised;
      sprite.ground += raised;
      sprite.floor += raised;
      return;
    }
  }
}

const extents = new WeakMap<SpriteSheet, number>();

/** In world pixels: the size of a sheet's largest frame, or how far a trimmed one lies from its pivot. */
function extentOf(sheet: SpriteSheet): number {
  let extent = extents.get(sheet);
  if (extent === undefined) {
    extent = 0;
    for (const { width, height, pivot, resolution = 1 } of sheet.frames) {
      extent = Math.max(extent, (width + height) / resolution, (Math.abs(pivot.x) + Math.abs(pivot.y)) / resolution);
    }
    extents.set(sheet, extent);
  }
  return extent;
}

const cell = { column: 0, row: 0 };

function isInBlock(tops: CellTops, sprite: Sprite): boolean {
  const { column, row } = cellAt(tops.map.grid, sprite, cell);
  const feet = Math.max(sprite.z + sprite.sunk - sprite.ground, sprite.base, 0);
  return tops.topAt(column, row) - geometryOf(tops.map).groundAt(column, row) > feet + LEVEL;
}

/** Whether a sphere, as its x, y, z and radius, may reach over a rectangle of the ground. */
function isNear(area: Rect, sphere: Float64Array): boolean {
  const outsideX = Math.max(area.x - sphere[0]!, sphere[0]! - area.x - area.width);
  return Math.max(outsideX, area.y - sphere[1]!, sphere[1]! - area.y - area.height) < sphere[3]!;
}
