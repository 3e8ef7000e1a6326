import type { CellRect, Layer, MapObject } from '@tileprism/core';
import { enclose, intersect, isSameRect } from '@tileprism/core/internal';
import type { TilePart } from '../../art/cell-picture.js';
import { liesNear } from '../../layers/cells.js';
import type { ObjectChange } from '../../layers/changes.js';
import type { LoadedLevels } from '../../layers/loaded-levels.js';
import { CHUNK_BITS, CHUNK_CELLS } from '../../layers/occupancy.js';
import type { PatchAddress, PopUpThing, Popped } from '../../layers/popped.js';
import { ChunkCache } from '../../maths/chunk-cache.js';
import { createCellRect } from '../../maths/rect.js';
import { indexInChunk } from '../evidence/sites.js';
import { isPoint } from '../things/corrections.js';
import type { PopUpChunk } from './chunk.js';
import type { GroundChange } from './ground-change.js';
import type { PopUp } from './pop-up.js';

/** Is told what a chunk changes when it pops up, or does so again. */
export interface ChunkListener {
  /**
   * @param ground The cells whose ground is different now. It may be empty.
   * @param blocks Those whose blocks may have come or gone, likewise.
   */
  chunkChanged(chunk: PopUpChunk, ground: CellRect, blocks: CellRect): void;
}

/** A view that sees far raises it. */
const CHUNKS_KEPT = 768;

/** The chunks of a map that have popped up so far. */
export class PoppedMap implements Popped {
  readonly popUp: PopUp;
  readonly isSideOn: boolean;
  tallest = 0;
  readonly cache = new ChunkCache<PopUpChunk>(CHUNKS_KEPT, (chunk) => this.#free(chunk));
  /** Chunks that are shown as they are until a view has time to pop them up again. */
  readonly outdated = new WeakSet<PopUpChunk>();
  readonly #listener: ChunkListener;
  /** How many chunks have lifted a part of each. */
  readonly #liftedObjects = new Map<MapObject, number>();
  readonly #stale = new Set<PopUpChunk>();

  constructor(popUp: PopUp, listener: ChunkListener) {
    this.popUp = popUp;
    this.isSideOn = popUp.setting.view === 'side';
    this.#listener = listener;
  }

  /** By its place in the grid of chunks, if it has popped up. */
  find(x: number, y: number): PopUpChunk | undefined {
    return this.cache.find(0, x, y);
  }

  /** Pops a chunk up, whether or not it already has. */
  pop(x: number, y: number): PopUpChunk {
    const [old, chunk] = [this.find(x, y), this.popUp.chunk(x, y)];
    this.cache.dropAt(x, y);
    this.cache.add(0, x, y, chunk);
    for (const object of chunk.liftedObjects)
      this.#liftedObjects.set(object, (this.#liftedObjects.get(object) ?? 0) + 1);
    this.tallest = Math.max(this.tallest, chunk.box.top);
    let ground: CellRect = createCellRect();
    let blocks: CellRect = old ? createCellRect() : chunk.cells;
    for (let at = 0; at < CHUNK_CELLS ** 2; at++) {
      const isSameGround = isSameChange(old?.changes.get(at), chunk.changes.get(at));
      const isSameBlock = !old || old.keepsBlock[at] === chunk.keepsBlock[at];
      if (isSameGround && isSameBlock) continue;
      const [column, row] = [chunk.cells.column + (at % CHUNK_CELLS), chunk.cells.row + (at >> CHUNK_BITS)];
      const cell = { column, row, columns: 1, rows: 1 };
      if (!isSameGround) ground = enclose(ground, cell);
      if (!isSameBlock) blocks = enclose(blocks, cell);
    }
    this.#listener.chunkChanged(chunk, ground, blocks);
    return chunk;
  }

  /** Notes that the art or the collisions of some cells are different. `catchUp` then redoes the chunks near them. */
  noteEdit(cells: CellRect): void {
    this.popUp.forget();
    this.cache.forEach((chunk) => {
      if (liesNear(chunk.dependsOn, cells, 0)) this.#stale.add(chunk);
    });
  }

  followObject(change: ObjectChange): void {
    if (!this.popUp.followObject(change)) return;
    this.noteEdit(change.cells);
    // A point that states a kind speaks for every equal thing on the map.
    if (change.traits.popUp && isPoint(change.object)) this.outdateAll();
  }

  /** Only the chunks at the old and the new edges depend on the bounds. */
  noteResize(before: CellRect, now: CellRect): void {
    const [kept, either] = [intersect(before, now), enclose(before, now)];
    this.popUp.forget();
    this.cache.forEach((chunk) => {
      if (!isSameRect(intersect(chunk.dependsOn, kept), intersect(chunk.dependsOn, either))) this.#stale.add(chunk);
    });
  }

  /** Has every chunk pop up again, as views find the time. */
  outdateAll(): void {
    this.cache.forEach((chunk) => void this.outdated.add(chunk));
  }

  /** Frees the chunks of the levels that have gone. Those beside a level that came or went are in no hurry. */
  letGo(levels: LoadedLevels): void {
    this.cache.drop(({ cells }) => levels.areFarFrom(cells));
    for (const chunk of this.#stale) this.outdated.add(chunk);
    this.#stale.clear();
  }

  catchUp(): void {
    if (this.#stale.size === 0) return;
    for (const { cells } of this.#stale) this.pop(cells.column >> CHUNK_BITS, cells.row >> CHUNK_BITS);
    this.#stale.clear();
  }

  /** The thing whose solid stands on a cell. A room's lining is none. */
  thingOn(column: number, row: number): PopUpThing | undefined {
    const solid = this.#chunkOver(column, row)?.solids.find((each) => each.column === column && each.row === row);
    return solid?.address && this.popUp.thingOf(solid.address);
  }

  thingOf(address: PatchAddress): PopUpThing | undefined {
    return this.popUp.thingOf(address);
  }

  keepsBlock(column: number, row: number): boolean {
    return this.#chunkOver(column, row)?.keepsBlock[indexInChunk(column, row)] !== 0;
  }

  heightAt(column: number, row: number): number {
    return this.#chunkOver(column, row)?.heights[indexInChunk(column, row)] ?? 0;
  }

  hasLifted(object: MapObject): boolean {
    return this.#liftedObjects.has(object);
  }

  hasChanged(column: number, row: number): boolean {
    return this.#changeAt(column, row) !== undefined;
  }

  forEachChanged(cells: CellRect, visit: (column: number, row: number) => void): void {
    for (let y = cells.row >> CHUNK_BITS; y <= (cells.row + cells.rows - 1) >> CHUNK_BITS; y++) {
      for (let x = cells.column >> CHUNK_BITS; x <= (cells.column + cells.columns - 1) >> CHUNK_BITS; x++) {
        const chunk = this.find(x, y);
        if (!chunk || chunk.changes.size === 0) continue;
        const { column: left, row: top, columns, rows } = intersect(cells, chunk.cells);
        for (let row = top; row < top + rows; row++) {
          for (let column = left; column < left + columns; column++) {
            if (chunk.changes.get(indexInChunk(column, row))) visit(column, row);
          }
        }
      }
    }
  }

  groundOf(layer: Layer, column: number, row: number, parts: readonly TilePart[]): readonly TilePart[] {
    const change = this.#changeAt(column, row);
    if (!change) return parts;
    const kept = parts.map((part) => {
      const isLifted = change.lifted.some(
        (tile) =>
          tile.source.layer === layer &&
          tile.id === part.id &&
          tile.column === column - part.columnsAway &&
          tile.row === row - part.rowsAway,
      );
      return isLifted ? { ...part, isOnlyShadow: true } : part;
    });
    return change.fill?.layer === layer
      ? [{ id: change.fill.id, flips: 0, columnsAway: 0, rowsAway: 0 }, ...kept]
      : kept;
  }

  #free(chunk: PopUpChunk): void {
    this.#stale.delete(chunk);
    for (const object of chunk.liftedObjects) {
      const count = this.#liftedObjects.get(object)! - 1;
      if (count > 0) this.#liftedObjects.set(object, count);
      else this.#liftedObjects.delete(object);
    }
  }

  #chunkOver(column: number, row: number): PopUpChunk | undefined {
    return this.find(column >> CHUNK_BITS, row >> CHUNK_BITS);
  }

  #changeAt(column: number, row: number): GroundChange | undefined {
    return this.#chunkOver(column, row)?.changes.get(indexInChunk(column, row));
  }
}

function isSameChange(a: GroundChange | undefined, b: GroundChange | undefined): boolean {
  if (!a || !b) return a === b;
  const isSameFill = a.fill?.id === b.fill?.id && a.fill?.layer === b.fill?.layer;
  const isSameTile = ({ source, id }: GroundChange['lifted'][number], at: number): boolean =>
    source === b.lifted[at]!.source && id === b.lifted[at]!.id;
  return isSameFill && a.lifted.length === b.lifted.length && a.lifted.every(isSameTile);
}
