// Decides what a thing that stands is.

import type { PopUpKind } from '@tileprism/core';
import { difference } from '../evidence/colours.js';
import { NORTH, type Patch, isOutside, onAnySide } from '../evidence/site.js';
import { roughnessOf } from '../evidence/texture.js';
import { wordsOfTile } from '../evidence/words.js';
import { type Cluster, colourOf } from './cluster.js';
import { proportionsOf } from './outline.js';
import type { Reading } from './reading.js';

export interface Classification {
  readonly kind: PopUpKind;
  /** What about its shape shows that. */
  readonly reason: string;
}

/** In cells. Anything larger is built a column at a time. */
export const LARGEST_PICTURE = 32;

const is = (kind: PopUpKind, reason: string): Classification => ({ kind, reason });

export function classify(thing: Cluster, reading: Reading): Classification {
  const { width, height, repetition, overhead } = thing;
  const { view, isIndoors } = reading.setting;
  const solid = thing.mean(({ site }) => site.isSolid);
  if (isMaze(thing, reading)) return is('block', 'it is one wall tile, repeated');
  if (view === 'overhead') {
    return overhead === 1 && solid < 0.5
      ? is('canopy', 'actors pass under it')
      : is('block', 'it is seen from straight above');
  }
  if (overhead === 1 && solid < 0.2 && repetition > 0.3 && width > 2 && height > 2)
    return is('canopy', 'it has no foot');
  if (isIndoors && isHouseIndoors(thing, reading)) return is('building', 'it is too tall for the wall of a room');
  if (isIndoors && bordersVoid(thing, reading)) return is('wall', 'it borders the dark');
  if (isPartition(thing, reading)) return is('wall', "it is drawn as the room's far wall is");

  // A post blocks only at its foot.
  if (width < 0.7 && height > 2.2 && solid > 0.95 && overhead === 0 && !thing.isLeafy)
    return is('fence', 'it is a thin line');

  const isHuge = Math.max(width, height) > LARGEST_PICTURE;
  const isLong = isHuge || (repetition > 0.25 && Math.max(width, height) > 2.2);
  const hasLeafyFoot = thing.isLeafy && thing.mean(({ art }) => art.greenShare, thing.feet) > 0.35;
  if (!isLong && isBasin(thing)) return is('block', 'it is round and low, like a basin');
  if (!isLong && (hasLeafyFoot || !isBoxy(thing)))
    return is('cut-out', thing.isLeafy ? 'it is leafy' : 'it has a rounded outline');
  const volume = !isHuge && isCompact(thing) ? asVolume(thing, isLong, hasLeafyFoot, reading) : undefined;
  return volume ?? asLine(thing, solid, reading);
}

/** Whether it is made of tiles that are each a whole wall. */
export function isMaze(thing: Cluster, { ground }: Reading): boolean {
  const isFilled = thing.overhead === 0 && thing.patches.every(({ art, site }) => art.isOpaque && site.isSolid);
  if (!isFilled || thing.mean(({ tile }) => ground.isMasonry(tile.id)) <= 0.8) return false;
  // A house may be no more than one roof tile and one wall tile, each repeated.
  const isHouse = thing.fill > 0.9 && thing.height > 2.2 && contrastOf(thing) > 14;
  return !isHouse;
}

/** A map with nothing around it is taken for a room, but may be an island in the sky. */
function isHouseIndoors(thing: Cluster, { ground }: Reading): boolean {
  const { width, height, fill } = thing;
  if (height < 5.5 || width < 3 || Math.max(width, height) > LARGEST_PICTURE || fill < 0.88) return false;
  return contrastOf(thing) > 30 && thing.mean(({ painted }) => ground.shareOf('void', painted)) < 0.05;
}

function bordersVoid(thing: Cluster, { ground }: Reading): boolean {
  const showsVoid = thing.mean(({ painted }) => ground.shareOf('void', painted) > 0.05);
  if (showsVoid <= 0.2) return false;
  return showsVoid > 0.45 || thing.mean(({ site }) => onAnySide((side) => isOutside(site.beside(side)))) > 0.4;
}

/** Whether it is a wall within a room, made of the tiles that close rooms. All its picture is then its front. */
export function isPartition(thing: Cluster, reading: Reading): boolean {
  const { setting, ground } = reading;
  if (!setting.isIndoors || thing.height < 1.5 || thing.height > 4.5 || closesRoom(thing, reading)) return false;
  return thing.mean(({ tile }) => ground.topsWalls(tile.id), thing.heads) > 0.7;
}

/** Whether it has straight sides or a straight foot. */
function isBoxy({ fill, width, outline, cellHeight }: Cluster): boolean {
  if (fill > 0.82 || width <= 1.3 || fill <= 0.45) return fill > 0.82;
  const { footWidth, levelness } = proportionsOf(outline, cellHeight);
  return (footWidth > 0.85 && (fill > 0.75 || width > 2)) || (levelness > 0.65 && footWidth > 0.25);
}

/** Whether it is a disc that blocks all over, with no crown over the actors. */
function isBasin(thing: Cluster): boolean {
  const { width, height, fill, overhead, isLeafy } = thing;
  if (isLeafy || overhead > 0.2 || width < 2.2 || height > 1.1 * width || fill < 0.68 || fill > 0.86) return false;
  const { lopsidedness, footWidth } = proportionsOf(thing.outline, thing.cellHeight);
  return lopsidedness < 0.05 && footWidth < 0.75;
}

/** Whether it is one lump, and no ring or maze of walls. */
function isCompact({ feet, cells, fill }: Cluster): boolean {
  return fill > 0.45 && new Set(feet.map(({ site }) => site)).size <= 1.25 * cells.columns;
}

function asVolume(thing: Cluster, isLong: boolean, isHedge: boolean, reading: Reading): Classification | undefined {
  const { width, height, fill, repetition, overhead, patches } = thing;
  const { isIndoors } = reading.setting;
  if (!isIndoors && !isHedge && width > 1.9 && height > 2.2 && width < 4.5 * height && thing.area > 4) {
    const hasLawn = overhead === 0 && thing.mean(({ art }) => art.greenShare, thing.heads) > 0.5;
    if (hasLawn) return is('box', 'it has a green top, like a plateau');
    const hasRoof = contrastOf(thing) > 14 || (repetition < 0.5 && fill > 0.8) || overhead > 0.25;
    if (hasRoof && !isCliff(thing, reading)) return is('building', 'it has a roof over a straight wall');
  }
  const isCounter = isIndoors && height < 3.2 && fill > 0.7;
  if (width > 10 || (isLong && !isCounter) || closesRoom(thing, reading)) return undefined;
  const { art, site } = patches[0]!;
  if (patches.length === 1 && art.isOpaque && site.isSolid) return is('block', 'it is one solid, opaque tile');
  if (!isIndoors && isRailing(thing)) return is('fence', 'it is a thin line');
  if (!isIndoors && isHeap(thing)) return is('cut-out', 'it is a heap, with no flat top');
  const isSlender = !isIndoors && height > 1.3 * width;
  return width < 1.2 && (isSlender || fill < (isIndoors ? 0.9 : 0.96))
    ? is('cut-out', 'it is small')
    : is('box', 'it has straight sides');
}

/** Whether it is long and low, and the ground shows through it. */
function isRailing({ width, height, area, outline: { tops, bottoms }, cellWidth, cellHeight }: Cluster): boolean {
  const withinOutline = bottoms.reduce((sum, bottom, x) => sum + bottom - tops[x]!, 0) / (cellWidth * cellHeight);
  return width > 3 * height && height < 1.3 && area < 0.9 * withinOutline;
}

/** Whether it narrows from its foot to its top, as a haystack or a boulder does. */
function isHeap({ fill, outline, cellHeight }: Cluster): boolean {
  const { headWidth, footWidth } = proportionsOf(outline, cellHeight);
  return fill < 0.85 && headWidth < 0.7 * footWidth;
}

function asLine(thing: Cluster, solid: number, reading: Reading): Classification {
  const isOneTexture = new Set(thing.patches.map(({ art }) => art)).size <= 2 && contrastOf(thing) < 6;
  if (isOneTexture && solid > 0.9 && thing.mean(({ art }) => art.isOpaque) > 0.95)
    return is('block', 'it looks the same all over');
  if (closesRoom(thing, reading)) return is('wall', 'it closes a room');
  if (!reading.setting.isIndoors && isCliff(thing, reading)) return is('bank', 'it is rough, like rock');
  return thing.mean(({ art }) => art.coverage) < 0.82
    ? is('fence', 'it is a thin line')
    : is('wall', 'it runs in a line');
}

/** How far the colour of its top is from that of its foot. */
function contrastOf({ feet, heads }: Cluster): number {
  return difference(colourOf(feet), colourOf(heads));
}

function closesRoom(thing: Cluster, { setting }: Reading): boolean {
  return (
    setting.isIndoors && thing.width > 2.5 && thing.mean(({ site }) => isOutside(site.beside(NORTH)), thing.heads) > 0.5
  );
}

/** A cliff has few straight lines, and the ground on top of it runs right up to its edge. */
function isCliff(thing: Cluster, { map, seams }: Reading): boolean {
  if (thing.mean(({ tile }) => tile.source.words.isRock || wordsOfTile(map.tile(tile.id)).isRock) > 0.5) return true;
  const hasGroundOnTop = (patch: Patch): boolean =>
    seams.runsIntoGround(patch, NORTH) || patch.art !== patch.painted || patch.art.greenShare > 0.25;
  if (thing.overhead > 0.25 || thing.isLeafy || thing.mean(({ art }) => art.coverage) < 0.45) return false;
  if (
    !thing.feet.some(
      ({ site }) =>
        thing.coverageAt(site.column, site.row - 1) > 0.6 && thing.coverageAt(site.column + 1, site.row - 1) > 0.6,
    )
  )
    return false;
  return thing.mean(hasGroundOnTop, thing.heads) > 0.5 && thing.mean(({ art }) => roughnessOf(art), thing.feet) > 0.72;
}
