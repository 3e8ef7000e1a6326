import { readPage } from './pages.js';

/** A heading of `docs/index.md`, and the pages listed under it. */
export interface Part {
  readonly title: string;
  readonly entries: readonly Entry[];
}

export interface Entry {
  /** The page's file name without `.md`. */
  readonly name: string;
  readonly label: string;
}

/** The manual in reading order. */
export function readContents(): Part[] {
  const [, ...sections] = readPage('index').markdown.split(/^## /m);
  return sections.map((section) => ({
    title: section.slice(0, section.indexOf('\n')),
    entries: Array.from(section.matchAll(/^- \[(.+?)\]\(([\w-]+)\.md\)/gm), ([, label, name]) => ({
      name: name!,
      label: label!,
    })),
  }));
}
