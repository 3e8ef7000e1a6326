import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { loadMap } from '../../index.js';

const load = (text: string) => loadMap('a', { read: () => Buffer.from(text) });
const tmx = (content: string, width = 1, height = width) =>
  `<map width="${width}" height="${height}" tilewidth="8" tileheight="8">${content}</map>`;
const tmj = (fields: string) => `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[],${fields}}`;
const nest = (open: string, close: string, depth: number) => open.repeat(depth) + close.repeat(depth);
/** Decoding this layer would be refused as damage, so a refusal for its size shows that none was decoded. */
const UNDECODABLE = '<layer><data encoding="base64">?</data></layer>';

it.each([
  ['cells in a map or layer', tmx('', 100_000)],
  ['cells in a map or layer', tmx('<layer width="9000" height="9000"><data encoding="base64">?</data></layer>')],
  ['cells in all layers', tmx(UNDECODABLE.repeat(17), 4096)],
  ['cells in all layers', tmx(UNDECODABLE.repeat(9), 1, 1_000_000)],
  ['cells from the origin', tmx('', 2_000_000, 1)],
  [
    'cells from the origin',
    tmx('<layer><data encoding="base64"><chunk x="1048570" y="0" width="16" height="16">?</chunk></data></layer>'),
  ],
  ['1,024 layers', tmx('<imagelayer/>'.repeat(1025))],
  ['1,024 layers', tmx('<objectgroup/>'.repeat(1025))],
  // These are not well formed, so a refusal for their count shows that they were not parsed.
  ['1,024 layers', '<layer '.repeat(1025)],
  ['1,024 tilesets', '<tileset '.repeat(1025)],
  ['1,024 tilesets', tmx('<tileset firstgid="1" source="a"/>'.repeat(1025))],
  ['nesting', tmx(nest('<group>', '</group>', 65))],
  ['nesting', tmx(nest('<group>', '</group>', 100_000))],
  ['nesting', tmx(nest('<properties><property type="class">', '</property></properties>', 70))],
  ['nesting', tmj(`"layers":[${nest('{"type":"group","layers":[', ']}', 1000)}]`)],
  ['nesting', tmj(`"properties":{"a":${nest('[', ']', 100_000)}}`)],
  [
    '10,000 templates',
    tmx(
      `<objectgroup>${Array.from({ length: 10_001 }, (_, index) => `<object template="${index}"/>`).join('')}</objectgroup>`,
    ),
  ],
  ['64 patterns', JSON.stringify({ patterns: Array.from({ length: 65 }, () => ({ regexp: '(a)(b)' })) })],
  ['XML tags', tmx('<a/>'.repeat(2_000_000))],
])('refuses a file over the limit on %s (%#)', async (limit, text) => {
  await expect(load(text)).rejects.toMatchObject({ code: 'limit-exceeded', message: expect.stringContaining(limit) });
});

it('goes on to decode 16 layers of 4096 × 4096 cells', async () => {
  await expect(load(tmx(UNDECODABLE.repeat(16), 4096))).rejects.toThrow('the Base64 data is damaged');
});

it('loads a layer of 4096 × 4096 cells', async () => {
  const cells = new Uint32Array(4096 * 4096).fill(1);
  cells[cells.length - 1] = 2;
  const data = deflateSync(cells, { level: 1 }).toString('base64');
  const map = await load(tmx(`<layer><data encoding="base64" compression="zlib">${data}</data></layer>`, 4096));
  expect(map.tileLayers.map((layer) => layer.get(4095, 4095))).toEqual([2]);
});

it('lists at most 100 warnings', async () => {
  const ids = Array.from({ length: 400 }, (_, index) => index + 1);
  expect((await load(tmx(`<layer><data encoding="csv">${ids.join()}</data></layer>`, 20))).warnings).toHaveLength(100);
});
