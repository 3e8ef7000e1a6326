import { geometryOf } from '@tileprism/core/internal';
import { cellAt, cellsUnder, editorToWorld } from '../layers/cells.js';
import { prismsOf } from '../layers/prisms.js';
import { LEVEL } from '../layers/slabs.js';
import { indexUpTo } from '../layers/storeys.js';
import { hasSlantedArt } from '../layers/tile-roles.js';
import { withRoomFor } from '../maths/grow.js';
import { createCellRect, createRect } from '../maths/rect.js';
import type { Frame } from '../scene/frame.js';
import { ScreenArea } from '../sprites/screen-area.js';
import type { Sprite } from '../sprites/sprite.js';

/** In cells. Nothing lower in a cell keeps an actor from walking into it. */
const KERB = 1 / 4;
const NO_LIMIT = 1 << 20;

/** A sprite's part in the sort. Storeys are named by their indexes among the map's bases. */
class Entry {
  index = 0;
  /** The storey after whose floor it is drawn. */
  storey = 0;
  /** The lowest storey that it is under. */
  limit = NO_LIMIT;
  readonly area = new ScreenArea();
}

/**
 * Sorts the sprites of the editor's picture into its storeys. Each comes after the floor that it is on. An actor also
 * comes after those that it is in front of, such as the upper floors of a tower, but not one that it can walk under.
 */
export class StoreyOrder {
  /** For each storey, the place in the sprites' order at which the next one's begin. */
  ends = new Int32Array(8);
  /** Whether a storey's art may cover the hero. */
  coversHero = false;
  readonly #entries: Entry[] = [];
  /** The first `#upperCount` are those so far that are not on the ground, from far to near. */
  readonly #upper: Entry[] = [];
  #upperCount = 0;
  readonly #picture = createRect();
  readonly #cells = createCellRect();
  readonly #ownCells = createCellRect();
  readonly #cell = { column: 0, row: 0 };

  /** Rearranges the frame's sprites, which must be sorted from far to near. */
  arrange(frame: Frame): void {
    const { sprites, order, count, heroIndex } = frame.sprites;
    const { bases } = frame.storeys;
    this.#upperCount = 0;
    this.coversHero = false;
    for (let place = 0; place < count; place++) {
      const entry = (this.#entries[place] ??= new Entry());
      const sprite = sprites[(entry.index = order[place]!)]!;
      entry.storey = indexUpTo(bases, sprite.base + LEVEL);
      entry.limit = NO_LIMIT;
      entry.area.set(sprite, frame.camera);
      if (sprite.actor) this.#readCells(frame, sprite, entry);
      if (!sprite.lying) this.#keepInFront(frame, sprite, entry);
      if (entry.storey > 0 && !sprite.lying) this.#upper[this.#upperCount++] = entry;
      if (entry.index === heroIndex) this.coversHero = entry.limit < NO_LIMIT;
    }
    this.ends = withRoomFor(this.ends, bases.length);
    for (let storey = 0, next = 0; storey < bases.length; storey++) {
      for (let place = 0; place < count; place++) {
        if (this.#entries[place]!.storey === storey) order[next++] = this.#entries[place]!.index;
      }
      this.ends[storey] = next;
    }
  }

  /** Goes by the slabs in the cells that an actor's picture covers. */
  #readCells(frame: Frame, sprite: Sprite, entry: Entry): void {
    const { map, camera, storeys } = frame;
    const { origin, zoom } = camera;
    const { left, top, right, bottom } = entry.area;
    const picture = this.#picture;
    picture.x = (left - origin.x) / zoom;
    picture.y = (top - origin.y) / zoom;
    picture.width = (right - left) / zoom;
    // Down to its shadow.
    picture.height = (bottom - top) / zoom + sprite.z;
    const { column, row, columns, rows } = cellsUnder(map, editorToWorld(map.grid, picture, picture), this.#cells);
    const own = entry.storey;
    cellsUnder(map, sprite.actor!, this.#ownCells);
    for (let down = row; down < row + rows; down++) {
      for (let across = column; across < column + columns; across++) {
        if (storeys.slabsAt(across, down).length > 0) this.#readCell(frame, sprite, entry, across, down);
      }
    }
    entry.storey = Math.max(own, Math.min(entry.storey, entry.limit - 1));
  }

  #readCell({ map, storeys }: Frame, sprite: Sprite, entry: Entry, column: number, row: number): void {
    const { z, sizeZ } = sprite.actor!;
    const { grid } = map;
    const own = this.#ownCells;
    const ground = map.elevationAt(column, row);
    const objects = grid.stagger ? 0 : (prismsOf(map).at(column, row)?.filledHeight ?? 0);
    const isOwn =
      column >= own.column && column < own.column + own.columns && row >= own.row && row < own.row + own.rows;
    // Slanted art has cells beside and before an actor whose walls rise over its picture.
    const middleY = grid.cellToEditorY(column, row) - map.tileHeight / 2;
    const isBehind = !hasSlantedArt(map) || middleY < grid.worldToEditorY(sprite.x, sprite.y);
    let isWalled =
      !isOwn && Math.max(geometryOf(map).topAt(column, row), ground + objects) > z + KERB * grid.cellHeight;
    const slabs = storeys.slabsAt(column, row);
    for (let index = 0; index < slabs.length; index++) {
      const { kind, base, bottom, top } = slabs[index]!;
      const isOverhead = bottom >= z + sizeZ - LEVEL;
      if (kind === 'ceiling') continue;
      if (isOverhead && !isWalled) {
        entry.limit = Math.min(entry.limit, indexUpTo(storeys.bases, base));
      } else if (isBehind || top <= z + LEVEL) {
        entry.storey = Math.max(entry.storey, indexUpTo(storeys.bases, Math.max(base, z - ground + LEVEL)));
      }
      isWalled ||= !isOverhead && !isOwn && top > z + KERB * grid.cellHeight;
    }
  }

  /** A sprite that stands in front of another at about its own height comes after it, whichever storey that is drawn with. */
  #keepInFront({ map, sprites: { sprites }, storeys, camera }: Frame, sprite: Sprite, entry: Entry): void {
    const { area } = entry;
    const { cellHeight } = map.grid;
    const head = sprite.base + (sprite.actor ? sprite.tall : cellHeight / 2);
    const farthest = sprite.distance + (area.bottom - area.top) / camera.zoom + sprite.z + 2 * cellHeight;
    for (let next = this.#upperCount - 1; next >= 0; next--) {
      const behind = this.#upper[next]!;
      const other = sprites[behind.index]!;
      if (other.distance > farthest) return;
      if (behind.storey <= entry.storey || behind.storey >= entry.limit || other.base >= head) continue;
      // The map's own things keep the order that its editor gives them.
      if (!(sprite.actor ?? other.actor) || area.shared(behind.area) === 0) continue;
      const { column, row } = cellAt(map.grid, sprite, this.#cell);
      if (sprite.actor ?? storeys.peakAt(column, row) <= map.elevationAt(column, row) + head)
        entry.storey = behind.storey;
    }
  }
}
