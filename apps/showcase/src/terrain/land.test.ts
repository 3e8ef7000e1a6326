import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { Land } from './land.js';

const WILDS = fileURLToPath(new URL('../../assets/wilds.tmj', import.meta.url));
const FLIPPED = 0x80000000;

async function island() {
  const land = await Land.create(await loadMap(WILDS));
  land.generate('prism');
  land.history.clear();
  return { land, file: JSON.parse(land.write()) };
}

function stroke(land: Land) {
  land.map.setElevation(5, 0, 77);
  land.map.layer('Plants').set(5, 0, land.map.tilesets[1].firstId);
  land.history.endStep();
}

const OBJECTS = {
  type: 'objectgroup',
  id: 7,
  name: 'Places',
  objects: [
    { id: 3, name: 'start', point: true, x: 8, y: 9 },
    { id: 4, template: '../chest.tx', x: 1, y: 2 },
  ],
};

test('all that was added in Tiled is written again, around the edits', async () => {
  const { land, file } = await island();
  const [ground, plants] = file.layers;
  const roofs = { ...ground, id: 5, name: 'Roofs', data: ground.data.map(() => 1003) };
  const sky = { type: 'imagelayer', id: 6, name: 'Sky', image: 'sky.png' };
  plants.data[0] = FLIPPED + 1002;
  ground.data[1] += FLIPPED;
  Object.assign(plants, { opacity: 0.5, locked: true });
  Object.assign(file, { nextobjectid: 40, editorsettings: { export: { format: 'lua' } } });
  file.layers = [sky, ground, { type: 'group', id: 8, name: 'Above', layers: [plants, roofs] }, OBJECTS];
  file.tilesets.push({ firstgid: 1000, source: '../houses.tsx' });
  file.tilesets[0].properties = [{ name: 'author', type: 'string', value: 'Ann' }];
  file.properties.unshift({ name: 'music', type: 'file', value: 'sea.ogg' });

  await land.open(JSON.stringify(file), 'mine.tmj');
  expect(land.hasUnshownParts).toBe(true);
  expect(JSON.parse(land.write())).toEqual(file);

  stroke(land);
  plants.data[5] = file.tilesets[1].firstgid;
  file.properties[1].value = expect.any(String);
  const written = land.write();
  expect(JSON.parse(written)).toEqual(file);
  const { land: later } = await island();
  await later.open(written, 'mine.tmj');
  expect(later.map.elevationAt(5, 0)).toBe(77);
});

test('tiles keep their meaning when Tiled renumbers and compresses them', async () => {
  const { land, file } = await island();
  const before = land.map.tileLayers.map((layer) => layer.copyPatch(land.map.bounds));
  for (const tileset of file.tilesets) tileset.firstgid += 10;
  file.tilesets.unshift({ firstgid: 1, source: 'first.tsx' });
  for (const layer of file.layers) {
    const cells = Uint32Array.from(layer.data, (id: number) => id && id + 10);
    Object.assign(layer, { encoding: 'base64', compression: 'zlib', data: deflateSync(cells).toString('base64') });
  }
  land.generate('other');
  await land.open(JSON.stringify(file), 'mine.tmj');
  expect(land.map.tileLayers.map((layer) => layer.copyPatch(land.map.bounds))).toEqual(before);
  stroke(land);
  const plants = JSON.parse(land.write()).layers[1];
  expect([plants.data[5], plants.encoding]).toEqual([land.map.tilesets[1].firstId + 10, undefined]);
});

test("undo and redo take a file's additions away and back, even if no cell differs", async () => {
  const { land, file } = await island();
  const texts = [land.write()];
  file.layers.push(OBJECTS);
  for (const step of [
    () => land.open(JSON.stringify(file), 'mine.tmj'),
    async () => stroke(land),
    async () => land.generate('other'),
  ]) {
    await step();
    texts.push(land.write());
  }
  expect(texts.map((text) => text.includes('Places'))).toEqual([false, true, true, true]);
  const seen = (['undo', 'undo', 'undo', 'undo', 'redo', 'redo', 'redo'] as const).map((way) => {
    land.history[way]();
    return `${texts.indexOf(land.write())} ${land.seed}`;
  });
  expect(seen).toEqual(['2 prism', '1 prism', '0 prism', '0 prism', '1 prism', '2 prism', '3 other']);
});

test.each(['layers', 'tilesets'])('a map that has lost one of its %s is refused, and changes nothing', async (list) => {
  const { land, file } = await island();
  const before = land.write();
  file[list][1].name = 'Renamed';
  await expect(land.open(JSON.stringify(file), 'mine.tmj')).rejects.toThrow('the layers Ground and Plants');
  expect([land.write() === before, land.history.canUndo]).toEqual([true, false]);
});

test('a file brings its own seed, so that By height lays what its island had, and a picture has none', async () => {
  const { land, file } = await island();
  const groundsByHeight = () => {
    land.paint({ cell: { column: 80, row: 100 }, radius: 16, ground: undefined });
    land.history.endStep();
    return Array.from({ length: 25 }, (_, index) => land.cover.groundAt(68 + index, 100));
  };
  const before = groundsByHeight();
  land.generate('other');
  await land.open(JSON.stringify(file), 'mine.tmj');
  expect([land.seed, groundsByHeight()]).toEqual(['prism', before]);

  land.importHeights({ width: 1, height: 1, data: Uint8ClampedArray.of(99, 99, 99, 255) });
  expect([land.seed, land.write().includes('prism"')]).toEqual([undefined, false]);
  land.history.undo();
  expect(land.seed).toBe('prism');
});

test('errors name the file as it was given, and no other', async () => {
  const { land, file } = await island();
  file.layers[0].data.pop();
  await expect(land.open(JSON.stringify(file), 'my land #1.tmj')).rejects.toThrow(/^my land #1.tmj, layer "Ground"/);
  const world = JSON.stringify({ type: 'world', maps: [{ fileName: 'a.tmx', x: 0, y: 0 }] });
  await expect(land.open(world, 'all.json')).rejects.toThrow(/^It must be a map from this page/);
});
