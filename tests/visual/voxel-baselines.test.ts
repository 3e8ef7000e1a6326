import { flat, heightTint, voxel } from '@tileprism/render';
import { test } from 'vitest';
import { expectBaseline } from './baseline.js';
import island from './cases/island-mode7/scene.json';
import { bareMap, eyeAt, mountains } from './fixtures/landscape.js';
import { type SceneDescription, showScene } from './fixtures/scene.js';
import { renderer, show } from './fixtures/stage.js';

const archipelago = () => bareMap(400, 400, (column, row) => mountains(column + 160, row + 140));

test.each([
  { name: 'voxel-coast', camera: eyeAt(86, 136, 15, -0.5, -0.16) },
  { name: 'voxel-cliffs', camera: eyeAt(149, 101, 11, -0.5, -0.05, 0.1) },
  { name: 'voxel-overhead', camera: eyeAt(110, 105, 70, -Math.PI / 2, -Math.PI / 2) },
])('$name looks as its baseline does', async ({ name, camera }) => {
  const { shoot } = await show(archipelago(), voxel({ eye: 'free', water: 0 }), camera);
  renderer.resize(480, 300);
  await expectBaseline(name, shoot());
});

test('voxel-island looks as its baseline does', async () => {
  const { view, shoot } = await showScene(island as SceneDescription);
  view.projection = voxel({ tilt: 0.5, distance: 9 });
  renderer.resize(480, 300);
  await expectBaseline('voxel-island', shoot());
});

test('height-tint looks as its baseline does', async () => {
  const camera = { x: 110 * 16, y: 105 * 16, zoom: 1 / 8 };
  const { shoot } = await show(archipelago(), flat({ tint: heightTint({ water: 0 }) }), camera);
  renderer.resize(480, 300);
  await expectBaseline('height-tint', shoot());
});
