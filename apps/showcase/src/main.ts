import { Application } from 'pixi.js';
import { inAddress } from './page/address.js';
import { catchDrops } from './page/drops.js';
import { byId, create, messageOf } from './page/elements.js';
import { showFrameTime } from './page/frame-time.js';
import { followKeyboardLayout } from './page/keys.js';
import { beginPhase, endLoading, failLoading } from './page/loading.js';
import { SCENES, type Scene } from './scenes.js';

const scene = inAddress('scene', SCENES);

function linkTo(other: Scene): HTMLElement {
  const link = create('a', other.label);
  link.href = `?scene=${other.id}`;
  if (other === scene) link.setAttribute('aria-current', 'page');
  return link;
}

/** Following the link to this scene would start its game over. With a modifier it opens elsewhere. */
function stayHere(event: MouseEvent): void {
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
}

async function main(): Promise<void> {
  document.title = `${scene.label} · Tileprism`;
  byId('scenes').append(...SCENES.map(linkTo));
  followKeyboardLayout();
  catchDrops();
  beginPhase('code');

  // A renderer can only draw the kinds of Pixi object, such as `Graphics`, that were imported before it started.
  const script = await scene.load();
  const [host, overlay] = [byId('game'), byId('overlay')];
  const app = new Application();
  const resolution = Math.min(devicePixelRatio, 2);
  await app.init({ preference: 'webgl', resizeTo: host, resolution, autoDensity: true, background: 0x1b1628 });
  // Pixi only hears of the window's size, and the page's layout changes the host's too.
  new ResizeObserver(() => app.resize()).observe(host);
  host.prepend(app.canvas);

  beginPhase('map');
  overlay.dataset['scene'] = scene.id;
  await script.start(app, overlay);
  showFrameTime(byId('frame-time'), app.ticker);
  endLoading();
  byId('scenes').querySelector<HTMLElement>('a[aria-current]')?.addEventListener('click', stayHere);
}

main().catch((error: unknown) => {
  failLoading(`${scene.label} cannot be shown. ${messageOf(error)}`);
  console.error(error);
});
