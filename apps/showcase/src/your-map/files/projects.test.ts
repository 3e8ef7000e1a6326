import { loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { unpack } from './drop.js';
import { type Offered, offer } from './offered.js';
import { Reading } from './reading.js';
import { Shelf } from './shelf.js';

/** A map of one row, whose art is `tiles.png`. */
function tmx(cells: string, layer = 'Ground') {
  return `<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
      <image source="tiles.png" width="16" height="8"/></tileset>
    <layer id="1" name="${layer}" width="4" height="1"><data encoding="csv">${cells}</data></layer></map>`;
}

const [DUNGEON, EDITED, VILLAGE] = [tmx('1,1,1,2'), tmx('1,1,2,2'), tmx('2,2,2,1')];

/** Gives files and opens maps as the page does. Each returns the text of the picture that the map then draws with. */
function visitor() {
  const shelf = new Shelf();
  let reading: Reading | undefined;
  async function open(map: Offered) {
    reading = new Reading(shelf.projectOf(map), map);
    const { read, list } = reading;
    return loadMap(map.path, { read, list })
      .then(async ({ tilesets }) => Buffer.from(await read(tilesets[0].images[0].url)).toString())
      .catch(() => undefined);
  }
  async function give(files: Record<string, string>) {
    const given = Object.entries(files).map(([path, text]) => offer(path, text.length, async () => Buffer.from(text)));
    const [map = reading!.map] = await shelf.add(await unpack(given), reading);
    return open(map);
  }
  return { shelf, give, open };
}

test.each([
  ['a/dungeon.tmx', 'a/tiles.png', 'b/village.tmx'],
  ['a/dungeon.tmx', 'a/tiles.png', 'village.tmx'],
  ['dungeon.tmx', 'tiles.png', 'village.tmx'],
  ['level1.tmx', 'tiles.png', 'level1.tmx'],
  ['maps/level1.tmx', 'maps/tiles.png', 'maps/level1.tmx'],
  ['a/level1.tmx', 'a/tiles.png', 'level1.tmx'],
])('after %s with %s, another map %s lacks its art, and then each has its own', async (first, art, second) => {
  const { shelf, give, open } = visitor();
  expect(await give({ [first]: DUNGEON, [art]: 'stone' })).toBe('stone');
  expect(await give({ [second]: VILLAGE })).toBeUndefined();
  expect(shelf.loansFor(shelf.maps[1], 'tiles.png')).toMatchObject([{ file: { path: art }, owner: { path: first } }]);
  expect(await give({ 'tiles.png': 'grass' })).toBe('grass');
  expect([await open(shelf.maps[0]), await open(shelf.maps[1])]).toEqual(['stone', 'grass']);
});

test('a file goes to the map that is open, not to the newest', async () => {
  const { shelf, give, open } = visitor();
  await give({ 'dungeon.tmx': DUNGEON });
  await give({ 'village.tmx': VILLAGE });
  await open(shelf.maps[0]);
  expect([await give({ 'tiles.png': 'stone' }), await open(shelf.maps[1])]).toEqual(['stone', undefined]);
});

test('of two projects in one drop, a loose file mends only the one that asked for it', async () => {
  const { shelf, give, open } = visitor();
  await give({ 'a/dungeon.tmx': DUNGEON, 'a/tiles.png': 'stone', 'b/village.tmx': VILLAGE });
  await open(shelf.maps[1]);
  expect([await give({ 'tiles.png': 'grass' }), await open(shelf.maps[0])]).toEqual(['grass', 'stone']);
});

test.each([
  ['level1.tmx', 'level1.tmx'],
  ['a/level1.tmx', 'a/level1.tmx'],
  ['a/level1.tmx', 'level1.tmx'],
])('%s, edited and given again as %s, keeps the art that it was last given', async (first, second) => {
  const { shelf, give } = visitor();
  await give({ [first]: DUNGEON, [first.replace('level1.tmx', 'tiles.png')]: 'stone' });
  await give({ 'tiles.png': 'marble' });
  await give({ 'village.tmx': VILLAGE, 'tiles.png': 'grass' });
  expect(await give({ [second]: EDITED })).toBe('marble');
  expect(shelf.maps.map(({ path }) => path)).toEqual([first, 'village.tmx']);
});

test('a loose map replaces the namesake that it resembles', async () => {
  const { give } = visitor();
  await give({ 'a/1.tmx': DUNGEON, 'a/tiles.png': 'stone', 'b/1.tmx': VILLAGE, 'b/tiles.png': 'grass' });
  expect([await give({ '1.tmx': VILLAGE }), await give({ '1.tmx': EDITED })]).toEqual(['grass', 'stone']);
});

test.each([
  ['other layers', { '1.tmx': tmx('1,1,1,2', 'Sea') }],
  ['other art', { '1.tmx': EDITED, 'tiles.png': 'grass' }],
])('a loose map of the same name with %s is another project', async (_, files) => {
  const { shelf, give, open } = visitor();
  await give({ '1.tmx': DUNGEON, 'tiles.png': 'stone' });
  await give(files);
  expect(shelf.projectOf(shelf.maps[1])).not.toBe(shelf.projectOf(shelf.maps[0]));
  expect(await open(shelf.maps[0])).toBe('stone');
});

test('a damaged map finds its art once it is given whole', async () => {
  const { give } = visitor();
  await give({ '1.tmx': DUNGEON.slice(0, 99), 'tiles.png': 'stone' });
  expect(await give({ '1.tmx': DUNGEON })).toBe('stone');
});

test.each([
  ['names', { maps: [{ fileName: 'm-0-0.tmx', x: 0, y: 0 }] }],
  ['matches', { patterns: [{ regexp: 'm-(\\d+)-(\\d+)\\.tmx', multiplierX: 32, multiplierY: 8 }] }],
])('a world takes a later map that it %s', async (_, world) => {
  const { shelf, give, open } = visitor();
  await give({ 'all.world': JSON.stringify({ type: 'world', ...world }), 'tiles.png': 'stone' });
  await give({ 'm-0-0.tmx': DUNGEON });
  expect(await open(shelf.maps[0])).toBe('stone');
});
