import { TileprismError } from '../../../checks/error.js';
import { savedChecksumOf } from '../../../map/checksum.js';
import type { TileMap } from '../../../map/tile-map.js';
import type { MapProfile, SavedMap } from '../model/format.js';
import type { Alignment } from './landmarks.js';
import { isLdtkLevel, profileOf } from './profile.js';

export const MAP_MATCHES = ['exact', 'updated', 'any'] as const;

/**
 * Which maps a snapshot opens on: only the one that it was taken on, unchanged; that one and its later versions; or any
 * with the same grid, for a game that knows better than the library which map a save belongs to.
 *
 * With `'updated'`, a save of a different map is refused even if the two share their layers and tilesets. The first
 * rule that applies decides:
 *
 * 1. Maps that differ in orientation or cell size are different.
 * 2. So are different levels of an LDtk project or a Tiled world.
 * 3. LDtk levels with one `iid` are the same.
 * 4. So are maps with the same tiles, heights and object boxes, wherever their files are.
 * 5. Maps with different file names are different. The extension, a bundler's hash (`town-Bx3k9_Qd.tmx`) and a version
 *    (`town-v2.tmx`) do not count.
 * 6. Maps at one URL are the same if half of the saved one's landmarks are still there, or an eighth and far more than
 *    chance would give.
 * 7. Any others, such as one name in two folders, or maps from `fromRows` or a `blob:` URL, are the same if half of the
 *    landmarks are there, the change is no more than a few tiles, or the content has moved as one within its border.
 *
 * Landmarks are a sample of up to 32 objects and corners between tiles, taken from within the outer wall if possible. A
 * corner is known by its tiles or, on a repainted map, by its shape. Landmarks also show how far the content has moved.
 *
 * If the world's `gravity` has been tuned, actors that had the old value get the new one, which `'exact'` refuses.
 * Gravity that is turned on, off or upside down needs `'any'`. `gravityZ` may be tuned or turned on, and only turning
 * it off needs `'any'`.
 */
export type MapMatch = (typeof MAP_MATCHES)[number];

/** The share of its landmarks that a file at the same URL must keep. */
const LEAST_KEPT = 1 / 8;
/**
 * The number of features that two lone tiles make. On a small map, even so small an edit can change most of its
 * features.
 */
const FEW_FEATURES = 8;
/** What a bundler or an author adds to the name of a file's next version: `-Bx3k9_Qd`, `.3f2a9c1b07`, `-v2`. */
const VERSION_SUFFIX = /[-_.](?:[\da-f]{9,}|v\d+(?:\.\d+)*)$|[-.][\w-]{8}$/i;
/** Such as `-basement`, `-Floor_02`, `-Floor_B1` or `-OldTower`, which are as long as a hash. */
const WORDS = /^(?:[-_.]|[A-Z]?[a-z]{2,}|[A-Z]?\d+$)+$/;
/** Two random hashes are unlikely to agree in this many of their first 8 characters. */
const MANY_ALIKE = 6;

/**
 * Throws unless the snapshot may be opened on this map. Without `update`, the map's content has not changed.
 * @internal
 */
export function refuseAnotherMap(
  saved: Pick<SavedMap, 'checksum' | 'profile'>,
  map: TileMap,
  update: Alignment | undefined,
  match: MapMatch,
): void {
  const { profile } = saved;
  const present = profileOf(map);
  const name = map.url && present.file ? map.url : "this world's";
  const refuse = (reason: string): never => {
    throw new TileprismError('invalid-argument', `The snapshot was taken on another map than ${name}: ${reason}`);
  };
  if (profile.grid !== present.grid) refuse(`that had ${profile.grid}, and this has ${present.grid}.`);
  if (match === 'any') return;
  const hasSameContent = !update || saved.checksum === savedChecksumOf(map);
  const difference =
    differenceOfLevels(profile, present) ?? (hasSameContent ? undefined : differenceOf(profile, present, update));
  if (difference) refuse(`${difference}. If this is a later version of that map, open it with { match: 'any' }.`);
  if (update && match === 'exact') refuse("the map has changed since, which { match: 'exact' } does not allow.");
}

function differenceOfLevels({ level }: MapProfile, present: MapProfile): string | undefined {
  const differ = level !== '' && present.level !== '' && level !== present.level;
  return differ ? `that was the level "${level}", and this is "${present.level}"` : undefined;
}

/** Why two maps whose content differs are not versions of one, if they are not. */
function differenceOf(saved: MapProfile, present: MapProfile, alignment: Alignment): string | undefined {
  // An iid is unique in the world. Before LDtk had those, a level's id was a number.
  if (saved.level === present.level && isLdtkLevel(saved.level) && Number.isNaN(Number(saved.level))) return undefined;
  if (namesDiffer(saved.file, present.file)) return `that was the file "${saved.file}"`;
  const isSameFile = saved.file !== '' && saved.file === present.file && saved.location === present.location;
  // An almost empty room can be recognised only by its border.
  const keepsSome =
    saved.innerFeatures < FEW_FEATURES
      ? alignment.kept >= LEAST_KEPT
      : alignment.innerKept >= (alignment.isBeyondChance ? LEAST_KEPT : 1 / 2);
  if ((isSameFile && keepsSome) || alignment.isRearranged || isMostlyTheSame(saved, present, alignment))
    return undefined;
  return 'the two have too little in common';
}

/** For maps that have no name, or the same name in two folders. What is added counts half as much as what is lost. */
function isMostlyTheSame(saved: MapProfile, present: MapProfile, { kept, innerKept }: Alignment): boolean {
  const isSameSize = saved.bounds.columns === present.bounds.columns && saved.bounds.rows === present.bounds.rows;
  const common = kept * saved.features;
  if (isSameSize && saved.features - common + (present.features - common) / 2 <= FEW_FEATURES) return true;
  if (saved.innerFeatures === 0) return kept >= 1 / 2 && present.features <= 3 * common;
  // So many features do not agree by chance, however much has been built around them.
  const innerCommon = innerKept * saved.innerFeatures;
  return innerKept >= 1 / 2 && (present.innerFeatures <= 3 * innerCommon || innerCommon >= 4 * FEW_FEATURES);
}

/** The extension does not count, since a map can be saved in another format. */
export function namesDiffer(first: string, second: string): boolean {
  const [a = '', b = ''] = [first, second].map((name) => name.replace(/\.\w+$/, ''));
  if (a === b || [a, b].some((name) => /^(?:[\da-f]{16,})?$/.test(name))) return false;
  const [suffixA = '', suffixB = ''] = [a, b].map((name) => VERSION_SUFFIX.exec(name)?.[0]);
  const [stemA, stemB] = [a.slice(0, a.length - suffixA.length), b.slice(0, b.length - suffixB.length)];
  // About one hash in a few hundred looks like words by chance, so it is enough that either suffix looks like a hash.
  const isVersioned = [suffixA, suffixB].some((suffix) => suffix !== '' && !WORDS.test(suffix));
  return !(isVersioned && !areOfOneSeries(suffixA, suffixB) && (stemA === stemB || stemA === b || stemB === a));
}

/** Such as `-B1_NORTH` and `-B2_NORTH`. */
function areOfOneSeries(first: string, second: string): boolean {
  if (/^.v\d/i.test(first)) return false;
  return Array.from(first.slice(1, 9)).filter((letter, index) => letter === second[index + 1]).length >= MANY_ALIKE;
}
