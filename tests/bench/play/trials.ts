// One page runs these in order: `start`, a measurement, and `check`.
import { WorldView } from '@tileprism/render';
import { type GlCounts, countGlCalls } from '../../support/gl-counts.js';
import { drawWeighed, finish, nextTask, timeFrame } from '../frames.js';
import { DAY, NIGHT, checkNight } from '../light/check.js';
import { FRAMES } from '../perspective/tour.js';
import { type Rasteriser, switchRasteriser } from '../rasteriser.js';
import { startPixi } from '../views/tileprism.js';
import { checkGame } from './check.js';
import { island } from './island.js';
import { ownMap } from './own-maps.js';
import type { Game, PlayOptions } from './scene.js';

/** A browser waits 4 ms between tasks, which is longer than a frame that is not rasterised. */
const FRAMES_PER_TASK = 10;

let pixi: Awaited<ReturnType<typeof startPixi>>;
let rasteriser: Rasteriser;
let game: Game | undefined;
let view: WorldView;

/** Without a scene, Pixi draws an empty stage. */
export async function start({ scene }: { scene?: PlayOptions }): Promise<void> {
  await show(scene && (await (scene.map === 'island' ? island(scene) : ownMap(scene, scene.map))), scene?.night);
}

/** What another suite calls in place of `start`, with a game of its own. */
export async function show(shown: Game | undefined, night = false) {
  game = shown;
  pixi = await startPixi(game?.screen);
  rasteriser = switchRasteriser(pixi.gl);
  rasteriser.isOn = false;
  // Putting a frame on the page takes as long as drawing it.
  pixi.renderer.canvas.hidden = true;
  if (!game) return undefined;
  const { world, projection } = game;
  const light = night ? { ambient: NIGHT } : {};
  view = pixi.stage.addChild(await WorldView.create({ renderer: pixi.renderer, world, projection, ...light }));
  view.camera.zoom = game.zoom;
  view.camera.follow(game.hero);
  return { pixi, rasteriser, view };
}

/** The calls of the view's first frame, and of each frame of the lap that follows. */
export async function count(): Promise<GlCounts[]> {
  const counter = countGlCalls(pixi.gl);
  const frames = [];
  for (let frame = 0; frame <= game!.lap; frame++) {
    game!.world.step();
    pixi.draw();
    if (frame % FRAMES_PER_TASK === 0) await nextTask();
    frames.push(counter.take());
  }
  counter.stop();
  return frames;
}

/** Plays whole laps, of at least so many frames together, and returns how many frames they had. */
export async function play({ frames }: { frames: number }): Promise<number> {
  const lap = game?.lap ?? FRAMES;
  const total = Math.ceil(frames / lap) * lap;
  for (let frame = 0; frame < total; frame++) {
    game?.world.step();
    await drawWeighed(pixi);
    if (frame % FRAMES_PER_TASK === 0) await nextTask();
  }
  return total;
}

/** The main thread's milliseconds for frames that are spread over a lap and really drawn. */
export async function time(): Promise<number[]> {
  const { lap, world } = game!;
  const stride = Math.floor(lap / FRAMES);
  const times = [];
  for (let frame = 0; frame < lap; frame++) {
    world.step();
    rasteriser.isOn = frame % stride === 0;
    if (rasteriser.isOn) {
      finish(pixi);
      times.push((await timeFrame(pixi, () => {})).mainMs);
    } else {
      pixi.draw();
    }
  }
  return times;
}

/** Throws if the picture is wrong, and otherwise returns it as a PNG's data URL. */
export async function check(): Promise<string> {
  rasteriser.isOn = true;
  pixi.draw();
  const picture = pixi.renderer.canvas.toDataURL();
  if (view.ambient === NIGHT) checkNight(pixi, view);
  view.ambient = DAY;
  await checkGame(pixi, pixi.renderer, view, game!);
  return picture;
}
