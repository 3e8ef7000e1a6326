import { oneOf, refuse } from '../checks/arguments.js';
import { optionCheck } from '../checks/option-check.js';
import { containsCell } from '../map/cell-rect.js';
import { EPSILON } from '../paths/endpoints.js';
import { ScratchPoint } from '../paths/scratch.js';
import { type Step, stepsOf } from '../paths/steps.js';
import { Waypoints } from '../paths/waypoints.js';
import type { Actor } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import { amount } from '../world/magnitudes.js';
import type { World } from '../world/world.js';
import { DIRECTION_COUNTS } from './direction-snap.js';
import { MemorySlot } from './memory-slot.js';
import { MoveTester } from './move-tester.js';
import { playWalkOrIdle } from './walk-clips.js';

/** The options of {@link wanderer}. */
export interface WandererOptions {
  /** In pixels a second. */
  readonly speed: number;
  /** With 4, the default, it goes across the sides of cells, of which hexagons have six. 8 adds the diagonals. */
  readonly directions?: 4 | 8;
  /** About how many seconds it keeps to a direction that stays open. 2 by default, and `Infinity` for as long as it can. */
  readonly walkTime?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<WandererOptions>({ speed: true, directions: true, walkTime: true }, [
  'seed',
]);

/** Stands in for `Infinity`, which JSON cannot store. It is about 100 days of ticks. */
const FOR_EVER = 2 ** 29;

/** The centre of a cell. `isNotch` marks a half cell in the zigzag border of a staggered or hexagonal map. */
type Home = { x: number; y: number; isNotch: boolean };

/** Snapshots store this, so its keys must not change. */
type State = {
  /** Of length 1, or 0 while it stands. */
  direction: { x: number; y: number };
  /** Ticks until it chooses a new direction. */
  ticks: number;
  /** The middle of the cell in which it last found no open direction. */
  home: Home | undefined;
};

const states = /* @__PURE__ */ new MemorySlot<State>('wanderer', () => ({
  direction: { x: 0, y: 0 },
  ticks: 0,
  home: undefined,
}));

/**
 * Walks an actor about at random, seen from above. When it is blocked it takes one of the open directions, and while
 * there is none it stands idle. It draws on `world.random()`. One wanderer can drive many actors.
 *
 * A direction is open if it leads further than the room inside one cell, and it sets off in the tick that one opens.
 * Inside a wall or another actor, it takes the shortest way out. It walks off a cliff as readily as down a stair.
 */
export function wanderer(options: WandererOptions): Behaviour {
  const { speed, directions = 4, walkTime = 2 } = checkOptions("A wanderer's options", options);
  amount('speed', speed);
  const diagonals = oneOf('directions', directions, DIRECTION_COUNTS) === 8;
  if (typeof walkTime !== 'number' || !(walkTime > 0)) refuse('walkTime', 'a number above 0', walkTime);
  const tester = new MoveTester();
  /** The move that was last looked at. */
  const move = new ScratchPoint();

  /**
   * A direction is open only if it leads out of the present cell. Otherwise a walled-in actor would jitter inside its
   * cell.
   */
  function isOpen(actor: Actor, world: World, step: Step): boolean {
    const fraction = Math.max(1 - (0.75 * Math.min(actor.width, actor.height)) / step.length, 0.25);
    move.x = step.x * fraction;
    move.y = step.y * fraction;
    return tester.canMove(actor, world, move);
  }

  function chooseStep(actor: Actor, world: World): Step | undefined {
    const steps = stepsOf(world.map.grid, diagonals);
    let chosen: Step | undefined;
    // Reservoir sampling: taking the nth open direction with a chance of 1 in n makes all of them equally likely.
    for (let index = 0, open = 0; index < steps.length; index++) {
      if (isOpen(actor, world, steps[index]!) && (++open === 1 || world.random() * open < 1)) chosen = steps[index];
    }
    return chosen;
  }

  /**
   * Between sloped walls every direction may be blocked, while the centre of a neighbouring cell is still reachable.
   */
  function leavesNook(actor: Actor, world: World, state: State): boolean {
    const { grid } = world.map;
    const x = actor.x + actor.width / 2;
    const y = actor.y + actor.height / 2;
    let { home } = state;
    if (!home || Math.abs(home.x - x) > grid.cellWidth || Math.abs(home.y - y) > grid.cellHeight) {
      home = state.home = homeOf(actor, world);
    }
    const steps = stepsOf(grid, false);
    for (let index = 0; index < steps.length; index++) {
      move.x = home.x + steps[index]!.x - x;
      move.y = home.y + steps[index]!.y - y;
      if (canEscape(actor, world)) return true;
      if (!home.isNotch) continue;
      // From a half cell at the border, the only way out may be straight along the map's edge.
      const { y: down } = move;
      move.y = 0;
      if (canEscape(actor, world)) return true;
      move.x = 0;
      move.y = down;
      if (canEscape(actor, world)) return true;
    }
    return false;
  }

  function canEscape(actor: Actor, world: World): boolean {
    return Math.abs(move.x) + Math.abs(move.y) > EPSILON && tester.canMove(actor, world, move);
  }

  function leavesSolid(actor: Actor, world: World): boolean {
    const turn = tester.escapesOf(actor, world)[0]?.places[0];
    if (!turn) return false;
    move.x = turn.x - (actor.x + actor.width / 2);
    move.y = turn.y - (actor.y + actor.height / 2);
    // A rounding error towards the middle of the solid would count as going deeper.
    if (Math.abs(move.x) <= EPSILON) move.x = 0;
    if (Math.abs(move.y) <= EPSILON) move.y = 0;
    return move.x !== 0 || move.y !== 0;
  }

  function choose(actor: Actor, world: World, state: State, seconds: number): void {
    const step = chooseStep(actor, world);
    const way = step ?? (leavesSolid(actor, world) || leavesNook(actor, world, state) ? move : undefined);
    state.direction.x = state.direction.y = state.ticks = 0;
    if (!way) return;
    const length = Math.sqrt(way.x * way.x + way.y * way.y);
    const duration = step ? walkTime * (0.5 + world.random()) : length / speed;
    state.direction.x = way.x / length;
    state.direction.y = way.y / length;
    state.ticks = Math.min(Math.ceil(duration / seconds), FOR_EVER) | 0;
    state.home = undefined;
    actor.face(state.direction);
  }

  return {
    start(actor) {
      actor.gravity = 0;
    },
    update(actor, world, seconds) {
      const state = states.of(actor);
      const { left, right, up, down } = actor.blocked;
      if (--state.ticks <= 0 || left || right || up || down) choose(actor, world, state, seconds);
      actor.go(state.direction, speed);
      playWalkOrIdle(actor, world, state.ticks > 0 && speed > 0);
    },
  };
}

function homeOf(actor: Actor, { map, edges }: World): Home {
  const waypoints = new Waypoints(map, actor.width, actor.height);
  const waypoint = waypoints.of(waypoints.cellAt(actor.x + actor.width / 2, actor.y + actor.height / 2));
  return {
    x: waypoint.x,
    y: waypoint.y,
    isNotch: edges === 'solid' && !containsCell(map.bounds, waypoint.column, waypoint.row),
  };
}
