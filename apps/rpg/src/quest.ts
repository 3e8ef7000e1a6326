// What there is in the game, and what happens when things meet. It needs no browser.
import {
  type Actor,
  type Entrance,
  Game,
  type MapObject,
  type Occupant,
  type TileMap,
  flowFollower,
  fogOf,
  pathFollower,
  walker,
  wanderer,
} from '@tileprism/core';
import { SHEETS } from './sheets.js';

export interface HeroData {
  health: number;
  hasSpade: boolean;
  hasShard: boolean;
  /** What he was last told. */
  message: string;
}

export type Quest = Game<HeroData>;

export const FULL_HEALTH = 5;
export const BOX = { width: 10, height: 10 };

/** The bits of collision layers. The maps give their water the second. */
const [PEOPLE, WATER, FRIENDS] = [1, 2, 4];
const SIGHT = 5.5 * 16;

const follow = pathFollower({ speed: 80, smooth: true });
const swarm = flowFollower({ speed: 32 });
const stroll = wanderer({ speed: 20 });

export function startQuest(load: (name: string) => Promise<TileMap>, arrive?: (quest: Quest) => void): Promise<Quest> {
  const data = {
    health: FULL_HEALTH,
    hasSpade: false,
    hasShard: false,
    message: 'The elder by the fountain wants a word.',
  };
  const hero = { ...BOX, kind: 'hero', mask: PEOPLE | WATER, behaviour: walker({ speed: 90 }), data };
  return Game.start({ map: 'isle', load, hero, populate, equip, arrive });
}

function populate({ class: kind, x, y }: MapObject, quest: Quest): void {
  const box = { x: x + 3, y: y + 3, ...BOX, kind };
  if (kind === 'elder' || kind === 'villager') quest.spawn(box);
  if (kind === 'squire') quest.spawn({ ...box, layer: FRIENDS });
  if (kind === 'shard') quest.spawn({ ...box, sensor: true, light: { colour: 0xff9070 } });
  // Slimes swim.
  if (kind === 'slime') quest.spawn({ ...box, mask: PEOPLE, data: { isWounded: false } });
}

function equip(actor: Actor, quest: Quest): void {
  const { hero, world } = quest;
  actor.sprite = { sheet: SHEETS[actor.kind]!, scale: actor.data.isWounded ? 0.7 : 1 };
  if (actor.kind === 'villager') actor.behaviour = stroll;
  if (actor.kind === 'squire') {
    actor.behaviour = follow;
    follow.chase(actor, hero);
  }
  if (actor.kind === 'slime') {
    actor.behaviour = {
      update(slime, ...tick) {
        if (fogOf(world).sees(slime)) swarm.chase(slime, hero);
        swarm.update(slime, ...tick);
      },
    };
  }
  if (actor !== hero) return;
  fogOf(world).addViewer(hero, SIGHT);
  hero.on('enter', (what) => enter(quest, what));
  hero.on('contact', ({ actor: other }) => other?.kind === 'slime' && hurt(quest, other));
}

function enter(quest: Quest, { actor, object }: Occupant): void {
  const { hero, world } = quest;
  if (object?.class === 'door') {
    const { map, at, level } = object.properties;
    if (typeof map === 'string' && typeof at === 'string')
      goTo(quest, map, typeof level === 'string' ? { level, name: at } : at);
  }
  if (object?.class === 'spade') {
    world.map.layer('Things', 'objects').remove(object);
    Object.assign(hero.data, { hasSpade: true, message: 'A spade! Use it on the river.' });
  }
  if (actor?.kind === 'shard') {
    world.remove(actor);
    Object.assign(hero.data, { hasShard: true, message: 'The shard! Take it to the elder.' });
  }
}

function hurt(quest: Quest, slime: Actor): void {
  const { hero } = quest;
  knockBack(hero, slime);
  if (--hero.data.health > 0) return;
  Object.assign(hero.data, { health: FULL_HEALTH, message: 'Your squire has carried you home.' });
  goTo(quest, 'isle', 'Player');
}

export function knockBack(target: Actor, by: Actor): void {
  const heading = Math.atan2(target.middle.y - by.middle.y, target.middle.x - by.middle.x);
  target.impulse({ x: 260 * Math.cos(heading), y: 260 * Math.sin(heading) }, { stun: true });
}

function goTo(quest: Quest, map: string, at: Entrance): void {
  const squires = quest.world.actors.filter(({ kind }) => kind === 'squire');
  quest.travel(map, at, { with: squires }).catch((error: Error) => (quest.hero.data.message = error.message));
}
