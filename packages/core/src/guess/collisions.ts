// Which of a map's layers block. The surest signs come first, and each weaker one counts only for want of those.

import type { Layer } from '../map/layer-group.js';
import type { ObjectLayer } from '../map/object-layer.js';
import { hasBody } from '../map/shape-traits.js';
import type { TileLayer } from '../map/tile-layer.js';
import { type Evidence, isEmpty, isIntGrid, readNames } from './evidence.js';
import { guessAsLastResort } from './last-resort.js';
import { FULL, guessOpenMarks, guessValues, guessWalkable } from './mark-values.js';
import { guessObjectCollisions } from './object-collisions.js';
import { BACKGROUND, PLAINLY_BLOCKS, PLATFORM, TRAITS_OF_BLOCKING, blockingOf, phraseOf } from './words.js';

/** Something that blocks in passing, such as `Water collision`, speaks for the whole map once it has this share of the walls' size. */
const RIVAL = 0.5;

export function guessCollisions(evidence: Evidence): void {
  const layers = evidence.tileLayers.filter((layer) => !evidence.isDrawnFromValues(layer));
  const objectLayers = evidence.layers.filter((layer) => layer.kind === 'objects');
  const walls = [...layers, ...objectLayers].filter((layer) => depictsWalls(evidence, layer));
  const others = layers.filter((layer) => !walls.includes(layer));
  for (const layer of others) guessByName(evidence, layer);
  for (const layer of others) guessPlatforms(evidence, layer);
  guessBackWalls(evidence, layers.filter(isIntGrid));
  for (const layer of layers.filter(isIntGrid)) guessValues(evidence, layer);
  for (const layer of objectLayers) guessObjectCollisions(evidence, layer, !walls.includes(layer));

  const sources = evidence.layers.filter((layer) => marksCollisions(evidence, layer));
  const plain = sources.filter((layer) => isPlainlyForCollisions(evidence, layer));
  if (plain.length > 0) evidence.tiles.takeWallsForArt();
  for (const layer of walls) {
    const isOnItsStorey = ({ effective }: Layer): boolean =>
      (effective.traits.base ?? 0) === (layer.effective.traits.base ?? 0);
    const isRival = (source: Layer): boolean => sizeOf(evidence, source) >= RIVAL * sizeOf(evidence, layer);
    guessWalls(evidence, layer, plain.find(isOnItsStorey) ?? sources.filter(isOnItsStorey).find(isRival));
  }
  if (sources.length === 0) guessAsLastResort(evidence, layers);
}

/** Whether a layer's name says walls, and it holds pictures of them, which may or may not be what blocks. */
function depictsWalls(evidence: Evidence, layer: TileLayer | ObjectLayer): boolean {
  const { phrases } = evidence;
  if (isIntGrid(layer)) return false;
  if (
    layer.kind === 'objects' &&
    (isEmpty(layer) || evidence.objectsOn(layer).some(({ shape }) => shape.kind !== 'tile'))
  )
    return false;
  // Between a `Back` and a `Front` layer lies the part of the art that stands in the player's way.
  if (phraseOf(layer.name) === 'buildings') return phrases.has('back') && phrases.has('front');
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
  const isInDoubt = traits?.solid && !PLAINLY_BLOCKS.test(phraseOf(layer.name));
  if (named && traits && !(isInDoubt && evidence.fillOf(layer) >= FULL)) {
    evidence.findings.add({ layer }, { traits, reason: `${named.whose} says so` });
  }
  if (evidence.findings.of(layer).solid && !isIntGrid(layer)) guessOpenMarks(evidence, layer);
}

function isOfPlatforms({ name }: Layer): boolean {
  return PLATFORM.test(phraseOf(name));
}

/** Where platforms have a collision layer apart from that of the floor, it is because they block in another way. */
function guessPlatforms({ tileLayers, findings }: Evidence, layer: TileLayer): void {
  if (!isOfPlatforms(layer) || readNames(layer, blockingOf)?.meaning !== 'blocks') return;
  const floor = tileLayers.find((other) => !isOfPlatforms(other) && findings.of(other).solid && !isEmpty(other));
  const reason = `it keeps platforms apart from the solids of ${JSON.stringify(floor?.name)}`;
  if (floor) findings.add({ layer }, { traits: { oneWay: true }, reason });
}

/** Whether a layer is there to say what blocks: a collision layer, or one that holds blocker objects. */
function marksCollisions(evidence: Evidence, layer: Layer): boolean {
  const { map, findings } = evidence;
  if (layer.kind === 'image' || isEmpty(layer)) return false;
  if (layer.kind === 'objects') {
    return evidence
      .objectsOn(layer)
      .some(
        (object) =>
          hasBody(object, map) && evidence.guessed({ layer, object }).solid && evidence.stopsAll({ layer, object }),
      );
  }
  if (!isIntGrid(layer) && !findings.of(layer).solid) return false;
  return evidence.tilesOn(layer).some((tile) => evidence.stopsAll({ layer, tile }));
}

function isPlain(name: string): boolean {
  return name !== '' && PLAINLY_BLOCKS.test(phraseOf(name));
}

/** Whether a layer, or one of its blocker objects, is named for blocking and for nothing else. */
function isPlainlyForCollisions(evidence: Evidence, layer: Layer): boolean {
  const { findings } = evidence;
  if (
    isIntGrid(layer) ||
    (findings.of(layer).solid && readNames(layer, (phrase) => PLAINLY_BLOCKS.test(phrase) || undefined))
  )
    return true;
  return (
    layer.kind === 'objects' &&
    evidence.objectsOn(layer).some((object) => isPlain(object.class) || isPlain(object.name))
  );
}

/** How much of the map a layer's tiles or solid objects cover, as a share. */
function sizeOf(evidence: Evidence, layer: Layer): number {
  if (layer.kind !== 'objects') return layer.kind === 'tiles' ? evidence.fillOf(layer) : 0;
  const { map } = evidence;
  const solids = evidence
    .objectsOn(layer)
    .filter((object) => object.shape.kind === 'tile' || evidence.traitsOf({ layer, object }).solid);
  const area = solids.reduce((sum, { width, height }) => sum + width * height, 0);
  return area / (map.grid.cellWidth * map.grid.cellHeight * Math.max(map.columns * map.rows, 1));
}

function guessWalls(evidence: Evidence, layer: Layer, source: Layer | undefined): void {
  const { findings } = evidence;
  if (source) {
    findings.add({ layer }, { traits: {}, reason: `the layer ${JSON.stringify(source.name)} says what blocks` });
  } else if (findings.of(layer).solid === undefined && !hasTilesThatSay(evidence, layer)) {
    const reason = `${readNames(layer, blockingOf)?.whose ?? 'its name'} says so, and the map has no collision layer`;
    findings.add({ layer }, { traits: { solid: true }, reason });
  }
}

/** Where some of a layer's tiles say that they block, the others do not. A layer named just `walls` blocks all the same. */
function hasTilesThatSay(evidence: Evidence, layer: Layer): boolean {
  if (layer.kind !== 'tiles' || phraseOf(layer.name) === 'walls') return false;
  return evidence.tilesOn(layer).some((tile) => !tile.isSolidByDefault && evidence.stopsAll({ layer, tile }));
}
