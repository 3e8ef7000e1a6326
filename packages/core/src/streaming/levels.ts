import { geometryOf } from '../geometry/geometry.js';
import { type CellRect, enclose, isSameRect } from '../map/cell-rect.js';
import { hashOfText, savedChecksumOf } from '../map/checksum.js';
import type { MapObject } from '../map/object-layer.js';
import { bringTileset, setFirstBounds } from '../map/original-content.js';
import { type TileMap, editorOf, firstBoundsOf } from '../map/tile-map.js';
import type { Loss } from '../world/snapshot/model/report.js';
import { type LevelArrival, type LevelEvents, type LevelListener, LevelListeners } from './events.js';
import { LayerStyles } from './layer-styles.js';
import { LevelContent, type WorldParts, cellsOfLevel } from './level-content.js';
import { LevelIndex, inOrder } from './level-index.js';
import { type LevelSlot, hasChangedSince } from './level-slot.js';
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
  readonly styles = new LayerStyles();
  readonly listeners = new LevelListeners();
  readonly warnings = new Set<string>();
  /** In the order of the file. A change replaces the list. */
  loaded: readonly LevelSlot[] = [];
  /** The levels that are in, and that listeners have yet to hear of. */
  readonly untold = new Set<LevelSlot>();
  /** Those that have come in another version than the game last saw, and may have put walls where actors are. */
  readonly updated = new Set<LevelSlot>();
  /** Is called before listeners hear of an arrival, and what it returns afterwards. */
  watchTelling: () => (() => void)[] = () => [];
  /** Set while the map is filled, which is no edit. */
  isFilling = false;
  readonly #byId: ReadonlyMap<string, LevelSlot>;
  /** What listeners were told of each level that is in. */
  readonly #arrivals = new Map<LevelSlot, LevelArrival>();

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
    this.#byId = new Map(slots.map((slot) => [slot.level.id, slot]));
    editorOf(map).layers.nextId = FIRST_ADDED_LAYER;
    setFirstBounds(map, slots.map(({ cells }) => cells).reduce(enclose));
  }

  withId(id: string): LevelSlot | undefined {
    return this.#byId.get(id);
  }

  /** A `load` listener hears at once of the levels that the others have heard of. */
  listen<Type extends keyof LevelEvents>(type: Type, listener: LevelListener<Type>): () => void {
    const stop = this.listeners.add(type, listener);
    const told = this.loaded.flatMap((slot) => (this.untold.has(slot) ? [] : (this.#arrivals.get(slot) ?? [])));
    const past: { [Each in keyof LevelEvents]: LevelEvents[Each][] } = { load: told, unload: [], error: [] };
    this.#telling(() => past[type].forEach((event) => listener(event)));
    return stop;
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
      this.cells.refill(slot, content.tileLayers.keys(), madeWhileAway, edits);
      this.objects.bring(slot);
    });
    for (const warning of source.warnings) if (this.warnings.size < MOST_WARNINGS) this.warnings.add(warning);
    this.announce(slot, lost, thrown);
  }

  /** Tells the listeners of a level that is in. */
  announce(slot: LevelSlot, lost: readonly Loss[], thrown: unknown[]): void {
    const state = slot.state!;
    const { source, objects: placed } = slot.content!;
    const known = new Set(state.visit?.objects.split(','));
    const objects = this.objects.originalsOf(slot);
    const newObjects = objects.filter((object) => !known.has(hashOf(object)));
    const arrival = { level: slot.level, isFirst: !state.visit, objects, newObjects, lost };
    if (hasChangedSince(slot, state.visit)) this.updated.add(slot);
    state.visit = {
      checksum: savedChecksumOf(source),
      objects: Array.from(placed.values(), ({ object }) => hashOf(object)).join(),
    };
    this.untold.delete(slot);
    this.#arrivals.set(slot, arrival);
    this.#telling(() => this.listeners.tell('load', arrival, thrown));
  }

  /** After a restore to a game that had heard of a level, a new listener must not spawn its creatures again. */
  noteKnown(slot: LevelSlot): void {
    const objects = this.objects.originalsOf(slot);
    this.untold.delete(slot);
    this.#arrivals.set(slot, { level: slot.level, isFirst: false, objects, newObjects: [], lost: [] });
  }

  #telling(tell: () => void): void {
    const watchers = this.watchTelling();
    try {
      tell();
    } finally {
      for (const end of watchers) end();
    }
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
    for (const set of [this.untold, this.updated, this.#arrivals]) set.delete(slot);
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

function hashOf({ iid }: MapObject): string {
  return hashOfText(iid!).toString(36);
}

function withGround(state: LevelState = emptyState(), ground: SavedGround): LevelState {
  return { ...state, ...joinGround(state, ground) };
}
