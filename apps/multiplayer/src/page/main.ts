// Joins the treasure hunt, and shows it. The address may give a `name` and a `view`.
import { joinWorld } from '@tileprism/colyseus';
import { Controls } from '@tileprism/controls';
import type { Actor } from '@tileprism/core';
import { WorldView } from '@tileprism/render';
import { Application } from 'pixi.js';
import island from '../../../showcase/assets/island.tmx';
import { personSheet } from '../../../showcase/src/island/people.js';
import { HERO_BEHAVIOUR, type HuntIntent, LOOKS, ROOM } from '../rules.js';
import { ENDINGS, say, showGame } from './panel.js';
import { label, offerViews, projectionNamed } from './views.js';

const SHEETS = Array.from({ length: LOOKS }, (_, look) => personSheet(look));
const TOKEN = 'reconnection token';

async function play(): Promise<void> {
  const address = new URLSearchParams(location.search);
  const app = new Application();
  await app.init({ preference: 'webgl', resizeTo: window, resolution: devicePixelRatio, autoDensity: true });
  document.body.prepend(app.canvas);

  // The token is kept only across a reload. A duplicated tab would otherwise take this one's hero.
  const reconnectionToken = sessionStorage.getItem(TOKEN) ?? undefined;
  sessionStorage.removeItem(TOKEN);
  const arrivals: Actor[] = [];
  const game = await joinWorld(new URL('.', location.href).href, {
    room: ROOM,
    map: await island.load(),
    behaviour: HERO_BEHAVIOUR,
    options: { name: address.get('name') },
    reconnectionToken,
    equip(actor) {
      actor.sprite = { sheet: SHEETS[Number(actor.data.look)]!, shadow: true };
      if (actor.kind === 'hero') arrivals.push(actor);
    },
  });
  addEventListener('pagehide', () => sessionStorage.setItem(TOKEN, game.room.reconnectionToken));
  void game.ended.then((reason) => say(ENDINGS[reason]));

  const { world, hero } = game;
  const view = await WorldView.create({
    renderer: app.renderer,
    world,
    projection: projectionNamed(address.get('view')),
  });
  app.stage.addChild(view).camera.follow(hero);
  const controls = new Controls(app.canvas, {
    bindings: { dig: ['KeyF', 'PadWest'] },
    touch: { buttons: { dig: 'Dig', jump: 'Jump' } },
  });
  const suitView = (): void => {
    const { name } = view.projection;
    controls.configure({ look: name === 'raycast' });
    view.camera.zoom = name === 'flat' || name === 'isometric' ? 3 : 1;
  };
  suitView();
  offerViews(view, suitView);

  app.ticker.add(({ elapsedMS }) => {
    const input = controls.read();
    const { held, pressed } = input.actions.dig;
    const intent: HuntIntent = { ...view.steer(input), dig: held || pressed };
    hero.turn(input.yaw);
    hero.intent = intent;
    game.advance(elapsedMS / 1000);
    for (const actor of arrivals.splice(0)) if (actor !== hero && !actor.removed) label(view, actor);
    showGame(game);
  });
}

play().catch((error: unknown) => say(error instanceof Error ? error.message : String(error)));
