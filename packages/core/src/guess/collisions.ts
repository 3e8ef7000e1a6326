// Which of a map's layers block. The surest signs come first, and each weaker one counts only for want of those.

import type { Layer } from '../map/layer-group.js';
import type { ObjectLayer } from '../map/object-layer.js';
import { hasBody } from '../map/shape-traits.js';
import type { TileLayer } from '../map/tile-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { type Evidence, isDrawnFromValues, isEmpty, isIntGrid, readNames } from './evidence.js';
import { guessAsLastResort } from './last-resort.js';
import { guessOpenMarks, guessValues, guessWalkable } from './mark-values.js';
import { guessObjectCollisions } from './object-collisions.js';
import { BACKGROUND, PLATFORM, TRAITS_OF_BLOCKING, blockingOf, phraseOf } from './words.js';

export function guessCollisions(evidence: Evidence): void {
  const { map } = evidence;
  const layers = map.tileLayers.filter((layer) => !isDrawnFromValues(map, layer));
  const objectLayers = map.layers.filter((layer) => layer.kind === 'objects');
  const walls = [...layers, ...objectLayers].filter((layer) => depictsWalls(map, layer));
  const others = layers.filter((layer) => !walls.includes(layer));
  for (const layer of others) guessByName(evidence, layer);
  for (const layer of others) guessPlatforms(evidence, layer);
  guessBackWalls(evidence, layers.filter(isIntGrid));
  for (const layer of layers.filter(isIntGrid)) guessValues(evidence, layer);
  for (const layer of objectLayers) guessObjectCollisions(evidence, layer, !walls.includes(layer));

  const source = map.layers.find((layer) => marksCollisions(evidence, layer));
  if (source) evidence.tiles.takeWallsForArt();
  for (const layer of walls) guessWalls(evidence, layer, source);
  if (!source) guessAsLastResort(evidence, layers);
}

/** Whether a layer's name says walls, and it holds pictures of them, which may or may not be what blocks. */
function depictsWalls(map: TileMap, layer: TileLayer | ObjectLayer): boolean {
  if (isIntGrid(layer)) return false;
  if (layer.kind === 'objects' && (isEmpty(layer) || layer.objects.some(({ shape }) => shape.kind !== 'tile')))
    return false;
  // Between a `Back` and a `Front` layer lies the part of the art that stands in the player's way.
  const has = (phrase: string): boolean => map.tileLayers.some(({ name }) => phraseOf(name) === phrase);
  if (phraseOf(layer.name) === 'buildings') return has('back') && has('front');
  return readNames(layer, blockingOf)?.meaning === 'wall';
}

/** A platformer's back wall is painted with a value named `wall` too. */
function guessBackWalls(evidence: Evidence, grids: readonly TileLayer[]): void {
  const behind = grids.filter((layer) => BACKGROUND.test(phraseOf(layer.name)));
  const front = behind.length > 0 && grids.find((layer) => !behind.includes(layer) && marksCollisions(evidence, layer));
  if (!front) return;
  const reason = `it is a background, and the layer ${JSON.stringify(front.name)} says what blocks`;
  for (const layer of behind) evidence.findings.add({ layer }, { traits: { solid: false }, reason });
}

function guessByName(evidence: Evidence, layer: TileLayer): void {
  const named = readNames(layer, blockingOf);
  const traits = named && TRAITS_OF_BLOCKING[named.meaning];
  if (named?.meaning === 'walkable') guessWalkable(evidence, layer);
  if (named && traits) evidence.findings.add({ layer }, { traits, reason: `${named.whose} says so` });
  if (evidence.findings.of(layer).solid && !isIntGrid(layer)) guessOpenMarks(evidence, layer);
}

function isOfPlatforms({ name }: Layer): boolean {
  return PLATFORM.test(phraseOf(name));
}

/** Where platforms have a collision layer apart from that of the floor, it is because they block in another way. */
function guessPlatforms({ map, findings }: Evidence, layer: TileLayer): void {
  if (!isOfPlatforms(layer) || readNames(layer, blockingOf)?.meaning !== 'blocks') return;
  const floor = map.tileLayers.find((other) => !isOfPlatforms(other) && findings.of(other).solid && !isEmpty(other));
  const reason = `it keeps platforms apart from the solids of ${JSON.stringify(floor?.name)}`;
  if (floor) findings.add({ layer }, { traits: { oneWay: true }, reason });
}

/** Whether a layer is there to say what blocks: a collision layer, or one that holds blocker objects. */
function marksCollisions(evidence: Evidence, layer: Layer): boolean {
  const { map, findings } = evidence;
  if (layer.kind === 'image' || isEmpty(layer)) return false;
  if (layer.kind === 'objects') {
    return layer.objects.some(
      (object) =>
        hasBody(object, map) && evidence.guessed({ layer, object }).solid && evidence.traitsOf({ layer, object }).solid,
    );
  }
  if (!isIntGrid(layer) && !findings.of(layer).solid) return false;
  return evidence.tilesOn(layer).some((tile) => evidence.traitsOf({ layer, tile }).solid);
}

function guessWalls(evidence: Evidence, layer: Layer, source: Layer | undefined): void {
  const { findings } = evidence;
  if (source) {
    findings.add({ layer }, { traits: {}, reason: `the layer ${JSON.stringify(source.name)} says what blocks` });
  } else if (findings.of(layer).solid === undefined) {
    const reason = `${readNames(layer, blockingOf)?.whose ?? 'its name'} says so, and the map has no collision layer`;
    findings.add({ layer }, { traits: { solid: true }, reason });
  }
}
