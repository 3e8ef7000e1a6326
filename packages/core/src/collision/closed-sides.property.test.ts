import { afterEach, describe, expect, it, vi } from 'vitest';
import { type Outline, inset, outlineOf, shifted, timeTo } from '../../../../tests/support/brute-force.js';
import { type Dice, TOLERANCE, withDice } from '../../../../tests/support/random-scene.js';
import { run, worldOf } from '../../../../tests/support/worlds.js';
import {
  type ActorOptions,
  type Cell,
  type CompassPoint,
  type LegendEntry,
  type Point,
  type Rect,
  type WorldOptions,
  findPath,
  platformer,
  walker,
  wanderer,
} from '../index.js';
import { Space } from '../world/space.js';
import { ShortMove } from './short-move.js';

const CELLS = 6;
const SIDE = 16 * CELLS;
const OUTWARDS = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
const SIDES = Object.keys(OUTWARDS) as CompassPoint[];
const MASKS = [-1, 1 | 2, 1 | 4, 1];
const { didMove } = Object.getOwnPropertyDescriptors(Space.prototype);

afterEach(() => void vi.restoreAllMocks());

/** A solid, or with `stops` a line that cannot be crossed that way. */
interface Barrier {
  readonly outline: Outline;
  readonly layer: number | undefined;
  readonly stops?: Point;
}

/** A random map of walls, waters, fences and ledges, and the same as plain outlines. */
class Course {
  readonly world;
  readonly #dice: Dice;
  readonly #cells: LegendEntry[];
  readonly #barriers: Barrier[];

  constructor(dice: Dice, options: WorldOptions) {
    const some = (): CompassPoint[] => SIDES.filter(() => dice.chance(0.35));
    const [fence, collisionLayer] = [some(), dice.pick([2, 4])];
    const legend: Record<string, LegendEntry> = {
      '#': { solid: true },
      '~': { collisionLayer: 2 },
      '%': { collisionLayer: 4 },
      a: { noEntry: some() },
      b: { noEntry: some(), noExit: some() },
      c: { noEntry: ['north', ...some()], collisionLayer },
      f: { noEntry: fence, noExit: fence },
    };
    const draw = (): string => (dice.chance(0.4) ? dice.pick(Array.from('#~%aabbcff')) : '.');
    const rows = Array.from({ length: CELLS }, () => Array.from({ length: CELLS }, draw).join(''));
    this.world = worldOf(rows, { legend, ...options });
    this.#dice = dice;
    this.#cells = Array.from(rows.join(''), (character) => legend[character] ?? {});
    const laps = options.edges === 'wrap' ? [-SIDE, 0, SIDE, 2 * SIDE] : [0];
    this.#barriers = this.#cells
      .flatMap((entry, index) => barriersOf(entry, 16 * (index % CELLS), 16 * Math.floor(index / CELLS)))
      .flatMap((one) => laps.flatMap((dx) => laps.map((dy) => ({ ...one, outline: shifted(one.outline, dx, dy) }))));
  }

  /** The share of a move at which a box, made smaller by `margin`, is first stopped by a tile. */
  timeOfStop(box: Rect, mask: number, dx: number, dy: number, margin: number): number {
    let first = Infinity;
    for (const { outline, layer, stops } of this.#barriers) {
      if (layer && !(layer & mask)) continue;
      if (stops) {
        const lead = { x: box.x + (stops.x > 0 ? box.width : 0), y: box.y + (stops.y > 0 ? box.height : 0) };
        const gap = (outline[0]!.x - lead.x) * stops.x + (outline[0]!.y - lead.y) * stops.y;
        const rate = dx * stops.x + dy * stops.y;
        if (rate <= 0 || gap < -1e-8) continue;
        // The box must come through the line, and not in at its end.
        const time = (gap + margin) / rate;
        const [from, size] = stops.x ? [box.y + dy * time, box.height] : [box.x + dx * time, box.width];
        const ends = outline.map(({ x, y }) => (stops.x ? y : x));
        const slack = 100 * margin;
        if (time <= 1 && from + slack < Math.max(...ends) && from + size - slack > Math.min(...ends)) {
          first = Math.min(first, time);
        }
      } else first = Math.min(first, timeTo(outline, inset(box, margin), dx, dy));
    }
    return first;
  }

  /** Whether the tiles' own words allow a step to the next cell. */
  allows(from: Cell, side: CompassPoint, mask: number): boolean {
    const [column, row] = [from.column + OUTWARDS[side].x, from.row + OUTWARDS[side].y];
    if (column < 0 || row < 0 || column >= CELLS || row >= CELLS) return false;
    const [here, there] = [from, { column, row }].map((cell) => {
      const entry = this.#cells[cell.row * CELLS + cell.column]!;
      return entry.collisionLayer && !(entry.collisionLayer & mask) ? {} : entry;
    });
    const facing = SIDES[(SIDES.indexOf(side) + 2) % 4]!;
    return !(isFilled(there!) || here!.noExit?.includes(side) || there!.noEntry?.includes(facing));
  }

  spawn(options: Partial<ActorOptions>) {
    const dice = this.#dice;
    const place = { x: dice.length(0, SIDE - 20), y: dice.length(0, SIDE - 20) };
    const all = { ...place, width: dice.length(1, 20), height: dice.length(1, 20), mask: dice.pick(MASKS), ...options };
    const isFree = this.timeOfStop(all, all.mask, 0, 0, 1e-9) > 0 && this.world.isFree(all, { traits: [] });
    return isFree ? this.world.spawn(all) : undefined;
  }
}

function isFilled({ solid, collisionLayer, noEntry }: LegendEntry): boolean {
  return Boolean(solid ?? (collisionLayer && !noEntry));
}

function barriersOf(entry: LegendEntry, x: number, y: number): Barrier[] {
  const { noEntry = [], noExit = [], collisionLayer: layer } = entry;
  const corners = outlineOf({ x, y, width: 16, height: 16 });
  if (isFilled(entry)) return [{ outline: corners, layer }];
  const isFenced = SIDES.every((side) => noEntry.includes(side) === noExit.includes(side));
  return SIDES.flatMap((side, index): Barrier[] => {
    const outline = [corners[index]!, corners[(index + 1) % 4]!];
    const out = OUTWARDS[side];
    if (isFenced) return noEntry.includes(side) ? [{ outline, layer }] : [];
    return [
      ...(noEntry.includes(side) ? [{ outline, layer, stops: { x: -out.x, y: -out.y } }] : []),
      ...(noExit.includes(side) ? [{ outline, layer, stops: out }] : []),
    ];
  });
}

function anyMove(dice: Dice): [number, number] {
  const most = dice.pick([4, 16, SIDE / 2]);
  const [dx, dy] = [dice.length(-most, most), dice.length(-most, most)];
  return [dice.pick([dx, dx, 0]), dice.pick([dy, dy, 0, dx, -dx])];
}

describe.each<WorldOptions>([{}, { edges: 'wrap' }, { gravity: 900 }, { gravityZ: 900 }])(
  'in a world with %j',
  (options) => {
    it('no walk, push, ride or impulse crosses a closed side or a solid that is in its mask', () => {
      let blocked = 0;
      withDice(8, (dice) => {
        const course = new Course(dice, options);
        const { world } = course;
        const kinds: Partial<ActorOptions>[] = [
          { behaviour: walker({ speed: 200 }) },
          { behaviour: walker({ speed: 200, cellByCell: true, directions: 8 }) },
          { behaviour: options.gravity ? platformer() : wanderer({ speed: 200 }) },
          { pushable: true },
          { response: 'bounce' },
          { kinematic: true },
        ];
        for (let tries = 0; tries < 24; tries++) course.spawn(dice.pick(kinds));
        vi.restoreAllMocks();
        // Short moves leave no path. Their own test holds them to the results of those that do.
        vi.spyOn(ShortMove.prototype, 'attempt').mockReturnValue(false);
        vi.spyOn(Space.prototype, 'didMove').mockImplementation(function (this: Space, body, path) {
          for (let at = 0; at + 2 < path.length && !body.kinematic; at += 2) {
            const [x, y, nextX, nextY] = path.points.slice(at, at + 4) as [number, number, number, number];
            const box = { x, y, width: body.width, height: body.height };
            if (course.timeOfStop(box, body.mask, nextX - x, nextY - y, TOLERANCE) > 1) continue;
            throw new Error(`${JSON.stringify(box)} crosses something on its way to ${nextX}, ${nextY}.`);
          }
          didMove.value!.call(this, body, path);
        });
        run(world, 40, () => {
          for (const actor of world.actors) {
            const [x, y] = anyMove(dice);
            if (dice.chance(0.1)) actor.intent = { x: Math.sign(x), y: Math.sign(y), jump: dice.chance(0.3) };
            if (dice.chance(0.1)) actor.impulse({ x: 60 * x, y: 60 * y }, { duration: 0.05, stun: dice.chance(0.3) });
            if (dice.chance(0.03)) actor.resize({ width: dice.length(1, 20), height: dice.length(1, 20) });
            if (actor.contacts.some(({ cell }) => cell)) blocked++;
          }
        });
      });
      expect(blocked).toBeGreaterThan(200);
    });

    it('a move and a sweep are stopped when brute force says, and no sooner', () => {
      let stopped = 0;
      withDice(15, (dice) => {
        const course = new Course(dice, { ...options, gravity: 0, edges: options.edges ?? 'open' });
        for (let turn = 0; turn < 40; turn++) {
          const actor = course.spawn({ solid: false });
          if (!actor) continue;
          const [dx, dy] = anyMove(dice);
          const [soonest, latest] = [-TOLERANCE, TOLERANCE].map((margin) =>
            course.timeOfStop(actor, actor.mask, dx, dy, margin),
          );
          for (const contact of [course.world.check(actor, dx, dy).contacts[0], course.world.sweep(actor, dx, dy)]) {
            expect(contact?.time ?? Infinity).toBeGreaterThanOrEqual(soonest!);
            expect(contact?.time ?? Infinity).toBeLessThanOrEqual(latest!);
            if (contact) stopped++;
          }
        }
      });
      expect(stopped).toBeGreaterThan(100);
    });
  },
);

it.each([0, 900])(
  'with a gravityZ of %d, paths and cell walkers take just the steps that the tiles allow',
  (gravityZ) => {
    withDice(6, (dice) => {
      const course = new Course(dice, { gravityZ });
      const { world } = course;
      const start = { column: dice.pick([1, 2, 3]), row: dice.pick([1, 2, 3]) };
      const size = dice.pick([6, 16]);
      const placeOf = ({ column, row }: Cell) => ({ x: 16 * column + 8 - size / 2, y: 16 * row + 8 - size / 2 });
      const behaviour = walker({ speed: 960, cellByCell: true });
      const actor = course.spawn({ ...placeOf(start), width: size, height: size, behaviour });
      if (!actor) return;
      const reached = [start];
      const isReached = (cell: Cell) => reached.some(({ column, row }) => column === cell.column && row === cell.row);
      for (const cell of reached) {
        for (const side of SIDES) {
          const next = { column: cell.column + OUTWARDS[side].x, row: cell.row + OUTWARDS[side].y };
          const isAllowed = course.allows(cell, side, actor.mask);
          if (isAllowed && !isReached(next)) reached.push(next);
          Object.assign(actor, placeOf(cell), { behaviour, intent: OUTWARDS[side] });
          world.step();
          expect([{ x: actor.x, y: actor.y }, actor.contacts.length]).toEqual(
            isAllowed ? [placeOf(next), 0] : [placeOf(cell), 1],
          );
        }
      }
      Object.assign(actor, placeOf(start));
      for (let index = 0; index < CELLS * CELLS; index++) {
        const cell = { column: index % CELLS, row: Math.floor(index / CELLS) };
        const goal = world.map.grid.cellToWorld(cell.column, cell.row);
        const end = findPath(world, actor, goal, { diagonals: false })?.at(-1) ?? actor.middle;
        expect(end.x === goal.x && end.y === goal.y).toBe(isReached(cell));
      }
    });
  },
);
