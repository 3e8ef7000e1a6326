import { geometryOf } from '../geometry/geometry.js';
import { type CellRect, enclose, isSameRect } from '../map/cell-rect.js';
import { bringTileset, setFirstBounds } from '../map/original-content.js';
import { type TileMap, editorOf, firstBoundsOf } from '../map/tile-map.js';
import type { Loss } from '../world/snapshot/model/report.js';
import { Arrivals } from './arrivals.js';
import { LevelListeners } from './events.js';
import { LayerStyles } from './layer-styles.js';
import { LevelContent, type WorldParts, cellsOfLevel } from './level-content.js';
import { LevelIndex, inOrder } from './level-index.js';
import type { LevelSlot } from './level-slot.js';
import type { Meanings } from './meanings.js';
import { readGround, saveGround } from './saved/ground.js';
import { type LevelState, type SavedGround, emptyState, joinGround } from './saved/model.js';
import { type Needs, lendersOf, needsOf } from './saved/names.js';
import { NO_EDITS, WorldCells } from './world-cells.js';
import { WorldLayers } from './world-layers.js';
import { WorldObjects } from './world-objects.js';
import { WorldTiles } from './world-tiles.js';

const MOST_WARNINGS = 100;
/** The layers that the game adds get ids from here, clear of those of any level that is yet to come. */
const FIRST_ADDED_LAYER = 1_000_000;

/** Puts the levels of a streamed map in and takes them out, and keeps what the game has done to them. */
export class Levels {
  readonly index: LevelIndex<LevelSlot>;
  readonly parts: WorldParts;
  readonly cells: WorldCells;
  readonly objects: WorldObjects;
  readonly arrivals: Arrivals;
  readonly styles = new LayerStyles();
  readonly listeners = new LevelListeners();
  readonly warnings = new Set<string>();
  /** In the order of the file. A change replaces the list. */
  loaded: readonly LevelSlot[] = [];
  /** Set while the map is filled, which is no edit. */
  isFilling = false;
  readonly #byId: ReadonlyMap<string, LevelSlot>;

  constructor(map: TileMap, slots: readonly LevelSlot[], meanings: Meanings) {
    const layers = new WorldLayers(map, meanings, {
      came: (layer) => this.styles.dress(layer),
      goes: (layer) => {
        const { node, family } = layer;
        this.styles.keep(layer);
        if (node.kind === 'tiles') this.cells.forgetLayer(node);
        if (node.kind === 'objects') this.objects.clear(node, layers.firstOf(family)?.node);
      },
    });
    this.index = new LevelIndex(slots);
    this.parts = { map, meanings, layers, tiles: new WorldTiles(map, (tileset) => bringTileset(map, tileset)) };
    this.cells = new WorldCells(map, this.index);
    this.objects = new WorldObjects(map);
    this.arrivals = new Arrivals(this.listeners, this.objects);
    this.#byId = new Map(slots.map((slot) => [slot.level.id, slot]));
    editorOf(map).layers.nextId = FIRST_ADDED_LAYER;
    setFirstBounds(map, slots.map(({ cells }) => cells).reduce(enclose));
  }

  withId(id: string): LevelSlot | undefined {
    return this.#byId.get(id);
  }

  /** The levels that must be read before a level's saved edits can be understood. */
  lendersOf({ state }: LevelSlot): LevelSlot[] {
    return state ? this.lendersFor(needsOf(state)) : [];
  }

  lendersFor(needs: Needs): LevelSlot[] {
    return lendersOf(needs, this.parts)
      .flatMap((id) => this.#byId.get(id) ?? [])
      .filter(({ isLearnt }) => !isLearnt);
  }

  /** Gives the map a level's tilesets and layers, and nothing that is on them. */
  learn(slot: LevelSlot, source: TileMap): void {
    this.parts.layers.release(new LevelContent(source, slot, this.parts).layers);
    slot.isLearnt = true;
  }

  putIn(slot: LevelSlot, source: TileMap, thrown: unknown[]): void {
    const content = new LevelContent(source, slot, this.parts);
    this.grow(slot, cellsOfLevel(source, slot));
    const madeWhileAway = this.cells.editsTo(slot);
    const state = withGround(slot.state, saveGround(madeWhileAway, this.parts));
    const lost: Loss[] = [];
    const edits = readGround(state, content, slot.cells, this.parts, lost);
    Object.assign(slot, { content, isLearnt: true, state: { ...state, edits: [], heights: [] } });
    this.loaded = [...this.loaded, slot].toSorted(inOrder);
    this.#fill(slot, true, () => {
      this.objects.bring(slot);
      this.cells.refill(slot, content.tileLayers.keys(), madeWhileAway, edits);
    });
    for (const warning of source.warnings) if (this.warnings.size < MOST_WARNINGS) this.warnings.add(warning);
    this.arrivals.note(slot, lost);
    this.arrivals.tell(thrown);
  }

  takeOut(slot: LevelSlot): void {
    const content = slot.content!;
    const edits = this.cells.editsTo(slot);
    slot.state = this.stateOf(slot);
    this.loaded = this.loaded.filter((other) => other !== slot);
    this.#fill(slot, false, () => {
      this.objects.take(slot);
      slot.content = undefined;
      this.cells.refill(slot, content.tileLayers.keys(), edits, NO_EDITS);
      this.parts.layers.release(content.layers);
    });
    this.arrivals.forget(slot);
  }

  /** All that the game has done to a level, whether or not that is in. It shares parts with what the map keeps. */
  stateOf(slot: LevelSlot): LevelState {
    const state = withGround(slot.state, saveGround(this.cells.editsTo(slot), this.parts));
    return slot.content ? { ...state, removed: this.objects.removedFrom(slot) } : state;
  }

  #fill({ cells }: LevelSlot, isLoaded: boolean, fill: () => void): void {
    const { changes } = geometryOf(this.parts.map);
    this.isFilling = true;
    try {
      fill();
    } finally {
      this.isFilling = false;
    }
    changes.publish({ kind: 'level', cells, isLoaded });
  }

  /** Takes note that a level reaches beyond its place in the world's file. */
  grow(slot: LevelSlot, cells: CellRect): void {
    if (isSameRect(cells, slot.cells)) return;
    slot.cells = cells;
    this.index.file(slot);
    setFirstBounds(this.parts.map, enclose(firstBoundsOf(this.parts.map), cells));
  }
}

function withGround(state: LevelState = emptyState(), ground: SavedGround): LevelState {
  return { ...state, ...joinGround(state, ground) };
}
