import type { CellRect } from '@tileprism/core';
import type { Patch } from '../evidence/site.js';

/** The outline of some patches in each column of pixels, from the corner of the cells that hold them. */
export interface Outline {
  /** The first row, and the row after the last. Both are 0 where there is nothing. */
  readonly tops: readonly number[];
  readonly bottoms: readonly number[];
}

/** What an outline says of a shape. Each is a share, from 0 to 1. */
export interface Proportions {
  /** Of the width along which the lower outline is level. A wall's is, and a tree's is not. */
  readonly levelness: number;
  /** Of the width that comes within a third of a cell of the lowest point. */
  readonly footWidth: number;
  /** The same for the highest point. */
  readonly headWidth: number;
  /** Of the height by which the upper outline differs from the lower one, mirrored. Patches of ground have about 0. */
  readonly lopsidedness: number;
}

export function outlineOf(patches: readonly Patch[], { column, row, columns }: CellRect): Outline {
  const { width, height } = patches[0]!.art.body;
  const tops: number[] = [];
  for (let x = 0; x < columns * width; x++) tops.push(0);
  const bottoms = tops.slice();
  for (const { site, art } of patches) {
    const left = (site.column - column) * width;
    const top = (site.row - row) * height;
    for (let x = art.box.left; x < art.box.right; x++) {
      if (art.bottoms[x] === 0) continue;
      const y = top + art.tops[x]!;
      if (bottoms[left + x] === 0 || y < tops[left + x]!) tops[left + x] = y;
      bottoms[left + x] = Math.max(bottoms[left + x]!, top + art.bottoms[x]!);
    }
  }
  return { tops, bottoms };
}

/** @param cell The size of one, in pixels. */
export function proportionsOf({ tops, bottoms }: Outline, cell: number): Proportions {
  let top = Infinity;
  let bottom = 0;
  let width = 0;
  for (let x = 0; x < bottoms.length; x++) {
    if (bottoms[x] === 0) continue;
    top = Math.min(top, tops[x]!);
    bottom = Math.max(bottom, bottoms[x]!);
    width++;
  }
  const step = Math.ceil(Math.min(cell / 2, width / 4));
  let level = 0;
  let compared = 0;
  let foot = 0;
  let head = 0;
  let unlike = 0;
  for (let x = 0; x < bottoms.length; x++) {
    const y = bottoms[x]!;
    if (y === 0) continue;
    if (y >= bottom - cell / 3) foot++;
    if (tops[x]! <= top + cell / 3) head++;
    unlike += Math.abs(tops[x]! + y - top - bottom);
    if (x < step || bottoms[x - step] === 0) continue;
    compared++;
    if (Math.abs(y - bottoms[x - step]!) <= cell / 16) level++;
  }
  return {
    levelness: level / (compared || 1),
    footWidth: foot / width,
    headWidth: head / width,
    lopsidedness: unlike / width / (bottom - top),
  };
}
