import { ANYWHERE } from '../../map/cell-chunks.js';
import type { CellRect } from '../../map/cell-rect.js';
import { takeObjects } from '../../map/original-content.js';
import { type TileLayer, cellKey } from '../../map/tile-layer.js';
import { editTogether, editorOf } from '../../map/tile-map.js';
import type { Loss } from '../../world/snapshot/model/report.js';
import type { LevelSlot } from '../level-slot.js';
import type { Levels } from '../levels.js';
import type { EditedCell, GroundEdits } from '../world-cells.js';
import {
  joinAdditions,
  needsOfAdditions,
  ownObjectsOf,
  saveAdditions,
  writeLayers,
  writeObjects,
} from './additions.js';
import { readGround, saveGround, writeCells } from './ground.js';
import { type LevelState, type SavedAdditions, type SavedGround, emptyState, joinGround } from './model.js';
import { needsOf } from './names.js';

/** The state of a streamed map, with its levels found. */
export interface MapState {
  readonly states: ReadonlyMap<LevelSlot, LevelState>;
  readonly between: SavedGround;
  readonly added: SavedAdditions;
}

const NO_GROUND: SavedGround = { edits: [], heights: [] };

/**
 * Reads the whole state of a streamed map, and puts it in another. A restore cannot wait, but its edits may name tiles
 * and layers of levels that have never been read. They are then held back until those lenders have come.
 */
export class Restorer {
  readonly #levels: Levels;
  /** What is held back, apart from the edits that are in the levels' own states. */
  #held: Omit<MapState, 'states'> | undefined;

  constructor(levels: Levels) {
    this.#levels = levels;
  }

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  /** It shares parts with what the map keeps. */
  read(): MapState {
    const levels = this.#levels;
    const edited = levels.cells.editedLevels();
    const slots = levels.index.all.filter((slot) => slot.state !== undefined || edited.has(slot));
    const between = saveGround(levels.cells.editsTo(undefined), levels.parts);
    const added = saveAdditions(levels.parts);
    return {
      states: new Map(slots.map((slot) => [slot, levels.stateOf(slot)])),
      between: joinGround(this.#held?.between ?? NO_GROUND, between),
      added: this.#held ? joinAdditions(this.#held.added, added) : added,
    };
  }

  /** Listeners hear of the cells once all are in place, and what they throw is added to `thrown`. */
  write(state: MapState, bounds: CellRect, hasStyles: boolean, lost: Loss[], thrown: unknown[]): void {
    const levels = this.#levels;
    const { map } = levels.parts;
    const editor = editorOf(map);
    const isReady = this.#lendersFor(state).length === 0;
    const added = isReady ? state.added : { ...state.added, layers: [], edits: [], objects: [] };
    editTogether(map, bounds, thrown, () => {
      const areObjectsRight = this.#areObjectsRight(state, added);
      const own = ownObjectsOf(levels.parts).map(([object]) => object);
      if (!areObjectsRight) takeObjects(map, own);
      for (const slot of levels.index.all) slot.state = state.states.get(slot) ?? (slot.content && emptyState());
      this.#writeGround(isReady ? state.between : undefined, lost);
      writeLayers(added, levels.parts, hasStyles, lost);
      if (!areObjectsRight) {
        for (const slot of levels.loaded) levels.objects.reset(slot);
        const originals = levels.loaded.flatMap(({ content }) =>
          Array.from(content!.objects.values(), ({ object }) => object),
        );
        writeObjects(added, [...originals, ...own], levels.parts, lost);
      }
      editor.layers.nextId = added.nextLayerId;
      editor.objects.nextId = added.nextObjectId;
    });
    this.#held = isReady ? undefined : { between: state.between, added: state.added };
  }

  /** Puts in place what is held back, if it can. Otherwise it gives the levels that must load first. */
  catchUp(thrown: unknown[]): readonly LevelSlot[] {
    const { loaded, parts, warnings } = this.#levels;
    if (!this.#held) return [];
    const lenders = this.#lendersFor({ ...this.#held, states: new Map(loaded.map((slot) => [slot, slot.state!])) });
    const lost: Loss[] = [];
    if (lenders.length === 0) this.write(this.read(), parts.map.bounds, true, lost, thrown);
    for (const { message } of lost) warnings.add(message);
    return lenders;
  }

  #lendersFor({ states, between, added }: MapState): LevelSlot[] {
    const levels = this.#levels;
    const grounds = [between, ...levels.loaded.flatMap((slot) => states.get(slot) ?? [])];
    return [needsOfAdditions(added), ...grounds.map(needsOf)].flatMap((needs) => levels.lendersFor(needs));
  }

  #areObjectsRight({ states }: MapState, { layers, objects }: SavedAdditions): boolean {
    const levels = this.#levels;
    const now = saveAdditions(levels.parts);
    const hasSame = (slot: LevelSlot): boolean =>
      JSON.stringify(levels.objects.removedFrom(slot)) === JSON.stringify(states.get(slot)?.removed ?? []);
    return (
      levels.loaded.every(hasSame) && JSON.stringify([now.layers, now.objects]) === JSON.stringify([layers, objects])
    );
  }

  /** Makes the edits in the states of the levels that are in, and those `between`, the only ones. Without that, none. */
  #writeGround(between: SavedGround | undefined, lost: Loss[]): void {
    const { cells, loaded, parts } = this.#levels;
    const before = merged(Array.from(cells.editedLevels(), (slot) => cells.editsTo(slot)));
    const wanted = between ? [readGround(between, undefined, ANYWHERE, parts, lost)] : [];
    for (const slot of between ? loaded : []) {
      wanted.push(readGround(slot.state!, slot.content, slot.cells, parts, lost));
      slot.state = { ...slot.state!, edits: [], heights: [] };
    }
    const edits = merged(wanted);
    writeCells(before.cells, edits.cells, (layer, column, row) => cells.firstCellAt(layer, column, row));
    const after = { ...edits, heights: cells.heightsWith(edits) };
    const firsts = before.heights.map(({ column, row }) => ({ column, row, z: cells.firstHeightAt(column, row) }));
    const heights = new Map([...firsts, ...after.heights].map((edit) => [cellKey(edit.column, edit.row), edit]));
    for (const { column, row, z } of heights.values()) parts.map.setElevation(column, row, z);
    cells.forget(before);
    cells.note(after);
  }
}

function merged(all: readonly GroundEdits[]): GroundEdits {
  const cells = new Map<TileLayer, EditedCell[]>();
  for (const [layer, edits] of all.flatMap((each) => [...each.cells])) {
    const list = cells.get(layer) ?? cells.set(layer, []).get(layer)!;
    for (const edit of edits) list.push(edit);
  }
  return { cells, heights: all.flatMap(({ heights }) => heights) };
}
