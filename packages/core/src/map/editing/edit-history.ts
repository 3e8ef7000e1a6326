import { notNegative } from '../../checks/arguments.js';
import { optionCheck } from '../../checks/option-check.js';
import { chunkKey, squareAt } from '../cell-chunks.js';
import type { CellRect } from '../cell-rect.js';
import type { Recorder } from '../map-observer.js';
import type { TileLayer } from '../tile-layer.js';
import { type TileMap, checkMap, editTogether, editorOf } from '../tile-map.js';
import { ChunkChange } from './chunk-change.js';
import { ContentChange } from './content-change.js';

/** The options of an {@link EditHistory}. */
export interface EditHistoryOptions {
  /**
   * The memory past which the oldest strokes are forgotten. The latest is kept whatever its size. 64 MB by default. A
   * stroke takes 6 bytes for each cell that it changed.
   */
  readonly maxBytes?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<EditHistoryOptions>({ maxBytes: true });

interface Stroke {
  readonly changes: readonly ChunkChange[];
  readonly content: ContentChange;
  readonly bytes: number;
  /** The map's, on the other side of the stroke. */
  bounds: CellRect;
}

/**
 * Undo and redo for a map's tiles, heights, objects and layers. It records every edit, whoever makes it, and those from
 * one `endStroke` to the next are undone together. That includes flips, stacks and an infinite map's bounds. Listeners
 * hear of an undo once all of it is in place.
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
  /** Its objects and layers. */
  #openContent: ContentChange;
  #boundsBefore: CellRect;
  #isSwapping = false;

  /** Starts recording the map's edits. */
  constructor(map: TileMap, options: EditHistoryOptions = {}) {
    this.#map = checkMap(map);
    this.#maxBytes = notNegative('maxBytes', checkOptions('The options', options).maxBytes ?? 64_000_000);
    this.#openContent = new ContentChange(map);
    this.#boundsBefore = map.bounds;
    editorOf(map).recorders.add(this.#recorder);
  }

  /** What `undo` would return. */
  get canUndo(): boolean {
    return this.#done.length > 0 || this.#hasChanges();
  }

  /** What `redo` would return. */
  get canRedo(): boolean {
    return this.#undone.length > 0 && !this.#hasChanges();
  }

  /** What `JSON.stringify` writes. The strokes themselves cannot be saved. */
  toJSON(): object {
    return { canUndo: this.canUndo, canRedo: this.canRedo };
  }

  /**
   * Makes one stroke of the edits since the last. If they changed nothing, there is no stroke, and redo still works.
   * Any other stroke discards what could be redone.
   */
  endStroke(): void {
    const changes = this.#openChanges().filter((change) => change.end());
    const content = this.#openContent;
    this.#beginStroke();
    if (!content.end() && changes.length === 0) return;
    const bytes = changes.reduce((sum, change) => sum + change.bytes, content.bytes);
    this.#undone.length = 0;
    this.#done.push({ changes, content, bytes, bounds: this.#boundsBefore });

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
    this.#beginStroke();
    this.#done.length = this.#undone.length = 0;
  }

  /** Forgets every stroke, and records no more. */
  destroy(): void {
    editorOf(this.#map).recorders.delete(this.#recorder);
    this.clear();
  }

  readonly #recorder: Recorder = {
    cell: (layer, column, row) => this.#recordCell(layer, column, row),
    object: (object, layer) => this.#isRecording() && this.#openContent.noteObject(object, layer),
    layers: () => this.#isRecording() && this.#openContent.noteLayers(),
    original: () => this.endStroke(),
  };

  #beginStroke(): void {
    this.#open.clear();
    this.#openContent = new ContentChange(this.#map);
  }

  /** Whether an edit that is about to be made counts. The first of a stroke has the map's bounds noted. */
  #isRecording(): boolean {
    if (this.#isSwapping) return false;
    if (this.#open.size === 0 && this.#openContent.isBlank) this.#boundsBefore = this.#map.bounds;
    return true;
  }

  #recordCell(layer: TileLayer | undefined, column: number, row: number): void {
    if (!this.#isRecording()) return;
    let chunks = this.#open.get(layer);
    if (!chunks) this.#open.set(layer, (chunks = new Map()));
    const key = chunkKey(column, row);
    if (!chunks.has(key)) chunks.set(key, new ChunkChange(this.#map, layer, squareAt(column, row)));
  }

  #openChanges(): ChunkChange[] {
    return [...this.#open.values()].flatMap((chunks) => Array.from(chunks.values()));
  }

  #hasChanges(): boolean {
    return this.#openContent.hasChanges || this.#openChanges().some((change) => change.changedCells().length > 0);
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
        stroke.content.swap();
        for (const change of stroke.changes) change.swap();
      } finally {
        this.#isSwapping = false;
      }
    });
    if (thrown.length > 0) throw thrown[0];
    return true;
  }
}
