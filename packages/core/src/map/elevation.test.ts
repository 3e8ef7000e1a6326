import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { checksumOf } from './checksum.js';
import { heightEditsOf, replaceHeightEdits } from './height-edits.js';
import { type MapObject, ObjectLayer, TileLayer, TileMap, type TileMapOptions } from './index.js';

const legend = { '1': { elevation: 1 }, '2': { elevation: 2 }, '#': { solid: true }, o: { elevation: 0 } };
const [ONE, TWO, WALL, ZERO] = [1, 2, 3, 4];
const { tilesets } = TileMap.fromRows(['.'], { tileSize: 16, legend });
const mapOf = (options: Partial<TileMapOptions> = {}) =>
  new TileMap({ columns: 70, rows: 40, tileWidth: 16, tileHeight: 16, tilesets, ...options });
const rect = (column: number, row: number, columns: number, rows: number) => ({ column, row, columns, rows });
const layerOf = (cells: number[], traits = {}) =>
  new TileLayer({ traits, patches: [{ ...rect(0, 0, cells.length, 1), cells: Uint32Array.from(cells) }] });
const picture = (map: TileMap) =>
  Array.from({ length: map.rows }, (_, row) => map.elevation.copy(rect(0, row, map.columns, 1)).join(''));

describe('heights', () => {
  it('are 0 until set, and off the map', () => {
    const map = mapOf();
    expect(map.elevation).toMatchObject({ isLevel: true, lowest: 0, highest: 0 });
    map.elevation.fill(5, rect(-10, -10, 200, 200));
    map.setElevation(69, 39, -2.5);
    expect(map.elevation).toMatchObject({ isLevel: false, lowest: -2.5, highest: 5 });
    expect([...map.elevation.copy(rect(68, 39, 3, 2))]).toEqual([5, -2.5, 0, 0, 0, 0]);
    expect([-1, 70, 2 ** 32, Infinity, Number.NaN].map((column) => map.elevationAt(column, 0))).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  it('agree with a plain table through any fills and edits, and every change is announced', () => {
    const place = fc.integer({ min: -40, max: 40 });
    const step = fc.tuple(fc.nat(2), place, place, fc.nat(45), fc.nat(45), fc.integer({ min: -2, max: 2 }));
    const property = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const map = mapOf({ infinite: true });
      const area = rect(-40, -40, 128, 128);
      const table = new Float32Array(128 * 128);
      const mirror = table.slice();
      const paint = (into: Float32Array, cells: typeof area, z: (column: number, row: number) => number) => {
        for (let row = cells.row; row < cells.row + cells.rows; row++) {
          for (let column = cells.column; column < cells.column + cells.columns; column++) {
            into[(row + 40) * 128 + column + 40] = z(column, row);
          }
        }
      };
      map.elevation.onEdit((cells) => paint(mirror, cells, (column, row) => map.elevationAt(column, row)));
      for (const [kind, column, row, columns, rows, z] of steps) {
        const cells = kind === 0 ? rect(column, row, 1, 1) : rect(column, row, columns, rows);
        const slope = (across: number, down: number) => (kind === 2 ? z + across / 3 + down : z);
        if (kind === 0) map.setElevation(column, row, z);
        else map.elevation.fill(kind === 1 ? z : slope, cells);
        paint(table, cells, slope);
      }
      expect(map.elevation.copy(area).join()).toBe(table.join());
      expect(mirror.join()).toBe(table.join());
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('announce the cells that changed, once, and nothing when none did', () => {
    const map = mapOf();
    const listener = vi.fn();
    const stop = map.elevation.onEdit(listener);
    map.elevation.fill((column, row) => (column > 29 && column < 35 && row === 7 ? 1 : 0));
    map.setElevation(30, 7, 1);
    map.setElevation(0, 0, -0);
    stop();
    map.setElevation(0, 0, 1);
    expect(listener.mock.calls).toEqual([[rect(30, 7, 5, 1)]]);
  });

  it('show a function the ground as it was', () => {
    const map = mapOf();
    map.elevation.fill((column) => column);
    map.elevation.fill((column, row) => map.elevationAt(column - 1, row));
    expect([...map.elevation.copy(rect(31, 0, 3, 1))]).toEqual([30, 31, 32]);
  });

  it.each([Number.NaN, Infinity, 1_000_001, -1e30, '3', undefined])('refuse %s, and stay as they were', (bad) => {
    const map = mapOf();
    const z = bad as number;
    expect(() => map.setElevation(1, 1, z)).toThrow('z must be a number from -1000000 to 1000000');
    expect(() => map.elevation.fill(z)).toThrow('z must be');
    expect(() => map.elevation.fill((column, row) => (column + row === 108 ? z : 1))).toThrow('column 69, row 39');
    expect(map.elevation.isLevel).toBe(true);
  });

  it('refuse a cell off a finite map, a broken rectangle and one too large', () => {
    expect(() => mapOf().setElevation(70, 0, 1)).toThrow('column must be a whole number from 0 to 69');
    expect(() => mapOf().elevation.fill(1, rect(0.5, 0, 1, 1))).toThrow('column must be a whole number');
    expect(() => mapOf().elevation.copy(rect(0, 0, -1, 1))).toThrow('columns must be a whole number');
    expect(() => mapOf({ infinite: true }).elevation.fill(1, rect(0, 0, 9000, 9000))).toThrow('over the limit');
  });

  it('grow an infinite map', () => {
    const map = mapOf({ infinite: true, layers: [layerOf([WALL])] });
    map.setElevation(-100, 50, 3);
    expect(map.bounds).toEqual(rect(-100, 0, 101, 51));
  });

  it('can be given to the constructor, where NaN leaves a cell to its tile', () => {
    const patch = (...heights: number[]) => [{ ...rect(0, 0, 3, 1), heights: Float32Array.from(heights) }];
    const map = mapOf({ columns: 3, rows: 1, layers: [layerOf([TWO, TWO, TWO])], elevation: patch(0, Number.NaN, 7) });
    expect(picture(map)).toEqual(['027']);
    expect(heightEditsOf(map)).toEqual([]);
    expect(() => mapOf({ elevation: patch(1, 2) })).toThrow("A patch's number of heights");
    expect(() => mapOf({ elevation: patch(1, 2, Infinity) })).toThrow("A patch's height");
  });
});

describe('the elevation trait', () => {
  const shape = (fields: Partial<MapObject>) =>
    ({
      x: 0,
      y: 0,
      width: 0,
      height: 0,
      rotation: 0,
      shape: { kind: 'rectangle' },
      traits: {},
      ...fields,
    }) as MapObject;

  it('gives a map from strings its ground', () => {
    const map = TileMap.fromRows(['.12', '#2o'], { tileSize: 16, legend });
    expect(picture(map)).toEqual(['012', '020']);
    expect(map.elevation).toMatchObject({ isLevel: false, highest: 2 });
  });

  it('comes from the top tile that states one, or else from its layer', () => {
    const layers = [
      layerOf([TWO, TWO, TWO, TWO, 0]),
      layerOf([0, WALL, ZERO, 0, 0]),
      layerOf([0, 0, 0, WALL, ONE], { elevation: 5 }),
    ];
    expect(picture(mapOf({ columns: 5, rows: 1, layers }))).toEqual(['22051']);
  });

  it('comes from within a stack', () => {
    const stacked = [ONE, TWO, WALL].map((id) => ({ column: 0, row: 0, id }));
    expect(mapOf({ layers: [new TileLayer({ stacked })] }).elevationAt(0, 0)).toBe(2);
  });

  it('reads no cell of a map whose tiles state none', () => {
    const map = TileMap.fromRows(['##'], { tileSize: 16 });
    const reads = (['tilesInUse', 'copyPatch', 'areasInUse'] as const).map((name) =>
      vi.spyOn(map.tileLayers[0]!, name),
    );
    expect(map.elevation.isLevel).toBe(true);
    for (const read of reads) expect(read).not.toHaveBeenCalled();
  });

  it('moves the ground when an edit changes what the cell states, and only then', () => {
    const [ground, things] = [layerOf([ONE, ONE, ONE, 0, 0]), layerOf([0, 0, 0, 0, 0])];
    const map = mapOf({ columns: 5, rows: 1, layers: [ground, things] });
    ground.set(0, 0, TWO);
    ground.set(1, 0, 0);
    map.elevation.fill(7, rect(2, 0, 3, 1));
    things.set(2, 0, ONE);
    ground.set(3, 0, WALL);
    things.set(4, 0, ZERO);
    expect(picture(map)).toEqual(['20770']);
  });

  it('on a shape sets the cells whose middles it covers, over any tile', () => {
    const points = [
      { x: 0, y: 0 },
      { x: 50, y: 0 },
      { x: 0, y: 50 },
    ];
    const objects = [
      shape({ x: 10, width: 32, height: 16 }),
      shape({ y: 16, shape: { kind: 'polygon', points }, traits: { elevation: 4 } }),
      shape({ x: 96, width: 32, height: 16, rotation: Math.PI / 2, traits: { elevation: 5 } }),
      shape({ x: 72, y: 56, shape: { kind: 'point' } }),
    ];
    const tiles = layerOf([ONE, ONE]);
    const layers = [new ObjectLayer({ objects, traits: { elevation: 3 } }), tiles];
    const map = mapOf({ columns: 6, rows: 4, layers });
    tiles.set(2, 0, TWO);
    expect(picture(map)).toEqual(['133005', '444005', '440000', '400000']);
  });

  it('is refused on shapes that would take too long', () => {
    const objects = [shape({ width: 1e7, height: 1e7, traits: { elevation: 1 } })];
    expect(() => mapOf({ infinite: true, layers: [new ObjectLayer({ objects })] })).toThrow('too many or too large');
  });
});

describe('the edits since a map was made', () => {
  const hills = () => TileMap.fromRows(['1122'.repeat(10)], { tileSize: 16, legend });

  it('leave out what is as it was', () => {
    const map = hills();
    map.elevation.fill(2, rect(28, 0, 6, 1));
    map.setElevation(28, 0, 1);
    expect(heightEditsOf(map)).toEqual([
      { column: 29, row: 0, heights: [2] },
      { column: 32, row: 0, heights: [2, 2] },
    ]);
  });

  it('replace those of another map, whose listeners hear once all are in place', () => {
    const [source, target] = [hills(), hills()];
    source.setElevation(39, 0, 9);
    target.setElevation(0, 0, 8);
    const seen: string[][] = [];
    target.elevation.onEdit(() => {
      seen.push(picture(target));
      throw new Error('careless');
    });
    const thrown: unknown[] = [];
    replaceHeightEdits(target, heightEditsOf(source), thrown);
    expect(seen).toEqual([picture(source), picture(source)]);
    expect(thrown).toHaveLength(2);
  });

  it('do not change the checksum, though the first heights do', () => {
    const startingAt = (z: number) => mapOf({ elevation: [{ ...rect(0, 0, 1, 1), heights: Float32Array.of(z) }] });
    const edited = startingAt(1);
    edited.elevation.fill(0);
    edited.setElevation(60, 0, 3);
    expect(checksumOf(edited)).toBe(checksumOf(startingAt(1)));
    expect(checksumOf(edited)).not.toBe(checksumOf(startingAt(2)));
  });
});
