import { HeightRun } from './height-run.js';
import { MixedRun, stateOf } from './mixed-run.js';

/**
 * What `hashOfLongRun` gives in every JavaScript engine. A change to motion or to a behaviour may move it: if that is
 * meant, put the new hash here, and see that Node and the browser both pass.
 */
export const PINNED_HASH = 'd91a7c0427dedebe05fd81cdf1ec8cdaf625247f76d1b2d2b2b81fab8115a62d';

const SECONDS_EACH = 30;

/** The SHA-256 of half a minute of the mixed run for each kind of edge: the state at each second, and every event. */
export async function hashOfLongRun(): Promise<string> {
  const lines = (['solid', 'open', 'wrap'] as const).flatMap((edges, seed) => {
    const { world, log } = new MixedRun(seed, edges).populate();
    for (let second = 0; second < SECONDS_EACH; second++) {
      for (let tick = 0; tick < 60; tick++) world.step();
      log.push(JSON.stringify(stateOf(world), (_, value) => (Object.is(value, -0) ? '-0' : value)));
    }
    return log;
  });
  return hashOf(lines);
}

/** The same for `hashOfRunWithHeight`. */
export const PINNED_HEIGHT_HASH = 'f419fcc66b7ffc66a3c47beee229869671d336f5188b4e3e3a83996efeea4b43';

/** The SHA-256 of ten seconds of jumps, lifts and falls for each kind of edge. */
export async function hashOfRunWithHeight(): Promise<string> {
  const lines = (['solid', 'open', 'wrap'] as const).flatMap((edges, seed) => {
    const run = new HeightRun(seed, edges).populate();
    for (let tick = 0; tick < 600; tick++) run.world.step();
    return [...run.log, run.state()];
  });
  return hashOf(lines);
}

async function hashOf(lines: readonly string[]): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(lines.join('\n')));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
