import { refuse } from '../checks/arguments.js';
import type { Point, Rect } from '../maths/rect.js';
import type { Cell } from '../map/grid.js';
import type { QueryOptions } from '../world/queries.js';
import type { World } from '../world/world.js';
import { type Escape, findEscapes } from './escape.js';
import { bringNear, wrapCell } from './laps.js';
import { Leg } from './leg.js';
import type { SearchSettings } from './path-options.js';
import { Place } from './scratch.js';
import { type Step, distanceBy, stepsOf } from './steps.js';
import { type Stop, Stops } from './stops.js';

/** A world as one body finds it: where it can stand and go, and at what cost. Points may lie in any lap. */
export class Ground {
  readonly world: World;
  readonly stops: Stops;
  readonly steps: readonly Step[];
  readonly isLevel: boolean;
  readonly #leg: Leg;
  readonly #obstacles: QueryOptions;
  readonly #cost: SearchSettings['cost'];
  readonly #distance: (from: Point, to: Point) => number;
  readonly #near = new Place();

  constructor(
    world: World,
    size: { width: number; height: number },
    obstacles: QueryOptions,
    settings: SearchSettings,
  ) {
    this.world = world;
    this.stops = new Stops(world.map, size.width, size.height);
    this.steps = stepsOf(world.map.grid, settings.diagonals);
    this.isLevel = world.map.elevation.isLevel;
    this.#leg = new Leg().sized(size);
    this.#obstacles = obstacles;
    this.#cost = settings.cost;
    this.#distance = distanceBy(this.steps);
  }

  /** The length of the shortest way there could be. */
  distance(from: Point, to: Point): number {
    return this.#distance(from, this.#nearestLap(to, from));
  }

  fits(place: Point): boolean {
    return this.#leg.between(place, place).fitsAtEnd(this.world, this.#obstacles);
  }

  isClear(from: Point, to: Point): boolean {
    return this.#leg.between(from, this.#nearestLap(to, from)).isClear(this.world, this.#obstacles);
  }

  /** The ways out from a place where the body does not fit. */
  escapesFrom(place: Point, limit: number): Escape[] {
    return findEscapes(this.world, this.#leg, place, this.#obstacles, limit);
  }

  /** The places at which the body would touch a box, in the middle of each of its sides. */
  placesBeside({ x, y, width, height }: Rect): Point[] {
    const middle = { x: x + width / 2, y: y + height / 2 };
    const [across, down] = [(width + this.#leg.width) / 2, (height + this.#leg.height) / 2];
    return [-1, 1].flatMap((side) => [
      { x: middle.x + side * across, y: middle.y },
      { x: middle.x, y: middle.y + side * down },
    ]);
  }

  /** Whether a step that is too high, and nothing else, keeps the body from a move. */
  isTooSteep(from: Point, to: Point): boolean {
    if (this.isClear(from, to)) return false;
    const leg = this.#leg.between(from, this.#nearestLap(to, from));
    return leg.isClear(this.world, { ...this.#obstacles, stepHeight: Infinity });
  }

  /** Whether nothing lies on the line between two points. */
  sees(from: Point, to: Point): boolean {
    const line = { x: from.x, y: from.y, width: 0, height: 0 };
    return !this.world.sweep(line, to.x - from.x, to.y - from.y, this.#obstacles);
  }

  nearestStop({ x, y }: Point): Stop {
    return this.stops.of(this.stops.cellAt(x, y));
  }

  /** The cost of the dearest cell in a stop's block. Where cells interlock, that of the stop's own. */
  costOf(stop: Cell): number {
    if (!this.#cost) return 1;
    const { columns, rows } = this.world.map.grid.stagger ? { columns: 1, rows: 1 } : this.stops;
    let dearest = 1;
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++) {
        const cell = { column: stop.column + across - ((columns - 1) >> 1), row: stop.row + down - ((rows - 1) >> 1) };
        const { column, row } = wrapCell(this.world, cell);
        const cost = this.#cost(column, row);
        if (typeof cost !== 'number' || !(cost >= 1)) refuse(`The cost of cell ${column}, ${row}`, '1 or more', cost);
        dearest = Math.max(dearest, cost);
      }
    }
    return dearest;
  }

  #nearestLap(point: Point, other: Point): Point {
    this.#near.x = point.x;
    this.#near.y = point.y;
    return bringNear(this.world, this.#near, other);
  }
}
