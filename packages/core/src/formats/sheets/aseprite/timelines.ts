import type { Place } from '../../input/place.js';
import type { DraftFrame } from '../packs/draft.js';
import type { Tag } from '../packs/schema.js';
import { type Item, type KnownNames, inNumberOrder, readCustomNames, readDefaultNames } from './item-names.js';
import type { Layer } from './layers.js';
import { type Doubt, type Numbering, doubtAbout, numberFrames } from './numbering.js';
import { spritesOf } from './sprites.js';

/** The frames and tags of one sprite. */
export interface Timeline extends Numbering {
  readonly title: string;
}

const CURE =
  'Export all frames with "Ignore Empty" off, the default item filename, and tags and layers among the meta data.';

/** Works out which sprite, frame and layer each entry of the file shows, or refuses a file that does not say. */
export function timelinesOf(
  frames: readonly DraftFrame[],
  tags: readonly Tag[],
  layers: readonly Layer[],
  place: Place,
): Timeline[] {
  const known: KnownNames = {
    tags: new Map(tags.map(({ name, from, to }) => [name.normalize(), to - from + 1])),
    layers: new Set(layers.map(({ name }) => name)),
  };
  const layerCount = layers.filter(({ blendMode }) => blendMode !== undefined).length;
  const refuse = ({ problem, tag }: Doubt): never => {
    throw (tag === undefined ? place : place.at('tag', tag)).error('invalid-file', `${problem} ${CURE}`);
  };

  const doubtAboutNames = doubtAboutOneName(frames, tags, layerCount);
  if (doubtAboutNames) refuse(doubtAboutNames);

  const readings = [
    () => readDefaultNames(frames, known),
    () => readCustomNames(frames, known, -1),
    // A title may hold the name of a tag or of a layer, and a number may follow the frame's.
    () => readCustomNames(frames, { ...known, tags: new Map() }, -1),
    () => readCustomNames(frames, known, -2),
  ];
  for (const [index, read] of readings.entries()) {
    const items = read();
    if (!items || (index === 3 && items.some(({ number }) => number === undefined))) continue;
    const sprites = spritesOf(inNumberOrder(items, index === 0), tags) ?? [];
    const results = sprites.map((sprite) => ({
      title: sprite.title,
      ...numberFrames(sprite, { isDefaultFormat: index === 0, layerCount }),
    }));
    const timelines = results.filter((result) => 'cels' in result);
    if (
      timelines.length > 0 &&
      timelines.length === sprites.length &&
      (index === 0 || sprites.length === 1 || timelines.every(fillsTags))
    ) {
      return timelines;
    }
    if (results.length === 1 && 'problem' in results[0]!) refuse(results[0]);
  }

  const items = readCustomNames(frames, known, -1);
  const doubt = doubtAboutOrder(items, tags);
  if (doubt) refuse(doubt);
  return [{ title: '', cels: items.map((item, frameNumber) => ({ item, frameNumber })), tags }];
}

/** A tag without any frame is a sign that names of the author's own format were misread. */
function fillsTags({ cels, tags }: Timeline): boolean {
  const numbers = cels.map(({ frameNumber }) => frameNumber);
  const present = new Set(numbers);
  return tags.every(({ from, to }) => present.has(from) || numbers.some((number) => number >= from && number <= to));
}

/** Frames that all have one name may be one layer after another, or one tag after another. */
function doubtAboutOneName(frames: readonly DraftFrame[], tags: readonly Tag[], layerCount: number): Doubt | undefined {
  if (frames.length === 1 || frames.some(({ name }) => name !== frames[0]!.name)) return undefined;
  const perLayer = frames.length / layerCount;
  const tagged = tags.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  const mayBeLayers =
    layerCount > 1 && (tags.length > 0 ? tags.every(({ to }) => to < frames.length - 1) : Number.isInteger(perLayer));
  const mayBeTags = tagged === frames.length && tags.every(({ to }) => to !== tagged - 1);
  if (!mayBeLayers && !mayBeTags) return undefined;
  return { problem: 'all frames have one name, which does not say whether layers or tags were split.' };
}

/** Whether it is safe to count the frames in the order of the file, where their names could not be understood. */
function doubtAboutOrder(items: readonly Item[], tags: readonly Tag[]): Doubt | undefined {
  const cutShort = tags.find(({ to }) => to >= items.length);
  if (cutShort) return doubtAbout(cutShort, items.length);
  if (tags.length === 0) return undefined;

  // Each number must follow the one before, or count from the start of a tag or of the sprite.
  const starts = new Set([0, ...tags.map(({ from }) => from)]);
  const base = Math.min(items[0]!.number ?? 0, 1);
  const numbersAgree = items.every(({ number }, index) => {
    const previous = items[index - 1]?.number;
    if (number === undefined || previous === undefined || number === previous + 1) return true;
    return starts.has(index - (number - base));
  });
  const holds = new Map(tags.toReversed().map((tag) => [tag.name.normalize(), tag]));
  const tagsAgree = items.every(
    ({ tag }, index) => !tag || (holds.get(tag)!.from <= index && index <= holds.get(tag)!.to),
  );
  // Tags that end before the numbers first start again may be those of one layer or sprite.
  const restart = items.findIndex(({ number }, index) => index > 0 && number === base);
  const spansRestart = restart < 0 || tags.some(({ to }) => to >= restart);
  if (numbersAgree && tagsAgree && spansRestart && items.every(({ layer }) => layer === items[0]!.layer))
    return undefined;
  return { problem: "the names of its frames do not say which of the sprite's frames and layers they show." };
}
