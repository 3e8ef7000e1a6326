import { POP_UP_KINDS, loadMap } from '@tileprism/core';
import { expect, test } from 'vitest';
import { textOf } from './pages.js';

const PLAIN = {
  solid: false,
  oneWay: false,
  ladder: false,
  sensor: false,
  overhead: false,
  sorted: false,
  mark: false,
  form: 'floor',
  height: 32,
  base: 0,
  side: 0,
};

function load(layer: object, options: object = { project: 'project' }, tile: object = {}) {
  const size = { width: 1, height: 1 };
  const tileset = { firstgid: 1, name: 'tiles', tilewidth: 32, tileheight: 32, tiles: [{ id: 0, ...tile }, { id: 1 }] };
  const map = { ...size, ...tileset, class: 'Lighting', orientation: 'orthogonal', tilesets: [tileset] };
  const files = {
    'map.tmj': JSON.stringify({ ...map, layers: [{ ...size, type: 'tilelayer', data: [1], ...layer }] }),
    game: JSON.stringify({
      propertyTypes: [{ name: 'Door', type: 'class', members: [{ name: 'to', type: 'string', value: '' }] }],
    }),
    project: textOf('docs/tileprism.tiled-project'),
  };
  return loadMap('map.tmj', { guess: false, ...options, read: (url) => new TextEncoder().encode(files[url]) });
}

test.each([
  ['Wall', { solid: true, form: 'block' }],
  ['Panel', { solid: true, form: 'panel', sorted: true }],
  ['Door', { solid: true, form: 'door', sorted: true }],
  ['Ceiling', { form: 'ceiling', overhead: true }],
  ['Upright', { solid: true, form: 'upright', sorted: true }],
  ['Ground', { elevation: 0 }],
  ['OneWay', { oneWay: true }],
  ['Ladder', { ladder: true }],
  ['Sensor', { sensor: true }],
  ['RaisedBlock', { solid: true, form: 'block', base: 28, height: 4 }],
  ['RisingRamp', { solid: true, form: 'block', ramp: 'north', height: 16 }],
  ['OneWayLedge', { oneWay: true, ledge: 'south' }],
  ['ClosedSides', { noEntry: ['north'] }],
  ['SelectiveSolid', { solid: true, collisionLayer: 2 }],
  ['PopUpArea', { mark: true, popUp: 'flat' }],
])('the class %s states its traits and no others, with the project or without', async (name, traits) => {
  const maps = [await load({ class: name }), await load({ class: name }, {}), await load({}, {}, { type: name })];
  for (const map of maps) {
    expect(map.traitsOfTile(map.tileLayers[0], 1)).toEqual({ ...PLAIN, ...traits });
    expect(map.warnings).toEqual([]);
  }
});

test("a game's own class of the same name means what its project says", async () => {
  const map = await load({}, { project: 'game' }, { type: 'Door' });
  expect(map.traitsAt(0, 0)).toEqual(PLAIN);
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

test('the enum PopUpKind offers every kind', () => {
  const { propertyTypes } = JSON.parse(textOf('docs/tileprism.tiled-project'));
  expect(propertyTypes).toContainEqual(expect.objectContaining({ name: 'PopUpKind', values: POP_UP_KINDS }));
});
