// Which layers a flat view draws over the actors, or sorts with them.

import type { Cell } from '../map/grid.js';
import type { Layer } from '../map/layer-group.js';
import type { TileLayer } from '../map/tile-layer.js';
import { type Evidence, isEmpty, isIntGrid, readNames, shareOf } from './evidence.js';
import { type Inference, inferFromProperties } from './properties.js';
import { standsForPlayer } from './start-marker.js';
import { HOLDS_ACTORS, depthOf, phraseOf } from './words.js';

/** A layer that would hide the player on more of the open ground than this is ground itself, whatever its name. */
const MOST_COVER_BY_NAME = 0.9;
/** The same for a layer of which only its place in the order speaks. */
const MOST_COVER_BY_ORDER = 0.4;

const OVERHEAD = { overhead: true };

export function guessDepths(evidence: Evidence): void {
  const { map, findings } = evidence;
  // An author who says it with a property says it of every layer that it is true of.
  const goesByOrder = !map.layers.some((layer) => saidByProperties(layer)?.traits.overhead);
  /** Why later layers lie over the actors, once the actors' own place in the order is passed. */
  let afterActors: string | undefined;
  /** The same after a layer that is over them, which would otherwise cover later ones as it does not in the editor. */
  let afterOverhead: string | undefined;
  for (const layer of map.layers) {
    if (isIntGrid(layer) || findings.of(layer).mark) continue;
    const said = saidByProperties(layer) ?? saidByName(evidence, layer);
    const byOrder = goesByOrder ? (afterActors ?? afterOverhead) : undefined;
    const inference = said === 'under' ? undefined : inferDepth(evidence, layer, said, byOrder);
    if (inference) findings.add({ layer }, inference);
    const name = JSON.stringify(layer.name);
    if (inference?.traits.sorted) afterActors = `it comes after ${name}, which is sorted with them`;
    else if (holdsActors(layer)) afterActors = `it comes after ${name}, which holds them`;
    else if (said === 'under') afterOverhead = undefined;
    else if (said && inference && layer.kind === 'tiles' && !isEmpty(layer))
      afterOverhead = `it comes after ${name}, which is over them`;
  }
}

function inferDepth(
  evidence: Evidence,
  layer: Layer,
  said: Inference | undefined,
  byOrder: string | undefined,
): Inference | undefined {
  if (layer.kind === 'objects' && !layer.objects.some(({ shape }) => shape.kind === 'tile')) return undefined;
  const hides = (share: number): boolean => layer.kind === 'tiles' && coverOf(evidence, layer) > share;
  if (said?.traits.sorted) return layer.kind === 'tiles' ? said : undefined;
  if (said) return isBottom(evidence, layer) || hides(MOST_COVER_BY_NAME) ? undefined : said;

  if (!byOrder || layer.kind !== 'tiles' || hides(MOST_COVER_BY_ORDER)) return undefined;
  const { solid, oneWay, ladder } = evidence.traitsOf({ layer });
  return solid || oneWay || ladder ? undefined : { traits: OVERHEAD, reason: byOrder };
}

function saidByProperties({ properties }: Layer): Inference | undefined {
  return inferFromProperties(properties).find(({ traits }) => traits.overhead ?? traits.sorted);
}

function saidByName({ map }: Evidence, layer: Layer): Inference | 'under' | undefined {
  const phrases = new Set(map.layers.map(({ name }) => phraseOf(name)));
  if (phraseOf(layer.name) === 'front' && (phrases.has('always front') || phrases.has('buildings'))) {
    return { traits: { sorted: true }, reason: 'it lies in front of the buildings, but not always in front' };
  }
  const named = readNames(layer, depthOf);
  if (!named) return undefined;
  return named.meaning === 'under' ? 'under' : { traits: { [named.meaning]: true }, reason: `${named.whose} says so` };
}

/** Whether the author has put the actors at this layer's place in the order. */
function holdsActors(layer: Layer): boolean {
  if (layer.kind !== 'objects') return false;
  const phrase = phraseOf(layer.name);
  // An object layer cannot be a floor itself, so such a name tells where the floor ends.
  if (phrase === 'floor') return layer.objects.every(({ shape }) => shape.kind !== 'tile');
  return !/spawn|start/.test(phrase) && (HOLDS_ACTORS.test(phrase) || layer.objects.some(standsForPlayer));
}

function isBottom({ map }: Evidence, layer: Layer): boolean {
  return layer.kind !== 'tiles' && map.layers.find((other) => !isEmpty(other)) === layer;
}

/** The share of the open ground that a layer has tiles on. */
function coverOf(evidence: Evidence, layer: TileLayer): number {
  if (isEmpty(layer)) return 0;
  const { tileLayers } = evidence.map;
  const isOpen = (cell: Cell): boolean => tileLayers.every((each) => !evidence.traitsAt(each, cell)?.solid);
  const isPainted = ({ column, row }: Cell): boolean => tileLayers.some((each) => each.get(column, row) !== 0);
  const open = evidence.sample.filter(isOpen);
  // Seen from above, the player keeps to painted ground. Seen from the side, the sky is open too.
  const painted = open.filter(isPainted);
  const ground = evidence.startCell && !isPainted(evidence.startCell) ? open : painted;
  return shareOf(ground, ({ column, row }) => layer.get(column, row));
}
