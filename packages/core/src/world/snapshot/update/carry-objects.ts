import type { MapObject } from '../../../map/object-layer.js';
import { type TileMap, firstObjectsOf, objectsAsMade } from '../../../map/tile-map.js';
import type { Point } from '../../../maths/rect.js';
import type { ObjectName, SavedFields } from '../model/changes.js';
import type { SavedMap } from '../model/format.js';
import type { Loss } from '../model/report.js';
import type { MapUpdate } from './find-update.js';
import { isLdtkLevel } from './profile.js';

/** How far an update has moved a map's content, in world pixels. */
export function shiftOf({ grid }: TileMap, { shift }: MapUpdate): Point {
  return { x: shift.column * grid.cellWidth, y: shift.row * grid.cellHeight };
}

/** Finds the objects that a snapshot names in the present map, whatever the game has done to them there. */
export class ObjectCarrier {
  readonly isUpdated: boolean;
  /** `undefined` on a map that has not changed. */
  readonly shift: Point | undefined;
  readonly #saved: SavedMap;
  readonly #map: TileMap;
  readonly #update: MapUpdate | undefined;
  #objects: readonly MapObject[] | undefined;
  /** Each object's index, under every key that it can be found by. A save may name thousands. */
  #indexes: Map<string, number[]> | undefined;
  #asMade: readonly MapObject[] = [];

  constructor(saved: SavedMap, map: TileMap, update: MapUpdate | undefined) {
    this.isUpdated = update !== undefined;
    this.shift = update && shiftOf(map, update);
    this.#saved = saved;
    this.#map = map;
    this.#update = update;
  }

  /** The object that the map was loaded with at this index. */
  at(index: number | undefined): MapObject | undefined {
    return index === undefined ? undefined : (this.#objects ??= firstObjectsOf(this.#map))[index];
  }

  /** The object that a saved one has become. */
  find(saved: ObjectName): MapObject | undefined {
    return this.at(this.shift ? this.#indexOf(saved, this.shift) : saved.index);
  }

  /** An object with the present ids of the tiles that these fields gave it, unless its own tile is gone. */
  withPresentTiles(object: MapObject, given: SavedFields): MapObject | undefined {
    const tileIds = this.#update?.tileIds;
    if (!tileIds) return object;
    const present = (id: number): number | undefined =>
      tileIds.presentId(id, this.#saved.tiles?.find((tile) => tile.id === id)?.name);
    const { shape, traits } = object;
    const sided = given.traits?.side ? { ...object, traits: { ...traits, side: present(traits.side!) ?? 0 } } : object;
    if (!given.shape || shape.kind !== 'tile') return sided;
    const id = present(shape.id);
    const pieces = shape.pieces?.flatMap((piece) => {
      const pieceId = present(piece.id);
      return pieceId === undefined ? [] : { ...piece, id: pieceId };
    });
    return id === undefined ? undefined : { ...sided, shape: { ...shape, id, ...(pieces && { pieces }) } };
  }

  #indexOf(saved: ObjectName, shift: Point): number | undefined {
    if (saved.iid !== undefined && this.#lookUp('has iid').length > 0) return this.#lookUp('iid', saved.iid)[0];
    // LDtk's objects are numbered as they are read.
    const byId = !isLdtkLevel(this.#saved.profile.level) && saved.id !== 0;
    const key = byId ? ['id', saved.id] : ['name', saved.name, saved.class];
    const alike = this.#lookUp(...key);
    // Without an id, only a unique name tells a moved object from another of its kind.
    if (alike.length === 1 && (byId || (saved.name !== '' && saved.name !== saved.class))) return alike[0];
    const [x, y] = [saved.x + shift.x, saved.y + shift.y];
    const near = [-1, 0, 1].flatMap((across) =>
      [-1, 0, 1].flatMap((down) => this.#lookUp(...key, Math.floor(x) + across, Math.floor(y) + down)),
    );
    const isThere = (index: number): boolean =>
      Math.abs(this.#asMade[index]!.x - x) + Math.abs(this.#asMade[index]!.y - y) < 1;
    return near.toSorted((a, b) => a - b).find(isThere);
  }

  #lookUp(...key: unknown[]): readonly number[] {
    return (this.#indexes ??= this.#index()).get(JSON.stringify(key)) ?? [];
  }

  #index(): Map<string, number[]> {
    const indexes = new Map<string, number[]>();
    this.#asMade = objectsAsMade(this.#map);
    for (const [index, { id, iid, name, class: className, x, y }] of this.#asMade.entries()) {
      const names = [
        ['id', id],
        ['name', name, className],
      ];
      const placed = names.map((key) => [...key, Math.floor(x), Math.floor(y)]);
      for (const key of [...names, ...placed, ...(iid === undefined ? [] : [['has iid'], ['iid', iid]])]) {
        const text = JSON.stringify(key);
        if (!indexes.get(text)?.push(index)) indexes.set(text, [index]);
      }
    }
    return indexes;
  }
}

type Named = Pick<MapObject, 'id' | 'iid' | 'name'>;

export function labelOf({ id, iid, name }: Named): string {
  return name === '' ? String(iid ?? id) : `"${name}"`;
}

/** @param missing What the map no longer has. */
export function lossOfEdit(object: Named, missing: string, isAdded = false): Loss {
  const what = isAdded ? 'the added object' : 'a change to the object';
  return { kind: 'object', message: `Lost ${what} ${labelOf(object)}: the map no longer has ${missing}.` };
}
