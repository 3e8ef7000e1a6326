import {
  type Actor,
  type Point,
  type StartOptions,
  type TileMap,
  TileprismError,
  World,
  findStart,
  platformer,
  walker,
} from '@tileprism/core';
import { loadMapImages } from '@tileprism/render';
import type { Application } from 'pixi.js';
import { personSheet } from '../island/people.js';
import { say } from '../page/notice.js';
import { Stage, type ViewOptions } from '../page/stage.js';
import { bestHeading } from './outlook.js';
import type { Inspector } from './pop-up/inspector.js';

/** The size of the cells that the hero was drawn for, and of its box there, in pixels. */
const [DRAWN_CELL, DRAWN_BOX] = [16, 10];

/** How a map differs from the last one shown. */
export type Change = 'choices' | 'level' | 'map';

/** A hero on a visitor's map. */
export class Walk {
  readonly #app: Application;
  readonly #inspector: Inspector;
  #popsUp = true;
  #running: { stage: Stage; world: World; hero: Actor } | undefined;

  constructor(app: Application, inspector: Inspector) {
    this.#app = app;
    this.#inspector = inspector;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  set popsUp(isOn: boolean) {
    this.#popsUp = isOn;
    this.#running?.stage.retune();
  }

  /** Shows a map. If its art is refused, the last one plays on. The views' settings stay, unless it is another map. */
  async show(map: TileMap, hasGravity: boolean, change: Change): Promise<void> {
    await loadMapImages(map);
    // Whatever it says is about the last map.
    say('');
    const last = this.#running;
    if (last && change !== 'map' && hasSameCells(last.world.map, map) && (last.world.gravity !== 0) === hasGravity) {
      last.world.map = map;
      last.stage.retune();
      if (change === 'level') return this.restart();
      return putDown(last.hero, (room) => last.world.findFreePlace({ ...room, near: last.hero }));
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
      behaviour: hasGravity ? platformer({ jumpHeight: 4.25 * cell }) : walker({ speed: 6 * cell, turnSpeed: 2.4 }),
      sprite: { sheet: personSheet(0), scale, shadow: !hasGravity },
    });
    putAtStart(world, hero);

    last?.stage.destroy();
    this.#running = undefined;
    const stage = await Stage.create(this.#app, {
      world,
      hero,
      across: 22 * Math.max(cell, DRAWN_CELL),
      views: () => viewOptions(this.#popsUp),
      update: () => this.#inspector.update(),
    });
    stage.eachView((view) => this.#inspector.watch(view));
    this.#running = { stage, world, hero };
  }

  /** Takes the hero back to where a walk begins. */
  restart(): void {
    if (this.#running) putAtStart(this.#running.world, this.#running.hero);
  }
}

function viewOptions(popUp: boolean): ViewOptions {
  return {
    isometric: { popUp },
    mode7: { popUp, distance: 8 },
    raycast: { popUp },
    voxel: { popUp, distance: 12, tilt: 0.6 },
    diorama: { popUp },
  };
}

function hasSameCells({ grid: first }: TileMap, { grid: second }: TileMap): boolean {
  return first.orientation === second.orientation && first.cellHeight === second.cellHeight;
}

function putAtStart(world: World, hero: Actor): void {
  putDown(hero, (room) => findStart(world, room));
  Object.assign(hero, { vx: 0, vy: 0, heading: world.gravity === 0 ? bestHeading(world, hero) : 0 });
}

function putDown(hero: Actor, findPlace: (room: StartOptions) => Point): void {
  try {
    const { x, y } = findPlace({ width: hero.width, height: hero.height, filter: (other) => other !== hero });
    Object.assign(hero, { x, y });
  } catch (error) {
    if (!(error instanceof TileprismError && error.code === 'not-found')) throw error;
    say('There is no room to stand on this map. Untick a solid layer.');
  }
}
