import { fileURLToPath } from 'node:url';
import type { BrowserCommandContext } from 'vitest/node';
import { Baselines, type Rasteriser } from './baselines.js';
import type { EncodedPicture, Picture, Verdict } from './picture.js';

/** The Node half of `tests/visual/baseline.ts`: a page cannot touch files. */
export function baselineCommands(rasteriser: Rasteriser) {
  const baselines = new Baselines(fileURLToPath(new URL('../visual', import.meta.url)), rasteriser);
  return {
    compareBaseline(_context: BrowserCommandContext, name: string, picture: EncodedPicture): Verdict {
      return baselines.compare(name, decode(picture));
    },

    checkBaseline({ project }: BrowserCommandContext, name: string, picture: EncodedPicture): Verdict {
      const accepting = rasteriser === 'same' && project.vitest.config.snapshotOptions.updateSnapshot === 'all';
      return accepting ? baselines.accept(name, decode(picture)) : baselines.check(name, decode(picture));
    },
  };
}

function decode({ width, height, base64 }: EncodedPicture): Picture {
  return { width, height, data: Buffer.from(base64, 'base64') };
}
