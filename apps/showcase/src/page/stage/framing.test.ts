import { expect, test } from 'vitest';
import { insetsClearOf, leastWithSameMiddle } from './clear-area.js';
import { scrollLimits } from './scroll-limits.js';

const box = (left: number, top: number, right: number, bottom: number) => ({ left, top, right, bottom });
const SCREEN = box(100, 50, 900, 650);
const NONE = { top: 0, right: 0, bottom: 0, left: 0 };

test.each([
  ['no panel', [], NONE],
  ['a panel on another screen', [box(0, 0, 100, 650)], NONE],
  ['a bar along the top', [box(0, 0, 900, 110)], { ...NONE, top: 60 }],
  ['a tall panel in a corner', [box(100, 50, 250, 450)], { ...NONE, left: 150 }],
  ['a wide one in a corner', [box(500, 600, 900, 650)], { ...NONE, bottom: 50 }],
  ['one over the middle', [box(300, 200, 520, 500)], { ...NONE, left: 420 }],
  ['one over everything', [box(0, 0, 999, 999)], NONE],
  [
    'one at each side',
    [box(400, 600, 600, 650), box(800, 150, 900, 500), box(100, 150, 220, 500), box(100, 50, 700, 90)],
    { top: 40, right: 100, bottom: 50, left: 120 },
  ],
])('with %s, the insets leave the roomiest clear rectangle', (_, panels, insets) => {
  expect(insetsClearOf(panels, SCREEN)).toEqual(insets);
});

test('opposite insets cancel as far as they can', () => {
  expect(leastWithSameMiddle({ top: 40, right: 100, bottom: 50, left: 130 })).toEqual({
    ...NONE,
    bottom: 10,
    left: 30,
  });
});

test("a map's edge comes in from under a panel only as the hero nears it", () => {
  const scrolling = {
    map: { x: 0, y: 0, width: 1000, height: 200 },
    margin: 30,
    screen: { width: 800, height: 600 },
    insets: { top: 60, right: 100, bottom: 80, left: 200 },
    zoom: 2,
  };
  const limitsAt = (x: number) => scrollLimits({ ...scrolling, hero: { x, y: 100 } });
  // It is too short to fill the screen, so all of its height is kept in the clear.
  expect(limitsAt(500)).toEqual({ x: 100, y: 0, width: 850, height: 200 });
  expect(limitsAt(70)).toMatchObject({ x: 40, width: 910 });
  expect(limitsAt(995)).toMatchObject({ x: 100, width: 900 });
});
