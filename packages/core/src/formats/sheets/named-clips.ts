import { type MirrorOptions, oppositeOf, withMirrorImages } from '../../sheet/mirror.js';
import { type Clip, type ClipStep, DIRECTIONS, type Direction } from '../../sheet/sprite-sheet.js';
import { type Animation, LONGEST_ENDING } from './packs/draft.js';

/** What authors call each direction, in lower case and without separators. */
const SPELLINGS: Readonly<Record<Direction, readonly string[]>> = {
  right: ['right', 'east', 'e'],
  downRight: ['downright', 'rightdown', 'southeast', 'se'],
  down: ['down', 'front', 'south', 's'],
  downLeft: ['downleft', 'leftdown', 'southwest', 'sw'],
  left: ['left', 'west', 'w'],
  upLeft: ['upleft', 'leftup', 'northwest', 'nw'],
  up: ['up', 'back', 'north', 'n'],
  upRight: ['upright', 'rightup', 'northeast', 'ne'],
};

/** A word starts after a separator, or at a capital that follows a small letter or a digit. */
const WORD_BREAK = /[\s_./:-]+|(?<=[\p{Ll}\d])(?=\p{Lu})/gu;
/** The clips that behaviours look for. */
const GAITS = ['idle', 'walk'];

/** A clip for each animation, and one more for each family such as `walk_left` and `walk_right`. */
export function clipsOf(animations: ReadonlyMap<string, Animation>, mirroring: MirrorOptions): Map<string, Clip> {
  const families = familiesOf(animations, mirroring);
  const clips = new Map<string, Clip>();
  for (const [name, { steps, loop }] of animations) {
    // A member of a family has one direction, whatever way the actor faces.
    const member = splitName(name, mirroring);
    const isMember = member && !member.isSideView && families.has(member.family);
    clips.set(name, { directions: isMember ? { down: steps } : withMirrorImages({ down: steps }, mirroring), loop });
  }
  for (const [name, clip] of families) if (!clips.has(name)) clips.set(name, clip);
  for (const gait of GAITS) {
    const clip = clips.get(gait) ?? [...clips].find(([name]) => name.toLowerCase() === gait)?.[1];
    if (clip) clips.set(gait, clip);
  }
  return clips;
}

function familiesOf(animations: ReadonlyMap<string, Animation>, mirroring: MirrorOptions): Map<string, Clip> {
  const found = new Map<string, { directions: Partial<Record<Direction, readonly ClipStep[]>>; loop: boolean }>();
  for (const [name, { steps, loop }] of animations) {
    const member = splitName(name, mirroring);
    if (!member) continue;
    const family = found.get(member.family) ?? { directions: {}, loop };
    family.directions[member.direction] ??= steps;
    family.loop ||= loop;
    found.set(member.family, family);
  }

  const families = new Map<string, Clip>();
  for (const [name, { directions: drawn, loop }] of found) {
    // `jump_up` and `jump_down` are two parts of a jump, not one seen from two sides.
    if (Object.keys(drawn).every((side) => oppositeOf(side) === side)) continue;
    const directions = withMirrorImages(drawn, mirroring);
    if (Object.keys(directions).length > 1) families.set(name, { directions, loop });
  }
  return families;
}

/** Finds a direction in the last two words of a name, or else in the last one. */
function splitName(
  name: string,
  { facing = 'right' }: MirrorOptions,
): { family: string; direction: Direction; isSideView: boolean } | undefined {
  const start = Math.max(0, name.length - LONGEST_ENDING);
  for (const match of [...name.slice(start).matchAll(WORD_BREAK)].slice(-2)) {
    const index = start + match.index;
    const ending = name.slice(index).replaceAll(WORD_BREAK, '').toLowerCase();
    const isSideView = ending === 'side';
    const direction = isSideView ? facing : DIRECTIONS.find((candidate) => SPELLINGS[candidate].includes(ending));
    if (direction && index > 0) return { family: name.slice(0, index), direction, isSideView };
  }
  return undefined;
}
