import { World, loadMap } from '@tileprism/core';
import type { Application } from 'pixi.js';
import { showProgress } from '../page/loading.js';
import { Stage } from '../page/stage.js';
import { spawnHero } from './hero.js';

/** A hero walks one Tiled map, in every view. */
export async function start(app: Application): Promise<void> {
  const world = new World(await loadMap('island.tmx', { onProgress: showProgress }));
  await Stage.create(app, {
    world,
    hero: spawnHero(world),
    // The hero is a cell and a half tall, so its eyes are higher than the default.
    views: { mode7: { tilt: 0.34 }, raycast: { eyeHeight: 0.9 }, voxel: { distance: 11, tilt: 0.5 } },
  });
}
