import { describe, expect, it } from 'vitest';
import { LEGEND, type SceneOptions, blank, placeOf, run, worldOf } from '../../../../tests/support/worlds.js';
import { type Intent, type PlatformerOptions, TileMap, World, platformer, sliceSheet } from '../index.js';

const JUMP = { jump: true };
const EAST = { x: 1 };
const UP = { y: -1 };
const DOWN = { y: 1 };
const FIELD = [...blank(30, 8), '@'.padEnd(30, '.'), '#'.repeat(30)];

/** A hero of 12 × 14 stands in the middle of the cell marked `@`. */
function setUp(rows: string[], options?: PlatformerOptions, scene?: SceneOptions) {
  const world = worldOf(rows, scene);
  const row = rows.findIndex((line) => line.includes('@'));
  const start = { x: rows[row]!.indexOf('@') * 16 + 2, y: row * 16 + 2 };
  const actor = world.spawn({ ...start, width: 12, height: 14, behaviour: platformer(options) });
  /** Returns how high above its start the hero is after each tick. */
  const hold = (intent: Partial<Intent>, ticks: number, after?: (tick: number) => void) => {
    const heights: number[] = [];
    actor.intent = { x: 0, y: 0, ...intent };
    run(world, ticks, (tick) => {
      heights.push(start.y - actor.y);
      after?.(tick);
    });
    return heights;
  };
  hold({}, 1);
  return { world, actor, hold };
}

const peakOf = (heights: number[]) => Math.max(...heights);

describe('running', () => {
  it('reaches its speed in the time given, and stops in as long', () => {
    const { actor, hold } = setUp(FIELD, { speed: 120, timeToSpeed: 0.05 });
    const speeds: number[] = [];
    for (const intent of [EAST, {}]) hold(intent, 4, () => speeds.push(Math.round(actor.vx)));
    expect(speeds).toEqual([40, 80, 120, 120, 80, 40, 0, 0]);
  });

  it('gains speed in the air by a share of that', () => {
    const { actor, hold } = setUp(FIELD, { speed: 120, timeToSpeed: 0.05, airControl: 0.25 });
    hold({ ...JUMP, ...EAST }, 3);
    expect(actor.vx).toBeCloseTo(30, 9);
  });

  it.each([
    [{ x: Math.SQRT1_2, y: -Math.SQRT1_2 }, 120],
    [{ x: 0.5 }, 60],
    [{ x: 9 }, 120],
  ])('for the intent %o is at %d', (intent, speed) => {
    const { actor, hold } = setUp(FIELD, { speed: 120, timeToSpeed: 0 });
    hold(intent, 1);
    expect(actor.vx).toBeCloseTo(speed, 9);
  });

  it('faces the way last asked for', () => {
    const { actor, hold } = setUp(FIELD);
    hold({ x: -1 }, 1);
    hold({}, 5);
    expect(actor.heading).toBe(Math.PI);
  });

  it('goes over a hill at a steady speed, on the ground all the way', () => {
    const { actor, hold } = setUp(['........', '.../L...', '@./##L..', '########'], { speed: 90, timeToSpeed: 0 });
    const heights = hold(EAST, 70, (tick) => {
      expect([actor.x, actor.blocked.down]).toEqual([expect.closeTo(2 + 1.5 * (tick + 1), 6), true]);
    });
    expect([peakOf(heights), heights.at(-1)]).toEqual([expect.closeTo(32, 6), expect.closeTo(0, 6)]);
  });

  it('rests on a slope without slipping, and jumps its full height from there', () => {
    const { actor, hold } = setUp([...blank(3, 5), '@/#', '###'], { jumpHeight: 40 });
    hold(EAST, 5);
    const [rest] = hold({}, 10).slice(-1);
    const { x } = actor;
    hold({}, 30);
    expect(rest).toBeGreaterThan(4);
    expect([actor.x, peakOf(hold(JUMP, 60)) - rest!]).toEqual([x, expect.closeTo(40, 6)]);
  });
});

describe('a jump', () => {
  it.each([
    [48, 0.4, 24, 0],
    [100.5, 0.25, 15, 900],
    [7, 1, 60, 5000],
    [20, 0.109, 7, 0],
    [20, 0.001, 1, 0],
  ])(
    'of %d pixels in %d s peaks just so high at tick %d, under a gravity of %d',
    (jumpHeight, timeToPeak, tick, gravity) => {
      const heights = setUp(FIELD, { jumpHeight, timeToPeak }, { gravity }).hold(JUMP, 150);
      expect([peakOf(heights), heights.indexOf(peakOf(heights)) + 1]).toEqual([expect.closeTo(jumpHeight, 9), tick]);
    },
  );

  it.each([1, 8, 49, 256])('by default clears 3 cells of %d pixels and not 4', (tileSize) => {
    const climbs = (cells: number) => {
      const rows = [...blank(3, 2), ...Array(cells).fill('.##')];
      const world = new World(TileMap.fromRows(rows, { tileSize }));
      const size = 0.75 * tileSize;
      const actor = world.spawn({
        x: 0,
        y: rows.length * tileSize - size,
        width: size,
        height: size,
        behaviour: platformer(),
      });
      actor.intent = { x: 1, y: 0, jump: true };
      run(world, 90);
      return actor.x > tileSize;
    };
    expect([climbs(3), climbs(4)]).toEqual([true, false]);
  });

  it('is higher the longer the button is held', () => {
    const peaks = [1, 4, 8, 16, 24].map((ticks) => {
      const { hold } = setUp(FIELD, { jumpHeight: 48, minJumpHeight: 12 });
      return peakOf([...hold(JUMP, ticks), ...hold({}, 60)]);
    });
    // What has been risen when the button comes up, and a quarter of the rest.
    const risen = [1, 4, 8, 16, 24].map((ticks) => 48 * (1 - (1 - ticks / 24) ** 2));
    expect(peaks).toEqual(risen.map((height) => expect.closeTo(height + (48 - height) / 4, 1)));
  });

  it("leaves alone a throw that is the game's own", () => {
    const { actor, hold } = setUp(FIELD, { jumpHeight: 48, timeToPeak: 0.4 });
    actor.vy = -300 - 5;
    expect(peakOf(hold({}, 60))).toBeCloseTo(75, 6);
  });

  it.each([
    ['#', '@', '#'],
    ['#', '.', '@', '#'],
  ])('is not repeated with the button held under the ceiling of %s%s%s', (...rows) => {
    const heights = setUp(rows).hold(JUMP, 120);
    const landing = heights.indexOf(0);
    expect([landing > 0, peakOf(heights.slice(landing))]).toEqual([true, 0]);
  });

  it('cannot be made again in the air', () => {
    const { hold } = setUp(FIELD, { jumpHeight: 48, minJumpHeight: 48, graceTime: 1 });
    expect(peakOf([...hold(JUMP, 2), ...hold({}, 2), ...hold(JUMP, 40)])).toBeCloseTo(48, 6);
  });

  it.each([
    [0.1, 5, true],
    [0.1, 6, false],
    [0, 0, false],
  ])('with %d s of grace, %d ticks after the tick that left a ledge, works: %s', (graceTime, ticks, works) => {
    const { actor, hold } = setUp(['...', '@..', '#..', ...blank(3, 6)], { graceTime });
    while (actor.blocked.down) hold(EAST, 1);
    hold({}, ticks);
    hold(JUMP, 1);
    expect(actor.vy < 0).toBe(works);
  });

  it.each([
    [0.1, 6, true],
    [0.1, 7, false],
    [0, 1, false],
    [0, 0, true],
  ])('with %d s of buffer, pressed %d ticks before it is on the ground, works: %s', (jumpBuffer, early, works) => {
    const drop = () => {
      const scene = setUp(FIELD, { jumpBuffer, graceTime: 0 });
      scene.actor.y -= 50;
      return scene;
    };
    const falling = drop().hold({}, 60).indexOf(0) + 1;
    const { actor, hold } = drop();
    hold({}, falling - early);
    hold(JUMP, early + 1);
    expect(actor.vy < 0).toBe(works);
  });

  it('is eased round the corner of a ceiling', () => {
    const { actor, hold } = setUp([...blank(2, 3), '#.', '..', '.@', '##'], { jumpHeight: 60 });
    actor.x = 13;
    expect([peakOf(hold(JUMP, 30)), actor.x]).toEqual([expect.closeTo(60, 5), 16]);
  });
});

it('falls no faster than its fall speed', () => {
  const { actor, hold } = setUp(['@'], { fallSpeed: 200 }, { edges: 'open' });
  hold({}, 100);
  expect((actor.y - actor.previousY) * 60).toBeCloseTo(200, 6);
});

describe('a one-way platform', () => {
  it('is jumped through and landed on', () => {
    expect(
      setUp([...blank(1, 3), '-', '@', '#'])
        .hold(JUMP, 60)
        .at(-1),
    ).toBe(32);
  });

  it('is dropped through with down and jump, as far as the next one', () => {
    const { hold } = setUp(['.', '@', '-', '-', '.', '#']);
    expect(hold(DOWN, 10).at(-1)).toBe(0);
    const heights = hold({ ...DOWN, ...JUMP }, 60);
    expect([peakOf(heights) < 0, heights.at(-1)]).toEqual([true, -16]);
  });

  it('is not what solid ground is, where down and jump is a jump', () => {
    expect(peakOf(setUp(FIELD, { jumpHeight: 40 }).hold({ ...DOWN, ...JUMP }, 40))).toBeCloseTo(40, 6);
  });
});

describe('a moving platform', () => {
  function ride(vx: number, vy: number) {
    const scene = setUp(['@'], { speed: 60, timeToSpeed: 0, jumpHeight: 40, timeToPeak: 0.4 }, { edges: 'open' });
    const platform = scene.world.spawn({ x: -50, y: 20, width: 100, height: 8, kinematic: true });
    scene.hold({}, 20);
    Object.assign(platform, { vx, vy });
    const offset = () => placeOf({ x: scene.actor.x - platform.x, y: platform.y - scene.actor.y - 14 });
    return { ...scene, offset };
  }

  it.each([
    [45, 0],
    [0, -300],
    [-30, 100],
  ])('at %d, %d carries it, and can be walked on', (vx, vy) => {
    const { hold, offset } = ride(vx, vy);
    hold({}, 20);
    expect(offset()).toEqual([52, 0]);
    hold(EAST, 20);
    expect(offset()).toEqual([72, 0]);
  });

  it('that rises faster than a jump is still jumped from, to the full height', () => {
    const { hold, offset } = ride(0, -300);
    hold({}, 5);
    hold(JUMP, 24);
    // The platform moves first in a tick, so the hero has its lift twice in the tick of take-off.
    expect(offset()[1]).toBeCloseTo(40 + 5, 6);
  });
});

describe('a ladder', () => {
  const TOWER = [...blank(3, 4), '#H#', '.H.', '.H.', '@H.', '###'];

  function atFoot(rows = TOWER, x = 18) {
    const scene = setUp(
      rows,
      { climbSpeed: 90, jumpHeight: 40 },
      { legend: { ...LEGEND, '=': { ladder: true, oneWay: true } } },
    );
    scene.actor.x = x;
    return scene;
  }

  it('is walked past unless up is held', () => {
    const { actor, hold } = setUp(TOWER);
    expect([peakOf(hold(EAST, 40)), actor.x]).toEqual([0, 36]);
  });

  it('is climbed at a steady speed, and holds a hero who lets go of the keys', () => {
    const { hold } = atFoot();
    expect(hold(UP, 3)).toEqual([1.5, 3, 4.5].map((height) => expect.closeTo(height, 9)));
    expect(hold({}, 60).at(-1)).toBeCloseTo(4.5, 9);
    expect(hold(DOWN, 10).at(-1)).toBe(0);
  });

  it.each([11, 18, 25])('taken at x = %d leads through its hole to stand on top with no hop', (x) => {
    const { actor, hold } = atFoot(TOWER, x);
    const heights = hold(UP, 80);
    expect([peakOf(heights), heights.at(-1), actor.blocked.down]).toEqual([expect.closeTo(64, 6), 64, true]);
  });

  it.each([11, 18, 25])('is climbed down from x = %d on its top, and then walked away from', (x) => {
    const { actor, hold } = atFoot();
    hold(UP, 80);
    actor.x = x;
    const heights = hold(DOWN, 80);
    expect(heights[19]! - heights[29]!).toBeCloseTo(15, 6);
    hold(EAST, 12);
    expect(placeOf(actor)).toEqual([36, 114]);
  });

  it('leads down through a platform that it crosses', () => {
    const { hold } = atFoot([...blank(3, 2), '.H.', '-=-', '@H.', '###']);
    expect([hold(UP, 60).at(-1), hold(DOWN, 60).at(-1)]).toEqual([48, 0]);
  });

  it('is jumped from with up held, and caught again at the peak', () => {
    const { actor, hold } = atFoot([...Array(8).fill('.H.'), '@H.', '###']);
    hold(UP, 10);
    expect(hold({ ...UP, ...JUMP }, 24).at(-1)).toBeCloseTo(15 + 40, 6);
    hold(UP, 2);
    expect(actor.vy).toBeCloseTo(-90, 6);
  });

  it.each([
    ['a step to the side', EAST],
    ['down and jump', { ...DOWN, ...JUMP }],
  ])('is let go of with %s', (_, intent) => {
    const { hold } = atFoot();
    hold(UP, 20);
    const heights = [...hold(intent, 10), ...hold({}, 30)];
    expect([peakOf(heights) <= 30.001, heights.at(-1)]).toEqual([true, 0]);
  });

  it('is caught in mid-jump', () => {
    const { hold } = setUp([...Array(5).fill('.H.'), '@..', '###']);
    hold(JUMP, 6);
    hold({ ...JUMP, ...EAST, ...UP }, 12);
    const [caught] = hold({}, 1);
    expect([caught! > 10, hold({}, 60).at(-1)]).toEqual([true, caught]);
  });
});

describe('clips', () => {
  function dress(names: string[], rows = FIELD) {
    const scene = setUp(rows);
    const clips = Object.fromEntries(
      names.map((name) => [name, { frames: [0, 1], fps: 2, loop: !/jump|swing/.test(name) }]),
    );
    scene.actor.sprite = sliceSheet({ image: 'hero.png', frameWidth: 8, frameHeight: 8, columns: 2, clips });
    const shown = (intent: Partial<Intent>, ticks: number) => {
      const seen: (string | undefined)[] = [];
      scene.hold(intent, ticks, () => seen.push(scene.actor.sprite!.clip));
      return seen.filter((clip, index) => clip !== seen[index - 1]).join(' ');
    };
    return { ...scene, shown };
  }
  const ALL = ['idle', 'walk', 'jump', 'fall', 'climb', 'swing'];

  it.each([
    [ALL, 'jump fall idle'],
    [['idle', 'jump'], 'jump idle'],
    [['walk', 'fall'], 'fall walk'],
    [['idle', 'walk'], 'idle'],
  ])('of a sheet with %j show a jump as "%s"', (names, clips) => {
    expect(dress(names).shown(JUMP, 70)).toBe(clips);
  });

  it('go from climb straight to idle at the top, and pause with the climber', () => {
    const { world, actor, shown } = dress(ALL, ['...', '...', '.H.', '@H.', '###']);
    expect(shown(EAST, 2)).toBe('walk');
    actor.x = 18;
    shown(UP, 6);
    shown({}, 30);
    expect(world.time - actor.sprite!.startedAt).toBeCloseTo(0.1, 9);
    expect(shown(UP, 60)).toBe('climb idle');
  });

  it("wait for one of the game's own that plays once", () => {
    const { actor, shown } = dress(ALL);
    actor.play('swing');
    expect(shown(JUMP, 70)).toBe('swing idle');
  });
});

it.each([
  { speed: -1 },
  { timeToSpeed: Number.NaN },
  { airControl: 2 },
  { jumpHeight: 0 },
  { minJumpHeight: 9, jumpHeight: 8 },
  { timeToPeak: 0 },
  { fallSpeed: Infinity },
  { climbSpeed: '4' },
  { graceTime: -1 },
  { jumpBuffer: null },
  { cornerCorrection: -1 },
])('refuses %o', (options) => {
  expect(() => platformer(options as never)).toThrow(new RegExp(`^${Object.keys(options)[0]} must be`));
});
