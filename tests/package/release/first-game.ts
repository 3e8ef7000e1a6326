import { Controls } from '@tileprism/controls';
import { TileMap, World, doorAhead, walker } from '@tileprism/core';
import { WorldView, crossFade, flat, isometric, mode7, raycast, voxel } from '@tileprism/render';
import { Application, Text } from 'pixi.js';

// The map. Each character of the legend is a tile with some traits.
const map = TileMap.fromRows(['###########', '#....#....#', '#....D....#', '#....#....#', '###########'], {
  tileSize: 16,
  legend: { '#': { solid: true }, D: { form: 'door' } },
});

// The rules. They know nothing of how they are drawn.
const world = new World(map);
const hero = world.spawn({ x: 18, y: 34, width: 12, height: 12, behaviour: walker({ speed: 90 }) });
let coins = 0;
for (const x of [52, 116, 148]) {
  const coin = world.spawn({ x, y: 37, width: 6, height: 6, sensor: true, colour: 0xffd84a });
  coin.on('enter', ({ actor }) => {
    if (actor !== hero) return;
    world.remove(coin);
    coins++;
  });
}

// The picture. A view is a Pixi container, so a score is one more child of the stage.
const app = new Application();
await app.init({ preference: 'webgl', resizeTo: window });
document.body.append(app.canvas);
const view = await WorldView.create({ renderer: app.renderer, world, projection: flat() });
const score = new Text({ x: 12, y: 8, style: { fill: 'white', stroke: { color: 'black', width: 4 } } });
app.stage.addChild(view, score);
view.camera.follow(hero);
view.camera.zoom = 4;

const projections = [flat(), isometric(), mode7(), raycast(), voxel()];
addEventListener('keydown', ({ key }) => {
  const projection = projections[Number(key) - 1];
  if (projection) crossFade(view, projection);
});

// Each frame: what the player holds becomes an intent, and the world moves on.
const controls = new Controls(app.canvas, { bindings: { use: ['KeyF', 'PadWest'] } });
app.ticker.add(({ deltaMS }) => {
  const input = controls.read();
  hero.intent = view.steer(input);
  if (input.actions.use.pressed) doorAhead(world, hero)?.toggle();
  world.advance(deltaMS / 1000);
  score.text = coins < 3 ? `${coins} of 3 coins` : 'You win!';
});
