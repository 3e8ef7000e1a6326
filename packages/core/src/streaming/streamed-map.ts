import { checkPoint, finite, refuse } from '../checks/arguments.js';
import type { WorldFile } from '../formats/open-world.js';
import { createGrid } from '../map/create-grid.js';
import type { Guess } from '../map/guess.js';
import type { Layer, LayerGroup } from '../map/layer-group.js';
import type { LayerPlace } from '../map/layer-tree.js';
import type { Level } from '../map/level.js';
import { setStream } from '../map/map-stream.js';
import type { TileLayer } from '../map/tile-layer.js';
import { TileMap } from '../map/tile-map.js';
import type { Point } from '../maths/rect.js';
import { type Actor, checkActor } from '../world/actor.js';
import { joinersByMap } from '../world/streaming.js';
import { checkFit } from './check-fit.js';
import type { LevelEvents, LevelListener } from './events.js';
import { Guest } from './guest.js';
import { cornerOf } from './layer-placement.js';
import { LevelSlot } from './level-slot.js';
import { Levels } from './levels.js';
import { Meanings } from './meanings.js';
import { Stream } from './stream.js';

/** The default of `loadRadius`, in cells. */
const RADIUS = 32;

/**
 * The levels of a world as one infinite map, in the world's coordinates. Only some of them are in at a time: the cells
 * of the others read as empty, and block actors, rays and paths. `bounds` holds them all. Its `properties` and
 * `background` are those of the first level to load, but a view takes its light from the level that its camera is in.
 *
 * An actor in a level that is not loaded, or about to run into one, waits with its speed and state. When that happens
 * depends on the network, so for lockstep or replays, load everything with `loadAround(point, Infinity)`. Loading is
 * asynchronous, so a loop of ticks that never awaits loads nothing.
 *
 * @remarks
 * ### How levels are joined
 *
 * - Layers of one name share one layer. A level that lies off the grid, or styles a layer otherwise, gets its own: see
 *   {@link StreamedMap.layerAt}.
 * - Equal tilesets are shared. A tileset's first id may depend on which level came first, so find it in `tilesets`. A
 *   tile about which two levels guess differently gets a second id.
 * - Object ids, and references to them, are made unique. An object's `iid` lasts through updates.
 * - Where levels overlap, the later one's tiles cover the earlier one's. Gaps are empty space, and a world's `edges`
 *   apply round the whole map.
 * - The levels of LDtk's linear layouts lie edge to edge, without the gaps that the editor shows.
 * - Levels that differ in orientation or cell size are refused.
 * - Isometric, oblique, staggered and hexagonal maps are joined as Tiled shows them, if their cells continue those of
 *   the world's first map. Otherwise `streamMap` rejects, and says where to move the map. Cell 0, 0 is that of the
 *   first map, and all have its background colour. To place them, each level's file is read once at the start.
 *
 * ### Edits and saves
 *
 * Edits to cells, heights, objects and doors are kept, even those made while their level is unloaded. An object that
 * you add or change stays in the map. Snapshots hold all of it, and can be restored whichever levels are loaded, so
 * call `loadAround` after restoring a save. Edits, actors and explored fog move with a level that an update has moved,
 * and what a changed level has no place for is in {@link LevelArrival.lost}. {@link saveMap} refuses a streamed map.
 *
 * ### In views
 *
 * A level is added only once its images are decoded, and views free what they built for one that has left. A view in
 * perspective loads as far as its `range`, in all directions. A level's background colour and pictures show in flat and
 * side-on views only. The map has one setting for pop-up, taken from the levels that are loaded when it is first shown.
 *
 * ### Limits
 *
 * Levels need object ids below 1,000,000. The map keeps every tileset that it has met, with its images. A level is
 * parsed on the main thread in one piece, which takes about 9 ms for 128 × 128 cells in three layers, and 26 ms for 256
 * × 256.
 */
export class StreamedMap extends TileMap {
  /** All of them, in or not, in the order of the file. Their rectangles are in this map's world pixels. */
  readonly levels: readonly Level[];
  /** @internal The level that was loaded first. */
  readonly start: Level;
  readonly #stream: Stream;

  /** @internal */
  constructor(file: WorldFile, start: TileMap, radius: number | undefined) {
    const { tileWidth, tileHeight, renderOrder, background, properties, read, parallaxOrigin } = start;
    const { orientation, stagger, skew } = file.grid;
    const cells = { rows: 0, tileWidth, tileHeight, orientation, stagger, skew };
    const corner = cornerOf(file.start, start.grid, createGrid(cells));
    const meanings = new Meanings(start);
    super({
      ...cells,
      columns: 0,
      infinite: true,
      url: file.url,
      parallaxOrigin: { x: corner.x + parallaxOrigin.x, y: corner.y + parallaxOrigin.y },
      interpret: () => meanings,
      renderOrder,
      background,
      properties,
      read,
    });
    this.start = file.start;
    this.levels = file.levels.filter(({ world, depth }) => world === file.start.world && depth === file.start.depth);
    const slots = this.levels.map((level, index) => new LevelSlot(level, index, this.grid, file.url));
    const levels = new Levels(this, slots, meanings);
    const stream = (this.#stream = new Stream(file, levels, radius ?? RADIUS * Math.max(tileWidth, tileHeight)));
    Object.defineProperty(this, 'warnings', { get: () => [...levels.warnings] });
    setStream(this, stream);
    joinersByMap.set(this, (space, actorList) => stream.join(new Guest(stream, space, actorList)));
    const slot = slots[this.levels.indexOf(file.start)]!;
    checkFit(start, slot, this);
    levels.putIn(slot, start, []);
  }

  /** The levels that are loaded, in the order of the file. */
  get loadedLevels(): Level[] {
    return this.#stream.levels.loaded.map(({ level }) => level);
  }

  /** The guesses of each level that is loaded. */
  override get guesses(): readonly Guess[] {
    return this.#stream.levels.loaded.flatMap(({ content }) => content!.guesses());
  }

  /** The level at a point of the world, in or not. Of levels that overlap, it is the later. */
  levelAt(point: Point): Level | undefined {
    const { x, y } = checkPoint('point', point);
    const { column, row } = this.grid.worldToCell(x, y);
    return this.#stream.levelAt(column, row)?.level;
  }

  /**
   * The tile layer of this name that holds a cell. It is `map.layer(name)`, unless the cell's level lies off the grid or
   * gives the layer other settings, such as another opacity. `set` finds that layer by itself, and `get` does not.
   */
  layerAt(name: string, column: number, row: number): TileLayer {
    return this.#stream.layerFor(this.layer(name), finite('column', column), finite('row', row));
  }

  /**
   * Resolves when the levels within `radius` pixels of a point are loaded. They stay until a hero has been there and
   * left, or until the next call. If a level fails to load, it rejects once the others are loaded, and the next call
   * tries again.
   */
  async loadAround(point: Point, radius: number = this.#stream.radius): Promise<void> {
    if (typeof radius !== 'number' || !(radius >= 0)) refuse('radius', 'a number of 0 or more', radius);
    return this.#stream.loadAround(checkPoint('point', point), radius);
  }

  /**
   * Makes an actor a hero, round which levels load, until the returned function is called. So is an actor that a view
   * follows. With neither, the hero is the first actor to be given an intent, or until then the oldest; those that
   * `load` listeners spawn do not count.
   */
  follow(actor: Actor): () => void {
    const { followed } = this.#stream;
    followed.add(checkActor('actor', actor));
    return () => void followed.delete(actor);
  }

  /**
   * Calls `listener` after a level has been loaded, before one leaves, or when one has failed to load, until the
   * returned function is called. A `load` listener hears at once of the levels that are loaded already.
   */
  on<Type extends keyof LevelEvents>(type: Type, listener: LevelListener<Type>): () => void {
    return this.#stream.levels.arrivals.listen(type, listener);
  }

  /** Only a layer that the game has added can be moved. */
  override moveLayer(layer: Layer | LayerGroup, place?: LayerPlace): void {
    super.moveLayer(this.#checkAdded(layer), place);
  }

  /** Only a layer that the game has added can be removed. Hide any other. */
  override removeLayer(layer: Layer | LayerGroup): void {
    super.removeLayer(this.#checkAdded(layer));
  }

  #checkAdded(layer: Layer | LayerGroup): Layer | LayerGroup {
    if (!this.#stream.levels.parts.layers.of(layer)) return layer;
    return refuse('layer', "one that the game has added, as a streamed map's levels need their own", layer.name);
  }
}
