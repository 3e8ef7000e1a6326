import { TileMap } from '@tileprism/core';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { pointAlong, worldToScreen } from './lens.js';
import { ParallelLens } from './parallel-lens.js';
import { PerspectiveLens } from './perspective-lens.js';

const screen = { width: 200, height: 100, resolution: 1 };
const number = (min: number, max: number) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
const point = fc.record({ x: number(-500, 500), y: number(-500, 500), z: number(1, 50) });
const pixel = fc.record({ x: number(0, 200), y: number(0, 100) });
const { grid } = new TileMap({ columns: 9, rows: 9, tileWidth: 64, tileHeight: 32, orientation: 'isometric' });
const lenses = fc.oneof(
  fc
    .record({
      eye: point,
      heading: number(-4, 4),
      tilt: number(0, 1.5),
      shear: number(-1, 1),
      fieldOfView: number(1, 2),
    })
    .map((options) => new PerspectiveLens({ ...options, screen, far: 1000 })),
  fc
    .record({ centre: point, zoom: number(1, 4) })
    .map((options) => new ParallelLens({ ...options, screen, layout: grid })),
);

it('puts every point of a ray on the pixel that the ray came from', () => {
  const property = fc.property(lenses, pixel, number(1, 900), (lens, { x, y }, distance) => {
    expect(worldToScreen(lens, pointAlong(lens.ray(x, y), distance))).toEqual({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
    });
  });
  fc.assert(property, { seed: 1 });
});

it('has all the ground that it sees inside its footprint', () => {
  const property = fc.property(lenses, pixel, (lens, { x, y }) => {
    const ray = lens.ray(x, y);
    const distance = -ray.origin.z / ray.direction.z;
    fc.pre(distance >= 0 && distance < 1000);
    const ground = pointAlong(ray, distance);
    const area = lens.footprint();
    expect(Math.abs(ground.x - area.x - area.width / 2)).toBeLessThan(area.width / 2 + 1e-6);
    expect(Math.abs(ground.y - area.y - area.height / 2)).toBeLessThan(area.height / 2 + 1e-6);
  });
  fc.assert(property, { seed: 2 });
});

it.each([
  [200, 100],
  [100, 200],
])('spans its field of view across the shorter side of %s × %s', (width, height) => {
  const eye = { x: 0, y: 0, z: 0 };
  const lens = new PerspectiveLens({
    screen: { ...screen, width, height },
    eye,
    heading: 0,
    fieldOfView: Math.PI / 2,
    far: 99,
  });
  expect(worldToScreen(lens, { x: 10, y: 10, z: 10 })).toEqual({
    x: expect.closeTo(width / 2 + 50),
    y: expect.closeTo(height / 2 - 50),
  });
});
