import { EPSILON } from '../paths/endpoints.js';
import { ScratchPoint } from '../paths/scratch.js';
import { moveToNearestCopy } from '../paths/wrapping.js';
import type { Actor } from '../world/actor.js';
import type { World } from '../world/world.js';
import type { FollowerState } from './follower-state.js';

/**
 * In cells: a target that moves less than this counts as still. Otherwise a close chaser would keep stopping and
 * starting.
 */
const SLACK = 0.25;

/** Tells a chaser whether it has caught its target, and whether the target has moved. */
export class TargetTracker {
  readonly #target = new ScratchPoint();
  readonly #chaser = new ScratchPoint();

  /** Whether the two touch, or have touched and are still close. */
  isCaught(actor: Actor, world: World, target: Actor, { status }: Pick<FollowerState, 'status'>): boolean {
    const chaser = this.#chaser;
    chaser.x = actor.x + actor.width / 2;
    chaser.y = actor.y + actor.height / 2;
    const { x, y } = moveToNearestCopy(world, this.#middleOf(target), chaser);
    const across = Math.abs(x - chaser.x) - (actor.width + target.width) / 2;
    const down = Math.abs(y - chaser.y) - (actor.height + target.height) / 2;
    const above =
      world.gravityZ > 0 ? Math.max(target.z - actor.z - actor.sizeZ, actor.z - target.z - target.sizeZ) : 0;
    // Their heights must overlap. If one's feet are only level with the other's head, a floor may lie between them.
    if (world.gravityZ > 0 && above > -EPSILON) return false;
    return Math.max(across, down) <= (status === 'arrived' ? SLACK * world.map.grid.cellHeight : EPSILON);
  }

  /**
   * Whether the target has left the point that the path leads to. Once the chaser has arrived there, any move counts.
   */
  hasMoved(world: World, target: Actor, { goals, path, next }: FollowerState): boolean {
    const goal = goals[0]!;
    const { x, y } = moveToNearestCopy(world, this.#middleOf(target), goal);
    const slack = next < path.length ? SLACK * world.map.grid.cellHeight : EPSILON;
    const isOnOtherFloor = goal.z !== undefined && target.onGround && Math.abs(target.z - goal.z) > slack;
    return isOnOtherFloor || Math.max(Math.abs(x - goal.x), Math.abs(y - goal.y)) > slack;
  }

  #middleOf(target: Actor): { x: number; y: number } {
    this.#target.x = target.x + target.width / 2;
    this.#target.y = target.y + target.height / 2;
    return this.#target;
  }
}
