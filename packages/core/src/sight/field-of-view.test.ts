import { describe, expect, it } from 'vitest';
import { type Dice, withDice } from '../../../../tests/support/random-scene.js';
import { type SightPlan, referenceSight } from '../../../../tests/support/sight-reference.js';
import { type SceneOptions, blank, mapObject, points, run, worldOf } from '../../../../tests/support/worlds.js';
import { type MapObject, type SeenCells, TileLayer, TileMap, World, fieldOfView, loadMap } from '../index.js';

const middle = (column: number, row = 0) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const line = (corners: string, fields: Partial<MapObject> = {}): MapObject =>
  mapObject({ shape: { kind: 'polyline', points: points(corners) }, ...fields });

function namesOf(seen: SeenCells): string[] {
  const names: string[] = [];
  seen.forEach((column, row) => names.push(`${column},${row}`));
  return names.toSorted();
}

/** The rows as seen from `@`, with a space for each cell that is not. */
function look(rows: string[], options?: SceneOptions, radius = Infinity): string[] {
  const row = rows.findIndex((text) => text.includes('@'));
  const seen = fieldOfView(worldOf(rows, options), middle(rows[row]!.indexOf('@'), row), radius);
  return rows.map((text, y) => Array.from(text, (character, x) => (seen.has(x, y) ? character : ' ')).join(''));
}

describe('what is seen', () => {
  it('is a room with its walls and corners, and what a doorway shows', () => {
    // prettier-ignore
    expect(look([
      '#####....',
      '#...#....',
      '#.@......',
      '#...#....',
      '#####....',
    ])).toEqual([
      '#####    ',
      '#...#  ..',
      '#.@......',
      '#...#  ..',
      '#####    ',
    ]);
  });

  it('is nothing between two walls that touch at a corner', () => {
    expect(look(['@#.', '#..', '...'])).toEqual(['@# ', '#  ', '   ']);
  });

  it('ends at the radius, which is in pixels', () => {
    expect(look(['@...', '....', '....', '....'], {}, 48)).toEqual(['@...', '... ', '... ', '.   ']);
    expect(look(['@.'], {}, 0)).toEqual(['@ ']);
  });

  it('is round on a map whose cells are not square', () => {
    const map = new TileMap({ columns: 9, rows: 9, tileWidth: 10, tileHeight: 20 });
    const seen = fieldOfView(new World(map), { x: 5, y: 10 }, 40);
    expect(namesOf(seen)).toEqual(['0,0', '0,1', '0,2', '1,0', '1,1', '2,0', '2,1', '3,0', '3,1', '4,0']);
    expect(seen.size).toBe(10);
  });

  it('goes round a wrapping map, and past open edges', () => {
    expect(look(['.@#.#..'], { edges: 'wrap' }, 48)).toEqual(['.@#  ..']);
    expect(fieldOfView(worldOf(['.'], { edges: 'wrap' }), middle(0), 0).has(-7, 3)).toBe(true);
    expect(fieldOfView(worldOf(['.'], { edges: 'open' }), middle(0), 16).size).toBe(5);
    expect(fieldOfView(worldOf(['.']), middle(0), 16).size).toBe(1);
    expect(fieldOfView(worldOf(['.']), middle(-3), 99).size).toBe(0);
    expect(fieldOfView(worldOf(['.'], { edges: 'open' }), middle(1e12), 99).size).toBe(0);
  });

  it('is seen from the middle of an actor', () => {
    const world = worldOf(['...']);
    const actor = world.spawn({ x: 12, y: 2, width: 12, height: 12 });
    expect(namesOf(fieldOfView(world, actor, 0))).toEqual(['1,0']);
  });

  it('is on the own side of a wall that fills part of the cell', () => {
    const legend = { T: { shape: points('6,0 10,0 10,16 6,16') } };
    expect(namesOf(fieldOfView(worldOf(['.T.'], { legend }), { x: 18, y: 8 }, 99))).toEqual(['0,0', '1,0']);
    const fenced = worldOf(['...'], { objects: [line('21,0 21,16')] });
    expect(namesOf(fieldOfView(fenced, { x: 18, y: 8 }, 99))).toEqual(['0,0', '1,0']);
    expect(namesOf(fieldOfView(fenced, { x: 22, y: 8 }, 99))).toEqual(['1,0', '2,0']);
  });
});

describe('what stops sight', () => {
  it.each([
    [{ solid: true }, false],
    [{ solid: true, height: 9 }, false],
    [{ form: 'door' }, false],
    [{ solid: true, height: 8 }, true],
    [{ solid: true, form: 'floor' }, true],
    [{ solid: true, form: 'panel' }, true],
    [{ solid: true, base: 24, height: 16 }, true],
    [{ solid: true, popUp: 'fence' }, true],
    [{ oneWay: true }, true],
  ] as const)('past the traits %j is %s', (traits, isSeen) => {
    const byTile = worldOf(['.X.'], { legend: { X: traits } });
    expect(fieldOfView(byTile, middle(0), 99).has(2, 0)).toBe(isSeen);
    if ('form' in traits && traits.form === 'door') return;
    const byObject = worldOf(['...'], { objects: [mapObject({ x: 16, width: 16, height: 16, traits })] });
    expect(fieldOfView(byObject, middle(0), 99).has(2, 0)).toBe(isSeen);
  });

  it('is not water or glass, even under a collision layer or a collision object', async () => {
    const rows = ['1,2,1', '1,3,1', '1,4,1', '1,2,1', '1,1,1', '1,1,1', '1,5,1'];
    const marks = ['0,6,0', '0,0,0', '0,0,0', '0,0,0', '0,6,0', '0,0,0', '0,0,0'];
    const text = `<map orientation="orthogonal" width="3" height="7" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="5" columns="5">
        <image source="land.png" width="80" height="16"/>
        <tile id="1" type="DeepWater"/>
        <tile id="2" type="glass"><properties><property name="solid" type="bool" value="true"/></properties></tile>
        <tile id="3"><properties><property name="surfable" value="true"/></properties></tile>
        <tile id="4" type="water wall"><properties><property name="solid" type="bool" value="true"/></properties></tile>
      </tileset>
      <tileset firstgid="6" name="collision" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <image source="marks.png" width="16" height="16"/>
      </tileset>
      <layer name="Ground" width="3" height="7"><data encoding="csv">${rows.join(',')}</data></layer>
      <layer name="Collision" width="3" height="7"><data encoding="csv">${marks.join(',')}</data></layer>
      <objectgroup name="Collisions">
        <object id="1" x="16" y="48" width="16" height="16"/><object id="2" x="16" y="80" width="16" height="16"/>
      </objectgroup></map>`;
    const world = new World(await loadMap('lake.tmx', { read: async () => new TextEncoder().encode(text) }));
    expect(rows.map((_, row) => world.lineOfSight(middle(0, row), middle(2, row)))).not.toContain(true);
    const isSeenPast = rows.map((_, row) => fieldOfView(world, middle(0, row), 32).has(2, row));
    expect(isSeenPast).toEqual([true, true, true, true, false, false, false]);
  });

  it('goes by the height of the viewer', () => {
    const legend = { g: { solid: true, height: 32 }, u: { solid: true, base: 32, height: 32 } };
    const world = worldOf(['.u.g.u.'], { legend });
    expect(fieldOfView(world, middle(0), 999).size).toBe(4);
    expect(namesOf(fieldOfView(world, { ...middle(2), z: 32 }, 999))).toEqual(['1,0', '2,0', '3,0', '4,0', '5,0']);
  });

  it('is a door until it is half open, in each world by itself', () => {
    const world = worldOf(['.D.'], { legend: { D: { form: 'door' } } });
    const isSeen = (seer = world): boolean => fieldOfView(seer, middle(0), 99).has(2, 0);
    world.doorAt(1, 0)!.open(1);
    run(world, 28);
    expect(isSeen()).toBe(false);
    run(world, 4);
    expect([isSeen(), isSeen(new World(world.map)), isSeen()]).toEqual([true, false, true]);
    world.doorAt(1, 0)!.close(0);
    expect(isSeen()).toBe(false);
  });

  it('follows an object that comes, moves and goes', () => {
    const world = worldOf(blank(40, 1));
    const objects = world.map.layer('objects', 'objects');
    const count = (): number => fieldOfView(world, middle(30), 64).size;
    const counts = [count()];
    const screen = objects.add({ x: 32 * 16 - 1, y: 0, width: 2, height: 16, traits: { solid: true } });
    counts.push(count());
    objects.update(screen, { x: 30 * 16 - 1 });
    counts.push(count());
    objects.remove(screen);
    expect([...counts, count()]).toEqual([9, 6, 5, 9]);
  });

  it('follows edits, which leave an earlier result as it was', () => {
    const map = new TileMap({
      columns: 0,
      rows: 0,
      tileWidth: 16,
      tileHeight: 16,
      infinite: true,
      tilesets: worldOf(['#']).map.tilesets,
      layers: [new TileLayer({ name: 'tiles' })],
    });
    const world = new World(map, { edges: 'open' });
    const isSeen = () => fieldOfView(world, middle(-30), 99);
    const before = isSeen();
    map.layer('tiles').set(-33, 0, 1);
    expect([before.has(-34, 0), isSeen().has(-34, 0)]).toEqual([true, false]);
    map.layer('tiles').set(-33, 0, 0);
    expect(isSeen().has(-34, 0)).toBe(true);
  });
});

describe('on random maps', () => {
  const REACH = 11;
  const whole = (dice: Dice, least: number, most: number): number => Math.round(dice.length(least, most));

  /** Its cells straddle the borders of chunks. */
  function randomScene(dice: Dice) {
    const [columns, rows, origin] = [whole(dice, 2, 18), whole(dice, 2, 18), dice.pick([-9, 0, 24])];
    const [blockShare, wallShare] = [dice.pick([0, 0.05, 0.15, 0.4]), dice.pick([0, 0, 0.04, 0.2])];
    const wraps = dice.chance(0.3);
    const scatter = (share: number) => blank(columns, rows).map((text) => Array.from(text, () => dice.chance(share)));
    const [blocks, wests, norths] = [scatter(blockShare), scatter(wallShare), scatter(wallShare)];
    const linesOf = (walls: boolean[][], corners: string): MapObject[] =>
      walls.flatMap((flags, y) =>
        flags.flatMap((isWall, x) => (isWall ? line(corners, { x: 16 * (origin + x), y: 16 * (origin + y) }) : [])),
      );
    const world = worldOf(
      blocks.map((flags) => flags.map((isBlock) => (isBlock ? '#' : '.')).join('')),
      {
        origin,
        edges: wraps ? 'wrap' : 'solid',
        objects: [...linesOf(wests, '0,0 0,16'), ...linesOf(norths, '0,0 16,0')],
      },
    );
    const fold = (place: number, length: number) =>
      wraps ? (((place - origin) % length) + length) % length : place - origin;
    const read = (flags: boolean[][]) => (column: number, row: number) =>
      flags[fold(row, rows)]?.[fold(column, columns)];
    const plan: SightPlan = {
      isBlock: (column, row) => read(blocks)(column, row) ?? true,
      hasWestWall: (column, row) => read(wests)(column, row) ?? false,
      hasNorthWall: (column, row) => read(norths)(column, row) ?? false,
    };
    const cells = blocks.flatMap((flags, y) => flags.map((_, x) => [origin + x, origin + y] as const));
    const open = cells.filter((cell) => !plan.isBlock(...cell));
    /** The map's own name for a cell, if it has one. */
    const onMap = (name: string): string[] => {
      const [column, row] = name.split(',').map(Number) as [number, number];
      const isOnMap = read(blocks)(column, row) !== undefined;
      return isOnMap ? [`${origin + fold(column, columns)},${origin + fold(row, rows)}`] : [];
    };
    return { world, plan, open, onMap, radius: dice.length(0, 16 * REACH) };
  }

  it('is what rays that are marched one by one find', () => {
    withDice(80, (dice) => {
      const { world, plan, open, onMap, radius } = randomScene(dice);
      if (open.length === 0) return;
      const eye = dice.pick(open);
      const expected = referenceSight(
        plan,
        eye,
        Math.floor(radius / 16),
        (x, y) => 256 * (x * x + y * y) <= radius * radius,
      );
      const names = [...new Set([...expected].flatMap(onMap))].toSorted();
      expect(namesOf(fieldOfView(world, middle(...eye), radius))).toEqual(names);
    });
  });

  it('is the same both ways', () => {
    withDice(30, (dice) => {
      const { world, open, radius } = randomScene(dice);
      const fields = open.map((cell) => fieldOfView(world, middle(...cell), radius));
      const oneWay = open.filter((a, i) => open.some((b, j) => fields[i]!.has(...b) !== fields[j]!.has(...a)));
      expect(oneWay).toEqual([]);
    });
  });

  it('is exact far away, where rows are several words long', () => {
    withDice(2, (dice) => {
      const rows = blank(90, 90).map((text) => text.replaceAll('.', () => (dice.chance(0.01) ? '#' : '.')));
      const isBlock = (column: number, row: number): boolean => rows[row]?.[column] !== '.';
      const plan = { isBlock, hasWestWall: () => false, hasNorthWall: () => false };
      const expected = referenceSight(plan, [45, 45], 44, (x, y) => x * x + y * y <= 44 * 44);
      expect(namesOf(fieldOfView(worldOf(rows), middle(45, 45), 44 * 16))).toEqual([...expected].toSorted());
    });
  });
});

describe('bad input', () => {
  const world = worldOf(['..'], { edges: 'open' });

  it.each([
    [() => fieldOfView(world, middle(0), -1), 'radius must be a number of pixels'],
    [() => fieldOfView(world, middle(0), Number.NaN), 'radius must be a number of pixels'],
    [() => fieldOfView(world, middle(0), Infinity), 'radius must be at most 16384 pixels'],
    [() => fieldOfView(world, { column: 0, row: 0 } as never, 1), 'from.x must be a finite number'],
    [() => fieldOfView(world.map as never, middle(0), 1), 'world must be a World'],
  ])('is refused: %#', (call, message) => expect(call).toThrow(message));

  it('includes a hexagonal map', () => {
    const stagger = { axis: 'y', index: 'odd', sideLength: 8 } as const;
    const map = new TileMap({ columns: 2, rows: 2, tileWidth: 16, tileHeight: 16, orientation: 'hexagonal', stagger });
    expect(() => fieldOfView(new World(map), middle(0), 9)).toThrow(expect.objectContaining({ code: 'unsupported' }));
  });
});
