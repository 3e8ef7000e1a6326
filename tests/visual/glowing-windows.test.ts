import type { Point } from '@tileprism/core';
import { type Effect, bloom, diorama, glowingWindows, parallelProjection } from '@tileprism/render';
import { expect, test } from 'vitest';
import { CELL } from '../support/art/bitmap.js';
import { DOOR, GLASS, PLASTER } from '../support/art/town.js';
import { expectBaseline } from './baseline.js';
import { paintedMap } from './fixtures/painted-map.js';
import { HUES, type Shot } from './fixtures/shot.js';
import { HOUSE, TALL, WIDE, pixelsWhere, showLarge, town } from './fixtures/town.js';

const NIGHT = 0x38406c;
const WINDOWS = [glowingWindows()];
/** It gives the flat picture back, with one pixel of art to each of the screen. */
const FRONT_OPTIONS = { name: 'front', east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, heightScale: 1 };
/** The houses' pictures begin at these x. Their panes are 10 pixels by 9, with mullions two wide and one high. */
const HOUSES = [3 * CELL, HOUSE.left];
const PANES_TOP = HOUSE.foot - 4 * CELL + 44;

function isPane({ x, y }: Point): boolean {
  const down = Math.floor(y) - PANES_TOP;
  const isGlassAt = (across: number): boolean => across >= 0 && across < 10 && across !== 4 && across !== 5;
  const lefts = HOUSES.flatMap((left) => [left + 14, left + 56]);
  return down >= 0 && down < 9 && down !== 4 && lefts.some((left) => isGlassAt(Math.floor(x) - left));
}

async function showNight(map = town()) {
  const shown = await showLarge(map, parallelProjection(FRONT_OPTIONS), { x: WIDE / 2, y: TALL / 2 });
  shown.view.ambient = NIGHT;
  const shootWith = (effects: Effect[]): Shot => {
    shown.view.visualEffects = effects;
    let shot = shown.shoot();
    while (shown.view.isPoppingUp) shot = shown.shoot();
    return shot;
  };
  return { ...shown, shootWith };
}

function glowing(shot: Shot): Point[] {
  return pixelsWhere(shot, ({ x, y }) => shot.rgbAt(x, y)[0] > 225 && shot.rgbAt(x, y)[2] < 200);
}

const A_PANE = { x: HOUSE.left + 15.5, y: PANES_TOP + 7.5 };
const redOfPane = (shot: Shot): number => shot.rgbAt(A_PANE.x, A_PANE.y)[0];

test('at night exactly the panes glow, and not their mullions, the blue door or the pond', async () => {
  const shot = (await showNight()).shootWith(WINDOWS);
  expect(glowing(shot)).toEqual(pixelsWhere(shot, isPane));
});

test('they light up as the ambient light darkens, and not at all under white', async () => {
  const { view, shootWith } = await showNight();
  const gains = [0xffffff, 0xc0c0c0, 0x909090, 0x404040].map((ambient) => {
    view.ambient = ambient;
    return redOfPane(shootWith(WINDOWS)) - redOfPane(shootWith([]));
  });
  expect(gains[0]).toBe(0);
  for (const index of [1, 2, 3]) expect(gains[index]).toBeGreaterThan(gains[index - 1] + 20);
});

test('a shadow leaves them as bright, and a fog dims them', async () => {
  const { view, shootWith } = await showNight();
  const lit = shootWith(WINDOWS);
  const wallIn = (shot: Shot): number => shot.rgbAt(HOUSE.left + 10, PANES_TOP + 5)[0];
  view.sun = { heading: -Math.PI / 2 };
  const shaded = shootWith(WINDOWS);
  expect(wallIn(shaded)).toBeLessThan(wallIn(lit));
  expect(shaded.rgbAt(A_PANE.x, A_PANE.y)).toEqual(lit.rgbAt(A_PANE.x, A_PANE.y));
  view.fog = { colour: 0, start: 0 };
  // The fog thickens towards the top of the screen.
  view.camera.y += 200;
  const [red, , blue] = shootWith(WINDOWS).rgbAt(A_PANE.x, A_PANE.y - 200);
  expect(red).toBeLessThan(0.75 * redOfPane(lit));
  expect(red).toBeGreaterThan(blue + 20);
});

test('bloom gives them a halo', async () => {
  const { view, shootWith } = await showNight();
  Object.assign(view.camera, { x: HOUSE.left + 19, y: PANES_TOP + 9.5, zoom: 3 });
  const [plain, bloomed] = [WINDOWS, [...WINDOWS, bloom()]].map((effects) => shootWith(effects));
  // The middle of the screen is on the frame under a window.
  expect(bloomed.rgbAt(WIDE / 2, TALL / 2)[0]).toBeGreaterThan(plain.rgbAt(WIDE / 2, TALL / 2)[0] + 10);
});

test('they fade with a house that hides the hero', async () => {
  const { view, world, spawnAt, shootWith } = await showNight();
  view.projection = diorama({ fadeTo: 0.5, visualEffects: WINDOWS, sun: null, ghost: false });
  view.camera.follow(spawnAt(HOUSE.left + 40, HOUSE.foot - 3 * CELL - 6));
  for (let tick = 0; tick < 60; tick++) world.step();
  const paneNow = (): number => {
    const shot = shootWith([]);
    const { x, y } = view.toScreen({ x: HOUSE.left + 16, y: HOUSE.foot, z: 13 })!;
    return shot.rgbAt(x, y)[0];
  };
  const faded = paneNow();
  view.projection = diorama({ fadeTo: 1, visualEffects: WINDOWS, sun: null, ghost: false });
  const whole = paneNow();
  expect(whole).toBeGreaterThan(225);
  expect(faded / whole).toBeGreaterThan(0.45);
  expect(faded / whole).toBeLessThan(0.7);
});

test('stated colours glow in the stated light, in place of the guess if that is off', async () => {
  const { view, shootWith } = await showNight();
  view.ambient = 0xffffff;
  const day = shootWith([]);
  const isDoorLit = (shot: Shot) => shot.hueAt(HOUSE.left + 35, HOUSE.foot - 10) === 'g';
  view.ambient = NIGHT;
  const shot = shootWith([glowingWindows({ colours: [PLASTER ^ 1, DOOR], colour: HUES.g, guess: false })]);
  expect([isDoorLit(day), isDoorLit(shot)]).toEqual([false, true]);
  expect(pixelsWhere(shot, ({ x, y }) => shot.rgbAt(x, y)[1] > 200 && (x % (11 * CELL)) - 3 * CELL < 34)).toEqual([]);
});

test('stated colours glow on blocks, and not on the ground', async () => {
  const { view, shootWith } = await showNight(paintedMap({ layers: [['bbbb', 'bbbb', 'bQbb', 'bbbb']] }));
  view.projection = parallelProjection({ ...FRONT_OPTIONS, popUp: false });
  const lit = glowing(shootWith([glowingWindows({ colours: [GLASS, HUES.b] })]));
  // A quarter of the block's top is blue, and a quarter of its front.
  expect(lit.length).toBe(2 * (CELL / 2) ** 2);
  expect(lit.every(({ x }) => x > CELL && x < 1.5 * CELL)).toBe(true);
});

test('at a strength of 0 it changes nothing, and bad options are refused', async () => {
  const { shootWith } = await showNight();
  expect(glowing(shootWith([glowingWindows({ strength: 0 })]))).toEqual([]);
  expect(() => glowingWindows({ colour: -1 })).toThrow(/colour/);
  expect(() => glowingWindows({ colours: 0xff0000 as never })).toThrow(/an array of at most 16/);
  expect(() => glowingWindows({ colours: Array(17).fill(0) })).toThrow(/an array of at most 16/);
  expect(() => glowingWindows({ colours: [0, 0.5] })).toThrow(/colours\[1\]/);
});

test('glowing-windows looks as its baseline does', async () => {
  const { view, shootWith } = await showNight();
  view.projection = diorama({ cells: 8 });
  Object.assign(view.camera, { x: HOUSE.left + 20, y: HOUSE.foot });
  await expectBaseline('glowing-windows', shootWith(WINDOWS));
});
