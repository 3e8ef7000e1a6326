import { describe, expect, it } from 'vitest';
import { loadMap } from '../../index.js';

function png(width: number, height: number) {
  const header = Buffer.alloc(33, '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}

function load(tilesets: string, others: Record<string, string | Buffer> = {}) {
  const files = { 'maps/a.tmx': `<map width="1" height="1" tilewidth="8" tileheight="8">${tilesets}</map>`, ...others };
  return loadMap('maps/a.tmx', { read: (url) => Buffer.from(new Map(Object.entries(files)).get(url)!) });
}

const ART = { 'maps/t.png': png(32, 16) };
const sheet = (content = '', size = 'width="32" height="16"', firstId = 1) =>
  `<tileset firstgid="${firstId}" name="t" tilewidth="8" tileheight="8"><image source="t.png" ${size}/>${content}</tileset>`;

describe('a sheet of tiles', () => {
  it('is cut with its margin counted once', async () => {
    const map = await load(
      `<tileset firstgid="5" tilewidth="8" tileheight="6" margin="2" spacing="1">
        <tileoffset x="-3" y="4"/><image source="t.png" trans="ff00ff" width="28" height="15"/></tileset>`,
    );
    const image = { url: 'maps/t.png', colourKey: 0xff00ff, namedBy: 'maps/a.tmx, tileset' };
    expect(map.tile(10)?.art).toEqual({ image, x: 20, y: 9, width: 8, height: 6 });
    expect([map.tile(4), map.tile(11)]).toEqual([undefined, undefined]);
    expect(map.tile(5)?.tileset).toMatchObject({ offset: { x: -3, y: 4 }, images: [image] });
  });

  it('gives the same tile each time', async () => {
    const map = await load(sheet());
    expect(map.tile(3)?.id).toBe(3);
    expect(map.tile(3)).toBe(map.tile(3));
  });

  it('takes a size that it leaves out from the image', async () => {
    const map = await load(sheet('', ''), { 'maps/t.png': png(16, 16) });
    expect(map.tile(3)?.art).toMatchObject({ x: 0, y: 8 });
    expect(map.warnings).toEqual([]);
  });

  it('is cut as the image is now when the declared size is stale', async () => {
    const map = await load(sheet(), { 'maps/t.png': png(24, 16) });
    expect(map.tile(4)?.art).toMatchObject({ x: 0, y: 8 });
    expect(map.warnings).toEqual([expect.stringContaining('24 pixels wide, not 32')]);
  });

  it('is refused when neither it nor an image gives the size', async () => {
    const message = expect.stringMatching(/^maps\/a.tmx, tileset "t": .*maps\/t.png/);
    await expect(load(sheet('', ''))).rejects.toMatchObject({ code: 'unreadable-file', message });
    await expect(load(sheet('', ''), { 'maps/t.png': 'text' })).rejects.toMatchObject({
      code: 'invalid-file',
      message,
    });
  });

  it('ends where the next tileset begins, in whichever order they are listed', async () => {
    const map = await load(sheet('', undefined, 4) + sheet());
    expect(map.tilesets[0]!.tile(4)).toBeUndefined();
    expect([map.tile(3)?.art?.x, map.tile(4)?.art?.x]).toEqual([16, 0]);
  });

  it('has animations in seconds and ids of the map, without frames that it lacks', async () => {
    const frames =
      '<frame tileid="2" duration="250"/><frame tileid="8" duration="9"/><frame tileid="0" duration="50"/>';
    const map = await load(sheet(`<tile id="1"><animation>${frames}</animation></tile>`, undefined, 101), ART);
    expect(map.tile(102)?.animation).toEqual([
      { id: 103, duration: 0.25 },
      { id: 101, duration: 0.05 },
    ]);
    expect(map.warnings).toEqual([expect.stringContaining('tile 1: animation frames of missing tiles')]);
  });

  it('is refused with a tile size of zero', async () => {
    await expect(load(sheet().replace('tilewidth="8"', 'tilewidth="0"'))).rejects.toThrow('the tile size is 0 × 8');
  });

  it('keeps its declared size, with a warning, when its image is missing', async () => {
    const map = await load(sheet());
    expect(map.tilesets[0]!.sheet).toMatchObject({ width: 32, height: 16, columns: 4, count: 8 });
    expect(map.warnings).toEqual([expect.stringContaining('maps/a.tmx, tileset "t": maps/t.png could not be read')]);
  });

  it('takes a page served in place of its image for a missing image', async () => {
    const page = { 'maps/t.png': '<!doctype html><title>Game</title>' };
    const problem = expect.stringContaining('maps/a.tmx, tileset "t": maps/t.png is an HTML page');
    expect((await load(sheet(), page)).warnings).toEqual([problem]);
    const unsized = '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/></tileset>';
    await expect(load(unsized, page)).rejects.toMatchObject({ code: 'invalid-file', message: problem });
  });

  it("may have tiles larger than the map's cells, a render size and a fill mode", async () => {
    const attributes = 'class="Trees" tilerendersize="grid" fillmode="preserve-aspect-fit" tileheight="16"';
    const map = await load(sheet().replace('tileheight="8"', attributes), ART);
    expect(map.tilesets[0]).toMatchObject({ class: 'Trees', renderSize: 'grid', fillMode: 'preserve-aspect-fit' });
    expect([map.tile(1)?.art?.height, map.warnings]).toEqual([16, []]);
  });

  it("keeps the editor's settings as JSON has them", async () => {
    const content =
      '<grid orientation="isometric" width="8" height="4"/><transformations hflip="1" rotate="0"/><tile id="1" probability="0.25"/>';
    const map = await load(sheet(content).replace('name', 'backgroundcolor="#102030" columns="4" name'));
    expect(map.tilesets[0]!.editorSettings).toEqual({
      backgroundcolor: '#102030',
      grid: { orientation: 'isometric', width: 8, height: 4 },
      transformations: { hflip: true, vflip: false, rotate: false, preferuntransformed: false },
    });
    expect([map.tile(1)?.probability, map.tile(2)?.probability]).toEqual([1, 0.25]);
  });

  it('may hold its image, which is not asked of `read`', async () => {
    const base64 = png(24, 8).toString('base64');
    const image = `<image format="png"><data encoding="base64">\n  ${base64}\n </data></image>`;
    const map = await load(`<tileset firstgid="1" tilewidth="8" tileheight="8">${image}</tileset>`);
    expect(map.tilesets[0]!.sheet).toMatchObject({ image: { url: `data:image/png;base64,${base64}` }, count: 3 });
  });

  it('plays frames that are written as properties, as Tiled does', async () => {
    const frame = '<property name="animation-frame0" value="3"/><property name="animation-delay0" value="25"/>';
    const map = await load(sheet(`<tile id="0"><properties>${frame}</properties></tile>`));
    expect(map.tile(1)?.animation).toEqual([{ id: 4, duration: 0.25 }]);
  });
});

describe('a collection of images', () => {
  const xml = `<tileset name="props" tilewidth="40" tileheight="40" objectalignment="right">
    <tile id="7" class="Tree" x="4" y="2" width="10" height="20"><image source="../art/all.png" width="40" height="40"/></tile>
    <tile id="0" type="Rock"><image source="../art/all.png"/>
      <objectgroup><object id="1" x="1" y="2" width="3" height="4"><ellipse/></object></objectgroup></tile></tileset>`;
  const shapes = { objects: [{ id: 1, x: 1, y: 2, width: 3, height: 4, ellipse: true }] };
  const json = JSON.stringify({
    type: 'tileset',
    name: 'props',
    tilewidth: 40,
    tileheight: 40,
    objectalignment: 'right',
    tiles: [
      { id: 7, class: 'Tree', x: 4, y: 2, width: 10, height: 20, image: '../art/all.png' },
      { id: 0, type: 'Rock', image: '../art/all.png', objectgroup: shapes },
    ],
  });

  it.each([
    ['XML', xml],
    ['JSON', json],
  ])('in %s has gaps, sub-rectangles and paths of its own, whatever its extension', async (_name, text) => {
    const files = { 'sets/props.TSX': text, 'art/all.png': png(40, 30) };
    const map = await load('<tileset firstgid="1" source="..\\sets\\props.TSX"/>', files);
    const image = { url: 'art/all.png', namedBy: 'sets/props.TSX, tile 7' };
    expect(map.tile(8)).toMatchObject({ class: 'Tree', art: { image, x: 4, y: 2, width: 10, height: 20 } });
    expect(map.tile(1)).toMatchObject({ class: 'Rock', art: { image, x: 0, y: 0, width: 40, height: 30 } });
    expect(map.tile(1)?.shapes).toMatchObject([{ x: 1, y: 2, width: 3, height: 4, shape: { kind: 'ellipse' } }]);
    expect(map.tile(1)?.art?.image).toBe(map.tile(8)?.art?.image);
    expect(map.tile(2)).toBeUndefined();
    expect(map.tilesets[0]!.images).toEqual([image]);
    expect(map.tilesets[0]).toMatchObject({
      url: 'sets/props.TSX',
      objectAnchor: { x: 1, y: 0.5 },
      sheet: undefined,
      listedIds: new Set([1, 8]),
    });
  });

  const tile = (id: number, content = '') =>
    `<tile id="${id}"><image source="${id}.png" width="8" height="8"/>${content}</tile>`;
  const collection = (tiles: string) =>
    `<tileset firstgid="1" name="c" tilecount="1" tilewidth="8" tileheight="8">${tiles}</tileset>`;

  it('measures the pictures that the map shows, in cells, objects and frames, and reads no others', async () => {
    const tiles = tile(0, '<animation><frame tileid="1" duration="1"/></animation>') + tile(1) + tile(2) + tile(3);
    const layers = '<layer><data encoding="csv">1</data></layer><objectgroup><object gid="3"/></objectgroup>';
    const pictures = Object.fromEntries([0, 1, 2, 3].map((id) => [`maps/${id}.png`, png(20 + id, 30)]));
    const map = await load(collection(tiles) + layers, pictures);
    expect([1, 2, 3, 4].map((id) => map.tile(id)?.art?.width)).toEqual([20, 21, 22, 8]);
    expect(map.objects).toMatchObject([{ width: 22, height: 30 }]);
  });

  it('warns of a missing picture that the map shows', async () => {
    const map = await load(`${collection(tile(0) + tile(1))}<objectgroup><object gid="2"/></objectgroup>`);
    expect(map.warnings).toEqual([expect.stringContaining('tileset "c", tile 1: maps/1.png could not be read')]);
  });
});

describe('an external tileset', () => {
  const entry = '<tileset firstgid="1" source="t.json"/>';

  it('may key its tiles and properties by id, as before Tiled 1.2', async () => {
    const old = {
      tilewidth: 8,
      tileheight: 8,
      image: 't.png',
      imagewidth: 16,
      imageheight: 8,
      properties: { by: 'me' },
      tiles: { 0: { type: 'Grass' } },
      tileproperties: { 1: { solid: 'true', hp: '3' } },
      tilepropertytypes: { 1: { solid: 'string', hp: 'int' } },
    };
    const map = await load(entry, { 'maps/t.json': JSON.stringify(old) });
    expect([map.tile(1)?.class, map.tile(2)?.traits.solid, map.tilesets[0]!.properties.by]).toEqual([
      'Grass',
      true,
      'me',
    ]);
    expect(map.tile(2)?.properties.hp).toBe(3);
  });

  it('has the first id that each map gives it', async () => {
    const files = { ...ART, 'maps/t.json': sheet() };
    const [first, second] = await Promise.all([load(entry, files), load(entry.replace('"1"', '"50"'), files)]);
    expect([first.tile(2)?.art?.x, second.tile(2), second.tile(51)?.art?.x]).toEqual([8, undefined, 8]);
  });

  it('that is missing is reported where the map names it', async () => {
    const message = expect.stringContaining('maps/a.tmx, tileset "t.json": maps/t.json could not be read');
    await expect(load(entry)).rejects.toMatchObject({ code: 'unreadable-file', message });
  });

  it.each([':/automap-tiles.tsx', 'qrc:/automap-tiles.tsx'])('that is built into Tiled is empty: %s', async (path) => {
    const map = await load(`${sheet()}<tileset firstgid="9" source="${path}"/>`, ART);
    expect([map.tile(8)?.id, map.tile(9), map.tilesets[1]?.firstId]).toEqual([8, undefined, 9]);
    expect(map.warnings).toEqual([expect.stringContaining(`tileset "${path}": the tileset is built into Tiled`)]);
  });

  it('that is really a map is refused', async () => {
    const loading = load('<tileset firstgid="1" source="a.tmx"/>');
    await expect(loading).rejects.toThrow('maps/a.tmx: a Tiled tileset expected, "map" found');
  });
});

it('takes the empty picture that Tiled writes for a tile without art as none', async () => {
  const tile = '<tile id="0" type="wall"><image format="png"><data encoding="base64"></data></image></tile>';
  const text = `<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" name="t" tilewidth="8" tileheight="8">${tile}</tileset></map>`;
  const map = await loadMap('a.tmx', { read: () => Buffer.from(text) });
  expect(map.tile(1)).toMatchObject({ class: 'wall', art: undefined });
});
