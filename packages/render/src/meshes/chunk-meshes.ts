import type { CellRect, TileLayer, TileMap } from '@tileprism/core';
import { type GeometryChange, containsCell, geometryOf, intersect } from '@tileprism/core/internal';
import { BufferUsage } from 'pixi.js';
import { BufferPool } from '../gpu/buffer-pool.js';
import { maxTextureSize } from '../gpu/webgl2.js';
import { around, liesNear, liesWithin } from '../layers/cells.js';
import { altersCells, isOfTiles } from '../layers/changes.js';
import type { LoadedLevels } from '../layers/loaded-levels.js';
import { CHUNK_BITS, CHUNK_CELLS, type ChunkList, Occupancy } from '../layers/occupancy.js';
import type { Popped } from '../layers/popped.js';
import { cellsOfSolid, risingObjectsOf } from '../layers/rising-objects.js';
import { storeysOf } from '../layers/storeys.js';
import { greatestOverhang } from '../textures/layer-run.js';
import { ChunkCache } from '../maths/chunk-cache.js';
import type { PopUpChunk } from '../pop-up/model/chunk.js';
import { CellAtlas } from '../textures/cell-atlas.js';
import type { MapResource, MapTextures } from '../textures/map-textures.js';
import { CellMesher } from './cell-mesher.js';
import { FACE, FACE_WORDS, FaceBuffer, type Faces, VERTEX } from './face-buffer.js';
import type { TerrainLevels } from './face-writer.js';
import { ThingMesher } from './thing-mesher.js';

/** Enough to turn right round at a range of 180 cells. One of hilly ground takes about 150 kB. */
const MESHES_KEPT = 512;
/** The cell atlas frees nothing, so it is emptied once it holds this many texels more than its first frame needed. */
const MOST_NEW_TEXELS = 1 << 24;

/**
 * The bits of a mesh's kind. A chunk has other faces where the map repeats, where the ground is a terrain, and where
 * art has popped up. The things that it has become have a mesh of their own.
 */
const [REPEATS, ON_TERRAIN, POPPED, THINGS] = [1, 2, 4, 8];

const NO_CELLS = /* @__PURE__ */ new Int32Array(0);

/** The faces of a square of cells, in world coordinates. */
export class ChunkMesh implements Faces {
  readonly kind: number;
  readonly cells: CellRect;
  readonly count: number;
  readonly integers: Int32Array;
  readonly floats: Float32Array;
  readonly faces: Float32Array;
  /** The first face of each cell, row by row, and then the number of faces. */
  readonly cellStarts: Int32Array;
  readonly bottom: number;
  readonly top: number;
  /** Where its vertices are in the pool. */
  readonly firstVertex: number;

  constructor(kind: number, cells: CellRect, built: FaceBuffer, cellStarts: Int32Array, pool: BufferPool) {
    this.kind = kind;
    this.cells = cells;
    this.count = built.count;
    this.integers = built.integers.slice(0, built.count * FACE_WORDS);
    this.floats = new Float32Array(this.integers.buffer);
    this.faces = built.faces.slice(0, built.count * FACE.floats);
    this.cellStarts = cellStarts.slice(0, built.count > 0 ? undefined : 0);
    this.bottom = built.bottom;
    this.top = built.top;
    this.firstVertex = pool.add(this.integers) / VERTEX.words;
  }
}

/** The retained scene of a map's raised views. A chunk is meshed when first seen, and kept on the GPU until it is edited. */
export class ChunkMeshes implements MapResource {
  readonly pool = new BufferPool(BufferUsage.VERTEX);
  /** What `mesher` adds to. Meshing a chunk empties it. */
  readonly scratch: FaceBuffer;
  atlas: CellAtlas;
  readonly #textures: MapTextures;
  readonly #map: TileMap;
  readonly #cache = new ChunkCache<ChunkMesh>(MESHES_KEPT, ({ firstVertex, count }) =>
    this.pool.free(firstVertex * VERTEX.words, count * FACE_WORDS),
  );
  /** The chunks in which something may stand on level ground. */
  readonly #built = new Occupancy(CHUNK_BITS);
  /** Those, and the chunks whose ground may not be at 0. */
  readonly #builtOrUneven = new Occupancy(CHUNK_BITS);
  #buildingLayers = new WeakSet<TileLayer>();
  readonly #cellStarts = new Int32Array(CHUNK_CELLS ** 2 + 1);
  readonly #stopListening: () => void;
  #meshers: CellMesher[] = [];
  #mesher: CellMesher | undefined;
  #thingMeshers: ThingMesher[] = [];
  #thingMesher: ThingMesher | undefined;
  #popped: Popped | undefined;
  #kind = 0;
  #version = -1;
  /** What all the meshes were built with. */
  #basis: readonly unknown[] = [];
  #bounds: CellRect;
  #lowest = 0;
  /** How many cells away a tile's art can show. */
  #reach = 0;
  #texelsAtStart = 0;

  constructor(textures: MapTextures) {
    const { map } = textures;
    this.#textures = textures;
    this.#map = map;
    this.#bounds = map.bounds;
    this.scratch = new FaceBuffer(map.grid.cellWidth, map.grid.cellHeight);
    this.atlas = this.#createAtlas();
    this.#findBuilt();
    this.#stopListening = geometryOf(map).changes.subscribe((change) => this.#follow(change));
  }

  /** Meshes single cells as the selected chunks have them. */
  get mesher(): CellMesher {
    return this.#mesher!;
  }

  get thingMesher(): ThingMesher {
    return this.#thingMesher!;
  }

  /** Catches up with the map, and chooses the kind of mesh that `at` gives. */
  select(repeats: boolean, terrain: TerrainLevels | undefined, popped: Popped | undefined): void {
    const { layers } = this.#textures;
    if (this.#version !== layers.version || this.#lowest !== this.#map.elevation.lowest) this.#followMap();
    if (popped && popped !== this.#popped) this.#dropAll();
    this.#popped = popped ?? this.#popped;
    this.#kind = (repeats ? REPEATS : 0) | (terrain ? ON_TERRAIN : 0) | (popped ? POPPED : 0);
    this.#thingMesher = this.#thingMeshers[this.#kind] ??= new ThingMesher(
      this.#map,
      this.atlas,
      terrain,
      this.scratch,
    );
    const { ground, ceilings, storeys } = layers;
    this.#mesher = this.#meshers[this.#kind] ??= new CellMesher(
      this.#map,
      this.atlas,
      { ground, ceilings, storeys, repeats, terrain, popped },
      this.scratch,
    );
  }

  /** Sets `out` to the chunks over some cells that may have faces. */
  findChunks(cells: CellRect, out: ChunkList): ChunkList {
    if (this.#kind & ON_TERRAIN) return this.#built.find(cells, out);
    // Around a pit, even ground at 0 is raised.
    return this.#lowest < 0 ? out.cover(cells, CHUNK_BITS) : this.#builtOrUneven.find(cells, out);
  }

  at(x: number, y: number): ChunkMesh {
    return this.#cache.find(this.#kind, x, y) ?? this.#cache.add(this.#kind, x, y, this.#build(x, y));
  }

  /** The faces of the things that stand on a chunk. They may reach out of it. */
  thingsOf({ cells, solids }: PopUpChunk): ChunkMesh {
    const kind = (this.#kind & ON_TERRAIN) | THINGS;
    const known = this.#cache.find(kind, cells.column >> CHUNK_BITS, cells.row >> CHUNK_BITS);
    if (known) return known;
    this.scratch.clear();
    for (const solid of solids) this.thingMesher.add(solid);
    const mesh = new ChunkMesh(kind, cells, this.scratch, NO_CELLS, this.pool);
    return this.#cache.add(kind, cells.column >> CHUNK_BITS, cells.row >> CHUNK_BITS, mesh);
  }

  /** Forgets a chunk's things, and the faces around those of its cells whose ground or blocks have changed. */
  dropPopped(chunk: CellRect, changed: CellRect): void {
    this.#cache.drop(({ kind, cells }) =>
      kind & THINGS
        ? liesNear(cells, chunk, 0)
        : (kind & POPPED) !== 0 && changed.columns > 0 && liesNear(cells, changed, 1),
    );
  }

  nextFrame(views: number): void {
    this.#cache.nextFrame(views);
    this.#texelsAtStart ||= this.atlas.texels;
    if (this.atlas.texels > this.#texelsAtStart + MOST_NEW_TEXELS) this.#startAgain();
    this.atlas.animate();
  }

  letGo(levels: LoadedLevels): void {
    this.#cache.drop(({ cells }) => levels.areFarFrom(cells));
    this.#findBuilt();
  }

  destroy(): void {
    this.#stopListening();
    this.pool.buffer.destroy();
    this.atlas.destroy();
  }

  #follow(change: GeometryChange): void {
    if (!altersCells(change)) return;
    const map = this.#map;
    const { cells } = change;
    if (isOfTiles(change) && this.#buildingLayers.has(change.layer)) this.#noteBuilt(cells);
    if (isOfTiles(change)) this.#measureReach();
    if (change.kind === 'object' && change.isIn) this.#noteBuilt(intersect(around(cells, 1), map.bounds));
    if (change.kind === 'ground') this.#builtOrUneven.add(cells);
    this.#dropNear(change.kind === 'object' ? around(cells, 1) : cells);
    if (change.kind === 'ground') for (const reached of storeysOf(map).reachOfGround(cells)) this.#dropNear(reached);
  }

  #measureReach(): void {
    this.#reach = Math.max(this.#reach, Math.ceil(greatestOverhang(this.#map) / this.#map.grid.cellHeight));
  }

  /** Lists afresh the chunks that may have faces. */
  #findBuilt(): void {
    const map = this.#map;
    this.#built.clear();
    this.#builtOrUneven.clear();
    this.#buildingLayers = new WeakSet();
    this.#findBuildingLayers();
    for (const cells of geometryOf(map).unevenAreas()) this.#builtOrUneven.add(cells);
    this.#findSolids();
  }

  #findSolids(): void {
    const map = this.#map;
    for (const solid of risingObjectsOf(map)) this.#noteBuilt(intersect(cellsOfSolid(map, solid), map.bounds));
  }

  #findBuildingLayers(): void {
    for (const layer of this.#map.tileLayers) {
      if (this.#buildingLayers.has(layer) || geometryOf(this.#map).contentsOf(layer).tallest === 0) continue;
      this.#buildingLayers.add(layer);
      for (const cells of layer.areasInUse()) this.#noteBuilt(cells);
    }
  }

  #noteBuilt(cells: CellRect): void {
    this.#built.add(cells);
    this.#builtOrUneven.add(cells);
  }

  #build(x: number, y: number): ChunkMesh {
    const whole = { column: x * CHUNK_CELLS, row: y * CHUNK_CELLS, columns: CHUNK_CELLS, rows: CHUNK_CELLS };
    const { scratch, mesher } = this;
    scratch.clear();
    for (let cell = 0; cell < CHUNK_CELLS ** 2; cell++) {
      const column = whole.column + (cell & (CHUNK_CELLS - 1));
      const row = whole.row + (cell >> CHUNK_BITS);
      if (containsCell(this.#map.bounds, column, row)) mesher.addCell(column, row);
      this.#cellStarts[cell + 1] = scratch.count;
    }
    return new ChunkMesh(this.#kind, whole, scratch, this.#cellStarts, this.pool);
  }

  #followMap(): void {
    const map = this.#map;
    const { layers } = this.#textures;
    this.#version = layers.version;
    this.#lowest = map.elevation.lowest;
    this.#measureReach();
    this.atlas.restyle();
    this.#findBuildingLayers();

    const basis = [layers.ground, layers.ceilings, layers.storeys, this.#lowest, this.#textures.isLoaded];
    if (basis.some((part, index) => part !== this.#basis[index])) {
      this.#basis = basis;
      this.#dropAll();
    }
    if (map.bounds !== this.#bounds) this.#followBounds();
  }

  /** Only the meshes at the old and the new edges depend on the bounds, so a map that grows keeps the rest. */
  #followBounds(): void {
    const map = this.#map;
    const kept = intersect(this.#bounds, map.bounds);
    this.#bounds = map.bounds;
    this.#cache.drop(({ kind, cells }) => !liesWithin(cells, kept, this.#marginOf(kind)));
    this.#findSolids();
  }

  /** How many cells away from a kind of mesh a change can alter it. */
  #marginOf(kind: number): number {
    // On a terrain, a cell's faces depend on the coarsest column beside it, which is half a chunk wide.
    return Math.max(this.#reach, kind & ON_TERRAIN ? CHUNK_CELLS / 2 : 1);
  }

  #dropNear(edited: CellRect): void {
    const { bounds } = this.#map;
    const isOnEdge = !liesWithin(edited, bounds, 1);
    this.#cache.drop(({ kind, cells }) => {
      // Where the map repeats, its opposite edges are neighbours.
      return (
        liesNear(cells, edited, this.#marginOf(kind)) ||
        ((kind & REPEATS) !== 0 && isOnEdge && !liesWithin(cells, bounds, 1))
      );
    });
  }

  #startAgain(): void {
    this.atlas.destroy();
    this.atlas = this.#createAtlas();
    this.#dropAll();
    this.#texelsAtStart = 0;
  }

  #dropAll(): void {
    this.#cache.drop();
    this.#meshers = [];
    this.#thingMeshers = [];
  }

  #createAtlas(): CellAtlas {
    return new CellAtlas(this.#textures.art, maxTextureSize(this.#textures.renderer));
  }
}
