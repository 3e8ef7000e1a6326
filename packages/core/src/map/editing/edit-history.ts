import { notNegative } from '../../checks/arguments.js';
import { optionCheck } from '../../checks/option-check.js';
import { chunkKey, squareAt } from '../cell-chunks.js';
import type { CellRect } from '../cell-rect.js';
import type { Recorder } from '../map-observer.js';
import type { TileLayer } from '../tile-layer.js';
import { type TileMap, checkMap, editTogether, editorOf } from '../tile-map.js';
import { ChunkChange } from './chunk-change.js';

export interface EditHistoryOptions {
  /** The memory past which the oldest strokes are forgotten. The latest is kept whatever its size. 64 MB by default. */
  readonly maxBytes?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<EditHistoryOptions>({ maxBytes: true });

interface Stroke {
  readonly changes: readonly ChunkChange[];
  readonly bytes: number;
  /** The map's, on the other side of the stroke. */
  bounds: CellRect;
}

/**
 * Undo and redo for a map's tiles and heights. It records every edit, whoever makes it, and those from one `endStroke`
 * to the next are undone together.
 *
 * @example
 * const history = new EditHistory(map);
 * canvas.addEventListener('pointerup', () => history.endStroke());
 * undoButton.addEventListener('click', () => history.undo());
 */
export class EditHistory {
  readonly #map: TileMap;
  readonly #maxBytes: number;
  readonly #done: Stroke[] = [];
  readonly #undone: Stroke[] = [];
  /** The stroke under way: by layer, with `undefined` for the heights, and then by chunk. */
  readonly #open = new Map<TileLayer | undefined, Map<number, ChunkChange>>();
  #boundsBefore: CellRect;
  #isSwapping = false;

  constructor(map: TileMap, options: EditHistoryOptions = {}) {
    this.#map = checkMap(map);
    this.#maxBytes = notNegative('maxBytes', checkOptions('The options', options).maxBytes ?? 64_000_000);
    this.#boundsBefore = map.bounds;
    editorOf(map).recorders.add(this.#recorder);
  }

  get canUndo(): boolean {
    return this.#done.length > 0 || this.#hasChanges();
  }

  get canRedo(): boolean {
    return this.#undone.length > 0 && !this.#hasChanges();
  }

  /** What `JSON.stringify` writes. The strokes themselves cannot be saved. */
  toJSON(): object {
    return { canUndo: this.canUndo, canRedo: this.canRedo };
  }

  /** Makes one stroke of the edits since the last. If they changed nothing, there is no stroke, and redo still works. */
  endStroke(): void {
    const changes = this.#openChanges().filter((change) => change.end());
    this.#open.clear();
    if (changes.length === 0) return;
    const bytes = changes.reduce((sum, change) => sum + change.bytes, 0);
    this.#undone.length = 0;
    this.#done.push({ changes, bytes, bounds: this.#boundsBefore });

    let oldest = this.#done.length - 1;
    let held = bytes;
    while (oldest > 0 && (held += this.#done[oldest - 1]!.bytes) <= this.#maxBytes) oldest--;
    this.#done.splice(0, oldest);
  }

  /** Takes back the latest stroke, ending it first if need be, and says whether there was one. */
  undo(): boolean {
    return this.#travel(this.#done, this.#undone);
  }

  /** Makes the stroke that was last undone again, and says whether there was one. */
  redo(): boolean {
    return this.#travel(this.#undone, this.#done);
  }

  /** Forgets every stroke, and leaves the map as it is. */
  clear(): void {
    this.#open.clear();
    this.#done.length = this.#undone.length = 0;
  }

  /** Forgets every stroke, and records no more. */
  destroy(): void {
    editorOf(this.#map).recorders.delete(this.#recorder);
    this.clear();
  }

  readonly #recorder: Recorder = {
    cell: (layer, column, row) => this.#recordCell(layer, column, row),
    object: () => {},
    layers: () => {},
    original: () => this.endStroke(),
  };

  #recordCell(layer: TileLayer | undefined, column: number, row: number): void {
    if (this.#isSwapping) return;
    if (this.#open.size === 0) this.#boundsBefore = this.#map.bounds;
    let chunks = this.#open.get(layer);
    if (!chunks) this.#open.set(layer, (chunks = new Map()));
    const key = chunkKey(column, row);
    if (!chunks.has(key)) chunks.set(key, new ChunkChange(this.#map, layer, squareAt(column, row)));
  }

  #openChanges(): ChunkChange[] {
    return [...this.#open.values()].flatMap((chunks) => Array.from(chunks.values()));
  }

  #hasChanges(): boolean {
    return this.#openChanges().some((change) => change.changedCells().length > 0);
  }

  #travel(from: Stroke[], to: Stroke[]): boolean {
    this.endStroke();
    const stroke = from.pop();
    if (!stroke) return false;
    to.push(stroke);
    const { bounds } = stroke;
    stroke.bounds = this.#map.bounds;
    const thrown: unknown[] = [];
    editTogether(this.#map, bounds, thrown, () => {
      this.#isSwapping = true;
      try {
        for (const change of stroke.changes) change.swap();
      } finally {
        this.#isSwapping = false;
      }
    });
    if (thrown.length > 0) throw thrown[0];
    return true;
  }
}
