import { type Actor, type World, sliceSheet } from '@tileprism/core';
import image from '../assets/coin.png';

const SIZE = 12;

const sprite = sliceSheet({
  image,
  frameWidth: 16,
  frameHeight: 16,
  columns: 4,
  clips: { idle: { fps: 8, frames: [0, 1, 2, 3] } },
});

/** Puts a coin on each of the map's objects of the class "Coin", in place of any earlier ones. */
export function placeCoins(world: World, hero: Actor): Actor[] {
  for (const old of world.actors.filter(({ kind }) => kind === 'coin')) world.remove(old);

  const points = world.map.objects.filter((object) => object.class === 'Coin');
  return points.map(({ x, y }) => {
    const box = { x: x - SIZE / 2, y: y - SIZE / 2, width: SIZE, height: SIZE };
    const coin = world.spawn({ ...box, kind: 'coin', sprite, sensor: true, gravity: 0 });
    coin.on('enter', ({ actor }) => {
      if (actor === hero) world.remove(coin);
    });
    return coin;
  });
}
