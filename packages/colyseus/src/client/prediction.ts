import {
  type Actor,
  type Behaviour,
  type Intent,
  type Place,
  type SpriteSheet,
  type TileMap,
  World,
} from '@tileprism/core';
import { partsOf, setMotion, setSize } from '@tileprism/core/internal';
import { TOLERANCE, placeAt } from '../protocol/dead-reckoning.js';
import type { Replica, Seat, WorldState } from '../protocol/state.js';
import { Correction } from './correction.js';
import { fillData, loadDoors, motionIn, shape, spawnFrom } from './describe.js';

/** Others' places are not exact. Made smaller by as much, none overlaps a hero that is flush with it, and lets it through. */
const INSET = TOLERANCE;
/** How many ticks after its last push a pushable actor is still drawn where it is predicted. */
const PUSH_TICKS = 30;

/** In pixels: a move that is long enough to meet what the hero stands on. */
const PROBE = 0.001;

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
  hero!: Actor;
  #correction!: Correction;
  readonly #behaviour: Behaviour;
  readonly #obstacles = new Map<Replica, Obstacle>();

  /** It has no hero until the first `adopt`. */
  constructor(map: TileMap, { gravity, gravityZ, edges }: WorldState, behaviour: Behaviour) {
    this.world = new World(map, { gravity, gravityZ, edges });
    this.#behaviour = behaviour;
  }

  /** Goes back to the server's state. That undoes the spawns and removals of the hero's behaviour too. */
  adopt({ ticks, patch, actors }: WorldState, seat: Seat): void {
    const { world } = this;
    const own = actors.get(String(seat.hero))!;
    const others = new Set(actors.values());
    others.delete(own);
    partsOf(world).clock.ticks = ticks;
    if (this.hero?.kind !== own.kind || this.hero.removed) {
      this.hero = Object.assign(spawnFrom(own, placeAt(own, patch), world), { behaviour: this.#behaviour });
      this.#correction = new Correction(this.hero, world);
    }
    for (const [replica, { actor }] of this.#obstacles) {
      if (actor.removed || !others.has(replica)) this.#obstacles.delete(replica);
    }
    const kept = new Set(Array.from(this.#obstacles.values(), ({ actor }) => actor)).add(this.hero);
    for (const stray of world.actors.filter((actor) => !kept.has(actor))) world.remove(stray);
    for (const replica of others) this.#adoptObstacle(replica, placeAt(replica, patch));
    this.#correction.begin();
    const motion = motionIn(seat);
    setMotion(world, this.hero, motion);
    if (this.#restoreFooting()) setMotion(world, this.hero, motion);
    fillData(this.hero, seat.data);
    loadDoors(seat, world);
  }

  /** Call when the inputs since an `adopt` have been run again, and before any new one. */
  settle(): void {
    this.#correction.end();
    for (const { correction } of this.#obstacles.values()) correction.end();
  }

  /** @param sheet That of the hero who is seen, as the behaviour may play its clips. */
  step(intent: Intent, look: number, sheet: SpriteSheet | undefined): void {
    if (this.hero.sprite?.sheet !== sheet) this.hero.sprite = sheet;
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

  /**
   * Closes the gap that the inset leaves under a hero who stands on an actor. It would otherwise fall for a tick after
   * each patch, and be left behind by a platform. Says whether the hero has been moved, to give it back its contact.
   */
  #restoreFooting(): boolean {
    const { world, hero } = this;
    const down = Math.sign(hero.gravity);
    const hasHeight = world.gravityZ > 0;
    if (!(hasHeight ? hero.onGround : down !== 0 && hero.blocked[down > 0 ? 'down' : 'up'])) return false;
    let isOnActor = false;
    for (const { actor } of this.#obstacles.values()) {
      if (actor.x >= hero.x + hero.width || hero.x >= actor.x + actor.width) continue;
      if (hasHeight) {
        const sizeZ = hero.z - actor.z;
        const isUnder = actor.y < hero.y + hero.height && hero.y < actor.y + actor.height && sizeZ > 0;
        if (isUnder && Math.abs(sizeZ - actor.sizeZ) <= 3 * INSET) setSize(world, actor, { sizeZ });
        continue;
      }
      const y = down > 0 ? hero.y + hero.height : hero.y - actor.height;
      if (Math.abs(y - actor.y) > 3 * INSET) continue;
      actor.y = y;
      isOnActor = true;
    }
    if (isOnActor) world.move(hero, 0, down * PROBE);
    return isOnActor;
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
