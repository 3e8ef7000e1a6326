import { WorldView, diorama } from '@tileprism/render';
import type { Canvas } from '../frames.js';
import { startPixi } from '../views/tileprism.js';
import type { Town } from './town.js';

export async function tileprism({ world, hero }: Town): Promise<Canvas> {
  const { renderer, stage, gl, draw } = await startPixi();
  const view = stage.addChild(await WorldView.create({ renderer, world, projection: diorama() }));
  view.camera.follow(hero);
  return { gl, draw };
}
