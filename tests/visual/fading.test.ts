import { flat, isometric } from '@tileprism/render';
import { expect, test } from 'vitest';
import { expectBaseline } from './baseline.js';
import { CELL, idOf, paintedMap } from './fixtures/painted-map.js';
import { renderer, show } from './fixtures/stage.js';

const EMPTY = ['....', '....', '....', '....'];
const middle = (letter: string) => ['....', '....', `..${letter}.`, '....'];
const tree = { id: 1, gid: idOf('c'), x: 24, y: 64, width: 32, height: 48 };
const ceiling = [{ name: 'form', type: 'string', value: 'ceiling' }];
const objects = (properties = []) => ({ type: 'objectgroup', objects: [tree], properties });

/** The hero stands at `behind`, where the thing covers the middle of its top. The thing is green or has green in it. */
const CASES = [
  { thing: 'an upright', view: flat, layer: middle('u'), behind: [40, 38] },
  { thing: 'a tile object', view: flat, layer: objects(), behind: [40, 40] },
  { thing: 'a ceiling layer', view: flat, layer: middle('^'), behind: [40, 40] },
  { thing: 'a ceiling of objects', view: flat, layer: objects(ceiling), behind: [40, 40] },
  { thing: 'a block', view: isometric, layer: middle('T'), behind: [26, 26] },
  { thing: 'an upright', view: isometric, layer: middle('u'), behind: [35, 35] },
  { thing: 'a tile object', view: isometric, layer: objects(), behind: [24, 40] },
  {
    thing: 'a native block',
    view: isometric,
    layer: { rows: middle('G'), offsety: -22 },
    behind: [26, 26],
    native: true,
  },
  { thing: 'a native ceiling', view: isometric, layer: middle('^'), behind: [40, 40], native: true },
];

test.each(CASES)(
  '$thing fades while it hides the followed actor in $view.name',
  async ({ view: create, layer, behind, native }) => {
    const map = paintedMap({ layers: [EMPTY, layer], orientation: native ? 'isometric' : 'orthogonal' });
    const { view, spawnAt, shoot } = await show(map, create());
    const hero = spawnAt(behind[0], behind[1], { colour: 0xff0000 });
    view.camera.follow(hero);
    const { x, y } = view.toScreen({
      x: behind[0],
      y: behind[1],
      z: create === flat ? 0 : native && !layer.offsety ? 2 : 8,
    });
    const solid = shoot().rgbAt(x, y);
    expect(solid[1]).toBeGreaterThan(150);

    view.projection = create({ fadeTo: 0.25 });
    const faded = shoot().rgbAt(x, y);
    expect(faded[1]).toBeCloseTo(solid[1] / 4, -1);
    expect(faded[0]).toBeGreaterThan(100);
    expect(view.pick(x, y).actor).toBe(hero);

    view.camera.follow(null);
    expect(shoot().rgbAt(x, y)).toEqual(solid);
  },
);

test.each([
  { view: flat, layer: middle('u'), inFront: [40, 46] },
  { view: flat, layer: middle('^'), inFront: [40, 52] },
  { view: isometric, layer: ['TTTT', 'T...', 'T...', 'T...'], inFront: [20, 20] },
])('nothing fades that is behind or beside the actor in $view.name', async ({ view: create, layer, inFront }) => {
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [EMPTY, layer] }), create());
  view.camera.follow(spawnAt(inFront[0], inFront[1]));
  const { data } = shoot();
  view.projection = create({ fadeTo: 0 });
  expect(shoot().data.every((value, at) => value === data[at])).toBe(true);
});

test('a block fades by small steps as the actor walks past behind it', async () => {
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [middle('T')] }), isometric({ fadeTo: 0.2 }));
  const hero = spawnAt(0, 2 * CELL - 4);
  view.camera.follow(hero);
  const greens = Array.from({ length: 56 }, (_, step) => {
    hero.x = step;
    const { x, y } = view.toScreen({ x: 40, y: 40, z: 48 });
    return shoot().rgbAt(x, y)[1];
  });
  expect([greens[0], Math.min(...greens), greens.at(-1)]).toEqual([255, 51, 255]);
  expect(Math.max(...greens.slice(1).map((green, step) => Math.abs(green - greens[step])))).toBeLessThan(80);
});

test('a faded wall looks as its baseline does', async () => {
  const rows = ['wwwwwww', 'wwwwwww', 'wwwwwww', 'RRTTTTR', 'wwwwwww'];
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [rows] }), isometric({ fadeTo: 0.35 }), { zoom: 2 });
  renderer.resize(320, 200);
  view.camera.follow(spawnAt(44, 36));
  spawnAt(72, 70, { colour: 0x0000ff });
  await expectBaseline('faded-wall', shoot());
});
