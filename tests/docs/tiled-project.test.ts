import { loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { textOf } from './pages.js';

const PLAIN = { solid: false, oneWay: false, ladder: false, sensor: false, form: 'floor', height: 32, side: 0 };

function load(layer: object) {
  const size = { width: 1, height: 1 };
  const tileset = { firstgid: 1, name: 'tiles', tilewidth: 32, tileheight: 32, tiles: [{ id: 0 }, { id: 1 }] };
  const map = { ...size, ...tileset, class: 'Lighting', orientation: 'orthogonal', tilesets: [tileset] };
  const files = {
    'map.tmj': JSON.stringify({ ...map, layers: [{ ...size, type: 'tilelayer', data: [1], ...layer }] }),
    project: textOf('docs/tileprism.tiled-project'),
  };
  return loadMap('map.tmj', { project: 'project', read: (url) => new TextEncoder().encode(files[url]) });
}

test.each([
  ['Wall', { solid: true, form: 'block' }],
  ['Panel', { solid: true, form: 'panel' }],
  ['Door', { solid: true, form: 'door' }],
  ['Ceiling', { form: 'ceiling' }],
  ['Upright', { solid: true, form: 'upright' }],
  ['Ground', { elevation: 0 }],
  ['OneWay', { oneWay: true }],
  ['Ladder', { ladder: true }],
  ['Sensor', { sensor: true }],
])("the project's class %s states its traits and no others, without a warning", async (name, traits) => {
  const map = await load({ class: name });
  expect(map.traitsOfTile(map.tileLayers[0], 1)).toEqual({ ...PLAIN, ...traits });
  expect(map.warnings).toEqual([]);
});

test('changed members count, and a lamp has the rest of its class', async () => {
  const light = { name: 'light', type: 'class', propertytype: 'Light', value: { strength: 2 } };
  const map = await load({
    class: 'Wall',
    properties: [{ name: 'height', value: 48 }, { name: 'side', value: 2 }, light],
  });
  expect(map.traitsAt(0, 0)).toMatchObject({
    height: 48,
    side: 2,
    light: { colour: 0xffd9a0, radius: 80, strength: 2 },
  });
});
