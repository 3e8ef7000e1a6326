import { fileURLToPath } from 'node:url';
import { type Client, type ClientOptions, WorldRoom } from '@tileprism/colyseus/server';
import { World, findStart, loadMap, wanderer } from '@tileprism/core';
import { HERO_BEHAVIOUR, type HuntIntent, LONGEST_NAME, LOOKS } from '../rules.js';
import { workDoors } from './doors.js';
import { Hunt, type Hunter } from './hunt.js';

const MAP = fileURLToPath(new URL('../../../showcase/assets/island.tmx', import.meta.url));
const BODY = { width: 10, height: 10, sizeZ: 22 };
const STROLL = wanderer({ speed: 22, directions: 8 });

/** A treasure hunt on the Island. Where a treasure lies is in its hunter's `data` too, but is listed nowhere below. */
export class HuntRoom extends WorldRoom<Hunter> {
  override publicData = ['name', 'look', 'found'];
  override ownerData = ['paces'];
  override intents = { dig: 'button' } as const;
  override mouseLook = true;
  #hunt!: Hunt;
  #joined = 0;

  async createWorld(): Promise<World> {
    // The seed decides where the treasures lie, so no player may be able to guess it.
    const world = new World(await loadMap(MAP), { gravityZ: 900, seed: crypto.getRandomValues(new Uint32Array(1))[0] });
    this.#hunt = new Hunt(world);
    for (const within of world.map.objects.filter((object) => object.class === 'Villagers')) {
      for (let count = 0; count < 3; count++) {
        const data = { look: 1 + Math.floor(world.random() * (LOOKS - 1)) };
        world.spawn({
          ...BODY,
          ...world.findFreePlace({ ...BODY, within }),
          kind: 'villager',
          behaviour: STROLL,
          data,
        });
      }
    }
    return world;
  }

  createHero(_client: Client, options: ClientOptions): Hunter {
    const look = this.#joined++ % LOOKS;
    const given = typeof options.name === 'string' ? options.name.trim().slice(0, LONGEST_NAME) : '';
    const data = { name: given || `Player ${this.#joined}`, look, found: 0, paces: 0, treasure: { column: 0, row: 0 } };
    const place = this.world.findFreePlace({ ...BODY, near: findStart(this.world, BODY) });
    const hero = this.world.spawn({
      ...BODY,
      ...place,
      kind: 'hero',
      heading: -Math.PI / 2,
      behaviour: HERO_BEHAVIOUR,
      data,
    });
    this.#hunt.bury(hero);
    return hero;
  }

  override onTick(): void {
    const { heroes } = this;
    workDoors(this.world, heroes);
    for (const hero of heroes) {
      const { dig }: HuntIntent = hero.intent;
      if (dig) this.#hunt.dig(hero);
      this.#hunt.hint(hero);
    }
  }
}
