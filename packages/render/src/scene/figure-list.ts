import type { Actor, ObjectLayer, Rect, SpriteSheet, TileLayer, TileMap, World } from '@tileprism/core';
import { geometryOf } from '@tileprism/core/internal';
import { optionCheck } from '../arguments.js';
import type { Camera } from '../camera.js';
import type { Lens } from '../optics/lens.js';
import { ParallelLens } from '../optics/parallel-lens.js';
import { widen } from '../optics/rect.js';
import { CornerSort } from './corner-sort.js';
import { DistanceSort } from './distance-sort.js';
import { Figure, poseActor } from './figure.js';
import { seesCorners } from './footprint.js';
import { objectDistances } from './object-distances.js';
import { objectFigures } from './object-figures.js';
import type { Scenery } from './scenery.js';
import { StandingTiles } from './standing-tiles.js';
import { hasParallax } from './tile-roles.js';

/** The pixels by which to raise what stands in a cell. */
export type Lift = (column: number, row: number) => number;

export interface FigureChoice {
  /** An actor to leave out, such as the one whose eyes the view looks through. */
  readonly except?: Actor | undefined;
  /** @internal Gather for the editor's picture, with the tile objects of these layers alone. */
  readonly editorObjects?: readonly ObjectLayer[];
  /** @internal Blocks to sort with the figures, since they are see-through. */
  readonly blocks?: readonly Figure[] | undefined;
  /** @internal */
  readonly lift?: Lift | undefined;
}

const checkChoice = /* @__PURE__ */ optionCheck<FigureChoice>({
  except: true,
  editorObjects: true,
  lift: true,
  blocks: true,
});

/** Figures as they were found, and their indexes from the farthest to the nearest. `order` may have spare room. */
export interface FoundFigures {
  readonly figures: readonly Figure[];
  readonly order: Int32Array;
}

/** Finds the figures in sight. It reuses them, so a list is good only until the next call. */
export class FigureList {
  /** @internal Whether any of the figures last gathered has a shadow. */
  hasShadows = false;
  readonly #world: World;
  readonly #scenery: Scenery;
  readonly #camera: Camera;
  readonly #byDistance = new DistanceSort();
  readonly #byCorners: CornerSort;
  readonly #tiles: StandingTiles;
  readonly #actors: Figure[] = [];
  /** Emptying an array frees its memory, so this is overwritten and then cut to `#count`. */
  readonly #found: Figure[] = [];
  #count = 0;
  #hasBlocks = false;
  #stacking: { layers: readonly ObjectLayer[]; distances: Map<Figure, number> } | undefined;

  /** @internal */
  constructor(world: World, scenery: Scenery, camera: Camera) {
    this.#world = world;
    this.#scenery = scenery;
    this.#camera = camera;
    this.#tiles = new StandingTiles(world);
    this.#byCorners = new CornerSort(world.map);
  }

  /** The actors, upright tiles and tile objects that the lens may see. */
  gather(lens: Lens, choice: FigureChoice = {}): FoundFigures {
    const { except, editorObjects, lift, blocks = [] } = checkChoice("gather's choice", choice);
    const { map } = this.#world;
    const { lowest, highest } = map.elevation;
    // Without perspective, what stands high or low shows from outside the footprint.
    const area = widen(
      lens.footprint(),
      lens.flattens || !(lens instanceof ParallelLens) ? 0 : Math.max(highest, -lowest),
    );
    this.#count = this.#tiles.count = 0;
    this.#hasBlocks = blocks.length > 0;
    for (const block of blocks) this.#found[this.#count++] = block;
    for (const layer of map.layers) {
      if (!layer.effective.visible || (!editorObjects && hasParallax(layer))) continue;
      if (layer.kind === 'tiles') this.#addTiles(layer, area, editorObjects !== undefined, lift);
      if (layer.kind === 'objects' && (editorObjects?.includes(layer) ?? true))
        this.#addObjects(layer, area, !editorObjects, lift);
    }
    if (lens.reaches) this.#keepInRange(lens);
    const distances = editorObjects && this.#distancesOf(editorObjects, lens);
    for (let index = 0; index < this.#count; index++) {
      const figure = this.#found[index]!;
      figure.distance = figure.lying ? Infinity : (distances?.get(figure) ?? lens.distanceTo(figure));
      this.#byDistance.note(index, figure);
    }
    this.#addActors(lens, area, except, lift);
    this.#found.length = this.#count;

    const order = this.#byDistance.orderOf(this.#count);
    if (seesCorners(lens)) this.#byCorners.sort(this.#found, order, lens, this.#hasBlocks);
    return { figures: this.#found, order };
  }

  /** Past the range there is no ground to stand on, and no wall to hide behind. */
  #keepInRange(lens: Lens): void {
    let kept = 0;
    for (let index = 0; index < this.#count; index++) {
      const figure = this.#found[index]!;
      if (figure.lying || lens.reaches?.(figure)) this.#found[kept++] = figure;
    }
    this.#count = kept;
  }

  /** Objects never move, so these change only when a layer joins or leaves. */
  #distancesOf(layers: readonly ObjectLayer[], lens: Lens): Map<Figure, number> {
    const known = this.#stacking;
    if (known?.layers.length === layers.length && known.layers.every((layer, index) => layer === layers[index])) {
      return known.distances;
    }
    this.#stacking = { layers, distances: objectDistances(this.#world.map, layers, lens) };
    return this.#stacking.distances;
  }

  #addTiles(layer: TileLayer, area: Rect, asEditor: boolean, lift: Lift | undefined): void {
    const tiles = this.#tiles;
    const first = tiles.count;
    tiles.add(layer, area, asEditor);
    // Glass looks like a collision mark, but a door or a panel has no other layer's art to wear instead.
    const onlySheets = !asEditor && tiles.count > first && this.#scenery.isMarker(layer);
    for (let index = first; index < tiles.count; index++) {
      const figure = tiles.figures[index]!;
      if (onlySheets && !figure.isSheet) continue;
      this.#found[this.#count++] = figure;
      this.#hasBlocks ||= figure.isBlock;
      if (lift) figure.z += this.#under(figure, lift);
    }
  }

  #addObjects(layer: ObjectLayer, area: Rect, isRaised: boolean, lift: Lift | undefined): void {
    const { map } = this.#world;
    const hasHeight = isRaised && !map.elevation.isLevel;
    for (const figure of objectFigures(map, layer, hasHeight)) {
      const { x, y, width, height } = figure.billboard;
      // A piece of a picture may lie far from the feet that it shares with the rest.
      const size = Math.max(width + height, Math.abs(x) + Math.abs(y));
      if (!isNear(area, figure.x, figure.y, 2 * size)) continue;
      this.#found[this.#count++] = figure;
      if (hasHeight) figure.z = this.#under(figure, this.#elevationAt) + (lift ? this.#under(figure, lift) : 0);
    }
  }

  readonly #elevationAt: Lift = (column, row) => this.#world.map.elevationAt(column, row);

  #under({ x, y }: Figure, read: Lift): number {
    const { cellWidth, cellHeight } = this.#world.map.grid;
    return read(Math.floor(x / cellWidth), Math.floor(y / cellHeight));
  }

  /** An actor on a cliff's lip stands on the highest cell under its box, which may not be the one under its middle. */
  #underSupport({ x, y, width, height, elevation }: Actor, lift: Lift): number {
    const { map } = this.#world;
    const { cellWidth, cellHeight } = map.grid;
    for (let row = Math.floor(y / cellHeight); row * cellHeight < y + height; row++) {
      for (let column = Math.floor(x / cellWidth); column * cellWidth < x + width; column++) {
        if (map.elevationAt(column, row) === elevation) return lift(column, row);
      }
    }
    return 0;
  }

  #addActors(lens: Lens, area: Rect, except: Actor | undefined, lift: Lift | undefined): void {
    const world = this.#world;
    const { actors } = world;
    const { target } = this.#camera;
    let taken = 0;
    this.hasShadows = false;
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index]!;
      if (actor === except || !mayReach(actor, area)) continue;
      const figure = (this.#actors[taken++] ??= new Figure());
      poseActor(figure, actor, world, lens);
      if (figure.opacity === 0) continue;
      if (lift) {
        const raised = this.#underSupport(actor, lift);
        figure.z += raised;
        figure.ground += raised;
      }
      if (actor !== target && lens.reaches?.(figure) === false) continue;
      // A player who starts inside a block must see the hero in order to walk it out.
      figure.revealed = actor === target && isInBlock(world.map, figure);
      figure.distance = figure.revealed ? -Infinity : lens.distanceTo(figure);
      if (actor.sprite?.shadow) this.hasShadows = true;
      this.#byDistance.note(this.#count, figure);
      this.#found[this.#count++] = figure;
    }
  }
}

/** Whether an actor's picture may show over an area of the ground. */
function mayReach(actor: Actor, area: Rect): boolean {
  const { x, y } = actor;
  if (x >= area.x && y >= area.y && x <= area.x + area.width && y <= area.y + area.height) return true;
  const outside = Math.max(area.x - x, x - area.x - area.width, area.y - y, y - area.y - area.height);
  const { sprite } = actor;
  let size = actor.width + actor.height + (actor.z - actor.elevation);
  if (sprite) {
    const { anchor, scale } = sprite;
    const stretch = anchor ? Math.max(1, Math.abs(anchor.x), Math.abs(anchor.y)) : 1;
    size += extentOf(sprite.sheet) * Math.max(scale.x, scale.y) * stretch;
  }
  return outside < 2 * size;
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

function isInBlock(map: TileMap, { x, y, z, ground }: Figure): boolean {
  const { column, row } = map.grid.worldToCell(x, y);
  return geometryOf(map).structureAt(column, row).blockHeight > Math.max(z - ground, 0);
}

function isNear(area: Rect, x: number, y: number, margin: number): boolean {
  const withinX = x > area.x - margin && x < area.x + area.width + margin;
  return withinX && y > area.y - margin && y < area.y + area.height + margin;
}
