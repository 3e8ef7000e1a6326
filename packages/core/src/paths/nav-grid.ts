import { refuse } from '../checks/arguments.js';
import type { CellRect } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import type { Point, Rect } from '../maths/rect.js';
import type { QueryOptions } from '../world/queries.js';
import { type World, queriesOf } from '../world/world.js';
import { EPSILON } from './endpoints.js';
import { type Escape, findEscapes } from './escape.js';
import type { StepOptions } from './path-options.js';
import { ScratchPoint } from './scratch.js';
import type { Place } from '../world/place.js';
import { Segment } from './segment.js';
import { type Step, distanceBy, stepsOf } from './steps.js';
import type { Traveller } from './traveller.js';
import { type Waypoint, Waypoints } from './waypoints.js';
import { moveToNearestCopy, wrapCell } from './wrapping.js';

/** In pixels: floors that are nearer in height than this are one. */
const SAME_FLOOR = 0.001;
/** In cells, along either axis. A step across a diamond's corner spans two rows, and a gap lies off its cell's middle. */
const LONGEST_LINK = 3;
const ORIGIN: Point = { x: 0, y: 0 };

/** Whether two places are equally high. Without height, all are. */
export function isSameFloor({ z = 0 }: Place, other: Place): boolean {
  return Math.abs(z - (other.z ?? 0)) < SAME_FLOOR;
}

/**
 * Asks a world where one kind of body fits, which moves are clear for it, and what they cost. On a wrapping map, points
 * need not be wrapped.
 */
export class NavGrid {
  readonly world: World;
  readonly traveller: Traveller;
  readonly waypoints: Waypoints;
  readonly steps: readonly Step[];
  readonly hasDiagonals: boolean;
  readonly hasHeight: boolean;
  readonly hasCosts: boolean;
  readonly avoidsActors: boolean;
  readonly #wraps: boolean;
  readonly #segment: Segment;
  readonly #obstacles: QueryOptions;
  readonly #actorsOnly: QueryOptions;
  readonly #cost: StepOptions['cost'];
  readonly #distance: (from: Point, to: Point) => number;
  readonly #near = new ScratchPoint();

  /** @param avoid Chooses the actors that are obstacles. */
  constructor(world: World, traveller: Traveller, cost?: StepOptions['cost'], avoid?: QueryOptions['filter']) {
    const { width, height, diagonals, stepHeight, throughDoors, mapMask } = traveller;
    this.world = world;
    this.traveller = traveller;
    this.waypoints = new Waypoints(world.map, width, height);
    this.steps = stepsOf(world.map.grid, diagonals);
    this.hasDiagonals = this.steps.length === 8;
    this.hasHeight = world.gravityZ > 0;
    this.hasCosts = cost !== undefined;
    this.avoidsActors = avoid !== undefined;
    this.#wraps = world.edges === 'wrap';
    this.#segment = new Segment().sized(traveller);
    this.#obstacles = { mask: avoid ? -1 : 0, filter: avoid, stepHeight, throughDoors, mapMask };
    this.#actorsOnly = { filter: avoid, traits: [] };
    this.#cost = cost;
    this.#distance = distanceBy(this.steps);
  }

  get isLevel(): boolean {
    return this.world.map.elevation.isLevel;
  }

  /** The distance over open ground, which is the heuristic of A*. */
  distance(from: Point, to: Point): number {
    return this.#distance(from, this.#wraps ? this.#nearestCopy(to, from) : to);
  }

  /** The same for a move, which is not wrapped. */
  lengthOf(move: Point): number {
    return this.#distance(ORIGIN, move);
  }

  fits(place: Place): boolean {
    return this.#segment.at(place).between(place, place).fitsAtEnd(this.world, this.#obstacles);
  }

  isClear(from: Place, to: Point): boolean {
    return this.#segment.at(from).between(from, this.#nearestCopy(to, from)).isClear(this.world, this.#obstacles);
  }

  /** In a world with height: the z at which the body arrives if it walks straight to a point, if it can. */
  walk(from: Place, to: Point): number | undefined {
    return this.isClear(from, to) ? this.#segment.endZ : undefined;
  }

  /** Whether the body can go straight from one place to another, and arrives on that one's floor. */
  leads(from: Place, to: Place): boolean {
    return this.isClear(from, to) && (!this.hasHeight || Math.abs(this.#segment.endZ - to.z!) < SAME_FLOOR);
  }

  /** Whether a goal is less than a cell away in a clear line. Going by a waypoint would then be a detour. */
  isInDirectReach(from: Place, goal: Place): boolean {
    const { cellWidth, cellHeight } = this.world.map.grid;
    const { x, y } = this.#nearestCopy(goal, from);
    const isNear = Math.abs(x - from.x) < cellWidth - EPSILON && Math.abs(y - from.y) < cellHeight - EPSILON;
    return isNear && this.leads(from, goal);
  }

  /** Whether an avoided actor may be in the way of a link from a place. */
  isNearAvoided({ x, y }: Point): boolean {
    const { cellWidth, cellHeight } = this.world.map.grid;
    const width = this.traveller.width + 2 * LONGEST_LINK * cellWidth;
    const height = this.traveller.height + 2 * LONGEST_LINK * cellHeight;
    const box = { x: x - width / 2, y: y - height / 2, width, height, sizeZ: Number.MAX_SAFE_INTEGER };
    return !this.world.isFree(box, this.#actorsOnly);
  }

  /**
   * In a world with height: where the body would stand at a place, if it can. That is on the floor under its `z`, or on
   * top of whatever it would be in there. A body that hovers stays at that `z`.
   */
  standingAt({ x, y, z }: Place): Required<Place> | undefined {
    const { width, height, sizeZ, hovers } = this.#segment;
    const box = { x: x - width / 2, y: y - height / 2, z, width, height, sizeZ };
    const queries = queriesOf(this.world).about(box, this.#obstacles);
    const { walker, filter, probe } = queries;
    if (hovers) return probe.band.feet === z && !queries.isBlocked() ? { x, y, z } : undefined;
    if (probe.isBeyondEdge || !queries.run(() => walker!.riseClear(filter))) return undefined;
    walker!.drop(filter);
    return { x, y, z: probe.band.feet };
  }

  /** The escape routes from a position at which the body does not fit. */
  escapesFrom(place: Place, limit: number): Escape[] {
    return findEscapes(this.world, this.#segment, place, this.#obstacles, limit);
  }

  /** The four positions at which the body touches a box, one at the middle of each side. */
  placesBeside({ x, y, width, height }: Rect): Point[] {
    const middle = { x: x + width / 2, y: y + height / 2 };
    const [across, down] = [(width + this.#segment.width) / 2, (height + this.#segment.height) / 2];
    return [-1, 1].flatMap((side) => [
      { x: middle.x + side * across, y: middle.y },
      { x: middle.x, y: middle.y + side * down },
    ]);
  }

  /** Whether a rise of the ground is the only thing that blocks this move. */
  isTooSteep(from: Point, to: Point): boolean {
    if (this.isClear(from, to)) return false;
    const segment = this.#segment.between(from, this.#nearestCopy(to, from));
    return segment.isClear(this.world, { ...this.#obstacles, stepHeight: Infinity });
  }

  /** Whether nothing lies on the line between two points. */
  sees({ x, y, z }: Place, to: Point): boolean {
    const line = { x, y, z, width: 0, height: 0, sizeZ: this.#segment.sizeZ };
    return !this.world.sweep(line, to.x - x, to.y - y, this.#obstacles);
  }

  nearestWaypoint({ x, y }: Point): Waypoint {
    return this.waypoints.of(this.waypoints.cellAt(x, y));
  }

  /**
   * The highest cost among the cells that the body covers at a waypoint. On staggered and hexagonal grids, only the
   * waypoint's own cell counts.
   */
  costOf(waypoint: Cell): number {
    if (!this.#cost) return 1;
    const { columns, rows } = this.world.map.grid.stagger ? { columns: 1, rows: 1 } : this.waypoints;
    const [column, row] = [waypoint.column - ((columns - 1) >> 1), waypoint.row - ((rows - 1) >> 1)];
    return this.#highestCostIn({ column, row, columns, rows });
  }

  /** The highest cost among the cells that the body touches while its middle is in a rectangle round a point. */
  costUnder({ x, y }: Point, across: number, down: number): number {
    const { grid } = this.world.map;
    if (grid.stagger) return this.costOf(this.nearestWaypoint({ x, y }));
    const [width, height] = [this.traveller.width + across + EPSILON, this.traveller.height + down + EPSILON];
    const { shift } = this.waypoints;
    const area = { x: x - shift.x - width / 2, y: y - shift.y - height / 2, width, height };
    return this.#highestCostIn(grid.worldToCells(area));
  }

  #highestCostIn(cells: CellRect): number {
    let highest = 1;
    for (let down = 0; down < cells.rows; down++) {
      for (let across = 0; across < cells.columns; across++) {
        const { column, row } = wrapCell(this.world, { column: cells.column + across, row: cells.row + down });
        const cost = this.#cost!(column, row);
        if (typeof cost !== 'number' || !(cost >= 1)) refuse(`The cost of cell ${column}, ${row}`, '1 or more', cost);
        highest = Math.max(highest, cost);
      }
    }
    return highest;
  }

  #nearestCopy(point: Point, other: Point): Point {
    this.#near.x = point.x;
    this.#near.y = point.y;
    return moveToNearestCopy(this.world, this.#near, other);
  }
}
