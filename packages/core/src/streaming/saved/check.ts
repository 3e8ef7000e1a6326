// Checked copies of what a snapshot stores of a streamed map. A snapshot may be anything.

import { checkPoint, finite, notNegative, record, refuse, whole } from '../../checks/arguments.js';
import { ANYWHERE } from '../../map/cell-chunks.js';
import { MAX_TILE_ID, idOf } from '../../map/flips.js';
import type { GuessedTraits } from '../../map/guess.js';
import { MOST_LAYERS } from '../../map/layer-editor.js';
import { FIRST_ADDED_RANK } from '../../map/object-editor.js';
import type { StackedTile } from '../../map/stack.js';
import { checkTraits } from '../../map/stated-traits.js';
import type { TileMap } from '../../map/tile-map.js';
import { count, eachOf, list, text, within } from '../../world/snapshot/checks.js';
import { readHeights, readRect, readRun, readStyleChanges } from '../../world/snapshot/read-map.js';
import { liveLayers, liveObjects } from '../../world/snapshot/save-changes.js';
import { readLayer, saveLayer } from '../../world/snapshot/saved-layer.js';
import { readFields, saveFields } from '../../world/snapshot/saved-object.js';
import type { TileName } from '../world-tiles.js';
import type {
  LayerName,
  SavedAdditions,
  SavedCells,
  SavedGround,
  SavedLevel,
  SavedTileUse,
  SavedWorld,
} from './model.js';

export function checkWorld(saved: SavedWorld, map: TileMap): SavedWorld {
  const styles = Object.entries(record('styles', saved.styles));
  return {
    world: text('world', saved.world),
    depth: finite('depth', saved.depth),
    grid: text('grid', saved.grid),
    levels: eachOf('levels', saved.levels, checkLevel),
    between: within('between', saved.between, checkGround),
    added: within('added', saved.added, (added) => checkAdditions(added, map)),
    styles: Object.fromEntries(styles.map(([key, style]) => [key, within('styles', style, readStyleChanges)])),
    ...(saved.hero !== undefined && { hero: count('hero', saved.hero, 1) }),
  };
}

function checkAdditions(saved: SavedAdditions, map: TileMap): SavedAdditions {
  whole('The number of layers', list('layers', saved.layers).length, 0, MOST_LAYERS);
  const ids = new Set<number>();
  const layers = eachOf('layers', saved.layers, (standing) => {
    const { settings, group, above, style } = standing;
    const node = within('settings', settings, (each) => readLayer(each, map));
    if (ids.has(node.id)) refuse('settings.id', 'one that no other layer has', node.id);
    ids.add(node.id);
    const copy = {
      settings: saveLayer(node),
      ...(group !== undefined && { group: checkLayerName('group', group) }),
      ...(above !== undefined && { above: checkLayerName('above', above) }),
      ...(style !== undefined && { style: within('style', style, readStyleChanges) }),
    };
    return standingIn(liveLayers, standing, copy);
  });
  const objects = eachOf('objects', saved.objects, (object) => {
    const { layer, fields, tiles, iid, guessed, rank } = object;
    const copy = {
      layer: checkLayerName('layer', layer),
      fields: within('fields', fields, (each) => saveFields(readFields(each))),
      tiles: list('tiles', tiles).map(checkTile),
      ...(iid !== undefined && { iid: text('iid', iid), guessed: checkGuessed(guessed!) }),
      ...(rank !== undefined && { rank: whole('rank', rank, 0, FIRST_ADDED_RANK - 1) }),
    };
    return standingIn(liveObjects, object, copy);
  });
  return {
    nextLayerId: count('nextLayerId', saved.nextLayerId, 1),
    nextObjectId: count('nextObjectId', saved.nextObjectId, 1),
    layers,
    edits: eachOf('edits', saved.edits, checkCells),
    objects,
  };
}

/** Makes a copy stand for the same live layer or object as the original, and returns it. */
function standingIn<Live, Copy extends object>(lives: WeakMap<object, Live>, original: object, copy: Copy): Copy {
  if (lives.has(original)) lives.set(copy, lives.get(original)!);
  return copy;
}

function checkLayerName(field: string, layer: LayerName): LayerName {
  if (typeof layer === 'number') return count(field, layer, 1);
  return within(field, layer, ({ family, name, level, uid }) => ({
    family: text('family', family),
    name: text('name', name),
    level: text('level', level),
    ...(uid !== undefined && { uid: text('uid', uid) }),
  }));
}

function checkTile(tile: TileName | number): TileName | number {
  if (typeof tile === 'number') return whole('tile', tile, 0, MAX_TILE_ID);
  return within('tile', tile, (name) => ({
    tileset: text('tileset', name.tileset),
    hash: finite('hash', name.hash),
    level: text('level', name.level),
    tile: typeof name.tile === 'string' ? name.tile : count('tile', name.tile),
    columns: count('columns', name.columns),
  }));
}

function checkLevel(saved: SavedLevel): SavedLevel {
  const { visit } = saved;
  return {
    id: text('id', saved.id),
    area: within('area', saved.area, (area) => ({
      ...checkPoint('area', area),
      width: notNegative('width', area.width),
      height: notNegative('height', area.height),
    })),
    ...(saved.cells !== undefined && { cells: within('cells', saved.cells, readRect) }),
    ...checkGround(saved),
    ...(visit !== undefined && {
      visit: within('visit', visit, ({ checksum, objects }) => ({
        checksum: text('checksum', checksum),
        ...(objects !== undefined && { objects: text('objects', objects) }),
      })),
    }),
    removed: list('removed', saved.removed).map((iid) => text('removed', iid)),
  };
}

function checkGround({ edits, heights }: SavedGround): SavedGround {
  return {
    edits: eachOf('edits', edits, checkCells),
    heights: eachOf('heights', heights, (run) => readHeights(run, ANYWHERE)),
  };
}

function checkCells(saved: SavedCells): SavedCells {
  const tiles = eachOf('tiles', saved.tiles, checkUse);
  const checkRun = (run: SavedCells['runs'][number]): SavedCells['runs'][number] => {
    const { column, row, cells } = readRun(run, ANYWHERE);
    if (cells.some((cell) => idOf(cell) > tiles.length)) refuse('cells', 'of the tiles that are listed', cells);
    return { column, row, cells };
  };
  return {
    layer: checkLayerName('layer', saved.layer),
    tiles,
    runs: eachOf('runs', saved.runs, checkRun),
    stacked: eachOf('stacked', saved.stacked, (tile) => checkStacked(tile, tiles.length)),
  };
}

function checkUse({ tile, guessed }: SavedTileUse): SavedTileUse {
  return { tile: checkTile(tile), guessed: checkGuessed(guessed) };
}

function checkGuessed(guessed: GuessedTraits): GuessedTraits {
  return checkTraits(guessed, 'of a guess');
}

function checkStacked(tile: StackedTile, tiles: number): StackedTile {
  const { column, row } = readRect({ ...tile, columns: 1, rows: 1 });
  return {
    column,
    row,
    id: whole('id', tile.id, 1, tiles),
    flips: whole('flips', tile.flips, 0, 15),
    offset: checkPoint('offset', tile.offset),
    opacity: notNegative('opacity', tile.opacity),
    order: finite('order', tile.order),
  };
}
