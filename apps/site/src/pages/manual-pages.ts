import { cpSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { GENERATED, REPOSITORY, writeInto } from '../folders.js';
import { pageNames, readPage } from '../manual/pages.js';
import { programOf } from '../manual/programs.js';
import { type Link, replaceLinks } from './links.js';
import { frontMatter, liveBlock, sourceBlock } from './markup.js';

/** Gives VitePress the manual, the changelog, and every other file of the repository that they link to. */
export function writeManualPages(): void {
  const paths = new Set([...pageNames().map((name) => `docs/${name}.md`), 'CHANGELOG.md']);
  // The loop also reaches the paths that are added on the way.
  for (const path of paths) {
    if (path.endsWith('.md')) {
      const markdown = replaceLinks(markdownOf(path), (link) => adapt(link, path, paths));
      writeInto(GENERATED, path, markdown);
    } else {
      writeInto(GENERATED, `${path}.md`, listingOf(path));
    }
  }
}

function markdownOf(path: string): string {
  if (posix.dirname(path) !== 'docs') return frontMatter({ search: false }) + textOf(path);
  const page = readPage(posix.basename(path, '.md'));
  const program = programOf(page);
  const markdown = program ? page.markdown.replace(sourceBlock(program), () => liveBlock(program)) : page.markdown;
  // The pages are short, and their code needs the width that an outline would take.
  return frontMatter({ aside: false, pageClass: 'manual' }) + markdown;
}

function listingOf(path: string): string {
  const settings = frontMatter({ aside: false, search: false, pageClass: 'manual' });
  return `${settings}# \`${path}\`\n\n\`\`\`\`${posix.extname(path).slice(1)}\n${textOf(path)}\n\`\`\`\`\n`;
}

/** Makes a link that works in the repository work on the site. What needs a page of its own is added to `paths`. */
function adapt({ isImage, label, path, markdown }: Link, page: string, paths: Set<string>): string {
  const target = posix.join(posix.dirname(page), path);
  const stats = statSync(join(REPOSITORY, target), { throwIfNoEntry: false });
  // The check of the finished site reports it, with the other dead links.
  if (!stats) return markdown;
  if (stats.isDirectory()) return label;
  if (isImage) {
    cpSync(join(REPOSITORY, target), join(GENERATED, target));
    return markdown;
  }
  if (target.startsWith('docs/') && !target.endsWith('.md')) {
    cpSync(join(REPOSITORY, target), join(GENERATED, 'public', target));
    return `<a href="${path}" download>${label}</a>`;
  }
  paths.add(target);
  return target.endsWith('.md') ? markdown : `[${label}](${path}.md)`;
}

function textOf(path: string): string {
  return readFileSync(join(REPOSITORY, path), 'utf8');
}
