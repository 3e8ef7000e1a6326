// One page runs these in order, on one contender.
import { median } from '../report.js';
import type { Stage, StageOptions } from './contender.js';
import { FILLS, SCREEN, SHEET_TILES, TILE, colourOf, idAt } from './scene.js';

const WARM_FRAMES = 5;
const TIMED_MS = 2000;
const FEWEST_FRAMES = 7;
/** In screen pixels a frame. */
const SCROLL = { x: 3.7, y: 2.3 };
/** In levels of 255. The colours of two unrelated tiles differ by 75 on average. */
const MOST_ERROR = 25;

export interface FrameTimes {
  /** Until the GPU has finished. */
  readonly ms: number;
  readonly mainMs: number;
}

let stage: Stage;
let scene: StageOptions;

export async function start(options: StageOptions): Promise<void> {
  scene = options;
  if (options.contender === 'tileprism') stage = await (await import('./tileprism.js')).tileprism(options);
  else if (options.contender === 'one quad') stage = await (await import('./tileprism.js')).oneQuad(options);
  else stage = await (await import('./phaser.js')).phaser(options);
  // Starting the GPU is no part of loading a map.
  stage.draw();
  readScreen(1, 1);
}

/** The milliseconds from the map's URL to its first finished frame. */
export async function load(): Promise<number> {
  const begun = performance.now();
  await stage.load();
  stage.look(scene.cells / 2, scene.cells / 2, 1);
  stage.draw();
  readScreen(1, 1);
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
  let [bytes, id] = [0, 0];
  stage.look(middle, middle, 1);
  const times = await timeFrames((frame) => stage.edit(middle, middle, (id = 130 + (frame % 100))));
  for (const method of ['texImage2D', 'texSubImage2D'] as const) {
    const original = stage.gl[method].bind(stage.gl) as (...values: unknown[]) => void;
    stage.gl[method] = (...values: unknown[]) => {
      const [width, height] = values.slice(method === 'texImage2D' ? 3 : 4) as number[];
      const data = values.find((value) => ArrayBuffer.isView(value)) as Uint8Array | undefined;
      bytes += width! * height! * 4 * (data?.BYTES_PER_ELEMENT ?? 1);
      original(...values);
    };
  }
  stage.edit(middle, middle, ++id);
  stage.draw();
  const error = errorAt(readScreen(), SCREEN.width / 2 + TILE / 2, SCREEN.height / 2 + TILE / 2, id);
  if (error > MOST_ERROR) throw new Error(`${scene.contender} did not draw the edit.`);
  return { ...times, bytes };
}

async function timeFrames(change: (frame: number) => void): Promise<FrameTimes> {
  const samples: FrameTimes[] = [];
  for (let frame = 0, spent = 0; samples.length < FEWEST_FRAMES || spent < TIMED_MS; frame++) {
    await new Promise((resolve) => setTimeout(resolve));
    const begun = performance.now();
    change(frame);
    stage.draw();
    const mainMs = performance.now() - begun;
    // Reading a pixel waits for the GPU.
    readScreen(1, 1);
    const ms = performance.now() - begun;
    if (frame < WARM_FRAMES) continue;
    samples.push({ ms, mainMs });
    spent += ms;
  }
  // A median would hide the GPU's work that only some frames do.
  const ms = samples.reduce((sum, sample) => sum + sample.ms, 0) / samples.length;
  return { ms, mainMs: median(samples.map(({ mainMs }) => mainMs)) };
}

function readScreen(width = SCREEN.width, height = SCREEN.height): Uint8Array {
  const { gl } = stage;
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

function errorAt(pixels: Uint8Array, x: number, y: number, id: number): number {
  const at = 4 * ((SCREEN.height - 1 - Math.floor(y)) * SCREEN.width + Math.floor(x));
  return colourOf(id).reduce((sum, level, channel) => sum + Math.abs(level - pixels[at + channel]!), 0) / 3;
}

function checkCover(): void {
  stage.draw();
  // The sheet's ground tiles are its upper half.
  const error = errorAt(readScreen(), SCREEN.width - 1, SCREEN.height / 2 - 1, SHEET_TILES ** 2 / 2);
  if (error > MOST_ERROR) throw new Error('The quad does not cover the screen.');
}

/** The middle of each cell on screen must have about the colour of its top tile, on every layer. */
function checkPicture(zoom: number): void {
  const middle = scene.cells / 2;
  stage.look(middle, middle, zoom);
  stage.draw();
  const pixels = readScreen();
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
      errors[top]!.push(errorAt(pixels, x, y, ids[top]!));
    }
  }
  const means = errors.map((list) => list.reduce((sum, error) => sum + error) / list.length);
  if (means.some((mean) => mean > MOST_ERROR)) {
    throw new Error(
      `${scene.contender} drew the wrong picture at zoom ${zoom}. Its layers are off by ${means.join(', ')}.`,
    );
  }
}
