import { expect, it } from 'vitest';
import { type SliceOptions, frameOf, sliceSheet } from './index.js';

const grid = { image: 'hero.png', frameWidth: 16, frameHeight: 24, columns: 3 };

function corners(options: Partial<SliceOptions>): string {
  const { frames } = sliceSheet({ ...grid, ...options });
  return frames.map(({ x, y }) => `${x},${y}`).join(' ');
}

it('numbers frames along each row', () => {
  expect(corners({ rows: 2 })).toBe('0,0 16,0 32,0 0,24 16,24 32,24');
});

it('takes one row unless told otherwise, and a count that ends within a row', () => {
  expect(corners({})).toBe('0,0 16,0 32,0');
  expect(corners({ count: 4 })).toBe('0,0 16,0 32,0 0,24');
});

it('takes as many rows as its clips reach when it is given no number', () => {
  expect(corners({ clips: { walk: { left: [0], right: [2] } } })).toBe('0,0 16,0 32,0');
  expect(corners({ clips: { walk: { left: [3], right: [2] } } })).toBe('0,0 16,0 32,0 0,24 16,24 32,24');
});

it('starts after the offset and the margin, with spacing only between frames', () => {
  expect(corners({ count: 4, offset: { x: 100, y: 200 }, margin: 2, spacing: 1 })).toBe(
    '102,202 119,202 136,202 102,227',
  );
});

it('stands a frame on its bottom centre unless given a pivot', () => {
  expect(sliceSheet(grid).frames[1]).toMatchObject({ width: 16, height: 24, pivot: { x: 8, y: 24 } });
  expect(sliceSheet({ ...grid, pivot: { x: 3, y: 20 } }).frames[1]?.pivot).toEqual({ x: 3, y: 20 });
});

it('takes a URL for the image, and black as a colour key', () => {
  const { frames } = sliceSheet({ ...grid, image: new URL('file:///art/hero.png'), colourKey: 0 });
  expect(frames[0]?.image).toEqual({ url: 'file:///art/hero.png', colourKey: 0 });
});

it('turns lists of frames into timed clips that survive JSON', () => {
  const clips = { spin: { fps: 4, frames: [2, 0] }, hit: { loop: false, left: [0], right: [1] } };
  const sheet = sliceSheet({ ...grid, clips });
  const step = (frame: number, duration: number) => ({ frame, duration });
  expect(sheet.clips).toEqual({
    spin: { loop: true, directions: { down: [step(2, 0.25), step(0, 0.25)] } },
    hit: { loop: false, directions: { left: [step(0, 0.125)], right: [step(1, 0.125)] } },
  });
  expect(JSON.parse(JSON.stringify(sheet))).toEqual(sheet);
});

it.each<[Partial<SliceOptions>, string]>([
  [{ clips: { idle: { right: [1] } } }, '1 1 1 1* 1* 1* 1 1'],
  [{ clips: { idle: { left: [1], up: [2], down: [0] } } }, '1* 1* 0 1 1 1 2 1*'],
  [{ clips: { idle: { downRight: [1], upLeft: [2] } } }, '1 1 1 1* 1* 2 2* 2*'],
  [{ clips: { idle: { right: [0], downRight: [1], down: [2], up: [3], upRight: [4] } } }, '0 1 2 1* 0* 4* 3 4'],
  [{ clips: { idle: { frames: [1] } } }, '1 1 1 1 1 1 1 1'],
  [{ mirror: true, clips: { idle: { frames: [1] } } }, '1 1 1 1* 1* 1* 1 1'],
  [{ clips: { idle: { frames: [1], facing: 'left' } } }, '1* 1* 1* 1 1 1 1* 1*'],
  [{ facing: 'left', clips: { idle: { frames: [1], mirror: false } } }, '1 1 1 1 1 1 1 1'],
  [{ facing: 'right' }, '0 0 0 0* 0* 0* 0 0'],
])('with %j shows %s clockwise from the right, where * is mirrored', (options, expected) => {
  const sheet = structuredClone(sliceSheet({ ...grid, columns: 5, ...options }));
  const shown = Array.from({ length: 8 }, (_, eighth) => frameOf(sheet, 'idle', (eighth * Math.PI) / 4, 0));
  expect(shown.map(({ x, mirrored }) => `${x / 16}${mirrored ? '*' : ''}`).join(' ')).toBe(expected);
  expect(frameOf(sheet, 'idle', Math.PI, 0)).toBe(shown[4]);
});

it.each<[object, string]>([
  [{ mirror: 'left' }, 'mirror must be'],
  [{ clips: { walk: { right: [0], mirror: false } } }, 'Clip "walk" has right.'],
  [{ clips: { walk: { right: [0], up: [0] } } }, 'Clip "walk" has right, up.'],
  [{ image: '' }, 'image must be'],
  [{ frameWidth: 0 }, 'frameWidth must be'],
  [{ frameHeight: undefined }, 'frameHeight must be'],
  [{ columns: 1.5 }, 'columns must be'],
  [{ rows: 1e9 }, 'rows must be'],
  [{ rows: 2, count: 7 }, 'count must be a whole number from 1 to 6'],
  [{ offset: { x: 0, y: -1 } }, 'offset.y must be'],
  [{ margin: -1 }, 'margin must be'],
  [{ spacing: Number.NaN }, 'spacing must be'],
  [{ colourKey: '#ff00ff' }, 'colourKey must be'],
  [{ pivot: { x: 1 } }, 'pivot.y must be'],
  [{ clips: { walk: { fps: 0, frames: [0] } } }, 'Clip "walk": fps must be'],
  [{ rows: 1, clips: { walk: { frames: [3] } } }, 'frames: each frame must be a whole number from 0 to 2, not 3'],
  [{ clips: { walk: [0, 1] } }, 'Clip "walk", such as { frames: [0, 1] }, must be an object, not a list.'],
  [{ clips: { walk: { left: [0], right: [] } } }, 'Clip "walk": right must list at least one'],
  [{ clips: { walk: {} } }, 'Clip "walk" has no frames.'],
  [{ clips: { walk: { down: [0], left: [0], right: [0], top: [0] } } }, 'Clip "walk" has down, left, right, top.'],
  [{ clips: { walk: { frames: [0], down: [0] } } }, 'Clip "walk" has frames, down.'],
])('refuses %j', (options, message) => {
  const refusal = { code: 'invalid-argument', message: expect.stringContaining(message) };
  expect(() => sliceSheet({ ...grid, ...options })).toThrow(expect.objectContaining(refusal));
});
