import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type ExportOptions, type ModelSprite, exportSheet } from '../../../../../../tests/support/aseprite-export.js';
import { type LoadSheetOptions, type SpriteSheet, loadSheet } from '../../../index.js';

const loadText = (text: string, options?: LoadSheetOptions) =>
  loadSheet('hero.json', { read: () => Buffer.from(text), ...options });
const load = (sprite: ModelSprite, exported?: ExportOptions, options?: LoadSheetOptions) =>
  loadText(exportSheet([sprite], exported), options);
const tag = (name: string, from: number, to: number) => ({ name, from, to });
const oneLayer = (cels: string, ...tags: ModelSprite['tags']): ModelSprite => ({ layers: [['Layer 1', cels]], tags });

/** What each clip shows: `3a3b` is frame 3 of the first layer under frame 3 of the second, and `-` is nothing. */
function clipsOf({ frames, clips }: SpriteSheet) {
  const show = (index: number) =>
    (frames[index]!.layers ?? [frames[index]!]).map(({ x, y }) => `${x / 10}${'abc'[y / 10]}`).join('') || '-';
  return Object.fromEntries(
    Object.entries(clips).map(([name, { directions }]) => [
      name,
      directions.down!.map(({ frame }) => show(frame)).join(' '),
    ]),
  );
}

describe('a sprite with untagged frames, a tag inside another and a tag of one frame', () => {
  const sprite: ModelSprite = {
    title: 'Sprite-0001',
    layers: [
      ['Layer 1', '##########'],
      ['hat (red)', '##.####.##'],
    ],
    tags: [tag('idle', 1, 2), tag('attack', 4, 7), tag('hit', 5, 5), tag('attack 2', 8, 8)],
  };
  const formats = [
    undefined,
    '{title}_{layer}_{tag}_{frame}',
    '{layer}/{tag}/{tagframe001}.png',
    '{tag} {layer} {frame1}',
  ];
  const exports = formats.flatMap((itemFormat) =>
    ([undefined, 'dialog', 'command line'] as const).flatMap((splitTags) =>
      [false, true].map((hash) => ({ itemFormat, splitTags, hash })),
    ),
  );

  it.each(exports)('plays the same after %j', async (options) => {
    expect(clipsOf(await load(sprite, options))).toEqual({
      idle: '1a 2a',
      attack: '4a 5a 6a 7a',
      hit: '5a',
      'attack 2': '8a',
    });
    expect(clipsOf(await load(sprite, { ...options, splitLayers: true, ignoreEmpty: true }))).toEqual({
      idle: '1a1b 2a',
      attack: '4a4b 5a5b 6a6b 7a',
      hit: '5a5b',
      'attack 2': '8a8b',
    });
  });
});

it('gives back any sprite under the default names, whatever is split or left out', async () => {
  const sections = fc.array(fc.record({ gap: fc.nat(2), length: fc.integer({ min: 1, max: 4 }) }), {
    minLength: 1,
    maxLength: 5,
  });
  const exports = fc.record({
    splitLayers: fc.boolean(),
    splitTags: fc.constantFrom(undefined, 'dialog', 'command line'),
    ignoreEmpty: fc.boolean(),
    listsLayers: fc.boolean(),
    hash: fc.boolean(),
  });
  const hat = fc.array(fc.constantFrom('#', '.'), { minLength: 32, maxLength: 32 });
  const property = fc.asyncProperty(sections, hat, exports, async (parts, cels, options) => {
    let end = 0;
    const tags = parts.map(({ gap, length }, index) => tag(`t${index}`, end + gap, (end += gap + length) - 1));
    const layers = [['body', '#'.repeat(end + 1)] as const, ['hat', cels.join('').slice(0, end + 1)] as const];
    const hasHat = (frame: number) => options.splitLayers && (cels[frame] === '#' || !options.ignoreEmpty);
    const expected = tags.map(({ name, from, to }) => {
      const frames = Array.from({ length: to - from + 1 }, (_, index) => from + index);
      return [name, frames.map((frame) => (hasHat(frame) ? `${frame}a${frame}b` : `${frame}a`)).join(' ')];
    });
    expect(clipsOf(await load({ layers, tags }, options))).toEqual(Object.fromEntries(expected));
  });
  await fc.assert(property, { seed: 20_260_113, numRuns: 300 });
});

it.each([undefined, '{layer}-{frame}'])(
  'undoes the sorting of keys by a formatter, with names %s',
  async (itemFormat) => {
    const layers = ['torse', 'écharpe'].map((name) => [name, '#'.repeat(12)] as const);
    const { frames, meta } = JSON.parse(
      exportSheet([{ layers, tags: [tag('été', 1, 3)] }], { splitLayers: true, hash: true, itemFormat }),
    );
    const keys = Object.keys(frames).toSorted((a, b) => a.localeCompare(b, 'en'));
    // macOS writes accents apart from their letters.
    const sorted = Object.fromEntries(keys.map((key) => [key.normalize('NFD'), frames[key]]));
    expect(clipsOf(await loadText(JSON.stringify({ frames: sorted, meta })))).toEqual({ été: '1a1b 2a2b 3a3b' });
  },
);

it('does not take a number that no sprite reaches for that of a frame', async () => {
  const frames = [0, 1].map((at) => ({ filename: `shot_${at * 1e9}`, frame: { x: 10 * at, y: 0, w: 1, h: 1 } }));
  const sheet = await loadText(JSON.stringify({ frames, meta: { app: 'aseprite', image: 'a.png' } }));
  expect(clipsOf(sheet)).toEqual({ all: '0a 1a' });
});

describe('"Ignore Empty"', () => {
  const tags = [tag('blink', 0, 2), tag('walk', 3, 4)];

  it.each([
    ['#.####', {}, '0a - 2a', '3a 4a'],
    ['..####', {}, '- - 2a', '3a 4a'],
    ['.####', {}, '- 1a 2a', '3a 4a'],
    ['#.##.', {}, '0a - 2a', '3a -'],
    ['#.####', { itemFormat: '{frame001}' }, '0a - 2a', '3a 4a'],
    ['.###.', { splitTags: 'dialog' }, '- 1a 2a', '3a -'],
    ['##.#.', { itemFormat: '{tag}_{frame}' }, '0a 1a -', '3a -'],
  ] as const)('on %s with %j leaves empty steps', async (cels, options, blink, walk) => {
    expect(clipsOf(await load(oneLayer(cels, ...tags), { ...options, ignoreEmpty: true }))).toEqual({ blink, walk });
  });

  it("keeps the file's frames at their numbers, and gives an empty step its neighbour's duration", async () => {
    const { frames, clips } = await load(oneLayer('#.#'), { ignoreEmpty: true });
    expect(frames.map(({ name }) => name)).toEqual(['hero 0.aseprite', 'hero 2.aseprite', '']);
    expect(clips.all!.directions.down).toEqual([0, 2, 1].map((frame) => ({ frame, duration: 0.1 })));
  });

  it("takes a slice's keys by the sprite's frames", async () => {
    const sheet = JSON.parse(exportSheet([oneLayer('#.##')], { ignoreEmpty: true }));
    const key = (frame: number, x: number) => ({ frame, bounds: { x, y: 0 }, pivot: { x: 0, y: 5 } });
    sheet.meta.slices = [{ name: 'feet', keys: [key(0, 1), key(2, 5)] }];
    const { frames } = await loadText(JSON.stringify(sheet));
    expect(frames.slice(0, 3).map(({ pivot }) => `${pivot.x},${pivot.y}`)).toEqual(['1,5', '5,5', '5,5']);
  });
});

describe('a part of a sprite', () => {
  const sprite = oneLayer('########', tag('idle', 0, 1), tag('walk', 2, 4), tag('jump', 5, 7));

  it.each([
    [{ onlyTag: 'walk' }, { walk: '2a 3a 4a' }],
    [{ onlyTag: 'walk', itemFormat: '{tag} {frame}.png' }, { walk: '2a 3a 4a' }],
    [
      { range: [2, 6], splitTags: 'dialog' },
      { walk: '2a 3a 4a', jump: '5a 6a' },
    ],
    [
      { range: [3, 6], itemFormat: '{tag}_{frame}' },
      { walk: '3a 4a', jump: '5a 6a' },
    ],
    [
      { range: [3, 6], itemFormat: '{tag}_{tagframe}' },
      { walk: '3a 4a', jump: '5a 6a' },
    ],
  ] as const)('exported with %j has the tags that it holds', async (options, expected) => {
    expect(clipsOf(await load(sprite, options))).toEqual(expected);
  });
});

describe('names that do not hold the tags or layers', () => {
  const sprite: ModelSprite = {
    title: 'walk',
    layers: [
      ['body', '#####'],
      ['head', '#####'],
    ],
    tags: [tag('idle', 0, 1), tag('walk', 3, 4)],
  };

  it.each([
    { itemFormat: '{frame}' },
    { itemFormat: '{title}_{frame001}' },
    { itemFormat: '{frame}_{duration}' },
    { itemFormat: '{tagframe}' },
    { itemFormat: '{title}' },
    { itemFormat: '{tag}', hash: true },
    { itemFormat: '{title} {frame}.{extension}', splitTags: 'dialog', hash: true },
  ] as const)('are followed with %j', async (options) => {
    expect(clipsOf(await load(sprite, options))).toEqual({ idle: '0a 1a', walk: '3a 4a' });
  });

  it.each([undefined, 'dialog'] as const)('show split layers by numbers that start again (%s)', async (splitTags) => {
    const sheet = await load(sprite, { itemFormat: '{frame}', splitLayers: true, splitTags });
    expect(clipsOf(sheet)).toEqual({ idle: '0a0b 1a1b', walk: '3a3b 4a4b' });
  });

  it.each([
    [{ range: [1, 4] }, 'tag "walk": it runs from frame 3 to 4, but the sheet has frames 0 to 3'],
    [{ itemFormat: '{title} {frame1}.{extension}' }, 'the first frame is "walk 1.aseprite": either the names count'],
    [{ itemFormat: '{title}', splitLayers: true }, 'does not say whether layers or tags were split'],
    [{ itemFormat: '{layer}{frame}', splitLayers: true, listsLayers: false }, 'frames and layers they show'],
  ] as const)('are refused with %j, which other exports give too', async (options, words) => {
    const refusal = { code: 'invalid-file', message: expect.stringContaining(words) };
    await expect(load(sprite, options)).rejects.toMatchObject(refusal);
  });
});

describe('several sprites in one sheet', () => {
  const sprites = [
    { ...oneLayer('####', tag('idle', 0, 0), tag('walk', 1, 3)), title: 'hero' },
    { ...oneLayer('###', tag('walk', 0, 2)), title: 'bat' },
  ];
  const namesIn = ({ frames, clips }: SpriteSheet, clip: string) =>
    clips[clip]!.directions.down!.map(({ frame }) => frames[frame]!.name!.slice(0, 5));

  it.each([
    [{}, '/'],
    [{ tagFormat: '{title}--{tag}' }, '--'],
  ])('each have their own tags with %j', async (options, joint) => {
    const sheet = await loadText(exportSheet(sprites, options));
    expect(namesIn(sheet, `hero${joint}walk`)).toEqual(['hero ', 'hero ', 'hero ']);
    expect(namesIn(sheet, `bat${joint}walk`)).toEqual(['bat 0', 'bat 1', 'bat 2']);
    const split = await loadText(exportSheet(sprites, { ...options, splitTags: 'command line' }));
    expect(clipsOf(split)[`hero${joint}walk`]).toBe('1a 2a 3a');
    expect(namesIn(split, `bat${joint}walk`)).toEqual(['bat #', 'bat #', 'bat #']);
  });

  it('are refused if the tags could be those of either', async () => {
    const text = exportSheet([{ ...sprites[0]!, tags: [] }, sprites[1]!]);
    await expect(loadText(text)).rejects.toThrow('the names of its frames do not say');
  });
});

describe('split layers', () => {
  const sprite: ModelSprite = {
    layers: [
      ['body', '##'],
      ['head', '##'],
      ['hat', '##'],
    ],
    tags: [tag('idle', 0, 1)],
  };
  const exported = () => JSON.parse(exportSheet([sprite], { splitLayers: true }));

  it('have the frames and names of a sheet that was not split', async () => {
    const sheet = await load(sprite, { splitLayers: true }, { clips: { nod: { frames: [1, 'hero 0.aseprite'] } } });
    expect(sheet.frames.map(({ name }) => name)).toEqual(['hero 0.aseprite', 'hero 1.aseprite']);
    expect(clipsOf(sheet).nod).toBe('1a1b1c 0a0b0c');
  });

  it('lie where they did before each was trimmed', async () => {
    const sheet = exported();
    for (const [index, entry] of sheet.frames.entries()) {
      const layer = Math.floor(index / 2);
      Object.assign(entry, { spriteSourceSize: { x: 4 + layer, y: 20 - 8 * layer }, sourceSize: { w: 32, h: 32 } });
    }
    expect((await loadText(JSON.stringify(sheet))).frames[0]).toMatchObject({
      width: 12,
      height: 26,
      pivot: { x: 12, y: 28 },
      layers: [{ offset: { x: 0, y: 16 } }, { offset: { x: 1, y: 8 } }, { offset: { x: 2, y: 0 } }],
    });
  });

  it("follow a cel's z-index and a layer's blend mode", async () => {
    const sheet = exported();
    sheet.meta.layers[0].cels = [{ frame: 1, zIndex: 1 }];
    sheet.meta.layers[2].blendMode = 'color_dodge';
    const loaded = await loadText(JSON.stringify(sheet));
    expect(clipsOf(loaded).idle).toBe('0a0b0c 1b1a1c');
    expect(loaded.frames[0]!.layers!.map(({ blendMode }) => blendMode)).toEqual([undefined, undefined, 'color-dodge']);

    sheet.meta.layers[2].blendMode = 'divide';
    await expect(loadText(JSON.stringify(sheet))).rejects.toThrow(/layer "hat": .* blend mode "divide"/);
  });

  it('may have one name', async () => {
    const twins: ModelSprite = { ...sprite, layers: [sprite.layers[0]!, sprite.layers[0]!] };
    for (const splitTags of [undefined, 'dialog'] as const) {
      expect(clipsOf(await load(twins, { splitLayers: true, splitTags, hash: true })).idle).toBe('0a0b 1a1b');
    }
  });

  it('may be chosen by name', async () => {
    expect(clipsOf(await load(sprite, { splitLayers: true }, { layers: ['hat', 'body'] })).idle).toBe('0a0c 1a1c');
    await expect(load(sprite, { splitLayers: true }, { layers: ['cape'] })).rejects.toThrow(
      'no frames of a layer "cape". It has: "body", "head", "hat".',
    );
    await expect(load(sprite, {}, { layers: ['hat'] })).rejects.toThrow('Export it from Aseprite with "Split Layers"');
  });
});
