import type { Point } from '@tileprism/core';
import type { Picked, WorldView } from '@tileprism/render';

/** In CSS pixels: a press that moves farther is a swipe. */
const SLOP = 10;

/**
 * Calls `listener` with what is under a click or a tap. Pixi's `pointertap` also follows a swipe, which is for looking
 * round, as is the mouse in first person.
 */
export function onTap(view: WorldView, listener: (pick: Picked) => void): void {
  /** Where each pointer went down, for as long as it stays near there. */
  const presses = new Map<number, Point>();
  view.on('pointerdown', ({ pointerId, global }) => presses.set(pointerId, global.clone()));
  view.on('pointerupoutside', ({ pointerId }) => presses.delete(pointerId));
  view.on('globalpointermove', ({ pointerId, global }) => {
    const start = presses.get(pointerId);
    if (start && Math.hypot(global.x - start.x, global.y - start.y) > SLOP) presses.delete(pointerId);
  });
  view.on('pointertap', (event) => {
    const isLooking = event.pointerType === 'mouse' && view.projection.name === 'raycast';
    if (!presses.delete(event.pointerId) || event.button !== 0 || isLooking) return;
    const { pick } = event;
    if (pick) listener(pick);
  });
}
