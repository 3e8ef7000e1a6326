import { Controls } from '@tileprism/controls';
import { World, loadMap } from '@tileprism/core';
import { WorldView } from '@tileprism/render';
import type { Application, Rectangle } from 'pixi.js';
import { offerViews } from '../page/choices.js';
import { byId, showText } from '../page/elements.js';
import { showKeys } from '../page/keys.js';
import { describePosition } from '../page/position.js';
import { spawnHero } from './hero.js';
import panels from './island.html?raw';
import { FORWARD_KEYS, OVERHEAD_KEYS, VIEWS } from './views.js';

/** About how many of the world's pixels the overhead views show, measured over the mean of the screen's sides. */
const WORLD_PIXELS_ACROSS = 320;

/** A whole number keeps every pixel of the art the same size. */
function zoomFor({ width, height }: Rectangle): number {
  return Math.max(1, Math.round((width + height) / 2 / WORLD_PIXELS_ACROSS));
}

/** A hero walks one Tiled map, in every view. */
export async function start(app: Application, overlay: HTMLElement): Promise<void> {
  const world = new World(await loadMap('island.tmx'));
  const hero = spawnHero(world);
  const view = await WorldView.create({ renderer: app.renderer, world, projection: VIEWS[0].projection });
  const { camera } = app.stage.addChild(view);
  camera.follow(hero);

  overlay.insertAdjacentHTML('beforeend', panels);
  const controls = new Controls(app.canvas, { touch: { buttons: {} } });
  let chosen = VIEWS[0];
  offerViews(VIEWS, (choice) => {
    chosen = choice;
    view.projection = choice.projection;
    camera.pitch = 0;
    controls.configure({ look: choice.pitches !== undefined });
    showKeys(byId('keys'), choice.pitches ? FORWARD_KEYS : OVERHEAD_KEYS);
  });

  const position = byId('position');
  app.ticker.add(({ deltaMS }) => {
    const input = controls.read();
    const [least, most] = chosen.pitches ?? [0, 0];
    if (input.yaw) hero.turn(input.yaw);
    camera.pitch = Math.min(Math.max(camera.pitch + input.pitch, least), most);
    camera.zoom = zoomFor(app.screen);
    hero.intent = view.steer(input);
    world.advance(deltaMS / 1000);
    showText(position, describePosition(hero));
  });
}
