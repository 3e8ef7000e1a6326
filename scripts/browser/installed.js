import { existsSync } from 'node:fs';
import path from 'node:path';

/** The environment variable that names the browser for tests: a path, or a command on PATH. */
export const BROWSER_SETTING = 'TILEPRISM_BROWSER';

/** The baselines are Chromium's pictures, so only its family will do. */
const BROWSER_COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'msedge'];

/**
 * What the search for a browser needs to know about a computer.
 *
 * @typedef {object} Host
 * @property {NodeJS.Platform} platform
 * @property {NodeJS.ProcessEnv} env
 * @property {boolean} isRoot
 * @property {(file: string) => boolean} exists
 */

/** @type {Host} */
export const thisHost = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  exists: existsSync,
};

/**
 * The browser named in the setting, else the first on PATH. Installs nothing.
 *
 * @param {Host} host
 * @returns {string | undefined}
 */
export function installedBrowser(host) {
  const named = host.env[BROWSER_SETTING];
  if (!named) return BROWSER_COMMANDS.map((command) => findOnPath(host, command)).find(Boolean);

  const browser = findOnPath(host, named) ?? named;
  if (!host.exists(browser)) {
    throw new Error(`${BROWSER_SETTING} is "${named}", which is not a file or a command. Correct it or unset it.`);
  }
  return browser;
}

/**
 * @param {Host} host
 * @param {string} command
 * @returns {string | undefined}
 */
export function findOnPath({ platform, env, exists }, command) {
  const paths = platform === 'win32' ? path.win32 : path.posix;
  const file = platform === 'win32' && !command.endsWith('.exe') ? `${command}.exe` : command;
  const folders = (env.PATH ?? '').split(paths.delimiter).filter(Boolean);
  return folders.map((folder) => paths.join(folder, file)).find((candidate) => exists(candidate));
}
