import { TileprismError } from '../../checks/error.js';
import { streamOf } from '../../map/map-stream.js';
import type { TileLayer } from '../../map/tile-layer.js';
import type { TileMap } from '../../map/tile-map.js';
import type { Tileset } from '../../map/tileset.js';
import type { WangSet } from '../../map/wang-set.js';
import { SIDES_AND_CORNERS, type TerrainOptions } from '../options.js';
import { type Stroke, type TerrainName, grown } from '../stroke.js';
import { refuseName } from '../unknown-terrain.js';
import { type Palette, paletteOf } from './palette.js';

/** The part of a stroke that one Wang set paints. */
export interface SetBrush {
  readonly palette: Palette;
  /** For each of the stroke's names that it has: the colour, and the positions of a cell that take it. */
  readonly dabs: readonly ({ readonly colour: number; readonly positions: readonly number[] } | undefined)[];
}

interface FoundSet {
  readonly tileset: Tileset;
  readonly set: WangSet;
}

/** Tiled's limit. */
const MOST_COLOURS = 254;
/** On a staggered map, a cell touches some that are two lines away. */
const NEARBY = 2;

/** A brush for the set of each colour in a stroke. One that erases also gets one for each set that is in use nearby. */
export function brushesFor(map: TileMap, layer: TileLayer, stroke: Stroke, options: TerrainOptions): SetBrush[] {
  const sets = setsOf(map, options.set);
  const idsNearby = new Set<number>();
  const stream = streamOf(map);
  const ofLevel = stream?.layerFor(layer, stroke.area.column, stroke.area.row);
  for (const each of new Set([layer, ofLevel ?? layer])) {
    each.forEachTile(grown(stroke.area, NEARBY), (_column, _row, id) => idsNearby.add(stream?.plainId(id) ?? id));
  }

  // A set that has all the colours can also draw the transitions between them.
  const rankOf = ({ set }: FoundSet): number =>
    2 * stroke.names.filter((name) => colourOf(set, name) > 0).length +
    Number([...idsNearby].some((id) => set.tiles.has(id)));
  const ranked = sets.length > 1 ? sets.toSorted((a, b) => rankOf(b) - rankOf(a)) : sets;
  const owners = stroke.names.map((name) => {
    if (name === null) return undefined;
    return ranked.find(({ set }) => colourOf(set, name) > 0) ?? refuseColour(name, sets, options.set);
  });

  const used = new Set(owners.filter((owner) => owner !== undefined));
  if (stroke.names.includes(null)) {
    for (const id of [...idsNearby].toSorted((a, b) => a - b)) {
      const owner = [...used, ...sets].find(({ set }) => set.tiles.has(id));
      if (owner) used.add(owner);
    }
    if (used.size === 0) used.add(sets[0]!);
  }
  return Array.from(used, (found) => {
    const palette = paletteOf(map, found.tileset, checkSize(found.set));
    const dabs = stroke.names.map((name, index) => {
      if (name !== null && owners[index] !== found) return undefined;
      const colour = colourOf(found.set, name);
      return { colour, positions: positionsToPaint(palette.positionsOf(colour), name, options) };
    });
    return { palette, dabs };
  });
}

function setsOf(map: TileMap, name: string | undefined): FoundSet[] {
  const all = map.tilesets.flatMap((tileset) => tileset.wangSets?.map((set) => ({ tileset, set })) ?? []);
  if (all.length === 0) {
    throw new TileprismError('not-found', 'The map has no Wang set. Add a terrain set to a tileset in Tiled.');
  }
  const named = all.filter(({ set }) => name === undefined || set.name === name);
  if (named.length > 0) return named;
  return refuseName(
    'The map has no Wang set',
    name!,
    all.map(({ set }) => set.name),
  );
}

/** 0 if the set has none by that name or number. */
function colourOf({ colours }: WangSet, name: TerrainName): number {
  if (typeof name === 'number') return colours[name - 1] ? name : 0;
  return colours.findIndex((colour) => colour.name === name) + 1;
}

function refuseColour(name: TerrainName, sets: readonly FoundSet[], setName: string | undefined): never {
  const known = sets.flatMap(({ set }) => set.colours.map((colour, index) => colour.name || index + 1));
  return refuseName(`The ${setName === undefined ? 'map' : `set "${setName}"`} has no Wang colour`, name, known);
}

function checkSize(set: WangSet): WangSet {
  if (set.colours.length <= MOST_COLOURS) return set;
  throw new TileprismError('limit-exceeded', `The Wang set "${set.name}" has over ${MOST_COLOURS} colours. Split it.`);
}

function positionsToPaint(
  all: readonly number[],
  name: TerrainName,
  { part = 'cell' }: TerrainOptions,
): readonly number[] {
  if (part === 'cell') return all;
  const position = SIDES_AND_CORNERS.indexOf(part);
  if (all.includes(position)) return [position];
  // Erasing takes in every set nearby, whatever its kind.
  if (name === null) return [];
  const parts = all.map((each) => SIDES_AND_CORNERS[each]).join(', ');
  const problem = `The Wang colour ${JSON.stringify(name)} is never on a cell's ${part}.`;
  throw new TileprismError('invalid-argument', `${problem} Paint one of: cell, ${parts}.`);
}
