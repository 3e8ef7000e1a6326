import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { type Command, NPM } from '../../scripts/commands.js';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

/** What package managers, Vitest and git hooks tell their children about this repository. A user's shell has none of it. */
const LEAKS = /^(NODE_ENV|NODE_PATH|GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_config_(ignore_scripts|verify_deps.*))$/;

const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKS.test(name)));

/** Runs a command as a user would, and returns what it printed. */
export async function run(cwd: string, [program, ...args]: Command): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (error) {
    // The message holds only stderr, and compilers complain on stdout.
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}

export function npm(cwd: string, ...args: string[]): Promise<string> {
  return run(cwd, [...NPM, '--prefer-offline', '--no-audit', '--no-fund', ...args]);
}

export interface Served {
  url: string;
  stop(): Promise<void>;
}

/** Starts a server as a user would, and waits until it prints its address. */
export function serve(cwd: string, [program, ...args]: Command): Promise<Served> {
  const child = spawn(program, args, { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exit = once(child, 'exit');
  const stop = async () => {
    child.kill();
    await exit;
  };
  let printed = '';
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const url = /http:\S+(?=\s)/.exec(stripVTControlCharacters((printed += text)))?.[0];
      if (url) resolve({ url, stop });
    });
    exit.then(() => reject(new Error(`The server ended:\n${printed}`)), reject);
  });
}
