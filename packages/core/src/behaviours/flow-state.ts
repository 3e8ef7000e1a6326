import type { Actor } from '../world/actor.js';
import type { PathStatus, Position } from './follower-state.js';
import { type Aim, createAim } from './locomotion.js';
import { MemorySlot } from './memory-slot.js';

/** A flow follower's state for one actor. Snapshots store it, so its keys must not change. */
export type FlowState = {
  status: PathStatus;
  /** The point that it goes to, unless it chases. */
  goal: Position | null;
  /** The id of the actor that it chases, or 0. */
  quarry: number;
  aim: Aim;
  /** Whether `aim` is the goal, and the cost of the way on from there. */
  isLast: boolean;
  beyond: number;
  /** Of two followers, the one with the lower rank has right of way. It is the cost of the way that it has left. */
  rank: number;
  /** Ticks left before it reads the flow field again. */
  wait: number;
  /** Ticks left for which it steps aside, and the direction of that. */
  aside: number;
  asideX: number;
  asideY: number;
};

export const flowStates = /* @__PURE__ */ new MemorySlot<FlowState>('flowFollower', () => ({
  status: 'idle',
  goal: null,
  quarry: 0,
  aim: createAim(),
  isLast: false,
  beyond: 0,
  rank: 0,
  wait: 0,
  aside: 0,
  asideX: 0,
  asideY: 0,
}));

/** Replaces an actor's orders. With neither a goal nor a quarry it becomes idle. */
export function setFlowGoal(actor: Actor, goal: Position | null, quarry = 0): void {
  const change: Partial<FlowState> = { status: goal || quarry ? 'moving' : 'idle', goal, quarry, wait: 0 };
  Object.assign(flowStates.of(actor), change);
}
