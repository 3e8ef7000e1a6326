import { once } from 'node:events';
import { readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type InlineConfig, build, createServer } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { picture, tileset, tmx } from './files.js';
import { type Files, GameFolder } from './game-folder.js';

const NOTES = 'hush=1, and enough more text to fill a header';
const PICTURE = picture('red', 'green');
const FILES = {
  'main.js': "import map from './a.tmx'; export const load = (options) => map.load(options); globalThis.load = load;",
  'notes.env': NOTES,
  'notes.ico': NOTES,
  'notes.aseprite': NOTES,
  'bm.bmp': `BM ${NOTES}`,
  '.env.png': PICTURE,
  '.git/a.png': PICTURE,
  '../art/a.png': PICTURE,
  '../private/a.png': PICTURE,
  '../private/a.tsx': tileset('../art/a.png'),
  '../private/a.tx': '<template><object/></template>',
};
const NOT_SERVED = 'outside server.fs.allow, or matches server.fs.deny';

const showing = (image: string) => tmx([' '], [], `<imagelayer><image source="${image}"/></imagelayer>`);

function game(mapIn: (root: string) => string, more: Files = {}): GameFolder {
  const folder = new GameFolder({ ...FILES, ...more });
  onTestFinished(() => folder.destroy());
  folder.write({ 'a.tmx': mapIn(folder.root) });
  symlinkSync(join(folder.root, '../private'), join(folder.root, 'to-private'), 'junction');
  symlinkSync(join(folder.root, '.git'), join(folder.root, 'to-git'), 'junction');
  symlinkSync(join(folder.root, '../art'), join(folder.root, 'to-art'), 'junction');
  return folder;
}

async function loadInDevelopment(config: InlineConfig, options?: object) {
  const server = await createServer({ ...config, optimizeDeps: { noDiscovery: true } });
  onTestFinished(() => server.close());
  return (await server.ssrLoadModule('/main.js')).load(options);
}

async function publishedBy(folder: GameFolder, config = folder.config()): Promise<Buffer[]> {
  await build(config);
  const assets = join(folder.root, 'dist/assets');
  return readdirSync(assets).map((name) => readFileSync(join(assets, name)));
}

describe.each([
  ['a build', (config: InlineConfig) => build(config)],
  ['the development server', loadInDevelopment],
])('%s refuses', (_name, open) => {
  test.each<[what: string, mapIn: (root: string) => string, problem: string]>([
    [
      'text behind the name of an icon',
      (root) => showing(`${pathToFileURL(root).href}/notes.env#.ico`),
      'not an image',
    ],
    ['text named as an icon', () => showing('notes.ico'), 'not an image'],
    ["text named as Aseprite's", () => showing('notes.aseprite'), 'not an image'],
    ['text that begins as a BMP does', () => showing('bm.bmp'), 'not an image'],
    ['text named as a tileset', () => tmx([' '], ['notes.env']), 'neither XML nor a JSON object'],
    ['a picture outside the allowed folders', () => showing('../private/a.png'), NOT_SERVED],
    ['a tileset there', () => tmx([' '], ['../private/a.tsx']), NOT_SERVED],
    [
      'a template there',
      () => tmx([' '], [], '<objectgroup><object template="../private/a.tx"/></objectgroup>'),
      NOT_SERVED,
    ],
    ['a picture with a denied name', () => showing('.env.png'), NOT_SERVED],
    ['a link out of the allowed folders', () => showing('to-private/a.png'), NOT_SERVED],
    ['a link into a denied folder', () => showing('to-git/a.png'), NOT_SERVED],
  ])('%s', async (_what, mapIn, problem) => {
    const refusal = await open(game(mapIn).config()).then(() => 'accepted', String);
    expect(refusal).toContain(problem);
    expect(refusal).not.toContain('hush');
  });
});

test('a link to an allowed folder is followed, in a project that is itself behind a link', async () => {
  const folder = game(() => showing('to-art/a.png'));
  const link = join(folder.root, '../link');
  symlinkSync(folder.root, link, 'junction');
  const config = folder.config({ server: { fs: { allow: [link, '../art'] } } });
  expect(await publishedBy(folder, config)).toContainEqual(PICTURE);
});

test.each([{ allow: ['..'] }, { strict: false }])('server.fs %j opens another folder', async (fs) => {
  const folder = game(() => showing('../private/a.png'));
  expect(await publishedBy(folder, folder.config({ server: { fs } }))).toContainEqual(PICTURE);
});

test('pictures that have no known size are told by their content', async () => {
  const aseprite = Buffer.alloc(144);
  aseprite.writeUInt16LE(0xa5e0, 4);
  aseprite.writeUInt16LE(0xf1fa, 132);
  const files = { a: aseprite, b: Buffer.from('\0\0\0\x1cftypavif'), c: Buffer.from([0, 0, 1, 0, 1, 0, 16, 16]) };
  const layers = Object.keys(files).map((name) => `<imagelayer><image source="${name}"/></imagelayer>`);
  const published = await publishedBy(game(() => tmx([' '], [], layers.join('')), files));
  expect(published).toEqual(expect.arrayContaining(Object.values(files)));
});

test("in Node, an imported map fetches the caller's project but not its own remote picture", async () => {
  const requests: string[] = [];
  const server = createHttpServer((request, response) => {
    requests.push(request.url!);
    response.end('[]');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = game(() => tmx(['.'], ['a.tsx']), { 'a.tsx': tileset(`${origin}/a.png`) });
  const { warnings } = await loadInDevelopment(folder.config(), { project: `${origin}/types.json` });
  expect([requests, warnings]).toEqual([['/types.json'], [expect.stringContaining('reaches no network')]]);
});
