import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Picture, Verdict } from './picture.js';

/** About five levels of grey. Pixel art is all hard edges, so nothing is excused as anti-aliasing. */
const SENSITIVITY = { threshold: 0.02, includeAA: true };

/** Builds of the rasteriser may round a sample on a texel's edge differently. */
const TOLERATED_PIXELS = 8;

/** Another rasteriser snaps corners to a finer grid, which moves some edges by a pixel. Mesa's moves up to 0.52%. */
const TOLERATED_SHARE_ON_EDGES = 0.01;

/** Begins the names of the pictures with long shadows and blur, whose filters spread a moved edge by a pixel each way. */
const SOFT = 'daylight-';

/** Whether pictures come from the rasteriser that drew the baselines. */
export type Rasteriser = 'same' | 'other';

/** The expected pictures in `<folder>/cases`, and the evidence of failures in `<folder>/failures`. */
export class Baselines {
  readonly #folder: string;
  readonly #rasteriser: Rasteriser;

  constructor(folder: string, rasteriser: Rasteriser = 'same') {
    this.#folder = folder;
    this.#rasteriser = rasteriser;
  }

  /** Writes nothing. */
  compare(name: string, actual: Picture): Verdict {
    return this.#examine(name, actual).verdict;
  }

  /** Compares, and keeps the actual and diff pictures for as long as the case fails. */
  check(name: string, actual: Picture): Verdict {
    const { verdict, diff } = this.#examine(name, actual);
    const evidence = join(this.#folder, 'failures', name);
    rmSync(evidence, { recursive: true, force: true });
    if (verdict.matches) return verdict;

    writePng(join(evidence, 'actual.png'), actual);
    if (diff) writePng(join(evidence, 'diff.png'), diff);
    const advice = this.#rasteriser === 'same' ? '; if the picture is right, run `pnpm visual:accept`' : '';
    return { ...verdict, message: `${verdict.message} Look in ${evidence}${advice}.` };
  }

  /** Makes the picture the baseline. One that already matches is left alone, so that only real changes reach git. */
  accept(name: string, actual: Picture): Verdict {
    if (!this.compare(name, actual).matches) writePng(this.#expectedFile(name), actual);
    return this.check(name, actual);
  }

  #expectedFile(name: string): string {
    return join(this.#folder, 'cases', name, 'expected.png');
  }

  #examine(name: string, { width, height, data }: Picture): { verdict: Verdict; diff?: Picture } {
    const judge = (outcome: Verdict['outcome'], finding: string, differentPixels = width * height): Verdict => ({
      matches: outcome === 'same',
      outcome,
      differentPixels,
      message: `"${name}" ${finding}.`,
    });

    const file = this.#expectedFile(name);
    if (!existsSync(file)) return { verdict: judge('missing', 'has no baseline') };

    const expected = PNG.sync.read(readFileSync(file));
    if (expected.width !== width || expected.height !== height) {
      const finding = `is ${width}×${height}, but its baseline is ${expected.width}×${expected.height}`;
      return { verdict: judge('wrong-size', finding) };
    }

    const diff = { width, height, data: new Uint8Array(data.length) };
    const count = pixelmatch(expected.data, data, diff.data, width, height, SENSITIVITY);
    const mayBeEdges = this.#rasteriser === 'other' && count <= TOLERATED_SHARE_ON_EDGES * width * height;
    const outcome =
      (mayBeEdges ? countInsidePatches(diff, name.startsWith(SOFT) ? 2 : 1) : count) > TOLERATED_PIXELS
        ? 'different'
        : 'same';
    return { verdict: judge(outcome, `differs from its baseline in ${count} pixels`, count), diff };
  }
}

/** How many pixels differ together with all those within some reach, as none on a moved edge does. */
function countInsidePatches({ width, height, data }: Picture, reach: number): number {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const around = steps.flatMap((row) => steps.map((column) => row * width + column));
  // pixelmatch marks a difference in pure red, on a pale grey picture.
  const differs = (pixel: number): boolean => data[4 * pixel] === 255 && data[4 * pixel + 1] === 0;
  let count = 0;
  for (let pixel = 0; pixel < width * height; pixel++) if (around.every((step) => differs(pixel + step))) count++;
  return count;
}

function writePng(file: string, { width, height, data }: Picture): void {
  const png = new PNG({ width, height });
  png.data.set(data);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, PNG.sync.write(png));
}
