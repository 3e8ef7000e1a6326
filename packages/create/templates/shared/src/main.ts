// The page: it shows the game, and passes on what the player does.
import { Controls } from '@tileprism/controls';
import { WorldView, morph } from '@tileprism/render';
import { hotReload } from '@tileprism/vite-plugin/client';
import { Application } from 'pixi.js';
import { placeCoins } from './coins.js';
import { PROJECTIONS, TOUCH_BUTTONS, createGame } from './game.js';

const { world, hero } = await createGame();
let coins = placeCoins(world, hero);
// Each save in Tiled reaches the running game, and the hero stays where it is.
hotReload(world, () => (coins = placeCoins(world, hero)));

const app = new Application();
await app.init({ preference: 'webgl', resizeTo: window, resolution: devicePixelRatio, autoDensity: true });
document.body.prepend(app.canvas);

let shown = 0;
const view = await WorldView.create({ renderer: app.renderer, world, projection: PROJECTIONS[shown]! });
app.stage.addChild(view);
view.camera.follow(hero, { smoothing: 0.1 });

/** A flat view shows up to 17 rows of 16 px tiles, at a whole zoom. The others frame the map by themselves. */
function fitZoom(): void {
  const flatZoom = Math.max(1, Math.ceil(app.screen.height / (17 * 16)));
  view.camera.zoom = view.projection.name === 'flat' ? flatZoom : 1;
}
fitZoom();
app.renderer.on('resize', fitZoom);

function switchView(): void {
  shown = (shown + 1) % PROJECTIONS.length;
  morph(view, PROJECTIONS[shown]!);
  fitZoom();
}
const button = document.querySelector<HTMLButtonElement>('#view')!;
button.addEventListener('click', switchView);
// A button that took the focus would be pressed again by the space bar.
button.addEventListener('mousedown', (event) => event.preventDefault());

const score = document.querySelector('#score')!;
function showScore(): void {
  const found = coins.filter((coin) => coin.removed).length;
  const text = found < coins.length ? `${found} of ${coins.length} coins` : 'You found every coin!';
  if (score.textContent !== text) score.textContent = text;
}

const controls = new Controls(app.canvas, {
  bindings: { switchView: ['KeyV', 'PadNorth'] },
  touch: { buttons: TOUCH_BUTTONS },
});
app.ticker.add(({ deltaMS }) => {
  const input = controls.read();
  if (input.actions.switchView.pressed) switchView();
  hero.intent = view.steer(input);
  world.advance(deltaMS / 1000);
  showScore();
});

// To try things in the browser's console, such as `game.hero.x += 32`.
if (import.meta.env.DEV) Object.assign(window, { game: { world, hero, view } });
