import { describe, expect, it } from 'vitest';
import { type SpriteSheet, TileMap, World, frameOf, loadSheet, walker } from '../../../index.js';

const frame = (index: number) => ({ frame: { x: 8 * index, y: 0, w: 8, h: 12 }, duration: 100 * (index + 1) });
const FRAMES = Array.from({ length: 8 }, (_, index) => ({ filename: `hero ${index}.aseprite`, ...frame(index) }));

const loadText = (text: string) => loadSheet('art/hero.json', { read: () => Buffer.from(text) });
const load = (meta: object, frames: object = FRAMES) =>
  loadText(JSON.stringify({ frames, meta: { app: 'https://www.aseprite.org/', image: 'hero.png', ...meta } }));
/** Each tag holds one frame, counted as the names are. */
const loadTags = (...names: string[]) => load({ frameTags: names.map((name, at) => ({ name, from: at, to: at })) });

/** The frame numbers of a clip, by direction. */
const sidesOf = ({ clips }: SpriteSheet, name: string) =>
  Object.fromEntries(
    Object.entries(clips[name]!.directions).map(([side, steps]) => [side, steps.map((step) => step.frame)]),
  );

describe('frames', () => {
  it('are the same from a hash and from an array', async () => {
    const hash = Object.fromEntries(FRAMES.map(({ filename, ...fields }) => [filename, fields]));
    const [fromHash, fromArray] = [await load({}, hash), await load({})];
    expect(fromHash.frames).toEqual(fromArray.frames);
    expect(fromHash.frames[1]).toEqual({
      name: 'hero 1.aseprite',
      image: { url: 'art/hero.png', namedBy: 'art/hero.json' },
      x: 8,
      y: 0,
      width: 8,
      height: 12,
      pivot: { x: 4, y: 12 },
    });
  });

  it("keep the file's order whatever their keys look like", async () => {
    const names = ['099', '100', '7', '__proto__', 'a "}: \\', 'frames', '0'];
    const entries = names.map((name, at) => `${JSON.stringify(name)} : ${JSON.stringify(frame(at))}`);
    const { frames } = await loadText(
      `{"meta":{"image":"a.png","frames":{"x":1}},"frames":{${entries.join()}},"z":{"1":2}}`,
    );
    expect(frames.map(({ name, x }) => [name, x])).toEqual(names.map((name, at) => [name, 8 * at]));
  });

  it('are all kept if a hash repeats a key', async () => {
    const entries = [0, 1].map((at) => `"hero": ${JSON.stringify({ ...frame(at), notes: [1, { a: ',' }] })}`);
    const { frames } = await loadText(`{"frames":{${entries.join()}},"meta":{"image":"a.png"}}`);
    expect(frames.map(({ x }) => x)).toEqual([0, 8]);
  });

  it('lose their inner padding', async () => {
    const padded = {
      frame: { x: 20, y: 30, w: 12, h: 16 },
      spriteSourceSize: { x: 1, y: 0, w: 8, h: 12 },
      sourceSize: { w: 10, h: 12 },
    };
    const [first] = (await load({}, [padded])).frames;
    expect(first).toMatchObject({ x: 22, y: 32, width: 8, height: 12, pivot: { x: 4, y: 12 } });
  });

  it('stand on their own feet after "Split Grid", which is refused with tags', async () => {
    const cells = [0, 1].map((at) => ({
      filename: 'hero.aseprite',
      ...frame(at),
      spriteSourceSize: { x: 8 * at, y: 0, w: 8, h: 12 },
      sourceSize: { w: 8, h: 12 },
    }));
    const sheet = await load({}, cells);
    expect(sheet.frames.map(({ pivot }) => pivot.x)).toEqual([4, 4]);
    expect(sidesOf(sheet, 'all')).toEqual({ down: [0, 1] });
    await expect(load({ frameTags: [{ name: 'idle', from: 0, to: 0 }] }, cells)).rejects.toThrow('"Split Grid"');
  });

  it.each(['C:\\Users\\me\\hero.png', '/home/me/hero.png'])('find %s beside the JSON', async (image) => {
    expect((await load({ image })).frames[0]!.image.url).toBe('art/hero.png');
  });
});

describe('tags', () => {
  it.each([
    ['forward', undefined, [1, 2, 3]],
    ['reverse', undefined, [3, 2, 1]],
    ['pingpong', undefined, [1, 2, 3, 2]],
    ['pingpong_reverse', undefined, [3, 2, 1, 2]],
    ['forward', '1', [1, 2, 3]],
    ['reverse', '2', [3, 2, 1, 3, 2, 1]],
    ['pingpong', '1', [1, 2, 3]],
    ['pingpong', '2', [1, 2, 3, 2, 1]],
    ['pingpong_reverse', '3', [3, 2, 1, 2, 3, 2, 1]],
  ])('%s with repeat %s plays %j', async (direction, repeat, expected) => {
    const sheet = await load({ frameTags: [{ name: 'wave', from: 1, to: 3, direction, repeat }] });
    expect(sidesOf(sheet, 'wave')).toEqual({ down: expected });
    expect(sheet.clips.wave!.loop).toBe(repeat === undefined);
  });

  it.each([
    [4, [4]],
    [5, [4, 5]],
  ])('a ping-pong from 4 to %i has no way back', async (to, expected) => {
    const sheet = await load({ frameTags: [{ name: 'wave', from: 4, to, direction: 'pingpong' }] });
    expect(sidesOf(sheet, 'wave')).toEqual({ down: expected });
  });

  it.each([
    ['forward', 'forward', 2, [0, 1, 2, 1, 2, 3]],
    ['forward', 'pingpong', 3, [0, 1, 2, 1, 2, 3]],
    ['forward', 'reverse', 1, [0, 2, 1, 3]],
    ['reverse', 'forward', 2, [3, 2, 1, 2, 1, 0]],
    ['pingpong', 'reverse', 2, [0, 2, 1, 2, 1, 3, 1, 2, 1, 2]],
    ['forward', 'reverse', undefined, [0, 1, 2, 3]],
  ])('%s around one that is %s with repeat %s plays %j', async (direction, inner, repeat, expected) => {
    const frameTags = [
      { name: 'attack', from: 0, to: 3, direction },
      { name: 'spin', from: 1, to: 2, direction: inner, repeat },
    ];
    expect(sidesOf(await load({ frameTags }), 'attack')).toEqual({ down: expected });
  });

  it('show each frame for its own duration', async () => {
    const sheet = await load({ frameTags: [{ name: 'wave', from: 0, to: 2 }] });
    const shown = [0.09, 0.1, 0.29, 0.3, 0.59, 0.6].map((seconds) => frameOf(sheet, 'wave', 0, seconds).x / 8);
    expect(shown).toEqual([0, 1, 1, 2, 2, 0]);
  });

  it('are replaced by one clip of all frames if there are none', async () => {
    expect(sidesOf(await load({ frameTags: [] }), 'all')).toEqual({ down: [0, 1, 2, 3, 4, 5, 6, 7] });
  });

  it('may have any name, and the first of a name counts', async () => {
    const sheet = await loadTags('__proto__', 'constructor', 'constructor');
    expect(Object.keys(sheet.clips)).toEqual(['__proto__', 'constructor']);
    expect(sidesOf(sheet, 'constructor')).toEqual({ down: [1] });
  });
});

describe('tags named for directions', () => {
  it.each([
    [['walk_left', 'walk-down', 'walkUp', 'walk right'], { left: [0], down: [1], up: [2], right: [3] }],
    [['Walk West', 'Walk Front', 'Walk_N', 'Walk/EAST'], { left: [0], down: [1], up: [2], right: [3] }],
    [['WALK_LEFT', 'WALK_RIGHT'], { left: [0], right: [1] }],
    [
      ['walk_up_left', 'walkDownRight', 'walk-sw', 'walk northeast', 'walk_left'],
      { upLeft: [0], downRight: [1], downLeft: [2], upRight: [3], left: [4], right: [4] },
    ],
  ])('%j join as walk, and each stays a clip', async (names, sides) => {
    const sheet = await loadTags(...names);
    expect(sidesOf(sheet, 'walk')).toEqual(sides);
    expect(sidesOf(sheet, names[1]!)).toEqual({ down: [1] });
  });

  it.each([[['jump_up', 'jump_down']], [['left', 'right']], [['pickup', 'pickleft']]])(
    '%j do not join',
    async (names) => {
      expect(Object.keys((await loadTags(...names)).clips)).toEqual(names);
    },
  );

  it.each([
    [['walk_right'], {}, ['0', '0', '0 mirrored']],
    [['walk_up', 'walk_west', 'walk_down'], {}, ['1 mirrored', '2', '1']],
    [['walk_up', 'walk_side', 'walk_down'], {}, ['1', '2', '1 mirrored']],
    [['walk_up', 'walk_side', 'walk_down'], { facing: 'left' }, ['1 mirrored', '2', '1']],
    [['walk_left', 'walk_right'], { mirror: true }, ['1', '1', '0']],
    [['walk_right', 'walk_down'], { mirror: false }, ['0', '1', '1']],
    [['walk'], {}, ['0', '0', '0']],
    [['walk'], { mirror: true }, ['0', '0', '0 mirrored']],
    [['walk'], { facing: 'left' }, ['0 mirrored', '0 mirrored', '0']],
  ] as const)('%j with %j show %j to the right, down and left', async (names, options, expected) => {
    const meta = { image: 'a.png', frameTags: names.map((name, at) => ({ name, from: at, to: at })) };
    const sheet = await loadSheet('a', {
      ...options,
      read: () => Buffer.from(JSON.stringify({ frames: FRAMES, meta })),
    });
    const shown = [0, Math.PI / 2, Math.PI].map((facing) => frameOf(sheet, 'walk', facing, 0));
    expect(shown.map(({ x, mirrored }) => `${x / 8}${mirrored ? ' mirrored' : ''}`)).toEqual(expected);
  });

  it('give way to a tag that has the shared name', async () => {
    expect(sidesOf(await loadTags('walk_left', 'walk_right', 'walk'), 'walk')).toEqual({ down: [2] });
  });

  it('are played by a walker with no further code', async () => {
    const sheet = await loadTags('Walk_Left', 'Walk_Right', 'Idle');
    const world = new World(TileMap.fromRows(['....'], { tileSize: 16 }));
    const hero = world.spawn({ x: 20, y: 2, width: 8, height: 8, sprite: sheet, behaviour: walker({ speed: 30 }) });
    const shownAfter = (x: number) => {
      hero.intent = { x, y: 0 };
      world.step();
      return frameOf(sheet, hero.sprite!.clip, hero.heading, 0).name;
    };
    expect([-1, 1, 0].map(shownAfter)).toEqual(['hero 0.aseprite', 'hero 1.aseprite', 'hero 2.aseprite']);
  });
});

describe('slices', () => {
  const key = (at: number, x: number) => ({ frame: at, bounds: { x, y: 2, w: 4, h: 4 }, pivot: { x: 1, y: 3 } });

  it('give a pivot that holds from each key to the next', async () => {
    const slices = [
      { name: 'hitbox', keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 1, h: 1 } }] },
      { name: 'feet', keys: [key(1, 1), key(3, 5)] },
    ];
    const pivots = (await load({ slices })).frames.slice(0, 5).map(({ pivot }) => `${pivot.x},${pivot.y}`);
    expect(pivots).toEqual(['4,12', '2,5', '2,5', '6,5', '6,5']);
  });

  it('prefer the one named pivot, and follow a trimmed frame', async () => {
    const slices = [
      { name: 'hand', keys: [key(0, 0)] },
      { name: 'Pivot', keys: [key(0, 9)] },
    ];
    const trimmed = { ...frame(0), spriteSourceSize: { x: 6, y: 1 }, sourceSize: { w: 32, h: 32 } };
    expect((await load({ slices }, [trimmed])).frames[0]!.pivot).toEqual({ x: 4, y: 4 });
  });
});
