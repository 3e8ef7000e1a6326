import { describe, expect, it } from 'vitest';
import { type LoadSheetOptions, type SpriteSheet, loadSheet } from '../../index.js';

const FRAME = { frame: { x: 30, y: 40, w: 10, h: 20 } };
const hashOf = (...names: string[]) => Object.fromEntries(names.map((name) => [name, FRAME]));

function load(files: Record<string, object>, options?: LoadSheetOptions, source = Object.keys(files)[0]!) {
  const read = (url: string) => Buffer.from(JSON.stringify(files[url.replaceAll(/^.*\/|\?.*/g, '')]));
  return loadSheet(source, { read, ...options });
}

async function loadFrame(fields: object, options?: LoadSheetOptions, meta = {}) {
  const atlas = { frames: [{ filename: 'a', ...FRAME, ...fields }], meta: { image: 'a.png', ...meta } };
  return (await load({ 'a.json': atlas }, options)).frames[0]!;
}

const namesIn = (sheet: SpriteSheet, clip: string, side: 'down' | 'left' | 'right' = 'down') =>
  sheet.clips[clip]!.directions[side]!.map(({ frame }) => sheet.frames[frame]!.name);
const imagesOf = ({ frames }: SpriteSheet) => frames.map(({ name, image }) => `${name} on ${image.url}`);

describe('a frame', () => {
  const TRIMMED = { trimmed: true, spriteSourceSize: { x: 3, y: 5, w: 10, h: 20 }, sourceSize: { w: 32, h: 48 } };

  it('keeps its own size when it is rotated', async () => {
    expect(await loadFrame({ rotated: true })).toMatchObject({
      x: 30,
      y: 40,
      width: 10,
      height: 20,
      rotated: true,
      pivot: { x: 5, y: 20 },
    });
    expect(await loadFrame({ rotated: false })).not.toHaveProperty('rotated');
  });

  it.each([
    ['the trimmed size', TRIMMED.spriteSourceSize],
    ['the full size', { x: 3, y: 5, w: 32, h: 48 }],
  ])('stands where it did before trimming, when spriteSourceSize has %s', async (_, spriteSourceSize) => {
    const frame = await loadFrame({ ...TRIMMED, spriteSourceSize });
    expect(frame).toMatchObject({ width: 10, height: 20, pivot: { x: 16 - 3, y: 48 - 5 } });
  });

  it.each(['pivot', 'anchor'])('takes its %s as fractions of the untrimmed picture', async (name) => {
    const frame = await loadFrame({ ...TRIMMED, rotated: true, [name]: { x: 0.25, y: 0.5 } });
    expect(frame.pivot).toEqual({ x: 8 - 3, y: 24 - 5 });
  });

  it("takes the caller's pivot or anchor over the file's", async () => {
    const fields = { ...TRIMMED, pivot: { x: 0.5, y: 0.5 } };
    expect((await loadFrame(fields, { pivot: { x: 4, y: 40 } })).pivot).toEqual({ x: 1, y: 35 });
    expect((await loadFrame(fields, { anchor: { x: 1, y: 1 } })).pivot).toEqual({ x: 29, y: 43 });
  });

  it.each([
    ['pivot', 0.5],
    ['anchor', 0.5],
    ['pivot', 0],
  ])('stands on its bottom centre when its %s is the default of %d', async (name, share) => {
    const frame = await loadFrame({ ...TRIMMED, [name]: { x: share, y: share } });
    expect(frame.pivot).toEqual({ x: 16 - 3, y: 48 - 5 });
  });

  it('keeps a pivot in the middle only where another of its sequence has been moved', async () => {
    const at = (y: number) => ({ ...FRAME, pivot: { x: 0.5, y } });
    const frames = { 'roll/1.png': at(0.75), 'roll/2.png': at(0.5), 'walk/1.png': at(0.5) };
    const sheet = await load({ 'a.json': { frames, meta: { image: 'a.png' } } });
    expect(sheet.frames.map(({ pivot }) => pivot.y)).toEqual([15, 10, 20]);
  });

  it.each([
    [{ scale: '2' }, {}, 2],
    [{ scale: 0.5 }, {}, 0.5],
    [{ scale: '1' }, {}, undefined],
    [{ image: 'a@3x.png' }, {}, 3],
    [{ image: 'art@3x/a.png' }, {}, undefined],
    [{ image: 'a@3x.png', scale: 1 }, {}, undefined],
    [{ scale: 2 }, { resolution: 1 }, undefined],
    [{}, { resolution: 4 }, 4],
  ])(
    "with %j and the options %j has the resolution %d, and is measured in its image's pixels",
    async (meta, options, expected) => {
      const { resolution, width, pivot } = await loadFrame(TRIMMED, options, meta);
      expect({ resolution, width, pivot }).toEqual({ resolution: expected, width: 10, pivot: { x: 13, y: 43 } });
    },
  );

  it('is cut from another image if one is given, also when the file names none', async () => {
    expect((await loadFrame({}, { image: 'skins/b.png' })).image.url).toBe('skins/b.png');
    const image = new URL('https://example.com/b.png');
    expect((await loadFrame({}, { image }, { image: undefined })).image.url).toBe(image.href);
  });
});

describe('a multipack', () => {
  const pack = (name: string, frames: string[], links: string[], animations?: object) => ({
    frames: hashOf(...frames),
    animations,
    meta: { image: `${name}.png`, related_multi_packs: links.map((link) => `${link}.json`) },
  });
  const CYCLIC = {
    'a.json': pack('a', ['run1'], ['b', 'a', 'b'], { run: ['run3', 'run1', 'run3'] }),
    'b.json': pack('b', ['run2'], ['a', 'c']),
    'c.json': pack('c', ['run3'], ['a', 'b']),
  };

  it.each(['a.json', './a.json', 'a.json?v=2'])('from %s has each linked file once', async (source) => {
    const sheet = await load(CYCLIC, {}, source);
    expect(imagesOf(sheet)).toEqual(['run1 on a.png', 'run2 on b.png', 'run3 on c.png']);
    expect(namesIn(sheet, 'run')).toEqual(['run3', 'run1', 'run3']);
  });

  it('joins an animation that is split over its files', async () => {
    const sheet = await load({
      'a.json': pack('a', ['run10', 'run1'], ['b'], { run: ['run1', 'run10'] }),
      'b.json': pack('b', ['run2'], ['a'], { run: ['run2'] }),
    });
    expect(namesIn(sheet, 'run')).toEqual(['run1', 'run2', 'run10']);
  });

  it('may be one file with a list of textures', async () => {
    const textures = ['a', 'b'].map((name) => ({ image: `${name}.png`, frames: [{ filename: name, ...FRAME }] }));
    expect(imagesOf(await load({ 'a.json': { textures } }))).toEqual(['a on a.png', 'b on b.png']);
  });

  it('may have a scale for each texture', async () => {
    const textures = [2, 0.5].map((scale) => ({ image: 'a.png', scale, frames: [FRAME] }));
    expect((await load({ 'a.json': { textures } })).frames.map(({ resolution }) => resolution)).toEqual([2, 0.5]);
  });

  it('takes one other image for each page', async () => {
    const sheet = await load(CYCLIC, { image: ['x.png', 'y.png', 'z.png'] });
    expect(imagesOf(sheet)).toEqual(['run1 on x.png', 'run2 on y.png', 'run3 on z.png']);
    await expect(load(CYCLIC, { image: 'x.png' })).rejects.toThrow('one picture for each page of the sheet: 3, not 1');
  });

  it('names the file that links to a missing one', async () => {
    await expect(load({ 'a.json': CYCLIC['a.json'] })).rejects.toMatchObject({
      code: 'unreadable-file',
      message: expect.stringContaining('a.json, related_multi_packs: b.json could not be read'),
    });
  });

  it('is refused when its links never end', async () => {
    const read = (url: string) => Buffer.from(JSON.stringify(pack(url, [url], [`${Number.parseInt(url) + 1}`])));
    await expect(loadSheet('0.json', { read })).rejects.toThrow('0.json: over the limit of 256 pages');
  });
});

describe('clips', () => {
  const ATLAS = {
    frames: hashOf('run/10.png', 'run/2.png', 'run/1.png', 'run (old).png', 'sit.png'),
    animations: { go_left: ['run/1.png'], go_right: ['run/2.png', 'sit.png'], none: [] },
    meta: { image: 'a.png' },
  };
  const withClips = (clips: LoadSheetOptions['clips']) => load({ 'a.json': ATLAS }, { clips });

  it('are made of animations, and of their families', async () => {
    const sheet = await withClips({});
    expect(Object.keys(sheet.clips)).toEqual(['go_left', 'go_right', 'go']);
    expect(namesIn(sheet, 'go', 'right')).toEqual(['run/2.png', 'sit.png']);
  });

  it.each([
    [
      [4, 'run/2.png'],
      ['sit.png', 'run/2.png'],
    ],
    ['run/*', ['run/1.png', 'run/2.png', 'run/10.png']],
    [
      ['*(*).png', 'r*/1*.png'],
      ['run (old).png', 'run/1.png', 'run/10.png'],
    ],
    ['go_right', ['run/2.png', 'sit.png']],
  ])('are made of %j', async (frames, expected) => {
    expect(namesIn(await withClips({ walk: { frames } }), 'walk')).toEqual(expected);
  });

  it("come before the file's, and replace those of the same name", async () => {
    const { clips } = await withClips({ go: { left: [4], right: [3], fps: 4, loop: false } });
    expect(Object.keys(clips)).toEqual(['go', 'go_left', 'go_right']);
    expect(clips.go).toEqual({
      directions: { left: [{ frame: 4, duration: 0.25 }], right: [{ frame: 3, duration: 0.25 }] },
      loop: false,
    });
  });

  it.each([
    [
      'fly/*',
      'Clip "walk": frames: no frame or tag matches "fly/*". The sheet has: "go_left", "go_right", "run/10.png"',
    ],
    ['sit.png*.png', 'no frame or tag matches'],
    [[5], 'each frame must be a whole number from 0 to 4, not 5'],
    [[], 'must be a name, or a list of at least one frame'],
  ])('are refused for %j', async (frames, words) => {
    await expect(withClips({ walk: { frames } })).rejects.toThrow(words);
  });
});
