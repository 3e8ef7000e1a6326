import { HAS_HEIGHT } from '../checks/optional-parts.js';
import { Gap } from '../collision/gap.js';
import { Footholds } from './footholds.js';
import type { Body } from '../collision/body.js';
import type { BroadPhase } from '../collision/broad-phase.js';
import type { CollisionMap } from '../collision/collision-map.js';
import type { HeightField } from '../collision/height-field.js';
import { Probe, type ProbeFilter } from '../collision/probe.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** In pixels: the size of the box that stands for a point. */
export const POINT_SIZE = 4e-7;
const MAP_SOLIDS: ProbeFilter = { roles: ['solid'], includesBodies: false, throughDoors: false, accepts: () => false };

/** An actor's properties of these names, each of which would otherwise search the ground for itself. */
export class ActorHeights {
  elevation = 0;
  z = 0;
  previousZ = 0;
  /** The z of what it stands on, or would land on. Where actors follow the ground, that is `elevation`. */
  floor = 0;
}

/** What a map has where a body is: walls around it, and ground under it. It moves nothing. */
export class Surroundings {
  /** These two only in a world with height. */
  readonly footholds: Footholds | undefined;
  readonly gap: Gap | undefined;
  readonly #collisionMap: CollisionMap;
  readonly #probe: Probe;

  constructor(collisionMap: CollisionMap, broadPhase: BroadPhase) {
    this.#collisionMap = collisionMap;
    this.#probe = new Probe(collisionMap, broadPhase);
    if ((typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && collisionMap.hasHeight) {
      this.gap = new Gap(collisionMap, broadPhase);
      this.footholds = new Footholds(collisionMap, broadPhase);
    }
  }

  /** A level that is not in blocks, but a body in it is not in a wall. */
  isEmbedded(body: Body): boolean {
    if (this.#collisionMap.stream?.isAbsentUnder(body)) return false;
    this.#probe.load(body);
    this.#probe.rest();
    return this.#probe.isBeyondEdge || this.#probe.overlaps(MAP_SOLIDS);
  }

  /**
   * The elevation under a body, now or at its position before the last tick. It is not cached, so edits to the map
   * apply at once.
   */
  elevationOf(body: Body, isPrevious: boolean): number {
    return this.#collisionMap.elevation.isLevel ? 0 : this.#measureGround(body, isPrevious).highestGround;
  }

  measureHeights(body: Body, out: ActorHeights): ActorHeights {
    const { isLevel } = this.#collisionMap.elevation;
    const hasMoved = body.x !== body.previousX || body.y !== body.previousY;
    const elevation = isLevel ? 0 : this.#measureGround(body, false).highestGround;
    out.elevation = out.floor = elevation;
    if (HAS_HEIGHT && this.#collisionMap.hasHeight) {
      out.z = Math.max(body.z, elevation);
      out.previousZ = body.previousZ + (out.z - body.z);
      out.floor = body.onGround ? out.z : Math.min(this.gap!.measureBody(body).floor, out.z);
      return out;
    }
    const previous = isLevel || !hasMoved ? elevation : this.#measureGround(body, true).highestGround;
    out.z = elevation + body.z;
    out.previousZ = previous + body.z;
    return out;
  }

  /** Whether the middle of a body is in a solid that it cannot pass through. */
  isBuried(body: Body): boolean {
    const probe = this.#probe;
    probe.load(body);
    probe.x.start += body.width / 2;
    probe.y.start += body.height / 2;
    probe.x.size = probe.y.size = POINT_SIZE;
    probe.fit();
    probe.rest();
    return body.wallResponse !== 'pass' && probe.overlaps(MAP_SOLIDS);
  }

  #measureGround(body: Body, isPrevious: boolean): HeightField {
    const probe = this.#probe;
    probe.load(body);
    if (isPrevious) {
      probe.x.start = body.previousX;
      probe.y.start = body.previousY;
    }
    return this.#collisionMap.heightField.measureGround(probe);
  }
}
