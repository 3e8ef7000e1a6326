import { WebGLRenderer } from 'pixi.js';
import { median } from '../report.js';
import { type Contender, SCREEN, SIZE, type Walker, createWalkers, frameAt, paintSheet, walk } from './scene.js';

export interface CrowdResult {
  /** The median time of a frame on the main thread. */
  readonly ms: number;
  /** Those of the last frame that differ from a 2D canvas's drawing of the same crowd. */
  readonly wrongPixels: number;
}

const WARM_UP = 40;
const TIMED = 40;

export async function timeCrowd(
  create: (renderer: WebGLRenderer, walkers: readonly Walker[]) => Promise<Contender>,
  { actors }: { actors: number },
): Promise<CrowdResult> {
  const renderer = new WebGLRenderer();
  await renderer.init({ ...SCREEN, background: 0, preserveDrawingBuffer: true });
  const { gl } = renderer;
  const walkers = createWalkers(actors);
  const contender = await create(renderer, walkers);
  const times = [];
  for (let frame = 1; frame <= WARM_UP + TIMED; frame++) {
    walkers.forEach(walk);
    contender.move();
    const start = performance.now();
    contender.draw(frame / 60);
    times.push(performance.now() - start);
    // Waits for the GPU, whose backlog would otherwise be charged to the next frame.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  const drawn = pixelsOf((context) => context.drawImage(renderer.canvas, 0, 0));
  const expected = pixelsOf((context) => drawPlainly(context, walkers, (WARM_UP + TIMED) / 60));
  return { ms: median(times.slice(WARM_UP)), wrongPixels: drawn.filter((pixel, at) => pixel !== expected[at]).length };
}

function drawPlainly(context: OffscreenCanvasRenderingContext2D, walkers: readonly Walker[], seconds: number): void {
  const sheet = paintSheet().transferToImageBitmap();
  context.fillRect(0, 0, SCREEN.width, SCREEN.height);
  for (const walker of walkers.toSorted((a, b) => a.y - b.y)) {
    context.drawImage(
      sheet,
      frameAt(walker, seconds) * SIZE,
      walker.facing * SIZE,
      SIZE,
      SIZE,
      walker.x,
      walker.y,
      SIZE,
      SIZE,
    );
  }
}

function pixelsOf(draw: (context: OffscreenCanvasRenderingContext2D) => void): Uint32Array {
  const context = new OffscreenCanvas(SCREEN.width, SCREEN.height).getContext('2d', { willReadFrequently: true })!;
  draw(context);
  return new Uint32Array(context.getImageData(0, 0, SCREEN.width, SCREEN.height).data.buffer);
}
