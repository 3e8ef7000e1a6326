import type { Tag } from '../packs/schema.js';
import { type Item, cutOut, nameFinder } from './item-names.js';

/** One .aseprite file. The command line can export several to one sheet, each with frame numbers of its own. */
export interface Sprite {
  readonly title: string;
  readonly items: readonly Item[];
  readonly tags: readonly Tag[];
}

/** Groups the items by sprite, and gives each sprite its tags. `undefined` if the file does not show whose those are. */
export function spritesOf(items: readonly Item[], tags: readonly Tag[]): Sprite[] | undefined {
  const byTitle = new Map<string, { title: string; items: Item[]; tags: Tag[] }>();
  for (const item of items) {
    const { title } = item;
    if (!byTitle.has(title)) byTitle.set(title, { title, items: [], tags: [] });
    byTitle.get(title)!.items.push(item);
  }
  const sprites = [...byTitle.values()];
  // Then `walk 3.aseprite` is a frame of the tag `walk`, and not of a sprite of that name.
  if (sprites.length > 1 && tags.some(({ name, from }) => from > 0 && byTitle.has(name))) return undefined;

  // The format of tags' names, such as `{title}-{tag}`, is apart from that of frames' names.
  const findTitles = nameFinder(byTitle.keys());
  const owners = tags.map(({ name }) =>
    findTitles(name.normalize()).find(({ text }) => text !== name || sprites.length > 1),
  );
  if (owners.every((owner) => owner !== undefined)) {
    const named = new Set(items.map(({ tag }) => tag));
    for (const [index, tag] of tags.entries()) {
      const [owner, name] = [owners[index]!, tag.name.normalize()];
      const nameInItems = named.has(name) ? name : cutOut(name, owner) || name;
      byTitle.get(owner.text)!.tags.push({ ...tag, nameInItems });
    }
    return sprites;
  }
  if (sprites.length === 1) return [{ ...sprites[0]!, tags }];

  const lists = listsOf(tags, sprites.length);
  const earliest = matchInOrder(lists, sprites);
  const latest = matchInOrder(lists.toReversed(), sprites.toReversed()).toReversed();
  if (earliest.length < lists.length || earliest.some((sprite, index) => sprite !== latest[index])) return undefined;
  const tagsOf = new Map(earliest.map((sprite, index) => [sprite, lists[index]!]));
  return sprites.map((sprite) => ({ ...sprite, tags: tagsOf.get(sprite) ?? [] }));
}

/** A sprite's tags are sorted by their first frame, and the longest first, so the next sprite's break that order. */
function listsOf(tags: readonly Tag[], most: number): Tag[][] {
  const splitWhere = (startsList: (tag: Tag, previous: Tag) => boolean): Tag[][] => {
    const lists: Tag[][] = [];
    for (const [index, tag] of tags.entries()) {
      if (index === 0 || startsList(tag, tags[index - 1]!)) lists.push([]);
      lists.at(-1)!.push(tag);
    }
    return lists;
  };
  // Two tags that start together most likely belong to two sprites, if there are enough of those.
  const lists = splitWhere((tag, previous) => tag.from <= previous.from);
  if (lists.length <= most) return lists;
  return splitWhere((tag, previous) => (tag.from - previous.from || previous.to - tag.to) < 0);
}

/** For each list of tags, the next sprite that could have them. */
function matchInOrder(lists: readonly (readonly Tag[])[], sprites: readonly Sprite[]): Sprite[] {
  const summaries = lists.map((tags) => ({
    names: new Set(tags.map(({ name }) => name.normalize())),
    lastStart: tags.at(-1)!.from,
  }));
  const matches: Sprite[] = [];
  for (const sprite of sprites) {
    const summary = summaries[matches.length];
    if (!summary) break;
    const { items } = sprite;
    const fits = items.some(({ tag }) => tag !== undefined)
      ? items.every(({ tag }) => tag === undefined || summary.names.has(tag))
      : items.some(({ number }, index) => (number ?? index) >= summary.lastStart);
    if (fits) matches.push(sprite);
  }
  return matches;
}
