// What becomes of a cell's ground and of its block once the things on it have popped up.

import type { Layer } from '@tileprism/core';
import { heightsOf } from '../../layers/heights.js';
import { hasStatedHeight, prismsOf } from '../../layers/prisms.js';
import type { PlacedTile } from '../evidence/placed-tiles.js';
import type { Patch, Site } from '../evidence/site.js';
import { liesOutside } from './lining.js';
import type { Things } from './things.js';

/** How a cell's ground differs from the editor's picture. */
export interface GroundChange {
  /** The tiles whose art has left it. Their painted shadows stay. */
  readonly lifted: readonly PlacedTile[];
  /** The floor that is laid where they leave a hole. */
  readonly fill: { readonly layer: Layer; readonly id: number } | undefined;
}

/** In cells. Ground that a thing uncovers is filled with the commonest floor within this distance. */
export const FILL_REACH = 4;

export function isLifted(things: Things, patch: Patch): boolean {
  return patch.lies ? patch.lies === 'cover' : !things.of(patch).shape.left?.has(patch);
}

export function groundChangeAt(things: Things, site: Site): GroundChange | undefined {
  if (!site.patches.some((patch) => isLifted(things, patch))) return undefined;
  // The floor that runs on under a room's wall would show behind it.
  const isBehindWall = things.reading.setting.isIndoors && liesOutside(things, site);
  const lifted: PlacedTile[] = [];
  let isCovered = isBehindWall;
  for (const patch of site.patches) {
    const isTaken = isBehindWall ? patch.lies !== 'void' && patch.lies !== 'stated' : isLifted(things, patch);
    if (!isTaken) isCovered ||= patch.painted.isOpaque;
    else if (!patch.tile.object) lifted.push(patch.tile);
  }
  if (lifted.length === 0) return undefined;
  const { ground } = things.reading;
  const { painted, art } = site.patches[0]!;
  const id = isCovered ? 0 : ground.floorBehind(painted, art) || floorNear(site, ground.floors);
  const { layer } = site.patches.find(({ tile }) => !tile.object)!.tile.source;
  return { lifted, fill: id === 0 ? undefined : { layer, id } };
}

/** Whether the solid tiles and objects of a cell still rise as they do without pop-up. */
export function keepsBlock(things: Things, site: Site): boolean {
  const { setting, map } = things.reading;
  if (site.isStated || site.candidates.some((patch) => things.of(patch).shape.keepsBlocks)) return true;
  // An object may reach into a cell too little to block it.
  if (prismsOf(map).at(site.column, site.row)?.prisms.some(hasStatedHeight)) return true;
  const isStatedFlat = site.statedKind === 'flat' || site.patches.some(({ tile }) => tile.traits.popUp === 'flat');
  if (setting.view !== 'overhead' || isStatedFlat || site.ground === 'liquid' || site.ground === 'void') return false;
  return heightsOf(map).builtHeightAt(site.column, site.row) === 0 || !isBesideThing(things, site);
}

/** Whether art rises in a cell or next to it. A solid object there is that thing's outline, and no wall of its own. */
function isBesideThing(things: Things, site: Site): boolean {
  for (let at = 0; at < 9; at++) {
    const candidates = site.near((at % 3) - 1, Math.floor(at / 3) - 1)?.candidates;
    if (candidates?.some((patch) => things.of(patch).shape.solids.length > 0)) return true;
  }
  return false;
}

/** The id of the commonest floor among the nearest cells that show one, or else of the map's commonest. */
function floorNear(site: Site, common: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (let reach = 1; reach <= FILL_REACH && best === 0; reach++) {
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across += Math.abs(down) === reach ? 1 : 2 * reach) {
        const id = site.near(across, down)?.patches.findLast(isWholeFloor)?.tile.id;
        if (id === undefined) continue;
        // The edge of a path is floor too, but would make a poor filling.
        counts.set(id, (counts.get(id) ?? 0) + (common.includes(id) ? 10 : 1));
        if (counts.get(id)! > (counts.get(best) ?? 0)) best = id;
      }
    }
  }
  return best || (common[0] ?? 0);
}

function isWholeFloor({ lies, painted, tile }: Patch): boolean {
  return lies === 'floor' && painted.isOpaque && !tile.area;
}
