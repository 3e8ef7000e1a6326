import type { Corrections, Guess, GuessedTraits } from '../map/guess.js';
import type { TileMap } from '../map/tile-map.js';
import type { Interpretation } from '../map/trait-sources.js';
import { guessCollisions } from './collisions.js';
import { correctionFinder } from './corrections.js';
import { guessDepths } from './depth.js';
import { Evidence } from './evidence.js';
import { describe, groupByInference, saysAll } from './findings.js';
import { guessMarks } from './marks.js';
import { inferFromProperties } from './properties.js';

/**
 * Works out what a map's author meant by its names, its properties, the order of its layers and how its tiles lie. It
 * reads no pixels, so a server that has no art comes to the same collisions as its clients.
 */
export function interpret(map: TileMap, corrections: Corrections): Interpretation {
  const corrected = correctionFinder(corrections);
  if (corrections.auto === false) return { corrections, corrected, guessed: () => ({}), guesses: () => [] };

  const evidence = new Evidence(map, corrected);
  guessFromLayerProperties(evidence);
  guessCollisions(evidence);
  guessMarks(evidence);
  guessDepths(evidence);
  return { corrections, corrected, guessed: (subject) => evidence.guessed(subject), guesses: () => report(evidence) };
}

function guessFromLayerProperties(evidence: Evidence): void {
  const { map, findings } = evidence;
  for (const layer of map.layers) {
    if (layer.kind === 'image' || evidence.isDrawnFromValues(layer)) continue;
    for (const { traits, reason } of inferFromProperties(layer.properties)) {
      // Depth has checks of its own.
      const { overhead: _, sorted: __, ...collisions } = traits;
      if (Object.keys(collisions).length > 0) findings.add({ layer }, { traits: collisions, reason });
    }
  }
}

function report(evidence: Evidence): Guess[] {
  const { map, findings, tiles } = evidence;
  return map.layers.flatMap((layer) => {
    const own = findings.list.filter((guess) => guess.layer === layer);
    const ids =
      layer.kind === 'objects' ? layer.objects.flatMap(({ shape }) => (shape.kind === 'tile' ? shape.id : [])) : [];
    const used =
      layer.kind === 'tiles' ? evidence.tilesOn(layer) : [...new Set(ids)].flatMap((id) => map.tile(id) ?? []);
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
