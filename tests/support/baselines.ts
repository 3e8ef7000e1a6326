import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Picture, Verdict } from './picture.js';

/** About five levels of grey. Pixel art is all hard edges, so nothing is excused as anti-aliasing. */
const SENSITIVITY = { threshold: 0.02, includeAA: true };

/** Builds of the rasteriser may round a sample on a texel's edge differently. */
const TOLERATED_PIXELS = 8;

/** The expected pictures in `<folder>/cases`, and the evidence of failures in `<folder>/failures`. */
export class Baselines {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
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
    const advice = `Look in ${evidence}; if the picture is right, run \`pnpm visual:accept\`.`;
    return { ...verdict, message: `${verdict.message} ${advice}` };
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
    const outcome = count > TOLERATED_PIXELS ? 'different' : 'same';
    return { verdict: judge(outcome, `differs from its baseline in ${count} pixels`, count), diff };
  }
}

function writePng(file: string, { width, height, data }: Picture): void {
  const png = new PNG({ width, height });
  png.data.set(data);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, PNG.sync.write(png));
}
