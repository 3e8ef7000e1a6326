import { beforeEach, describe, expect, test } from 'vitest';
import type { Player } from './player.js';
import { visits } from './visit.js';

// Read off island.tmx: the hero's 10 px box is centred on "start", and a cottage's wall lies due west of it.
const START = { x: 419, y: 579, bearing: 0 };
const COTTAGE_WALL_X = 15 * 16;

const visit = visits();
let url: string;
let player: Player;
let problems: readonly string[];

beforeEach(async () => {
  ({ url, player, problems } = await visit({ viewport: { width: 400, height: 300 } }));
});

describe('playing', () => {
  test('the hero walks from the start and stops flush against a wall', async () => {
    await player.open(url);
    expect(await player.position()).toEqual(START);

    const atWall = { x: COTTAGE_WALL_X, y: START.y, bearing: 270 };
    await player.hold('ArrowLeft', ({ x }) => x <= atWall.x);
    let pushes = 0;
    expect(await player.hold('KeyA', () => ++pushes > 10)).toEqual(atWall);

    const alongWall = await player.hold('KeyW', ({ y }) => y < START.y);
    expect(alongWall).toMatchObject({ x: atWall.x, bearing: 0 });
    expect(problems).toEqual([]);
  });
});
