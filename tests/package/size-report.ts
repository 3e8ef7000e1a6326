// Prints how much script a page downloads for each of a few programs, Pixi aside.
//
// Each is built from the published modules with Vite, and every chunk that the page would fetch is gzipped at level 9.
// A kB is 1,000 bytes. The optional parts of a flat game are not fetched on demand, because `world.snapshot()` and
// `walker()` return at once, and a new `ambient` or an edited tile shows on the next frame.
import { PNPM } from '../../scripts/commands.js';
import { downloadOf } from './bundle.js';
import { REPOSITORY, run } from './shell.js';
import { SIZE_CASES } from './size-cases.js';

const inKilobytes = (bytes: number) => Math.round(bytes / 100) / 10;

await run(REPOSITORY, [...PNPM, '--filter', './packages/*', 'build']);
const rows: Record<string, object> = {};
for (const { name, target, ...program } of SIZE_CASES) {
  const { minified, gzipped } = await downloadOf(program);
  rows[name] = {
    'minified kB': inKilobytes(minified),
    'gzipped kB': inKilobytes(gzipped),
    ...(target && { target, met: gzipped <= target * 1000 }),
  };
}
console.table(rows);
