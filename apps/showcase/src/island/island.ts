import { World } from '@tileprism/core';
import type { Application } from 'pixi.js';
import island from '../../assets/island.tmx';
import { minutesAndSeconds } from '../page/clock-time.js';
import { showProgress } from '../page/loading.js';
import { QuestPanel } from '../page/quest-panel.js';
import { Stage } from '../page/stage.js';
import { onTap } from '../page/taps.js';
import { GRAVITY, Hero } from './hero.js';
import { type News, Quest } from './quest.js';
import { dipIndoors, directionOnScreen, viewOptions } from './views.js';
import { spawnVillagers } from './villagers.js';

const LANTERN = { colour: 0xffe0b0, radius: 60, strength: 0.8 };
const NO_WAY = 'There is no way there on foot.';
/** The seconds that the cameras take to settle after the hero goes in or out. */
const THRESHOLD_TIME = 0.7;

/** A small game on one Tiled map, in every view. */
export async function start(app: Application): Promise<void> {
  const world = new World(await island.load({ onProgress: showProgress }), { gravityZ: GRAVITY });
  const hero = new Hero(world);
  const quest = new Quest(world, hero.actor, announce);
  spawnVillagers(world);

  let indoors = 0;
  const stage = await Stage.create(app, {
    world,
    hero: hero.actor,
    views: viewOptions,
    across: 340,
    bindings: { guide: ['PadNorth'] },
    keys: [
      ['Jump', ['Space']],
      ['Walk to', ['Click']],
    ],
    marks: () => quest.goals,
    update({ actions }, seconds) {
      if (actions.guide.pressed) guide();
      const { isIndoors } = hero;
      if (isIndoors !== (hero.actor.light !== undefined)) hero.actor.light = isIndoors && LANTERN;
      if (isIndoors || indoors > 0) {
        indoors = Math.min(Math.max(indoors + (isIndoors ? seconds : -seconds) / THRESHOLD_TIME, 0), 1);
        for (const view of stage.views) dipIndoors(view, indoors);
      }
      updatePanel();
    },
  });
  const colours = quest.shards.map(({ colour }) => colour);
  const panel = new QuestPanel(stage.hud, { label: 'Shards found', colours, guide });

  stage.eachView((view) =>
    onTap(view, (pick) => {
      const { x, y } = pick.actor?.middle ?? pick;
      // A click on the top of a wall means the ground beside it.
      if (!hero.walkTo({ x, y, z: pick.actor?.z ?? pick.z }) && !hero.walkTo({ x, y })) stage.say(NO_WAY);
    }),
  );

  function guide(): void {
    if (quest.nearest && !hero.headFor(quest.nearest)) stage.say(NO_WAY);
  }

  function updatePanel(): void {
    const { shards, nearest } = quest;
    const direction = nearest && directionOnScreen(stage.view, hero.actor, nearest);
    panel.update({ found: shards.map((shard) => quest.has(shard)), hint: hintOf(quest), direction });
  }

  function restart(): void {
    hero.goHome();
    quest.restart();
  }

  function announce(news: News): void {
    if (news.kind === 'found') stage.say(`You found the ${news.shard.name} shard!`);
    if (news.kind === 'early') stage.say('The altar waits for all of the shards.');
    if (news.kind !== 'won') return;
    stage.eachView(({ camera }) => camera.shake({ duration: 0.8 }));
    hero.stop();
    updatePanel();
    const text = `You brought all ${quest.shards.length} shards home in ${minutesAndSeconds(quest.stopwatch.seconds)}.`;
    stage.win({ title: 'The prism is whole again!', text, again: restart });
  }
}

function hintOf(quest: Quest): string {
  const { shards, nearest } = quest;
  const found = shards.filter((shard) => quest.has(shard)).length;
  if (!nearest) return 'The prism is whole again.';
  if (found === shards.length) return `Bring the shards to the altar, ${nearest.hint}.`;
  if (found === 0) return `The prism has shattered! Find its shards. One lies ${nearest.hint}.`;
  return `The ${nearest.name} shard lies ${nearest.hint}.`;
}
