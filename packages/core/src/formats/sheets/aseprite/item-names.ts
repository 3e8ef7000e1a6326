import type { DraftFrame } from '../packs/draft.js';

/*
 * Aseprite lists tags by the frame numbers of the sprite, whichever frames it exports. Only a frame's name, its "item
 * filename", says where in the sprite it came from. By default that is `{title} ({layer}) #{tag} {frame}.{extension}`,
 * without the parts that do not apply, but authors can choose any format.
 */

/** One entry of the file's `frames`, and what its name says. */
export interface Item {
  readonly frame: DraftFrame;
  /** Tells the sprites of one sheet apart. */
  readonly title: string;
  readonly layer?: string;
  readonly tag?: string;
  /** `{frame}` or `{tagframe}`. */
  readonly number?: number;
  readonly nameWithoutLayer: string;
}

/** The tags and layers that the file lists, in Unicode's composed form. Each tag has its number of frames. */
export interface KnownNames {
  readonly tags: ReadonlyMap<string, number>;
  readonly layers: ReadonlySet<string>;
}

export interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Runs of letters, split where a capital starts a word; and other characters one by one. */
const TOKEN = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\S/gu;
/** A name may be of any length, and only so many of its last tokens are searched. */
const MOST_TOKENS = 32;
const EXTENSION = /\.(?:aseprite|ase|png|gif|bmp|jpe?g|webp|tga|qoi|psd)?$/i;
/** A sprite that has tags is an Aseprite file, or has not been saved yet. */
const SPRITE_EXTENSION = /\.(?:aseprite|ase)?$/i;
const SEPARATORS = /[^\p{L}\p{N}]+/gu;

/** Reads names of the default format, or gives `undefined` if they are of another. */
export function readDefaultNames(frames: readonly DraftFrame[], known: KnownNames): Item[] | undefined {
  const items: Item[] = [];
  for (const frame of frames) {
    const extension = (known.tags.size > 0 ? SPRITE_EXTENSION : EXTENSION).exec(frame.name);
    if (!extension) return undefined;
    items.push(
      readDefaultName(frame, frame.name.slice(0, extension.index).normalize(), extension[0], known, items.at(-1)),
    );
  }
  return items.some(({ number, layer, tag }) => (number ?? layer ?? tag) !== undefined) ? items : undefined;
}

function readDefaultName(
  frame: DraftFrame,
  stem: string,
  extension: string,
  { tags, layers }: KnownNames,
  previous?: Item,
): Item {
  const digits = / (\d{1,5})$/.exec(stem);
  let number = digits ? Number(digits[1]) : undefined;
  let rest = stem.slice(0, digits?.index);
  let tag: string | undefined;
  const hash = rest.indexOf(' #');
  if (hash >= 0) {
    [rest, tag] = [rest.slice(0, hash), rest.slice(hash + 2)];
    // A tag of one frame has no number, so `#attack 2` is either such a tag or the third frame of `attack`.
    const continues = previous?.tag === tag && (previous.number ?? 0) < number! && number! < (tags.get(tag) ?? 0);
    if (digits && tags.get(tag + digits[0]) === 1 && !continues) [tag, number] = [tag + digits[0], undefined];
  }

  const opening = rest.endsWith(')') ? layerOpening(rest, layers) : -1;
  const title = opening < 0 ? rest : rest.slice(0, opening);
  const layer = opening < 0 ? undefined : rest.slice(opening + 2, -1);
  const nameWithoutLayer = title + stem.slice(rest.length) + extension;
  // Where the file lists no tags, the frames of each are a sequence of their own.
  if (tags.size === 0) return { frame, title: `${title} #${tag}`, layer, number, nameWithoutLayer };
  return { frame, title, layer, tag, number, nameWithoutLayer };
}

/** Where ` (layer)` starts. A title may have brackets too, as in `hero (copy)`. */
function layerOpening(text: string, layers: ReadonlySet<string>): number {
  const openings = Array.from(text.matchAll(/ \(/g), ({ index }) => index).slice(-MOST_TOKENS);
  return openings.find((at) => layers.size === 0 || layers.has(text.slice(at + 2, -1))) ?? -1;
}

/**
 * Reads names of any format, by looking for the names of tags and layers in them.
 * @param numberAt Which of the remaining numbers counts the frames: -1 is the last.
 */
export function readCustomNames(frames: readonly DraftFrame[], known: KnownNames, numberAt: number): Item[] {
  const [findTags, findLayers] = [nameFinder(known.tags.keys()), nameFinder(known.layers)];
  const stems = frames.map(({ name }) => name.normalize().replace(EXTENSION, ''));
  const isNumbered = frames.length === 1 || stems.some((stem) => stem !== stems[0]);
  // Where every name ends in a digit, that is the frame's, even if a tag is called `attack 2`.
  const endsInNumber = isNumbered && stems.every((stem) => /\d$/.test(stem));
  return frames.map((frame, index) => {
    const name = frame.name.normalize();
    const stem = stems[index]!;
    const searched = endsInNumber ? stem.slice(0, -1) : stem;
    const tags = findTags(searched);
    const layers = findLayers(blankOut(searched, tags));
    const rest = blankOut(stem, [...tags, ...layers]);
    const digits = isNumbered ? [...rest.matchAll(/\d+/g)].at(numberAt) : undefined;
    const title = digits ? rest.slice(0, digits.index) + rest.slice(digits.index).replaceAll(/\d/g, '') : rest;
    // `{outertag}` comes before `{tag}`, and `{group}` before `{layer}`.
    const layer = layers.at(-1);
    return {
      frame,
      title: title.replaceAll(SEPARATORS, ' ').trim(),
      layer: layer?.text,
      tag: tags.at(-1)?.text,
      number: digits && Number(digits[0]),
      nameWithoutLayer: layer ? cutOut(name, { start: layers[0]!.start, end: layer.end }) : name,
    };
  });
}

/** Gives a function that finds `names` in a text as whole words. Of two that start together, the longer counts. */
export function nameFinder(names: Iterable<string>): (text: string) => Span[] {
  const known = new Set(names);
  const initials = new Set(Array.from(known, (name) => name[0]));
  const lengths = new Set(Array.from(known, (name) => name.length));
  return (text) => {
    if (known.size === 0) return [];
    const tokens = [...text.matchAll(TOKEN)].slice(-MOST_TOKENS);
    const ends = tokens.map((token) => token.index + token[0].length);
    const spans: Span[] = [];
    for (const { index: start } of tokens) {
      if (!initials.has(text[start]) || start < (spans.at(-1)?.end ?? 0)) continue;
      if (/^\d\d/.test(text.slice(start - 1, start + 1))) continue;
      const end = ends.findLast((at) => at > start && lengths.has(at - start) && known.has(text.slice(start, at)));
      if (end !== undefined) spans.push({ start, end, text: text.slice(start, end) });
    }
    return spans;
  };
}

/**
 * Undoes a sorting of the keys of a hash, as formatters do it, which puts `hero 10` before `hero 2`.
 * @param mayHaveGaps Whether numbers that do not follow on from one another can be trusted to count frames.
 */
export function inNumberOrder(items: readonly Item[], mayHaveGaps: boolean): readonly Item[] {
  const descends = items.some(({ number = Infinity }, index) => number < (items[index - 1]?.number ?? 0));
  if (!descends || new Set(items.map(({ frame }) => frame.name)).size < items.length) return items;
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify([item.title, item.layer, item.tag]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  const lists = [...groups.values()];
  const sorted = lists.map((list) => list.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0)));
  const hasChanged = sorted.some((list, index) => list.some((item, at) => item !== lists[index]![at]));
  const hasGaps = sorted.some((list) => list.at(-1)!.number! - list[0]!.number! !== list.length - 1);
  return hasChanged && (mayHaveGaps || !hasGaps) ? sorted.flat() : items;
}

/** Takes a part out of a name, with its brackets and the separator that joined it. */
export function cutOut(name: string, { start, end }: Pick<Span, 'start' | 'end'>): string {
  const isBracketed = ['()', '[]'].includes(name.charAt(start - 1) + name.charAt(end));
  const [before, after] = isBracketed
    ? [name.slice(0, start - 1), name.slice(end + 1)]
    : [name.slice(0, start), name.slice(end)];
  return before === '' ? after.replace(/^[\s_./:-]+/, '') : before.replace(/[\s_./:-]{1,3}$/, '') + after;
}

function blankOut(text: string, spans: readonly Span[]): string {
  return spans.reduce((rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);
}
