import { type Actor, type Point, type TileMap, TileprismError, World, platformer, walker } from '@tileprism/core';
import { loadMapImages } from '@tileprism/render';
import type { Application } from 'pixi.js';
import { say } from '../page/notice.js';
import { Stage } from '../page/stage.js';
import { startPlace } from './start-place.js';

/** The size of the cells that the hero was drawn for, and of its box there, in pixels. */
const [DRAWN_CELL, DRAWN_BOX] = [16, 10];

/** A hero on a visitor's map. */
export class Walk {
  readonly #app: Application;
  #running: { stage: Stage; world: World; hero: Actor } | undefined;

  constructor(app: Application) {
    this.#app = app;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /**
   * Shows a map. If its art is refused, the last one plays on.
   * @param isSamePlace Whether it is the last map with other choices, so that the hero and the settings can stay.
   */
  async show(map: TileMap, hasGravity: boolean, isSamePlace: boolean): Promise<void> {
    await loadMapImages(map);
    const last = this.#running;
    if (last && isSamePlace && last.world.gravity > 0 === hasGravity) {
      last.world.map = map;
      return putDown(last.world, last.hero, last.hero);
    }

    const cell = Math.min(map.grid.cellWidth, map.grid.cellHeight);
    const scale = cell / DRAWN_CELL;
    const size = DRAWN_BOX * scale;
    // The platformer works out its own gravity. The world's tells the views that it is seen from the side.
    const world = new World(map, { gravity: hasGravity ? 40 * cell : 0 });
    const hero = world.spawn({
      x: 0,
      y: 0,
      width: size,
      height: size,
      heading: hasGravity ? 0 : -Math.PI / 2,
      behaviour: hasGravity ? platformer({ jumpHeight: 4.25 * cell }) : walker({ speed: 6 * cell, turnSpeed: 2.4 }),
      colour: 0xf6c84f,
    });
    const { x, y } = startPlace(map, hasGravity);
    putDown(world, hero, { x: x - size / 2, y: y - size / 2 });

    last?.stage.destroy();
    this.#running = undefined;
    const stage = await Stage.create(this.#app, {
      world,
      hero,
      across: 22 * Math.max(cell, DRAWN_CELL),
      views: { mode7: { distance: 8 }, voxel: { distance: 12, tilt: 0.6 } },
    });
    this.#running = { stage, world, hero };
  }

  /** Takes the hero back to where a walk begins. */
  restart(): void {
    if (!this.#running) return;
    const { world, hero } = this.#running;
    const { x, y } = startPlace(world.map, world.gravity > 0);
    putDown(world, hero, { x: x - hero.width / 2, y: y - hero.height / 2 });
  }
}

function putDown(world: World, hero: Actor, { x, y }: Point): void {
  const { width, height } = hero;
  try {
    Object.assign(hero, world.findFreePlace({ width, height, near: { x, y }, filter: (other) => other !== hero }));
  } catch (error) {
    if (!(error instanceof TileprismError && error.code === 'not-found')) throw error;
    Object.assign(hero, { x, y });
    say('There is no room to stand on this map. Untick a solid layer.');
  }
}
