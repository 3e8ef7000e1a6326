import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { level, project } from '../../../../tests/support/ldtk-project.js';
import { loadMap, loadSheet } from '../index.js';
import { leadsOntoNetwork } from './files/network.js';
import { resolveReference } from './input/paths.js';
import { Place } from './input/place.js';

const tmx = (content: string) => `<map width="1" height="1" tilewidth="8" tileheight="8">${content}</map>`;
const embedded = (content: string) => tmx(`<tileset firstgid="1" tilewidth="8" tileheight="8">${content}</tileset>`);
const external = (source: string) => tmx(`<tileset firstgid="1" source="${source}"/>`);
const tsx = (image: string) =>
  `<tileset name="Far" tilewidth="8" tileheight="8"><image source="${image}" width="8" height="8"/></tileset>`;
const asDataUrl = (text: string) => `data:text/xml;base64,${btoa(text)}`;
const sheet = (meta: object) => JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 8, h: 8 } } }, meta });

/** Every way in which a file can name another that the loader reads. */
const REFERENCES: [kind: string, fileThatNames: (target: string) => string, load?: typeof loadSheet][] = [
  ['a tileset', external],
  ['a template', (target) => tmx(`<objectgroup><object template="${target}"/></objectgroup>`)],
  [
    "a shape's template",
    (target) => embedded(`<tile id="0"><objectgroup><object template="${target}"/></objectgroup></tile>`),
  ],
  ['an image of a stated size', (target) => embedded(`<image source="${target}" width="8" height="8"/>`)],
  ['an image of no stated size', (target) => embedded(`<image source="${target}"/>`)],
  ["a tile's image", (target) => embedded(`<tile id="0"><image source="${target}"/></tile>`)],
  ['an image of a tileset in a data: URL', (target) => external(asDataUrl(tsx(target)))],
  ["a world's map", (target) => JSON.stringify({ type: 'world', maps: [{ fileName: target }] })],
  [
    'an LDtk level',
    (target) =>
      JSON.stringify(
        project([], { root: { levels: [level('Far', { layerInstances: null, externalRelPath: target })] } }),
      ),
  ],
  ['a related pack', (target) => sheet({ image: 'a.png', related_multi_packs: [target] }), loadSheet],
];

/** All that a program could log of a load: its warnings, or its error with every cause. */
function outcomeOf(loading: Promise<object>): Promise<string> {
  return loading.then(
    (loaded) => inspect('warnings' in loaded ? loaded.warnings : [], { breakLength: Infinity }),
    (error: unknown) => inspect(error, { depth: null, showHidden: true }),
  );
}

describe.each([
  'hush=1',
  'BM=hush, and enough more of it to be a header',
  '{ hush }',
  '{"key": hush}',
  '[hush]',
  '["hush"]',
  '[{"name": "hush", "type": 1}]',
  '{"type": "hush"}',
  '{"object": "hush"}',
  '{"object": {"id": "hush"}}',
  '{"layers": "hush", "width": "hush", "height": 1}',
  '{"maps": "hush", "patterns": ["hush"]}',
  '{"propertyTypes": "hush"}',
  '<hush/>',
  '<hush>',
  '<a key="hush" key="hush"/>',
  '<a>&hush;</a>',
  '<map width="hush" height="1"/>',
])('a file of another kind, %s,', (other) => {
  const readerOf = (first: string) => (url: string) => Buffer.from(url === 'first' ? first : other);

  it('is not quoted, whatever names it', async () => {
    for (const [kind, fileThatNames, load = loadMap] of REFERENCES) {
      const outcome = await outcomeOf(load('first', { read: readerOf(fileThatNames('other')) }));
      // The stated size stands where a header cannot be understood.
      expect(outcome, kind).toMatch(/a stated size|data:/.test(kind) ? /^\[\]$/ : /TileprismError.*other/);
      expect(outcome, kind).not.toContain('hush');
    }
  });

  it('is not quoted as the map, the sheet or the project', async () => {
    const read = readerOf(tmx(''));
    const loads = [loadMap('other', { read }), loadSheet('other', { read }), loadMap('first', { read, project: 'p' })];
    for (const outcome of await Promise.all(loads.map(outcomeOf))) {
      expect(outcome).toContain('TileprismError');
      expect(outcome).not.toContain('hush');
    }
  });
});

it.each([
  ['<a>\n<b></a>', 'the XML is damaged or cut short at line 2, column 4'],
  ['{"a": 1 2}', 'the JSON is damaged or cut short at position 8'],
])('says where %j is damaged', async (text, problem) => {
  await expect(loadMap('a', { read: () => Buffer.from(text) })).rejects.toThrow(problem);
});

describe('with a disk and a server', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tileprism-'));
  const requests: string[] = [];
  let served = '';
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.end(served);
  });
  let origin: string;
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  beforeEach(() => void (requests.length = 0));
  afterAll(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });

  function write(name: string, text: string): string {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }

  it.each(REFERENCES)('a local file does not fetch %s', async (_kind, fileThatNames, load = loadMap as never) => {
    const text = fileThatNames(`${origin}/far`);
    const path = write('first', text);
    for (const source of [path, pathToFileURL(path), asDataUrl(text)]) {
      expect(await outcomeOf(load(source))).toContain(`${origin}/far is on the network`);
    }
    expect(requests).toEqual([]);
  });

  it.each(REFERENCES)('a file from the web does not open %s', async (_kind, fileThatNames, load = loadMap as never) => {
    served = fileThatNames(pathToFileURL(write('local.tsx', tsx('a.png'))).href);
    expect(await outcomeOf(load(`${origin}/first`))).toContain("is on its author's disk");
  });

  it('a tileset in a data: URL finds its paths on the server of the map that holds it', async () => {
    served = external(asDataUrl(tsx('/art/a.png')));
    await loadMap(`${origin}/first`);
    expect(requests).toEqual(['/first', '/art/a.png']);
  });

  it('the remote images of a local map or sheet are marked, so that views do not fetch them either', async () => {
    const layers = `<imagelayer><image source="${origin}/a.png"/></imagelayer><imagelayer><image source="a.png"/></imagelayer>`;
    const map = await loadMap(write('a.tmx', tmx(layers)));
    expect(map.layers.map((layer) => layer.kind === 'image' && layer.image?.needsRead)).toEqual([true, undefined]);
    const { frames } = await loadSheet(write('a.json', sheet({ image: `${origin}/a.png` })));
    expect(frames[0]?.image.needsRead).toBe(true);
  });

  it('a local map gets a tileset from another folder', async () => {
    write('tilesets/a.tsx', tsx('a.png'));
    expect((await loadMap(write('maps/a.tmx', external('../tilesets/a.tsx')))).tilesets[0]?.name).toBe('Far');
  });

  it('a local map gets a remote tileset through `read`', async () => {
    served = tsx('a.png');
    const read = async (url: string) => (url.startsWith(origin) ? (await fetch(url)).arrayBuffer() : readFileSync(url));
    const map = await loadMap(write('a.tmx', external(`${origin}/a.tsx`)), { read });
    expect([map.tilesets[0]?.name, requests]).toEqual(['Far', ['/a.tsx', '/a.png']]);
  });
});

/** Only text is compared here. Nothing is opened. */
function leads(file: string, reference: string): boolean {
  return leadsOntoNetwork(resolveReference(reference, new Place(file)), new Place(file));
}

describe.each(['a.tmx', 'C:\\game\\a.tmx', 'file:///game/a.tmx', '\\\\own\\game\\a.tmx'])('from %s', (file) => {
  it.each([
    '//nas/art/x',
    '\\\\nas\\art\\x',
    'file://nas/art/x',
    'FILE:////nas/art/x',
    'file:///a/..//nas/art/x',
    'file:///%5Cnas/art/x',
  ])('%s is on the network', (reference) => expect(leads(file, reference)).toBe(true));

  it.each(['x', '../art/x', 'D:\\x', 'file:///art/x', 'file://localhost/art/x', 'data:,'])('%s is not', (reference) =>
    expect(leads(file, reference)).toBe(false),
  );
});

it.each([
  ['C:\\a.tmx', '\\\\?\\UNC\\nas\\art\\x'],
  ['C:\\a.tmx', '\\??\\UNC\\nas\\art\\x'],
  ['\\\\?\\C:\\a.tmx', '\\\\?\\UNC\\nas\\art\\x'],
  ['\\\\own\\game\\a.tmx', '../../nas/art/x'],
])('from %s, %s is on the network', (file, reference) => expect(leads(file, reference)).toBe(true));

it('never makes a URL of a relative path', () => {
  expect(resolveReference('./http://nas/x', new Place('a.tmx'))).toBe('./http:/nas/x');
});
