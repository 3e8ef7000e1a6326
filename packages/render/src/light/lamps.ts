import type { Actor, CellRect } from '@tileprism/core';
import { type MapLamp, intersect, tileLamps } from '@tileprism/core/internal';
import { pagesInUse } from '../scene/occupancy.js';
import { interpolate } from '../scene/pose.js';
import { type ObjectFixtures, objectFixtures, pageKey } from './fixtures.js';
import { Lamp, type LampSetting, MOST_REACH, type TexelBox } from './lamp.js';
import type { LitLayers } from './lit-layers.js';

interface Page {
  readonly cells: CellRect;
  fixed: { readonly fixture: MapLamp; readonly lamp: Lamp }[];
}

/** Pages are dropped this many texels from what is seen. No light map holds more. */
const KEPT_AROUND = 2048;

/** Finds the lamps that shine on what is seen, and keeps them for as long as they are near. */
export class Lamps {
  /** The first `count` are those found. */
  readonly found: Lamp[] = [];
  count = 0;
  readonly #setting: LampSetting;
  readonly #layers: LitLayers;
  readonly #objects: ObjectFixtures;
  readonly #pages = new Map<number, Page>();
  readonly #carried = new Map<Actor, Lamp>();
  /** Every lamp is placed through this one object. Given points of two shapes, V8 would allocate for each number. */
  readonly #pose = { x: 0, y: 0, z: 0, heading: 0 };

  constructor(setting: LampSetting, layers: LitLayers) {
    this.#setting = setting;
    this.#layers = layers;
    this.#objects = objectFixtures(setting.world.map);
  }

  gather(seen: TexelBox): void {
    const { world, density } = this.#setting;
    const { map } = world;
    const radius = Math.max(this.#layers.radius, this.#objects.radius);
    const reach = Math.min(radius / Math.min(map.grid.cellWidth, map.grid.cellHeight), MOST_REACH) + 2;
    const near = cellsAround(seen, density, reach);
    const kept = cellsAround(seen, density, reach + KEPT_AROUND / density);
    for (const cells of pagesInUse(map, this.#layers.withLamps, intersect(near, map.bounds))) this.#load(cells);
    this.#objects.pages.forEach(({ cells }) => meets(cells, near) && this.#load(cells));

    const pose = this.#pose;
    this.count = 0;
    this.#pages.forEach(({ cells, fixed }, key) => {
      if (meets(cells, near)) {
        for (let index = 0; index < fixed.length; index++) {
          const { fixture, lamp } = fixed[index]!;
          pose.x = fixture.x;
          pose.y = fixture.y;
          pose.z = -Infinity;
          lamp.set(pose, fixture.layer.effective.visible ? fixture.light : undefined);
          this.#offer(lamp, seen);
        }
      } else if (!meets(cells, kept)) {
        for (const { lamp } of fixed) lamp.recast();
        this.#pages.delete(key);
      }
    });
    this.#gatherCarried(seen);
  }

  /** @param around The edited cells and their neighbours, in texels. A wall decides how the door beside it runs. */
  followEdit(cells: CellRect, around: TexelBox): void {
    const { map } = this.#setting.world;
    const recastIfNear = (lamp: Lamp): unknown => overlaps(lamp, around) && lamp.recast();
    this.#carried.forEach(recastIfNear);
    for (const page of this.#pages.values()) {
      for (const { lamp } of page.fixed) recastIfNear(lamp);
      if (!meets(page.cells, cells)) continue;
      const edited = intersect(page.cells, cells);
      const { x, y, width, height } = map.grid.cellsToWorld(edited);
      page.fixed = page.fixed.filter(
        ({ fixture }) =>
          fixture.layer.kind !== 'tiles' ||
          fixture.x < x ||
          fixture.x > x + width ||
          fixture.y < y ||
          fixture.y > y + height,
      );
      this.#add(page, tileLamps(map, this.#layers.withLamps, edited));
    }
  }

  #load(cells: CellRect): void {
    const key = pageKey(cells.column, cells.row);
    if (this.#pages.has(key)) return;
    const page: Page = { cells, fixed: [] };
    this.#pages.set(key, page);
    this.#add(page, tileLamps(this.#setting.world.map, this.#layers.withLamps, cells));
    this.#add(page, this.#objects.pages.get(key)?.fixtures ?? []);
  }

  #add({ fixed }: Page, fixtures: readonly MapLamp[]): void {
    for (const fixture of fixtures) fixed.push({ fixture, lamp: new Lamp(this.#setting) });
  }

  #gatherCarried(seen: TexelBox): void {
    const { actors, interpolation } = this.#setting.world;
    let carriers = 0;
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index]!;
      if (!actor.light) continue;
      let lamp = this.#carried.get(actor);
      if (!lamp) this.#carried.set(actor, (lamp = new Lamp(this.#setting)));
      interpolate(actor, interpolation, this.#pose);
      lamp.set(this.#pose, actor.light);
      this.#offer(lamp, seen);
      carriers++;
    }
    if (carriers === this.#carried.size) return;
    this.#carried.forEach((lamp, actor) => {
      if (actor.light && !actor.removed) return;
      lamp.recast();
      this.#carried.delete(actor);
    });
  }

  #offer(lamp: Lamp, seen: TexelBox): void {
    if (lamp.width === 0 || !overlaps(lamp, seen)) return;
    lamp.followDoors();
    this.found[this.count++] = lamp;
  }
}

export function overlaps(a: TexelBox, b: TexelBox): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height;
}

function meets(a: CellRect, b: CellRect): boolean {
  const across = a.column < b.column + b.columns && b.column < a.column + a.columns;
  return across && a.row < b.row + b.rows && b.row < a.row + a.rows;
}

function cellsAround({ left, top, width, height }: TexelBox, density: number, margin: number): CellRect {
  const spread = Math.ceil(margin);
  return {
    column: Math.floor(left / density) - spread,
    row: Math.floor(top / density) - spread,
    columns: Math.ceil(width / density) + 2 * spread,
    rows: Math.ceil(height / density) + 2 * spread,
  };
}
