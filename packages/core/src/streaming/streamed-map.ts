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

  /** The levels that are in, in the order of the file. */
  get loadedLevels(): Level[] {
    return this.#stream.levels.loaded.map(({ level }) => level);
  }

  /** The guesses of each level that is in. */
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
   * Resolves when the levels within `radius` pixels of a point are in. They stay until a hero has been there and left,
   * or until the next call. If a level fails to load, it rejects once the others are in, and the next call tries again.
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
   * Calls `listener` after a level has come in, before one leaves, or when one has failed to load, until the returned
   * function is called. A `load` listener hears at once of the levels that are in already.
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
