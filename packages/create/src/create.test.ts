import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { readArguments } from './arguments.js';
import { TEMPLATES } from './choices.js';
import { findOrigin, originAt } from './origin.js';
import { writeProject } from './project.js';
import { askForTheRest } from './questions.js';

const SOURCES = join(import.meta.dirname, '../templates');
const GIT = 'git+https://example.com/tileprism.git#main';

let scratch: string;
beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'create-tileprism-'))));
afterEach(() => rmSync(scratch, { recursive: true }));

const at = (path: string) => join(scratch, path);
const read = (path: string) => readFileSync(at(path), 'utf8');

function write(path: string, content: string | object = '') {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), typeof content === 'string' ? content : JSON.stringify(content));
}

function writeTarballs(version: string, names = ['core', 'render', 'controls', 'vite-plugin']) {
  for (const name of names) write(`tarballs/tileprism-${name}-${version}.tgz`);
}

describe('arguments', () => {
  test.each([[['--template', 'platformer']], [['-t', 'platformer']], [['platformer']]])(
    '%j names a template',
    (args) => {
      expect(readArguments([at('game'), ...args])).toEqual({ folder: at('game'), template: 'platformer' });
    },
  );

  test.each([
    [['--template', 'racing'], 'There is no template "racing". Choose top-down or platformer.'],
    [['--template'], /--template.*missing\.\n\nUsage/],
    [['--force'], "Unknown option '--force'.\n\nUsage"],
    [['my', 'platformer', 'game'], 'Unexpected argument "game"'],
    [[''], 'The folder needs a name'],
    [['what?'], `The folder's name cannot contain "?"`],
    [['c#'], `The folder's name cannot contain "#"`],
    [['games/node_modules'], 'npm keeps the name node_modules'],
  ])('%j is refused', (args, words) => {
    expect(() => readArguments(args)).toThrow(words);
  });

  test('a file, or a folder that holds any, is refused, but a new repository is not', () => {
    write('full/notes.txt');
    write('repository/.git/HEAD');
    expect(() => readArguments([at('full')])).toThrow('is not empty');
    expect(() => readArguments([at('full/notes.txt')])).toThrow('is a file');
    expect(readArguments([at('repository')]).folder).toBe(at('repository'));
  });
});

describe('questions', () => {
  const typing = (text: string) => Object.assign(new PassThrough(), { isTTY: true }).end(text);

  test('a bad answer is explained, and the question asked again', async () => {
    const output = new PassThrough();
    const choices = await askForTheRest({}, typing(`a|b\n${at('game')}\n3\n2\n`), output);
    expect(choices).toEqual({ folder: at('game'), template: 'platformer' });
    expect(String(output.read())).toMatch(/cannot contain "\|".*no template "3"/s);
  });

  test('Enter takes the suggestion, and the end of input cancels', async () => {
    expect(await askForTheRest({}, typing('\n\n'), new PassThrough())).toEqual({
      folder: 'my-game',
      template: 'top-down',
    });
    await expect(askForTheRest({ folder: 'game' }, typing(''), new PassThrough())).rejects.toThrow('Cancelled');
  });

  test('a script is asked nothing', async () => {
    const pipe = new PassThrough();
    expect(await askForTheRest({ folder: 'game' }, pipe, pipe)).toEqual({ folder: 'game', template: 'top-down' });
    await expect(askForTheRest({}, pipe, pipe)).rejects.toThrow('Name a folder');
  });
});

describe('the origin', () => {
  function installed(name: string, spec?: string) {
    if (spec) write('host/package.json', { dependencies: { [name]: spec } });
    write(`host/node_modules/${name}/package.json`, { name, version: '1.2.3' });
    return findOrigin(at(`host/node_modules/${name}/dist`));
  }
  const tarball = (name: string) => `file:${at(`tarballs/${name}.tgz`).replaceAll('\\', '/')}`;

  test.each(['^1.2.3', 'latest', undefined])('of an install as %s is the registry', (spec) => {
    expect(installed('create-tileprism', spec)).toEqual({
      prefix: '@tileprism/',
      dependencies: { '@tileprism/controls': '^1.2.3', '@tileprism/core': '^1.2.3', '@tileprism/render': '^1.2.3' },
      devDependencies: { '@tileprism/vite-plugin': '^1.2.3' },
    });
  });

  test('of a tarball is the tarballs beside it, which must all be there', () => {
    const origin = () => installed('create-tileprism', 'file:../tarballs/create-tileprism-1.2.3.tgz');
    writeTarballs('1.2.3', ['core', 'controls']);
    expect(origin).toThrow('tileprism-render-1.2.3.tgz is missing');
    writeTarballs('1.2.3');
    expect(origin().dependencies['@tileprism/render']).toBe(tarball('tileprism-render-1.2.3'));
  });

  test('of the root package is itself', () => {
    expect(installed('tileprism', GIT)).toMatchObject({ prefix: 'tileprism/', dependencies: { tileprism: GIT } });
    expect(installed('tileprism', 'file:../tarballs/all.tgz').dependencies).toEqual({ tileprism: tarball('all') });
  });

  test('of a checkout is not taken for the registry', () => {
    expect(() => findOrigin(import.meta.dirname)).toThrow('Pass --from');
  });

  test('that --from names is a git URL, or the newest tarballs of a folder', () => {
    expect(originAt(GIT.replace('git+', '')).dependencies).toEqual({ tileprism: GIT });
    expect(() => originAt(at('tarballs'))).toThrow('neither a folder nor a git URL');
    expect(() => originAt(scratch)).toThrow("has none of Tileprism's tarballs");
    for (const version of ['0.9.0', '0.10.0']) writeTarballs(version);
    expect(originAt(at('tarballs')).dependencies['@tileprism/core']).toBe(tarball('tileprism-core-0.10.0'));
  });
});

describe('a project', () => {
  test.each(TEMPLATES)('%s imports by the names of its origin', (template) => {
    writeProject({ folder: at('game'), template }, originAt(GIT), SOURCES);
    const code = ['vite.config.ts', 'src/main.ts', 'src/game.ts'].map((file) => read(`game/${file}`));
    expect(code.map((text) => [...new Set(text.match(/@?tileprism\//g))].join())).toEqual(code.map(() => 'tileprism/'));
    expect(existsSync(at('game/.gitignore'))).toBe(true);
  });

  test.each([
    ['Pokémon Quest 2', 'pokemon-quest-2'],
    ['игра', 'my-game'],
  ])('in the folder %s is named %s', (folder, name) => {
    writeProject({ folder: at(folder), template: 'top-down' }, originAt(GIT), SOURCES);
    expect(JSON.parse(read(`${folder}/package.json`)).name).toBe(name);
  });

  test('does not replace a file that has appeared since the folder was checked', () => {
    write('game/index.html', 'mine');
    expect(() => writeProject({ folder: at('game'), template: 'top-down' }, originAt(GIT), SOURCES)).toThrow('EEXIST');
    expect(read('game/index.html')).toBe('mine');
  });
});
