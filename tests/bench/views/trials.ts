// One page runs these in order, on one contender.
import { type FrameTimes, bytesUploaded, difference, finish, shoot, summarise, timeFrame } from '../frames.js';
import type { Stage, StageOptions } from './contender.js';
import { FILLS, SCREEN, SHEET_TILES, TILE, colourOf, idAt } from './scene.js';

const WARM_FRAMES = 5;
const TIMED_MS = 2000;
const FEWEST_FRAMES = 7;
/** In screen pixels a frame. */
const SCROLL = { x: 3.7, y: 2.3 };
/** In levels of 255. The colours of two unrelated tiles differ by 75 on average. */
const MOST_ERROR = 25;

let stage: Stage;
let scene: StageOptions;

export async function start(options: StageOptions): Promise<void> {
  scene = options;
  if (options.contender === 'tileprism') stage = await (await import('./tileprism.js')).tileprism(options);
  else if (options.contender === 'one quad') stage = await (await import('./tileprism.js')).oneQuad(options);
  else stage = await (await import('./phaser.js')).phaser(options);
  // Starting the GPU is no part of loading a map.
  stage.draw();
  finish(stage);
}

/** The milliseconds from the map's URL to its first finished frame. */
export async function load(): Promise<number> {
  const begun = performance.now();
  await stage.load();
  stage.look(scene.cells / 2, scene.cells / 2, 1);
  stage.draw();
  finish(stage);
  return performance.now() - begun;
}

export async function scroll({ zoom }: { zoom: number }): Promise<FrameTimes> {
  const middle = scene.cells / 2;
  const times = await timeFrames((frame) => {
    stage.look(middle + (frame * SCROLL.x) / zoom / TILE, middle + (frame * SCROLL.y) / zoom / TILE, zoom);
  });
  if (scene.contender === 'one quad') checkCover();
  else checkPicture(zoom);
  return times;
}

/** Frames that each follow one edit in sight, and the most bytes that one of them sent to the GPU's textures. */
export async function edit(): Promise<FrameTimes & { bytes: number }> {
  const middle = scene.cells / 2;
  let id = 0;
  stage.look(middle, middle, 1);
  const times = await timeFrames((frame) => stage.edit(middle, middle, (id = 130 + (frame % 100))));
  const bytes = bytesUploaded(stage, () => {
    stage.edit(middle, middle, ++id);
    stage.draw();
  });
  const error = difference(shoot(stage)(SCREEN.width / 2 + TILE / 2, SCREEN.height / 2 + TILE / 2), colourOf(id));
  if (error > MOST_ERROR) throw new Error(`${scene.contender} did not draw the edit.`);
  return { ...times, bytes };
}

async function timeFrames(change: (frame: number) => void): Promise<FrameTimes> {
  const samples: FrameTimes[] = [];
  for (let frame = 0, spent = 0; samples.length < FEWEST_FRAMES || spent < TIMED_MS; frame++) {
    const sample = await timeFrame(stage, () => change(frame));
    if (frame < WARM_FRAMES) continue;
    samples.push(sample);
    spent += sample.ms;
  }
  return summarise(samples);
}

function checkCover(): void {
  // The sheet's ground tiles are its upper half.
  const error = difference(shoot(stage)(SCREEN.width - 1, SCREEN.height / 2 - 1), colourOf(SHEET_TILES ** 2 / 2));
  if (error > MOST_ERROR) throw new Error('The quad does not cover the screen.');
}

/** The middle of each cell on screen must have about the colour of its top tile, on every layer. */
function checkPicture(zoom: number): void {
  const middle = scene.cells / 2;
  stage.look(middle, middle, zoom);
  const colourAt = shoot(stage);
  const errors: number[][] = FILLS.map(() => []);
  const reach = Math.ceil(SCREEN.width / zoom / TILE / 2);
  for (let row = -reach; row < reach; row++) {
    for (let column = -reach; column < reach; column++) {
      const [across, down] =
        scene.native || scene.generated ? [column - row, (column + row + 1) / 2] : [column + 0.5, row + 0.5];
      const [x, y] = [SCREEN.width / 2 + across * TILE * zoom, SCREEN.height / 2 + down * TILE * zoom];
      if (x < 0 || y < 0 || x >= SCREEN.width || y >= SCREEN.height) continue;
      const ids = FILLS.map((_, layer) => idAt(layer, middle + column, middle + row));
      const top = ids.findLastIndex((id) => id !== 0);
      errors[top]!.push(difference(colourAt(x, y), colourOf(ids[top]!)));
    }
  }
  const means = errors.map((list) => list.reduce((sum, error) => sum + error) / list.length);
  if (means.some((mean) => mean > MOST_ERROR)) {
    throw new Error(
      `${scene.contender} drew the wrong picture at zoom ${zoom}. Its layers are off by ${means.join(', ')}.`,
    );
  }
}
