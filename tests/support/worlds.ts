/* Builds small worlds for the tests of motion, from rows of characters and free-standing shapes. */

import {
  type Actor,
  type LegendEntry,
  type MapObject,
  ObjectLayer,
  type Point,
  type StatedTraits,
  TileLayer,
  TileMap,
  World,
  type WorldOptions,
} from '../../packages/core/src/index.js';

export const FREE = { left: false, right: false, up: false, down: false };

/** `'0,16 16,0'` as points. */
export function points(text: string): Point[] {
  return text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
}

/** For cells of 16 pixels. A wall is tile 1. */
export const LEGEND = {
  '#': { solid: true },
  '-': { oneWay: true },
  H: { ladder: true },
  '?': { sensor: true },
  '/': { shape: points('0,16 16,0 16,16') },
  L: { shape: points('0,0 16,16 0,16') },
  V: { shape: points('0,0 16,0 16,16') },
} satisfies Record<string, LegendEntry>;

export interface SceneOptions extends WorldOptions {
  readonly legend?: Record<string, LegendEntry>;
  readonly objects?: readonly MapObject[];
  /** The column and row of the top-left cell. */
  readonly origin?: number;
}

export function worldOf(rows: readonly string[], options: SceneOptions = {}): World {
  const { legend = LEGEND, objects = [], origin = 0 } = options;
  const { tilesets, columns } = TileMap.fromRows(rows, { tileSize: 16, legend });
  const cells = Uint32Array.from(rows.join(''), (character) => Object.keys(legend).indexOf(character) + 1);
  const size = { columns, rows: rows.length };
  const tiles = new TileLayer({ name: 'tiles', patches: [{ column: origin, row: origin, ...size, cells }] });
  const layers = [tiles, new ObjectLayer({ name: 'objects', objects })];
  const map = new TileMap({ ...size, tileWidth: 16, tileHeight: 16, infinite: origin !== 0, tilesets, layers });
  return new World(map, options);
}

/** A world in which each digit is ground that many times 4 pixels high, and `^` a cliff of 100. */
export function hillsOf(rows: readonly string[], options: SceneOptions = {}): World {
  const { origin = 0 } = options;
  const world = worldOf(rows, options);
  world.map.elevation.fill((column, row) => {
    const character = rows[row - origin]![column - origin]!;
    return character === '^' ? 100 : 4 * (Number(character) || 0);
  });
  return world;
}

/** The rows of a map with nothing on it. */
export function blank(columns: number, rows: number): string[] {
  return Array.from({ length: rows }, () => '.'.repeat(columns));
}

/** A solid rectangle of an object layer, unless `fields` say otherwise. */
export function mapObject(fields: Partial<MapObject>): MapObject {
  const place = { x: 0, y: 0, width: 0, height: 0, rotation: 0 };
  const rest = { id: 1, name: '', class: '', visible: true, opacity: 1, properties: {} };
  return { ...place, ...rest, shape: { kind: 'rectangle' }, traits: { solid: true }, ...fields };
}

export function polygon(corners: string | readonly Point[], traits: StatedTraits = { solid: true }): MapObject {
  return mapObject({
    shape: { kind: 'polygon', points: typeof corners === 'string' ? points(corners) : corners },
    traits,
  });
}

/** Steps the world, and calls `after` at the end of each tick. */
export function run(world: World, ticks: number, after?: (tick: number) => void): void {
  for (let tick = 0; tick < ticks; tick++) {
    world.step();
    after?.(tick);
  }
}

/** Steps the world while an actor is kept at a pace, in pixels a tick. */
export function walk(world: World, actor: Actor, pace: number, ticks: number, after?: (tick: number) => void): void {
  for (let tick = 0; tick < ticks; tick++) {
    actor.vx = pace * 60;
    world.step();
    after?.(tick);
  }
}

/** A position without its rounding errors, for comparing. */
export function placeOf({ x, y }: Point): [number, number] {
  return [Math.round(x * 1e6) / 1e6 + 0, Math.round(y * 1e6) / 1e6 + 0];
}
