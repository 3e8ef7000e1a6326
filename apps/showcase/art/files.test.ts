import { readFileSync, readdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ASSETS_FOLDER, drawFiles } from './files.js';

const CURE = 'Run `pnpm --filter @tileprism/showcase art` and commit the result.';
const files = drawFiles();

test('the assets folder holds what the script draws and nothing else', () => {
  const committed = readdirSync(ASSETS_FOLDER).filter((name) => !name.startsWith('.'));
  expect(committed.toSorted(), CURE).toEqual([...files.keys()].toSorted());
});

// Pictures are compared as pixels, since zlib's output changes between versions of Node.
test.for([...files])('the committed %s is the one the script draws', ([name, drawn]) => {
  const committed = readFileSync(new URL(name, ASSETS_FOLDER));
  const isSame = () => {
    if (typeof drawn === 'string') return committed.toString().replaceAll('\r\n', '\n') === drawn;
    const { width, data } = PNG.sync.read(committed);
    return width === drawn.width && data.equals(drawn.bytes);
  };
  expect(isSame(), CURE).toBe(true);
});
