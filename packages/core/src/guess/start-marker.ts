import type { Rect } from '../geometry.js';
import type { Layer } from '../map/layer-group.js';
import { objectArea } from '../map/object-area.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import type { TileMap } from '../map/tile-map.js';
import { phraseOf } from './words.js';

/** Where an author says that the player begins. */
export interface StartMarker {
  readonly layer: Layer;
  /** Absent where tiles mark the place. */
  readonly object?: MapObject;
  /** In the world. A point has no size. */
  readonly area: Rect;
}

const PLAYER = /\b(?:player|hero)/;
const START = /\b(?:start|spawn ?(?:point|pos))/;
/** A name with any other word, such as `enemy spawn` or `To player's house`, is about something else. */
const ONLY_START_WORDS =
  /^(?:(?:player|hero|start(?:ing)?|spawn(?:er)?|point|pos(?:ition)?|location|area|main|default|initial|level|entity|one) ?)+$/;

/** How surely a name marks the player's start, or 0. A bare `spawn` is as often for monsters. */
function certaintyOf(name: string): number {
  const phrase = phraseOf(name);
  if (!ONLY_START_WORDS.test(phrase)) return 0;
  return PLAYER.test(phrase) ? 3 : START.test(phrase) ? 2 : phrase === 'spawn' ? 1 : 0;
}

/** Whether an object stands for the player, whom a game spawns itself. */
export function standsForPlayer({ name, class: className }: MapObject): boolean {
  return certaintyOf(name) === 3 || certaintyOf(className) === 3;
}

function certaintyOfObject(layer: ObjectLayer, { name, class: className, properties }: MapObject): number {
  const isFlagged = Object.entries(properties).some(([key, value]) => certaintyOf(key) > 1 && value === true);
  const byName = certaintyOf(name);
  const byClass = certaintyOf(className);
  // A spawn with a name or settings of its own says which monster comes there.
  const isForMonsters = Math.max(byName, byClass) === 1 && ((name !== '' && byName === 0) || hasSettings(properties));
  const byLayer = name === '' && className === '' ? Math.min(certaintyOf(layer.name), 2) : 0;
  return isForMonsters
    ? 0
    : Math.max(byName, byClass, isFlagged ? 1 : 0, byLayer > 1 || layer.objects.length === 1 ? byLayer : 0);
}

function hasSettings(properties: MapObject['properties']): boolean {
  return Object.keys(properties).some((name) => !name.startsWith('$'));
}

/** The surest marker of the player's start, and of equals the first. */
export function findStartMarker(map: TileMap): StartMarker | undefined {
  let best: { layer: ObjectLayer; object: MapObject; certainty: number } | undefined;
  for (const layer of map.layers) {
    if (layer.kind !== 'objects') continue;
    for (const object of layer.objects) {
      const certainty = certaintyOfObject(layer, object);
      if (certainty > (best?.certainty ?? 0)) best = { layer, object, certainty };
    }
  }
  const byObject = best && { layer: best.layer, object: best.object, area: objectArea(map, best.layer, best.object) };
  return best && best.certainty > 1 ? byObject : (startInTiles(map) ?? byObject);
}

function startInTiles(map: TileMap): StartMarker | undefined {
  for (const layer of map.tileLayers) {
    if (certaintyOf(layer.name) < 2) continue;
    let area: Rect | undefined;
    layer.forEachTile(layer.areasInUse()[0] ?? layer.extent, (column, row) => {
      area ??= { ...map.grid.cellToWorld(column, row), width: 0, height: 0 };
    });
    if (area) return { layer, area };
  }
  return undefined;
}
