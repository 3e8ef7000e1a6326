import { World } from '@tileprism/core';
import { WorldView, flat, isometric, mode7, raycast } from '@tileprism/render';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectBaseline } from './baseline.js';
import { idOf, paintedMap } from './fixtures/painted-map.js';
import { HUES } from './fixtures/shot.js';
import { sheetOf } from './fixtures/sprites.js';
import { CLEAR_DAY, renderer, shoot as shootStage, show } from './fixtures/stage.js';

const BLACK_DAY = { ...CLEAR_DAY, sky: 0, haze: 0 };
const EMPTY = Array(8).fill('........');
const EIGHTH = Math.PI / 4;

/** Each view, with the heading that points up its screen, away from the eye. */
const VIEWS = [
  { name: 'flat', projection: flat(), away: -2 * EIGHTH, camera: {} },
  { name: 'isometric', projection: isometric(), away: -3 * EIGHTH, camera: {} },
  { name: 'turned isometric', projection: isometric({ turn: 1 }), away: -EIGHTH, camera: {} },
  { name: 'mode7', projection: mode7({ ...BLACK_DAY, distance: 5 }), away: 1, camera: { heading: 1 } },
  { name: 'raycast', projection: raycast(BLACK_DAY), away: 0, camera: { x: 64 - 90, heading: 0 } },
];

describe.each(VIEWS)('in the $name view', ({ projection, away, camera }) => {
  /** Puts a sprite in the middle of the map, which the camera looks at. */
  async function showSprite(sprite, rows = EMPTY) {
    const shown = await show(paintedMap({ layers: [rows] }), projection, camera);
    await shown.view.load(sprite.sheet);
    return { ...shown, actor: shown.spawnAt(64, 64, { sprite }) };
  }

  test('a clip of 1, 4 or 8 directions shows the side that is turned to the eye', async () => {
    const four = { up: [0], right: [2], down: [4], left: [6] };
    const eight = { ...four, upRight: [1], downRight: [3], downLeft: [5], upLeft: [7] };
    const sheet = await sheetOf(['rgbycmwo'], { frameWidth: 8, clips: { one: { frames: [3] }, four, eight } });
    const { actor, view, shoot } = await showSprite({ sheet });
    const feet = view.toScreen({ x: 64, y: 64 });
    const huesOf = (clip: string, eighths: number[]) => {
      actor.play(clip);
      const hueFacing = (eighth: number) => {
        actor.heading = away + eighth * EIGHTH;
        return shoot().hueAt(feet.x, feet.y - 2);
      };
      return eighths.map(hueFacing).join('');
    };
    expect(huesOf('one', [0, 2, 5])).toBe('yyy');
    expect(huesOf('four', [0, 2, 4, 6, 0.4, 2.4, -4.4])).toBe('rbcwrbc');
    expect(huesOf('eight', [0, 1, 2, 3, 4, 5, 6, 7])).toBe('rgbycmwo');
  });

  test('flips move the picture and its picking together', async () => {
    const { actor, view, shoot } = await showSprite({ sheet: await sheetOf(['r.', 'gb']) });
    const { left, right } = { left: shoot().find('g').left + 2, right: shoot().find('b').right - 2 };
    const { top, bottom } = { top: shoot().find('r').top + 2, bottom: shoot().find('b').bottom - 2 };
    const corners = [
      [left, top],
      [right, top],
      [left, bottom],
      [right, bottom],
    ];
    for (const [flipX, flipY, hues] of [
      [true, false, ' rbg'],
      [false, true, 'gbr '],
      [true, true, 'bg r'],
    ] as const) {
      Object.assign(actor.sprite, { flipX, flipY });
      const shot = shoot();
      expect(corners.map(([x, y]) => shot.hueAt(x, y)).join('')).toBe(hues);
      expect(corners.map(([x, y]) => view.pick(x, y)?.actor === actor)).toEqual(Array.from(hues, (hue) => hue !== ' '));
    }
  });

  test('scale stretches it about its anchor, which stays on the feet', async () => {
    const { actor, view, shoot } = await showSprite({ sheet: await sheetOf(['m']) });
    const plain = shoot().find('m');
    const [size, feetX] = [plain.right - plain.left, (plain.left + plain.right) / 2];
    Object.assign(actor.sprite, { scale: { x: 3, y: 2 }, anchor: { x: 1, y: 1 } });
    const { left, top, right, bottom } = shoot().find('m');
    const errors = [right - feetX, bottom - plain.bottom, (right - left) / 3 - size, (bottom - top) / 2 - size];
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1.5);
    expect([left + 1, right + 1].map((x) => view.pick(x, top + 1)?.actor)).toEqual([actor, undefined]);
  });

  test('tint and alpha multiply its colours, and with no alpha it is not picked', async () => {
    const { actor, view, shoot } = await showSprite({ sheet: await sheetOf(['y']), tint: 0x80ffff, alpha: 0.5 });
    const { x, y } = view.toScreen({ x: 64, y: 64 });
    expect(shoot().rgbAt(x, y - 2)).toEqual([64, 128, 0]);
    expect(view.pick(x, y - 2)?.actor).toBe(actor);
    actor.sprite.alpha = 0;
    expect(view.pick(x, y - 2)?.actor).toBeUndefined();
  });

  test('its shadow stays on the ground when it rises, and is not picked', async () => {
    const {
      world,
      view,
      actor: other,
      shoot,
    } = await showSprite({ sheet: await sheetOf(['m']) }, Array(8).fill('wwwwwwww'));
    const actor = world.spawn({ x: 48, y: 48, z: 30, width: 32, height: 32, sprite: other.sprite });
    world.remove(other);
    const { x, y } = view.toScreen({ x: 64, y: projection.name === 'flat' ? 80 : 64 });
    expect(shoot().rgbAt(x, y)).toEqual([255, 255, 255]);
    actor.sprite.shadow = true;
    expect(shoot().rgbAt(x, y)).toEqual([153, 153, 153]);
    expect(view.pick(x, y).actor).toBeUndefined();
  });

  test('a sheet that the view has never been told of shows once its image arrives', async () => {
    const { spawnAt, shoot } = await show(paintedMap({ layers: [EMPTY] }), projection, camera);
    shoot();
    spawnAt(64, 64, { sprite: await sheetOf(['g']) });
    await expect.poll(() => shoot().find('g').count).toBeGreaterThan(30);
  });
});

test('a scaled sprite shows although its box is far off screen', async () => {
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [EMPTY] }), flat());
  const sheet = await sheetOf(['g']);
  await view.load(sheet);
  spawnAt(64, 400, { sprite: { sheet, scale: 60 } });
  expect(shoot().find('g').count).toBe(160 * 120);
});

test('sprites from several atlas pages and plain boxes cover one another by their feet', async () => {
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [EMPTY] }), flat());
  // A picture this wide gets a page to itself.
  const [small, wide] = [await sheetOf(['g']), await sheetOf(['b'.repeat(70)])];
  await Promise.all([view.load(small), view.load(wide)]);
  for (const [y, sprite] of [
    [70, small],
    [64, small],
    [68, undefined],
    [66, wide],
    [72, wide],
  ] as const)
    spawnAt(64, y, { sprite });
  const shot = shoot();
  expect([56, 58, 60, 62, 64].map((y) => shot.hueAt(80, y)).join('')).toBe('gbmgb');
});

test('of two level actors the younger is in front, all the while they move', async () => {
  const { world, shoot } = await show(paintedMap({ layers: [EMPTY] }), flat());
  world.spawn({ x: 60, y: 30 - 7.3, width: 8, height: 7.3, vy: 17, solid: false, colour: HUES.r });
  world.spawn({ x: 58, y: 30 - 12.1, width: 12, height: 12.1, vy: 17, solid: false, colour: HUES.g });
  for (let frame = 0; frame < 20; frame++) {
    world.advance(0.013);
    expect(shoot().find('r').count).toBe(0);
  }
});

test('one tile object whose form is ceiling lies over an actor in front of it', async () => {
  const properties = [{ name: 'form', type: 'string', value: 'ceiling' }];
  const objects = [{ id: 1, gid: idOf('g'), x: 56, y: 64, width: 16, height: 16, properties }];
  const { spawnAt, shoot } = await show(paintedMap({ layers: [EMPTY, { type: 'objectgroup', objects }] }), flat());
  spawnAt(64, 64);
  expect(shoot().find('m')).toMatchObject({ count: 32, top: 60 });
});

test.each([0, 600])('a layer whose form is ceiling lies over the actors, with gravity %i', async (gravity) => {
  const properties = [{ name: 'form', type: 'string', value: 'ceiling' }];
  const world = new World(await paintedMap({ layers: [['ww'], { rows: ['G.'], properties }] }), { gravity });
  const view = await WorldView.create({ renderer, world, projection: flat() });
  onTestFinished(() => view.destroy());
  world.spawn({ x: 12, y: 4, width: 8, height: 8, colour: HUES.m });
  expect(shootStage(view).find('m')).toMatchObject({ count: 32, left: 80 });
});

test.each(VIEWS.slice(0, 4))(
  'styled sprites look as their baseline does in the $name view',
  async ({ name, projection }) => {
    const rows = ['TTTTTT', 'Twwwww', 'TwwwLw', 'Twwwww', 'Twwwww'];
    const { view, world, shoot } = await show(paintedMap({ layers: [rows] }), projection, { zoom: 2, heading: -2 });
    renderer.resize(320, 200);
    const sheet = await sheetOf(['.oo.', 'rmmb', '.m..']);
    await view.load(sheet);
    const spawn = (x, y, z, style) =>
      world.spawn({ x, y, z, width: 8, height: 8, sprite: { sheet, shadow: true, ...style } });
    spawn(16, 50, 0, {});
    spawn(68, 36, 4, { scale: 0.5, flipX: true });
    spawn(44, 24, 10, { scale: 0.5, tint: 0x8080ff, flipY: true });
    spawn(70, 68, 0, { scale: { x: 0.5, y: 1 }, alpha: 0.5 });
    world.spawn({ x: 34, y: 56, width: 40, height: 6, colour: HUES.g });
    await expectBaseline(`sprites-${name.replace(' ', '-')}`, shoot());
  },
);
