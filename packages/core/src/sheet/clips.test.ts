import { describe, expect, it } from 'vitest';
import { frameOf, sliceSheet } from './index.js';

const sheet = sliceSheet({
  image: 'hero.png',
  frameWidth: 8,
  frameHeight: 8,
  columns: 8,
  clips: {
    spin: { fps: 10, frames: [4, 5, 6] },
    fall: { fps: 10, loop: false, frames: [1, 2] },
    two: { right: [0], left: [4] },
    four: { right: [0], down: [2], left: [4], up: [6] },
    eight: { right: [0], downRight: [1], down: [2], downLeft: [3], left: [4], upLeft: [5], up: [6], upRight: [7] },
  },
});

function shown(clip: string | undefined, degrees: number, seconds = 0): number {
  return sheet.frames.indexOf(frameOf(sheet, clip, (degrees * Math.PI) / 180, seconds));
}

describe('time', () => {
  it('shows each frame of a loop for the same number of ticks, whenever it began', () => {
    for (const began of [0, 7, 1_000_003]) {
      const ticks = Array.from({ length: 600 }, (_, tick) => tick);
      const frames = ticks.map((tick) => shown('spin', 0, (began + tick) / 60 - began / 60));
      expect(frames).toEqual(ticks.map((tick) => 4 + (Math.floor(tick / 6) % 3)));
    }
  });

  it('stays on the last frame of a clip that plays once', () => {
    expect([0.05, 0.15, 0.25, 1e6].map((seconds) => shown('fall', 0, seconds))).toEqual([1, 2, 2, 2]);
  });

  it('shows the first frame before a clip begins', () => {
    expect(shown('spin', 0, -0.15)).toBe(4);
  });

  it('gives each step its own length', () => {
    const down = [0.5, 0.1, 0.2].map((duration, frame) => ({ frame, duration }));
    const uneven = { ...sheet, clips: { blink: { loop: true, directions: { down } } } };
    expect([0.4, 0.55, 0.7, 0.9].map((seconds) => frameOf(uneven, 'blink', 0, seconds).x / 8)).toEqual([0, 1, 2, 0]);
  });
});

describe('facing', () => {
  it('picks the nearest of eight directions, however many turns round', () => {
    for (let degrees = -720; degrees <= 720; degrees += 5) {
      expect(shown('eight', degrees)).toBe((Math.round(degrees / 45) + 16) % 8);
    }
  });

  it('picks the nearest of four, two or one', () => {
    const angles = [44, 46, 134, 136, -136, -134, -46, -44];
    expect(angles.map((degrees) => shown('four', degrees))).toEqual([0, 2, 2, 4, 4, 6, 6, 0]);
    expect(angles.map((degrees) => shown('two', degrees))).toEqual([0, 0, 4, 4, 4, 4, 0, 0]);
    expect(new Set(angles.map((degrees) => shown('spin', degrees)))).toEqual(new Set([4]));
  });

  it.each([
    ['four', 45, 0],
    ['four', -45, 0],
    ['four', 135, 4],
    ['four', -135, 4],
    ['two', 90, 0],
    ['eight', 67.5, 1],
  ])('does not flicker with %s directions at %d°', (clip, degrees, frame) => {
    const nearly = [-1e-9, 0, 1e-9, 360, -3600].map((error) => shown(clip, degrees + error));
    expect(new Set(nearly)).toEqual(new Set([frame]));
  });
});

it('gives the first frame when there is no clip', () => {
  expect(shown(undefined, 180, 3)).toBe(0);
});

it('refuses an unknown clip, and an angle or time that is not a number', () => {
  expect(() => shown('run', 0)).toThrow(expect.objectContaining({ code: 'not-found' }));
  expect(() => shown('spin', Number.NaN)).toThrow('facing must be');
  expect(() => shown('spin', 0, Number.NaN)).toThrow('seconds must be');
});
