// Each map in `editor` has beside it the picture that Tiled's own rasteriser drew of it.
// To draw one, run this there, with Debian's `tiled` package:
// QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing NAME.tmx NAME.png
import { loadMap } from '@tileprism/core';
import { flat } from '@tileprism/render';
import { describe, expect, test } from 'vitest';
import { fetchPicture, pictureOfMap } from '../support/canvas.js';
import { differenceOf } from '../support/difference.js';
import { renderer, show } from './fixtures/stage.js';

const FOLDER = '/tests/visual/editor';
const NAMES = Object.keys(import.meta.glob('./editor/*.tmx', { query: '?url' })).map((path) => path.slice(9, -4));

describe.each(NAMES)('%s', (name) => {
  const load = () => Promise.all([loadMap(`${FOLDER}/${name}.tmx`), fetchPicture(`${FOLDER}/${name}.png`)]);

  test('is drawn by renderMap as Tiled draws it', async () => {
    const [map, reference] = await load();
    const ours = await pictureOfMap(renderer, map, { x: 0, y: 0, width: reference.width, height: reference.height });
    expect(differenceOf(ours, reference).wrong.length).toBe(0);
  });

  test('is drawn by the flat view as Tiled draws it', async () => {
    const [map, reference] = await load();
    const { width, height } = reference;
    const camera = map.grid.editorToWorld(Math.round(width / 2), Math.round(height / 2));
    const { shoot } = await show(map, flat({ bounded: false }), camera);
    renderer.resize(width, height);
    renderer.background.color = 0x808080;
    expect(differenceOf(shoot(), reference).wrong.length).toBe(0);
  });
});
