import type { Actor, CellRect, Light, MapObject, ObjectLayer, TileLayer } from '@tileprism/core';
import { type MapLamp, containsCell, intersect, objectLamp, tileLamps } from '@tileprism/core/internal';
import { Pose, interpolate } from '../camera/pose.js';
import type { ObjectChange } from '../layers/changes.js';
import type { Concealment } from '../layers/concealment.js';
import type { LoadedLevels } from '../layers/loaded-levels.js';
import { Lamp, type LampContext, MOST_REACH } from './lamp.js';
import type { LitLayers } from './lit-layers.js';
import { TexelBox } from './patch.js';

/** Cells along the side of a chunk. */
const CHUNK = 32;
/** A chunk's lamps are dropped when it is this many texels from what is seen. No light map is larger. */
const KEPT_AROUND = 2048;

/** A square of the map that may have lamps. */
interface Chunk {
  readonly cells: CellRect;
  readonly box: TexelBox;
  readonly ofObjects: Map<MapObject, MapLamp>;
  /** Made when the chunk comes near. */
  lamps: { readonly stated: MapLamp; readonly lamp: Lamp }[] | undefined;
}

/** Finds the lamps that shine on what is seen, and keeps them for as long as they are near. */
export class LampIndex {
  /** The first `count` are those that `gather` found. */
  readonly found: Lamp[] = [];
  count = 0;
  readonly #context: LampContext;
  readonly #layers: LitLayers;
  #chunks: Chunk[] = [];
  readonly #chunksByCorner = new Map<string, Chunk>();
  readonly #chunksByObject = new Map<MapObject, Chunk>();
  #indexedLayers: readonly TileLayer[] = [];
  #objectRadius = 0;
  /** The first `#nearCount` are the chunks that overlap `#searched`. */
  readonly #near: Chunk[] = [];
  #nearCount = 0;
  readonly #searched = new TexelBox();
  readonly #kept = new TexelBox();
  readonly #carried = new Map<Actor, Lamp>();
  readonly #pose = new Pose();

  constructor(context: LampContext, layers: LitLayers) {
    const { map } = context.world;
    this.#context = context;
    this.#layers = layers;
    for (const layer of map.layers)
      if (layer.kind === 'objects') for (const object of layer.objects) this.#addObject(layer, object);
  }

  /** Brings the lamps that reach `seen` up to date, and lists them in `found`. */
  gather(seen: TexelBox, shroud: Concealment | undefined): void {
    if (this.#indexedLayers !== this.#layers.withLamps) this.#indexLayers();
    this.#findNear(seen);
    const pose = this.#pose;
    const { map } = this.#context.world;
    const { cellWidth, cellHeight } = map.grid;
    this.count = 0;
    for (let chunk = 0; chunk < this.#nearCount; chunk++) {
      const lamps = this.#near[chunk]!.lamps!;
      for (let index = 0; index < lamps.length; index++) {
        const { stated, lamp } = lamps[index]!;
        pose.x = stated.x;
        pose.y = stated.y;
        pose.z = -Infinity;
        if (stated.base > 0)
          pose.z = map.elevationAt(Math.floor(pose.x / cellWidth), Math.floor(pose.y / cellHeight)) + stated.base;
        lamp.set(pose, stated.layer.effective.visible ? stated.light : undefined);
        this.#listIfSeen(lamp, seen);
      }
    }
    this.#gatherCarried(seen, shroud);
  }

  /** @param around The edited cells and their neighbours, since a wall decides which way the door beside it runs. */
  followWalls(around: TexelBox): void {
    for (const lamp of this.#carried.values()) if (lamp.box.overlaps(around)) lamp.invalidate();
    for (const { lamps } of this.#chunks)
      if (lamps) for (const { lamp } of lamps) if (lamp.box.overlaps(around)) lamp.invalidate();
  }

  /** Finds the lamps of the tiles in some cells again. */
  followTiles(cells: CellRect): void {
    const { map } = this.#context.world;
    const { withLamps } = this.#layers;
    if (withLamps.length > 0) this.#addChunks(cells);
    for (const chunk of this.#chunks) {
      const edited = chunk.lamps && intersect(chunk.cells, cells);
      if (!edited?.columns) continue;
      this.#dropLamps(chunk, ({ x, y, layer }) => {
        const { column, row } = map.grid.worldToCell(x, y);
        return layer.kind === 'tiles' && containsCell(edited, column, row);
      });
      this.#addLamps(chunk, tileLamps(map, withLamps, edited));
    }
  }

  followObject({ layer, object, isIn }: ObjectChange): void {
    const chunk = this.#chunksByObject.get(object);
    if (chunk) this.#dropLamps(chunk, (stated) => stated === chunk.ofObjects.get(object));
    chunk?.ofObjects.delete(object);
    this.#chunksByObject.delete(object);
    if (isIn) this.#addObject(layer, object);
  }

  letGo(levels: LoadedLevels): void {
    for (const [key, chunk] of this.#chunksByCorner) {
      if (chunk.ofObjects.size > 0 || !levels.areFarFrom(chunk.cells)) continue;
      this.#dropLamps(chunk, () => true);
      this.#chunksByCorner.delete(key);
    }
    this.#chunks = [...this.#chunksByCorner.values()];
    this.#searched.set(0, 0, 0, 0);
  }

  #addObject(layer: ObjectLayer, object: MapObject): void {
    const { map } = this.#context.world;
    const lamp = objectLamp(map, layer, object);
    if (!lamp) return;
    const { column, row } = map.grid.worldToCell(lamp.x, lamp.y);
    const chunk = this.#chunkAt(column, row);
    chunk.ofObjects.set(object, lamp);
    this.#chunksByObject.set(object, chunk);
    this.#objectRadius = Math.max(this.#objectRadius, lamp.light.radius);
    if (chunk.lamps) this.#addLamps(chunk, [lamp]);
  }

  /** Makes chunks only where a layer has tiles, so that the emptiness of an infinite map costs nothing. */
  #indexLayers(): void {
    const { withLamps } = this.#layers;
    for (const layer of withLamps)
      if (!this.#indexedLayers.includes(layer)) for (const cells of layer.areasInUse()) this.#addChunks(cells);
    this.#indexedLayers = withLamps;
  }

  #addChunks({ column, row, columns, rows }: CellRect): void {
    for (let top = row & -CHUNK; top < row + rows; top += CHUNK) {
      for (let left = column & -CHUNK; left < column + columns; left += CHUNK) this.#chunkAt(left, top);
    }
  }

  #chunkAt(anyColumn: number, anyRow: number): Chunk {
    const [column, row] = [anyColumn & -CHUNK, anyRow & -CHUNK];
    let chunk = this.#chunksByCorner.get(`${column} ${row}`);
    if (chunk) return chunk;
    const box = new TexelBox().setToCells(column, row, CHUNK, CHUNK, this.#context);
    chunk = { cells: { column, row, columns: CHUNK, rows: CHUNK }, box, ofObjects: new Map(), lamps: undefined };
    this.#chunksByCorner.set(`${column} ${row}`, chunk);
    this.#chunks.push(chunk);
    this.#searched.set(0, 0, 0, 0);
    return chunk;
  }

  /** Lists the chunks whose lamps may reach `seen`, unless the last list is still good. */
  #findNear({ left, top, right, bottom }: TexelBox): void {
    const { world, density } = this.#context;
    const { cellWidth, cellHeight } = world.map.grid;
    const radius = Math.max(this.#layers.radius, this.#objectRadius);
    const reach = Math.ceil((Math.min(radius / Math.min(cellWidth, cellHeight), MOST_REACH) + 2) * density) | 0;
    const searched = this.#searched;
    const isAcross = searched.left === left - reach && searched.right === right + reach;
    if (isAcross && searched.top === top - reach && searched.bottom === bottom + reach) return;

    searched.set(left - reach, top - reach, right + reach, bottom + reach);
    const margin = reach + KEPT_AROUND;
    const kept = this.#kept.set(left - margin, top - margin, right + margin, bottom + margin);
    this.#nearCount = 0;
    for (let index = 0; index < this.#chunks.length; index++) {
      const chunk = this.#chunks[index]!;
      if (chunk.box.overlaps(searched)) {
        this.#near[this.#nearCount++] = chunk;
        if (chunk.lamps) continue;
        chunk.lamps = [];
        this.#addLamps(chunk, tileLamps(world.map, this.#layers.withLamps, chunk.cells));
        this.#addLamps(chunk, chunk.ofObjects.values());
      } else if (chunk.lamps && !chunk.box.overlaps(kept)) {
        for (const { lamp } of chunk.lamps) lamp.invalidate();
        chunk.lamps = undefined;
      }
    }
  }

  #addLamps({ lamps }: Chunk, added: Iterable<MapLamp>): void {
    for (const stated of added) lamps!.push({ stated, lamp: new Lamp(this.#context, true) });
  }

  #dropLamps(chunk: Chunk, isGone: (stated: MapLamp) => boolean): void {
    for (const { stated, lamp } of chunk.lamps ?? []) if (isGone(stated)) lamp.invalidate();
    chunk.lamps = chunk.lamps?.filter(({ stated }) => !isGone(stated));
  }

  #gatherCarried(seen: TexelBox, shroud: Concealment | undefined): void {
    const { world } = this.#context;
    const { actors } = world;
    let carriers = 0;
    for (let index = 0; index < actors.length; index++) {
      const actor = actors[index]!;
      if (!actor.light) continue;
      let lamp = this.#carried.get(actor);
      if (!lamp) this.#carried.set(actor, (lamp = new Lamp(this.#context, false)));
      interpolate(actor, world, this.#pose);
      lamp.set(this.#pose, shroud ? dimmed(actor.light, shroud.shareOf(actor)) : actor.light);
      this.#listIfSeen(lamp, seen);
      carriers++;
    }
    if (carriers < this.#carried.size) this.#dropCarried();
  }

  #dropCarried(): void {
    for (const [actor, lamp] of this.#carried) {
      if (actor.light && !actor.removed) continue;
      lamp.invalidate();
      this.#carried.delete(actor);
    }
  }

  #listIfSeen(lamp: Lamp, seen: TexelBox): void {
    if (lamp.columns === 0 || !lamp.box.overlaps(seen)) return;
    lamp.followDoors();
    this.found[this.count++] = lamp;
  }
}

function dimmed(light: Light, share: number): Light | undefined {
  if (share === 1) return light;
  return share > 0 ? { ...light, strength: light.strength * share } : undefined;
}
