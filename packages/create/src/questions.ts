import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { type Choices, TEMPLATES, checkFolder, checkTemplate } from './choices.js';

const TEMPLATE_MENU = TEMPLATES.map((name, index) => `${index + 1} for ${name}`).join(', ');

/** Asks for what the arguments left out. With no terminal to ask, the folder is required and the game is top-down. */
export async function askForTheRest(
  { folder, template }: Partial<Choices>,
  input: Readable & { readonly isTTY?: boolean },
  output: Writable,
): Promise<Choices> {
  if (folder !== undefined && (template || !input.isTTY)) return { folder, template: template ?? 'top-down' };
  if (!input.isTTY) throw new Error('Name a folder for the game, as in: create-tileprism my-game');

  const terminal = createInterface({ input, output });
  const lines = terminal[Symbol.asyncIterator]();

  /** Asks until `check` accepts an answer. */
  async function ask<Answer>(question: string, usual: string, check: (text: string) => Answer): Promise<Answer> {
    terminal.setPrompt(`${question} (${usual}) `);
    terminal.prompt();
    const line = await lines.next();
    if (line.done) throw new Error('\nCancelled. Nothing was made.');
    try {
      return check(line.value.trim() || usual);
    } catch (error) {
      output.write(`${error instanceof Error ? error.message : String(error)}\n`);
      return ask(question, usual, check);
    }
  }

  try {
    return {
      folder: folder ?? (await ask('Which folder?', 'my-game', checkFolder)),
      template:
        template ??
        (await ask(`Which kind of game? ${TEMPLATE_MENU}`, '1', (text) =>
          checkTemplate(TEMPLATES[Number(text) - 1] ?? text),
        )),
    };
  } finally {
    terminal.close();
  }
}
