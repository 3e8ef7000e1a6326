import { fileURLToPath } from 'node:url';
import { World, findPath, findStart, loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';

const MAP = new URL('../../../../packages/create/templates/top-down/assets/map.tmx', import.meta.url);

test("the top-down starter's hero can walk to every coin", async () => {
  const world = new World(await loadMap(fileURLToPath(MAP)));
  const hero = world.spawn(findStart(world, { width: 10, height: 10 }));
  const coins = world.map.objects.filter((object) => object.class === 'Coin');
  expect(coins.map(({ x, y }) => findPath(world, hero, { x, y })?.at(-1))).toMatchObject(
    coins.map(({ x, y }) => ({ x, y })),
  );
});
