import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { type LoadSheetOptions, TileprismError, frameOf, loadSheet } from '../../index.js';

const FRAME = {
  frame: { x: 0, y: 0, w: 8, h: 8 },
  rotated: true,
  spriteSourceSize: { x: 1, y: 1, w: 8, h: 8 },
  sourceSize: { w: 10, h: 10 },
  anchor: { x: 0.5, y: 1 },
  duration: 100,
};
const META = {
  app: 'https://www.aseprite.org/',
  image: 'skins/hero.png',
  frameTags: [{ name: 'walk_left', from: 0, to: 1, direction: 'pingpong', repeat: '3' }],
  slices: [{ name: 'pivot', keys: [{ frame: 0, bounds: { x: 1, y: 1, w: 2, h: 2 }, pivot: { x: 1, y: 1 } }] }],
};
const HASH = { frames: { 1: FRAME, b: FRAME }, animations: { walk_right: ['b'] }, meta: META };
const TEXTURES = {
  textures: [{ image: 'a.png', frames: [{ filename: 'a', ...FRAME }] }],
  meta: { related_multi_packs: ['a'] },
};

const loadText = (text: string, options?: LoadSheetOptions, source = 'a') =>
  loadSheet(source, { read: () => Buffer.from(text), ...options });
const withMeta = (meta: object) => JSON.stringify({ ...HASH, meta: { ...META, ...meta } });

/** As much of a PNG as holds its size. */
function png(width: number, height: number) {
  const header = Buffer.alloc(33);
  header.write('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}

describe('sources', () => {
  it('reads a path in Node, and opens no image', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'sheet-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, 'héro #1 100%.JSON'), JSON.stringify(HASH));
    const sheet = await loadSheet(join(folder, 'héro #1 100%.JSON'));
    expect(sheet.frames[0]!.image.url).toBe(`${folder.replaceAll('\\', '/')}/skins/hero.png`);
    expect(structuredClone(sheet)).toEqual(sheet);
  });

  it('escapes the name of an image under a URL, and passes `read` on to views', async () => {
    const read = vi.fn(() => Buffer.from(withMeta({ image: '..\\été #1 100%.png' })));
    const sheet = await loadSheet(new URL('https://example.com/a/b/hero.json?v=2'), { read });
    expect(sheet.frames[0]!.image.url).toBe('https://example.com/a/%C3%A9t%C3%A9%20%231%20100%25.png');
    expect(read.mock.calls).toEqual([['https://example.com/a/b/hero.json?v=2']]);
    expect(sheet.read).toBe(read);
  });

  it.each([
    ['a byte-order mark and CRLF', `\ufeff${JSON.stringify(HASH, null, '\t').replaceAll('\n', '\r\n')}`],
    ['backslashes', withMeta({ image: '.\\skins\\hero.png' })],
    ['newer fields', JSON.stringify({ newer: { a: [1] }, ...HASH }).replaceAll('"w":', '"newer":{},"w":')],
    ['numbers as text', JSON.stringify(HASH).replaceAll(/:(\d+)([,}])/g, ':"$1"$2')],
  ])('gives the same sheet with %s', async (_, text) => {
    const [messy, clean] = [await loadText(text), await loadText(JSON.stringify(HASH))];
    expect([messy.frames, messy.clips]).toEqual([clean.frames, clean.clips]);
  });

  it('reads a data: URL, as bundlers make of a small file', async () => {
    const { frames } = await loadSheet(`data:application/json;base64,${btoa(JSON.stringify(HASH))}`, {
      image: 'b.png',
    });
    expect(frames.map(({ name, image }) => `${name} on ${image.url}`)).toEqual(['1 on b.png', 'b on b.png']);
  });

  it('stops at an abort without waiting for `read`', async () => {
    const controller = new AbortController();
    const loading = loadSheet('a', { read: () => new Promise(() => {}), signal: controller.signal });
    controller.abort('enough');
    await expect(loading).rejects.toBe('enough');
  });
});

describe('a list of images', () => {
  it('gives a frame of each file, in order, at its own size', async () => {
    const names = Array.from({ length: 70 }, (_, index) => `coin/${70 - index}.png`);
    const read = (url: string) => png(Number(/\d+/.exec(url)), 6);
    const sheet = await loadSheet(names, { read, clips: { idle: { frames: 'coin/*' } } });
    expect(sheet.frames.map(({ name }) => name)).toEqual(names);
    expect(frameOf(sheet, 'idle', 0, 3 / 8)).toEqual({
      name: 'coin/4.png',
      image: { url: 'coin/4.png' },
      x: 0,
      y: 0,
      width: 4,
      height: 6,
      pivot: { x: 2, y: 6 },
    });
  });

  it.each([
    [[], 'invalid-argument', 'needs at least one'],
    [['a.png', 'lost.png'], 'unreadable-file', 'Frame 1 of the list of images: lost.png could not be read'],
    [['page.png'], 'invalid-file', 'page.png is an HTML page, not an image'],
    [['a.svg'], 'invalid-file', 'a.svg: no image size could be read'],
    [['a.png', ''], 'invalid-argument', 'The source of frame 1 must be a URL or a path'],
    ['a.png', 'invalid-argument', 'a.png: this is an image'],
  ])('refuses %j', async (source, code, words) => {
    const files: Record<string, Buffer> = {
      'a.png': png(1, 1),
      'page.png': Buffer.from('<html>'),
      'a.svg': Buffer.from('<svg/>'),
    };
    await expect(loadSheet(source, { read: (url) => files[url]! })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});

describe('bad input', () => {
  const tag = { name: 'run', from: 0, to: 1 };
  const longTags = Array.from({ length: 8 }, (_, index) => ({ ...tag, name: `t${index}`, repeat: 65_535 }));

  it.each([
    ['invalid-file', 'a: the JSON is damaged or cut short', JSON.stringify(HASH).slice(0, 90)],
    ['invalid-file', 'a: this is an HTML page', '<!doctype html><html></html>'],
    ['invalid-file', 'a: it has no "frames"', '{"layers":[]}'],
    ['invalid-file', 'a: it has no <TextureAtlas>', '<map/>'],
    ['invalid-file', 'a: "meta.scale" must be a number from 1/1024', withMeta({ scale: '0' })],
    [
      'unsupported',
      'a, frame "a": it is a polygon',
      JSON.stringify({ frames: { a: { ...FRAME, triangles: [] } }, meta: META }),
    ],
    ['invalid-file', 'a: the sheet has no frames', '{"frames":[]}'],
    ['invalid-file', 'a: it names no image', withMeta({ image: '' })],
    ['invalid-file', 'a, frame "1": "frame.w" must be a whole number', JSON.stringify(HASH).replace('"w":8', '"w":-8')],
    ['invalid-file', 'a, tag "run": it runs from frame 0 to 2', withMeta({ frameTags: [{ ...tag, to: 2 }] })],
    ['invalid-file', 'a, tag 0: "direction" must be one of', withMeta({ frameTags: [{ ...tag, direction: 'up' }] })],
    [
      'invalid-file',
      'a, animation "x": the sheet has no frame "y"',
      JSON.stringify({ ...HASH, animations: { x: ['y'] } }),
    ],
    ['limit-exceeded', 'a: over the limit of 65,536 frames', JSON.stringify({ frames: Array(65_537).fill(0) })],
    ['limit-exceeded', 'a: over the limit of 256 pages', JSON.stringify({ textures: Array(257).fill(0) })],
    ['limit-exceeded', 'a: over the limit of 16,384 tags', withMeta({ frameTags: Array(16_385).fill(0) })],
    ['limit-exceeded', 'a, tag "t7": over the limit of 1,000,000 steps', withMeta({ frameTags: longTags })],
  ])('%s: %s', async (code, words, text) => {
    await expect(loadText(text)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  });

  it.each([
    '{"frames":"hunter2"}',
    '{"frames":["hunter2"],"animations":"hunter2"}',
    '{"frames":{"hunter2":1}}',
    '{"textures":["hunter2"]}',
    '<hunter2 frames="hunter2"/>',
  ])('quotes nothing of %s, which is no sheet', async (text) => {
    const loading = loadText(text, { image: 'a.png' });
    await expect(loading).rejects.toThrow('so it is not a sprite sheet');
    await expect(loading).rejects.not.toThrow('hunter2');
  });

  it.each([
    [{ pivot: { x: Number.NaN, y: 0 } }, 'pivot.x must be a finite number'],
    [{ anchor: 0.5 }, 'anchor must be an object'],
    [{ pivot: { x: 0, y: 0 }, anchor: { x: 0, y: 0 } }, 'anchor must be left out when pivot is given'],
    [{ resolution: 0 }, 'resolution must be'],
    [{ facing: 'up' }, 'facing must be one of left, right'],
    [{ layers: 'head' }, 'layers must be a list'],
    [{ clips: [] }, 'clips must be an object'],
    [{ image: 7 }, 'The source of an image must be'],
  ])('refuses the options %j', async (options, words) => {
    await expect(loadText(JSON.stringify(HASH), options as LoadSheetOptions)).rejects.toThrow(words);
  });
});

describe.each([
  ['a hash', HASH],
  ['a list of textures', TEXTURES],
])('a mutated file with %s gives a usable sheet or a refusal that names it', (_, atlas) => {
  async function outcomeOf(text: string) {
    try {
      const sheet = await loadText(text);
      const shown = Object.keys(sheet.clips).map((clip) => frameOf(sheet, clip, 1, 0.3));
      const isUsable = [...sheet.frames, ...shown].every(({ pivot }) => Number.isFinite(pivot.x + pivot.y));
      return isUsable ? 'a sheet' : text;
    } catch (error) {
      return error instanceof TileprismError && /^a[:,] /.test(error.message)
        ? 'a refusal'
        : `${String(error)} ${text}`;
    }
  }

  async function outcomesOf(texts: fc.Arbitrary<string>) {
    return new Set(await Promise.all(fc.sample(texts, { seed: 20_240_611, numRuns: 1500 }).map(outcomeOf)));
  }

  it('when text is cut or added', async () => {
    const text = JSON.stringify(atlas);
    const edits = fc.tuple(fc.nat(text.length), fc.nat(12), fc.string({ maxLength: 3 }));
    const texts = edits.map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
    expect(await outcomesOf(texts)).toEqual(new Set(['a sheet', 'a refusal']));
  });

  it('when a value changes', async () => {
    let count = 0;
    JSON.stringify(atlas, (_key, value) => (count++, value));
    const awkward = fc.constantFrom(-1, 0, 0.5, 2 ** 16, 2 ** 32, 1e308, '', '__proto__', null, undefined);
    const edits = fc.tuple(fc.integer({ min: 1, max: count - 1 }), fc.oneof(awkward, fc.jsonValue()));
    const texts = edits.map(([target, replacement]) => {
      let index = 0;
      return JSON.stringify(atlas, (_key, value) => (index++ === target ? replacement : value));
    });
    expect(await outcomesOf(texts)).toEqual(new Set(['a sheet', 'a refusal']));
  });
});
