import { type Point, World } from '@tileprism/core';
import type { Application } from 'pixi.js';
import village from '../../assets/village.tmx';
import { GRAVITY, Hero } from '../island/hero.js';
import { directionOnScreen } from '../island/views.js';
import { spawnVillagers } from '../island/villagers.js';
import { minutesAndSeconds } from '../page/clock-time.js';
import { showProgress } from '../page/loading.js';
import { QuestPanel } from '../page/quest-panel.js';
import { Stage } from '../page/stage.js';
import { onTap } from '../page/taps.js';
import { Brood, type News } from './brood.js';
import { bringToLife } from './life.js';
import { SUN, VIEWS } from './views.js';
import './village.css';

const YELLOW = '#ffdc52';

/** A map that was drawn flat, with nothing in it for Tileprism, rises into the diorama. Five ducklings are lost in it. */
export async function start(app: Application): Promise<void> {
  // With gravity along z, smoke and butterflies can keep off the ground.
  const world = new World(await village.load({ onProgress: showProgress }), { gravityZ: GRAVITY });
  const hero = new Hero(world, { canJump: false });
  const brood = new Brood(world, hero.actor, announce);
  spawnVillagers(world);
  bringToLife(world);

  const stage = await Stage.create(app, {
    world,
    hero: hero.actor,
    views: VIEWS,
    opening: { to: 'diorama', after: 1.2, duration: 2.4 },
    across: 410,
    bindings: { guide: ['PadNorth'] },
    touchButtons: {},
    keys: [['Walk to', ['Click']]],
    marks: () => [
      { ...brood.mother.middle, colour: '#ffffff' },
      ...brood.lost.map(({ place: { x, y } }) => ({ x, y, colour: YELLOW })),
    ],
    update({ actions }) {
      if (actions.guide.pressed) guide();
      updatePanel();
    },
  });
  const colours = brood.ducklings.map(() => YELLOW);
  const panel = new QuestPanel(stage.hud, { label: 'Ducklings found', colours, guide });
  stage.eachView((view) => {
    view.sun = SUN;
    onTap(view, (pick) => walkTo(pick.actor?.middle ?? pick));
  });

  function walkTo({ x, y }: Point): void {
    if (!hero.walkTo({ x, y })) stage.say('There is no way there on foot.');
  }

  function guide(): void {
    if (brood.goal) walkTo(brood.goal);
  }

  function updatePanel(): void {
    const { ducklings, goal } = brood;
    const found = ducklings.map(({ state }) => state !== 'lost');
    panel.update({ found, hint: hintOf(brood), direction: goal && directionOnScreen(stage.view, hero.actor, goal) });
  }

  function again(): void {
    hero.goHome();
    brood.restart();
  }

  function announce(news: News): void {
    if (news.kind === 'found') stage.say(`Peep! ${news.duckling.name} follows you.`);
    if (news.kind === 'returned') stage.say(`Quack! Their mother counts, and is ${brood.lost.length} short.`);
    if (news.kind !== 'won') return;
    hero.stop();
    updatePanel();
    const text = `You brought all ${brood.ducklings.length} ducklings back in ${minutesAndSeconds(brood.stopwatch.seconds)}.`;
    stage.win({ title: 'Everyone is home!', text, again });
  }
}

function hintOf({ ducklings, lost, nearestLost, goal }: Brood): string {
  if (!goal) return 'The family is out for a swim.';
  if (!nearestLost) return 'Lead the ducklings to their mother, by the pond.';
  const where = `${nearestLost.name} is ${nearestLost.hint}.`;
  return lost.length === ducklings.length ? `The ducklings have strayed! ${where}` : where;
}
