import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { playwright } from '@vitest/browser-playwright';
import type { BrowserProvider, BrowserProviderOption } from 'vitest/node';
import { requireTool } from './tools.js';

const PREFERENCES = {
  // It would refuse a software rasteriser.
  'webgl.force-enabled': true,
  'dom.max_script_run_time': 0,
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',

  // No name is ever looked up, so whatever the rest leave on can reach nothing.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

const ENVIRONMENT = {
  LIBGL_ALWAYS_SOFTWARE: '1',
  MOZ_CRASHREPORTER_DISABLE: '1',
  // Firefox then ends rather than connect to another machine.
  MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1',
};

/**
 * Opens Vitest's page in the installed Firefox, with a new profile. The tests need no driver, and Playwright's works
 * only with builds of its own.
 */
class Firefox implements BrowserProvider {
  readonly name = 'firefox';
  readonly supportsParallelism = false;
  #running: { child: ChildProcess; profile: string } | undefined;

  getCommandsContext(): Record<string, unknown> {
    return {};
  }

  async openPage(_session: string, url: string): Promise<void> {
    const firefox = requireTool(['firefox-esr', 'firefox'], 'firefox-esr');
    const profile = mkdtempSync(join(tmpdir(), 'tileprism-firefox-'));
    const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(join(profile, 'user.js'), lines.join('\n'));
    const options = { env: { ...process.env, ...ENVIRONMENT }, stdio: 'ignore' } as const;
    const child = spawn(firefox, ['--no-remote', '--profile', profile, url], options);
    this.#running = { child, profile };
    await once(child, 'spawn');
  }

  async close(): Promise<void> {
    if (!this.#running) return;
    const { child, profile } = this.#running;
    this.#running = undefined;
    if (child.kill()) await once(child, 'exit');
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}

/** Firefox draws with Mesa's compiler and rasteriser, where Chromium has ANGLE and SwiftShader. */
export function firefoxProvider(): BrowserProviderOption {
  // Every provider has the same server.
  const { serverFactory } = playwright();
  return { name: 'firefox', options: {}, providerFactory: () => new Firefox(), serverFactory };
}
