import { type World, walker } from '@tileprism/core';

export function receive(world: World, message: string): void {
  world.restore(JSON.parse(message), { revive: (actor) => (actor.behaviour = walker({ speed: 90 })) });
}
