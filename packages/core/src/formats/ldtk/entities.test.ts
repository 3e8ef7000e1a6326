import { expect, it } from 'vitest';
import { PROJECT, field, layer, project, serving, tileset } from '../../../../../tests/support/ldtk-project.js';
import { loadMap, propertyType, saveMap } from '../../index.js';

type Json = Record<string, unknown>;

/** A chest of 16 × 32 pixels that stands on 40, 64, so its box starts at 32, 32. */
async function loadChest(fields: Json, definition: Json = {}, instance: Json = {}) {
  const chest = { __identifier: 'Chest', iid: 'chest-1', defUid: 5, px: [40, 64], __pivot: [0.5, 1], ...fields };
  const defs = {
    entities: [{ uid: 5, width: 16, height: 32, ...definition }],
    tilesets: [tileset(), tileset({ uid: 2, relPath: null, embedAtlas: 'LdtkIcons' })],
  };
  const json = project([layer('Things', 'Entities', { entityInstances: [chest], ...instance })], { defs });
  const map = await loadMap(PROJECT, serving(json));
  return { map, object: map.objects[0]! };
}

const BOX = { x: 32, y: 32, width: 16, height: 32 };
const ART = { tilesetUid: 1, x: 8, y: 0, w: 24, h: 12 };
const REFERENCE = { entityIid: 'door-1', layerIid: 'layer-1', levelIid: 'iid-Hall', worldIid: 'world-1' };

it('makes an object of an entity, with its top-left found from its pivot', async () => {
  const { object } = await loadChest({}, { renderMode: 'Ellipse', tags: ['loot'] });
  expect(object).toMatchObject({
    id: 1,
    iid: 'chest-1',
    name: 'Chest',
    class: 'Chest',
    ...BOX,
    shape: { kind: 'ellipse' },
  });
  expect(object.properties).toEqual({ $box: BOX, $pivot: { x: 0.5, y: 1 }, $tags: ['loot'] });
});

it("adds the layer's offset to entities and their points, once", async () => {
  const fieldInstances = [field('goal', 'Point', { cx: 2, cy: 1 })];
  const { map, object } = await loadChest({ width: 20, fieldInstances }, {}, { __pxTotalOffsetX: 3 });
  expect(object).toMatchObject({ x: 33, width: 20, properties: { goal: { x: 23, y: 12, cx: 2, cy: 1 } } });
  expect(map.layers[0]?.offset).toEqual({ x: 0, y: 0 });
});

it.each([
  ['Int', 3, 3, { kind: 'int' }],
  ['Float', 2, 2, { kind: 'float' }],
  ['Bool', false, false, { kind: 'bool' }],
  ['Multilines', 'a\nb', 'a\nb', { kind: 'string' }],
  ['Color', '#0A0B0C', '#ff0a0b0c', { kind: 'color' }],
  ['FilePath', '../hum.ogg', '../hum.ogg', { kind: 'file', url: 'hum.ogg' }],
  ['ExternEnum.Item', 'Key', 'Key', { kind: 'string', custom: 'Item' }],
  ['EntityRef', REFERENCE, REFERENCE, { kind: 'class', custom: 'EntityRef' }],
  ['Tile', ART, { image: 'art.png', x: 8, y: 0, width: 24, height: 12 }, { kind: 'class', custom: 'Tile' }],
  ['Array<Color>', ['#000000', null, '#ffffff'], ['#ff000000', '', '#ffffffff'], { kind: 'list' }],
  ['Int', null, undefined, undefined],
  ['NewerType', { a: [1] }, { a: [1] }, { kind: 'class' }],
])('reads a field of the type %s that holds %j', async (type, value, expected, expectedType) => {
  const { object } = await loadChest({ fieldInstances: [field('__proto__', type, value)] });
  expect(object.properties['__proto__']).toEqual(expected);
  expect(propertyType(object.properties, '__proto__')).toEqual(expectedType);
});

it('finds traits in tags, and in fields as LDtk capitalises them', async () => {
  const fieldInstances = [field('Form', 'LocalEnum.Form', 'Block'), field('Height', 'Int', 5)];
  const { object } = await loadChest({ fieldInstances }, { tags: ['solid', 'upright'] });
  expect(object.traits).toEqual({ solid: true, form: 'block', height: 5 });
});

it.each([
  ['Stretch', [32, 32, 16, 32], [8, 0, 24, 12]],
  ['FitInside', [32, 56, 16, 8], [8, 0, 24, 12]],
  ['Cover', [32, 32, 16, 32], [17, 0, 6, 12]],
  ['FullSizeCropped', [32, 52, 16, 12], [12, 0, 16, 12]],
  ['FullSizeUncropped', [28, 52, 24, 12], [8, 0, 24, 12]],
])("lays an entity's art in the mode %s, and keeps its box", async (tileRenderMode, rect, cut) => {
  const { map, object } = await loadChest({ __tile: ART }, { tileRenderMode, tileOpacity: 0.5 });
  const { art, tileset: owner } = map.tile(object.shape.kind === 'tile' ? object.shape.id : 0)!;
  expect([object.x, object.y, object.width, object.height]).toEqual(rect);
  expect([art?.x, art?.y, art?.width, art?.height]).toEqual(cut);
  expect([owner.objectAnchor, object.opacity, object.properties.$box]).toEqual([{ x: 0, y: 0 }, 0.5, BOX]);
});

/** The column of the image that each column of the box shows, and then the rows likewise. */
function shownBy({ map, object: { shape, width, height } }: Awaited<ReturnType<typeof loadChest>>): string[] {
  const [columns, rows] = [Array(width).fill('.'), Array(height).fill('.')];
  for (const { id, x, y } of (shape.kind === 'tile' && shape.pieces) || []) {
    const art = map.tile(id)!.art!;
    for (let at = 0; at < art.width; at++) columns[x + at] = art.x + at;
    for (let at = 0; at < art.height; at++) rows[y + at] = art.y + at;
  }
  return [columns.join(''), rows.join('')];
}

const SMALL = { __tile: { tilesetUid: 1, x: 1, y: 2, w: 6, h: 5 }, width: 14, height: 8 };

it.each([
  ['Repeat', [1, 1, 1, 1], '12345612345612', '23456234'],
  ['NineSlice', [1, 2, 2, 1], '12342342342356', '23434356'],
  ['NineSlice', [1, 3, 1, 3], '123........456', '23453456'],
])('fills a box in the mode %s with the borders %j', async (tileRenderMode, nineSliceBorders, ...expected) => {
  const chest = await loadChest(SMALL, { tileRenderMode, nineSliceBorders });
  expect([shownBy(chest), chest.map.objects.length, chest.map.warnings]).toEqual([expected, 1, []]);
});

it('stretches art of too many pieces, and says so', async () => {
  const { map, object } = await loadChest({ ...SMALL, width: 2e9, height: 2e9 }, { tileRenderMode: 'Repeat' });
  expect(object.shape).not.toHaveProperty('pieces');
  expect(map.warnings).toEqual([expect.stringContaining('16,384 pieces')]);
});

it('saves pieces as objects, but only when asked to', async () => {
  const { map } = await loadChest({ ...SMALL, width: 8, height: 5 }, { tileRenderMode: 'Repeat' });
  expect(() => saveMap(map)).toThrow('object "Chest": TMJ cannot hold art that repeats');
  const saved = await loadMap(PROJECT, serving(JSON.parse(saveMap(map, { spreadStacks: true }))));
  expect(saved.objects).toMatchObject([
    { id: 1, name: 'Chest', x: 36, y: 59, width: 8, shape: { kind: 'rectangle' } },
    { id: 2, name: '', x: 36, y: 59, width: 6, shape: { kind: 'tile' } },
    { id: 3, name: '', x: 42, y: 59, width: 2, shape: { kind: 'tile' } },
  ]);
});

it("makes a rectangle of an entity that wears one of the editor's own icons", async () => {
  const { map, object } = await loadChest({ __tile: { ...ART, tilesetUid: 2 } });
  expect([object.shape, map.tilesets, map.warnings]).toEqual([{ kind: 'rectangle' }, [], []]);
});

it("reads an entity's tile as LDtk wrote it before 1.0", async () => {
  const { map } = await loadChest({ __tile: { tilesetUid: 1, srcRect: [8, 0, 8, 16] } });
  expect(map.tile(9)?.art).toMatchObject({ x: 8, y: 0, width: 8, height: 16 });
});
