import type { Actor, MapObject, Place, TileMap, World } from '@tileprism/core';
import { Stopwatch } from '../page/stopwatch.js';
import { distanceBetween, placeNamed, placeOf, placesOfClass, squareAround } from './places.js';
import { TREASURES } from './treasures.js';

/** Somewhere to go. */
export interface Goal extends Place {
  readonly name: string;
  /** Where it is, in words such as "in the woods". */
  readonly hint: string;
  /** In CSS. */
  readonly colour: string;
  /** Where to walk to, if there is no way to it on foot. */
  readonly approach: Place | undefined;
}

export type News = { readonly kind: 'found'; readonly shard: Goal } | { readonly kind: 'early' | 'won' };

/** In pixels. The altar notices the hero this far in front of it, from where a first-person eye sees all of the prism. */
const ALTAR_REACH = 36;

function goalAt(map: TileMap, place: MapObject): Goal {
  const { hint, colour, approach } = place.properties;
  // Tiled writes a colour's alpha first.
  const rgb = typeof colour === 'string' ? colour.slice(-6) : '';
  return {
    ...placeOf(place),
    name: place.name,
    hint: typeof hint === 'string' ? hint : 'somewhere near',
    colour: `#${rgb || 'ffffff'}`,
    approach: typeof approach === 'string' ? placeOf(placeNamed(map, approach)) : undefined,
  };
}

/** The rules: gather every shard, then bring them to the altar. */
export class Quest {
  readonly shards: readonly Goal[];
  /** It stops when the game is won. */
  readonly stopwatch: Stopwatch;
  readonly #world: World;
  readonly #hero: Actor;
  readonly #tell: (news: News) => void;
  readonly #places: readonly MapObject[];
  readonly #altar: Goal;
  readonly #prism: Actor;
  readonly #lying = new Map<Goal, Actor>();

  constructor(world: World, hero: Actor, tell: (news: News) => void) {
    this.stopwatch = new Stopwatch(world);
    this.#world = world;
    this.#hero = hero;
    this.#tell = tell;
    this.#places = placesOfClass(world.map, 'Shard');
    this.shards = this.#places.map((place) => goalAt(world.map, place));
    const altar = placeNamed(world.map, 'altar');
    this.#altar = { ...goalAt(world.map, altar), y: altar.y + ALTAR_REACH };
    this.#prism = world.spawn({ ...squareAround(altar, 12), sizeZ: 32, kind: 'altar', sprite: TREASURES });
    const surroundings = world.spawn({
      x: altar.x - ALTAR_REACH,
      y: altar.y,
      width: ALTAR_REACH * 2,
      height: ALTAR_REACH,
      sensor: true,
      sprite: { sheet: TREASURES, alpha: 0 },
    });
    surroundings.on('enter', ({ actor }) => actor === hero && this.#visitAltar());
    this.restart();
  }

  /** The shards that are left, then the altar, and nothing once the game is won. */
  get goals(): Goal[] {
    if (this.#lying.size > 0) return [...this.#lying.keys()];
    return this.stopwatch.isStopped ? [] : [this.#altar];
  }

  get nearest(): Goal | undefined {
    const here = this.#hero.middle;
    return this.goals.toSorted((a, b) => distanceBetween(a, here) - distanceBetween(b, here))[0];
  }

  has(shard: Goal): boolean {
    return !this.#lying.has(shard);
  }

  restart(): void {
    this.stopwatch.restart();
    this.#prism.play('broken');
    this.#prism.light = { colour: 0x7090ff, radius: 40, strength: 0.7 };
    for (const [index, shard] of this.shards.entries()) if (this.has(shard)) this.#lay(shard, this.#places[index]!);
  }

  #lay(shard: Goal, { properties }: MapObject): void {
    const gem = this.#world.spawn({
      ...squareAround(shard, 10),
      z: shard.z,
      kind: 'shard',
      sensor: true,
      light: { colour: Number.parseInt(shard.colour.slice(1), 16), radius: 56, strength: 1.8 },
      sprite: { sheet: TREASURES, clip: `shard ${Number(properties['look'])}`, shadow: true },
    });
    this.#lying.set(shard, gem);
    gem.on('enter', ({ actor }) => {
      if (actor !== this.#hero) return;
      this.#world.remove(gem);
      this.#lying.delete(shard);
      this.#tell({ kind: 'found', shard });
    });
  }

  #visitAltar(): void {
    if (this.stopwatch.isStopped) return;
    if (this.#lying.size > 0) return this.#tell({ kind: 'early' });
    this.stopwatch.stop();
    this.#prism.play('whole');
    this.#prism.light = { colour: 0xffffff, radius: 128, strength: 0.45 };
    this.#tell({ kind: 'won' });
  }
}
