import { check, text, uncheckedList } from '../input/fields.js';
import { type Place, quote } from '../input/place.js';
import { type Animation, type DraftFrame, indexByName, sortNames, stepOf } from './packs/draft.js';
import type { Pack } from './packs/packs.js';

/** TexturePacker's animations, by name. `reserve` is called before steps are added, to keep the limit. */
export function readAnimations(
  packs: readonly Pack[],
  frames: readonly DraftFrame[],
  reserve: (steps: number, place: Place) => void,
): Map<string, Animation> {
  const animations = new Map<string, Animation>();
  const indices = indexByName(frames);
  for (const [name, parts] of frameNamesOf(packs, indices, reserve)) {
    // Some exporters list an animation in each file of a multipack, with only the frames that lie there.
    const isSplit = parts.some((part) => part[0] !== parts[0]![0]);
    const steps = (isSplit ? sortNames(new Set(parts.flat())) : parts[0]!).map((frame) =>
      stepOf(frames, indices.get(frame)!),
    );
    animations.set(name, { steps, loop: true });
  }
  return animations;
}

/** For each animation that has frames, the list of their names in every file that has one. */
function frameNamesOf(
  packs: readonly Pack[],
  known: ReadonlyMap<string, number>,
  reserve: (steps: number, place: Place) => void,
): Map<string, string[][]> {
  const lists = new Map<string, string[][]>();
  for (const pack of packs) {
    for (const [name, fields] of Object.entries(pack.animations)) {
      const place = pack.place.at('animation', name);
      const items = check(uncheckedList, fields, place);
      reserve(items.length, place);
      const names = items.map((item) => {
        if (typeof item === 'string' && known.has(item)) return item;
        const frame = quote(check(text, item, place));
        throw place.error('invalid-file', `the sheet has no frame ${frame}. Publish the sheet again.`);
      });
      if (names.length > 0) lists.set(name, [...(lists.get(name) ?? []), names]);
    }
  }
  return lists;
}
