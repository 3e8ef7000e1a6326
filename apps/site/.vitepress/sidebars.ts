import type { DefaultTheme } from 'vitepress';
import type { Catalogue, Module } from '../src/api/catalogue.js';
import { readContents } from '../src/manual/contents.js';

type Item = DefaultTheme.SidebarItem;

/** The sidebar of each part of the site, by the start of its addresses. */
export function sidebars(catalogue: Catalogue): DefaultTheme.SidebarMulti {
  const manual = readContents().map(({ title, entries }) => ({
    text: title,
    items: entries.map(({ name, label }) => ({ text: label, link: `/docs/${name}` })),
  }));
  // Only the open module lists its exports, as every page carries its sidebar.
  const reference = (open?: Module): Item[] => [
    { text: 'API reference', items: catalogue.map(({ name, path }) => ({ text: name, link: `/${path}` })) },
    ...(open?.groups ?? []).map(({ title, exports }) => ({
      text: title,
      collapsed: true,
      items: exports.map(({ name, path }) => ({ text: name, link: `/${path}` })),
    })),
  ];
  return {
    '/docs/': manual,
    '/api/': reference(),
    ...Object.fromEntries(catalogue.map((module) => [`/${module.path.replace('index.md', '')}`, reference(module)])),
  };
}
