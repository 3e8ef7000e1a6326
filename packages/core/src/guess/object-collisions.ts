// Which of a map's objects block.

import { objectArea } from '../map/object-area.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import { hasBody } from '../map/shape-traits.js';
import { type Evidence, readNames, shareOf } from './evidence.js';
import { groupByInference } from './findings.js';
import { type Inference, inferFromProperties } from './properties.js';
import { standsForPlayer } from './start-marker.js';
import { type Blocking, ENTERED, FENCES_IN, PLATFORM, TRAITS_OF_BLOCKING, blockingOf, phraseOf } from './words.js';

/** A longer name is a sentence, such as "Read the writing on the wall". */
const MOST_WORDS = 3;
/** Where this share of a layer's objects call themselves blockers, those that are called something else are not. */
const SELF_NAMED_SHARE = 1 / 3;

/** What an object's class or name says about collisions. */
function labelOf({ class: className, name }: MapObject): { blocking: Blocking; label: string } | undefined {
  for (const label of [className, name]) {
    const phrase = phraseOf(label);
    const words = phrase.split(' ');
    const blocking = words.length > MOST_WORDS ? undefined : blockingOf(phrase);
    // The last word says what a thing is: a "stone wall" blocks, and a "wall lamp" does not.
    const isHead = blocking !== 'wall' || blockingOf(words.filter((word) => !SIDE.test(word)).at(-1)!) === 'wall';
    if (blocking && blocking !== 'walkable' && isHead) return { blocking, label };
    // A class such as `event` or `sign` says what the object is, whatever it is named.
    if (ENTERED.test(phrase)) return undefined;
  }
  return undefined;
}

const SIDE = /^(?:left|right|north|south|east|west|\w)$/;

function phrasesOf(object: MapObject): string {
  return phraseOf(`${object.class} ${object.name}`);
}

/**
 * Guesses from each object's name, class and properties.
 * @param heedsLayerName Whether the layer's name counts too.
 */
export function guessObjectCollisions(evidence: Evidence, layer: ObjectLayer, heedsLayerName: boolean): void {
  const { map, findings } = evidence;
  const bodies = layer.objects.filter((object) => hasBody(object, map));
  const named = heedsLayerName
    ? readNames(layer, (phrase) => (FENCES_IN.test(phrase) ? 'wall' : blockingOf(phrase)))
    : undefined;
  const traits = named && TRAITS_OF_BLOCKING[named.meaning];
  if (named && traits) findings.add({ layer }, { traits, reason: `${named.whose} says so` });

  const labels = new Map(bodies.map((object) => [object, labelOf(object)]));
  const layerBlocks = evidence.traitsOf({ layer }).solid;
  const isMixed = named?.meaning === 'wall' && shareOf(bodies, (object) => labels.get(object)) >= SELF_NAMED_SHARE;
  const hasPlainSolids = bodies.some((object) => !PLATFORM.test(phrasesOf(object)));

  function byLabel(object: MapObject): Inference | [] {
    const own = labels.get(object);
    const phrase = phrasesOf(object);
    const reason = `of the name or class ${JSON.stringify(own?.label ?? (object.class || object.name))}`;
    if (layerBlocks && hasPlainSolids && PLATFORM.test(phrase) && own?.blocking !== 'blocks') {
      return { traits: { oneWay: true }, reason: `${reason}, among other blockers` };
    }
    if (own && layerBlocks && TRAITS_OF_BLOCKING[own.blocking]?.solid) return [];
    if (own) return { traits: TRAITS_OF_BLOCKING[own.blocking] ?? {}, reason };
    if (standsForPlayer(object) && object.shape.kind === 'tile') return { traits: { solid: false }, reason };
    if (!layerBlocks) return [];
    if (ENTERED.test(phrase) || (isMixed && phrase !== '')) return { traits: { solid: false }, reason };
    return spansMap(evidence, layer, object) ? { traits: { solid: false }, reason: 'it spans the whole map' } : [];
  }

  const infer = (object: MapObject): Inference[] => [byLabel(object), inferFromProperties(object.properties)].flat();
  for (const [objects, inference] of groupByInference(bodies, infer)) findings.add({ layer, objects }, inference);
}

/** A rectangle around the whole level is a limit, such as the camera's, and cannot be a wall. */
export function spansMap({ map }: Evidence, layer: ObjectLayer, object: MapObject): boolean {
  if (object.shape.kind !== 'rectangle' || map.infinite) return false;
  const { width, height } = objectArea(map, layer, object);
  return width * height > 0.8 * map.columns * map.grid.cellWidth * map.rows * map.grid.cellHeight;
}
