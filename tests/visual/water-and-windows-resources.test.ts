import { World } from '@tileprism/core';
import { WorldView, diorama, glowingWindows, livingWater, mode7, morph } from '@tileprism/render';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countGlCalls } from '../support/gl-counts.js';
import { stopClock } from './fixtures/clock.js';
import { changedPixels } from './fixtures/landscape.js';
import { renderer, withContextLost } from './fixtures/stage.js';
import { NORTH, showLarge, town } from './fixtures/town.js';

const EFFECTS = [livingWater(), glowingWindows()];
const OFF = [livingWater({ strength: 0 }), glowingWindows({ strength: 0 })];
const DUSK = 0x8088a0;
/** It sees both the pond and a house. */
const CAMERA = { x: 300, y: 230, heading: NORTH };

async function showDusk() {
  const shown = await showLarge(town(), diorama(), CAMERA);
  Object.assign(shown.view, { ambient: DUSK, visualEffects: EFFECTS });
  do shown.shoot();
  while (shown.view.isPoppingUp);
  return shown;
}

test('water and windows come back with a lost context', async () => {
  const { view, shoot } = await showDusk();
  const before = shoot();
  await withContextLost();
  expect(changedPixels(before, shoot())).toBe(0);
  view.visualEffects = OFF;
  expect(changedPixels(before, shoot())).toBeGreaterThan(500);
});

test('nightfall and a journey compile no shader', async () => {
  const { view, shoot } = await showDusk();
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  for (const ambient of [0xfefefe, 0x202040]) {
    Object.assign(view, { ambient }).camera.x -= 120;
    shoot();
  }
  expect(counter.take().shadersCompiled).toBe(0);
});

test('they show halfway through a morph, which compiles no shader on its way', async () => {
  const { view, shoot } = await showDusk();
  const wait = stopClock();
  morph(view, mode7({ distance: 12 }), { duration: 1 });
  shoot();
  const counter = countGlCalls(renderer.gl);
  onTestFinished(() => counter.stop());
  wait(0.5);
  const halfway = shoot();
  expect(counter.take().shadersCompiled).toBe(0);
  for (const effects of [
    [EFFECTS[0], OFF[1]],
    [OFF[0], EFFECTS[1]],
  ]) {
    view.visualEffects = effects;
    expect(changedPixels(halfway, shoot())).toBeGreaterThan(100);
  }
});

test('a destroyed view leaves no texture behind', async () => {
  const world = new World(await town());
  const round = async (): Promise<void> => {
    const view = await WorldView.create({ renderer, world, projection: diorama(), ambient: DUSK });
    Object.assign(view, { visualEffects: EFFECTS });
    Object.assign(view.camera, CAMERA);
    do renderer.render(view);
    while (view.isPoppingUp);
    view.destroy();
  };
  await round();
  const [made, deleted] = [vi.spyOn(renderer.gl, 'createTexture'), vi.spyOn(renderer.gl, 'deleteTexture')];
  onTestFinished(() => void vi.restoreAllMocks());
  await round();
  expect(made.mock.calls.length).toBeGreaterThan(4);
  expect(deleted.mock.calls.length).toBe(made.mock.calls.length);
});
