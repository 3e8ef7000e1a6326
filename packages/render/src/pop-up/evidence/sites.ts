import type { CellRect, TileMap } from '@tileprism/core';
import { containsCell, geometryOf } from '@tileprism/core/internal';
import { CHUNK_BITS, CHUNK_CELLS } from '../../layers/occupancy.js';
import { SparseGrid } from '../../maths/sparse-grid.js';
import type { Ground } from './ground.js';
import { FENCED, SOLID, STATED, obstaclesIn } from './obstacles.js';
import type { PatchArt } from './patch-art.js';
import type { PatchArts } from './patch-arts.js';
import type { PlacedTile, PlacedTiles } from './placed-tiles.js';
import type { Setting } from './setting.js';
import { type Patch, SOUTH, Site, type SiteSource } from './site.js';
import { type StatedArea, areasOver, holdsCell } from './stated-areas.js';
import { hasStatedShape } from './statements.js';
import { isInkShadow } from './texture.js';

/** What is known of a whole map, and outlasts its edits. */
export interface Evidence {
  readonly map: TileMap;
  readonly arts: PatchArts;
  readonly tiles: PlacedTiles;
  readonly ground: Ground;
  readonly setting: Setting;
  readonly areas: readonly StatedArea[];
}

/** A map's cells as they are at one moment, cut into patches a chunk at a time when first read. */
export class Sites implements SiteSource {
  /** How many chunks it has read. */
  size = 0;
  /** How many patches of them can be parts of things. */
  candidates = 0;
  readonly #evidence: Evidence;
  readonly #bounds: CellRect;
  readonly #chunks = new SparseGrid<Site[]>();
  /** The chunk that was last asked about, which is nearly always the next too. */
  #last = { x: NaN, y: NaN, sites: [] as Site[] };

  constructor(evidence: Evidence) {
    this.#evidence = evidence;
    this.#bounds = evidence.map.bounds;
    evidence.tiles.forget();
  }

  at(column: number, row: number): Site | undefined {
    if (!containsCell(this.#bounds, column, row)) return undefined;
    const x = column >> CHUNK_BITS;
    const y = row >> CHUNK_BITS;
    const last = this.#last;
    if (x !== last.x || y !== last.y) {
      last.sites = this.#chunks.get(x, y) ?? this.#chunks.set(x, y, this.#read(cellsOfChunk(x, y)));
      last.x = x;
      last.y = y;
    }
    return last.sites[indexInChunk(column, row)];
  }

  #read(chunk: CellRect): Site[] {
    const obstacles = obstaclesIn(this.#evidence.map, chunk, this.#evidence.tiles.setAside);
    const sites: Site[] = [];
    for (let at = 0; at < obstacles.length; at++) {
      const site = new Site(this, chunk.column + (at % CHUNK_CELLS), chunk.row + (at >> CHUNK_BITS));
      site.isSolid = (obstacles[at]! & SOLID) !== 0;
      site.isFenced = (obstacles[at]! & FENCED) !== 0;
      site.isStated = (obstacles[at]! & STATED) !== 0;
      sites.push(site);
    }
    this.#readStatements(chunk, sites);
    this.#evidence.tiles.forEachPatch(chunk, (tile, column, row, painted) => {
      if (painted.coverage > 0) this.#add(sites[indexInChunk(column, row)]!, tile, painted);
    });
    for (const site of sites) if (site.statedKind === 'block' && site.candidates.length === 0) this.#raiseGround(site);
    this.size++;
    return sites;
  }

  /** An area that is said to be a block rises even where it has nothing but ground. */
  #raiseGround(site: Site): void {
    const at = site.patches.findLastIndex(({ lies }) => lies === 'floor' || lies === 'liquid');
    const ground = site.patches[at];
    if (!ground) return;
    site.patches[at] = { ...ground, art: ground.painted, lies: undefined, serial: this.candidates++ };
    site.candidates.push(site.patches[at]);
  }

  /** Hidden layers and marks count here, as they do for collisions. */
  #readStatements(chunk: CellRect, sites: readonly Site[]): void {
    const { map, areas, tiles } = this.#evidence;
    for (const layer of tiles.layersWithStatements()) {
      layer.forEachTile(chunk, (column, row, id) => {
        const site = sites[indexInChunk(column, row)]!;
        const { solid, mark, popUp, base } = map.traitsOfTile(layer, id);
        if (base > 0) return;
        if (mark && popUp) site.statedKind = popUp;
        const isBuilt = solid || geometryOf(map).structureOfTile(layer, id).spans.length > 0;
        if (isBuilt && hasStatedShape(map, layer, id)) site.isStated = true;
      });
    }
    for (const area of areasOver(areas, chunk)) {
      for (const site of sites) if (holdsCell(map, area, site.column, site.row)) site.statedKind = area.kind;
    }
  }

  #add(site: Site, tile: PlacedTile, painted: PatchArt): void {
    const { ground, setting } = this.#evidence;
    let lies = this.#whyLying(site, tile);
    const art = lies || setting.view === 'side' ? painted : this.#clear(site, tile, painted);
    if (!lies && isInkShadow(painted) && isLaidOnFloor(site, tile)) lies = 'shadow';
    if (art.coverage === 0) lies = ground.shareOf('void', painted) > painted.coverage / 2 ? 'void' : 'floor';
    if (setting.isIndoors && tile.traits.overhead && lies !== 'stated') {
      const hidesRoom = site.ground === 'floor' && (!site.isSolid || site.candidates.length > 0);
      if (hidesRoom && ground.shareOf('void', painted) > 0.3) lies = 'cover';
      // The trim along the top of a near wall goes with that wall.
      if (!lies && painted.coverage < 0.35)
        lies = site.patches.some((patch) => patch.lies === 'cover')
          ? 'cover'
          : site.ground === 'void'
            ? 'void'
            : undefined;
    }
    if (lies && lies !== 'shadow' && lies !== 'cover' && painted.coverage > 0.5) {
      site.ground = lies === 'stated' ? 'floor' : lies;
    }
    if (painted.isOpaque && lies !== 'shadow') site.opaqueArt = painted;
    const patch = { tile, site, painted, art, lies, serial: lies ? -1 : this.candidates++ };
    site.patches.push(patch);
    if (!lies) site.candidates.push(patch);
  }

  /** A room's wall may have the colour of its floor. Its skirting board, or the dark behind it, shows that it is none. */
  #clear(site: Site, tile: PlacedTile, painted: PatchArt): PatchArt {
    const { ground, setting } = this.#evidence;
    const art = ground.clear(painted, site.opaqueArt);
    if (art === painted || !setting.isIndoors || !site.isSolid || ground.shareOf('void', painted) > 0.05) return art;
    const { total, goesEast } = ground.census.useOf(tile.id);
    const isWall = art.edge(SOUTH).length === art.body.width || ground.topsWalls(tile.id);
    return goesEast >= 0.45 * total && isWall ? painted : art;
  }

  #whyLying(site: Site, { source, id, traits, area, isShade, hasStatedShape: isStated }: PlacedTile): Patch['lies'] {
    const { ground, arts } = this.#evidence;
    if (isStated || site.isStated) return 'stated';
    const isSaidToStand = site.statedKind !== undefined && site.statedKind !== 'flat';
    // An area wins over a tile that is said to be flat, unless that is the ground under what the area means.
    if (traits.popUp) return traits.popUp === 'flat' && (!isSaidToStand || ground.kindOf(id)) ? 'floor' : undefined;
    if (isShade) return 'shadow';
    // An area that is said to stand must have something to stand up, even if its tiles were taken for ground.
    if (isSaidToStand && id !== ground.floors[0]) return undefined;
    // A tile that is taller than its cell stands or lies as a whole, which its own cell cannot decide.
    const kind = area && area.height > arts.height ? undefined : ground.kindOf(id);
    if (traits.overhead) return kind === 'void' ? kind : undefined;
    return source.words.isLiquid ? 'liquid' : kind;
  }
}

/** Whether a tile is laid on an open floor, and nothing is said of it. */
function isLaidOnFloor(site: Site, { traits, area }: PlacedTile): boolean {
  return site.ground === 'floor' && !site.isSolid && !site.statedKind && !traits.overhead && !traits.popUp && !area;
}

export function cellsOfChunk(x: number, y: number): CellRect {
  return { column: x * CHUNK_CELLS, row: y * CHUNK_CELLS, columns: CHUNK_CELLS, rows: CHUNK_CELLS };
}

export function indexInChunk(column: number, row: number): number {
  return (row & (CHUNK_CELLS - 1)) * CHUNK_CELLS + (column & (CHUNK_CELLS - 1));
}
