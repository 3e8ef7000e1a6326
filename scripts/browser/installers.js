import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright';
import { PNPM } from '../commands.js';

/** Playwright tries five times, and by default waits half a minute each time for a host that never answers. */
const DOWNLOAD_PATIENCE_MS = 4000;

/** @type {import('./provide.js').Installers} */
export const installers = {
  async playwright() {
    attempt([...PNPM, 'exec', 'playwright', 'install', '--no-shell', 'chromium'], {
      PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: String(DOWNLOAD_PATIENCE_MS),
    });
    const browser = chromium.executablePath();
    return (await starts(browser)) ? browser : undefined;
  },

  debian() {
    attempt(['apt-get', 'update', '-qq']);
    attempt(['apt-get', 'install', '-qq', '--no-install-recommends', 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
  },
};

/**
 * Shows the command's output and ignores its status: what counts is whether there is a browser afterwards.
 *
 * @param {import('../commands.js').Command} command
 * @param {NodeJS.ProcessEnv} [settings] Environment variables that the user's own override.
 * @returns {void}
 */
function attempt([program, ...args], settings) {
  spawnSync(program, args, { stdio: 'inherit', env: { ...settings, ...process.env } });
}

/**
 * On a bare Linux the download succeeds, but the libraries that it needs are missing.
 *
 * @param {string} executablePath
 * @returns {Promise<boolean>}
 */
async function starts(executablePath) {
  try {
    const browser = await chromium.launch({ executablePath });
    await browser.close();
    return true;
  } catch {
    return false;
  }
}
