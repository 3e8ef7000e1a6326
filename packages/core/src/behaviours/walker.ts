import { flag, oneOf } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { refuseWithout } from '../checks/optional-parts.js';
import { checkIntent } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import { amount } from '../world/magnitudes.js';
import { CellWalk } from './cell-walk.js';
import { type CornerOptions, cornerSetter } from './corner-options.js';
import { DirectionSnap, DIRECTION_COUNTS } from './direction-snap.js';
import { footworkFor } from './footwork.js';
import { JUMP_NAMES, type JumpOptions } from './jumping.js';
import { playWalkOrIdle } from './walk-clips.js';

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_HEIGHT: boolean | undefined;

/** See `OPTIONAL_PARTS`. */
declare const TILEPRISM_GRID_WALKING: boolean | undefined;

/** The options of {@link walker}. */
export interface WalkerOptions extends CornerOptions, JumpOptions {
  /** In pixels a second, the same in every direction. */
  readonly speed: number;
  /** In radians a second, for intents that have a `turn`. Half a turn a second by default. */
  readonly turnSpeed?: number;
  /**
   * Keeps it to so many directions. By default it goes any way, or with `cellByCell` across the sides of cells.
   *
   * The intent is turned to the nearest of them. With four directions and two keys held, the later key wins while its
   * way is open, so holding both takes the next turning.
   */
  readonly directions?: 4 | 8;
  /**
   * Whether it takes whole steps from one cell to the next, and rests only in their middles. `false` by default.
   *
   * It steps at full speed to the open neighbour that is nearest to the intent: one of four, or six on a hexagonal map.
   * `directions: 8` adds diagonals, where both cells beside them are open. Of two neighbours that are equally near, it
   * takes each in turn.
   *
   * - A step reserves both its cells, so of two walkers that want one cell, the second stays where it is.
   * - If something else blocks a step, it goes back. After a spawn, a push or a jump it walks to the nearest free cell.
   * - If a wall is built on its cell, it steps out when steered. From deeper in, it takes the short way out that is
   *   nearest to the intent.
   * - A body larger than a cell, up to 256 cells a side, stands in the middle of the smallest block of cells that holds
   *   it.
   * - It does not push crates.
   * - While it is steered at something and can take no step, it bumps: `blocked`, `contacts` and a `contact` event name
   *   what is in the way, though it stays in the middle of its cell.
   */
  readonly cellByCell?: boolean;
  /**
   * The speed on a ladder, in a world with `gravityZ`. 4 cells a second by default. It climbs by pressing against the
   * wall or holding jump, and goes down by walking away.
   */
  readonly climbSpeed?: number;
}

interface GridWalking {
  readonly snap?: DirectionSnap;
  readonly cellWalk?: CellWalk;
}

const checkOptions = /* @__PURE__ */ optionCheck<WalkerOptions>(
  {
    speed: true,
    turnSpeed: true,
    directions: true,
    cellByCell: true,
    cornerCorrection: true,
    climbSpeed: true,
    ...JUMP_NAMES,
  },
  ['seed'],
);

/**
 * Walks an actor over the ground as its `intent` says, and plays the clips `walk` and `idle` if its sheet has them. The
 * ground is seen from above, so it turns the actor's `gravity` off. In a world with `gravityZ` it jumps, climbs ladders
 * and hops down ledges, and plays `jump`, `fall` and `climb`. One walker can drive many actors.
 *
 * @example
 * const hero = world.spawn({ x: 18, y: 18, width: 12, height: 12, behaviour: walker({ speed: 90 }) });
 * hero.intent = { x: 1, y: 0 };
 */
export function walker(options: WalkerOptions): Behaviour {
  const { speed, turnSpeed = Math.PI } = checkOptions("A walker's options", options);
  amount('speed', speed);
  amount('turnSpeed', turnSpeed);
  const setCorners = cornerSetter(options);
  const { snap, cellWalk } = gridWalkingFor(options);
  const footwork = (typeof TILEPRISM_HEIGHT === 'undefined' || TILEPRISM_HEIGHT) && footworkFor(options);
  return {
    start(actor) {
      actor.gravity = 0;
      setCorners(actor);
    },
    update(actor, world, seconds) {
      const intent = checkIntent(actor.intent);
      let walks = intent.x !== 0 || intent.y !== 0;
      if (cellWalk) {
        walks = cellWalk.update(actor, world, seconds);
      } else {
        const way = snap ? snap.read(actor, world) : intent;
        actor.go(way, speed);
        if (intent.turn === undefined) actor.face(way);
      }
      if (intent.turn !== undefined) actor.turn(Math.max(-1, Math.min(intent.turn, 1)) * turnSpeed * seconds);
      if (footwork && world.gravityZ > 0) footwork(actor, world, walks && speed > 0, seconds);
      else playWalkOrIdle(actor, world, walks && speed > 0);
    },
  };
}

function gridWalkingFor({ speed, directions, cellByCell = false }: WalkerOptions): GridWalking {
  if (directions !== undefined) oneOf('directions', directions, DIRECTION_COUNTS);
  if (!flag('cellByCell', cellByCell) && !directions) return {};
  if (typeof TILEPRISM_GRID_WALKING === 'undefined' || TILEPRISM_GRID_WALKING) {
    return cellByCell ? { cellWalk: new CellWalk(speed, directions === 8) } : { snap: new DirectionSnap(directions!) };
  }
  return refuseWithout('gridWalking', `A walker with ${cellByCell ? 'cellByCell' : 'directions'}`);
}
