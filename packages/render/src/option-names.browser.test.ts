import { TileMap, World } from '@tileprism/core';
import { Assets, Container, autoDetectRenderer } from 'pixi.js';
import { afterAll, expect, it } from 'vitest';
// prettier-ignore
import {
  DebugOverlay, type Painter, ParallelLens, PerspectiveLens, type Scene, WorldView,
  chaseFraming, crossFade, drawBlocks, drawEditorPicture, drawFigures, drawRaisedWorld, flat, fly, freeFraming,
  heightTint, isometric, mode7, outdoors, raycast, registerAssets, renderMap, terrain, voxel,
} from './index.js';

const renderer = await autoDetectRenderer({ preference: 'webgl', width: 32, height: 32 });
const map = TileMap.fromRows(['###', '#.#', '###'], { tileSize: 16 });
const world = new World(map);
const actor = world.spawn({ x: 20, y: 20, width: 8, height: 8 });
const view = await WorldView.create({ renderer, world, projection: flat() });
const { camera, screen } = view;
const perspective = { screen, eye: { x: 0, y: 0, z: 8 }, heading: 0, fieldOfView: 1, far: 100 };
const parallel = { screen, layout: map.grid, centre: { x: 0, y: 0 }, zoom: 1 };

afterAll(() => {
  view.destroy();
  renderer.destroy();
});

/** Calls `draw` from a projection of one's own, and throws what it throws. */
async function inProjection(draw: (scene: Scene, lens: ParallelLens, painter: Painter) => unknown) {
  const lens = new ParallelLens(parallel);
  const look = (scene: Scene) => ({
    lens,
    steer: () => ({ x: 0, y: 0 }),
    draw: (painter: Painter) => void draw(scene, lens, painter),
  });
  const own = await WorldView.create({ renderer, world, projection: { name: 'own', look } });
  try {
    renderer.render(own);
  } finally {
    own.destroy();
  }
}

function loadAsset(src: string, parser: string, data: object) {
  registerAssets();
  return Assets.load({ src, parser, data: { ...data, read: () => new Uint8Array() } });
}

/** A misspelling, the option it stands for, and a call that takes it. */
// prettier-ignore
const CALLS: Record<string, [typed: string, meant: string, call: (keys: object) => unknown]> = {
  'WorldView.create': ['indoor', 'indoors', (keys) => WorldView.create({ ...keys, renderer, world, projection: flat() })],
  attach: ['ofset', 'offset', (keys) => view.attach(new Container(), actor, keys)],
  follow: ['deadzone', 'deadZone', (keys) => camera.follow(actor, keys)],
  shake: ['strenght', 'strength', (keys) => camera.shake(keys)],
  aim: ['sheer', 'shear', (keys) => camera.aim({ ...keys, ...perspective })],
  fly: ['turn_speed', 'turnSpeed', (keys) => fly(view, { x: 0, y: 0 }, 0, keys)],
  crossFade: ['duraton', 'duration', (keys) => crossFade(view, flat(), keys)],
  DebugOverlay: ['solid', 'solids', (keys) => new DebugOverlay(view, keys)],
  renderMap: ['mark', 'marks', (keys) => renderMap(renderer, map, undefined, keys)],
  registerAssets: ['trait', 'traits', (keys) => registerAssets(keys)],
  "a map's data": ['levle', 'level', (keys) => loadAsset('town.tmj', 'tileprism-map', keys)],
  "a sheet's data": ['pivto', 'pivot', (keys) => loadAsset('hero.json', 'tileprism-sheet', keys)],
  flat: ['fadeto', 'fadeTo', flat],
  isometric: ['turns', 'turn', isometric],
  mode7: ['ghosts', 'ghost', mode7],
  raycast: ['eyeHieght', 'eyeHeight', raycast],
  voxel: ['Eye', 'eye', voxel],
  outdoors: ['panoramaRepeat', 'panoramaRepeats', outdoors],
  terrain: ['clif', 'cliff', terrain],
  heightTint: ['opactiy', 'opacity', heightTint],
  sun: ['altitute', 'altitude', (keys) => voxel({ sun: keys })],
  water: ['clarty', 'clarity', (keys) => voxel({ water: { ...keys, z: 0 } })],
  ramp: ['color', 'colour', (keys) => voxel({ ramp: [{ ...keys, z: 0 } as never] })],
  chaseFraming: ['distanse', 'distance', (keys) => chaseFraming(keys, { range: 8 })],
  "chaseFraming's limits": ['mintilt', 'minTilt', (keys) => chaseFraming({}, { ...keys, range: 8 })],
  freeFraming: ['feildOfVeiw', 'fieldOfView', (keys) => freeFraming(keys, { range: 8 })],
  "freeFraming's limits": ['rnage', 'range', (keys) => freeFraming({}, { ...keys, range: 8 })],
  ParallelLens: ['flatten', 'flattens', (keys) => new ParallelLens({ ...keys, ...parallel })],
  PerspectiveLens: ['rol', 'roll', (keys) => new PerspectiveLens({ ...keys, ...perspective })],
  drawEditorPicture: ['overground', 'overGround', (keys) => inProjection((...frame) => drawEditorPicture(...frame, keys))],
  drawRaisedWorld: ['findFace', 'findFaces', (keys) => inProjection((...frame) => drawRaisedWorld(...frame, keys))],
  drawBlocks: ['lfit', 'lift', (keys) => inProjection((...frame) => drawBlocks(...frame, keys))],
  drawFigures: ['gost', 'ghost', (keys) => inProjection((...frame) => drawFigures(...frame, keys))],
  gather: ['exept', 'except', (keys) => inProjection((scene, lens) => scene.figures.gather(lens, keys))],
};

it.each(Object.entries(CALLS))(
  '%s refuses a misspelt option, and names the right one',
  async (_, [typed, meant, call]) => {
    await expect(async () => call({ [typed]: 1 })).rejects.toThrow(`cannot have "${typed}". Write "${meant}".`);
  },
);

it('gives every projection one object that holds the options of all', () => {
  // prettier-ignore
  const shared = {
    bounded: true, fadeTo: 0.5, tint: heightTint(), turn: 0, ghost: false, distance: 5, tilt: 0.5, fieldOfView: 1,
    range: 32, sky: 0, haze: 0, fogStart: 0.5, panoramaRepeats: 2, beyond: 0, eyeHeight: 0.4, eye: 'chase',
    cover: 'ramp', cliff: 0, sun: {}, water: 0, opacity: 0.5,
  } as const;
  const names = [flat, isometric, mode7, raycast, voxel].map((make) => make(shared).name);
  expect(names).toEqual(['flat', 'isometric', 'mode7', 'raycast', 'voxel']);
});
