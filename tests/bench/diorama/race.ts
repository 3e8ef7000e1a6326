// Times one contender, in a page of its own.
import { type GlCounts, countGlCalls } from '../../support/gl-counts.js';
import { type Canvas, type FrameTimes, finish, pointsAcross, shoot, summarise, timeFrame } from '../frames.js';
import { checkTown } from './check.js';
import { type Town, town } from './town.js';

export type Contender = 'tileprism' | 'three' | 'three-shaders';

export interface WalkResult extends FrameTimes {
  /** Of the last frame. */
  readonly counts: GlCounts;
  /** The colours of that frame, at an even grid of points. */
  readonly colours: number[][];
}

/** In ticks, between the frames that are drawn. */
const [WARM_STRIDE, STRIDE] = [12, 4];
const COLUMNS_COMPARED = 160;

export async function stageOf(contender: Contender, scene: Town): Promise<Canvas> {
  if (contender === 'tileprism') return (await import('./tileprism.js')).tileprism(scene);
  return (await import('./three.js')).three(scene, contender === 'three-shaders');
}

/** The hero walks two laps, and the second is timed. It throws if the picture is wrong. */
export async function timeWalk({ contender }: { contender: Contender }): Promise<WalkResult> {
  const scene = await town();
  const canvas = await stageOf(contender, scene);
  const walk = async (stride: number): Promise<FrameTimes> => {
    const samples = [];
    for (let tick = 1; tick <= scene.lap; tick++) {
      scene.world.step();
      if (tick % stride === 0) samples.push(await timeFrame(canvas, () => {}));
    }
    return summarise(samples);
  };
  await walk(WARM_STRIDE);
  const times = await walk(STRIDE);

  const counter = countGlCalls(canvas.gl as WebGL2RenderingContext);
  canvas.draw();
  finish(canvas);
  const counts = counter.take();
  counter.stop();
  const colourAt = shoot(canvas);
  checkTown(colourAt, scene, contender);
  return { ...times, counts, colours: pointsAcross(canvas, COLUMNS_COMPARED).map(({ x, y }) => colourAt(x, y)) };
}
