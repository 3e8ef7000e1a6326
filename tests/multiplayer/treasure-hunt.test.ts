import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import { joinWorld } from '@tileprism/colyseus';
import { serve } from '@tileprism/colyseus/server';
import { loadMap } from '@tileprism/core';
import { expect, onTestFinished, test } from 'vitest';
import { HERO_BEHAVIOUR, ROOM } from '../../apps/multiplayer/src/rules.js';
import { HuntRoom } from '../../apps/multiplayer/src/server/hunt-room.js';
import { APP } from './processes.js';
import { play, until } from './rooms.js';

test('a hunter digs up a treasure that no client was told of, and a rival sees the hole and the score', async () => {
  const server = await serve({ rooms: { [ROOM]: HuntRoom }, port: 0 });
  onTestFinished(() => server.close());
  const enter = async (name) => {
    const map = await loadMap(join(APP, '../showcase/assets/island.tmx'));
    return play(await joinWorld(server.url, { room: ROOM, map, behaviour: HERO_BEHAVIOUR, options: { name } }));
  };
  const [hunter, rival] = [await enter('a name that is far too long'), await enter({ not: 'text' })];
  const hero = matchMaker.getLocalRoomById(hunter.room.roomId).heroOf(hunter.room);
  expect(hunter.hero.data).toEqual({ name: 'a name that is f', look: 0, found: 0, paces: hero.data.paces });
  expect(rival.hero.data.name).toBe('Player 2');

  const { map } = rival.world;
  const { column, row } = (hero.data.treasure = map.grid.worldToCell(hero.middle.x, hero.middle.y));
  const before = { tile: map.layer('Ground').get(column, row), z: map.elevationAt(column, row) };
  hunter.hero.intent = { x: 0, y: 0, dig: true };
  await until(() => expect(rival.actor(hero.id).data.found).toBeGreaterThan(0));
  expect(Object.keys(rival.actor(hero.id).data)).toEqual(['name', 'look', 'found']);
  expect(map.elevationAt(column, row)).toBe(before.z - 3);
  expect(map.layer('Ground').get(column, row)).not.toBe(before.tile);
});
