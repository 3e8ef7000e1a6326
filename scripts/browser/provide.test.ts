import { expect, test } from 'vitest';
import { provideBrowser } from './provide.js';

const APT = '/usr/bin/apt-get';

/** A computer that holds `files`, where the download yields `download` and apt adds `aptAdds`. */
function computer({
  files = [] as string[],
  env = {},
  platform = 'linux' as NodeJS.Platform,
  isRoot = false,
  download = undefined as string | undefined,
  aptAdds = ['/usr/bin/chromium'],
}) {
  const disk = [...files];
  const tried: string[] = [];
  const said: string[] = [];
  const host = {
    platform,
    isRoot,
    env: { PATH: '/usr/local/bin:/usr/bin', ...env },
    exists: (file: string) => disk.includes(file),
  };
  const installers = {
    playwright() {
      tried.push('playwright');
      return Promise.resolve(download);
    },
    debian() {
      tried.push('debian');
      disk.push(...aptAdds);
    },
  };
  return { tried, said, provide: () => provideBrowser(host, installers, (message) => said.push(message)) };
}

test.each([
  ['a path', '/opt/My Browser/chrome', '/opt/My Browser/chrome'],
  ['a command', 'brave', '/usr/bin/brave'],
])('a setting that names %s wins over PATH', async (_kind, setting, file) => {
  const { provide, tried } = computer({ files: ['/usr/bin/chromium', file], env: { TILEPRISM_BROWSER: setting } });
  expect(await provide()).toBe(file);
  expect(tried).toEqual([]);
});

test('a setting that names nothing is refused, not passed over', async () => {
  const { provide } = computer({ files: ['/usr/bin/chromium'], env: { TILEPRISM_BROWSER: '/opt/typo' } });
  await expect(provide()).rejects.toThrow('TILEPRISM_BROWSER is "/opt/typo"');
});

test('a browser on PATH is used, and nothing is installed', async () => {
  const { provide, tried, said } = computer({ files: ['/usr/bin/google-chrome', APT], isRoot: true });
  expect(await provide()).toBe('/usr/bin/google-chrome');
  expect(tried).toEqual([]);
  expect(said).toEqual(['Testing with /usr/bin/google-chrome']);
});

test('on Windows, PATH is split at semicolons and programs end in .exe', async () => {
  const edge = String.raw`C:\Program Files\Edge\msedge.exe`;
  const env = { PATH: String.raw`C:\Windows;C:\Program Files\Edge` };
  expect(await computer({ platform: 'win32', files: [edge], env }).provide()).toBe(edge);
});

test("Playwright's download comes before apt", async () => {
  const { provide, tried } = computer({ files: [APT], isRoot: true, download: '/cache/chrome' });
  expect(await provide()).toBe('/cache/chrome');
  expect(tried).toEqual(['playwright']);
});

test("when the download fails, root installs Debian's chromium and says so", async () => {
  const { provide, tried, said } = computer({ files: [APT], isRoot: true });
  expect(await provide()).toBe('/usr/bin/chromium');
  expect(tried).toEqual(['playwright', 'debian']);
  expect(said).toEqual([
    expect.stringContaining("Playwright's download"),
    expect.stringContaining("Installing Debian's chromium"),
    'Testing with /usr/bin/chromium',
  ]);
});

test.each([
  ['for a user who is not root', { files: [APT] }, ['playwright']],
  ['where there is no apt', { isRoot: true }, ['playwright']],
  ['when apt fails too', { files: [APT], isRoot: true, aptAdds: [] }, ['playwright', 'debian']],
])('with no browser it fails with instructions %s', async (_when, setup, attempts) => {
  const { provide, tried } = computer(setup);
  await expect(provide()).rejects.toThrow('set TILEPRISM_BROWSER to the path');
  expect(tried).toEqual(attempts);
});
