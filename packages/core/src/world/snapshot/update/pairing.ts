import type { SavedLayer, SavedTileset } from '../model/format.js';

/** A key that identifies an item, or `undefined` if it has none of this kind. */
type Key<Item> = (item: Item) => readonly unknown[] | false;

/** From the surest to the least sure. Old Tiled files have no ids, and programs that write maps may renumber them. */
const LAYER_KEYS: readonly Key<SavedLayer>[] = [
  ({ kind, id, name, class: className, content }) => [kind, id, name, className, content],
  ({ kind, id, name }) => id !== '' && [kind, id, name],
  ({ kind, name, class: className, content }) => content !== 0 && [kind, name, className, content],
  ({ kind, id }) => id !== '' && [kind, id],
  ({ kind, name, class: className }) => [kind, name, className],
  ({ kind, name }) => [kind, name],
  ({ kind, class: className, content }) => content !== 0 && [kind, className, content],
];

/** Tilesets have no ids. The last key finds one that has replaced another, since the map then uses the same tiles of it. */
const TILESET_KEYS: readonly Key<SavedTileset>[] = [
  ({ name, file, image }) => [name, file, image],
  ({ file }) => file !== '' && [file],
  ({ name, image }) => [name, image],
  ({ name }) => [name],
  ({ image }) => image !== '' && [image],
  ({ firstId, used }) => used.length > 0 && [firstId, used],
];

/** For each saved layer, the index of the present one that it has become. */
export function pairLayers(saved: readonly SavedLayer[], present: readonly SavedLayer[]): (number | undefined)[] {
  return pair(saved, present, LAYER_KEYS);
}

/** For each saved tileset, the index of the present one that it has become. */
export function pairTilesets(saved: readonly SavedTileset[], present: readonly SavedTileset[]): (number | undefined)[] {
  return pair(saved, present, TILESET_KEYS);
}

/**
 * Matches saved items to present ones by each key in turn. Items that share a key are matched in order, if their number
 * is unchanged.
 */
function pair<Item>(
  saved: readonly Item[],
  present: readonly Item[],
  keys: readonly Key<Item>[],
): (number | undefined)[] {
  const partners: (number | undefined)[] = saved.map(() => undefined);
  for (const keyOf of keys) {
    const taken = new Set(partners);
    const candidates = indexesByKey(present, keyOf, (index) => !taken.has(index));
    for (const [key, indexes] of indexesByKey(saved, keyOf, (index) => partners[index] === undefined)) {
      const others = candidates.get(key);
      if (others?.length === indexes.length)
        for (const [order, index] of indexes.entries()) partners[index] = others[order];
    }
  }
  return partners;
}

function indexesByKey<Item>(
  items: readonly Item[],
  keyOf: Key<Item>,
  isLeft: (index: number) => boolean,
): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [index, item] of items.entries()) {
    const marks = isLeft(index) && keyOf(item);
    const key = JSON.stringify(marks);
    if (marks && !groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return groups;
}
