import type { Actor, MapObject, Point, SpriteSheet, World } from '@tileprism/core';
import { distanceBetween, placeNamed, placesOfClass, squareAround } from '../island/places.js';
import { Stopwatch } from '../page/stopwatch.js';
import { DUCK, DUCKLING } from './animal-sheets.js';
import { Trail } from './trail.js';

export interface Duckling {
  readonly name: string;
  /** Where it strayed to, in words. */
  readonly hint: string;
  readonly place: MapObject;
  readonly actor: Actor;
  state: 'lost' | 'following' | 'home';
}

export type News = { readonly kind: 'found'; readonly duckling: Duckling } | { readonly kind: 'returned' | 'won' };

/** In pixels: how near the hero must come to a duckling, and to their mother. */
const [FINDS_WITHIN, RETURNS_WITHIN] = [16, 24];
/** In pixels along the hero's trail: to the first duckling, and from each to the next. */
const [LEAD, SPACING] = [15, 11];
/** In pixels a second. They run faster than the hero, so that they catch up. */
const [RUNNING, PADDLING] = [120, 45];
const SIZE = 6;

/** The rules: find the ducklings, who then follow the hero in a line, and lead them to their mother at the pond. */
export class Brood {
  readonly ducklings: readonly Duckling[];
  readonly mother: Actor;
  /** It stops when the game is won. */
  readonly stopwatch: Stopwatch;
  readonly #world: World;
  readonly #hero: Actor;
  readonly #tell: (news: News) => void;
  readonly #nest: Point;
  readonly #pond: Point;
  /** Those who follow the hero, the nearest first. */
  #line: Duckling[] = [];
  #trail: Trail;

  constructor(world: World, hero: Actor, tell: (news: News) => void) {
    this.stopwatch = new Stopwatch(world);
    this.#world = world;
    this.#hero = hero;
    this.#tell = tell;
    this.#nest = placeNamed(world.map, 'nest');
    this.#pond = placeNamed(world.map, 'pond');
    this.mother = this.#hatch(DUCK);
    this.mother.behaviour = { update: (_actor, _world, seconds) => this.#update(seconds) };
    this.ducklings = placesOfClass(world.map, 'Duckling').map((place) => {
      const { hint } = place.properties;
      const actor = this.#hatch(DUCKLING);
      return {
        name: place.name,
        hint: typeof hint === 'string' ? hint : 'somewhere near',
        place,
        actor,
        state: 'lost',
      };
    });
    this.#trail = this.#newTrail();
    this.restart();
  }

  get lost(): Duckling[] {
    return this.ducklings.filter(({ state }) => state === 'lost');
  }

  get nearestLost(): Duckling | undefined {
    const here = this.#hero.middle;
    return this.lost.toSorted((a, b) => distanceBetween(a.place, here) - distanceBetween(b.place, here))[0];
  }

  /** The nearest lost duckling's place, then their mother's, and nothing once the game is won. */
  get goal(): Point | undefined {
    return this.stopwatch.isStopped ? undefined : (this.nearestLost?.place ?? this.#nest);
  }

  restart(): void {
    this.stopwatch.restart();
    this.#line = [];
    this.#trail = this.#newTrail();
    putBack(this.mother, this.#nest);
    for (const duckling of this.ducklings) {
      duckling.state = 'lost';
      putBack(duckling.actor, duckling.place);
    }
  }

  #hatch(sheet: SpriteSheet): Actor {
    const body = { ...squareAround(this.#nest, SIZE), gravityZ: 0, solid: false };
    return this.#world.spawn({ ...body, kind: 'duck', wallResponse: 'pass', sprite: { sheet } });
  }

  #newTrail(): Trail {
    return new Trail(this.#hero.middle, LEAD + SPACING * this.ducklings.length);
  }

  #update(seconds: number): void {
    const here = this.#hero.middle;
    this.#trail.extendTo(here);
    const near = this.nearestLost;
    if (near && distanceBetween(near.place, here) < FINDS_WITHIN) {
      near.state = 'following';
      this.#line.push(near);
      this.#tell({ kind: 'found', duckling: near });
    }
    if (this.#line.length > 0 && distanceBetween(this.#nest, here) < RETURNS_WITHIN) this.#handOver();

    for (const [index, { actor }] of this.#line.entries()) {
      head(actor, this.#trail.behind(LEAD + index * SPACING), RUNNING, seconds);
      actor.play(actor.vx || actor.vy ? 'walk' : 'idle');
    }
    for (const [index, { actor, state }] of this.ducklings.entries())
      if (state === 'home') this.#swim(actor, index + 1.3, seconds);
    if (this.stopwatch.isStopped) this.#swim(this.mother, 0, seconds);
  }

  #handOver(): void {
    for (const duckling of this.#line.splice(0)) duckling.state = 'home';
    if (this.lost.length === 0) this.stopwatch.stop();
    this.#tell({ kind: this.lost.length === 0 ? 'won' : 'returned' });
  }

  /** They go round the pond in single file, and waddle until they reach the water. */
  #swim(actor: Actor, placeInFile: number, seconds: number): void {
    const angle = Math.PI + this.#world.time * 0.5 - placeInFile * 0.45;
    head(actor, { x: this.#pond.x + 34 * Math.cos(angle), y: this.#pond.y + 15 * Math.sin(angle) }, PADDLING, seconds);
    const { map } = this.#world;
    const { column, row } = map.grid.worldToCell(actor.middle.x, actor.middle.y);
    actor.play(map.traitsAt(column, row).solid ? 'swim' : 'walk');
  }
}

function putBack(actor: Actor, place: Point): void {
  const { x, y } = squareAround(place, SIZE);
  Object.assign(actor, { x, y, vx: 0, vy: 0, heading: Math.PI }).play('call');
}

/** Sets a bird off towards a point, no faster than `speed`. It keeps facing left or right while it goes up or down. */
function head(actor: Actor, to: Point, speed: number, seconds: number): void {
  const from = actor.middle;
  const distance = distanceBetween(from, to);
  const rate = distance < 0.01 ? 0 : Math.min(speed / distance, 0.25 / seconds);
  [actor.vx, actor.vy] = [(to.x - from.x) * rate, (to.y - from.y) * rate];
  if (Math.abs(actor.vx) > 1) actor.heading = Math.atan2(actor.vy, actor.vx);
}
