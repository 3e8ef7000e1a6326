import type { MarkdownRenderer } from 'vitepress';
import type { Catalogue } from './catalogue.js';

/** The types of the manual's variables, where a variable is not named as its type is. */
const TYPE_OF = new Map(Object.entries({ view: 'WorldView', map: 'TileMap', hero: 'Actor' }));

/** Makes a function that finds the page for such code as `loadMap`, `new World(map)` or `view.camera.follow(hero)`. */
export function pathFinder(catalogue: Catalogue): (code: string) => string | undefined {
  const all = catalogue.flatMap(({ groups }) => groups.flatMap(({ exports }) => exports));
  const find = (name: string): (typeof all)[number] | undefined => all.find((entry) => entry.name === name);
  return (code) => {
    const names = /^(?:new |await )?([\w.]+)(?:\(.*\)| = .*)?$/.exec(code)?.[1]?.split('.') ?? [];
    const [name, owner] = names.toReversed();
    if (!name) return undefined;
    if (!owner) return find(name)?.path;
    const type = find(TYPE_OF.get(owner) ?? owner.charAt(0).toUpperCase() + owner.slice(1));
    return type?.members.find((member) => member.name === name)?.path;
  };
}

/** Links the names in the manual's inline code to the API reference. */
export function linkCodeNames(markdown: MarkdownRenderer, catalogue: Catalogue): void {
  const pathOf = pathFinder(catalogue);
  markdown.core.ruler.push('link-code-names', ({ tokens, env, Token }) => {
    const { relativePath = '' }: { relativePath?: string } = env;
    if (!relativePath.startsWith('docs/')) return;
    for (const [index, block] of tokens.entries()) {
      if (!block.children || tokens[index - 1]?.type === 'heading_open') continue;
      let isInLink = false;
      block.children = block.children.flatMap((token) => {
        if (token.tag === 'a') isInLink = token.nesting === 1;
        const path = token.type === 'code_inline' && !isInLink && pathOf(token.content);
        if (!path) return token;
        const open = new Token('link_open', 'a', 1);
        open.attrs = [
          ['href', `../${path}`],
          ['class', 'api-link'],
        ];
        return [open, token, new Token('link_close', 'a', -1)];
      });
    }
  });
}
