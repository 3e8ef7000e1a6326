import { type Actor, type Intent, World, loadMap, walker } from '@tileprism/core';

const world = new World(await loadMap('public/island.tmx'));
const players = new Map<string, Actor>();

export function join(name: string): void {
  const size = { width: 12, height: 12 };
  const place = world.findFreePlace({ ...size, near: { x: 64, y: 64 } });
  players.set(name, world.spawn({ ...place, ...size, kind: 'player', behaviour: walker({ speed: 90 }) }));
}

export function steer(name: string, intent: Intent): void {
  const player = players.get(name);
  if (player) player.intent = intent;
}

/** Call it from a timer, and send the result to every player. */
export function advance(seconds: number): string {
  world.advance(seconds);
  return JSON.stringify(world.snapshot());
}
