import { TileprismError } from '../../checks/error.js';
import type { AutoLayer, AutoRule, IntGrid, LayerGrid, Stamp } from '../../map/auto-rules.js';
import type { Tile } from '../../map/tileset.js';
import { check } from '../input/fields.js';
import type { Atlas } from './atlas.js';
import { type LayerSource, ownGridOf } from './layer-source.js';
import type { LevelContext } from './layers.js';
import { layoutOf } from './placed-tiles.js';
import { type Checked, placeOf, schemas } from './schema.js';

type Group = Omit<Checked<'ruleGroup'>, 'rules'> & { readonly rules: readonly Checked<'rule'>[] };

/** A layer that has rules in force. */
export interface RuledLayer extends Pick<AutoLayer, 'footprintTraits'> {
  readonly source: LayerSource;
  readonly rules: readonly Checked<'rule'>[];
  readonly atlas: Atlas;
}

const ALL_BIOMES = 1;
/** A project may have hundreds of rules, which all its levels share. */
const groupsByDefinition = new WeakMap<object, readonly Group[]>();

/** A level's IntGrid layers, each with the auto-layers that it feeds. */
export function describeIntGrids(
  sources: readonly LayerSource[],
  ruled: readonly RuledLayer[],
  context: LevelContext,
): IntGrid[] {
  const { grid, tiles } = context;
  return sources
    .filter(({ type }) => type === 'IntGrid')
    .map((source) => {
      const { definition } = source;
      const isFed = ({ source: layer }: RuledLayer): boolean =>
        layer === source || (layer.type === 'AutoLayer' && layer.definition.autoSourceLayerDefUid === definition.uid);
      return {
        uid: definition.uid,
        grid: ownGridOf(source),
        levelGrid: grid,
        firstId: tiles.valuesOf(definition).firstId,
        values: definition.intGridValues.map(({ value, identifier, groupUid }, index) => ({
          value: value ?? index + 1,
          name: identifier,
          group: groupUid ?? 0,
        })),
        autoLayers: ruled.filter(isFed).map((layer) => readAutoLayer(layer, sources, context)),
      };
    });
}

/** The rules that apply to a layer in its level, from the one that is tried first. */
export function rulesInForce(source: LayerSource, { entry, loading }: LevelContext): Checked<'rule'>[] {
  try {
    const biomes = biomesOf(source, entry);
    return groupsOf(source)
      .filter((group) => isInForce(group, source, biomes))
      .flatMap(({ rules }) => rules.filter(({ active }) => active));
  } catch (error) {
    if (!(error instanceof TileprismError)) throw error;
    // The level's tiles are in its file, so only painting needs the rules.
    const problem = `its rules cannot be read, so paintTerrain leaves its tiles as they are. ${error.message}`;
    loading.warnings.add(`rules of ${source.definition.uid}`, source.place, problem);
    return [];
  }
}

/** All that some rules can draw. */
export function tilesOfRules(rules: readonly Checked<'rule'>[], atlas: Atlas): Tile[] {
  return rules.flatMap((rule) => choicesOf(rule).flat()).flatMap((ldtkId) => atlas.tileIn(atlas.cellOf(ldtkId)) ?? []);
}

function readAutoLayer(
  { source, rules, atlas, footprintTraits }: RuledLayer,
  sources: readonly LayerSource[],
  { entry, definitions }: LevelContext,
): AutoLayer {
  const { definition, instance } = source;
  const grid = ownGridOf(source);
  const killer = sources.find((other) => other.definition.uid === definition.autoTilesKilledByOtherLayerUid);
  return {
    uid: definition.uid,
    grid,
    layout: layoutOf(source, atlas, entry.level),
    footprintTraits,
    seed: instance.seed,
    rules: rules.map((rule) => readRule(rule, source, atlas)),
    killedCells: new Set(killer ? cellsWithTiles(killer, grid) : []),
    drawsEveryFlip: isAtLeast(definitions.version, '1.3.0'),
    seedsEachFlip: isAtLeast(definitions.version, '1.3.4'),
  };
}

function isAtLeast(version: string, wanted: string): boolean {
  return version.localeCompare(wanted, 'en', { numeric: true }) >= 0;
}

function groupsOf({ definition, place }: LayerSource): readonly Group[] {
  let groups = groupsByDefinition.get(definition);
  if (!groups) {
    groups = definition.autoRuleGroups.map((entry) => {
      const group = check(schemas.ruleGroup, entry, place.at('a group of rules'));
      const rulePlace = place.at('a rule of the group', group.name);
      return { ...group, rules: group.rules.map((rule) => check(schemas.rule, rule, rulePlace)) };
    });
    groupsByDefinition.set(definition, groups);
  }
  return groups;
}

/** The values of the level's field that chooses a layer's biome, if the layer has such a field. */
function biomesOf({ definition }: LayerSource, { source, place }: LevelContext['entry']): unknown[] | undefined {
  if (typeof definition.biomeFieldUid !== 'number') return undefined;
  const field = source.fieldInstances
    .map((entry) => check(schemas.field, entry, placeOf(entry, 'field', place)))
    .find(({ defUid }) => defUid === definition.biomeFieldUid);
  return field && [field['__value']].flat();
}

function isInForce(group: Group, { instance }: LayerSource, biomes: readonly unknown[] | undefined): boolean {
  const { uid, active, isOptional, requiredBiomeValues: required } = group;
  if (!active || !biomes || required.length === 0)
    return (active && !isOptional) || instance.optionalRules.includes(uid);
  const met = required.filter((biome) => biomes.includes(biome));
  return group.biomeRequirementMode === ALL_BIOMES ? met.length === required.length : met.length > 0;
}

/** The editor compares the numbers of cells, even if the two layers' grids differ. */
function cellsWithTiles({ instance, gridSize, place }: LayerSource, { columns }: LayerGrid): number[] {
  const tilesPlace = place.at('a tile');
  return instance.gridTiles.flatMap((entry) => {
    const [x, y] = check(schemas.tile, entry, tilesPlace).px;
    const column = Math.floor(x / gridSize);
    return column < columns ? Math.floor(y / gridSize) * columns + column : [];
  });
}

/** The stamps that a rule chooses from, by LDtk's tile ids. Before 1.5, it had either single tiles or one stamp. */
function choicesOf({ tileMode, tileIds, tileRectsIds }: Checked<'rule'>): number[][] {
  if (!tileIds) return tileRectsIds;
  return tileMode === 'Stamp' && tileIds.length > 0 ? [tileIds] : tileIds.map((id) => [id]);
}

function readRule(rule: Checked<'rule'>, source: LayerSource, atlas: Atlas): AutoRule {
  const { uid, size, pattern, flipX, flipY, chance, checker, breakOnMatch, tileXOffset, tileYOffset } = rule;
  return {
    uid,
    size,
    pattern,
    outOfBoundsValue: rule.outOfBoundsValue ?? undefined,
    flipX,
    flipY,
    chance,
    perlin: rule.perlinActive
      ? { seed: rule.perlinSeed, scale: rule.perlinScale, octaves: rule.perlinOctaves }
      : undefined,
    modulo: { x: rule.xModulo, y: rule.yModulo },
    moduloOffset: { x: rule.xOffset, y: rule.yOffset },
    checker,
    breakOnMatch,
    stamps: choicesOf(rule).map((ids) => readStamp(ids, rule, source, atlas)),
    leastOffset: { x: tileXOffset + rule.tileRandomXMin, y: tileYOffset + rule.tileRandomYMin },
    mostOffset: { x: tileXOffset + rule.tileRandomXMax, y: tileYOffset + rule.tileRandomYMax },
    opacity: rule.alpha,
  };
}

function readStamp(ldtkIds: readonly number[], rule: Checked<'rule'>, source: LayerSource, atlas: Atlas): Stamp {
  const { tilePivotX, tilePivotY } = source.definition;
  const cells = ldtkIds.map((ldtkId) => atlas.cellOf(ldtkId));
  const offsetsOf = (places: number[], ofStamp: number, ofCell: number): number[] => {
    if (rule.tileMode !== 'Stamp') return places.map(() => 0);
    const first = places.reduce((a, b) => Math.min(a, b), Infinity);
    const last = places.reduce((a, b) => Math.max(a, b), 0);
    return places.map((place) => Math.trunc((place - first - ofStamp * (last - first) + ofCell) * source.gridSize) + 0);
  };
  const xs = offsetsOf(
    cells.map(({ column }) => column),
    rule.pivotX,
    tilePivotX,
  );
  const ys = offsetsOf(
    cells.map(({ row }) => row),
    rule.pivotY,
    tilePivotY,
  );
  const { tileXOffset, tileYOffset, tileRandomXMin, tileRandomXMax, tileRandomYMin, tileRandomYMax } = rule;
  const isMoved = [tileXOffset, tileYOffset, tileRandomXMin, tileRandomXMax, tileRandomYMin, tileRandomYMax].some(
    Boolean,
  );
  return {
    tiles: cells.flatMap((cell, index) => {
      const tile = atlas.tileIn(cell);
      return tile ? { id: tile.id, x: xs[index]!, y: ys[index]! } : [];
    }),
    isOpaque: !isMoved && rule.alpha === 1 && ldtkIds.some((ldtkId) => atlas.isOpaque(ldtkId)),
  };
}
