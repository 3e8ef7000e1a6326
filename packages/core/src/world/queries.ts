import { bits, callable, checkPoint, finite, flag, notNegative, oneOf, record, refuse } from '../checks/arguments.js';
import { type OptionNames, optionCheck } from '../checks/option-check.js';
import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { type Body, DEFAULT_MAX_SLOPE } from '../collision/body.js';
import { defaultStepHeight } from '../collision/height-field.js';
import type { Obstacle } from '../collision/hit.js';
import { isTangible } from '../collision/pair-response.js';
import { ProbeWalker, type Walking } from '../collision/probe-walker.js';
import { Probe } from '../collision/probe.js';
import type { Point, Rect } from '../maths/rect.js';
import { actorOf } from './actor-of.js';
import type { Place, QueryBox } from './place.js';
import { Actor, actorInternals } from './actor.js';
import { type Contact, type Occupant, occupantOf } from './contact.js';
import { checkStepHeight } from './magnitudes.js';
import type { Space } from './space.js';
import { POINT_SIZE } from './surroundings.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

const TRAITS = ['solid', 'oneWay', 'ladder', 'sensor'] as const;
const SOLID = ['solid'] as const;
const BARRIERS = ['solid', 'oneWay'] as const;

/** What a query looks for. An actor that is passed as the box, or as the start of a ray, never finds itself. */
export interface QueryOptions {
  /** The layers of the actors that count. All by default, and 0 for the map alone. */
  readonly mask?: number;
  /**
   * Which parts of the map count, of those that have a `collisionLayer`. By default those in `mask`, unless that is 0,
   * and also in the mask of an actor that is given as the box.
   */
  readonly mapMask?: number;
  /** Whether to count closed sides and solids with a `collisionLayer` where they lie flat. By default all but `lineOfSight` do. */
  readonly includeFlat?: boolean;
  /**
   * The parts of the map that count. `['solid']` by default, which includes closed sides, and `[]` for actors alone.
   * With `'sensor'`, actors that are not solid count too, as they always do in `queryPoint` and `queryBox`.
   */
  readonly traits?: readonly (typeof TRAITS)[number][];
  /** Leaves out the actors for which it returns false. It must change nothing. */
  readonly filter?: (actor: Actor) => boolean;
  /** Whether to take every door for open. `false` by default. */
  readonly throughDoors?: boolean;
  /**
   * The highest rise of the ground that `sweep` climbs and `findFreePlace` allows. By default that of an actor given as
   * the box, or half a cell.
   */
  readonly stepHeight?: number;
}

export const QUERY_OPTIONS: OptionNames<QueryOptions> = {
  mask: true,
  mapMask: true,
  includeFlat: true,
  traits: true,
  filter: true,
  throughDoors: true,
  stepHeight: true,
};

const checkOptions = /* @__PURE__ */ optionCheck<QueryOptions>(QUERY_OPTIONS);

/** The options of the query under way. One is reused, so that a behaviour can ask in every tick and leave no garbage. */
class QueryFilter implements Walking {
  roles: NonNullable<QueryOptions['traits']> = SOLID;
  includesBodies = true;
  throughDoors = false;
  stepHeight = 0;
  maxSlope = 0;
  /** Whether sensors and actors that are not solid count. */
  includesIntangible = false;
  /** What was passed as the box or the ray's start. If that is an actor, the query leaves it out. */
  excluded: unknown;
  #mask = 0;
  #filter: QueryOptions['filter'];
  #checked: QueryOptions = {};

  read(options: QueryOptions): void {
    // Searches and games ask many times over with one object, whose keys need checking only once.
    if (options !== this.#checked) this.#checked = checkOptions("A query's options", options);
    const { mask = -1, traits = SOLID, filter, throughDoors = false } = options;
    if (typeof traits !== 'object' || traits?.length === undefined) refuse('traits', 'a list', traits);
    for (let index = 0; index < traits.length; index++) oneOf('Each of traits', traits[index], TRAITS);
    this.roles = traits;
    this.#mask = bits('mask', mask);
    this.#filter = filter && callable('filter', filter);
    this.throughDoors = flag('throughDoors', throughDoors);
    this.includesBodies = mask !== 0;
    this.includesIntangible = this.roles.includes('sensor');
  }

  accepts(body: Body): boolean {
    if ((body.layer & this.#mask) === 0 || actorOf(body) === this.excluded) return false;
    return (this.includesIntangible || isTangible(body)) && (this.#filter?.(actorOf(body)) ?? true);
  }
}

/** Runs overlap and sweep queries. A `filter` may run queries of its own, which use a second instance: see `idle`. */
export class Queries {
  readonly probe: Probe;
  readonly filter = new QueryFilter();
  readonly #space: Space;
  /** Only in a world with height. */
  readonly walker: ProbeWalker | undefined;
  #inUse = false;
  #spare: Queries | undefined;

  constructor(space: Space) {
    this.#space = space;
    this.probe = new Probe(space.collisionMap, space.broadPhase);
    this.walker =
      (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && space.collisionMap.hasHeight
        ? new ProbeWalker(this.probe, space.broadPhase)
        : undefined;
  }

  /** An instance that is not running a query: this one, or a spare if a `filter` is calling. */
  get idle(): Queries {
    return this.#inUse ? (this.#spare ??= new Queries(this.#space)).idle : this;
  }

  /** Sets up a query for a box. A box with no width or height is a line or a point. */
  about(box: QueryBox, options: QueryOptions): this {
    checkBox(box);
    this.filter.read(options);
    this.filter.excluded = box;
    this.#readStepHeight(box, options);
    const { x, y } = this.probe;
    x.start = box.x;
    y.start = box.y;
    x.size = Math.max(box.width, POINT_SIZE);
    y.size = Math.max(box.height, POINT_SIZE);
    this.probe.fit();
    this.probe.rest();
    this.#readHeights(box);
    this.#readLayers(box, options);
    return this;
  }

  occupants(): Occupant[] {
    const found = new Map<unknown, Occupant>();
    this.filter.includesIntangible = true;
    this.#overlaps((obstacle) => {
      const occupant = occupantOf(obstacle, this.#space.collisionMap);
      found.set(occupant.actor ?? occupant.object ?? `${occupant.cell?.column} ${occupant.cell?.row}`, occupant);
      return false;
    });
    return [...found.values()].toSorted(inOrder);
  }

  /** Whether the box overlaps anything, a solid edge included. That thing is then the probe's obstacle. */
  isBlocked(): boolean {
    if (this.#overlaps()) return true;
    this.probe.obstacle.setOverlap(undefined, undefined);
    return this.filter.roles.includes('solid') && this.probe.isBeyondEdge;
  }

  sweep(dx: number, dy: number): Contact | undefined {
    const { probe } = this;
    const { obstacle } = probe;
    finite('dx', dx);
    finite('dy', dy);
    if (!this.isBlocked()) {
      probe.x.delta = dx;
      probe.y.delta = dy;
      if (!this.#cast()) return undefined;
    }
    // A wrapping map may have cut the move short.
    const kept = dx !== 0 ? probe.x.delta / dx : dy !== 0 ? probe.y.delta / dy : 0;
    const normal = { x: obstacle.normalX, y: obstacle.normalY };
    return { ...occupantOf(obstacle, this.#space.collisionMap), normal, time: obstacle.fraction * Math.abs(kept) };
  }

  /**
   * The obstacle that stops a short move. A box that starts inside something may move, but no deeper. The result is
   * reused.
   */
  obstacleTo(dx: number, dy: number): Obstacle | undefined {
    this.probe.x.delta = dx;
    this.probe.y.delta = dy;
    return this.#cast() ? this.probe.obstacle : undefined;
  }

  /** In a world with height: whether the box could walk a short way. It is then on the floor at the end, unless it hovers. */
  walks(way: Point, hovers: boolean): boolean {
    this.probe.x.delta = way.x;
    this.probe.y.delta = way.y;
    this.filter.roles = BARRIERS;
    this.#inUse = true;
    try {
      if (!hovers) return this.walker!.walk(this.filter);
      this.probe.aim();
      return !this.probe.cast(this.filter);
    } finally {
      this.#inUse = false;
    }
  }

  /** Runs a query of the caller's own, during which a `filter` may ask others. */
  run<Result>(query: () => Result): Result {
    this.#inUse = true;
    try {
      return query();
    } finally {
      this.#inUse = false;
    }
  }

  #readHeights(box: QueryBox): void {
    const { probe, filter } = this;
    const { band, collisionMap } = probe;
    const body = box instanceof Actor ? actorInternals.bodyOf(box) : undefined;
    filter.maxSlope = body ? body.maxSlope : DEFAULT_MAX_SLOPE;
    if (body) return band.load(body);
    const { z = -Infinity, sizeZ = collisionMap.cellHeight } = box;
    if (!(typeof sizeZ === 'number' && sizeZ >= 0)) notNegative('box.sizeZ', sizeZ);
    band.feet = 0;
    if (HAS_HEIGHT && collisionMap.hasHeight) {
      if (!(typeof z === 'number' && z < Infinity)) finite('box.z', z);
      const ground = collisionMap.elevation.isLevel ? 0 : collisionMap.heightField.measureGround(probe).highestGround;
      band.feet = Math.max(z, ground);
    }
    band.head = band.feet + Math.max(sizeZ, POINT_SIZE);
  }

  #readLayers(box: QueryBox, { mask, mapMask, includeFlat = true }: QueryOptions): void {
    const { band } = this.probe;
    band.mask =
      mapMask === undefined ? (mask || -1) & (box instanceof Actor ? box.mask : -1) : bits('mapMask', mapMask);
    band.meetsFlat = flag('includeFlat', includeFlat);
  }

  #cast(): boolean {
    this.probe.aim();
    this.#inUse = true;
    try {
      return (this.walker ?? this.probe).cast(this.filter);
    } finally {
      this.#inUse = false;
    }
  }

  /**
   * Some behaviours run this for each actor in each tick. It checks a valid height inline, as V8 may allocate to pass
   * it to a call.
   */
  #readStepHeight(box: Rect, options: QueryOptions): void {
    const { filter } = this;
    const { stepHeight } = options;
    if (stepHeight === undefined) {
      filter.stepHeight = box instanceof Actor ? box.stepHeight : defaultStepHeight(this.#space.collisionMap.map.grid);
    } else {
      filter.stepHeight = typeof stepHeight === 'number' && stepHeight >= 0 ? stepHeight : checkStepHeight(stepHeight);
    }
  }

  #overlaps(isEnough?: Parameters<Probe['overlaps']>[1]): boolean {
    this.#inUse = true;
    try {
      return this.probe.overlaps(this.filter, isEnough);
    } finally {
      this.#inUse = false;
    }
  }
}

/** Cells row by row, then objects and then actors by their ids. */
function inOrder(a: Occupant, b: Occupant): number {
  if (a.cell && b.cell) return a.cell.row - b.cell.row || a.cell.column - b.cell.column;
  if (a.object && b.object) return a.object.id - b.object.id;
  if (a.actor && b.actor) return a.actor.id - b.actor.id;
  return a.cell || b.actor ? -1 : 1;
}

/** A checked copy of a point, or the middle of an actor. */
export function centreOf(name: string, point: Point): { x: number; y: number } {
  const { x, y } = checkPoint(name, point);
  return point instanceof Actor ? { x: x + point.width / 2, y: y + point.height / 2 } : { x, y };
}

/** As `centreOf`, with its `z` too if it has one and the world has height. */
export function placeOf(name: string, point: Place, hasHeight: boolean): { x: number; y: number; z?: number } {
  const centre = centreOf(name, point);
  return hasHeight && point.z !== undefined ? { ...centre, z: finite(`${name}.z`, point.z) } : centre;
}

/**
 * Some behaviours run this for each actor in each tick. It checks a valid box inline, as V8 may allocate to pass its
 * numbers to a call.
 */
export function checkBox(box: Rect): void {
  const { x, y, width, height } = record('The box', box);
  if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(width) && Number.isFinite(height)) {
    if (width >= 0 && height >= 0) return;
  }
  checkPoint('box', box);
  notNegative('box.width', width);
  notNegative('box.height', height);
}
