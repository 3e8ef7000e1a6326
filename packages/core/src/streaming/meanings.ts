import type { Corrections, Guess, GuessedTraits } from '../map/guess.js';
import type { Layer } from '../map/layer-group.js';
import type { MapObject } from '../map/object-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Interpretation, Subject } from '../map/trait-sources.js';
import type { StatedTraits } from '../map/traits.js';
import type { WorldTiles } from './world-tiles.js';

/** What a level's loader has added to what its file states of a tile, an object or a layer. */
export interface Meaning {
  readonly guessed: GuessedTraits;
  readonly corrected: StatedTraits[];
}

/** The level that first had a layer. It judges whatever the game puts there that no level has. */
interface Judge {
  readonly level: TileMap;
  readonly layer: Layer;
}

export function meaningIn({ interpretation }: TileMap, subject: Subject): Meaning {
  return { guessed: interpretation!.guessed(subject), corrected: interpretation!.corrected(subject) };
}

/**
 * Gives all that is in a streamed map the guesses that its own level came to. On one layer a tile id can mean only one
 * thing, so where two levels differ, the later gets the same tile under another id.
 */
export class Meanings implements Interpretation {
  readonly corrections: Corrections;
  readonly #start: TileMap;
  readonly #judges = new WeakMap<Layer, Judge>();
  readonly #ofTiles = new WeakMap<Layer, Map<number, Meaning>>();
  readonly #ofObjects = new WeakMap<MapObject, Meaning>();

  /** @param start It judges the layers that the game adds. */
  constructor(start: TileMap) {
    this.#start = start;
    this.corrections = start.interpretation!.corrections;
  }

  guessed(subject: Subject): GuessedTraits {
    return this.of(subject).guessed;
  }

  corrected(subject: Subject): StatedTraits[] {
    return this.of(subject).corrected;
  }

  /** A streamed map lists those of the levels that are in. */
  guesses(): Guess[] {
    return [];
  }

  of(subject: Subject): Meaning {
    const { layer, tile, object } = subject;
    if (object || !tile) return (object && this.#ofObjects.get(object)) ?? this.judge(subject);
    const known = this.#tilesOn(layer);
    if (!known.has(tile.id)) known.set(tile.id, this.judge(subject));
    return known.get(tile.id)!;
  }

  /** What the layer's first level makes of a subject. */
  judge(subject: Subject): Meaning {
    const { level, layer } = this.#judges.get(subject.layer) ?? { level: this.#start, layer: subject.layer };
    const { tile } = subject;
    const own = tile && level.tilesets.find(({ name, url }) => name === tile.tileset.name && url === tile.tileset.url);
    // What the level has found out of its own tiles, it knows by its own ids.
    const id = own?.sheet || own?.url ? own.firstId + tile!.id - tile!.tileset.firstId : 0;
    return {
      guessed: level.interpretation!.guessed({ ...subject, layer, tile: tile && { ...tile, id } }),
      corrected: level.interpretation!.corrected({ ...subject, layer }),
    };
  }

  setJudge(layer: Layer, judge: Judge): void {
    this.#judges.set(layer, judge);
  }

  setOfObject(object: MapObject, meaning: Meaning): void {
    this.#ofObjects.set(object, meaning);
  }

  /** The id under which a tile has this meaning on a layer. */
  idFor(layer: Layer, plainId: number, meaning: Meaning, tiles: WorldTiles): number {
    const known = this.#tilesOn(layer);
    for (let index = 0; ; index++) {
      const id = tiles.aliasOf(plainId, index);
      if (!known.has(id)) known.set(id, meaning);
      if (textOf(known.get(id)!) === textOf(meaning)) return id;
    }
  }

  #tilesOn(layer: Layer): Map<number, Meaning> {
    if (!this.#ofTiles.has(layer)) this.#ofTiles.set(layer, new Map());
    return this.#ofTiles.get(layer)!;
  }
}

/** Guesses are flags. That one is `false` makes a difference only for `solid`, which a tile's shapes can imply. */
function textOf({ guessed, corrected }: Meaning): string {
  const flags = Object.entries(guessed).filter(([name, value]) => value || (name === 'solid' && value === false));
  return JSON.stringify([flags.map(String).toSorted(), corrected]);
}
