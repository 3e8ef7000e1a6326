// One page runs these in order, on one contender.
import { type FrameTimes, difference, finish, shoot, summarise, timeFrame } from '../frames.js';
import type { BrushResult } from '../terrain/brush.js';
import { hills } from '../terrain/hills.js';
import { SCREEN } from '../views/scene.js';
import { checkPictures } from './check.js';
import { pillars } from './pillars.js';
import type { OurStage } from './tileprism.js';
import { FRAMES, type Stage, type Tour, type TourOptions } from './tour.js';

/** Every so many frames of the path are drawn first, so that shaders are compiled and the land is on the GPU. */
const WARM_STRIDE = 6;

let stage: Stage & Partial<OurStage>;
let tour: Tour;
let scene: TourOptions;

export async function start(options: TourOptions): Promise<void> {
  scene = options;
  tour = options.view === 'voxel' ? hills : pillars(options.view);
  if (options.contender === 'tileprism') stage = await (await import('./tileprism.js')).tileprism(tour, options);
  else stage = await (await import('./three.js')).three(tour, options);
  if (!options.width) checkPictures(stage, tour, `${options.contender} in ${options.view}`);
  if (options.actors) await addActors(options.actors);
  travel({ stride: WARM_STRIDE });
}

/** Draws the path without timing it. */
export function travel({ laps = 1, stride = 1 }): void {
  for (let frame = 0; frame < laps * FRAMES; frame += stride) {
    if (scene.actors) stage.view!.world.step();
    stage.look(frame);
    stage.draw();
    finish(stage);
  }
}

/** Stepping the world is not timed: a game's own movement is not the renderer's. */
export async function time(): Promise<FrameTimes> {
  const samples = [];
  for (let frame = 0; frame < FRAMES; frame += scene.stride ?? 1) {
    if (scene.actors) stage.view!.world.step();
    samples.push(await timeFrame(stage, () => stage.look(frame)));
  }
  return summarise(samples);
}

export async function brush(): Promise<BrushResult> {
  return (await import('../terrain/brush.js')).timeBrush(stage as OurStage);
}

async function addActors(count: number): Promise<void> {
  stage.look(0);
  const before = shoot(stage);
  await (await import('./tileprism.js')).populate(stage as OurStage, tour, count);
  if (scene.width) return;
  const after = shoot(stage);
  const across = Array.from({ length: SCREEN.width }, (_, x) => x);
  const changed = across.filter((x) => difference(before(x, SCREEN.height / 2), after(x, SCREEN.height / 2)) > 0);
  if (changed.length < SCREEN.width / 50) throw new Error(`The actors do not show in ${scene.view}.`);
}
