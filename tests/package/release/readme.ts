import { Application } from 'pixi.js';
import { World, findStart, loadMap, walker } from '@tileprism/core';
import { WorldView, flat, raycast } from '@tileprism/render';
import { Controls } from '@tileprism/controls';

const app = new Application();
await app.init({ preference: 'webgl', resizeTo: window });
document.body.append(app.canvas);

const world = new World(await loadMap('island.tmx'));
const hero = world.spawn({ ...findStart(world, { width: 12, height: 12 }), behaviour: walker({ speed: 90 }) });
const view = await WorldView.create({ renderer: app.renderer, world, projection: flat() });
app.stage.addChild(view).camera.follow(hero);

const controls = new Controls(app.canvas);
app.ticker.add(({ deltaMS }) => {
  hero.intent = view.steer(controls.read()); // "up" is up on screen, or forward, in every view
  world.advance(deltaMS / 1000);
});

view.projection = raycast(); // same hero, same walls, first person
