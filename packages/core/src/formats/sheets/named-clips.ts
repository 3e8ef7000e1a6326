import { type Clip, type ClipStep, DIRECTIONS, type Direction } from '../../sheet/sprite-sheet.js';
import type { Animation } from './draft.js';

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
/** In characters. A name may be of any length, and only its end is searched. */
const LONGEST_ENDING = 32;
/** The clips that behaviours look for. */
const GAITS = ['idle', 'walk'];

/** A clip for each animation, and one more for each family such as `walk_left` and `walk_right`. */
export function clipsOf(animations: ReadonlyMap<string, Animation>): Map<string, Clip> {
  const clips = new Map<string, Clip>();
  for (const [name, { steps, loop }] of animations) clips.set(name, { directions: { down: steps }, loop });
  for (const [name, clip] of familiesOf(animations)) {
    // `jump_up` and `jump_down` are two parts of a jump, not one seen from two sides.
    const sides = Object.keys(clip.directions);
    const turns = sides.length > 1 && sides.some((side) => side !== 'up' && side !== 'down');
    if (turns && !clips.has(name)) clips.set(name, clip);
  }
  for (const gait of GAITS) {
    const clip = clips.get(gait) ?? [...clips].find(([name]) => name.toLowerCase() === gait)?.[1];
    if (clip) clips.set(gait, clip);
  }
  return clips;
}

function familiesOf(animations: ReadonlyMap<string, Animation>): Map<string, Clip> {
  const families = new Map<string, { directions: Partial<Record<Direction, readonly ClipStep[]>>; loop: boolean }>();
  for (const [name, { steps, loop }] of animations) {
    const member = splitName(name);
    if (!member) continue;
    const family = families.get(member.family) ?? { directions: {}, loop };
    family.directions[member.direction] ??= steps;
    family.loop ||= loop;
    families.set(member.family, family);
  }
  return families;
}

/** Finds a direction in the last two words of a name, or else in the last one. */
function splitName(name: string): { family: string; direction: Direction } | undefined {
  const start = Math.max(0, name.length - LONGEST_ENDING);
  for (const match of [...name.slice(start).matchAll(WORD_BREAK)].slice(-2)) {
    const index = start + match.index;
    const ending = name.slice(index).replaceAll(WORD_BREAK, '').toLowerCase();
    const direction = DIRECTIONS.find((candidate) => SPELLINGS[candidate].includes(ending));
    if (direction && index > 0) return { family: name.slice(0, index), direction };
  }
  return undefined;
}
