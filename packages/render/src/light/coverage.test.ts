import { TileMap, World } from '@tileprism/core';
import { expect, test } from 'vitest';
import type { Lens } from '../optics/lens.js';
import { ParallelLens } from '../optics/parallel-lens.js';
import { PerspectiveLens } from '../optics/perspective-lens.js';
import { coverageOf } from './coverage.js';
import { PATCH } from './patch.js';

const map = TileMap.fromRows(['#.'], { tileSize: 16 });
const screen = { width: 1280, height: 720, resolution: 1 };

/** The densities and sides that a moving lens gets, each of whose areas must fit its texture. */
function sheetsOf(lensAt: (step: number) => Lens): string[] {
  const sheets = Array.from({ length: 50 }, (_, step) => {
    const { density, side, area } = coverageOf(new World(map), lensAt(step));
    expect((Math.max(area.width, area.height) / 16) * density).toBeLessThan(side - 2 * PATCH + 1);
    return `${density} ${side}`;
  });
  return [...new Set(sheets)];
}

test.each([
  [4, '8 512'],
  [1, '8 1024'],
  [1 / 4, '2 1024'],
  [1 / 100, '0.125 2048'],
])('at a zoom of %f scrolling keeps one light map of bounded size', (zoom, sheet) => {
  const lensAt = (step: number) =>
    new ParallelLens({ screen, layout: map.grid, zoom, centre: { x: step * 1337.1, y: step / 3 } });
  expect(sheetsOf(lensAt)).toEqual([sheet]);
});

test.each([
  [16, '8 512'],
  [64, '8 2048'],
  [256, '4 2048'],
  [1000, '4 2048'],
])('with a range of %i cells turning and nodding keep one light map, fine enough for walls', (range, sheet) => {
  const lensAt = (step: number) =>
    new PerspectiveLens({
      screen,
      eye: { x: step, y: 0, z: 8 },
      heading: step,
      tilt: step / 50,
      fieldOfView: 1.2,
      far: 16 * range,
    });
  expect(sheetsOf(lensAt)).toEqual([sheet]);
});
