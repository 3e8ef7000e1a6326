import { loadSheet } from '@tileprism/core';
import { flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { paintPicture, paintedMap } from './fixtures/painted-map.js';
import { sheetOf } from './fixtures/sprites.js';
import { CLEAR_DAY, show } from './fixtures/stage.js';

const BLACK_DAY = { ...CLEAR_DAY, sky: 0, haze: 0 };
const EMPTY = Array(8).fill('........');
const EIGHTH = Math.PI / 4;

/** Each view, with the heading that points up its screen, away from the eye. */
const VIEWS = [
  { name: 'flat', projection: flat(), away: -2 * EIGHTH, camera: {} },
  { name: 'isometric', projection: isometric(), away: -3 * EIGHTH, camera: {} },
  { name: 'mode7', projection: mode7({ ...BLACK_DAY, distance: 5 }), away: 1, camera: { heading: 1 } },
  { name: 'raycast', projection: raycast(BLACK_DAY), away: 0, camera: { x: 64 - 90, heading: 0 } },
  { name: 'voxel', projection: voxel({ ...BLACK_DAY, range: 16 }), away: 0, camera: { heading: 0 } },
];

/** Loads an atlas whose image is painted from rows of hues. */
async function atlasOf(rows: string[], atlas: object | string) {
  const text = new TextEncoder().encode(typeof atlas === 'string' ? atlas : JSON.stringify(atlas));
  const picture = await (await paintPicture(rows)).arrayBuffer();
  return loadSheet('atlas', { image: 'picture', read: (url) => (url === 'atlas' ? text : picture) });
}

describe.each(VIEWS)('in the $name view', ({ projection, away, camera }) => {
  /** Puts a sprite in the middle of the map, which the camera looks at. */
  async function showSprite(sprite) {
    const shown = await show(paintedMap({ layers: [EMPTY] }), projection, camera);
    await shown.view.load(sprite.sheet);
    return { ...shown, actor: shown.spawnAt(64, 64, { sprite }) };
  }

  /** Where each hue is drawn, and whether the actor is picked at points around its feet. */
  function lookOf({ actor, view, shoot }) {
    const shot = shoot();
    const feet = view.toScreen({ x: 64, y: 64 });
    const offsets = [-22, -14, -10, -6, -2, 2, 6, 10, 14];
    const picks = offsets.flatMap((y) => offsets.map((x) => view.pick(feet.x + x, feet.y + y)?.actor === actor));
    expect(picks).toContain(true);
    return { hues: Array.from('rgby', (hue) => shot.find(hue)), picks };
  }

  /** The looks of an actor that wears each sheet in turn. */
  async function looksOf(sheets, heading = 0) {
    const shown = await showSprite({ sheet: sheets[0] });
    await Promise.all(sheets.map((sheet) => shown.view.load(sheet)));
    shown.actor.heading = heading;
    return sheets.map((sheet) => {
      shown.actor.sprite = sheet;
      return lookOf(shown);
    });
  }

  test('art that faces right is mirrored about its pivot when the actor faces left', async () => {
    const oneSided = await sheetOf(['r.', 'gb'], { pivot: { x: 4, y: 16 }, clips: { idle: { right: [0] } } });
    const [mirrored, drawnLeft] = await looksOf(
      [oneSided, await sheetOf(['.r', 'bg'], { pivot: { x: 12, y: 16 } })],
      away - 2 * EIGHTH,
    );
    expect(mirrored).toEqual(drawnLeft);
  });

  test('an atlas at twice the scale is drawn and picked as the plain one', async () => {
    const frame = { frame: { x: 0, y: 0, w: 32, h: 32 }, pivot: { x: 0.25, y: 1 } };
    const doubled = await atlasOf(['rr..', 'rr..', 'ggbb', 'ggbb'], { frames: [frame], meta: { scale: '2' } });
    const shown = await showSprite({ sheet: await sheetOf(['r.', 'gb'], { pivot: { x: 4, y: 16 } }) });
    shown.view.sampling = 'nearest';
    const plain = lookOf(shown);
    await shown.view.load(doubled);
    shown.actor.sprite = doubled;
    expect(lookOf(shown)).toEqual(plain);
  });

  test('split layers, and a trimmed and rotated frame of XML, are drawn and picked as the whole picture', async () => {
    const cel = (layer: string, frame: object, x: number, y: number) => ({
      filename: `hero (${layer}).aseprite`,
      frame,
      spriteSourceSize: { x, y },
      sourceSize: { w: 24, h: 16 },
    });
    const layered = await atlasOf(['wbr', '..g'], {
      frames: [cel('body', { x: 0, y: 0, w: 16, h: 8 }, 8, 8), cel('head', { x: 16, y: 0, w: 8, h: 16 }, 8, 0)],
      meta: { app: 'aseprite', layers: [{ name: 'body' }, { name: 'head', blendMode: 'multiply' }] },
    });
    const turned = await atlasOf(
      ['gr', 'b.'],
      `<TextureAtlas><SubTexture name="a" x="0" y="0" width="16" height="16" rotated="true"
        frameX="-8" frameY="0" frameWidth="24" frameHeight="16"/></TextureAtlas>`,
    );
    const [whole, ...others] = await looksOf([
      await sheetOf(['r.', 'gb'], { pivot: { x: 4, y: 16 } }),
      layered,
      turned,
    ]);
    expect(others).toEqual([whole, whole]);
  });
});

test('a frame shows although its box is far off screen and the first frame is small', async () => {
  const { view, spawnAt, shoot } = await show(paintedMap({ layers: [EMPTY] }), flat());
  const frames = [1, 8].map((size) => ({ filename: `${size}`, frame: { x: 0, y: 0, w: size, h: size } }));
  const sheet = await atlasOf(['g'], { frames, animations: { idle: ['8'] }, meta: { scale: 1 / 60 } });
  await view.load(sheet);
  spawnAt(64, 500, { sprite: sheet });
  expect(shoot().find('g').count).toBeGreaterThan(160 * 60);
});
