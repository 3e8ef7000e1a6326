import {
  diorama,
  isometric,
  materialShader,
  mode7,
  pictureShader,
  raycast,
  setDaylight,
  voxel,
} from '@tileprism/render';
import { test } from 'vitest';
import { expectBaseline } from './baseline.js';
import { showScene } from './fixtures/scene.js';
import { NORTH, showLarge, town } from './fixtures/town.js';

test.each([
  ['diorama', 'dusk', diorama({ cells: 12 }), { x: 290, y: 250 }],
  ['isometric', 'dawn', isometric(), { x: 270, y: 230 }],
  ['mode7', 'dusk', mode7(), { x: 190, y: 290, heading: NORTH - 0.25 }],
  ['raycast', 'noon', raycast(), { x: 215, y: 352, heading: NORTH + 0.25 }],
  ['voxel', 'dawn', voxel({ tilt: 0.7, range: 48 }), { x: 270, y: 290, heading: NORTH }],
] as const)('the town in %s at %s looks as its baseline does', async (name, time, projection, camera) => {
  const { view, shoot } = await showLarge(town(), projection, camera);
  setDaylight(view, time);
  await expectBaseline(`daylight-${name}-${time}`, shoot());
});

test("the showcase's island at night looks as its baseline does", async () => {
  const { default: scene } = await import('./cases/island-diorama/scene.json');
  const { view, shoot } = await showScene(scene as never);
  setDaylight(view, 'night');
  await expectBaseline('daylight-island-night', shoot());
});

test("the town through a game's own shaders looks as its baseline does", async () => {
  const { view, shoot } = await showLarge(town(), diorama({ cells: 12 }), { x: 290, y: 250 });
  view.visualEffects = [
    materialShader('void material(inout Surface point) { point.colour += 0.4 * max(point.normal.z, 0.0); }'),
    pictureShader('vec4 picture(vec2 place) { return pictureAt(vec2(1.0 - place.x, place.y)); }'),
  ];
  await expectBaseline('game-shaders', shoot());
});
