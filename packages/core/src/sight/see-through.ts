// Which solids are seen over or through. Few maps state that their water is flat or their windows clear, but many name them.

import { phraseOf } from '../guess/words.js';
import type { Layer } from '../map/layer-group.js';
import type { TileMap } from '../map/tile-map.js';
import type { Tile } from '../map/tileset.js';
import type { Subject } from '../map/trait-sources.js';
import type { PopUpKind } from '../map/traits.js';

const CLEAR =
  /\b(?:water|rivers?|sea|ocean|lakes?|ponds?|lava|magma|acid|swamp|pits?|hole\w?|chasm|abyss|glass|windows?|fences?|railings?)\b/;
/** A name such as "trees and water" says nothing of any one tile. */
const OPAQUE = /\b(?:trees?|houses?|buildings?|walls?|cliffs?|rocks?|objects?|towers?)\b/;
/** A property of water that takes a boat or a mount to cross. */
const FOR_VESSELS = /^(?:is |can )?(?:surf|sail|boat|swim)(?:m?able)?$/;
const LOW_KINDS: readonly (PopUpKind | undefined)[] = ['flat', 'fence', 'box'];

const known = /* @__PURE__ */ new WeakMap<Tile | Layer, boolean>();

/** Whether a tile or an object shows water, a pit, glass or a fence. A stated `popUp` decides before any name. */
export function isSeeThrough(map: TileMap, subject: Subject): boolean {
  const { layer, tile, object } = subject;
  const { popUp } = map.traitsOf(subject);
  if (popUp) return LOW_KINDS.includes(popUp);
  if (object && (saysClear(object.class) || saysClear(object.name))) return true;
  if (!known.has(layer)) known.set(layer, saysClear(layer.name));
  if (tile && !known.has(tile)) known.set(tile, isClearTile(tile));
  return known.get(layer)! || (tile !== undefined && known.get(tile)!);
}

function isClearTile({ id, class: className, tileset, properties }: Tile): boolean {
  const terrains = (tileset.wangSets ?? []).flatMap(({ tiles, colours }) =>
    (tiles.get(id) ?? []).flatMap((colour) => colours[colour - 1]?.name ?? []),
  );
  const isForVessels = Object.entries(properties).some(
    ([name, value]) => value !== false && FOR_VESSELS.test(phraseOf(name)),
  );
  return isForVessels || saysClear([className, tileset.name, ...new Set(terrains)].join(' '));
}

function saysClear(name: string): boolean {
  const phrase = phraseOf(name);
  return CLEAR.test(phrase) && !OPAQUE.test(phrase);
}
