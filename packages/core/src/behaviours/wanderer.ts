import { oneOf, refuse } from '../checks/arguments.js';
import { containsCell } from '../map/cell-rect.js';
import { optionCheck } from '../checks/option-check.js';
import { HAIR } from '../paths/ends.js';
import { Place } from '../paths/scratch.js';
import { type Step, stepsOf } from '../paths/steps.js';
import { Stops } from '../paths/stops.js';
import type { Actor } from '../world/actor.js';
import type { Behaviour } from '../world/behaviour.js';
import { amount } from '../world/magnitudes.js';
import type { World } from '../world/world.js';
import { DIRECTION_COUNTS } from './compass.js';
import { showGait } from './gait.js';
import { Scout } from './scout.js';
import { Shelf } from './shelf.js';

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

/** The most ticks that a walk is counted for. It is about 100 days, and stands in for `Infinity`, which JSON lacks. */
const FOR_EVER = 2 ** 29;

/** A notch is the half of a cell that is left between a map of interlocking cells and its edge. */
type Home = { x: number; y: number; isNotch: boolean };

type State = {
  /** Of length 1, or 0 while it stands. */
  direction: { x: number; y: number };
  /** Until it chooses again. */
  ticks: number;
  /** The middle of the cell in which it last found no open direction. */
  home: Home | undefined;
};

const states = /* @__PURE__ */ new Shelf<State>('wanderer', () => ({
  direction: { x: 0, y: 0 },
  ticks: 0,
  home: undefined,
}));

/**
 * Walks an actor about at random, seen from above. When it is blocked it takes one of the open directions, and while
 * there is none it stands idle. It draws on `world.random()`. One wanderer can drive many actors.
 */
export function wanderer(options: WandererOptions): Behaviour {
  const { speed, directions = 4, walkTime = 2 } = checkOptions("A wanderer's options", options);
  amount('speed', speed);
  const diagonals = oneOf('directions', directions, DIRECTION_COUNTS) === 8;
  if (typeof walkTime !== 'number' || !(walkTime > 0)) refuse('walkTime', 'a number above 0', walkTime);
  const scout = new Scout();
  /** The move that was last looked at. */
  const move = new Place();

  /** A way is open if it leads further than the room in one cell, or a shut-in actor would rattle about in there. */
  function isOpen(actor: Actor, world: World, step: Step): boolean {
    const share = Math.max(1 - (0.75 * Math.min(actor.width, actor.height)) / step.length, 0.25);
    move.x = step.x * share;
    move.y = step.y * share;
    return scout.canMove(actor, world, move);
  }

  function chooseStep(actor: Actor, world: World): Step | undefined {
    const steps = stepsOf(world.map.grid, diagonals);
    let chosen: Step | undefined;
    // Taking the nth open way with a chance of 1 in n makes all of them equally likely.
    for (let index = 0, open = 0; index < steps.length; index++) {
      if (isOpen(actor, world, steps[index]!) && (++open === 1 || world.random() * open < 1)) chosen = steps[index];
    }
    return chosen;
  }

  /** From a nook between slanting walls no direction may be open, and yet the middle of the next cell be in reach. */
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
      // The way out of a notch may be along the edge alone.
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
    return Math.abs(move.x) + Math.abs(move.y) > HAIR && scout.canMove(actor, world, move);
  }

  function leavesSolid(actor: Actor, world: World): boolean {
    const turn = scout.escapesOf(actor, world)[0]?.places[0];
    if (!turn) return false;
    move.x = turn.x - (actor.x + actor.width / 2);
    move.y = turn.y - (actor.y + actor.height / 2);
    // A rounding error towards the middle of the solid would count as going deeper.
    if (Math.abs(move.x) <= HAIR) move.x = 0;
    if (Math.abs(move.y) <= HAIR) move.y = 0;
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
      showGait(actor, world, state.ticks > 0 && speed > 0);
    },
  };
}

function homeOf(actor: Actor, { map, edges }: World): Home {
  const stops = new Stops(map, actor.width, actor.height);
  const stop = stops.of(stops.cellAt(actor.x + actor.width / 2, actor.y + actor.height / 2));
  return { x: stop.x, y: stop.y, isNotch: edges === 'solid' && !containsCell(map.bounds, stop.column, stop.row) };
}
