// What a map keeps of its guesses once they are made. A baked map needs this and none of the rules.

import { HAS_CHANGING_MAPS } from '../checks/optional-parts.js';
import type { Corrections, Guess, GuessedTraits } from '../map/guess.js';
import type { Layer } from '../map/layer-group.js';
import { sourceOf } from '../map/object-editor.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import type { Tile } from '../map/tileset.js';
import type { Interpretation, Subject } from '../map/trait-sources.js';
import { guesserOfAdded } from './added-objects.js';
import { correctionFinder } from './corrections.js';
import { type Findings, describe, groupByInference, saysAll } from './findings.js';
import type { Inference } from './properties.js';

export interface Conclusions {
  readonly findings: Findings;
  /** What each tile says of itself, wherever it is put. */
  readonly tiles: { of(tile: Tile): readonly Inference[] };
}

/** @param conclusions Absent if guessing is off. */
export function interpretationOf(map: TileMap, corrections: Corrections, conclusions?: Conclusions): Interpretation {
  const [bottom] = map.layers;
  const ofAdded = HAS_CHANGING_MAPS && conclusions ? guesserOfAdded(map, conclusions.findings) : undefined;
  return {
    corrections,
    corrected: correctionFinder(corrections),
    guessed: (subject) => (conclusions ? { ...guessedOf(bottom, conclusions, subject), ...ofAdded?.(subject) } : {}),
    guesses: () => (conclusions ? report(map, conclusions) : []),
  };
}

/**
 * All the guesses about a subject. The more specific wins, but a layer that says it blocks nothing speaks for its tiles.
 * @param bottom The lowest layer that the map was loaded with.
 */
export function guessedOf(
  bottom: Layer | undefined,
  { findings, tiles }: Conclusions,
  subject: Subject,
): GuessedTraits {
  const { layer, tile, object } = subject;
  const ofLayer = findings.of(layer);
  return {
    ...ofLayer,
    ...(tile && mergedTraits(tiles.of(tile))),
    ...(ofLayer.solid === false && { solid: false }),
    // With nothing beneath it, a tile is the ground, whatever it says of its height.
    ...(layer === bottom && layer.kind === 'tiles' && { overhead: ofLayer.overhead }),
    ...(tile && findings.ofTile(layer, tile.id)),
    ...(object && findings.of(sourceOf(object))),
  };
}

function mergedTraits(inferences: readonly Inference[]): GuessedTraits {
  return inferences.reduce<GuessedTraits>((all, { traits }) => ({ ...all, ...traits }), {});
}

/** Reads the whole layer. */
export function tilesOn(map: TileMap, layer: TileLayer): Tile[] {
  return [...new Set(layer.tilesInUse().map(({ id }) => id))].flatMap((id) => map.tile(id) ?? []);
}

function report(map: TileMap, { findings, tiles }: Conclusions): Guess[] {
  return map.layers.flatMap((layer) => {
    const own = findings.list.filter((guess) => guess.layer === layer);
    const ids =
      layer.kind === 'objects' ? layer.objects.flatMap(({ shape }) => (shape.kind === 'tile' ? shape.id : [])) : [];
    const used = layer.kind === 'tiles' ? tilesOn(map, layer) : [...new Set(ids)].flatMap((id) => map.tile(id) ?? []);
    // What is guessed of the whole layer need not be said again of its tiles, nor that they do not block.
    const known = (id: number): GuessedTraits => ({
      solid: false,
      ...findings.of(layer),
      ...findings.ofTile(layer, id),
    });
    const groups = groupByInference(used, (tile) =>
      tiles.of(tile).filter(({ traits }) => !saysAll(known(tile.id), traits)),
    );
    return [
      ...own,
      ...groups.map(([group, inference]) => describe({ layer, tiles: group.map(({ id }) => id) }, inference)),
    ];
  });
}
