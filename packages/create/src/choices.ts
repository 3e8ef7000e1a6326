import { readdirSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';

export const TEMPLATES = ['top-down', 'platformer'] as const;
export type Template = (typeof TEMPLATES)[number];

export interface Choices {
  readonly folder: string;
  readonly template: Template;
}

/** What a folder may hold and still count as empty. */
const IGNORED = new Set(['.git', '.DS_Store', 'Thumbs.db']);

export function checkTemplate(name: string): Template {
  const template = TEMPLATES.find((each) => each === name);
  if (!template) throw new Error(`There is no template "${name}". Choose ${TEMPLATES.join(' or ')}.`);
  return template;
}

/** Returns the folder if it is new or empty, and has a name that every system and Vite can work with. */
export function checkFolder(folder: string): string {
  if (folder.trim() === '') throw new Error('The folder needs a name, such as my-game.');
  const name = basename(resolve(folder));
  const [character] = /[<>:"|?*#\\\p{Control}]/u.exec(name) ?? [];
  if (character) throw new Error(`The folder's name cannot contain ${JSON.stringify(character)}. Choose another.`);
  if (name === 'node_modules') throw new Error('npm keeps the name node_modules for itself. Choose another.');

  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new Error(`"${folder}" is a file. Choose a new or empty folder.`);
  if (found && readdirSync(folder).some((file) => !IGNORED.has(file))) {
    throw new Error(`"${folder}" is not empty. Choose a new or empty folder.`);
  }
  return folder;
}
