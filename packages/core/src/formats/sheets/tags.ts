import type { Tag } from './schema.js';

/** The length of `playOrder(tag)`, known before the list is made. */
export function stepCountOf({ from, to, direction, repeat }: Tag): number {
  const span = to - from;
  if (!direction.startsWith('pingpong') || span === 0) return (span + 1) * Math.max(repeat, 1);
  return repeat === 0 ? 2 * span : span * repeat + 1;
}

/**
 * The frames that an Aseprite tag shows: one round if it loops, and otherwise all of them. A ping-pong shows each end
 * once as it turns (1 2 3 2 1 2 …), and each way counts as one repeat.
 */
export function playOrder(tag: Tag): number[] {
  const { from, to, direction } = tag;
  const span = to - from;
  const period = direction.startsWith('pingpong') && span > 0 ? 2 * span : span + 1;
  return Array.from({ length: stepCountOf(tag) }, (_, step) => {
    const phase = step % period;
    const distance = phase > span ? period - phase : phase;
    return direction.endsWith('reverse') ? to - distance : from + distance;
  });
}
