import { World } from '@tileprism/core';
import { WorldView, flat } from '@tileprism/render';
import { expect, onTestFinished, test } from 'vitest';
import { idOf, paintedMap } from './fixtures/painted-map.js';
import { renderer, shoot as shootStage, show } from './fixtures/stage.js';

const GROUND = ['wwww', 'wwww', 'wwww', 'wwww'];
const house = { gid: idOf('r'), x: 0, y: 48, width: 32, height: 48 };
/** Its feet are higher up than those of the house, and it juts out 8 pixels to the right. */
const sign = { gid: idOf('b'), x: 24, y: 24, width: 16, height: 16 };
const layerOf = (objects: object[], settings = {}) => ({ type: 'objectgroup', objects, ...settings });

test.each([
  ['a later layer', {}],
  ['a later layer with a manual order', { draworder: 'index' }],
  ['a later layer with parallax', { parallaxy: 0.99 }],
])('an object on %s covers one that stands lower', async (_, settings) => {
  const { shoot } = await show(paintedMap({ layers: [GROUND, layerOf([house]), layerOf([sign], settings)] }), flat());
  expect(shoot().find('b').count).toBe(16 * 16);
});

test('a turned object sorts by its position, not by where its feet end up', async () => {
  const upsideDown = { ...sign, x: 16, y: 40, rotation: 180 };
  const { shoot } = await show(paintedMap({ layers: [GROUND, layerOf([upsideDown, { ...house, y: 44 }])] }), flat());
  // It hangs from 40 to 56, and the house covers it down to 44.
  expect(shoot().find('b').count).toBe(16 * 12);
});

test('an actor passes behind a house and its sign together, and behind the sign alone by its own feet', async () => {
  const map = paintedMap({ layers: [GROUND, layerOf([house]), layerOf([sign])] });
  const { world, spawnAt, shoot } = await show(map, flat());
  const hero = spawnAt(32, 24);
  // Of its 8 × 8 pixels, the house hides the left half and the sign the top half.
  expect(shoot().find('m').count).toBe(4 * 4);
  world.map.layer('layer 1', 'objects').visible = false;
  expect(shoot().find('m').count).toBe(8 * 8);
  world.map.layer('layer 1', 'objects').visible = true;
  hero.y = 44;
  expect(shoot().find('m').count).toBe(8 * 8);
});

test('an object that only touches a nearer one keeps its own place among the actors', async () => {
  const map = paintedMap({ layers: [GROUND, layerOf([house]), layerOf([{ ...sign, x: 32 }])] });
  const { spawnAt, shoot } = await show(map, flat());
  spawnAt(40, 24);
  expect(shoot().find('m').count).toBe(8 * 8);
});

test('in a world with gravity, an actor jumps in front of the objects', async () => {
  const world = new World(await paintedMap({ layers: [GROUND, layerOf([house])] }), { gravity: 900 });
  world.spawn({ x: 8, y: 8, width: 8, height: 8, colour: 0xff00ff });
  const view = await WorldView.create({ renderer, world, projection: flat() });
  onTestFinished(() => view.destroy());
  expect(shootStage(view).find('m').count).toBe(8 * 8);
});

test.each([
  ['among the actors', []],
  ['under a later layer', [['...w', '....', '....', '....']]],
])('objects of an isometric map that are %s go down the screen', async (_, later) => {
  // The blue one has the smaller y, but is 4 pixels lower on screen.
  const objects = [
    { gid: idOf('b'), x: 26, y: 22, width: 32, height: 32 },
    { gid: idOf('r'), x: 16, y: 24, width: 32, height: 32 },
  ];
  const shown = async (chosen: object[]) => {
    const map = paintedMap({ layers: [GROUND, layerOf(chosen), ...later], orientation: 'isometric' });
    return (await show(map, flat())).shoot().find('b');
  };
  expect(await shown(objects)).toEqual(await shown(objects.slice(0, 1)));
});
