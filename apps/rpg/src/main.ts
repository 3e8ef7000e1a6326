// Shows the game in a page.
import { Controls } from '@tileprism/controls';
import { type TileMap, fogOf, loadMap, streamMap } from '@tileprism/core';
import { WorldView, diorama, loadMapImages, mode7, morph, raycast, setDaylight, setFogOfWar } from '@tileprism/render';
import { Application } from 'pixi.js';
import { act, dash } from './actions.js';
import { FULL_HEALTH, type Quest, startQuest } from './quest.js';

const SAVE = 'the-lost-shard';
const PROJECTIONS = [diorama(), mode7(), raycast()];

async function load(name: string): Promise<TileMap> {
  const map = name === 'isle' ? await streamMap('isle.world', { loadRadius: 200 }) : await loadMap(`${name}.tmj`);
  await loadMapImages(map);
  return map;
}

function light(view: WorldView, { mapName, world }: Quest): void {
  setFogOfWar(view, mapName === 'crypt' ? fogOf(world) : null);
  setDaylight(view, mapName === 'crypt' ? null : 16);
}

function show(id: string, text: string): void {
  const element = document.getElementById(id)!;
  if (element.textContent !== text) element.textContent = text;
}

async function keep(quest: Quest, action: 'save' | 'load'): Promise<string> {
  if (action === 'save') localStorage.setItem(SAVE, JSON.stringify(quest.save()));
  else if (localStorage.getItem(SAVE)) await quest.restore(JSON.parse(localStorage.getItem(SAVE)!));
  else return 'There is no saved game yet.';
  return action === 'save' ? 'Saved.' : 'Loaded.';
}

async function play(): Promise<void> {
  const app = new Application();
  await app.init({ preference: 'webgl', resizeTo: window, resolution: devicePixelRatio, autoDensity: true });
  document.body.prepend(app.canvas);

  const views: WorldView[] = [];
  const quest = await startQuest(load, (arrived) => views.forEach((view) => light(view, arrived)));
  const { world, hero } = quest;
  const view = await WorldView.create({ renderer: app.renderer, world, projection: PROJECTIONS[0]! });
  views.push(app.stage.addChild(view));
  view.camera.follow(hero);
  view.camera.zoom = 1.4;
  light(view, quest);

  const bindings = { act: ['KeyF', 'PadWest'], view: ['KeyV', 'PadNorth'], save: ['KeyK'], load: ['KeyL'] } as const;
  const controls = new Controls(app.canvas, { bindings });
  const say = (message: unknown): string => (hero.data.message = String(message));
  app.ticker.add(({ deltaMS }) => {
    const input = controls.read();
    const { actions } = input;
    hero.intent = view.steer(input);
    if (actions.act.pressed) act(quest);
    if (actions.jump.pressed) dash(quest);
    if (actions.view.pressed) morph(view, PROJECTIONS[PROJECTIONS.indexOf(view.projection) + 1] ?? PROJECTIONS[0]!);
    for (const action of ['save', 'load'] as const) if (actions[action].pressed) keep(quest, action).then(say, say);
    if (!quest.isTravelling) world.advance(deltaMS / 1000);

    const { health, hasSpade, hasShard, message } = hero.data;
    const hearts = '♥'.repeat(health).padEnd(FULL_HEALTH, '♡');
    show('status', [hearts, quest.mapName, hasSpade && 'spade', hasShard && 'shard'].filter(Boolean).join(' · '));
    show('message', message);
  });
}

play().catch((error: unknown) => show('message', String(error)));
