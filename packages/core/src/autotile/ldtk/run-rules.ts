import { FLIP_X, FLIP_Y, type ListedTile } from '../../formats/ldtk/tile-pictures.js';
import { type AutoLayer, type AutoRule, type Stamp, firstOrderOf } from '../../map/auto-rules.js';
import type { CellRect } from '../../map/cell-rect.js';
import type { Tile } from '../../map/tileset.js';
import type { Point } from '../../maths/rect.js';
import { hashOfCell, perlinNoise } from './noise.js';
import type { ValueWindow } from './value-window.js';

/** An entry of a pattern that asks for something, and its place from the middle. */
interface Condition {
  readonly across: number;
  readonly down: number;
  readonly entry: number;
}

const conditionsByRule = /* @__PURE__ */ new WeakMap<AutoRule, readonly Condition[]>();

/** The tiles that a layer's rules draw for some of its cells, in the order of drawing. */
export function runRules(
  layer: AutoLayer,
  cells: CellRect,
  values: ValueWindow,
  tileOf: (id: number) => Tile,
): ListedTile[] {
  const { rules, grid, seed, killedCells } = layer;
  const isDone = new Uint8Array(cells.columns * cells.rows);
  const tilesByRule = rules.map((rule, ruleIndex) => {
    const tiles: ListedTile[] = [];
    const conditions = conditionsOf(rule);
    const allFlips = rule.stamps.length > 0 ? flipBitsOf(rule) : [];
    const drawsOneFlip = rule.breakOnMatch || !layer.drawsEveryFlip;

    function applyAt(column: number, row: number, at: number): void {
      const cell = row * grid.columns + column;
      for (const flipBits of allFlips) {
        if (!matches(rule, conditions, values, column, row, flipBits)) continue;
        if (!isInPhase(rule, column, row) || !isLucky(rule, seed, column, row) || killedCells.has(cell)) return;
        const { stamp, offset } = drawLots(layer, rule, column, row, flipBits);
        const firstOrder = firstOrderOf(ruleIndex, rules.length, cell, grid);
        for (const tile of stamp.tiles) {
          const x = column * grid.cellSize + signOf(flipBits, FLIP_X) * (tile.x + offset.x);
          const y = row * grid.cellSize + signOf(flipBits, FLIP_Y) * (tile.y + offset.y);
          tiles.push({ tile: tileOf(tile.id), x, y, flipBits, opacity: rule.opacity, firstOrder });
        }
        if (rule.breakOnMatch || stamp.isOpaque) isDone[at] = 1;
        if (drawsOneFlip) return;
      }
    }

    for (let at = 0; at < isDone.length; at++) {
      if (!isDone[at]) applyAt(cells.column + (at % cells.columns), cells.row + Math.floor(at / cells.columns), at);
    }
    return tiles;
  });
  return tilesByRule.toReversed().flat();
}

function signOf(flipBits: number, axis: number): number {
  return flipBits & axis ? -1 : 1;
}

/** The flips in which a rule is tried, in turn. */
function flipBitsOf({ flipX, flipY }: AutoRule): number[] {
  const allowed = (flipX ? FLIP_X : 0) | (flipY ? FLIP_Y : 0);
  return [0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y].filter((bits) => (bits & allowed) === bits);
}

function conditionsOf(rule: AutoRule): readonly Condition[] {
  let conditions = conditionsByRule.get(rule);
  if (!conditions) {
    const { size, pattern } = rule;
    const radius = size >> 1;
    conditions = pattern
      .map((entry, index) => ({ across: (index % size) - radius, down: Math.floor(index / size) - radius, entry }))
      .filter(({ entry }) => entry !== 0);
    conditionsByRule.set(rule, conditions);
  }
  return conditions;
}

function matches(
  { outOfBoundsValue }: AutoRule,
  conditions: readonly Condition[],
  values: ValueWindow,
  column: number,
  row: number,
  flipBits: number,
): boolean {
  const signX = signOf(flipBits, FLIP_X);
  const signY = signOf(flipBits, FLIP_Y);
  for (const { across, down, entry } of conditions) {
    if (!values.meets(column + signX * across, row + signY * down, entry, outOfBoundsValue)) return false;
  }
  return true;
}

/** A checker moves every other line of the rule's cells by one, and then takes no offset along that line. */
function isInPhase({ modulo, moduloOffset, checker }: AutoRule, column: number, row: number): boolean {
  const across = checker === 'Horizontal' ? column + (Math.floor(row / modulo.y) % 2) : column - moduloOffset.x;
  const down = checker === 'Vertical' ? row + (Math.floor(column / modulo.x) % 2) : row - moduloOffset.y;
  return across % modulo.x === 0 && down % modulo.y === 0;
}

function isLucky({ uid, chance, perlin }: AutoRule, seed: number, column: number, row: number): boolean {
  if (chance < 1 && hashOfCell(seed + uid, column, row, 100) >= chance * 100) return false;
  return !perlin || perlinNoise(seed + perlin.seed, column * perlin.scale, row * perlin.scale, perlin.octaves) >= 0;
}

/** The stamp that a match draws, and its offset in pixels. */
function drawLots(
  { seed, seedsEachFlip }: AutoLayer,
  { uid, stamps, leastOffset, mostOffset }: AutoRule,
  column: number,
  row: number,
  flipBits: number,
): { stamp: Stamp; offset: Point } {
  const ofFlip = uid + seed + (seedsEachFlip ? flipBits : 0);
  const between = (least: number, most: number, ownSeed: number): number =>
    least + (hashOfCell(ownSeed, column, row, most - least + 1) || 0);
  return {
    stamp: stamps[hashOfCell(ofFlip, column, row, stamps.length)]!,
    offset: {
      x: between(leastOffset.x, mostOffset.x, ofFlip),
      y: between(leastOffset.y, mostOffset.y, uid + seed + 1),
    },
  };
}
