import { Application } from 'pixi.js';
import { inAddress } from './page/address.js';
import { byId, create, messageOf } from './page/elements.js';
import { SCENES, type Scene } from './scenes.js';

const scene = inAddress('scene', SCENES);
const status = byId('status');

function linkTo(other: Scene): HTMLElement {
  const link = create('a', other.label);
  link.href = `?scene=${other.id}`;
  if (other === scene) link.setAttribute('aria-current', 'page');
  return link;
}

async function main(): Promise<void> {
  document.title = `${scene.label} · Tileprism`;
  status.textContent = `Loading the ${scene.id}…`;
  byId('scenes').append(...SCENES.map(linkTo));

  const [host, overlay] = [byId('game'), byId('overlay')];
  const app = new Application();
  const resolution = Math.min(devicePixelRatio, 2);
  const [script] = await Promise.all([
    scene.load(),
    app.init({ preference: 'webgl', resizeTo: host, resolution, autoDensity: true }),
  ]);
  await script.start(app, overlay);
  overlay.dataset['scene'] = scene.id;
  host.prepend(app.canvas);
  status.hidden = true;
  overlay.hidden = false;
}

main().catch((error: unknown) => {
  status.setAttribute('role', 'alert');
  status.textContent = `The ${scene.id} cannot be shown. ${messageOf(error)}`;
  console.error(error);
});
