import type { CellRect } from '../map/cell-rect.js';
import type { MapObject } from '../map/object-layer.js';
import { describeCell, describeObject } from './describe.js';
import { CHUNK_SIZE, type Chunk, type MapJournal, chunkOf } from './map-journal.js';
import type { CellUpdate, Layout, MapUpdate, ObjectUpdate } from './map-update.js';

/** What one client has been told of a journal's changes. Every update that it gives must arrive, and in order. */
export class MapSubscriber {
  readonly #journal: MapJournal;
  readonly #revisions = new Map<Chunk, number>();
  /** The objects that the game has added and the client has. One that changes out of its reach is taken from it. */
  readonly #held = new Set<MapObject>();
  #layout: Layout | undefined;
  #arrangements = 0;

  constructor(journal: MapJournal) {
    this.#journal = journal;
  }

  /** What the client lacks in the chunks that these areas touch, if anything. Call it once after each `commit`. */
  update(areas: readonly CellRect[]): MapUpdate | undefined {
    const { map, layout, arrangements, changedObjects } = this.#journal;
    if (arrangements !== this.#arrangements) this.#revisions.clear();
    this.#arrangements = arrangements;

    const cells: CellUpdate[] = [];
    const changed = new Set<MapObject>();
    for (const { column, row, columns, rows } of areas) {
      for (let down = chunkOf(row); down <= chunkOf(row + rows - 1); down++) {
        for (let across = chunkOf(column); across <= chunkOf(column + columns - 1); across++) {
          this.#catchUp(across, down, cells, changed);
        }
      }
    }
    // Removals come first, as a restore may have given the id of a removed object to another.
    const objects = [
      ...[...changedObjects].flatMap((object) => (changed.has(object) ? [] : this.#drop(object))),
      ...Array.from(changed, (object) => this.#hold(object, describeObject(map, object))),
    ].toSorted((a, b) => Number(!!a.state) - Number(!!b.state));
    if (layout === this.#layout && cells.length + objects.length === 0) return undefined;

    const update: MapUpdate = {
      ...(!this.#layout && { isFirst: true }),
      ...(layout !== this.#layout && { layout }),
      ...(cells.length > 0 && { cells }),
      ...(objects.length > 0 && { objects }),
    };
    this.#layout = layout;
    return update;
  }

  #catchUp(across: number, down: number, cells: CellUpdate[], objects: Set<MapObject>): void {
    const chunk = this.#journal.chunkAt(across, down);
    if (!chunk) return;
    const known = this.#revisions.get(chunk) ?? 0;
    if (known === chunk.revision) return;
    this.#revisions.set(chunk, chunk.revision);
    for (const [index, revision] of chunk.cells) {
      if (revision <= known) continue;
      const [column, row] = [across * CHUNK_SIZE + (index % CHUNK_SIZE), down * CHUNK_SIZE + chunkOf(index)];
      cells.push(describeCell(this.#journal.map, column, row));
    }
    for (const [object, revision] of chunk.objects) if (revision > known) objects.add(object);
  }

  #drop(object: MapObject): ObjectUpdate[] {
    return this.#held.delete(object) ? [{ key: -object.id }] : [];
  }

  #hold(object: MapObject, update: ObjectUpdate): ObjectUpdate {
    if (update.key < 0 && update.state) this.#held.add(object);
    else this.#held.delete(object);
    return update;
  }
}
