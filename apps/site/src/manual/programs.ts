import { readFileSync } from 'node:fs';
import { HOME } from '../folders.js';
import { type Page, pageNames, readPage } from './pages.js';

/** The complete program with which a page of the manual opens. */
export interface Program {
  /** The name of its page. */
  readonly name: string;
  /** A `page` program draws on a canvas. A `core` program needs no browser, and prints its results. */
  readonly kind: 'page' | 'core';
  readonly code: string;
}

/** These open with a command or a diagram. */
const WITHOUT_PROGRAM = ['index', 'performance', 'architecture', 'contributing', 'showcase'];
/** The programs of these need a project or a server of their own, which their tests set up. */
const WITH_OWN_PROJECT = ['script-tag', 'react', 'vite', 'multiplayer'];

/** Whether the page with this name should open with a program that runs by itself. */
export function needsProgram(name: string): boolean {
  return !WITHOUT_PROGRAM.includes(name) && !WITH_OWN_PROJECT.includes(name);
}

/** The first block of TypeScript before a page's first section, if that runs by itself. */
export function programOf({ name, markdown }: Page): Program | undefined {
  const [introduction] = markdown.split(/^## /m);
  return needsProgram(name) ? firstProgramIn(introduction!, name) : undefined;
}

export function firstProgramIn(markdown: string, name: string): Program | undefined {
  const code = /^```ts\n(.*?)^```/ms.exec(markdown)?.[1];
  return code ? { name, kind: code.includes("from 'pixi.js'") ? 'page' : 'core', code } : undefined;
}

/** The manual's programs, and the landing page's. */
export function allPrograms(): Program[] {
  const home = firstProgramIn(readFileSync(HOME, 'utf8'), 'home');
  return [home, ...pageNames().map((name) => programOf(readPage(name)))].filter((program) => program !== undefined);
}
