import type { Lab } from '../lab.js';
import { type Row, atLeast, atMost, round } from '../report.js';
import type { TickResult } from './trials.js';

const CROWD = { cells: 256, actors: 10_000 };
/** Ten times the actors on ten times the area. */
const THRONG = { cells: 810, actors: 100_000 };

export async function* motion(lab: Lab): AsyncIterable<Row> {
  for (const distance of [2, 16]) {
    const ours = await lab.inNode<number>('moves of tileprism', { distance });
    const theirs = await lab.inNode<number>('moves of bump', { distance });
    yield atLeast(
      `A move of ${distance} px, against bump-ts`,
      theirs / ours,
      30,
      `${round(ours)} and ${round(theirs)} ns`,
    );
  }

  const inNode = (options: object, name = 'tileprism') => lab.inNode<TickResult>(`ticks of ${name}`, options);
  const inBrowser = (name: string) => lab.inBrowser<TickResult>(`ticks of ${name}`, CROWD);
  const bump = await inNode(CROWD, 'bump');
  const crowd = await inNode(CROWD);
  const throng = await inNode(THRONG);
  const vast = await inNode({ ...CROWD, cells: 4096, within: CROWD.cells });
  const scattered = await inNode({ ...CROWD, cells: 4096 });
  const [inPage, phaser] = [await inBrowser('tileprism'), await inBrowser('phaser')];
  yield atLeast('A tick of 10,000 actors, against bump-ts', bump.ms / crowd.ms, 20, both(crowd, bump));
  yield atLeast('The same in Chromium, against Phaser Arcade', phaser.ms / inPage.ms, 10, both(inPage, phaser));
  yield atMost('100,000 actors, against 10,000', throng.ms / crowd.ms, 15, both(throng, crowd));
  yield atMost('The same actors on 4096² cells, against 256²', vast.ms / crowd.ms, 1.5, both(vast, crowd));
  yield atMost('As many scattered all over 4096² cells', scattered.ms / crowd.ms, 1.5, both(scattered, crowd));

  const overlaps = [crowd, throng, vast, scattered, inPage].reduce((sum, result) => sum + result.overlaps, 0);
  const figures = `${overlaps} (bump-ts ${bump.overlaps}, Phaser ${phaser.overlaps})`;
  yield { work: 'Overlapping pairs', figures, target: { text: '0', met: overlaps === 0 } };
  const paces = `${round(crowd.pace)} (bump-ts ${round(bump.pace)}, Phaser ${round(phaser.pace)})`;
  yield { work: 'Pixels that an actor gains in a tick', figures: paces };

  // The smallest thing that V8 allocates is 12 bytes.
  const bytes = (await lab.inNode<number>('garbage of tileprism', CROWD)) / CROWD.actors;
  yield {
    work: 'Bytes allocated per actor and tick',
    figures: bytes.toFixed(3),
    target: { text: 'none', met: bytes < 0.1 },
  };
}

function both(first: TickResult, second: TickResult): string {
  return `${round(first.ms)} and ${round(second.ms)} ms`;
}
