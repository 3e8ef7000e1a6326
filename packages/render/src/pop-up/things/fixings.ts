// The ways in which one fragment can be fixed to another.

import { EAST, type Patch, SOUTH, WEST } from '../evidence/site.js';
import { isInkShadow } from '../evidence/texture.js';
import type { Cluster } from './cluster.js';

/** Whether a wall runs up under a roof that is drawn over the actors. */
export function isUnderRoof(wall: Cluster, roof: Cluster): boolean {
  if (roof.overhead === 0 || roof.area <= 2 || roof.box.top >= wall.box.top) return false;
  if (wall.height <= 0.5 || wall.fill < 0.5 || wall.isLeafy || roof.isLeafy) return false;
  const { depth } = wall.patches[0]!.tile.source;
  return mostly(wall, (x, top) => {
    const tile = roof.patchAt(x, top - 1)?.tile;
    return tile !== undefined && tile.traits.overhead && tile.source.depth >= depth;
  });
}

/** Whether a door fills a gap in a wall, or is drawn on the wall down to the ground. */
export function isDoorIn(door: Cluster, wall: Cluster): boolean {
  const { left, top, right, bottom } = door.box;
  if (door.area >= wall.area || top <= wall.box.top || door.fill <= 0.6 || door.isLeafy || wall.isLeafy) return false;
  const step = door.cellHeight >> 2;
  const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
  if (!wall.patchAt(x, y)) {
    const isFramed = wall.patchAt(left - 1, y) && wall.patchAt(right, y) && wall.patchAt(x, top - 1);
    const isDoorSize = door.width <= 2 && door.height <= 3 && bottom <= wall.bottomAt(left - 1) + step;
    return isFramed !== undefined && isDoorSize && wall.fill > 0.6;
  }
  const isInside = (across: number, head: number, foot: number): boolean =>
    wall.patchAt(across, head - 1) !== undefined && wall.patchAt(across, Math.max(foot - step - 1, head)) !== undefined;
  const isDoorway = door.feet.every(
    ({ site }) => !site.isSolid && site.beside(WEST)?.isSolid && site.beside(EAST)?.isSolid,
  );
  return (isDoorway || door.fill >= (door.height > 1.1 ? 0.8 : 0.93)) && mostly(door, isInside);
}

/** Whether a crown or an awning, which is all overhead, comes down on to something that could hold it up. */
export function restsOn(top: Cluster, base: Cluster): boolean {
  if (top.overhead < 1 || !reachesLower(base, top) || base.width >= 2 * top.width) return false;
  // A whole tree on an overhead layer rests on nothing, and no tree rests on a wall.
  if (isTree(top) && (base.area > 0.6 * top.area || base.fill > 0.85)) return false;
  const x = middleOfFoot(top);
  return [-1, 0, top.cellHeight >> 3].some((below) => {
    const under = base.patchAt(x, top.box.bottom + below);
    return under !== undefined && !isBehindTree(top, base, under);
  });
}

/** Whether something is drawn on another: a window on a wall, a jug on a table, fruit on a tree. */
export function isDrawnOn(part: Cluster, whole: Cluster): boolean {
  if (part.area >= (whole.isLeafy ? 0.25 : 1) * whole.area || isTree(part) || !reachesLower(whole, part)) return false;
  if (!whole.isLeafy && isCrown(part)) return false;
  const { top, bottom } = part.box;
  const x = middleOfFoot(part);
  const under = whole.patchAt(x, bottom - 1);
  if (!under || isBehindTree(part, whole, under)) return false;
  if (part.overhead === 1 || part.patches.every(({ art }) => isInkShadow(art))) return true;
  // What comes down to near a wall's foot stands before it.
  const isClearOfFoot = whole.bottomAt(x) - bottom > Math.min(0.4 * part.cellHeight, (bottom - top) / 3);
  const isOnTop = under.tile.source.depth <= part.patches.at(-1)!.tile.source.depth && !isSortedBehind(part, under);
  return isOnTop && isClearOfFoot && mostly(part, (across, _, foot) => whole.patchAt(across, foot - 1) !== undefined);
}

/** Whether a tile object is drawn before another of its layer, as a flower behind a tree is. */
function isSortedBehind({ patches }: Cluster, other: Patch): boolean {
  const own = patches.find(({ site, tile }) => site === other.site && tile.source === other.tile.source);
  return own?.tile.object !== undefined && own.serial < other.serial;
}

function isTree({ isLeafy, height }: Cluster): boolean {
  return isLeafy && height > 1.3;
}

/** Whether a patch of a tree is drawn over something else, such as a window. That would tie the tree to the house. */
function isBehindTree(part: Cluster, tree: Cluster, { tile }: Patch): boolean {
  return isTree(tree) && !part.isLeafy && tile.source.depth > part.patches.at(-1)!.tile.source.depth;
}

/** Whether it is foliage that carries on in the cells below it. */
function isCrown({ isLeafy, feet }: Cluster): boolean {
  return isLeafy && feet.some(({ site }) => site.beside(SOUTH)?.candidates.some(isLeafyFromTheTop));
}

function isLeafyFromTheTop({ art }: Patch): boolean {
  return art.greenShare > 0.4 && art.box.top === 0;
}

function reachesLower(a: Cluster, b: Cluster): boolean {
  return a.box.top <= b.box.bottom + b.cellHeight / 8 && (a.box.bottom - b.box.bottom || a.area - b.area) > 0;
}

/** The x of the middle of its lowest row of pixels. */
function middleOfFoot({ outline: { bottoms }, box, cells, cellWidth, cellHeight }: Cluster): number {
  const lowest: number[] = [];
  for (let x = 0; x < bottoms.length; x++) if (bottoms[x] === box.bottom - cells.row * cellHeight) lowest.push(x);
  return cells.column * cellWidth + lowest[lowest.length >> 1]!;
}

/** Whether something holds at most places across a fragment, given the x, and its top and bottom there. */
function mostly(fragment: Cluster, holds: (x: number, top: number, bottom: number) => boolean): boolean {
  const { outline, cells, box, cellWidth, cellHeight } = fragment;
  const step = Math.max(Math.floor((box.right - box.left) / 12), 1);
  let held = 0;
  let count = 0;
  for (let x = box.left + (step >> 1); x < box.right; x += step) {
    const at = x - cells.column * cellWidth;
    if (outline.bottoms[at] === 0) continue;
    count++;
    if (holds(x, cells.row * cellHeight + outline.tops[at]!, cells.row * cellHeight + outline.bottoms[at]!)) held++;
  }
  return held > 0.7 * count;
}
