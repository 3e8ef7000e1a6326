import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';

/** @typedef {[program: string, ...args: string[]]} Command */

/**
 * On Windows `npm` is a batch file, which only a shell can start and whose arguments that shell would mangle.
 *
 * @type {Command}
 */
export const NPM =
  process.platform === 'win32'
    ? [process.execPath, path.join(process.execPath, '../node_modules/npm/bin/npm-cli.js')]
    : ['npm'];

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/**
 * The pinned pnpm, which npm keeps in its own cache and puts on the PATH of whatever it starts.
 *
 * @type {Command}
 */
export const PNPM = [...NPM, 'exec', '--yes', '--prefer-offline', '--', packageManager];

/**
 * Runs a command in this terminal, and ends this process with its status if it fails.
 *
 * @param {Command} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function runOrExit([program, ...args], options) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}
