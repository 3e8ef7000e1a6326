import type { Guess, GuessedTraits } from '../map/guess.js';
import type { Layer } from '../map/layer-group.js';
import type { MapObject } from '../map/object-layer.js';
import type { Inference } from './properties.js';

/** What a guess is about: a layer, or some of its tiles or objects. */
export type Target = Pick<Guess, 'layer' | 'tiles' | 'objects'>;

/** The guesses made of one map so far. Of two about one trait of one thing, the later wins. */
export class Findings {
  readonly list: Guess[] = [];
  readonly #ofWholes = new Map<Layer | MapObject, GuessedTraits>();
  readonly #ofTiles = new Map<Layer, Map<number, GuessedTraits>>();

  /** @param earlier The `list` of other findings about the same layers. */
  constructor(earlier: readonly Guess[] = []) {
    for (const guess of earlier) this.#keep(guess);
  }

  add(target: Target, { traits, reason }: Inference): void {
    const { layer, tiles, objects } = target;
    const members = tiles?.map((id) => this.ofTile(layer, id)) ?? (objects ?? [layer]).map((whole) => this.of(whole));
    const isKnown = (known: GuessedTraits): boolean => Object.keys(traits).length > 0 && saysAll(known, traits);
    if (!members.every(isKnown)) this.#keep(describe(target, { traits, reason }));
  }

  #keep(guess: Guess): void {
    const { layer, tiles, objects, traits } = guess;
    this.list.push(guess);
    if (tiles) {
      const byId = this.#ofTiles.get(layer) ?? new Map<number, GuessedTraits>();
      for (const id of tiles) byId.set(id, { ...byId.get(id), ...traits });
      this.#ofTiles.set(layer, byId);
    } else {
      for (const whole of objects ?? [layer]) this.#ofWholes.set(whole, { ...this.of(whole), ...traits });
    }
  }

  /** What is guessed of a whole layer, or of one object. */
  of(whole: Layer | MapObject): GuessedTraits {
    return this.#ofWholes.get(whole) ?? {};
  }

  /** What is guessed of a tile on this layer alone. */
  ofTile(layer: Layer, id: number): GuessedTraits {
    return this.#ofTiles.get(layer)?.get(id) ?? {};
  }
}

/** Whether one guess says all that another does. */
export function saysAll(known: GuessedTraits, traits: GuessedTraits): boolean {
  const values = new Map(Object.entries(known));
  return Object.entries(traits).every(([name, value]) => String(values.get(name)) === String(value));
}

/** Puts together the members of which the same is inferred for the same reason. */
export function groupByInference<Member>(
  members: Iterable<Member>,
  infer: (member: Member) => readonly Inference[],
): [Member[], Inference][] {
  const groups = new Map<string, [Member[], Inference]>();
  for (const member of members) {
    for (const inference of infer(member)) {
      const key = JSON.stringify(inference);
      if (!groups.has(key)) groups.set(key, [[], inference]);
      groups.get(key)![0].push(member);
    }
  }
  return [...groups.values()];
}

const VERDICTS: Readonly<Partial<Record<keyof GuessedTraits, readonly [yes: string, no: string]>>> = {
  solid: ['solid', 'not solid'],
  oneWay: ['one-way', 'not one-way'],
  ladder: ['a ladder', 'not a ladder'],
  overhead: ['over the actors', 'under the actors'],
  sorted: ['sorted with the actors', 'not sorted with the actors'],
  mark: ['marks, which are not drawn', 'art'],
};

/** Such as `Layer "Roofs": over the actors, because its name says so.` */
export function describe(target: Target, { traits, reason }: Inference): Guess {
  const { layer, tiles, objects } = target;
  const given = new Map(Object.entries(traits));
  const verdicts = Object.entries(VERDICTS).flatMap(([name, [yes, no]]) =>
    given.has(name) ? [given.get(name) ? yes : no] : [],
  );
  const { noEntry, noExit, collisionLayer } = traits;
  if (noEntry?.length) verdicts.push(`not entered from the ${noEntry.join(' or ')}`);
  if (noExit?.length) verdicts.push(`not left to the ${noExit.join(' or ')}`);
  if (collisionLayer) verdicts.push(`on collision layer ${collisionLayer}`);
  const part = tiles ? `, ${counted(tiles.length, 'tile')}` : objects ? `, ${counted(objects.length, 'object')}` : '';
  const text = `Layer ${JSON.stringify(layer.name)}${part}: ${verdicts.join(' and ') || 'only art'}, because ${reason}.`;
  return { ...target, traits, text };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
