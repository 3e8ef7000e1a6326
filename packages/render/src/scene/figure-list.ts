import type { Actor, ObjectLayer, Rect, TileLayer, TileMap, World } from '@tileprism/core';
import type { Camera } from '../camera.js';
import type { Lens } from '../optics/lens.js';
import { blockHeight, cellsUnder, widen } from './cells.js';
import { forEachDrawnTile } from './draw-order.js';
import { Figure } from './figure.js';
import { objectDistances } from './object-distances.js';
import { artScale, objectFigures } from './object-figures.js';
import { interpolate } from './pose.js';
import type { Scenery } from './scenery.js';
import { surveyOf, tallestBlock } from './survey.js';
import { placeTile } from './tile-placement.js';
import { editorRoleOf, hasSlantedArt, roleOf } from './tile-roles.js';

export interface FigureChoice {
  /** An actor to leave out, such as the one whose eyes the view looks through. */
  readonly except?: Actor | undefined;
  /** Gather for the editor's picture, with the tile objects of these layers alone. */
  readonly editorObjects?: readonly ObjectLayer[];
}

/** Finds the figures in sight. It reuses them, so a list is good only until the next call. */
export class FigureList {
  readonly #world: World;
  readonly #scenery: Scenery;
  readonly #camera: Camera;
  readonly #pool: Figure[] = [];
  readonly #found: Figure[] = [];
  #taken = 0;
  #stacking: { layers: readonly ObjectLayer[]; distances: Map<Figure, number> } | undefined;

  constructor(world: World, scenery: Scenery, camera: Camera) {
    this.#world = world;
    this.#scenery = scenery;
    this.#camera = camera;
  }

  /** The actors, upright tiles and tile objects that the lens may see, from the farthest to the nearest. */
  gather(lens: Lens, { except, editorObjects }: FigureChoice = {}): readonly Figure[] {
    const { map } = this.#world;
    const area = lens.footprint();
    this.#found.length = 0;
    this.#taken = 0;
    for (const layer of map.layers) {
      if (!(editorObjects ? layer.effective.visible : this.#scenery.includes(layer))) continue;
      if (layer.kind === 'tiles') this.#addTiles(layer, area, editorObjects !== undefined);
      if (layer.kind === 'objects' && (editorObjects?.includes(layer) ?? true)) this.#addObjects(layer, area);
    }
    const { target } = this.#camera;
    for (const actor of this.#world.actors) if (actor !== except) this.#addActor(actor, area, actor === target);

    const distances = editorObjects && this.#distancesOf(editorObjects, lens);
    for (const figure of this.#found) figure.distance = distances?.get(figure) ?? sortingDistance(figure, lens);
    // oxlint-disable-next-line unicorn/no-array-sort -- sorting in place spares a copy on every frame
    return this.#found.sort((a, b) => b.distance - a.distance);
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
      const figure = this.#take(undefined, map.tileHeight / 2);
      const { x, y } = grid.cellToWorld(column, row);
      figure.x = x;
      figure.y = y;
      figure.z = 0;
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
      if (isNear(area, figure.x, figure.y, 2 * size)) this.#found.push(figure);
    }
  }

  #addActor(actor: Actor, area: Rect, followed: boolean): void {
    const frame = actor.sprite?.sheet.frames[0];
    const size = actor.width + actor.height + Math.abs(actor.z) + (frame ? frame.width + frame.height : 0);
    if (!isNear(area, actor.x, actor.y, 2 * size)) return;
    const figure = this.#take(actor, actor.height / 2);
    interpolate(actor, this.#world.interpolation, figure);
    // A player who starts inside a block must see the hero in order to walk it out.
    figure.revealed = followed && isInBlock(this.#world.map, figure);
  }

  #take(actor: Actor | undefined, reach: number): Figure {
    const figure = (this.#pool[this.#taken++] ??= new Figure());
    figure.actor = actor;
    figure.layer = undefined;
    figure.reach = reach;
    figure.revealed = false;
    this.#found.push(figure);
    return figure;
  }
}

function sortingDistance(figure: Figure, lens: Lens): number {
  if (figure.revealed) return -Number.MAX_VALUE;
  return figure.lying ? Number.MAX_VALUE : lens.distanceTo(figure);
}

function isInBlock(map: TileMap, { x, y, z }: Figure): boolean {
  const { column, row } = map.grid.worldToCell(x, y);
  return blockHeight(map, column, row) > Math.max(z, 0);
}

function isNear(area: Rect, x: number, y: number, margin: number): boolean {
  const withinX = x > area.x - margin && x < area.x + area.width + margin;
  return withinX && y > area.y - margin && y < area.y + area.height + margin;
}
