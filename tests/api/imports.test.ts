import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { REPOSITORY } from '../package/shell.js';

type Import = [file: string, specifier: string];

/** In render's `pop-up`, a folder may import those before it. */
const POP_UP_FOLDERS = ['evidence', 'things', 'shapes', 'model'];
const fromPopUp = (folder: string, specifiers: string[]): Import[] =>
  specifiers.map((specifier) => [`packages/render/src/pop-up/${folder}/a.ts`, specifier]);
const fileIn = (folder: string) => `../${folder}/b.js`;

const REFUSED: Import[] = [
  ['packages/controls/src/a.ts', '@tileprism/core'],
  ['packages/core/src/a.ts', '../../render/src/index.js'],
  ['packages/core/src/world/a.ts', 'pixi.js'],
  ['packages/core/src/world/a.ts', '../index.js'],
  ['packages/core/src/maths/a.ts', '../checks/error.js'],
  ['packages/core/src/checks/a.ts', '../map/grid.js'],
  ['packages/core/src/map/a.ts', '../sheet/clips.js'],
  ['packages/core/src/map/a.ts', './editing/brushes.js'],
  ['packages/core/src/map/editing/a.ts', '../../formats/input/place.js'],
  ['packages/core/src/formats/input/a.ts', '../files/files.js'],
  ['packages/core/src/formats/host/a.ts', '../files/files.js'],
  ['packages/core/src/formats/map-reading/a.ts', '../tiled/map.js'],
  ['packages/core/src/formats/tiled/a.ts', '../load-map.js'],
  ['packages/core/src/formats/tiled/a.ts', '../tmj-writer/cells.js'],
  ['packages/core/src/formats/sheets/packs/a.ts', '../aseprite/tags.js'],
  ['packages/core/src/formats/sheets/aseprite/a.ts', '../atlas.js'],
  ['packages/core/src/map/a.ts', '../collision/body.js'],
  ['packages/core/src/map/a.ts', '../guess/words.js'],
  ['packages/core/src/guess/a.ts', '../formats/input/place.js'],
  ['packages/core/src/formats/a.ts', '../world/world.js'],
  ['packages/core/src/map/a.ts', '../geometry/geometry.js'],
  ['packages/core/src/formats/a.ts', '../geometry/geometry.js'],
  ['packages/core/src/geometry/a.ts', './solids/solids.js'],
  ['packages/core/src/geometry/polygons/a.ts', '../structure.js'],
  ['packages/core/src/geometry/solids/a.ts', '../../collision/body.js'],
  ['packages/core/src/collision/a.ts', '../world/actor.js'],
  ['packages/core/src/world/a.ts', '../behaviours/walker.js'],
  ['packages/core/src/world/a.ts', './snapshot/model/format.js'],
  ['packages/core/src/world/snapshot/model/a.ts', '../update/profile.js'],
  ['packages/core/src/world/snapshot/update/a.ts', '../write.js'],
  ['packages/core/src/paths/a.ts', '../behaviours/walker.js'],
  ['packages/core/src/behaviours/a.ts', '../collision/body.js'],
  ['packages/core/src/world/a.ts', '../sight/walls.js'],
  ['packages/core/src/sight/a.ts', '../behaviours/walker.js'],
  ['packages/core/src/map/a.ts', '../autotile/stroke.js'],
  ['packages/core/src/formats/ldtk/a.ts', '../../autotile/ldtk/noise.js'],
  ['packages/core/src/autotile/a.ts', '../world/world.js'],
  ['packages/core/src/world/a.ts', '../streaming/levels.js'],
  ['packages/core/src/streaming/a.ts', '../game/game.js'],
  ['packages/core/src/world/a.ts', '../replication/motion.js'],
  ['packages/colyseus/src/server/a.ts', '@tileprism/render'],
  ['packages/colyseus/src/client/a.ts', '@colyseus/core'],
  ['packages/colyseus/src/protocol/a.ts', '../server/player.js'],
  ['packages/vite-plugin/src/a.ts', '@tileprism/render'],
  ['packages/render/src/a.ts', '@tileprism/controls'],
  ['packages/render/src/gpu/a.ts', '../../../core/src/map/flips.js'],
  ['packages/render/src/camera/a.ts', 'pixi.js/math-extras'],
  ['packages/render/src/art/aseprite/a.ts', '../../assets/assets.js'],
  ['packages/render/src/textures/baked/a.ts', '../../view/world-view.js'],
  ['packages/render/src/textures/baked/a.ts', '../../index.js'],
  ...POP_UP_FOLDERS.flatMap((folder, index) =>
    fromPopUp(folder, [
      ...POP_UP_FOLDERS.slice(index + 1).map(fileIn),
      '../../camera/b.js',
      '../../pop-up.js',
      'pixi.js',
    ]),
  ),
  ['apps/showcase/src/a.ts', '@tileprism/core/internal'],
  ['apps/showcase/src/a.ts', '../../../packages/render/src/picker.js'],
];

const ALLOWED: Import[] = [
  ['packages/core/src/world/world.ts', './snapshot/snapshots.js'],
  ['packages/core/src/world/snapshot/update/a.ts', '../../queries.js'],
  ['packages/core/src/formats/a.ts', '../map/tile-map.js'],
  ['packages/render/src/gpu/a.ts', 'pixi.js'],
  ['packages/render/src/scene/a.ts', '@tileprism/core/internal'],
  ['packages/render/src/textures/baked/a.ts', '../../gpu/material.js'],
  ['packages/render/src/index.ts', './projections/flat.js'],
  ...POP_UP_FOLDERS.flatMap((folder, index) =>
    fromPopUp(folder, [...POP_UP_FOLDERS.slice(0, index).map(fileIn), '../../layers/b.js']),
  ),
  ['apps/showcase/src/a.ts', '@tileprism/render'],
  ['apps/showcase/src/a.ts', '@tileprism/render/pop-up'],
];

/** In render, a folder may import those before it. */
const RENDER_FOLDERS = [
  'checks',
  'maths',
  'art',
  'assets',
  'layers',
  'pop-up',
  'camera',
  'gpu',
  'textures',
  'light',
  'sprites',
  'meshes',
  'terrain',
  'scene',
  'passes',
  'flat',
  'view',
  'effects',
  'projections',
];
const WITHOUT_PIXI = new Set(['checks', 'maths', 'art', 'layers', 'pop-up', 'camera', 'sprites', 'terrain']);
const PIXI = ['pixi.js', '@pixi/tilemap'];
/** Those that lie before a folder without Pixi, and would bring Pixi into it. */
const BRINGING_PIXI = ['gpu', 'textures', 'light'];

const ENTRY_POINTS = ['../index.js', '../pop-up.js'];

const SPECIFIERS = [
  ...RENDER_FOLDERS.map(fileIn),
  ...ENTRY_POINTS,
  '@tileprism/core',
  '@tileprism/core/internal',
  '@tileprism/render',
  ...PIXI,
];
const STATEMENTS = {
  values: (specifier: string) => `import * as values from '${specifier}';`,
  types: (specifier: string) => `import type { Type } from '${specifier}';`,
  exports: (specifier: string) => `export type * from '${specifier}';`,
  lazy: (specifier: string) => `await import('${specifier}');`,
};

const FORM_READERS = 'export const a = (traits) => traits.form;\nexport const b = ({ form }) => form;\n';
const COMPLAINTS_ABOUT_FORM = {
  'packages/core/src/geometry/forms.ts': 0,
  'packages/core/src/collision/forms.ts': 2,
  'packages/render/src/scene/forms.ts': 2,
};

let complaints: string[];

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'tileprism-imports-'));
  const settings = readFileSync(join(REPOSITORY, '.oxlintrc.json'), 'utf8');
  writeFileSync(join(folder, '.oxlintrc.json'), settings.replace('"typeAware": true', '"typeAware": false'));
  cpSync(join(REPOSITORY, '.oxlintrc.imports.json'), join(folder, '.oxlintrc.imports.json'));
  for (const [file, specifier] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `export * from '${specifier}';\n`, { flag: 'a' });
  }
  for (const name of RENDER_FOLDERS) {
    mkdirSync(join(folder, 'packages/render/src', name), { recursive: true });
    for (const [form, statement] of Object.entries(STATEMENTS)) {
      for (const [index, specifier] of SPECIFIERS.entries()) {
        writeFileSync(join(folder, 'packages/render/src', name, `${form}-${index}.ts`), statement(specifier));
      }
    }
  }
  for (const file of Object.keys(COMPLAINTS_ABOUT_FORM)) writeFileSync(join(folder, file), FORM_READERS);
  const linter = join(REPOSITORY, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format', 'unix'], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  complaints = stdout.split('\n').filter((line) => line.includes('no-restricted-'));
  return () => rmSync(folder, { recursive: true });
});

const isRefused = (...[file, specifier]: Import) =>
  complaints.some((line) => line.startsWith(`${file}:`) && line.includes(`'${specifier}'`));

test.each(REFUSED)('the linter stops %s from importing %s', (file, specifier) => {
  expect(isRefused(file, specifier)).toBe(true);
});

test.each(ALLOWED)('the linter lets %s import %s', (file, specifier) => {
  expect(isRefused(file, specifier)).toBe(false);
});

test.each([
  ['packages/render/src', RENDER_FOLDERS],
  ['packages/render/src/pop-up', POP_UP_FOLDERS],
])('every folder of %s has a place in the order', (parent, order) => {
  const entries = readdirSync(join(REPOSITORY, parent), { withFileTypes: true });
  expect(new Set(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name))).toEqual(new Set(order));
});

test.each(RENDER_FOLDERS)("the linter stops render's %s from importing, in any form, just what it must not", (name) => {
  const later = RENDER_FOLDERS.slice(RENDER_FOLDERS.indexOf(name) + 1).map(fileIn);
  const pixi = WITHOUT_PIXI.has(name) ? [...PIXI, ...BRINGING_PIXI.map(fileIn)] : [];
  const forbidden = new Set([...later, ...pixi, ...ENTRY_POINTS, '@tileprism/render']);
  for (const form of Object.keys(STATEMENTS)) {
    const refused = SPECIFIERS.filter((specifier, index) =>
      isRefused(`packages/render/src/${name}/${form}-${index}.ts`, specifier),
    );
    expect(new Set(refused), form).toEqual(forbidden);
  }
});

test.each(Object.entries(COMPLAINTS_ABOUT_FORM))(
  'the linter finds in %s %i forbidden reads of `form`',
  (file, count) => {
    expect(complaints.filter((line) => line.startsWith(`${file}:`))).toHaveLength(count);
  },
);
