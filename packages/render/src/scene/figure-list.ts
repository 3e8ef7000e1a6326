import type { Actor, ObjectLayer, Rect, TileLayer, TileMap, World } from '@tileprism/core';
import type { Camera } from '../camera.js';
import type { Lens } from '../optics/lens.js';
import { blockHeight, cellsUnder, widen } from './cells.js';
import { CornerSort } from './corner-sort.js';
import { DistanceSort } from './distance-sort.js';
import { forEachDrawnTile } from './draw-order.js';
import { Figure, poseActor } from './figure.js';
import { seesCorners } from './footprint.js';
import { objectDistances } from './object-distances.js';
import { artScale, objectFigures } from './object-figures.js';
import type { Scenery } from './scenery.js';
import { surveyOf, tallestBlock } from './survey.js';
import { placeTile } from './tile-placement.js';
import { editorRoleOf, hasSlantedArt, roleOf } from './tile-roles.js';

export interface FigureChoice {
  /** An actor to leave out, such as the one whose eyes the view looks through. */
  readonly except?: Actor | undefined;
  /** Gather for the editor's picture, with the tile objects of these layers alone. */
  readonly editorObjects?: readonly ObjectLayer[];
  /** @internal Blocks to sort with the figures, since they are see-through. */
  readonly blocks?: readonly Figure[];
}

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
  readonly #tiles: Figure[] = [];
  readonly #actors: Figure[] = [];
  /** Emptying an array frees its memory, so this is overwritten and then cut to `#count`. */
  readonly #found: Figure[] = [];
  #count = 0;
  #tileCount = 0;
  #hasBlocks = false;
  #stacking: { layers: readonly ObjectLayer[]; distances: Map<Figure, number> } | undefined;

  constructor(world: World, scenery: Scenery, camera: Camera) {
    this.#world = world;
    this.#scenery = scenery;
    this.#camera = camera;
    this.#byCorners = new CornerSort(world.map);
  }

  /** The actors, upright tiles and tile objects that the lens may see. */
  gather(lens: Lens, { except, editorObjects, blocks = [] }: FigureChoice = {}): FoundFigures {
    const { map } = this.#world;
    const area = lens.footprint();
    this.#count = this.#tileCount = 0;
    this.#hasBlocks = blocks.length > 0;
    for (const block of blocks) this.#found[this.#count++] = block;
    for (const layer of map.layers) {
      if (!(editorObjects ? layer.effective.visible : this.#scenery.includes(layer))) continue;
      if (layer.kind === 'tiles') this.#addTiles(layer, area, editorObjects !== undefined);
      if (layer.kind === 'objects' && (editorObjects?.includes(layer) ?? true)) this.#addObjects(layer, area);
    }
    const distances = editorObjects && this.#distancesOf(editorObjects, lens);
    for (let index = 0; index < this.#count; index++) {
      const figure = this.#found[index]!;
      figure.distance = figure.lying ? Infinity : (distances?.get(figure) ?? lens.distanceTo(figure));
      this.#byDistance.note(index, figure);
    }
    this.#addActors(lens, area, except);
    this.#found.length = this.#count;

    const order = this.#byDistance.orderOf(this.#count);
    if (seesCorners(lens)) this.#byCorners.sort(this.#found, order, lens, this.#hasBlocks);
    return { figures: this.#found, order };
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

  #addTiles(layer: TileLayer, area: Rect, asEditor: boolean): void {
    const { map } = this.#world;
    const { grid } = map;
    const survey = surveyOf(map, layer);
    if (!survey.roles.has('standing') && !(asEditor && hasSlantedArt(map) && tallestBlock(map) > 0)) return;

    const offset = asEditor ? layer.effective.offset : { x: 0, y: 0 };
    const margin = 2 * (survey.overhang + map.tileHeight + Math.abs(offset.x) + Math.abs(offset.y));
    forEachDrawnTile(layer, cellsUnder(map, widen(area, margin)), (column, row, id, flips, stacked) => {
      const role = asEditor ? editorRoleOf(map, layer, id, column, row) : roleOf(map, layer, id);
      if (role !== 'standing') return;
      const figure = (this.#tiles[this.#tileCount++] ??= new Figure());
      this.#found[this.#count++] = figure;
      figure.reach = map.tileHeight / 2;
      figure.width = grid.cellWidth;
      figure.height = grid.cellHeight;
      figure.isBlock = asEditor && hasSlantedArt(map) && blockHeight(map, column, row) > 0;
      this.#hasBlocks ||= figure.isBlock;
      const { x, y } = grid.cellToWorld(column, row);
      figure.x = x;
      figure.y = y;
      figure.id = id;
      figure.flips = flips;
      figure.layer = layer;
      figure.opacity = stacked?.opacity ?? 1;
      const { billboard } = figure;
      const place = placeTile(map, id, flips);
      const feetY = grid.worldToEditorY(x, y) + (grid.orientation === 'isometric' ? 0 : figure.reach);
      billboard.x =
        grid.cellToEditorX(column, row) + place.x + offset.x + (stacked?.offset.x ?? 0) - grid.worldToEditorX(x, y);
      billboard.y = grid.cellToEditorY(column, row) + place.y + offset.y + (stacked?.offset.y ?? 0) - feetY;
      billboard.width = place.width;
      billboard.height = place.height;
      billboard.worldScale = artScale(map);
    });
  }

  #addObjects(layer: ObjectLayer, area: Rect): void {
    for (const figure of objectFigures(this.#world.map, layer)) {
      const { x, y, width, height } = figure.billboard;
      // A piece of a picture may lie far from the feet that it shares with the rest.
      const size = Math.max(width + height, Math.abs(x) + Math.abs(y));
      if (isNear(area, figure.x, figure.y, 2 * size)) this.#found[this.#count++] = figure;
    }
  }

  #addActors(lens: Lens, area: Rect, except: Actor | undefined): void {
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
  let size = actor.width + actor.height + Math.abs(actor.z);
  if (sprite) {
    const { anchor, scale } = sprite;
    const frame = sprite.sheet.frames[0]!;
    const stretch = anchor ? Math.max(1, Math.abs(anchor.x), Math.abs(anchor.y)) : 1;
    size += (frame.width * scale.x + frame.height * scale.y) * stretch;
  }
  return outside < 2 * size;
}

function isInBlock(map: TileMap, { x, y, z }: Figure): boolean {
  const { column, row } = map.grid.worldToCell(x, y);
  return blockHeight(map, column, row) > Math.max(z, 0);
}

function isNear(area: Rect, x: number, y: number, margin: number): boolean {
  const withinX = x > area.x - margin && x < area.x + area.width + margin;
  return withinX && y > area.y - margin && y < area.y + area.height + margin;
}
