import type { Intent } from '@tileprism/core';
import type { ParallelLens } from './optics/parallel-lens.js';

/** What the player holds, each number from -1 to 1. `Controls.read()` returns one. */
export interface SteeringInput {
  /** Right on screen. */
  readonly x: number;
  /** Down on screen, or backward. */
  readonly y: number;
  /** To the right, in views that turn. By default `x`. */
  readonly turn?: number;
  /** To the right, in views that turn. */
  readonly strafe?: number;
  /** Whether the jump button is down. `view.steer` adds it to the intent, whatever the projection. */
  readonly jump?: boolean;
}

/** Moves the way the input points on screen. */
export function steerOnScreen({ layout }: ParallelLens, input: SteeringInput): Intent {
  const from = layout.editorToWorld(0, 0);
  // A diagonal on screen is taken as the diamond's edge, so that two keys walk along an isometric wall.
  const across = layout.editorToWorld(1, 0);
  const down = layout.editorToWorld(0, 1);
  const acrossShare = input.x / Math.hypot(across.x - from.x, across.y - from.y);
  const downShare = input.y / Math.hypot(down.x - from.x, down.y - from.y);
  return atMostOne(
    (across.x - from.x) * acrossShare + (down.x - from.x) * downShare,
    (across.y - from.y) * acrossShare + (down.y - from.y) * downShare,
  );
}

/** Walks along the heading, strafes across it and turns. */
export function steerAhead(heading: number, { x, y, turn = x, strafe = 0 }: SteeringInput): Intent {
  const forwardX = Math.cos(heading);
  const forwardY = Math.sin(heading);
  return { ...atMostOne(-y * forwardX - strafe * forwardY, -y * forwardY + strafe * forwardX), turn };
}

function atMostOne(x: number, y: number): Intent {
  const length = Math.max(1, Math.hypot(x, y));
  return { x: x / length, y: y / length };
}
