import { playwright } from '@vitest/browser-playwright';
import { type Browser, type LaunchOptions, chromium } from 'playwright';
import type { BrowserProviderOption } from 'vitest/node';
import { installedBrowser, thisHost } from '../../scripts/browser/installed.js';

/** One software rasteriser on every machine, so that pictures do not depend on the graphics card. */
const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

const launchOptions: LaunchOptions = {
  executablePath: installedBrowser(thisHost) ?? chromium.executablePath(),
  args: [...SWIFTSHADER, ...OFFLINE],
};

/** Headless Chromium with software WebGL, for tests that drive a page from Node. The caller closes it. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions);
}

/** The same browser, for tests that Vitest runs inside a page. */
export function browserProvider(): BrowserProviderOption {
  return playwright({ launchOptions });
}
