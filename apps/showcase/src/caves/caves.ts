import type { Application } from 'pixi.js';
import caves from '../../assets/caves.tmj';
import { minutesAndSeconds } from '../page/clock-time.js';
import { messageOf } from '../page/elements.js';
import { showProgress } from '../page/loading.js';
import { complain, say } from '../page/notice.js';
import { Stage } from '../page/stage.js';
import { addBedrock } from './bedrock.js';
import { fitFollowing, following } from './cameras.js';
import { addCursor } from './cursor.js';
import { Game } from './game.js';
import { createPouch } from './pouch.js';
import { type Tool, Tools } from './tools.js';
import './caves.css';

/** A platformer from one Tiled map, whose rock can be dug and built on. */
export async function start(app: Application): Promise<void> {
  const game = new Game(await caves.load({ onProgress: showProgress }));
  const { world, miner } = game;
  const tools = new Tools(game, say);
  const pouch = createPouch(game);
  const unfound = (): Game['gems'] => game.gems.filter(({ actor }) => !actor.removed);

  const stage: Stage<Tool> = await Stage.create<Tool>(app, {
    world,
    hero: miner,
    follow: following(),
    mouseLook: [],
    bindings: { dig: ['KeyX', 'KeyJ', 'PadWest'], build: ['KeyC', 'KeyK', 'PadEast'] },
    touchButtons: { jump: 'Jump', dig: 'Dig', build: 'Build' },
    keys: [
      ['Dig', ['KeyX']],
      ['Build', ['KeyC']],
      ['or', ['Click']],
      ['Aim', ['KeyW', 'KeyS']],
    ],
    marks: () => unfound().map(({ actor, colour }) => ({ ...actor.middle, colour })),
    update(input) {
      for (const view of stage.views) if (view.visible) fitFollowing(view, miner);
      tools.update(input);
      pouch.refresh();
    },
  });
  stage.hud.append(pouch.panel);
  stage.eachView((view) => {
    tools.pointer.watch(view);
    addBedrock(view);
    addCursor(view, tools);
  });

  game.onBurn = () => stage.eachView(({ camera }) => camera.shake());
  const explain = (): void => say(`Find the ${game.gems.length} gems. Some take digging or building.`);
  const again = (): void =>
    void caves
      .load()
      .then((map) => game.restart(map))
      .then(explain, (error: unknown) => complain(messageOf(error)));
  game.onGem = ({ name }) => {
    const { length } = unfound();
    if (length > 0) return say(`The ${name}! ${length} to go.`);
    pouch.refresh();
    const text = `You found all ${game.gems.length} gems in ${minutesAndSeconds(game.seconds)}.`;
    stage.win({ title: 'The rainbow is yours!', text, again });
  };
  explain();
}
