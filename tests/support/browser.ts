import { playwright } from '@vitest/browser-playwright';
import { type Browser, type LaunchOptions, chromium } from 'playwright';
import type { BrowserProviderOption } from 'vitest/node';
import { installedBrowser, thisHost } from '../../scripts/browser/installed.js';

/** One software rasteriser on every machine, so that pictures do not depend on the graphics card. */
const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/**
 * Chromium takes SwiftShader for a graphics card, and would paint pages and 2D canvases with it too. Its own software
 * painter is several times as fast. Only WebGL is left to SwiftShader.
 */
const WEBGL_ONLY = ['--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

function launchOptions(painting: readonly string[]): LaunchOptions {
  return {
    executablePath: installedBrowser(thisHost) ?? chromium.executablePath(),
    args: [...SWIFTSHADER, ...painting, ...OFFLINE],
  };
}

/** Headless Chromium with software WebGL, for tests that drive a page from Node. The caller closes it. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions(WEBGL_ONLY));
}

/** For benchmarks: it hands each frame to the GPU process, as a player's browser does, and does not read it back. */
export function launchCompositingBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions([]));
}

/** The browser of `launchBrowser`, for tests that Vitest runs inside a page. */
export function browserProvider(): BrowserProviderOption {
  return playwright({ launchOptions: launchOptions(WEBGL_ONLY) });
}
