import { expect, it } from 'vitest';
import { Flip, loadMap, saveMap } from '../../index.js';

/* Forms that Tiled never writes but opens, and that generators do write. The expected values are Tiled 1.8.2's. */

const load = (text: string) => loadMap('a', { read: () => Buffer.from(text) });
const tmj = (data: unknown[]) =>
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

it('takes ids that JSON holds as text, but no other text', async () => {
  expect((await load(tmj(['0', '3']))).layer('a').get(1, 0)).toBe(3);
  await expect(load(tmj(['0', '']))).rejects.toThrow('cell 2 must be a tile id, not ""');
});

it.each([-1, -(2 ** 31) - 1])('refuses %d, which is no flipped id', async (cell) => {
  await expect(load(tmj([0, cell]))).rejects.toThrow(`cell 2 must be a tile id, not ${cell}`);
});

it('doubles the digits of a short colour', async () => {
  expect(
    (await load('<map width="1" height="1" tilewidth="8" tileheight="8" backgroundcolor="#aBc"/>')).background,
  ).toEqual({ rgb: 0xaabbcc, alpha: 1 });
});

const withFloat = (value: string) =>
  `<map width="1" height="1" tilewidth="8" tileheight="8"><properties>
    <property name="limit" type="float" value="${value}"/>
    <property name="limits" type="list"><item type="float" value="${value}"/></property>
  </properties></map>`;

it.each([
  ['inf', Infinity, 'inf'],
  ['-inf', -Infinity, '-inf'],
  ['nan', Number.NaN, 'nan'],
  ['-nan', Number.NaN, 'nan'],
  ['Infinity', Infinity, 'inf'],
  ['-1e999', -Infinity, '-inf'],
])('reads the float %s, and saves it as text that Tiled reads', async (written, limit, text) => {
  const map = await load(withFloat(written));
  const saved = saveMap(map);
  expect(JSON.parse(saved).properties[0]).toEqual({ name: 'limit', type: 'float', value: text });
  for (const { properties, warnings } of [map, await load(saved)]) {
    expect([properties, warnings]).toEqual([{ limit, limits: [limit] }, []]);
  }
});

it('refuses a float that is no number at all', async () => {
  await expect(load(withFloat('info'))).rejects.toThrow('property "limit": a number expected, "info" found');
});

it('does not take for 0 the null that Tiled exports to JSON for an infinity', async () => {
  const properties = [{ name: 'limit', type: 'float', value: null }];
  const map = await load(JSON.stringify({ ...JSON.parse(tmj([0, 0])), properties }));
  expect(map.properties.limit).toBeNaN();
  expect(map.warnings).toEqual([expect.stringContaining('property "limit": the number is null')]);
});
