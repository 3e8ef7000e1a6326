import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

/** The tag and the address of every link, picture, script and style sheet. */
const ADDRESS = /<(\w+)\b[^>]*?\s(?:href|src)="([^"]*)"/g;

/**
 * Lists the addresses in a folder's pages that lead to no file or to no heading, that would break if the folder were
 * served under another path, or that fetch from another host.
 */
export function findDeadLinks(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  const pages = new Map(files.map((file) => [file.replaceAll(sep, '/'), readFileSync(join(folder, file), 'utf8')]));

  function works(page: string, tag: string, address: string): boolean {
    if (/^(?:[a-z]+:|\/\/)/.test(address)) return tag === 'a' || address.startsWith('data:');
    const [, path = '', anchor] = /^([^?#]*)[^#]*(?:#(.*))?/.exec(decodeURI(address))!;
    const target = path ? posix.join(posix.dirname(page), path.replace(/\/$/, '/index.html')) : page;
    if (path.startsWith('/') || target.startsWith('..') || !existsSync(join(folder, target))) return false;
    return !anchor || (pages.get(target)?.includes(` id="${anchor}"`) ?? true);
  }

  const dead = [...pages].flatMap(([page, html]) =>
    Array.from(html.matchAll(ADDRESS))
      .filter(([, tag, address]) => !works(page, tag!, address!))
      .map(([, , address]) => `${page}: ${address}`),
  );
  return [...new Set(dead)];
}
