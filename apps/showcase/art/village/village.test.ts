import { readFileSync, readdirSync } from 'node:fs';
import { loadMap } from '@tileprism/core';
import { loadPopUp } from '@tileprism/render/pop-up';
import { describe, expect, test } from 'vitest';

const ASSETS = new URL('../../assets/', import.meta.url);
const map = await loadMap(new URL('village.tmx', ASSETS));
const model = await loadPopUp(map);
const thingAt = (column: number, row: number) => model.thingAt({ x: column * 16, y: row * 16 });

test("the village's files have no property but the game's own, and nothing blocks until it is guessed", async () => {
  const files = readdirSync(ASSETS).filter((name) => /^village.*\.t[ms]x$/.test(name));
  const text = files.map((name) => readFileSync(new URL(name, ASSETS), 'utf8')).join('');
  const names = [...text.matchAll(/<property name="(.*?)"/g)].map(([, name]) => name);
  expect(new Set(names)).toEqual(new Set(['hint', 'count']));
  expect(text).not.toMatch(/PopUp/i);

  const unguessed = await loadMap(new URL('village.tmx', ASSETS), { guess: false });
  const innDoor = [27, 18] as const;
  expect(unguessed.traitsAt(...innDoor).solid).toBe(false);
  expect(map.traitsAt(...innDoor).solid).toBe(true);
});

describe('pop-up', () => {
  // The cells of each picture, from the plan.
  test.for([
    ['the inn', 'building', 24, 12, 8, 7],
    ['the bakery', 'building', 18, 13, 5, 7],
    ["the weaver's house", 'building', 33, 13, 4, 7],
    ['the cottage', 'building', 11, 17, 6, 6],
    ['the belfry', 'building', 20, 4, 3, 8],
    ['the mill, apart from the bank beside it', 'building', 41, 13, 6, 7],
    ['the barn', 'building', 44, 24, 5, 6],
    ["the bridge's near rail, apart from the bank before it", 'fence', 37, 25, 5, 1],
    ["the garden's near fence", 'fence', 19, 32, 7, 1],
  ] as const)('stands up %s', ([, kind, column, row, columns, rows]) => {
    const thing = thingAt(column + columns / 2, row + rows - 0.15);
    expect(thing).toMatchObject({ kind, cells: { column, row, columns, rows } });
  });

  test.for([
    ['the square', 27.5, 23],
    ['the bridge', 39.5, 24],
    ['the pond', 35, 30],
  ] as const)('leaves %s flat', ([, column, row]) => {
    expect(thingAt(column, row)?.kind).toBe('flat');
  });

  test('raises no floor of the forest, and leaves each tree a sprite of its own', () => {
    const kinds = new Set<string>();
    for (let column = 0.25; column < 58; column += 0.5)
      for (const row of [1, 2, 3]) kinds.add(thingAt(column, row)?.kind ?? 'flat');
    expect(kinds).toEqual(new Set(['flat', 'cut-out']));
    // Only things that are painted on tiles, or tile objects that were taken for one thing, are cut out.
    expect(model.geometry().cutOuts).toHaveLength(0);
  });
});
