import type { Point } from '../maths/rect.js';
import { HAIR } from '../paths/ends.js';
import { findPath } from '../paths/find-path.js';
import { bringNear } from '../paths/laps.js';
import { Leg, MAP_ALONE } from '../paths/leg.js';
import type { SearchSettings } from '../paths/path-options.js';
import { Obstacles } from '../paths/scratch.js';
import type { Actor } from '../world/actor.js';
import type { Occupant } from '../world/contact.js';
import { placeOf } from '../world/queries.js';
import type { World } from '../world/world.js';
import { type Errand, errands, setErrand } from './errand.js';
import { Sighting } from './quarry.js';
import { isObstacle } from './scout.js';
import { Stride, renew } from './stride.js';

/** From this many ticks without headway to twice as many, an actor counts as stuck. */
const PATIENCE = 12;
/** Ticks for which a chaser keeps to a path though its quarry moves. Any fewer and it could not notice being stuck. */
const COMMITMENT = 2 * PATIENCE + 2;
/** In cells: actors further off will have moved on before a stuck one gets there. */
const NEAR = 3;

/** Decides when to search, and walks each actor along what was found. */
export class Guide {
  readonly #retryTime: number;
  readonly #settings: SearchSettings;
  readonly #stride: Stride;
  readonly #leg = new Leg();
  readonly #obstacles = new Obstacles();
  readonly #sighting = new Sighting();
  #retryTicks = 0;

  constructor(speed: number, retryTime: number, settings: SearchSettings) {
    this.#retryTime = retryTime;
    this.#settings = settings;
    this.#obstacles.throughDoors = settings.throughDoors;
    this.#stride = new Stride(speed);
  }

  /** Runs one tick, and says whether the actor walks in it. */
  update(actor: Actor, world: World, seconds: number): boolean {
    const errand = errands.of(actor);
    const quarry = errand.quarry === 0 ? undefined : world.actor(errand.quarry);
    this.#retryTicks = Math.ceil(this.#retryTime / seconds);
    this.#stride.begin(actor, seconds);
    if (errand.wait > 0) errand.wait--;
    if (quarry) this.#track(actor, world, quarry, errand);
    else if (errand.quarry !== 0) setErrand(actor, []);
    if (errand.status === 'idle' || errand.status === 'arrived') return false;

    if (errand.status === 'noWay' ? errand.wait === 0 : this.#needsSearch(actor, world, errand)) {
      this.#search(actor, world, errand, quarry);
    }
    if (!this.#walksToEnd(actor, world, errand)) return errand.status === 'moving';
    if (errand.patrols) errand.goal = (errand.goal + 1) % errand.goals.length;
    if (errand.patrols || (quarry && this.#sighting.hasMoved(world, quarry, errand))) {
      // The rest of the stride goes on the new path, so the pace does not falter.
      this.#search(actor, world, errand, quarry);
      this.#walksToEnd(actor, world, errand);
    } else {
      errand.status = 'arrived';
    }
    return true;
  }

  #track(actor: Actor, world: World, quarry: Actor, errand: Errand): void {
    if (this.#sighting.isCaught(actor, world, quarry, errand)) {
      errand.status = 'arrived';
      errand.stuck = false;
      errand.path.length = 0;
    } else if (errand.status !== 'noWay' && errand.wait === 0) {
      if (this.#sighting.hasMoved(world, quarry, errand)) errand.path.length = 0;
      if (errand.path.length === 0) errand.status = 'moving';
    }
  }

  #needsSearch(actor: Actor, world: World, errand: Errand): boolean {
    const { path, aim } = errand;
    if (path.length === 0) return true;
    if (errand.next >= path.length) return false;
    if (aim.stalled > 0 && this.#settings.throughDoors && this.#opensDoor(actor, world, errand)) aim.stalled = 0;
    errand.stuck = aim.stalled > errand.patience;
    if (errand.stuck || this.#stride.hasStrayed(actor, world, aim)) return true;
    // Looking over one leg a tick finds edits by the map alone. A listener would be state that snapshots lack.
    if (++errand.watched >= path.length || errand.watched < errand.next) errand.watched = errand.next;
    if (errand.watched < (errand.buried ?? 0)) return false;
    const leg = this.#leg.sized(actor).between(path[errand.watched - 1]!, path[errand.watched]!);
    this.#obstacles.stepHeight = actor.stepHeight;
    return !leg.isClear(world, this.#obstacles);
  }

  #fitsAt(actor: Actor, world: World, place: Point): boolean {
    return this.#leg.sized(actor).between(place, place).fitsAtEnd(world, this.#obstacles);
  }

  /** Whether a door stands between the actor and its aim. If so it is opened, unless it is opening already. */
  #opensDoor(actor: Actor, world: World, { aim }: Errand): boolean {
    const { way } = this.#stride;
    this.#stride.measure(actor, world, aim);
    // A sweep from inside a wall names that wall, whatever else is in the way.
    const met = actor.embedded ? occupantsAround(actor, world) : [world.sweep(actor, way.x, way.y, MAP_ALONE)];
    let isShut = false;
    for (const occupant of met) {
      const door = occupant?.cell && world.doorAt(occupant.cell.column, occupant.cell.row);
      if (!door || door.isOpen) continue;
      if (door.openness <= door.previousOpenness) door.open();
      isShut = true;
    }
    return isShut;
  }

  #search(actor: Actor, world: World, errand: Errand, quarry: Actor | undefined): void {
    if (quarry) errand.goals[0] = placeOf('quarry', quarry);
    const settings = this.#settings;
    const avoid = errand.stuck
      ? (other: Actor) => (isNear(world, actor, other) && isObstacle(actor, other)) || !!settings.avoid?.(other)
      : settings.avoid;
    const findWay = (): Point[] | undefined =>
      findPath(world, actor, quarry ?? errand.goals[errand.goal]!, { ...settings, avoid });
    let found = findWay();
    // A patrol leaves out a point that has been built over, and tries it again on its next round.
    for (let left = errand.goals.length - 1; left > 0 && !found && this.#isBuiltOver(world, errand); left--) {
      errand.goal = (errand.goal + 1) % errand.goals.length;
      found = findWay();
    }
    errand.status = found ? 'moving' : 'noWay';
    errand.path = found ? [placeOf('actor', actor), ...found.map(({ x, y }) => ({ x, y }))] : [];
    errand.buried = found ? errand.path.findIndex((place) => this.#fitsAt(actor, world, place)) : 0;
    // Two that meet head on must not step aside at the same moment, and so meet again.
    errand.patience = PATIENCE + Math.floor(world.random() * PATIENCE);
    // A detour is kept for longer, or the next search would lead a chaser back to what it was stuck on.
    errand.wait = found ? COMMITMENT * (errand.stuck ? 2 : 1) : this.#retryTicks;
    errand.stuck &&= !found;
    errand.watched = 0;
    aimAt(errand, 1);
  }

  #isBuiltOver(world: World, { goals, goal }: Errand): boolean {
    return !world.isFree({ ...goals[goal]!, width: 0, height: 0 }, this.#obstacles);
  }

  #walksToEnd(actor: Actor, world: World, errand: Errand): boolean {
    if (errand.status !== 'moving') return false;
    while (errand.next < errand.path.length) {
      if (!this.#stride.reaches(actor, world, errand.aim, true)) return false;
      aimAt(errand, errand.next + 1);
    }
    return true;
  }
}

function aimAt(errand: Errand, next: number): void {
  const { aim, path } = errand;
  errand.next = next;
  if (next >= path.length) return;
  aim.x = path[next]!.x;
  aim.y = path[next]!.y;
  renew(aim);
}

/** The parts of the map that an actor overlaps or touches. */
function occupantsAround({ x, y, width, height }: Actor, world: World): Occupant[] {
  return world.queryBox({ x: x - HAIR, y: y - HAIR, width: width + 2 * HAIR, height: height + 2 * HAIR }, MAP_ALONE);
}

function isNear(world: World, actor: Actor, other: Actor): boolean {
  const { cellWidth, cellHeight } = world.map.grid;
  const middle = placeOf('actor', actor);
  const { x, y } = bringNear(world, placeOf('actor', other), middle);
  return (
    Math.abs(x - middle.x) <= (actor.width + other.width) / 2 + NEAR * cellWidth &&
    Math.abs(y - middle.y) <= (actor.height + other.height) / 2 + NEAR * cellHeight
  );
}
