import { check, text, uncheckedList } from '../fields.js';
import { type Place, quote } from '../place.js';
import { type Animation, type DraftFrame, indexByName, sortNames, stepOf } from './draft.js';
import { checkSheetLimit } from './limits.js';
import type { Pack } from './packs.js';
import { type Tag, TagFields } from './schema.js';
import { playOrder, stepCountOf } from './tags.js';

/** Aseprite's tags and TexturePacker's animations, by name. Of several tags with one name, the first counts. */
export function readAnimations(
  packs: readonly Pack[],
  framesByPack: readonly (readonly DraftFrame[])[],
): Map<string, Animation> {
  const frames = framesByPack.flat();
  const animations = new Map<string, Animation>();
  const count = packs.reduce((sum, pack) => sum + pack.meta.frameTags.length + Object.keys(pack.animations).length, 0);
  checkSheetLimit('animations', count, packs[0]!.place);

  let stepCount = 0;
  const reserve = (steps: number, place: Place): void => checkSheetLimit('steps', (stepCount += steps), place);

  let firstFrame = 0;
  for (const [index, pack] of packs.entries()) {
    const { length } = framesByPack[index]!;
    for (const tag of tagsOf(pack, length)) {
      if (animations.has(tag.name)) continue;
      reserve(stepCountOf(tag), pack.place.at('tag', tag.name));
      const steps = playOrder(tag).map((frame) => stepOf(frames, firstFrame + frame));
      animations.set(tag.name, { steps, loop: tag.repeat === 0 });
    }
    firstFrame += length;
  }

  const indices = indexByName(frames);
  for (const [name, parts] of frameNamesOf(packs, indices, reserve)) {
    // Some exporters list an animation in each file of a multipack, with only the frames that lie there.
    const isSplit = parts.some((part) => part[0] !== parts[0]![0]);
    const steps = (isSplit ? sortNames(new Set(parts.flat())) : parts[0]!).map((frame) =>
      stepOf(frames, indices.get(frame)!),
    );
    if (!animations.has(name)) animations.set(name, { steps, loop: true });
  }
  return animations;
}

function tagsOf({ meta, place }: Pack, frameCount: number): Tag[] {
  return meta.frameTags.map((fields, index) => {
    const tag = check(TagFields, fields, place.at('tag', index));
    if (tag.from <= tag.to && tag.to < frameCount) return tag;
    const problem = `it runs from frame ${tag.from} to ${tag.to}, but the sheet has frames 0 to ${frameCount - 1}.`;
    throw place.at('tag', tag.name).error('invalid-file', `${problem} Export all frames, with "Ignore Empty" off.`);
  });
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
