// What the player's buttons do.
import { type Actor, ObjectLayer, type Point, paintTerrain } from '@tileprism/core';
import { type Quest, knockBack } from './quest.js';

const REACH = 12;

function ahead({ heading }: Actor, length: number): Point {
  return { x: length * Math.cos(heading), y: length * Math.sin(heading) };
}

export function dash({ hero }: Quest): void {
  if (!hero.hasImpulse()) hero.impulse(ahead(hero, 300));
}

/** Talks to, strikes, cuts or fills in whatever is in front of the hero. */
export function act(quest: Quest): void {
  const { hero, world } = quest;
  const { x, y } = ahead(hero, REACH);
  const box = { x: hero.x + x, y: hero.y + y, width: hero.width, height: hero.height };
  for (const { actor, object, cell } of world.queryBox(box)) {
    if (actor?.kind === 'elder') talk(quest, actor);
    if (actor?.kind === 'slime') strike(quest, actor);
    if (object?.class === 'bush') world.map.layer('Things', 'objects').remove(object);
    if (cell && hero.data.hasSpade && world.map.traitsAt(cell.column, cell.row).collisionLayer) {
      paintTerrain(world.map.layer('Ground'), cell.column, cell.row, 'sand');
    }
  }
}

function strike({ hero, world }: Quest, slime: Actor): void {
  if (slime.data.isWounded) return world.remove(slime);
  slime.data.isWounded = true;
  slime.resize({ width: 7, height: 7 });
  slime.sprite!.scale = 0.7;
  knockBack(slime, hero);
}

function talk({ hero, world }: Quest, elder: Actor): void {
  if (!hero.data.hasShard) {
    hero.data.message =
      'Our shard lies under the tower, over the river. Cut through the hedge, and find my spade in the woods.';
    return;
  }
  Object.assign(hero.data, { hasShard: false, message: 'Our light is back. Thank you!' });
  const lights = world.map.addLayer(new ObjectLayer({ name: 'Lights' }));
  lights.add({ ...elder.middle, traits: { light: { colour: 0xffd890, radius: 160 } } });
}
