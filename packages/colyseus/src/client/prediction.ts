import { type Actor, type Behaviour, type Intent, type Place, type TileMap, World } from '@tileprism/core';
import { partsOf, setMotion } from '@tileprism/core/internal';
import { TOLERANCE, placeAt } from '../protocol/dead-reckoning.js';
import type { Replica, Seat, WorldState } from '../protocol/state.js';
import { Correction } from './correction.js';
import { fillData, loadDoors, motionIn, shape, spawnFrom } from './describe.js';

/** Others' places are not exact. Made smaller by as much, none overlaps a hero that is flush with it, and lets it through. */
const INSET = TOLERANCE;
/** How many ticks after its last push a pushable actor is still drawn where it is predicted. */
const PUSH_TICKS = 30;

interface Obstacle {
  readonly actor: Actor;
  readonly correction: Correction;
  /** The ticks left for which it counts as being pushed. */
  pushed: number;
}

/**
 * A world that nobody sees, which runs ahead of the server: the hero, the doors and whatever may block it. Each patch
 * puts it back to the server's state, and the inputs that the server has not had are run again. The game's listeners
 * are on another world, so they hear nothing twice.
 */
export class Prediction {
  readonly world: World;
  readonly hero: Actor;
  readonly #correction: Correction;
  readonly #obstacles = new Map<Replica, Obstacle>();

  constructor(map: TileMap, { gravity, gravityZ, edges, patch }: WorldState, replica: Replica, behaviour: Behaviour) {
    this.world = new World(map, { gravity, gravityZ, edges });
    this.hero = spawnFrom(replica, placeAt(replica, patch), this.world);
    this.hero.behaviour = behaviour;
    this.#correction = new Correction(this.hero, this.world);
  }

  /** Goes back to the server's state. */
  adopt({ ticks, patch, actors }: WorldState, seat: Seat): void {
    const { world, hero } = this;
    const own = actors.get(String(seat.hero));
    const near = new Set(actors.values());
    partsOf(world).clock.ticks = ticks;
    for (const [replica, { actor }] of this.#obstacles) {
      if (near.has(replica)) continue;
      world.remove(actor);
      this.#obstacles.delete(replica);
    }
    for (const replica of near) if (replica !== own) this.#adoptObstacle(replica, placeAt(replica, patch));
    this.#correction.begin();
    setMotion(world, hero, motionIn(seat));
    fillData(hero, seat.data);
    loadDoors(seat, world);
  }

  /** Call when the inputs since an `adopt` have been run again, and before any new one. */
  settle(): void {
    this.#correction.end();
    for (const { correction } of this.#obstacles.values()) correction.end();
  }

  step(intent: Intent, look: number): void {
    this.hero.intent = intent;
    this.hero.turn(look);
    this.world.step();
  }

  /** Where to draw the hero after one more tick. */
  nextPlaceOfHero(): Required<Place> {
    return this.#correction.fade();
  }

  /**
   * Where to draw another actor after one more tick, if it moves with the hero: a platform, or what the hero pushes.
   * Drawn in the past like the rest, it would be out from under the hero's feet.
   */
  nextPlaceOf(replica: Replica): Required<Place> | undefined {
    const obstacle = this.#obstacles.get(replica);
    if (!obstacle) return undefined;
    const { actor } = obstacle;
    const hasMoved = actor.x !== actor.previousX || actor.y !== actor.previousY;
    obstacle.pushed = actor.pushable && hasMoved ? PUSH_TICKS : Math.max(obstacle.pushed - 1, 0);
    if (!actor.kinematic && obstacle.pushed === 0) {
      obstacle.correction.clear();
      return undefined;
    }
    const { x, y, z } = obstacle.correction.fade();
    return { x: x - INSET, y: y - INSET, z };
  }

  #adoptObstacle(replica: Replica, { x, y, z }: Required<Place>): void {
    const place = { x: x + INSET, y: y + INSET, z };
    let obstacle = this.#obstacles.get(replica);
    if (!obstacle) {
      const actor = spawnFrom(replica, place, this.world);
      this.#obstacles.set(replica, (obstacle = { actor, correction: new Correction(actor, this.world), pushed: 0 }));
    }
    const { actor, correction } = obstacle;
    correction.begin();
    shape(actor, replica, this.world, INSET);
    Object.assign(actor, place, { vx: replica.vx, vy: replica.vy, vz: replica.vz });
  }
}
