import { type Cell, type Rect, type TerrainOptions, type TileLayer, type World, paintTerrain } from '@tileprism/core';
import { phaseOf } from './pattern.js';

/** For each value of a scenery tile's `heldBy`, how far below the rock that holds it the tile is. */
const HELD = { below: -1, itself: 0, above: 1 };

/** Each edge is drawn once for each place in the rock's pattern. */
const IN_PATTERN: TerrainOptions = { choose: (tiles, column, row) => tiles[phaseOf(column, row)]! };

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Digs and builds in the map's rock, and keeps its edges and what clings to it in order. */
export class Quarry {
  readonly #world: World;
  readonly #keptClear: readonly Rect[];

  /** Nothing can be built in `keptClear`. */
  constructor(world: World, keptClear: readonly Rect[]) {
    this.#world = world;
    this.#keptClear = keptClear;
  }

  // These are read afresh, since saving the map in Tiled gives the world another.
  get #rock(): TileLayer {
    return this.#world.map.layer('Rock');
  }

  get #scenery(): TileLayer {
    return this.#world.map.layer('Scenery');
  }

  get #fixtures(): TileLayer {
    return this.#world.map.layer('Fixtures');
  }

  get #brick(): number {
    const { map } = this.#world;
    for (const id of map.tilesets[0]?.listedIds ?? []) if (map.tile(id)?.class === 'brick') return id;
    throw new Error('The first tileset has no tile of the class "brick". Give one that class in Tiled.');
  }

  isFilled({ column, row }: Cell): boolean {
    return this.#rock.get(column, row) !== 0;
  }

  /** The name of a cell's Wang set. Bricks and slopes have none. */
  stratumAt({ column, row }: Cell): string | undefined {
    const id = this.#rock.get(column, row);
    return this.#world.map.tile(id)?.tileset.wangSets?.find(({ tiles }) => tiles.has(id))?.name;
  }

  /** A brick can always be dug. Rock can, unless it holds lava in. */
  canDig({ column, row }: Cell): boolean {
    const id = this.#rock.get(column, row);
    const isLava = (right: number, down: number): boolean =>
      this.#world.map.tile(this.#fixtures.get(column + right, row + down))?.class === 'lava';
    return id === this.#brick || (id !== 0 && !isLava(-1, 0) && !isLava(1, 0) && !isLava(0, -1));
  }

  /** Not in the miner, a treasure, a ladder, a plank, lava or the way of a lift. */
  canBuild(cell: Cell): boolean {
    const { column, row } = cell;
    if (!this.#isOnMap(column, row) || this.isFilled(cell) || this.#fixtures.get(column, row)) return false;
    const { cellWidth: width, cellHeight: height } = this.#world.map.grid;
    const box = { x: column * width, y: row * height, width, height };
    const isTaken = this.#world.actors.some((actor) => actor.kind && overlap(actor, box));
    return !isTaken && !this.#keptClear.some((area) => overlap(area, box));
  }

  /** Says whether it could. */
  dig(cell: Cell): boolean {
    if (!this.canDig(cell)) return false;
    const { column, row } = cell;
    const { map } = this.#world;
    paintTerrain(this.#rock, column, row, null, IN_PATTERN);
    for (const [heldBy, down] of Object.entries(HELD)) {
      const held = map.tile(this.#scenery.get(column, row + down));
      if (held?.properties['heldBy'] === heldBy) this.#scenery.set(column, row + down, 0);
    }
    // A slope has no edge of its own underneath or at its back, so it goes with the rock there.
    const leaningAt = (right: number, down: number): unknown =>
      map.tile(this.#rock.get(column + right, row + down))?.properties['leansOn'];
    if (leaningAt(0, -1) !== undefined) this.dig({ column, row: row - 1 });
    for (const right of [-1, 1]) if (leaningAt(right, 0) === -right) this.dig({ column: column + right, row });
    return true;
  }

  /** Says whether it could. */
  build(cell: Cell): boolean {
    if (!this.canBuild(cell)) return false;
    this.#rock.set(cell.column, cell.row, this.#brick);
    this.#scenery.set(cell.column, cell.row, 0);
    return true;
  }

  #isOnMap(column: number, row: number): boolean {
    const { columns, rows } = this.#world.map;
    return column >= 0 && row >= 0 && column < columns && row < rows;
  }
}
