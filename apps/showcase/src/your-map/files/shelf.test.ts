import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unpack } from './drop.js';
import { offer } from './offered.js';
import { Reading } from './reading.js';
import { Shelf } from './shelf.js';

function file(path: string, content: string | Uint8Array = path) {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return offer(path, bytes.length, async () => bytes);
}

function zip(files: Record<string, string | Uint8Array>) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
}

/** Changes the unpacked size that a zip of one file declares, in its header and in its directory. */
function declaring(size: number, archive: Uint8Array) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

async function shelve(...drops: string[][]) {
  const shelf = new Shelf();
  for (const paths of drops) await shelf.add(await unpack(paths.map((path) => file(path))));
  const map = shelf.maps.at(-1)!;
  const project = shelf.projectOf(map);
  return { shelf, project, map, find: (path: string) => project.find(map, path) };
}

describe('finding what a map names', () => {
  test.each([
    ['../art/x.png', ['a.tmx', 'x.png'], 'x.png'],
    ['..\\art\\x.png', ['a.tmx', 'x.png'], 'x.png'],
    ['C:/Users/ann/game/art/x.png', ['g/a.tmx', 'g/ui/x.png', 'g/art/x.png'], 'g/art/x.png'],
    ['file:///home/ann/my%20art/x.png', ['g/a.tmx', 'g/ui/x.png', 'g/my art/x.png'], 'g/my art/x.png'],
    ['g/ART/X.PNG', ['g/a.tmx', 'g/art/x.png'], 'g/art/x.png'],
    ['g/X.png', ['g/a.tmx', 'g/x.png', 'g/X.png'], 'g/X.png'],
    ['caf\u00e9.png', ['a.tmx', 'cafe\u0301.png'], 'cafe\u0301.png'],
    ['https://example.com/x.png?v=2', ['a.tmx', 'x.png'], 'x.png'],
    ['/art/x.png', ['g/old/art/x.png', 'g/new/art/x.png', 'g/new/a.tmx'], 'g/new/art/x.png'],
  ])('%s among %j is %s', async (path, paths, expected) => {
    const { find } = await shelve(paths);
    expect(find(path)).toMatchObject({ file: { path: expected }, isSure: true });
  });

  test('two files that fit equally are both offered, and an answer settles it', async () => {
    const { project, find } = await shelve(['g/a.tmx', 'g/day/x.png', 'g/night/x.png']);
    const { file: taken, rivals, isSure } = find('../x.png')!;
    expect([taken.path, rivals[0].path, isSure]).toEqual(['g/day/x.png', 'g/night/x.png', false]);
    project.answer('../x.png', rivals[0]);
    expect(find('../x.png')).toEqual({ file: rivals[0], rivals: [], isSure: true });
  });

  test('a namesake in another folder is used, but doubted', async () => {
    const { find } = await shelve(['g/a.tmx', 'g/sand/x.png']);
    expect(find('g/grass/x.png')).toMatchObject({ file: { path: 'g/sand/x.png' }, isSure: false });
  });

  test('one file that stands for two paths is doubted, after those that are missing', async () => {
    const { project, map } = await shelve(['a.tmx', 'x.png']);
    const reading = new Reading(project, map);
    await Promise.allSettled(['day/x.png', 'night/x.png', 'y.png'].map(reading.read));
    expect(reading.doubts.map(({ path, isShared }) => [path, isShared])).toEqual([
      ['y.png', false],
      ['day/x.png', true],
      ['night/x.png', true],
    ]);
  });

  test("a second project keeps to its own files, and does not change the first one's", async () => {
    const { shelf, find } = await shelve(['old/a.tmx', 'old/art/x.png'], ['b.tmx', 'x.png']);
    expect(find('../art/x.png')!.file.path).toBe('x.png');
    expect(shelf.projectOf(shelf.maps[0]).find(shelf.maps[0], 'old/art/x.png')!.file.path).toBe('old/art/x.png');
  });

  test('a loose picture that comes later replaces the one in the folder', async () => {
    const { find } = await shelve(['g/a.tmx', 'g/art/x.png'], ['x.png']);
    expect(find('g/art/x.png')!.file.path).toBe('x.png');
  });

  test('art that came before its map is found', async () => {
    const { find } = await shelve(['x.png'], ['a.tmx']);
    expect(find('../x.png')!.file.path).toBe('x.png');
  });
});

test('of JSON and XML files, only maps are listed', async () => {
  const { maps } = await unpack([
    file('package.json', '{ "type": "module" }'),
    file('tiles.json', '{ "type": "tileset", "tilewidth": 16 }'),
    file('town.json', '{ "layers": [], "type":"map" }'),
    file('town.xml', '<map version="1.0" orientation="orthogonal">'),
  ]);
  expect(maps.map(({ path }) => path).toSorted()).toEqual(['town.json', 'town.xml']);
});

describe('zips', () => {
  test('what macOS adds is left out, and backslashes divide folders', async () => {
    const shelf = new Shelf();
    const bytes = zip({ 'g/a.tmx': 'map', '__MACOSX/g/._a.tmx': 'fork', 'g\\art\\x.png': 'art' });
    const maps = await shelf.add(await unpack([file('g.zip', bytes)]));
    expect(maps.map(({ path }) => path)).toEqual(['g/a.tmx']);
    expect(await shelf.projectOf(maps[0]).find(maps[0], 'g/art/x.png')!.file.read()).toEqual(strToU8('art'));
  });

  test.each([
    ['could not be opened as a zip', strToU8('not a zip')],
    ['could not be opened as a zip', zip({ 'b.tmx': 'map' }).subarray(0, 60)],
    ['would unpack to over 1000 MB', declaring(4e9, zip({ 'b.tmx': 'map' }))],
  ])('one that %s is refused, with all that came beside it', async (message, bytes) => {
    await expect(unpack([file('c.tmx'), file('bad.zip', bytes)])).rejects.toThrow(`bad.zip ${message}`);
  });

  test.each([
    [100, 'is damaged'],
    [300e6, 'it has 300 MB'],
  ])('a file of 5 MB that claims %d bytes is refused when it is read', async (size, message) => {
    const { maps } = await unpack([file('g.zip', declaring(size, zip({ 'a.tmx': new Uint8Array(5e6) })))]);
    await expect(maps[0].read()).rejects.toThrow(message);
  });
});
