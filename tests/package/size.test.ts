import { beforeAll, expect, test } from 'vitest';
import { type Program, downloadOf } from './bundle.js';
import { buildPackages } from './distributions.js';
import { EVERYTHING, FLAT, LOADER } from './size-cases.js';

const NOT_FLAT = [
  'projections/isometric/',
  'projections/mode7/',
  'projections/raycast/',
  'projections/voxel/',
  'dist/relief/',
  'dist/terrain/',
  'camera/chase.js',
  'camera/free.js',
  'optics/perspective-lens.js',
  'drawing/raised-world.js',
  'drawing/outdoors.js',
];
const NOT_THE_LOADER = ['dist/world/', 'dist/collision/', 'formats/ldtk/', 'formats/zstd/', 'tmj-writer/', 'fflate'];

async function partsIn(program: Program, parts: string[]): Promise<string[]> {
  const { modules } = await downloadOf(program);
  return parts.filter((part) => modules.some((path) => path.includes(part)));
}

beforeAll(buildPackages);

test('a flat-only bundle holds no other projection, nor what only those draw and look with', async () => {
  expect(await partsIn(FLAT, ['projections/flat/', ...NOT_FLAT])).toEqual(['projections/flat/']);
});

test('loading a Tiled map in CSV fetches no engine, other format or inflater', async () => {
  expect(await partsIn(LOADER, ['formats/tiled/', ...NOT_THE_LOADER])).toEqual(['formats/tiled/']);
});

test('the whole library has each part that those are said to lack', async () => {
  const parts = [...NOT_FLAT, ...NOT_THE_LOADER];
  expect(await partsIn(EVERYTHING, parts)).toEqual(parts);
});
