import { once } from 'node:events';
import { mkdir, mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { listLevels, loadMap, loadSheet } from '../index.js';

const MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map width="2" height="1" tilewidth="8" tileheight="8" newer="field">
 <tileset firstgid="1" source="été #1 100%.tsx"/><newer/>
 <layer name="Ground"><data encoding="csv">
2,1
</data></layer>
</map>`;
const TILESET = '<tileset tilewidth="8" tileheight="8"><image source="../art/x.png" width="16" height="8"/></tileset>';
const FILES: Record<string, string> = { 'maps/a.tmx': MAP, 'maps/été #1 100%.tsx': TILESET, 'art/x.png': '' };

const read = (url: string) => Buffer.from(FILES[url]!);
const loadText = (text: string | Buffer) =>
  loadMap('maps/a.tmx', { read: (url) => (url === 'maps/a.tmx' ? Buffer.from(text) : read(url)) });

describe('with `read`', () => {
  it('asks for paths as plain as the source, and passes `read` on to views', async () => {
    const spy = vi.fn(read);
    const map = await loadMap('maps/a.tmx', { read: spy });
    expect(spy.mock.calls.flat()).toEqual(Object.keys(FILES));
    expect(map.read).toBe(spy);
  });

  it('asks for absolute URLs when the source is one, and takes an ArrayBuffer', async () => {
    const spy = vi.fn(
      async (url: string) => new Uint8Array(read(decodeURIComponent(new URL(url).pathname.slice(1)))).buffer,
    );
    await loadMap(new URL('https://example.com/maps/a.tmx?v=2'), { read: spy });
    expect(spy.mock.calls.flat()).toEqual([
      'https://example.com/maps/a.tmx?v=2',
      'https://example.com/maps/%C3%A9t%C3%A9%20%231%20100%25.tsx',
      'https://example.com/art/x.png',
    ]);
  });

  it('says so when it gets something other than bytes', async () => {
    await expect(loadMap('a.tmx', { read: () => MAP as never })).rejects.toThrow('must return a Uint8Array');
  });

  it('reports rising progress that ends at 1', async () => {
    const onProgress = vi.fn();
    await loadMap('maps/a.tmx', { read, onProgress });
    expect(onProgress.mock.calls.flat()).toEqual([1 / 3, 2 / 3, 1]);
  });

  it('reads nothing once aborted', async () => {
    const spy = vi.fn(read);
    await expect(loadMap('maps/a.tmx', { read: spy, signal: AbortSignal.abort('left') })).rejects.toBe('left');
    expect(spy).not.toHaveBeenCalled();
  });

  it('does not wait for a read when aborted', async () => {
    const controller = new AbortController();
    const stalling = (url: string) =>
      url.endsWith('.tmx') ? read(url) : new Promise<never>(() => controller.abort('left'));
    await expect(loadMap('maps/a.tmx', { read: stalling, signal: controller.signal })).rejects.toBe('left');
  });
});

describe('from the disk', () => {
  let folder: string;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'tileprism-'));
    await Promise.all(['maps', 'art'].map((name) => mkdir(join(folder, name))));
    await Promise.all(Object.entries(FILES).map(([path, text]) => writeFile(join(folder, path), text)));
  });
  afterAll(() => rm(folder, { recursive: true }));

  it('takes a path or a file URL', async () => {
    const byPath = await loadMap(join(folder, 'maps/a.tmx'));
    expect(byPath.tile(2)?.art?.image.url).toBe(join(folder, 'art/x.png').replaceAll('\\', '/'));
    expect(byPath.read).toBeUndefined();
    const byUrl = await loadMap(pathToFileURL(join(folder, 'maps/a.tmx')));
    expect(byUrl.tile(2)?.art?.image.url).toBe(pathToFileURL(join(folder, 'art/x.png')).href);
  });

  it.each(['none.tmx', 'maps'])('cannot read %s', async (name) => {
    const message = expect.stringContaining(`${name}: the file could not be read`);
    await expect(loadMap(join(folder, name))).rejects.toMatchObject({ code: 'unreadable-file', message });
  });

  it('refuses a file over the size limit', async () => {
    const path = join(folder, 'huge.tmx');
    await writeFile(path, '');
    await truncate(path, 500_000_001);
    await expect(loadMap(path)).rejects.toMatchObject({ code: 'limit-exceeded' });
  });
});

describe('from a server', () => {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url!.slice(1).split('?')[0]!);
    if (path === 'huge.tmx') response.writeHead(200, { 'content-length': 500_000_001 }).write('<');
    else response.writeHead(path in FILES ? 200 : 404).end(FILES[path]);
  });
  let origin: string;
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => server.close().closeAllConnections());

  it('follows awkward file names from a URL with a query', async () => {
    expect((await loadMap(`${origin}/maps/a.tmx?v=2`)).tile(2)?.art?.image.url).toBe(`${origin}/art/x.png`);
  });

  it('names the status of a failed request', async () => {
    const message = expect.stringContaining('HTTP 404');
    await expect(loadMap(`${origin}/none.tmx`)).rejects.toMatchObject({ code: 'unreadable-file', message });
  });

  it('refuses a file over the size limit without waiting for it', async () => {
    await expect(loadMap(`${origin}/huge.tmx`)).rejects.toMatchObject({ code: 'limit-exceeded' });
  });
});

describe('the content', () => {
  it('may have a byte-order mark and CRLF', async () => {
    const map = await loadText(`\ufeff${MAP.replaceAll('\n', '\r\n')}`);
    expect([map.layer('Ground').get(0, 0), map.warnings]).toEqual([2, []]);
  });

  it.each([
    ['invalid-file', 'the file is empty', ' \n'],
    ['invalid-file', 'this is an HTML page', '<!DOCTYPE html><meta charset=utf-8>'],
    ['invalid-file', 'this is an HTML page', '\ufeff<!-- © -->\r\n<!-- 2 -->\n<html lang=en>'],
    ['invalid-file', 'this is an HTML page', '<?xml version="1.0"?>\n<!DOCTYPE html><html/>'],
    ['invalid-file', 'this is an HTML page', Buffer.from('<h1>Non trouvé</h1>', 'latin1')],
    ['invalid-file', 'the file is neither XML nor a JSON object', 'Not\r\nfound'],
    ['invalid-file', 'the file is not UTF-8 text', Buffer.from(MAP, 'latin1')],
    ['invalid-file', 'the XML is damaged or cut short: Missing end tag for element map (line 6', MAP.slice(0, -6)],
    ['invalid-file', 'the JSON is damaged or cut short', '{"layers": ['],
    ['invalid-file', 'a Tiled map expected, "tileset" found', TILESET],
    ['invalid-file', 'a Tiled map expected, other JSON found', '{"frames": []}'],
    ['invalid-file', '"width" is missing', '{"layers": []}'],
    ['invalid-file', '"tilewidth" must be a whole number from 1', MAP.replace('tilewidth="8"', 'tilewidth="0"')],
    ['invalid-file', 'the map is 0 × 1', MAP.replace('width="2"', 'width="0"')],
    ['unsupported', 'the orientation "round"', MAP.replace('<map', '<map orientation="round"')],
    ['not-found', 'there is no level in it', '{"type": "world", "maps": []}'],
  ])('is refused as %s: %s', async (code, problem, text) => {
    const message = expect.stringContaining(`maps/a.tmx: ${problem}`);
    await expect(loadText(text)).rejects.toMatchObject({ name: 'TileprismError', code, message });
  });
});

it.each([undefined, null, '', 7, {}])('refuses %o as a source', async (source) => {
  await expect(loadMap(source as never)).rejects.toMatchObject({ code: 'invalid-argument' });
});

describe.each([loadMap, listLevels, loadSheet])('%o', (loader) => {
  it.each([
    ['The options must be an object', null],
    ['signal must be an AbortSignal', { read, signal: new AbortController() }],
    ['read must be a function', { read: FILES }],
  ])('says that: %s', async (problem, options) => {
    const message = expect.stringContaining(problem);
    await expect(loader('maps/a.tmx', options as never)).rejects.toMatchObject({ code: 'invalid-argument', message });
  });
});
