import { loadMap } from '@tileprism/core';
import { flat } from '@tileprism/render';
import { expect, test } from 'vitest';
import { PROJECT, layer, project, serving, tileset } from '../support/ldtk-project.js';
import { HUES } from './fixtures/shot.js';
import { show } from './fixtures/stage.js';

/** 8 × 8 pixels: blue, in a red border 2 pixels wide. */
async function paintFrame(): Promise<ArrayBuffer> {
  const canvas = new OffscreenCanvas(8, 8);
  const context = canvas.getContext('2d')!;
  for (const [hue, inset] of [
    [HUES.r, 0],
    [HUES.b, 2],
  ] as const) {
    context.fillStyle = `#${hue.toString(16).padStart(6, '0')}`;
    context.fillRect(inset, inset, 8 - 2 * inset, 8 - 2 * inset);
  }
  return (await canvas.convertToBlob()).arrayBuffer();
}

test.each([
  ['NineSlice', 64 * 24, (64 - 4) * (24 - 4)],
  ['Repeat', 64 * 24, 8 * 3 * 4 * 4],
])('an LDtk entity in the mode %s keeps the size of its pixels', async (tileRenderMode, area, blue) => {
  const door = { __identifier: 'Door', defUid: 5, px: [8, 8], __tile: { tilesetUid: 1, x: 0, y: 0, w: 8, h: 8 } };
  const entities = [{ uid: 5, width: 64, height: 24, tileRenderMode, nineSliceBorders: [2, 2, 2, 2] }];
  const defs = { entities, tilesets: [tileset({ pxWid: 8, pxHei: 8 })] };
  const { read } = serving(
    project([layer('Things', 'Entities', { entityInstances: [door] })], { defs, level: { pxWid: 80, pxHei: 40 } }),
  );
  const map = loadMap(PROJECT, { read: (path) => (path === PROJECT ? read(path) : paintFrame()) });
  const shot = (await show(map, flat())).shoot();
  expect([shot.find('r').count, shot.find('b').count]).toEqual([area - blue, blue]);
  // Stretching would make the border 16 pixels wide.
  expect(shot.find('b').left - shot.find('r').left).toBe(2);
});
