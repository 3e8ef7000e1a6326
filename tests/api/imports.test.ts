import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { REPOSITORY } from '../package/shell.js';

type Import = [file: string, specifier: string];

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
  ['packages/vite-plugin/src/a.ts', '@tileprism/render'],
  ['packages/render/src/a.ts', '@tileprism/controls'],
  ['packages/render/src/gpu/a.ts', '../../../core/src/map/flips.js'],
  ['packages/render/src/optics/a.ts', 'pixi.js'],
  ['packages/render/src/optics/a.ts', '../scene/cells.js'],
  ['packages/render/src/scene/a.ts', '../gpu/skin.js'],
  ['packages/render/src/camera/a.ts', 'pixi.js/math-extras'],
  ['packages/render/src/maths.ts', './drawing/outdoors.js'],
  ['packages/render/src/light/a.ts', 'pixi.js'],
  ['packages/render/src/terrain/mesher.ts', '../gpu/skin.js'],
  ['packages/render/src/gpu/swatches/a.ts', '../../world-view.js'],
  ['packages/render/src/gpu/a.ts', '../relief/relief.js'],
  ['packages/render/src/relief/a.ts', '../drawing/laps.js'],
  ['packages/render/src/drawing/a.ts', '../projections/flat/flat.js'],
  ['packages/render/src/world-view.ts', './projections/flat/flat.js'],
  ['packages/render/src/projections/voxel/voxel.ts', '../mode7/framing.js'],
  ['packages/render/src/projections/voxel/voxel.ts', '../../gpu/skin.js'],
  ['packages/render/src/projections/voxel/voxel.ts', '@tileprism/core/internal'],
  ['packages/render/src/projections/voxel/framing.ts', '../../toolkit.js'],
  ['packages/render/src/projections/voxel/framing.ts', 'pixi.js'],
  ['apps/showcase/src/a.ts', '@tileprism/core/internal'],
  ['apps/showcase/src/a.ts', '../../../packages/render/src/picker.js'],
];

const ALLOWED: Import[] = [
  ['packages/core/src/world/world.ts', './snapshot/snapshots.js'],
  ['packages/core/src/world/snapshot/update/a.ts', '../../queries.js'],
  ['packages/core/src/formats/a.ts', '../map/tile-map.js'],
  ['packages/render/src/gpu/a.ts', 'pixi.js'],
  ['packages/render/src/scene/a.ts', '@tileprism/core/internal'],
  ['packages/render/src/projections/voxel/voxel.ts', '../../toolkit.js'],
  ['apps/showcase/src/a.ts', '@tileprism/render'],
];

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
  for (const file of Object.keys(COMPLAINTS_ABOUT_FORM)) writeFileSync(join(folder, file), FORM_READERS);
  const linter = join(REPOSITORY, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format', 'unix'], { cwd: folder, encoding: 'utf8' });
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

test.each(Object.entries(COMPLAINTS_ABOUT_FORM))(
  'the linter finds in %s %i forbidden reads of `form`',
  (file, count) => {
    expect(complaints.filter((line) => line.startsWith(`${file}:`))).toHaveLength(count);
  },
);
