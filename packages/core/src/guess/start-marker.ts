import type { Rect } from '../maths/rect.js';
import type { Layer } from '../map/layer-group.js';
import { objectArea } from '../map/object-area.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import { toEditor } from '../map/outline.js';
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

/** How surely a name marks the player's start. A bare `spawn` is as often for monsters. */
const Certainty = { none: 0, spawn: 1, start: 2, otherPlayer: 3, player: 4 } as const;

/** A name with any other word, such as `enemy spawn` or `To player's house`, is about something else. */
const START_WORD =
  /^(?:player|hero|start(?:ing)?|spawn(?:er)?|point|pos(?:ition)?|location|area|zone|marker|info|main|default|initial|level|entity|character|one){1,3}$/;
const OTHERS = /enem|monster|mob|npc|creature|beings|count|rate/i;

function certaintyOf(name: string): number {
  const phrase = name && phraseOf(name);
  if (!phrase || !phrase.split(' ').every((word) => START_WORD.test(word))) return Certainty.none;
  if (/player|hero/.test(phrase)) return /[2-9]/.test(name) ? Certainty.otherPlayer : Certainty.player;
  if (/start|spawn ?(?:point|pos)/.test(phrase)) return Certainty.start;
  return phrase === 'spawn' ? Certainty.spawn : Certainty.none;
}

/** Whether an object stands for the player, whom a game spawns itself. */
export function standsForPlayer({ name, class: className }: Pick<MapObject, 'name' | 'class'>): boolean {
  return Math.max(certaintyOf(name), certaintyOf(className)) >= Certainty.otherPlayer;
}

function certaintyOfObject(layer: ObjectLayer, { name, class: className, properties }: MapObject): number {
  if (name === '' && className === '') {
    // An unnamed object is what its layer is named for.
    const byLayer = Math.min(certaintyOf(layer.name), Certainty.start);
    if (byLayer === Certainty.start || (byLayer > 0 && layer.objects.length === 1)) return byLayer;
  }
  const byName = certaintyOf(name);
  const certainty = Math.max(byName, certaintyOf(className));
  if (certainty >= Certainty.otherPlayer) return certainty;
  if (certainty === Certainty.none) {
    return Object.keys(properties).some((key) => properties[key] === true && certaintyOf(key) >= Certainty.start)
      ? Certainty.spawn
      : Certainty.none;
  }
  if ([layer.name, ...Object.keys(properties)].some((each) => OTHERS.test(each))) return Certainty.none;
  // A spawn that has a name of its own, such as `goblin`, is probably for that.
  return name !== '' && byName === Certainty.none ? certainty - 1 : certainty;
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
  return best && best.certainty > Certainty.spawn ? byObject : (startInTiles(map) ?? byObject);
}

function startInTiles(map: TileMap): StartMarker | undefined {
  for (const layer of map.tileLayers) {
    if (certaintyOf(layer.name) < Certainty.start) continue;
    let area: Rect | undefined;
    layer.forEachTile(layer.areasInUse()[0] ?? layer.extent, (column, row) => {
      const { x, y } = toEditor(map.grid, map.grid.cellToWorld(column, row));
      const { offset } = layer.effective;
      area ??= { ...map.grid.editorToWorld(x + offset.x, y + offset.y), width: 0, height: 0 };
    });
    if (area) return { layer, area };
  }
  return undefined;
}
