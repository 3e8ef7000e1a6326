import { expect, it } from 'vitest';
import { Flip, loadMap } from '../../index.js';

/* Forms that Tiled never writes but opens, and that generators do write. The expected values are Tiled 1.8.2's. */

const load = (text: string) => loadMap('a', { read: () => Buffer.from(text) });
const tmj = (data: number[]) =>
  JSON.stringify({
    width: 2,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    layers: [{ type: 'tilelayer', name: 'a', data }],
  });

it('takes a flipped id that JSON holds as a signed number', async () => {
  const layer = (await load(tmj([3 | 0x80000000, 0]))).layer('a');
  expect([layer.get(0, 0), layer.flipsAt(0, 0)]).toEqual([3, Flip.horizontal]);
});

it.each([-1, -(2 ** 31) - 1])('refuses %d, which is no flipped id', async (cell) => {
  await expect(load(tmj([0, cell]))).rejects.toThrow(`cell 2 must be a tile id, not ${cell}`);
});

it('doubles the digits of a short colour', async () => {
  expect(
    (await load('<map width="1" height="1" tilewidth="8" tileheight="8" backgroundcolor="#aBc"/>')).background,
  ).toEqual({ rgb: 0xaabbcc, alpha: 1 });
});
