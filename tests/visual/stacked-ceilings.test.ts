import { loadMap } from '@tileprism/core';
import { raycast } from '@tileprism/render';
import { expect, test } from 'vitest';
import { PROJECT, project, serving, tile, tileLayer, tileset } from '../support/ldtk-project.js';
import { paintPicture } from './fixtures/painted-map.js';
import { CLEAR_DAY, show } from './fixtures/stage.js';

test('a ceiling tile under another in an LDtk stack is drawn, is picked and keeps out the daylight', async () => {
  const cells = [0, 8].flatMap((y) => [0, 8, 16, 24].map((x) => [x, y]));
  // In every cell a blue ceiling, and then a white floor.
  const tiles = [0, 8].flatMap((left) => cells.map(([x, y]) => tile(x, y, left)));
  const art = tileset({ pxWid: 16, pxHei: 8, customData: [{ tileId: 0, data: 'form=ceiling' }] });
  const { read } = serving(project([tileLayer('Room', tiles)], { defs: { tilesets: [art] } }));
  const picture = await paintPicture(['bw']);
  const map = loadMap(PROJECT, { read: (path) => (path === PROJECT ? read(path) : picture.arrayBuffer()) });
  const { view, shoot } = await show(map, raycast(CLEAR_DAY), { x: 4, y: 7 });
  const [above, below] = [8, 0].map((z) => view.toScreen({ x: 14, y: 7, z }));

  expect(shoot().hueAt(above.x, above.y)).toBe('b');
  expect(view.pick(above.x, above.y)).toMatchObject({ column: 1, row: 0, face: 'ceiling' });
  view.indoors = 0x00ff00;
  expect(shoot().hueAt(below.x, below.y)).toBe('g');
});
