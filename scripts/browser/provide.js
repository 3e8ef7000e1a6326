import { BROWSER_SETTING, findOnPath, installedBrowser } from './installed.js';

/**
 * @typedef {object} Installers
 * @property {() => Promise<string | undefined>} playwright The path of a Chromium that starts, if there is one to be had.
 * @property {() => void} debian Tries to put `chromium` on PATH.
 */

const INSTRUCTIONS = `The tests need Chromium, Chrome or Edge, and none could be found or installed. Do one of these:
  - set ${BROWSER_SETTING} to the path of the browser's executable;
  - install Chromium so that it is on PATH (Debian: sudo apt-get install chromium);
  - run \`npx playwright install --with-deps chromium\` where Playwright's download is reachable.`;

/**
 * The path of a browser for the tests, installed first if need be. Throws instructions when there is none.
 *
 * @param {import('./installed.js').Host} host
 * @param {Installers} installers
 * @param {(message: string) => void} say
 * @returns {Promise<string>}
 */
export async function provideBrowser(host, installers, say) {
  let browser = installedBrowser(host);
  if (!browser) {
    say(`No browser in ${BROWSER_SETTING} or on PATH. Trying Playwright's download of Chromium.`);
    browser = await installers.playwright();
  }
  if (!browser && host.isRoot && findOnPath(host, 'apt-get')) {
    say("Playwright's Chromium is not available. Installing Debian's chromium with apt-get.");
    installers.debian();
    browser = installedBrowser(host);
  }
  if (!browser) throw new Error(INSTRUCTIONS);

  say(`Testing with ${browser}`);
  return browser;
}
