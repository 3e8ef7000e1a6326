import { addressOf } from '../examples/build.js';
import type { Program } from '../manual/programs.js';

/** Settings for VitePress, to stand at the top of a page. */
export function frontMatter(settings: Record<string, string | boolean>): string {
  return `---\n${JSON.stringify(settings)}\n---\n\n`;
}

export function sourceBlock({ code }: Program): string {
  return `\`\`\`ts\n${code}\`\`\``;
}

/** A program's source, with the program running beside it. */
export function liveBlock(program: Program): string {
  return `<LiveExample src="/run/${addressOf(program)}" kind="${program.kind}">\n\n${sourceBlock(program)}\n\n</LiveExample>`;
}
