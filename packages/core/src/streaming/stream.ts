import type { WorldFile } from '../formats/open-world.js';
import { geometryOf } from '../geometry/geometry.js';
import { type CellRect, forEachCell } from '../map/cell-rect.js';
import type { LoadedLevel, MapStream, MapViewer, PlacedLevel } from '../map/map-stream.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import type { Properties } from '../map/properties.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { Point, Rect } from '../maths/rect.js';
import type { Actor } from '../world/actor.js';
import type { Guest } from './guest.js';
import { type LevelSlot, isAbsent } from './level-slot.js';
import type { Levels } from './levels.js';
import { Loader } from './loader.js';
import { Planner } from './planner.js';
import type { Restorer } from './saved/restorer.js';

/** A world that has not ticked while others on its map have so often is taken to be abandoned. */
const MOST_IDLE_TICKS = 600;

/** Keeps the right levels of a streamed map in, and answers the rest of the library. */
export class Stream implements MapStream {
  readonly levels: Levels;
  readonly radius: number;
  readonly guests = new Set<Guest>();
  /** The actors that the game has named as heroes. */
  readonly followed = new Set<Actor>();
  /** Set once a world on the map can take snapshots. */
  restorer: Restorer | undefined;
  readonly #loader: Loader;
  readonly #planner: Planner;
  /** Where heroes and views are. Both are reused. */
  readonly #areas: Rect[] = [];
  readonly #probe = { column: 0, row: 0, columns: 0, rows: 0 };
  #areaCount = 0;
  #listed: { readonly of: readonly LevelSlot[]; readonly areas: readonly CellRect[] } = { of: [], areas: [] };
  /** The levels that were in when the plan was last applied. */
  #settled: readonly LevelSlot[] = [];
  #ticks = 0;

  constructor(file: WorldFile, levels: Levels, radius: number) {
    const { map, layers } = levels.parts;
    this.levels = levels;
    this.radius = radius;
    this.#loader = new Loader(file, levels);
    this.#planner = new Planner(levels.index, map.grid, radius);
    levels.arrivals.watchTelling = () => Array.from(this.guests, (guest) => guest.watchSpawns());
    geometryOf(map).changes.subscribe((change) => {
      if (levels.isFilling) return;
      if (change.kind === 'ground') levels.cells.noteHeights(change.cells);
      if (change.kind !== 'tile' || !layers.of(change.layer)) return;
      forEachCell(change.cells, (column, row) => levels.cells.noteCell(change.layer, column, row));
    });
  }

  loadAround({ x, y }: Point, radius: number): Promise<void> {
    return this.#planner.hold({ x, y, width: 0, height: 0 }, radius, async (slots) => {
      await this.#loader.load(slots);
      for (let lenders; (lenders = this.#catchUp()).length > 0;) await this.#loader.load(lenders);
    });
  }

  join(guest: Guest): Guest {
    const { grid, bounds } = this.levels.parts.map;
    if (guest.wraps) this.#planner.period ??= grid.cellsToWorld(bounds);
    guest.lastTick = this.#ticks;
    this.guests.add(guest);
    return guest;
  }

  /** Call before each tick of a world. */
  tick(guest: Guest): void {
    this.#ticks++;
    this.join(guest);
    this.update();
  }

  update(): void {
    const { levels } = this;
    const lenders = this.restorer?.isHolding ? this.#catchUp() : undefined;
    this.#gatherAreas();
    const isNew = this.#planner.review(this.#areas, this.#areaCount);
    if (isNew || levels.arrivals.hasNews || levels.loaded !== this.#settled) this.#settle();
    this.#loader.update(lenders?.length ? lenders : this.#planner.wanted);
  }

  loadedAreas(): readonly CellRect[] {
    const { loaded } = this.levels;
    if (this.#listed.of !== loaded) this.#listed = { of: loaded, areas: loaded.map(({ cells }) => cells) };
    return this.#listed.areas;
  }

  loadedIn(cells: CellRect): LoadedLevel[] {
    return this.levels.index.within(cells).flatMap(({ content }): LoadedLevel | [] => {
      if (!content) return [];
      const { source, origin, tileLayers } = content;
      return {
        editorSettings: source.editorSettings,
        cells: { ...origin, columns: source.columns, rows: source.rows },
        idOn: (layer, id) => content.idOn(layer, id),
        layerOf: (uid, className) => [...tileLayers].find(([, own]) => own.uid === uid && own.class === className)?.[0],
      };
    });
  }

  absentAreasIn(cells: CellRect): CellRect[] {
    return this.levels.index.within(cells).flatMap((slot) => (isAbsent(slot) ? slot.cells : []));
  }

  isAbsent(column: number, row: number): boolean {
    return this.#isAbsentIn(column, row, column + 1, row + 1);
  }

  isAbsentUnder(box: Rect): boolean {
    const { grid } = this.levels.parts.map;
    if (grid.stagger) return this.levels.index.some(grid.worldToCells(box), isAbsent);
    const { x, y, width, height } = box;
    const { cellWidth, cellHeight } = grid;
    const [left, top] = [Math.floor(x / cellWidth), Math.floor(y / cellHeight)];
    return this.#isAbsentIn(left, top, Math.ceil((x + width) / cellWidth), Math.ceil((y + height) / cellHeight));
  }

  levelAt(column: number, row: number): PlacedLevel | undefined {
    return this.levels.index.at(column, row);
  }

  propertiesAt({ x, y }: Point): Properties | undefined {
    const { index, parts } = this.levels;
    const { column, row } = parts.map.grid.worldToCell(x, y);
    return index.at(column, row)?.content?.source.properties;
  }

  plainId(id: number): number {
    return this.levels.parts.tiles.plainId(id);
  }

  layerFor(layer: TileLayer, column: number, row: number): TileLayer {
    const { index, parts } = this.levels;
    const family = parts.layers.of(layer)?.family;
    if (family === undefined) return layer;
    const found = index.at(column, row)?.content?.layerOf(family) ?? parts.layers.firstOf(family)?.node;
    return found?.kind === 'tiles' ? found : layer;
  }

  noteUnchanged(layer: TileLayer, column: number, row: number): void {
    if (this.levels.parts.layers.of(layer)) this.levels.cells.noteCell(layer, column, row);
  }

  claimHeights(cells: CellRect): void {
    this.levels.cells.claimHeights(cells);
  }

  recall(object: MapObject, layer: ObjectLayer): MapObject {
    return this.levels.objects.recall(object, layer);
  }

  addViewer(viewer: MapViewer): () => void {
    const { viewers } = this.#loader;
    viewers.push(viewer);
    return () => {
      if (viewers.includes(viewer)) viewers.splice(viewers.indexOf(viewer), 1);
    };
  }

  #isAbsentIn(left: number, top: number, right: number, bottom: number): boolean {
    const probe = this.#probe;
    probe.column = left;
    probe.row = top;
    probe.columns = Math.max(right - left, 1);
    probe.rows = Math.max(bottom - top, 1);
    return this.levels.index.some(probe, isAbsent);
  }

  #gatherAreas(): void {
    const { viewers } = this.#loader;
    this.#areaCount = 0;
    if (this.followed.size > 0) this.followed.forEach(this.#addFollowed);
    for (let index = 0; index < viewers.length; index++) this.#add(viewers[index]!.followed);
    if (this.#areaCount === 0) this.guests.forEach(this.#addHero);
    for (let index = 0; index < viewers.length; index++) {
      if (viewers[index]!.area.width > 0) this.#add(viewers[index]!.area);
    }
  }

  readonly #addFollowed = (actor: Actor): void => {
    if (!actor.removed) this.#add(actor);
  };

  readonly #addHero = (guest: Guest): void => {
    if (this.#ticks - guest.lastTick > MOST_IDLE_TICKS) this.guests.delete(guest);
    else this.#add(guest.hero);
  };

  #add(area: Rect | undefined): void {
    if (area) this.#areas[this.#areaCount++] = area;
  }

  /** Takes out the levels that the plan does not keep, and tells of those that a restore has made new again. */
  #settle(): void {
    const { levels } = this;
    const thrown: unknown[] = [];
    for (const slot of levels.loaded.filter((each) => !this.#planner.kept.has(each))) {
      levels.listeners.tell('unload', { level: slot.level }, thrown);
      if (slot.content) levels.takeOut(slot);
    }
    levels.arrivals.tell(thrown);
    this.#settled = levels.loaded;
    if (thrown.length > 0) throw thrown[0];
  }

  /** See `Restorer.catchUp`. */
  #catchUp(): readonly LevelSlot[] {
    const thrown: unknown[] = [];
    const lenders = this.restorer?.catchUp(thrown) ?? [];
    if (thrown.length > 0) throw thrown[0];
    return lenders;
  }
}
