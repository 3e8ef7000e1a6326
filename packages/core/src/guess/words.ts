// What the words in authors' names say. Every rule here reads a phrase, so case, digits and separators never matter.

import type { GuessedTraits } from '../map/guess.js';

/** `Above_Player2`, `abovePlayerLayer` and `ABOVE-PLAYER` are all "above player". Accents are dropped. */
export function phraseOf(name: string): string {
  const words = name.normalize('NFD').replaceAll(/\p{M}/gu, '').match(WORD) ?? [];
  return words
    .map((word) => word.toLowerCase().replace(/(?<!p)layers?$/, ''))
    .filter(Boolean)
    .join(' ');
}

const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** What a name says about collisions. */
export type Blocking =
  /** It is there to stop actors: `Collisions`, `blocking`, `not walkable`. */
  | 'blocks'
  /** It says that it stops nothing: `nonblocking`, `no_collision`. */
  | 'open'
  | 'oneWay'
  | 'ladder'
  /** It tells where actors can walk, though its tiles may be either kind of cell. */
  | 'walkable'
  /** It depicts what would stop a walker, but may be only art: `Walls`, `Obstacles`. */
  | 'wall';

/** "Collision" and "collide" in several languages and misspellings, also inside a longer word. */
const COLLISION = String.raw`\w*[ck]oll?i(?:d|[sz](?!eu))\w*|colls?`;
const BLOCKS = String.raw`${COLLISION}|block(?:ed|ing|ers?)|solids?|hit ?box(?:es)?|obstruct\w*|boundar(?:y|ies)`;
const WALKABLE = String.raw`walk(?:able|ability)?|pass[ai]ble|traversable`;
const NOT = '(?:no|non|not|un|im|without|ignore|cant|cannot) ?';

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(?:${words})\b`);

/** The first that matches decides. */
const BLOCKING_RULES: readonly (readonly [RegExp, Blocking | undefined])[] = [
  // These stop something other than the player, or only decorate what does.
  [anyOf('camera|enem(?:y|ies)|monsters?|npcs?|ai|bullets?|projectiles?|lights?|sight|sounds?|colou?rs?'), undefined],
  [anyOf(`${NOT}(?:${BLOCKS})`), 'open'],
  [anyOf(`${NOT}(?:${WALKABLE})`), 'blocks'],
  [anyOf('one ?(?:ways?|sided?)\\w*|semi ?solids?|(?:jump|drop|fall) ?thr(?:u|ough)'), 'oneWay'],
  [anyOf('pass ?thr(?:u|ough) platforms?'), 'oneWay'],
  [anyOf('ladders?|climb(?:able)?s?'), 'ladder'],
  [anyOf('shadows?|shades?|shading'), undefined],
  [anyOf(BLOCKS), 'blocks'],
  [anyOf('walkable|walkability|pass[ai]ble|traversable'), 'walkable'],
  [
    anyOf(
      'back\\w*|bg|behind|tops?|over|above|deco\\w*|details?|props?|items?|objects?|art|graphics?|visuals?|fake|secret',
    ),
    undefined,
  ],
  [anyOf('walls?|obstacles?|barriers?'), 'wall'],
];

export function blockingOf(phrase: string): Blocking | undefined {
  return BLOCKING_RULES.find(([words]) => words.test(phrase))?.[1];
}

export const TRAITS_OF_BLOCKING: Readonly<Partial<Record<Blocking, GuessedTraits>>> = {
  blocks: { solid: true },
  wall: { solid: true },
  open: { solid: false },
  oneWay: { oneWay: true },
  ladder: { ladder: true },
};

/** The collision traits that a name suggests by itself. */
export function collisionsOfName(name: string): GuessedTraits | undefined {
  const blocking = blockingOf(phraseOf(name));
  return blocking && TRAITS_OF_BLOCKING[blocking];
}

/** Where a name puts art in a flat view. */
export type Depth = 'under' | 'sorted' | 'overhead';

const ACTORS = 'players?|hero(?:es)?|char(?:acter)?s?|actors?|sprites?|entit(?:y|ies)|npcs?|units?';

/** The first that matches decides. */
const DEPTH_RULES: readonly (readonly [RegExp, Depth])[] = [
  [anyOf(`(?:below|under|beneath|behind) ?(?:the )?(?:${ACTORS})|${NOT}(?:above|over|overhead|foreground)`), 'under'],
  [
    anyOf(`(?:above|over|on ?top of|(?:in ?)?front of) ?(?:the )?(?:${ACTORS})|(?:walk|pass) ?(?:behind|under)`),
    'overhead',
  ],
  [anyOf('fringe|y ?sort(?:ed|ing)?|(?:depth|z) ?sort(?:ed|ing)?|sorted'), 'sorted'],
  [anyOf('fore? ?grounds?|fgd?|overheads?|always ?(?:on ?)?(?:front|top)'), 'overhead'],
  [anyOf('\\w*grounds?|bgd?|back|terrains?|floors?|water|paths?|roads?|grass|below|under|bottom'), 'under'],
  [anyOf('above|over(?! world)|roof(?:ing|tops?)?s?|ceilings?|canop(?:y|ies)|(?:tree|wall)s? ?tops?'), 'overhead'],
  [/^(?:(?:on ?)?top|high|upper|(?:in ?)?front(?: (?:elements|objects|tiles|deco\w*))?)$/, 'overhead'],
];

export function depthOf(phrase: string): Depth | undefined {
  return DEPTH_RULES.find(([words]) => words.test(phrase))?.[1];
}

/** An object layer that holds the game's moving figures. */
export const HOLDS_ACTORS = anyOf(ACTORS);

const SIGNS = `${COLLISION}|hit ?box(?:es)?|meta|markers?|rules?|auto ?map(?:ping)?|debug|logic|editor|actions|special zones?`;

/** A tileset that holds signs for the game and no art. Its name says no more than that, after at most a game's initials. */
export const MARK_TILESET = new RegExp(
  String.raw`^(?:\w{1,3} |tiled? )?(?:${SIGNS})(?: ?(?:tiles?|sets?|sheet|map|icons?|masks?|png))*$`,
);

/** A layer that tells the game something, and that no one would paint art on. */
export const LOGIC_LAYER = anyOf('meta(?:data)?|markers?|logic|debug|triggers?|spawn(?:er)?s?|nav(?:mesh|igation)?');

/** A layer that tells the game something, though its tiles may also show that to the player. */
export const PLACES_LAYER = anyOf('zones?|regions?|events?|heights?|start|exits?|warps?');

export const BACKGROUND = anyOf('back(?: ?ground| ?drop)?s?|bgd?');

/** An object that is there for its outline alone. */
export const INVISIBLE = anyOf(`${COLLISION}|blockers?|hit ?box(?:es)?|invisible`);

/** An object layer that fences in the play. A tile layer of such a name is only trim. */
export const FENCES_IN = /^(?:(?:map|level|world|road|track) )?(?:borders?|bounds)$/;

/** Things that no one walks through, in a map that has no other word on what blocks. */
export const BULKY = /^(?:buildings?|houses?|blocks?|bricks?|pipes?|fences?|cliffs?|rocks?|platforms?)$/;

/** What actors stand on: under their feet when seen from above, and solid when seen from the side. */
export const GROUND = /^(?:grounds?|terrain|floors?|land|level|main|tiles?|world|map|fore ?ground|int ?grid)$/;

/** What solid ground is made of. */
export const MATERIAL = anyOf('grounds?|terrain|dirt|earth|soil|stones?|rocks?|bricks?|blocks?|metal');

/** Empty space, which authors paint as a value of its own in order to decorate it. */
export const SPACE = anyOf('sky|void|open|background|bg|inside|interior');

export const PLATFORM = anyOf('platforms?');

/** What actors enter, collect or meet, though authors often keep it among the blockers. */
export const ENTERED = anyOf(
  `${ACTORS}|start|spawn\\w*|exits?|warps?|portals?|teleport\\w*|triggers?|sensors?|events?|checkpoints?|goal|finish|` +
    'enem(?:y|ies)|monsters?|coins?|items?|pickups?|camera|spikes?|hazards?|death|kill\\w*|damage',
);
