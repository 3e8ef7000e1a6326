import type { PluginOptions } from '@tileprism/vite-plugin';
import { expect, test } from 'vitest';
import { type Program, downloadOf } from './bundle.js';
import { BAKED, EVERYTHING, FLAT, LOADER, bakedGame, raisedGame } from './size-cases.js';

const NOT_FLAT = [
  'projections/isometric.js',
  'projections/mode7.js',
  'projections/raycast.js',
  'projections/voxel.js',
  'projections/diorama.js',
  'projections/custom.js',
  'dist/autotile/',
  'dist/game/',
  'dist/sight/',
  'dist/streaming/',
  'effects/fog-of-war/',
  'dist/meshes/',
  'dist/terrain/',
  'camera/chase.js',
  'camera/first-person.js',
  'camera/free.js',
  'camera/perspective.js',
  'scene/raised-scene.js',
  'scene/raycaster.js',
  'scene/visibility.js',
  'scene/scene-picker.js',
  'scene/raised-sprite-picker.js',
  'sprites/raised-tiles.js',
  'camera/perspective-billboard.js',
  'layers/heights.js',
  'scene/storey-faces.js',
  'sprites/depth-slices.js',
  'textures/cell-atlas.js',
  'passes/raised-pipeline.js',
  'passes/world-material.js',
  'passes/face-',
  'passes/faded-',
  'passes/ground-',
  'passes/sky-',
  'passes/terrain-',
  'shaders/water.glsl',
  'flat/height-tint.js',
  'gpu/dissolve.js',
  'view/morph/',
  'camera/rig.js',
  'camera/aim-rig.js',
  'view/debug-overlay.js',
];
/** Pop-up itself, and what only draws its results. */
const POP_UP = [
  'dist/pop-up/',
  'scene/pop-up-scene.js',
  'scene/face-picker.js',
  'scene/faded-things.js',
  'meshes/thing-mesher.js',
  'sprites/cut-out-sprites.js',
  'flat/stage',
  'projections/side-on.js',
];
const NOT_THE_LOADER = ['dist/world/', 'dist/collision/', 'formats/ldtk/', 'formats/zstd/', 'tmj-writer/', 'fflate'];
const OPTIONAL: Record<Exclude<keyof PluginOptions, 'shadows'>, string[]> = {
  snapshots: ['world/snapshot/', 'map/checksum.js', 'map/layer-edits.js'],
  lighting: ['light/light-map.js', 'light/light-pass.js', 'light/shaders/', 'geometry/lamps.js'],
  irregularTiles: ['@pixi/tilemap', 'textures/tilemap-packer.js', 'sprites/corner-sort.js'],
  changingMaps: ['map/layer-changes.js', 'map/object-additions.js', 'map/object-options.js'],
  gridWalking: ['behaviours/cell-walk.js', 'behaviours/move-tester.js', 'dist/paths/'],
  height: [
    'world/height-motion.js',
    'collision/stepper.js',
    'collision/ramp.js',
    'collision/short-move-heights.js',
    'solids/wall-spans.js',
    'behaviours/footwork.js',
    'camera/height-trail.js',
    'flat/storey-order.js',
    'layers/map-floor.js',
    'layers/prisms.js',
    'scene/shelter.js',
  ],
};

async function partsIn(program: Program, parts: string[]): Promise<string[]> {
  const { modules } = await downloadOf(program);
  return parts.filter((part) => modules.some((path) => path.includes(part)));
}

test('a flat-only bundle holds no other projection, nor what only those draw and look with, nor extras that it does not import', async () => {
  expect(await partsIn(FLAT, ['projections/flat.js', ...NOT_FLAT])).toEqual(['projections/flat.js']);
});

test('a game that uses only flat() downloads none of pop-up', async () => {
  const game = { ...bakedGame({}), neverImports: undefined };
  expect(await partsIn(game, ['projections/flat.js', ...POP_UP])).toEqual(['projections/flat.js']);
});

test('loading a Tiled map in CSV fetches no engine, other format or inflater', async () => {
  expect(await partsIn(LOADER, ['formats/tiled/', ...NOT_THE_LOADER])).toEqual(['formats/tiled/']);
});

test('a game with a baked map fetches no reader, checks or guessing rules', async () => {
  const readers = [
    'formats/tiled/',
    'formats/input/paths.js',
    'formats/input/base64.js',
    'parse-xml',
    'valibot',
    'guess/words.js',
    'guess/evidence.js',
    'guess/check-corrections.js',
  ];
  expect(await partsIn(LOADER, readers)).toEqual(readers);
  expect(await partsIn(BAKED, ['baked/unpack.js', 'baked/pack.js', ...readers])).toEqual(['baked/unpack.js']);
});

test.each(Object.keys(OPTIONAL))('%s: false leaves out that part, and no other', async (option) => {
  const others = Object.entries(OPTIONAL).flatMap(([other, parts]) => (other === option ? [] : parts));
  expect(await partsIn(bakedGame({ [option]: false }), Object.values(OPTIONAL).flat())).toEqual(others);
});

test('a game saves added layers only if it has both snapshots and changingMaps', async () => {
  const parts = ['snapshot/saved-layer.js'];
  const options = [{}, { snapshots: false }, { changingMaps: false }];
  expect(await Promise.all(options.map((each) => partsIn(bakedGame(each), parts)))).toEqual([parts, [], []]);
});

test('shadows: false leaves the shadows out of a raised view', async () => {
  const parts = ['passes/shadows/', 'flat/stage-shadows.js', 'flat/shaders/stage-shadows'];
  expect(await partsIn(raisedGame({}), parts)).toEqual(parts);
  expect(await partsIn(raisedGame({ shadows: false }), parts)).toEqual([]);
});

test('the whole library has each part that those are said to lack', async () => {
  const parts = [...NOT_FLAT, ...POP_UP, ...NOT_THE_LOADER];
  expect(await partsIn(EVERYTHING, parts)).toEqual(parts);
});
