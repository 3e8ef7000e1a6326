import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitepress';
import { readCatalogue } from '../src/api/catalogue.js';
import { linkCodeNames } from '../src/api/code-links.js';
import { DIST, GENERATED, LOGO } from '../src/folders.js';
import { anchorOf } from '../src/manual/anchor.js';
import { miniSearch } from './search.js';
import { sidebars } from './sidebars.js';

const catalogue = readCatalogue();

export default defineConfig({
  title: 'Tileprism',
  description: 'Tile games on PixiJS: load a Tiled or LDtk map, and play it flat, as a diorama or in first person.',
  lang: 'en-GB',
  base: './',
  srcDir: GENERATED,
  outDir: DIST,
  // The build checks the finished site instead, anchors and the showcase included.
  ignoreDeadLinks: true,
  // A browser would look for a relative icon again at each page that the router opens.
  head: [['link', { rel: 'icon', href: `data:image/svg+xml,${encodeURIComponent(readFileSync(LOGO, 'utf8'))}` }]],
  markdown: {
    anchor: { slugify: anchorOf },
    // It would take `{ x, y }` at the end of a line for attributes.
    attrs: false,
    config: (markdown) => linkCodeNames(markdown, catalogue),
  },
  // The search index and the longest pages are large, and are fetched only when they are needed.
  vite: { build: { chunkSizeWarningLimit: Infinity } },
  themeConfig: {
    logo: '/prism.svg',
    nav: [
      { text: 'Manual', link: '/docs/first-game', activeMatch: '^/docs/' },
      { text: 'Examples', link: '/examples/', activeMatch: '^/examples/' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      // With a target, a link leaves VitePress's router.
      { text: 'Showcase', link: '/showcase/', target: '_self' },
      { text: 'Changelog', link: '/CHANGELOG' },
    ],
    sidebar: sidebars(catalogue),
    outline: [2, 3],
    search: { provider: 'local', options: { detailedView: true, miniSearch } },
    footer: { message: 'The code and the art are under the MIT licence.' },
  },
});
