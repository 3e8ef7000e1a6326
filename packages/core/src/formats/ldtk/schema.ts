import * as v from 'valibot';
import { check, colour, flag, number, oneOf, text, uncheckedList, whole } from '../input/fields.js';
import { isFields } from '../input/parse-file.js';
import type { Place } from '../input/place.js';

/*
 * The parts of LDtk's JSON that are read. Lists of named things are left unchecked, so that a refusal can name the
 * level, layer or entity, and so that loading one level does not check the layers of all.
 */

const MAX_INT32 = 0x7fffffff;
/** LDtk numbers a layer's values from 1, one at a time, so this is far above real use. */
const MAX_INT_GRID_VALUE = 4096;
/** The editor goes up to 9 cells and 4 octaves. */
const MAX_PATTERN_SIZE = 31;
const MAX_OCTAVES = 16;

type Field<Value> = v.GenericSchema<unknown, Value>;

function listOf<Item>(item: Field<Item>): Field<Item[]> {
  return v.nullish(v.array(item, 'a list'), []);
}

function between(least: number, most: number): Field<number> {
  return v.pipe(
    number,
    v.check((value) => value >= least && value <= most, `a number from ${least} to ${most}`),
  );
}

const name = v.nullish(text, '');
const list = v.nullish(uncheckedList, []);
const uid = whole(-1, MAX_INT32);
const count = whole(0, MAX_INT32);
const size = whole(1, MAX_INT32);
const coordinate = between(-MAX_INT32, MAX_INT32);
const zero = v.nullish(coordinate, 0);
const opacity = v.nullish(between(0, 1), 1);
const pair = v.tuple([coordinate, coordinate], 'a pair of numbers');
const quad = v.tuple([coordinate, coordinate, coordinate, coordinate], 'four numbers');

const intGridValue = v.object({
  // Before 0.8, a value was its place in the list.
  value: v.nullish(whole(1, MAX_INT_GRID_VALUE)),
  identifier: name,
  color: colour,
  tile: v.optional(v.unknown()),
  groupUid: v.nullish(uid),
});
const no = v.nullish(flag, false);
const yes = v.nullish(flag, true);
const integer = v.nullish(whole(-MAX_INT32, MAX_INT32), 0);
const rule = v.object({
  uid,
  active: yes,
  size: whole(1, MAX_PATTERN_SIZE),
  pattern: listOf(whole(-MAX_INT32, MAX_INT32)),
  outOfBoundsValue: v.nullish(count),
  flipX: no,
  flipY: no,
  chance: v.nullish(number, 1),
  perlinActive: no,
  perlinSeed: integer,
  perlinScale: v.nullish(number, 0.2),
  perlinOctaves: v.nullish(whole(0, MAX_OCTAVES), 2),
  xModulo: v.nullish(size, 1),
  yModulo: v.nullish(size, 1),
  xOffset: integer,
  yOffset: integer,
  checker: v.nullish(oneOf(['None', 'Horizontal', 'Vertical']), 'None'),
  breakOnMatch: no,
  tileMode: name,
  tileIds: v.nullish(v.array(count, 'a list')),
  tileRectsIds: listOf(listOf(count)),
  pivotX: zero,
  pivotY: zero,
  tileXOffset: integer,
  tileYOffset: integer,
  tileRandomXMin: integer,
  tileRandomXMax: integer,
  tileRandomYMin: integer,
  tileRandomYMax: integer,
  alpha: opacity,
});
const world = { identifier: v.nullish(text, 'World'), worldLayout: name, levels: list };

export const schemas = {
  version: v.object({ jsonVersion: text }),
  project: v.object({
    defaultGridSize: v.nullish(size, 16),
    defs: v.object({ layers: list, entities: list, tilesets: list, enums: list, externalEnums: list }),
    worlds: list,
    ...world,
  }),
  world: v.object(world),

  enumDefinition: v.object({ uid, identifier: text }),

  layerDefinition: v.object({
    uid,
    identifier: text,
    type: text,
    parallaxFactorX: zero,
    parallaxFactorY: zero,
    parallaxScaling: v.nullish(flag, true),
    tilePivotX: zero,
    tilePivotY: zero,
    intGridValues: v.pipe(
      listOf(intGridValue),
      v.maxLength(MAX_INT_GRID_VALUE, `${MAX_INT_GRID_VALUE} values or fewer`),
    ),
    intGridValuesGroups: listOf(v.object({ uid, identifier: name })),
    autoRuleGroups: list,
    autoSourceLayerDefUid: v.nullish(uid),
    autoTilesKilledByOtherLayerUid: v.nullish(uid),
    biomeFieldUid: v.nullish(uid),
  }),
  ruleGroup: v.object({
    uid,
    name,
    active: yes,
    isOptional: no,
    requiredBiomeValues: listOf(text),
    biomeRequirementMode: integer,
    rules: list,
  }),
  rule: v.pipe(
    rule,
    v.check((each) => each.size % 2 === 1 && each.pattern.length === each.size ** 2, 'a square pattern with a middle'),
  ),
  entityDefinition: v.object({
    uid,
    width: count,
    height: count,
    renderMode: name,
    tileRenderMode: name,
    tileOpacity: opacity,
    nineSliceBorders: listOf(count),
    tags: listOf(text),
  }),
  tileset: v.object({
    uid,
    identifier: text,
    relPath: name,
    pxWid: count,
    pxHei: count,
    tileGridSize: size,
    spacing: v.nullish(count, 0),
    padding: v.nullish(count, 0),
    tags: listOf(text),
    tagsSourceEnumUid: v.nullish(uid),
    enumTags: listOf(v.object({ enumValueId: text, tileIds: listOf(count) })),
    customData: listOf(v.object({ tileId: count, data: text })),
    cachedPixelData: v.nullish(v.object({ opaqueTiles: name })),
  }),

  level: v.object({
    identifier: text,
    uid,
    iid: v.nullish(text),
    worldX: zero,
    worldY: zero,
    worldDepth: zero,
    pxWid: size,
    pxHei: size,
    __bgColor: v.nullish(colour),
    bgRelPath: name,
    bgPos: name,
    __bgPos: v.nullish(v.object({ topLeftPx: pair, scale: pair, cropRect: quad })),
    fieldInstances: list,
    externalRelPath: name,
    layerInstances: v.nullish(uncheckedList),
  }),
  levelContent: v.object({ layerInstances: uncheckedList }),
  layer: v.object({
    __identifier: text,
    __cWid: count,
    __cHei: count,
    __gridSize: size,
    __opacity: opacity,
    __pxTotalOffsetX: zero,
    __pxTotalOffsetY: zero,
    __tilesetDefUid: v.nullish(uid),
    overrideTilesetUid: v.nullish(uid),
    layerDefUid: uid,
    pxOffsetX: zero,
    pxOffsetY: zero,
    visible: v.nullish(flag, true),
    seed: integer,
    optionalRules: listOf(uid),
    intGridCsv: v.nullish(uncheckedList),
    intGrid: v.nullish(uncheckedList),
    gridTiles: list,
    autoLayerTiles: v.nullish(uncheckedList),
    entityInstances: list,
  }),
  oldIntGridCell: v.object({ coordId: count, v: whole(-1, MAX_INT32) }),
  tile: v.object({ px: pair, src: pair, f: v.nullish(whole(0, 3), 0), a: opacity, d: listOf(number) }),
  entity: v.object({
    __identifier: text,
    __pivot: v.nullish(pair, [0, 0]),
    __tile: v.optional(v.unknown()),
    iid: v.nullish(text),
    defUid: uid,
    px: pair,
    width: v.nullish(count),
    height: v.nullish(count),
    fieldInstances: list,
  }),

  field: v.object({ __identifier: text, __type: text, __value: v.optional(v.unknown()), defUid: v.nullish(uid) }),
  point: v.object({ cx: coordinate, cy: coordinate }),
  reference: v.object({ entityIid: text, layerIid: name, levelIid: name, worldIid: name }),
  tileRect: v.object({ tilesetUid: uid, x: coordinate, y: coordinate, w: count, h: count }),
  oldTileRect: v.object({ tilesetUid: uid, srcRect: quad }),
};

export type Checked<Name extends keyof typeof schemas> = v.InferOutput<(typeof schemas)[Name]>;

/** The place of an entry that has not been checked yet, by the name that it seems to have. */
export function placeOf(entry: unknown, part: string, parent: Place): Place {
  return parent.at(part, isFields(entry) ? (entry['identifier'] ?? entry['__identifier']) : undefined);
}

/** A rectangle of a tileset, which was a list of four numbers before 1.0. */
export function checkTileRect(input: unknown, place: Place): Checked<'tileRect'> {
  if (!isFields(input) || !('srcRect' in input)) return check(schemas.tileRect, input, place);
  const { tilesetUid, srcRect } = check(schemas.oldTileRect, input, place);
  const [x, y, w, h] = srcRect;
  return { tilesetUid, x, y, w, h };
}
