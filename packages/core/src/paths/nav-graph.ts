import { type CellRect, forEachCell, intersect } from '../map/cell-rect.js';
import { streamOf } from '../map/map-stream.js';
import { collisionMapOf } from '../world/world.js';
import { ChangeLog } from './change-log.js';
import { Links } from './links.js';
import { MapWatcher } from './map-watcher.js';
import type { NavGrid } from './nav-grid.js';
import { NodeGrid, type Page } from './node-grid.js';
import { Places } from './places.js';

/** In cells: how far beyond the body a change can matter. A link leads to the next cell, whose gaps probe one further. */
const INFLUENCE = 3;
/** After a change to more cells than this, their pages are dropped. */
const MOST_RETESTED = 32 * 32;
/** Those of a map of 4096 × 4096 cells, with room to spare. Beyond this it starts afresh. */
const MOST_SQUARES = 20_000;

/**
 * Where one kind of body can stand on a world's map, and which moves it can make. All of it is worked out when first
 * needed and kept. It holds nothing that does not follow from the map and its doors, so no answer depends on what was
 * asked before.
 */
export class NavGraph {
  readonly nodes: NodeGrid;
  readonly places: Places;
  readonly links: Links;
  /** The cells whose places or links have changed. After a restart, old node numbers mean nothing. */
  readonly changes = new ChangeLog<number>();
  /** Rises with each change to the map or its doors, also one that leaves the graph as it was. */
  mapRevision = 0;
  readonly #nav: NavGrid;
  readonly #watcher: MapWatcher;

  /** @param nav It must have no costs, and avoid no actors. */
  constructor(nav: NavGrid) {
    this.#nav = nav;
    this.#watcher = new MapWatcher(nav.world, !nav.traveller.throughDoors);
    this.nodes = new NodeGrid(collisionMapOf(nav.world));
    this.places = new Places(nav, this.nodes);
    this.links = new Links(nav, this.nodes, this.places);
  }

  /** Catches up with the map. Call it before each use. */
  sync(): void {
    const isFull = this.nodes.squares.size > MOST_SQUARES;
    if (!isFull && !this.#watcher.hasChanges) return;
    const collisionMap = collisionMapOf(this.#nav.world);
    collisionMap.sync();
    this.mapRevision++;
    const changes = this.#watcher.takeChanges();
    const stream = streamOf(collisionMap.map);
    // The pages of a level that has left are dropped however small it is, or they would pile up.
    const isLarge = ({ column, row, columns, rows }: CellRect): boolean =>
      columns * rows >= MOST_RETESTED || stream?.isAbsent(column + (columns >> 1), row + (rows >> 1)) === true;
    if (!changes || isFull || (collisionMap.wraps && changes.some(isLarge))) {
      this.#drop(() => true);
      return;
    }
    const large = changes.filter(isLarge).map((cells) => this.#influenceOf(cells));
    if (large.length > 0) {
      const loaded = stream?.loadedAreas();
      this.#drop((page) => meetsAny(page, large) || (loaded !== undefined && !meetsAny(page, loaded)));
    }
    this.#retest(changes.filter((cells) => !isLarge(cells)).map((cells) => this.#influenceOf(cells)));
  }

  #influenceOf({ column, row, columns, rows }: CellRect): CellRect {
    const { waypoints, world } = this.#nav;
    const { cellWidth, cellHeight, stagger } = world.map.grid;
    const beyond = stagger ? 2 * INFLUENCE : INFLUENCE;
    const across = Math.floor(waypoints.reach.x / cellWidth) + beyond;
    const down = Math.floor(waypoints.reach.y / cellHeight) + beyond;
    // Waypoints move with the offset of the walls' layers, but squares do not.
    const shift = waypoints.cellAt(cellWidth / 2, cellHeight / 2);
    return {
      column: column + shift.column - across,
      row: row + shift.row - down,
      columns: columns + 2 * across,
      rows: rows + 2 * down,
    };
  }

  #drop(isStale: (page: Page) => boolean): void {
    const stale = [...this.nodes.squares.values()].filter(isStale);
    for (const page of stale) {
      this.places.remove(page);
      this.links.remove(page);
      this.nodes.remove(page);
    }
    if (stale.length > 0) this.changes.restart();
  }

  /** Most edits change no link. Finding that out at once lets all that is built on the graph stand. */
  #retest(areas: readonly CellRect[]): void {
    const { nodes, places, links } = this;
    const before: { cell: number; place: unknown; link: unknown }[] = [];
    for (const area of areas) {
      forEachCell(area, (column, row) => {
        const cell = nodes.peek(column, row);
        if (cell < 0 || !places.isKnown(cell)) return;
        before.push({ cell, place: places.signatureOf(cell), link: links.isKnown(cell) && links.signatureOf(cell) });
        places.forget(cell);
        links.forget(cell);
      });
    }
    for (const { cell, place, link } of before) {
      const hasOtherLinks = link !== false && link !== links.signatureOf(cell);
      if (place !== places.signatureOf(cell) || hasOtherLinks) this.changes.add(cell);
    }
  }
}

function meetsAny(cells: CellRect, areas: readonly CellRect[]): boolean {
  return areas.some((area) => intersect(area, cells).columns > 0);
}
