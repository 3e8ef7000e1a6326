import { CHUNK_SIZE, chunkKey } from '../map/cell-chunks.js';
import { intersect } from '../map/cell-rect.js';
import type { Cell } from '../map/grid.js';
import type { GuessedTraits } from '../map/guess.js';
import type { Layer } from '../map/layer-group.js';
import type { BaseLayer } from '../map/layer.js';
import { cellsUnderObjects } from '../map/object-area.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Tile } from '../map/tileset.js';
import { type Interpretation, type Subject, statementsOn } from '../map/trait-sources.js';
import { type Traits, resolveTraits } from '../map/traits.js';
import { type Conclusions, guessedOf, tilesOn } from './conclusions.js';
import { Findings } from './findings.js';
import { holdsOnlyPopUpMarks, popUpAreasOn } from './pop-up-marks.js';
import { type StartMarker, findStartMarker } from './start-marker.js';
import { TileInferences } from './tiles.js';
import { phraseOf } from './words.js';

/** A larger map is judged by this many chunks, spread over it, so that guessing takes no longer for its size. */
const MOST_SAMPLED_CHUNKS = 16;

/** What is known of a map while its guesses are made: its own facts, and the guesses so far. */
export class Evidence implements Conclusions {
  readonly map: TileMap;
  /** The layers that the rules read, which leaves out those that only correct pop-up. */
  readonly layers: readonly Layer[];
  readonly tileLayers: readonly TileLayer[];
  /** The objects that only correct pop-up. */
  readonly popUpAreas: ReadonlySet<MapObject>;
  readonly findings = new Findings();
  readonly tiles = new TileInferences();
  readonly start: StartMarker | undefined;
  /** The names of the layers, as phrases. */
  readonly phrases: ReadonlySet<string>;
  readonly #namesOfIntGrids: ReadonlySet<string>;
  readonly #corrected: Interpretation['corrected'];
  readonly #tilesByLayer = new Map<TileLayer, readonly Tile[]>();
  #sample: Cell[] | undefined;
  #objectCells: Cell[] | undefined;

  constructor(map: TileMap, corrected: Interpretation['corrected']) {
    this.map = map;
    this.#corrected = corrected;
    this.layers = map.layers.filter((layer) => !holdsOnlyPopUpMarks(map, layer));
    this.tileLayers = this.layers.filter((layer) => layer.kind === 'tiles');
    this.popUpAreas = new Set(map.layers.filter((layer) => layer.kind === 'objects').flatMap(popUpAreasOn));
    this.start = findStartMarker(map);
    this.phrases = new Set(this.layers.map(({ name }) => phraseOf(name)));
    this.#namesOfIntGrids = new Set(map.layers.filter(isIntGrid).map(({ name }) => name));
  }

  /** All the guesses about a subject so far. */
  guessed(subject: Subject): GuessedTraits {
    return guessedOf(this.map.layers[0], this, subject);
  }

  /** What a subject would be if no more were guessed. */
  traitsOf(subject: Subject): Traits {
    const sources = { guessed: (each: Subject) => this.guessed(each), corrected: this.#corrected };
    return resolveTraits(0, ...statementsOn(subject, sources));
  }

  /** Whether it is solid to every actor. Water that boats cross says nothing of where the map's walls are. */
  stopsAll(subject: Subject): boolean {
    const { solid, collisionLayer } = this.traitsOf(subject);
    return solid && !collisionLayer;
  }

  /** Cells that stand for the whole map: all of a small one. */
  get sample(): readonly Cell[] {
    return (this.#sample ??= sampleOf(this));
  }

  /** The cell in which the player starts. */
  get startCell(): Cell | undefined {
    const area = this.start?.area;
    return area && this.map.grid.worldToCell(area.x + area.width / 2, area.y + area.height / 2);
  }

  /** The cells under the middles of the map's objects, most of which stand on open ground. */
  get objectCells(): Cell[] {
    return (this.#objectCells ??= cellsUnderObjects(this.map, (object) => !this.popUpAreas.has(object)));
  }

  /** The objects that the rules read, which leaves out those that only correct pop-up. */
  objectsOn(layer: ObjectLayer): MapObject[] {
    return layer.objects.filter((object) => !this.popUpAreas.has(object));
  }

  /**
   * Whether a layer holds the tiles that LDtk's rules draw for the values beneath it, whose name it shares. Saving may
   * have spread them over further layers, numbered in brackets.
   */
  isDrawnFromValues(layer: Layer): boolean {
    return !isIntGrid(layer) && this.#namesOfIntGrids.has(layer.name.replace(/ \(\d+\)$/, ''));
  }

  /** The share of the map's cells in which a layer has a tile. */
  fillOf(layer: TileLayer): number {
    return shareOf(this.sample, ({ column, row }) => layer.get(column, row));
  }

  /** The tiles that a layer uses. Finding them reads the whole layer, so that is done once. */
  tilesOn(layer: TileLayer): readonly Tile[] {
    if (!this.#tilesByLayer.has(layer)) this.#tilesByLayer.set(layer, tilesOn(this.map, layer));
    return this.#tilesByLayer.get(layer)!;
  }
}

/** What the name of a layer says or, where that says nothing, the name of its nearest group that does. */
export function readNames<Meaning>(
  layer: BaseLayer,
  read: (phrase: string) => Meaning | undefined,
): { meaning: Meaning; whose: string } | undefined {
  for (let owner: BaseLayer | undefined = layer; owner; owner = owner.group) {
    const inName = read(phraseOf(owner.name));
    const meaning = inName ?? read(phraseOf(owner.class));
    const part = inName === undefined ? 'class' : 'name';
    const whose = owner === layer ? `its ${part}` : `the ${part} of its group ${JSON.stringify(owner.name)}`;
    if (meaning !== undefined) return { meaning, whose };
  }
  return undefined;
}

export function isEmpty(layer: Layer): boolean {
  if (layer.kind === 'image') return layer.image === undefined;
  return (layer.kind === 'tiles' ? layer.areasInUse() : layer.objects).length === 0;
}

/** LDtk's values, which its editor shows as coloured squares. */
export function isIntGrid(layer: Layer): boolean {
  return layer.kind === 'tiles' && layer.class === 'IntGrid';
}

/** The share of `members` that pass a test, or 0 if there are none. */
export function shareOf<Member>(members: readonly Member[], passes: (member: Member) => unknown): number {
  return members.filter(passes).length / Math.max(members.length, 1);
}

function sampleOf({ map, tileLayers }: Evidence): Cell[] {
  const inUse = new Map(
    tileLayers.flatMap((layer) => layer.areasInUse().map((area) => [chunkKey(area.column, area.row), area])),
  );
  const chunks = [...inUse.values()].toSorted((a, b) => a.row - b.row || a.column - b.column);
  const count = Math.min(chunks.length, MOST_SAMPLED_CHUNKS);
  const declared = { column: 0, row: 0, columns: map.columns, rows: map.rows };
  // Steps of the golden ratio keep the chosen chunks from lining up along one edge of the map.
  const chosen = new Set(
    Array.from({ length: count }, (_, index) =>
      count === chunks.length ? chunks[index]! : chunks[Math.floor(((0.5 + index * 0.618) % 1) * chunks.length)]!,
    ),
  );
  return [...chosen].flatMap((chunk) => {
    const square = { ...chunk, columns: CHUNK_SIZE, rows: CHUNK_SIZE };
    const { column, row, columns, rows } = map.infinite ? square : intersect(square, declared);
    return Array.from({ length: columns * rows }, (_, index) => ({
      column: column + (index % columns),
      row: row + Math.floor(index / columns),
    }));
  });
}
