import type { GuessedTraits } from '../map/guess.js';
import { sourceOf } from '../map/object-editor.js';
import type { MapObject, ObjectLayer } from '../map/object-layer.js';
import { type TileMap, editorOf, objectsAsMade } from '../map/tile-map.js';
import type { Subject } from '../map/trait-sources.js';
import { type Findings, saysAll } from './findings.js';

/**
 * Guesses for the objects that a game adds. Each gets what was guessed of all those like it that its layer was loaded
 * with, so that a copy of a rock blocks as the rock does. It runs no rule, as a baked map has none.
 */
export function guesserOfAdded(map: TileMap, findings: Findings): (subject: Subject) => GuessedTraits | undefined {
  const byLayer = new WeakMap<ObjectLayer, ReadonlyMap<string, GuessedTraits>>();

  function guessesByKind(layer: ObjectLayer): Map<string, GuessedTraits> {
    const guesses = new Map<string, GuessedTraits>();
    for (const object of objectsAsMade(map, layer)) {
      const traits = findings.of(sourceOf(object));
      const known = guesses.get(kindOf(object)) ?? traits;
      guesses.set(kindOf(object), saysAll(traits, known) && saysAll(known, traits) ? known : {});
    }
    return guesses;
  }

  return ({ layer, object }) => {
    if (!object || layer.kind !== 'objects' || !editorOf(map).objects.isAdded(object)) return undefined;
    if (!byLayer.has(layer)) byLayer.set(layer, guessesByKind(layer));
    return byLayer.get(layer)!.get(kindOf(object));
  };
}

function kindOf({ class: className, name, shape }: MapObject): string {
  return JSON.stringify([className, name, shape.kind === 'tile' ? shape.id : shape.kind]);
}
