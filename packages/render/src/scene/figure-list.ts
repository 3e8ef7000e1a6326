import type { Actor, ObjectLayer, Rect, TileLayer, World } from '@tileprism/core';
import type { Lens } from '../optics/lens.js';
import { cellsUnder, widen } from './cells.js';
import { Figure } from './figure.js';
import { artScale, objectFigures } from './object-figures.js';
import { interpolate } from './pose.js';
import type { Scenery } from './scenery.js';
import { surveyOf } from './survey.js';
import { editorRoleOf, placeTile, roleOf } from './tile-placement.js';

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
  readonly #pool: Figure[] = [];
  readonly #found: Figure[] = [];
  #taken = 0;

  constructor(world: World, scenery: Scenery) {
    this.#scenery = scenery;
    this.#world = world;
  }

  /** The actors, upright tiles and tile objects that the lens may see, from the farthest to the nearest. */
  gather(lens: Lens, { except, editorObjects }: FigureChoice = {}): readonly Figure[] {
    const { map } = this.#world;
    const area = lens.footprint();
    this.#found.length = 0;
    this.#taken = 0;
    for (const layer of map.layers) {
      if (!(editorObjects ? layer.visible : this.#scenery.includes(layer))) continue;
      if (layer.kind === 'tiles') this.#addTiles(layer, area, editorObjects !== undefined);
      if (layer.kind === 'objects' && (editorObjects?.includes(layer) ?? true)) this.#addObjects(layer, area);
    }
    for (const actor of this.#world.actors) if (actor !== except) this.#addActor(actor, area);

    for (const figure of this.#found) figure.distance = figure.lying ? Number.MAX_VALUE : lens.distanceTo(figure);
    // oxlint-disable-next-line unicorn/no-array-sort -- sorting in place spares a copy on every frame
    return this.#found.sort((a, b) => b.distance - a.distance);
  }

  #addTiles(layer: TileLayer, area: Rect, asEditor: boolean): void {
    const { map } = this.#world;
    const { cellWidth, cellHeight, orientation } = map.grid;
    const survey = surveyOf(map, layer);
    const isometric = orientation === 'isometric';
    if (!survey.roles.has('standing') && !(asEditor && isometric)) return;

    const offset = asEditor ? layer.offset : { x: 0, y: 0 };
    const margin = 2 * (survey.overhang + map.tileHeight + Math.abs(offset.x) + Math.abs(offset.y));
    layer.forEachTile(cellsUnder(map, widen(area, margin)), (column, row, id, flips) => {
      const role = asEditor ? editorRoleOf(map, layer, id, column, row) : roleOf(map, layer, id);
      if (role !== 'standing') return;
      const figure = this.#take(undefined, cellHeight / 2);
      figure.x = (column + 0.5) * cellWidth;
      figure.y = (row + 0.5) * cellHeight;
      figure.z = 0;
      figure.id = id;
      figure.flips = flips;
      figure.layer = layer;
      const { billboard } = figure;
      const place = placeTile(map, id, flips);
      billboard.x = place.x + offset.x - map.tileWidth / 2;
      billboard.y = place.y + offset.y + (isometric ? map.tileHeight / 2 : 0);
      billboard.width = place.width;
      billboard.height = place.height;
      billboard.worldScale = artScale(map);
    });
  }

  #addObjects(layer: ObjectLayer, area: Rect): void {
    for (const figure of objectFigures(this.#world.map, layer)) {
      const size = figure.billboard.width + figure.billboard.height;
      if (isNear(area, figure.x, figure.y, 2 * size)) this.#found.push(figure);
    }
  }

  #addActor(actor: Actor, area: Rect): void {
    const frame = actor.sprite?.sheet.frames[0];
    const size = actor.width + actor.height + Math.abs(actor.z) + (frame ? frame.width + frame.height : 0);
    if (!isNear(area, actor.x, actor.y, 2 * size)) return;
    interpolate(actor, this.#world.interpolation, this.#take(actor, actor.height / 2));
  }

  #take(actor: Actor | undefined, reach: number): Figure {
    const figure = (this.#pool[this.#taken++] ??= new Figure());
    figure.actor = actor;
    figure.layer = undefined;
    figure.reach = reach;
    this.#found.push(figure);
    return figure;
  }
}

function isNear(area: Rect, x: number, y: number, margin: number): boolean {
  const withinX = x > area.x - margin && x < area.x + area.width + margin;
  return withinX && y > area.y - margin && y < area.y + area.height + margin;
}
