import { readFileSync, readdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { FOLDERS } from './files.js';

const CURE = 'Run `pnpm --filter @tileprism/showcase art` and commit the result.';
describe.for(FOLDERS)('the art of $name', ({ folder, draw }) => {
  const files = draw();

  test('the folder holds what the script draws and nothing else', () => {
    const committed = readdirSync(folder).filter((name) => !name.startsWith('.'));
    expect(committed.toSorted(), CURE).toEqual([...files.keys()].toSorted());
  });

  // Pictures are compared as pixels, since zlib's output changes between versions of Node.
  test.for([...files])('the committed %s is the one the script draws', ([name, drawn]) => {
    const committed = readFileSync(new URL(name, folder));
    const isSame = () => {
      if (typeof drawn === 'string') return committed.toString().replaceAll('\r\n', '\n') === drawn;
      const { width, data } = PNG.sync.read(committed);
      return width === drawn.width && data.equals(drawn.bytes);
    };
    expect(isSame(), CURE).toBe(true);
  });
});
