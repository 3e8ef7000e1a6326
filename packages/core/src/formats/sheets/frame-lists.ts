import { refuse, whole } from '../../checks/arguments.js';
import { TileprismError } from '../../checks/error.js';
import type { StepFinder } from '../../sheet/clip-options.js';
import type { ClipStep } from '../../sheet/sprite-sheet.js';
import { excerpt, quote } from '../input/place.js';
import { type Draft, indexByName, sortNames, stepOf } from './packs/draft.js';

/**
 * The frames of a clip. A number counts frames from 0. Text is the name of a frame; or of a tag or animation; or a
 * pattern such as `'walk/*'`, which stands for every frame that it matches, with `walk/2` before `walk/10`.
 */
export type FrameList = string | readonly (number | string)[];

export function stepFinderOf({ frames, animations }: Draft): StepFinder<FrameList> {
  const indices = indexByName(frames);

  const stepsNamed = (name: string, subject: string): readonly ClipStep[] => {
    const animation = indices.has(name) ? undefined : animations.get(name);
    if (animation) return animation.steps;
    const parts = name.split('*');
    const found = indices.has(name) ? [name] : sortNames([...indices.keys()].filter((other) => matches(other, parts)));
    if (found.length > 0) return found.map((frame) => stepOf(frames, indices.get(frame)!));
    const known = excerpt([...animations.keys(), ...indices.keys()].slice(0, 50).map(quote).join(', '), 300);
    throw new TileprismError(
      'not-found',
      `${subject}: no frame or tag matches ${quote(name)}. The sheet has: ${known}.`,
    );
  };

  return (list, subject) => {
    const items = typeof list === 'string' ? [list] : list;
    if (!Array.isArray(items) || items.length === 0) refuse(subject, 'a name, or a list of at least one frame', list);
    return items.flatMap((item: number | string) =>
      typeof item === 'string'
        ? stepsNamed(item, subject)
        : stepOf(frames, whole(`${subject}: each frame`, item, 0, frames.length - 1)),
    );
  };
}

/** Whether `name` is the `parts` of a pattern, in order, with anything between them. */
function matches(name: string, parts: readonly string[]): boolean {
  const [first, last] = [parts[0]!, parts.at(-1)!];
  if (parts.length === 1 || !name.startsWith(first)) return false;
  let end = first.length;
  for (const part of parts.slice(1, -1)) {
    const start = name.indexOf(part, end);
    if (start < 0) return false;
    end = start + part.length;
  }
  return name.slice(end).endsWith(last);
}
