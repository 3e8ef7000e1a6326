import { hash, noise, pick, roll } from '../drawing/noise.js';
import { GOLD, LEAF, PINK } from '../drawing/palette.js';
import type { Picture } from '../drawing/picture.js';
import { boulder, bush, tallGrass } from '../sprites/props.js';
import { broadleaf, palm, pine } from '../sprites/trees.js';
import { flowers, seashore, toadstools } from '../tiles/details.js';
import { includes } from '../tiles/terrain.js';
import { type Tile, still } from '../tiles/tile.js';
import { STEP } from './landscape.js';
import { obstacle, plant, tree } from './legend.js';
import type { Cell, Site } from './site.js';

const WOODLAND = [
  pine(5),
  pine(4),
  pine(5).mirrored(),
  broadleaf(LEAF, 1),
  broadleaf(LEAF, 6),
  tree(broadleaf(GOLD, 2)),
];
const GRASSLAND = [broadleaf(LEAF, 1), broadleaf(LEAF, 4), pine(4), bush(), bush(PINK), boulder()];
const BEACH = [palm(), palm().mirrored(), boulder()];

/** Wild things keep a cell away from all else that is in the way, so they never close a way through. */
function hasRoom(site: Site, column: number, row: number): boolean {
  const height = site.heightAt(column, row);
  return [-1, 0, 1].every((dy) =>
    [-1, 0, 1].every((dx) => {
      const cell = site.at(column + dx, row + dy);
      const isBrink = dx * dy === 0 && site.heightAt(column + dx, row + dy) < height - STEP;
      return !isBrink && !cell?.block && !cell?.upright?.solid && !cell?.landmark && !cell?.ground;
    }),
  );
}

/** What grows by itself in a cell that no plan has a use for. */
export function growWild(site: Site, column: number, row: number): Cell | undefined {
  const corners = site.cornersOf(column, row);
  const chance = hash(column, row, 1);
  const stand = (kinds: readonly (Picture | Tile)[], likelihood: number): Cell | undefined =>
    chance < likelihood && hasRoom(site, column, row) ? obstacle(pick(kinds, column, row, 2)) : undefined;

  if (corners.every((corner) => corner === 'sand')) {
    return stand(BEACH, 0.3) ?? (chance > 0.85 ? { detail: still(seashore(roll(4, column, row))) } : undefined);
  }
  if (corners.some((corner) => !includes(corner, 'grass') || includes(corner, 'path'))) return undefined;
  const tuft = chance > 0.5 && chance < 0.58 ? plant(tallGrass(roll(3, column, row))) : undefined;
  if (corners.includes('woodland')) {
    return stand(WOODLAND, 0.85) ?? (chance > 0.9 ? { detail: still(toadstools()) } : tuft);
  }
  const isInBloom = noise(column / 3, row / 3, 4) + chance > 0.95;
  const blooms = { detail: still(flowers(roll(5, column >> 2, row >> 2), roll(3, column, row))) };
  return stand(GRASSLAND, 0.11) ?? (isInBloom ? blooms : tuft);
}
