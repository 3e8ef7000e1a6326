// Builds the whole site into `dist`.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildApp } from 'vite';
import { build as buildPages } from 'vitepress';
import { writeReference } from './api/reference.js';
import { prepareExamples, writeExample } from './examples/build.js';
import { DIST, GENERATED, HOME, LOGO, REPOSITORY, SITE } from './folders.js';
import { allPrograms } from './manual/programs.js';
import { findDeadLinks } from './output/dead-links.js';
import { writePlainText } from './output/plain-text.js';
import { writeExamplePages } from './pages/example-pages.js';
import { writeManualPages } from './pages/manual-pages.js';

for (const folder of [GENERATED, DIST]) rmSync(folder, { recursive: true, force: true });

cpSync(HOME, join(GENERATED, 'index.md'));
cpSync(LOGO, join(GENERATED, 'public/prism.svg'));
writeManualPages();
writeExamplePages();
await writeReference();
await buildPages(SITE);

await prepareExamples(join(DIST, 'run'));
for (const program of allPrograms()) await writeExample(program, join(DIST, 'run'));
for (const app of ['showcase', 'rpg']) {
  await buildApp({ root: join(REPOSITORY, 'apps', app), logLevel: 'error', build: { outDir: join(DIST, app) } });
}
writePlainText();

const deadLinks = findDeadLinks(DIST);
if (deadLinks.length > 0) {
  console.error(`The site has dead links:\n${deadLinks.join('\n')}`);
  process.exit(1);
}
console.log('The site is in apps/site/dist. `npm run site:preview` serves it.');
