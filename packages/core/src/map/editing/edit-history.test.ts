import * as fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { EditHistory, TileLayer, TileMap, paintTiles, raiseGround } from '../../index.js';
import { heightEditsOf } from '../height-edits.js';
import { editsOf } from '../tile-map.js';

const legend = { '#': { solid: true }, '^': { elevation: 8 }, '~': { elevation: -4 } };
const strip = (row = '....') => TileMap.fromRows([row], { tileSize: 16, legend });
const heights = (map: TileMap) => [...map.elevation.copy(map.bounds)];

function stackedMap(): TileMap {
  const stacked = [1, 2, 1].map((id, index) => ({ column: 0, row: index >> 1, id, flips: 2, opacity: 0.5 }));
  const layers = [new TileLayer({ stacked }), new TileLayer()];
  const { tilesets } = strip();
  return new TileMap({ columns: 0, rows: 0, infinite: true, tileWidth: 16, tileHeight: 16, tilesets, layers });
}

function stateOf(map: TileMap): string {
  const area = { column: -6, row: -6, columns: 13, rows: 13 };
  const tiles = map.tileLayers.map((layer) => [
    layer.copyPatch(area).cells.join(),
    [0, 1].map((row) => layer.stackAt(0, row)),
  ]);
  return JSON.stringify([tiles, map.elevation.copy(area).join(), map.traitsAt(0, 0)]);
}

it('walks back and forth through any strokes of tiles, flips, stacks and heights', () => {
  const place = fc.integer({ min: -3, max: 3 });
  const dab = fc.tuple(fc.nat(2), place, place, fc.nat(3), fc.nat(3), fc.nat(7));
  const property = fc.property(fc.array(fc.array(dab, { maxLength: 3 }), { maxLength: 5 }), (strokes) => {
    const map = stackedMap();
    const { bounds } = map;
    const history = new EditHistory(map);
    const states = [stateOf(map)];
    for (const stroke of strokes) {
      for (const [tool, column, row, radius, id, flips] of stroke) {
        const layer = map.tileLayers[tool];
        if (layer) paintTiles(map, { column, row }, { layer, radius, id, flips });
        else raiseGround(map, { column, row }, { radius, strength: id });
      }
      history.endStroke();
      if (stateOf(map) !== states.at(-1)) states.push(stateOf(map));
    }
    for (const _ of ['once', 'again']) {
      const back = [stateOf(map)];
      while (history.undo()) back.unshift(stateOf(map));
      expect(back).toEqual(states);
      expect([heightEditsOf(map), editsOf(map).flatMap((edits) => edits.runs())]).toEqual([[], []]);
      expect(map.bounds).toEqual(bounds);
      const forth = [stateOf(map)];
      while (history.redo()) forth.push(stateOf(map));
      expect(forth).toEqual(states);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('gives back sculpted ground that a tile had moved', () => {
  const map = strip('^...');
  map.elevation.fill(3);
  const history = new EditHistory(map);
  paintTiles(map, { column: 0, row: 0 }, { layer: map.layer('tiles'), id: 3, radius: 1 });
  expect(heights(map)).toEqual([-4, -4, 3, 3]);
  history.undo();
  expect(heights(map)).toEqual([3, 3, 3, 3]);
});

it('drops what could be redone at a new stroke, but not at one that changes nothing', () => {
  const map = strip();
  const history = new EditHistory(map);
  expect(history).toMatchObject({ canUndo: false, canRedo: false });
  map.setElevation(0, 0, 1);
  expect(history.canUndo).toBe(true);
  history.undo();
  map.setElevation(1, 0, 1);
  expect(history.canRedo).toBe(false);
  map.setElevation(1, 0, 0);
  history.endStroke();
  expect(history).toMatchObject({ canUndo: false, canRedo: true });
  map.setElevation(2, 0, 1);
  expect([history.redo(), heights(map)]).toEqual([false, [0, 0, 1, 0]]);
});

it('forgets the oldest strokes to keep within its memory, but never the latest', () => {
  const undoable = (maxBytes: number) => {
    const map = new TileMap({ columns: 64, rows: 64, tileWidth: 8, tileHeight: 8 });
    const history = new EditHistory(map, { maxBytes });
    for (let z = 1; z <= 10; z++) {
      map.elevation.fill(z);
      history.endStroke();
    }
    while (history.undo());
    return 10 - map.elevationAt(0, 0);
  };
  // A stroke is 4,096 cells of 6 bytes, and a little more.
  expect([0, 90_000, 1e6].map(undoable)).toEqual([1, 3, 10]);
});

it('tells every listener once all is back, though one throws', () => {
  const map = strip();
  const history = new EditHistory(map);
  map.layer('tiles').set(0, 0, 1);
  map.setElevation(3, 0, 5);
  const seen: unknown[] = [];
  map.onEdit(() => {
    seen.push(map.elevationAt(3, 0));
    throw new Error('careless');
  });
  const listener = vi.fn();
  map.elevation.onEdit(listener);
  expect(() => history.undo()).toThrow('careless');
  expect([seen, listener.mock.calls]).toEqual([[0], [[{ column: 3, row: 0, columns: 1, rows: 1 }]]]);
  expect(history).toMatchObject({ canUndo: false, canRedo: true });
});

it('starts afresh when cleared, and records nothing once destroyed', () => {
  const map = strip();
  const history = new EditHistory(map);
  map.setElevation(0, 0, 1);
  history.clear();
  map.setElevation(1, 0, 1);
  while (history.undo());
  history.destroy();
  map.setElevation(2, 0, 1);
  expect([history.undo(), history.redo(), heights(map)]).toEqual([false, false, [1, 0, 1, 0]]);
});
