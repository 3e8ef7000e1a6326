import { Controls } from '@tileprism/controls';
import { type Actor, World, loadMap } from '@tileprism/core';
import { type Projection, WorldView } from '@tileprism/render';
import { Application, type Rectangle } from 'pixi.js';
import { spawnHero } from './hero.js';

/** About how many of the world's pixels the overhead views show, measured over the mean of the screen's sides. */
const WORLD_PIXELS_ACROSS = 320;

export interface Game {
  readonly app: Application;
  readonly view: WorldView;
  readonly hero: Actor;
}

/** A whole number keeps every pixel of the art the same size. */
function zoomFor({ width, height }: Rectangle): number {
  return Math.max(1, Math.round((width + height) / 2 / WORLD_PIXELS_ACROSS));
}

/** Loads the island and plays it in a canvas that fills `host`. */
export async function startGame(host: HTMLElement, projection: Projection): Promise<Game> {
  const app = new Application();
  await app.init({ preference: 'webgl', resizeTo: host, resolution: Math.min(devicePixelRatio, 2), autoDensity: true });

  const world = new World(await loadMap('island.tmx'));
  const hero = spawnHero(world);
  const view = await WorldView.create({ renderer: app.renderer, world, projection });
  app.stage.addChild(view).camera.follow(hero);
  host.append(app.canvas);

  const controls = new Controls(app.canvas);
  app.ticker.add(({ deltaMS }) => {
    view.camera.zoom = zoomFor(app.screen);
    hero.intent = view.steer(controls.read());
    world.advance(deltaMS / 1000);
  });
  return { app, view, hero };
}
