import { MOST_FRAMES } from '../../../sheet/sprite-sheet.js';
import { quote } from '../../input/place.js';
import type { Tag } from '../packs/schema.js';
import type { Item } from './item-names.js';
import type { Sprite } from './sprites.js';

/** Where in its sprite an item came from. */
export interface Cel {
  readonly item: Item;
  /** The sprite's frame, counted from 0. */
  readonly frameNumber: number;
  /** "Split Tags" exports a frame again for each further tag that holds it. */
  readonly isRepeat?: boolean;
}

export interface Numbering {
  /** In the order of the items. */
  readonly cels: readonly Cel[];
  /** Those that were exported. A frame of theirs without a cel is empty, and "Ignore Empty" has left it out. */
  readonly tags: readonly Tag[];
}

/** Two ways of exporting give this file, and they mean different things. */
export interface Doubt {
  readonly problem: string;
  /** The name of the tag that it is about. */
  readonly tag?: string;
}

export interface Context {
  /** Names of the default format count from 0, and others may start anywhere: `{frame1}`, `{frame001}`. */
  readonly isDefaultFormat: boolean;
  /** The layers that the file lists, without groups. */
  readonly layerCount: number;
}

/** Items of one layer and tag whose numbers rise, as Aseprite exports in one go. */
interface ItemSeries {
  readonly layer?: string;
  readonly tag?: string;
  readonly entries: { readonly item: Item; readonly number: number }[];
}

/** Finds the frame of each item. `undefined` means that the names cannot mean what they were taken to. */
export function numberFrames({ items, tags }: Sprite, context: Context): Numbering | Doubt | undefined {
  if (items.some(({ number = 0 }) => number > MOST_FRAMES)) return undefined;
  const runs = runsOf(items);
  if (runs.some(({ tag }) => tag !== undefined)) return numberByTags(runs, tags, context);

  const named = new Set(runs.map(({ layer }) => layer));
  if (named.has(undefined) && named.size > 1) return undefined;
  // Layers in different groups may have one name.
  const areLayers = named.has(undefined)
    ? runs.length === 1 || (runs.length === context.layerCount && runs.every((run) => isNumberedAs(run, runs[0]!)))
    : runs.length <= Math.max(named.size, context.layerCount);
  const asOneTimeline = areLayers ? numberInOrder(runs, tags, context) : undefined;
  if (runs.length === named.size || (asOneTimeline && 'cels' in asOneTimeline)) return asOneTimeline;
  const tagged = withTagsInOrder(runs, tags, [named.size, context.layerCount]);
  return tagged ? numberByTags(tagged, tags, context) : undefined;
}

function isNumberedAs({ entries }: ItemSeries, other: ItemSeries): boolean {
  return (
    entries.length === other.entries.length && entries.every(({ number }, at) => number === other.entries[at]!.number)
  );
}

function runsOf(items: readonly Item[]): ItemSeries[] {
  const runs: ItemSeries[] = [];
  for (const item of items) {
    const { layer, tag } = item;
    const run = runs.at(-1);
    const previous = run && run.layer === layer && run.tag === tag ? run.entries.at(-1)!.number : undefined;
    const number = item.number ?? (previous === undefined ? 0 : previous + 1);
    if (previous === undefined || number <= previous) runs.push({ layer, tag, entries: [] });
    runs.at(-1)!.entries.push({ item, number });
  }
  return runs;
}

/** For names without tags, whose numbers count the sprite's frames. */
function numberInOrder(runs: readonly ItemSeries[], tags: readonly Tag[], context: Context): Numbering | Doubt {
  const entries = runs.flatMap((run) => run.entries);
  const first = least(entries.map(({ number }) => number));
  const last = greatest(entries.map(({ number }) => number));
  const ignoresEmpty = entries.length < runs.length * (last - first + 1);
  const lastTagged = greatest(tags.map(({ to }) => to));

  let base = first;
  if (first > 0 && first <= lastTagged) {
    const fitsFromOne = lastTagged <= last - 1;
    const countsFromZero = context.isDefaultFormat ? first > 1 || !fitsFromOne : first > 1 && !fitsFromOne;
    const countsFromOne = !context.isDefaultFormat && first === 1 && fitsFromOne;
    if (countsFromZero) base = 0;
    else if (!countsFromOne) {
      const name = quote(entries.find(({ number }) => number === first)!.item.frame.name);
      return {
        problem: `the first frame is ${name}: either the names count from there, or empty frames were left out.`,
      };
    }
  }

  // Frames that are missing at the end were empty, or else the export began later than the sprite does.
  const mayEndEmpty = ignoresEmpty || base < first;
  const cutShort = tags.find(({ from, to }) => (mayEndEmpty ? from : to) > last - base);
  if (cutShort) return doubtAbout(cutShort, last - base + 1);
  return { cels: entries.map(({ item, number }) => ({ item, frameNumber: number - base })), tags };
}

export function doubtAbout({ name, from, to }: Tag, frameCount: number): Doubt {
  const problem = `it runs from frame ${from} to ${to}, but the sheet has frames 0 to ${frameCount - 1}`;
  return { tag: name, problem: `${problem}, and their names do not say which were left out.` };
}

/** "Split Tags" under names without a tag: a run for each tag and layer. Returns the runs named so, if they fit. */
function withTagsInOrder(
  runs: readonly ItemSeries[],
  tags: readonly Tag[],
  layerCounts: number[],
): ItemSeries[] | undefined {
  const layerCount = runs.length / tags.length;
  if (!layerCounts.includes(layerCount)) return undefined;
  const tagOf = (index: number): Tag => tags[Math.floor(index / layerCount)]!;
  if (runs.some(({ entries }, index) => entries.length !== tagOf(index).to - tagOf(index).from + 1)) return undefined;
  return runs.map((run, index) => ({ ...run, tag: nameOf(tagOf(index)) }));
}

/** For names with tags, whose numbers count from the start of the tag, of the sprite or of the frames selected. */
function numberByTags(runs: readonly ItemSeries[], tags: readonly Tag[], context: Context): Numbering | undefined {
  const owners = ownersOf(runs, tags);
  if (!owners) return undefined;
  // One tag in every name, with numbers that start again, is a title that happens to be a tag's name.
  const isTitle =
    tags.length > 1 && new Set(owners).size === 1 && runs.length > new Set(runs.map(({ layer }) => layer)).size;
  if (isTitle && !context.isDefaultFormat) return undefined;
  const first = least(runs.map(({ entries }) => entries[0]!.number));
  const next = owners.findIndex((tag) => tag && tag !== owners[0]);
  const readings = [
    ...[0, 1].flatMap((base) => [true, false].map((isWithinTag) => ({ base, isWithinTag }))),
    { base: first, isWithinTag: true },
    ...(next < 0 ? [] : [{ base: runs[next]!.entries[0]!.number - owners[next]!.from, isWithinTag: false }]),
  ];
  for (const { base, isWithinTag } of readings) {
    const cels = placeRuns(runs, owners, tags, (tag) => (isWithinTag && tag ? tag.from : 0) - base);
    if (!cels) continue;
    const numbering = { cels, tags: exportedTags(cels, runs, owners, tags, context) };
    if (cels.some(({ item }) => item.number !== undefined)) return numbering;
    // Without numbers, nothing says where a tag's missing frames were.
    const isWhole = runs.every(({ entries }, at) => entries.length > (owners[at]?.to ?? 0) - (owners[at]?.from ?? 0));
    return isWhole ? numbering : undefined;
  }
  return undefined;
}

/** The tag of each run. Tags of one name take turns. */
function ownersOf(runs: readonly ItemSeries[], tags: readonly Tag[]): (Tag | undefined)[] | undefined {
  const byName = new Map<string | undefined, { tags: Tag[]; turn: number }>();
  for (const tag of tags) {
    if (!byName.has(nameOf(tag))) byName.set(nameOf(tag), { tags: [], turn: -1 });
    byName.get(nameOf(tag))!.tags.push(tag);
  }
  if (runs.some(({ tag }) => tag !== undefined && !byName.has(tag))) return undefined;
  let opening: ItemSeries | undefined;
  return runs.map((run) => {
    const namesakes = byName.get(run.tag);
    if (!opening || run.tag !== opening.tag || run.layer === opening.layer) {
      opening = run;
      if (namesakes) namesakes.turn++;
    }
    return namesakes?.tags[namesakes.turn % namesakes.tags.length];
  });
}

/** The cels, if every item then lies inside its tag. `shiftOf` gives what turns an item's number into its frame's. */
function placeRuns(
  runs: readonly ItemSeries[],
  owners: readonly (Tag | undefined)[],
  tags: readonly Tag[],
  shiftOf: (tag: Tag | undefined) => number,
): Cel[] | undefined {
  // The export dialog writes such a tag again after each tag inside it.
  const interrupted = new Set<Tag | undefined>(
    tags.filter((tag, index) => (tags[index + 1]?.from ?? Infinity) <= tag.to),
  );
  const firstSeen = new Map<string, { tag: Tag | undefined; visit: number }>();
  const cels: Cel[] = [];
  let visit = 0;
  let splitsTags = false;
  for (const [index, { layer, entries }] of runs.entries()) {
    const tag = owners[index];
    if (tag !== owners[index - 1]) visit++;
    for (const { item, number } of entries) {
      const frameNumber = number + shiftOf(tag);
      if (frameNumber < (tag?.from ?? 0) || frameNumber > (tag?.to ?? Infinity)) return undefined;
      const key = `${frameNumber} ${layer}`;
      const seen = firstSeen.get(key) ?? { tag, visit };
      firstSeen.set(key, seen);
      if (!tag !== !seen.tag) return undefined;
      splitsTags ||= tag !== seen.tag;
      // Any other frame that is met again is a further layer.
      const isRepeat = tag !== seen.tag || (splitsTags && visit !== seen.visit && interrupted.has(tag));
      cels.push({ item, frameNumber, isRepeat });
    }
  }
  return cels;
}

/** The file lists every tag of the sprite, also when one tag or a range of frames was exported. */
function exportedTags(
  cels: readonly Cel[],
  runs: readonly ItemSeries[],
  owners: readonly (Tag | undefined)[],
  tags: readonly Tag[],
  { isDefaultFormat }: Context,
): Tag[] {
  const named = [...new Set(owners)].filter((tag) => tag !== undefined);
  const reached = new Set([...cels.map((cel) => cel.frameNumber), ...named.flatMap(({ from, to }) => [from, to])]);
  const exported = tags.filter(({ from, to }) => reached.has(from) && reached.has(to));
  const ignoresEmpty = runs.some(
    ({ entries }) => entries.at(-1)!.number - (isDefaultFormat ? 0 : entries[0]!.number) >= entries.length,
  );
  if (exported.length === tags.length || ignoresEmpty) return exported;

  // A range of frames may cut through the tags at its ends.
  return exported.map((tag) => {
    if (tag !== named[0] && tag !== named.at(-1)) return tag;
    const within = cels.map((cel) => cel.frameNumber).filter((frame) => frame >= tag.from && frame <= tag.to);
    return { ...tag, from: least(within), to: greatest(within) };
  });
}

function nameOf(tag: Tag): string {
  return tag.nameInItems ?? tag.name.normalize();
}

function least(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => Math.min(a, b), Infinity);
}

function greatest(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => Math.max(a, b), -Infinity);
}
