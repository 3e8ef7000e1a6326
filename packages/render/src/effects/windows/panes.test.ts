import { expect, test } from 'vitest';
import { type Pixels, packColour } from '../../art/pixels.js';
import { findWindows } from './panes.js';

const CELL = 16;
/** Plaster, a frame, glass, a reflection, the dark, and paper. */
const COLOURS: Record<string, number> = {
  '.': 0xb09070,
  '#': 0x704828,
  g: 0x60b0e8,
  '/': 0xf0f4ff,
  d: 0x181820,
  p: 0xf8f0e0,
};

function wallOf(rows: readonly string[]): Pixels {
  const data = Uint32Array.from(rows.join(''), (letter) => packColour(COLOURS[letter]!));
  return { width: rows[0]!.length, height: rows.length, data };
}

/** Puts plaster around some rows, and so many rows of it under them. */
function onWall(rows: readonly string[], below = 6): string[] {
  const plaster = '.'.repeat(rows[0]!.length + 4);
  return [plaster, ...rows.map((row) => `..${row}..`), ...Array<string>(below).fill(plaster)];
}

function framed(rows: readonly string[]): string[] {
  const bar = '#'.repeat(rows[0]!.length + 2);
  return [bar, ...rows.map((row) => `#${row}#`), bar];
}

function glowingIn(rows: readonly string[]): number[] {
  const pixels = findWindows(wallOf(rows), CELL).flatMap((window) => window.pixels);
  return [...new Set(pixels)].toSorted((a, b) => a - b);
}

const lattice = (pane: string): string[] =>
  ['xx#xx', 'xx#xx', '#####', 'xx#xx', 'xx#xx'].map((row) => row.replaceAll('x', pane));
const block = (letter: string, width: number, height: number): string[] =>
  Array<string>(height).fill(letter.repeat(width));

test.each([
  ['glass with mullions', lattice('g')],
  ['dark panes', lattice('d')],
  ['paper in a lattice', lattice('p')],
  ['one dark pane', block('d', 7, 7)],
  ['a sheet of glass with a reflection', ['ggggggg', 'gggg/gg', 'ggg/ggg', 'gg/gggg', 'g/ggggg', 'ggggggg', 'ggggggg']],
])('%s is found, without its frame', (_, panes) => {
  const rows = onWall(framed(panes));
  const expected = Array.from(rows.join('')).flatMap((letter, at) => ('.#'.includes(letter) ? [] : at));
  expect(glowingIn(rows)).toEqual(expected);
});

test.each([
  ['a blue wall', block('g', 30, 20)],
  ['a blue stripe', onWall(framed(block('g', 30, 3)))],
  ['a blue door', onWall(framed(block('g', 10, 18)), 2)],
  ['a door of blue planks', onWall(framed(Array<string>(17).fill('gg#gg#gg#gg')), 2)],
  ['a dark doorway', onWall(framed(block('d', 10, 12)), 1)],
  ['a white panel between beams', onWall(framed(block('p', 10, 10)))],
  [
    'a lettered sign',
    onWall(
      framed(['ggggggggggg', 'g/g/gg///gg', 'g/g/ggg/ggg', 'g///ggg/ggg', 'g/g/ggg/ggg', 'g/g/gg///gg', 'ggggggggggg']),
    ),
  ],
  [
    'a wall of dark bricks',
    onWall(Array.from({ length: 30 }, (_, row) => (row % 3 === 2 ? '####' : row % 6 < 3 ? 'ddd#' : 'd#dd').repeat(12))),
  ],
])('%s is no window', (_, rows) => {
  expect(glowingIn(rows)).toEqual([]);
});
