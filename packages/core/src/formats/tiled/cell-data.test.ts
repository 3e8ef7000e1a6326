import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Flip, type TileprismError, loadMap } from '../../index.js';

const TILESET = `<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png" width="32" height="32"/></tileset>`;
const load = (text: string) => loadMap('a.tmx', { read: () => Buffer.from(text) });
const tmx = (data: string, infinite = 0) =>
  `<map width="3" height="2" tilewidth="8" tileheight="8" infinite="${infinite}">${TILESET}<layer name="Ground">${data}</layer></map>`;
const tmj = (layer: object, infinite = false) =>
  JSON.stringify({
    width: 3,
    height: 2,
    tilewidth: 8,
    tileheight: 8,
    infinite,
    tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8, image: 't.png', imagewidth: 32, imageheight: 32 }],
    layers: [{ type: 'tilelayer', name: 'Ground', ...layer }],
  });
const csv = (text: string) => tmx(`<data encoding="csv">${text}</data>`);
const base64 = (bytes: Buffer, compression = '') =>
  tmx(`<data encoding="base64" compression="${compression}">\n   ${bytes.toString('base64')}\n  </data>`);

// The last cell has the hexagonal bit, which means nothing on a square grid.
const CELLS = [1, 0, 0x80000002, 0x40000003, 0xe0000004, 0x10000010];
const BYTES = Buffer.alloc(24);
CELLS.forEach((cell, index) => BYTES.writeUInt32LE(cell, index * 4));
/** As the `zstd` program packs them. */
const ZSTD = Buffer.from('KLUv/SAYwQAAAQAAAAAAAAACAACAAwAAQAQAAOAQAAAQ', 'base64');

describe('cells', () => {
  it.each([
    ['CSV', csv(`\r\n${CELLS.slice(0, 3).join(',')},\r\n${CELLS.slice(3).join(', ')}\r\n`)],
    ['CSV with a last comma', csv(`${CELLS.join(',')},\n`)],
    ['<tile> elements', tmx(`<data>${CELLS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`)],
    ['Base64', base64(BYTES)],
    ['zlib', base64(deflateSync(BYTES), 'zlib')],
    ['gzip', base64(gzipSync(BYTES), 'gzip')],
    ['zstd', base64(ZSTD, 'zstd')],
    ['a JSON array', tmj({ encoding: 'csv', data: CELLS })],
    ['Base64 in JSON', tmj({ encoding: 'base64', compression: '', data: BYTES.toString('base64') })],
    ['zlib in JSON', tmj({ encoding: 'base64', compression: 'zlib', data: deflateSync(BYTES).toString('base64') })],
  ])('have the same ids and flips in %s', async (_name, text) => {
    const map = await load(text);
    const layer = map.layer('Ground');
    const cells = CELLS.map((_, index) => [index % 3, Math.floor(index / 3)] as const);
    expect(cells.map((cell) => layer.get(...cell))).toEqual([1, 0, 2, 3, 4, 16]);
    const all = Flip.horizontal | Flip.vertical | Flip.diagonal;
    expect(cells.map((cell) => layer.flipsAt(...cell))).toEqual([0, 0, Flip.horizontal, Flip.vertical, all, 0]);
    expect(map.warnings).toEqual([]);
  });

  it('keep the fourth bit on a hexagonal map, where the two low bits are turns', async () => {
    const cells = [0x20000001, 0x10000002, 0x30000003, 0x90000004, 5, 0];
    const map = await load(csv(cells.join()).replace('<map', '<map orientation="hexagonal" hexsidelength="4"'));
    const layer = map.layer('Ground');
    expect([layer.get(0, 0), layer.get(1, 0), layer.get(2, 0), layer.get(0, 1)]).toEqual([1, 2, 3, 4]);
    expect([layer.flipsAt(0, 0), layer.flipsAt(1, 0), layer.flipsAt(2, 0), layer.flipsAt(0, 1)]).toEqual([
      Flip.turn60,
      Flip.turn120,
      Flip.turn60 | Flip.turn120,
      Flip.horizontal | Flip.turn120,
    ]);
  });

  it('lose the fourth bit on a staggered map', async () => {
    const map = await load(csv([0x30000001, 0, 0, 0, 0, 0].join()).replace('<map', '<map orientation="staggered"'));
    expect(map.layer('Ground').flipsAt(0, 0)).toBe(Flip.diagonal);
  });

  it("of an infinite isometric map lie beyond its size, whose height still fixes the picture's origin", async () => {
    const chunk = '<data encoding="csv"><chunk x="-9" y="30" width="1" height="1">7</chunk></data>';
    const map = await load(tmx(chunk, 1).replace('<map', '<map orientation="isometric"'));
    expect([map.layer('Ground').get(-9, 30), map.grid.worldToEditorX(0, 0)]).toEqual([7, (2 * 8) / 2]);
  });

  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [1, 2] },
    { x: 40, y: 5, width: 1, height: 2, data: [3, 4] },
  ];
  const xmlChunks = chunks.map(
    ({ x, y, width, height, data }) =>
      `<chunk x="${x}" y="${y}" width="${width}" height="${height}">${data.join()}</chunk>`,
  );
  it.each([
    ['XML', tmx(`<data encoding="csv">${xmlChunks.join('\n')}</data>`, 1)],
    ['JSON', tmj({ chunks, startx: -2, starty: -1, width: 43, height: 8 }, true)],
  ])('of an infinite map in %s lie where their chunks say', async (_name, text) => {
    const map = await load(text);
    const layer = map.layer('Ground');
    expect([layer.get(-2, -1), layer.get(-1, -1), layer.get(40, 5), layer.get(40, 6)]).toEqual([1, 2, 3, 4]);
    expect(map.bounds).toEqual({ column: -2, row: -1, columns: 43, rows: 8 });
  });

  it('may be absent from a layer of an infinite map', async () => {
    const map = await load(tmx('<data encoding="base64" compression="zlib"/>', 1));
    expect(map.layer('Ground').extent.columns).toBe(0);
  });

  it('keep an id that no tileset covers, with one warning', async () => {
    const map = await load(csv('17,1,17,2147483665,0,17'));
    expect(map.layer('Ground').get(0, 0)).toBe(17);
    expect(map.tile(17)).toBeUndefined();
    expect(map.warnings).toEqual([expect.stringContaining('a.tmx, layer "Ground": no tileset covers the tile id 17')]);
  });

  it.each([
    tmx(''),
    tmx('<data/>'),
    csv(''),
    csv('\n  '),
    ...['', 'zlib', 'gzip', 'zstd'].map((compression) => base64(Buffer.alloc(0), compression)),
    tmx('<data encoding="csv"><chunk x="0" y="0" width="16" height="16"/></data>', 1),
    tmj({}),
    tmj({ data: null }),
    tmj({ data: [] }),
    tmj({ data: '', encoding: 'base64', compression: 'zlib' }),
    tmj({ chunks: [{ x: 0, y: 0, width: 16, height: 16 }] }, true),
  ])('that a script has left out make an empty layer, which can be edited (%#)', async (text) => {
    const map = await load(text);
    const layer = map.layer('Ground');
    expect([layer.tilesInUse(), map.warnings.filter((warning) => warning.includes('Ground'))]).toEqual([[], []]);
    layer.set(2, 1, 5);
    expect(layer.get(2, 1)).toBe(5);
  });

  it('are not taken for empty where the stated encoding is wrong', async () => {
    expect((await load(csv('<tile gid="4"/>'.repeat(6)))).layer('Ground').get(2, 1)).toBe(4);
    await expect(load(tmx('<data>1,2,3,4,5,6</data>'))).rejects.toThrow('the encoding "" is not supported');
  });

  it.each([
    [csv('1,2,3,4,5'), '6 cells expected, 5 found. Save the map again in Tiled.'],
    [csv('1,2,3,4,5,6,7'), '6 cells expected, 7 found'],
    [csv('1,2,,4,5,6'), 'cell 3 must be a tile id, not ""'],
    [csv('1,2,3 3,4,5,6'), 'cell 3 must be a tile id, not "3 3"'],
    [csv('1,-2,3,4,5,6'), 'cell 2 must be a tile id, not "-2"'],
    [csv('1,2,3,4,5,4294967296'), 'cell 6 must be a tile id, not "4294967296"'],
    [tmj({ data: 7 }), 'cells expected, 7 found'],
    [tmj({ data: [1, 2, 3] }), '6 cells expected, 3 found'],
    [tmj({ data: [1, 2, 3, 4.5, 5, 6] }), 'cell 4 must be a tile id, not 4.5'],
    [base64(BYTES.subarray(4)), '6 cells expected, 5 found'],
    [tmx('<data encoding="base64">?!</data>'), 'the Base64 data is damaged'],
    [base64(BYTES, 'zstd'), 'the zstd data is damaged'],
    [base64(BYTES, 'zlib'), 'the zlib data is damaged'],
    [base64(deflateSync(Buffer.alloc(1e7)), 'zlib'), '6 cells expected, more found'],
    [base64(gzipSync(Buffer.alloc(1e7)), 'gzip'), '6 cells expected, more found'],
  ])('that are wrong are refused by layer (%#)', async (text, problem) => {
    const message = expect.stringContaining(`a.tmx, layer "Ground": ${problem}`);
    await expect(load(text)).rejects.toMatchObject({ code: 'invalid-file', message });
  });

  it.each([
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('in %s never load as other tiles, whichever bit is damaged', async (compression, compress) => {
    const packed = compress(BYTES);
    const outcomes = new Set<string>();
    for (let bit = 0; bit < packed.length * 8; bit++) {
      const damaged = Buffer.from(packed);
      damaged[bit >> 3]! ^= 1 << (bit & 7);
      const outcome = await load(base64(damaged, compression)).then(
        (map) => CELLS.map((_, index) => map.layer('Ground').get(index % 3, Math.floor(index / 3))).join(),
        (error: TileprismError) => error.code,
      );
      outcomes.add(outcome);
    }
    // Some bits mean nothing, such as those of gzip's date.
    outcomes.delete('1,0,2,3,4,16');
    expect([...outcomes]).toEqual(['invalid-file']);
  });

  it('in an unknown compression are refused by name', async () => {
    const message = expect.stringContaining('"lz4"');
    await expect(load(base64(BYTES, 'lz4'))).rejects.toMatchObject({ code: 'unsupported', message });
  });
});
