import { describe, expect, it } from 'vitest';
import { Dice } from '../../../../tests/support/random-scene.js';
import { tiledMap } from '../../../../tests/support/tiled-shapes.js';
import { run } from '../../../../tests/support/worlds.js';
import { pathFollower, platformer, walker } from '../behaviours/index.js';
import { Flip, type TileMap } from '../map/index.js';
import type { Point } from '../maths/rect.js';
import { type Actor, type ActorOptions, World } from '../world/index.js';

const CELLS = 8;
const { MOTION_SEED = 1, MOTION_RUNS = 1 } = process.env;

/** The outlines in each cell of a row, from the cell's top-left. Each begins with the side that actors meet. */
type Course = (cell: number) => Point[][];

interface Setting {
  readonly size: number;
  /** Where the surface lies in its cell. */
  readonly level: number;
  readonly form: 'tiles' | 'flipped tiles' | 'polygons' | 'polylines' | 'tiles and polygons';
  /** Whether so many other shapes are drawn that every coordinate is near another. */
  readonly isCrowded: boolean;
}

interface Trial {
  course(setting: Setting): Course;
  /** Whether the row of cells is stood on end, as a column. */
  readonly isUpright?: boolean;
  readonly isOneWay?: boolean;
  /** Whether it fits its actor exactly. */
  readonly isTight?: boolean;
  readonly ticks?: number;
  /** In pixels: how far it may get from its twin on the clean map, where welding cannot know the true level. */
  readonly slack?: number;
  /** Spawns the actors, and gives the one to watch. */
  cast(world: World, setting: Setting): Actor;
}

const band = (size: number, left: number, right: number, back: number): Point[] => [
  { x: 0, y: left },
  { x: size, y: right },
  { x: size, y: back },
  { x: 0, y: back },
];
const floor = ({ size, level }: Setting): Course => {
  return () => [band(size, level, level, size)];
};
const ceiling = ({ size, level }: Setting): Course => {
  return () => [band(size, level, level, 0)];
};
const hill = ({ size, level }: Setting): Course => {
  const heights = [0, 0, 0, 1, 2, 2, 1, 0, 0].map((rise) => level - rise * Math.floor(level / 2));
  return (cell) => [band(size, heights[cell]!, heights[cell + 1]!, size)];
};
const corridor = ({ size, level }: Setting): Course => {
  const [top, bottom] = [level - size / 4, size + size / 4 - level];
  return (cell) => (cell < 2 ? [] : [band(size, top, top, 0), band(size, bottom, bottom, size)]);
};

/** Draws a course in the middle row of three, with each coordinate off by up to `error`. */
function draw(trial: Trial, setting: Setting, error: number, dice: Dice): Promise<TileMap> {
  const { size, form, isCrowded } = setting;
  const turn = ({ x, y }: Point): Point => (trial.isUpright ? { x: y, y: x } : { x, y });
  const properties = [{ name: 'oneWay', type: 'bool', value: trial.isOneWay ?? false }];
  const tiles: Record<string, object[]> = {};
  const flips: Record<string, number> = {};
  const objects: object[] = [];
  const names = Array.from({ length: CELLS }, (_, cell) => {
    // Nothing says how wide a corridor was meant to be unless some part of it is drawn right.
    const most = trial.isTight && cell === CELLS - 1 ? 0 : error;
    const slip = (value: number): number => value + dice.pick([-1, -0.6, 0, 0.3, 1]) * most;
    const outlines = trial.course(setting)(cell);
    const drawn = outlines.map((outline) => outline.map(({ x, y }) => turn({ x: slip(x), y: slip(y) })));
    if (form === 'polygons' || form === 'polylines' || (form === 'tiles and polygons' && cell % 2 === 1)) {
      const shapes = drawn.map((polygon) => (form === 'polylines' ? { polyline: polygon.slice(0, 2) } : { polygon }));
      objects.push(...shapes.map((shape) => ({ ...turn({ x: cell * size, y: size }), ...shape, properties })));
      return '.';
    }
    const name = String(cell);
    const isFlipped = form === 'flipped tiles' && cell % 2 === 1;
    if (isFlipped) flips[name] = Flip.diagonal | Flip.horizontal;
    const unflip = (point: Point): Point => (isFlipped ? { x: point.y, y: size - point.x } : point);
    tiles[name] = drawn.map((outline) => ({ polygon: outline.map(unflip), properties }));
    return name;
  });
  if (isCrowded) {
    const steps = Array.from({ length: size * 3 }, (_, step) => step / 3);
    tiles.unused = steps.map((at) => ({ x: at, y: at, width: 1, height: 1 }));
    const sensor = [{ name: 'sensor', type: 'bool', value: true }];
    objects.push(...steps.map((at) => ({ x: size + at, y: size + at, width: 1, height: 1, properties: sensor })));
  }
  const blank = '.'.repeat(CELLS);
  const rows = trial.isUpright ? names.map((name) => `.${name}.`) : [blank, names.join(''), blank];
  return tiledMap({ rows, tiles, flips, objects, tileSize: size });
}

/** A box half a cell wide, a pixel above the surface. */
function above(world: World, { size, level }: Setting, options: Partial<ActorOptions>): Actor {
  return world.spawn({ x: 1, y: size / 2 + level - 1, width: size / 2, height: size / 2, ...options });
}

function steered(actor: Actor, x: number, y: number): Actor {
  actor.intent = { x, y };
  return actor;
}

function runner(world: World, setting: Setting): Actor {
  return steered(above(world, setting, { behaviour: platformer() }), 1, 0);
}

function slider(world: World, setting: Setting, options: Partial<ActorOptions> = {}): Actor {
  return above(world, setting, { gravity: 50 * setting.size, vx: 7 * setting.size, ...options });
}

function pushedCrate(world: World, setting: Setting): Actor {
  runner(world, setting);
  const crates = [1, 2].map((cell) => slider(world, setting, { x: cell * setting.size, vx: 0, pushable: true }));
  return crates[1]!;
}

/** A square that fits the corridor exactly, in the middle of a cell before its mouth. */
function inCorridor(world: World, { size, level }: Setting, cell: number, options: Partial<ActorOptions>): Actor {
  const margin = level - size / 4;
  const side = size - 2 * margin;
  return world.spawn({ x: cell * size + margin, y: size + margin, width: side, height: side, ...options });
}

const walking = ({ size }: Setting, options = {}) => ({
  behaviour: walker({ speed: 12 * size, cornerCorrection: 0, ...options }),
});

const TRIALS: Record<string, Trial> = {
  'a platformer runs along a floor': { course: floor, cast: runner },
  'a platformer runs over a hill': { course: hill, cast: runner },
  'a platformer runs along a one-way platform': { course: floor, isOneWay: true, cast: runner },
  'a platformer runs over a one-way hill': { course: hill, isOneWay: true, cast: runner },
  'a plain actor slides over a hill': { course: hill, cast: slider },
  'a plain actor slides along a one-way platform': { course: floor, isOneWay: true, cast: slider },
  'an actor that turns at walls slides along a floor': {
    course: floor,
    cast: (world, setting) => slider(world, setting, { response: 'bounce', bounciness: 0.01 }),
  },
  'crates are pushed along a floor': { course: floor, cast: pushedCrate },
  'crates are pushed along a one-way platform': { course: floor, isOneWay: true, cast: pushedCrate },
  'a platformer runs along a ceiling': {
    course: ceiling,
    cast(world, setting) {
      const y = setting.size + setting.level + 1;
      return steered(above(world, setting, { y, gravity: -1, behaviour: platformer() }), 1, 0);
    },
  },
  'a platformer falls down a wall that it presses on': {
    course: floor,
    isUpright: true,
    cast(world, setting) {
      const x = setting.size / 2 + setting.level - 1;
      return steered(above(world, setting, { x, y: 1, behaviour: platformer() }), 1, 0);
    },
  },
  'a walker slides along a wall': {
    course: floor,
    cast: (world, setting) => steered(above(world, setting, walking(setting)), 1, 1),
  },
  'a walker slides along a wall with corner correction': {
    course: floor,
    cast: (world, setting) => steered(above(world, setting, walking(setting, { cornerCorrection: 3 })), 1, 1),
  },
  'a slow walker slides over a hill': {
    course: hill,
    ticks: 450,
    // Its pace follows the gradient, which the errors change.
    slack: 4,
    cast: (world, setting) => steered(above(world, setting, walking(setting, { speed: 2 * setting.size })), 1, 1),
  },
  'a crate is pushed down a corridor of its own width': {
    course: corridor,
    isTight: true,
    cast(world, setting) {
      steered(inCorridor(world, setting, 0, walking(setting)), 1, 0);
      return inCorridor(world, setting, 1, { pushable: true });
    },
  },
  'a cell walker goes down a corridor of its own width': {
    course: corridor,
    isTight: true,
    cast: (world, setting) => steered(inCorridor(world, setting, 0, walking(setting, { cellByCell: true })), 1, 0),
  },
  'a path follower goes down a corridor of its own width': {
    course: corridor,
    isTight: true,
    cast(world, setting) {
      const follower = pathFollower({ speed: 12 * setting.size, cornerCorrection: 0 });
      const actor = inCorridor(world, setting, 0, { behaviour: follower });
      follower.goTo(actor, { x: (CELLS - 1.5) * setting.size, y: 1.5 * setting.size });
      return actor;
    },
  },
};

function anySetting(dice: Dice, { isTight }: Trial): Setting {
  const size = dice.pick([8, 12, 16, 16, 32]);
  const level = size / 2 + dice.pick([0, 0, -1, -0.5, -0.25, -0.3, 0.25, 1 / 3]);
  const form = dice.pick(['tiles', 'flipped tiles', 'polygons', 'polylines', 'tiles and polygons'] as const);
  const isCrowded = dice.chance(0.5);
  // What welding leaves is a lip, and a body that fits exactly has no room to get over one.
  const leavesLips = isCrowded || form === 'polylines' || form === 'tiles and polygons';
  return { size, form, isCrowded, level: isTight && leavesLips ? Math.round(level) : level };
}

/** How far the watched actor has got at each tick, and for how many ticks it had nothing underfoot. */
function play(map: TileMap, trial: Trial, setting: Setting): { places: Point[]; airborne: number } {
  const world = new World(map);
  const actor = trial.cast(world, setting);
  const places: Point[] = [];
  let airborne = 0;
  // A floor that is a little lower is reached a tick later, so they all land before they set off.
  const intents = world.actors.map(({ intent }) => ({ ...intent }));
  for (const each of world.actors) steered(each, 0, 0);
  if (!trial.isUpright) run(world, 10);
  for (const [index, each] of world.actors.entries()) each.intent = intents[index]!;
  run(world, trial.ticks ?? 75, () => {
    places.push({ x: actor.x, y: actor.y });
    expect(actor.embedded).toBe(false);
    if (actor.gravity !== 0 && !(actor.gravity > 0 ? actor.blocked.down : actor.blocked.up)) airborne++;
  });
  return { places, airborne };
}

describe('where neighbours are drawn up to 0.4 px apart, as on a clean map', () => {
  it.each(Object.entries(TRIALS))('%s', async (_name, trial) => {
    for (let round = 0; round < 8 * Number(MOTION_RUNS); round++) {
      const dice = new Dice(Number(MOTION_SEED) * 10_000 + round);
      const setting = anySetting(dice, trial);
      const error = dice.pick([0.1, 0.2]);
      const clean = play(await draw(trial, setting, 0, dice), trial, setting);
      const freehand = play(await draw(trial, setting, error, dice), trial, setting);
      const note = JSON.stringify({ round, error, ...setting });
      const { x, y } = clean.places.at(-1)!;
      expect(trial.isUpright ? y : x, note).toBeGreaterThan((CELLS - 2) * setting.size);
      const strays = clean.places.map((place, tick) => {
        const other = freehand.places[tick]!;
        return Math.max(Math.abs(place.x - other.x), Math.abs(place.y - other.y));
      });
      expect(Math.max(...strays), note).toBeLessThan(Number.isInteger(setting.level) ? 1e-6 : (trial.slack ?? 1));
      expect(freehand.airborne, note).toBe(clean.airborne);
    }
  });
});
