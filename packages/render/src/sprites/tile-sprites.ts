import type { StackedTile, TileLayer, TileMap, World } from '@tileprism/core';
import {
  type Structure,
  containsCell,
  doorRunsSouth,
  forEachDrawnTile,
  geometryOf,
  storeyOf,
} from '@tileprism/core/internal';
import { placeTile } from '../art/tile-placement.js';
import { around } from '../layers/cells.js';
import { isOfSolidObject } from '../layers/changes.js';
import { drawnOpenness } from '../layers/doors.js';
import { CHUNK_BITS, CHUNK_CELLS } from '../layers/occupancy.js';
import { serialOf } from '../layers/per-layer.js';
import { hasRoleAt, hasSlantedArt } from '../layers/tile-roles.js';
import { ChunkCache } from '../maths/chunk-cache.js';
import { artScale } from './object-sprites.js';
import { type DoorLink, Sprite } from './sprite.js';

/** Chunks of one layer. Most hold few sprites or none. */
const CHUNKS_KEPT = 2048;
const NO_OFFSET = { x: 0, y: 0 };

/** Gives the sprites of a tile that a raised view shows as something other than its picture. */
export type RaiseTile = (map: TileMap, column: number, row: number, tile: Structure) => Sprite[] | undefined;

const byMap = new WeakMap<TileMap, TileSprites>();

export function tileSpritesOf(map: TileMap): TileSprites {
  let sprites = byMap.get(map);
  if (!sprites) byMap.set(map, (sprites = new TileSprites(map)));
  return sprites;
}

/** The sprites of tiles that stand: uprights, panels, doors, ladders, and blocks in slanted art. A chunk's are made when first seen. */
export class TileSprites {
  readonly cache = new ChunkCache<readonly Sprite[]>(CHUNKS_KEPT);
  readonly #map: TileMap;
  readonly #withLadders = new WeakSet<readonly Sprite[]>();

  constructor(map: TileMap) {
    this.#map = map;
    // It lives exactly as long as the map, so it never needs to stop listening.
    geometryOf(map).changes.subscribeToChunks(CHUNK_CELLS, (column, row) => {
      this.cache.dropAt(column >> CHUNK_BITS, row >> CHUNK_BITS);
    });
    // A ladder reaches the top of the solid object beside it.
    geometryOf(map).changes.subscribe((change) => {
      if (!isOfSolidObject(change)) return;
      const near = around(change.cells, 2);
      const isNear = ({ x, y }: Sprite): boolean =>
        containsCell(near, Math.floor(x / map.grid.cellWidth), Math.floor(y / map.grid.cellHeight));
      this.cache.drop((sprites) => this.#withLadders.has(sprites) && sprites.some(isNear));
    });
  }

  /** Those of a layer, raised, or else as the editor has them. */
  inChunk(layer: TileLayer, raise: RaiseTile | undefined, x: number, y: number): readonly Sprite[] {
    const kind = 2 * serialOf(layer) + Number(!raise);
    return this.cache.find(kind, x, y) ?? this.cache.add(kind, x, y, this.#build(layer, raise, x, y));
  }

  #build(layer: TileLayer, raise: RaiseTile | undefined, x: number, y: number): Sprite[] {
    const asEditor = !raise;
    const map = this.#map;
    const cells = { column: x * CHUNK_CELLS, row: y * CHUNK_CELLS, columns: CHUNK_CELLS, rows: CHUNK_CELLS };
    const found: Sprite[] = [];
    forEachDrawnTile(layer, cells, (column, row, id, flips, stacked) => {
      if (!hasRoleAt(map, layer, id, column, row, asEditor ? 'standing' : 'upright')) return;
      const structure = geometryOf(map).structureOfTile(layer, id);
      const { base, panel, side, ladder } = structure;
      if (ladder) this.#withLadders.add(found);
      const wearsSide = panel && !asEditor && side !== 0;
      const sprites = raise?.(map, column, row, structure) ?? [
        pictureSprite(map, layer, column, row, { id, flips, stacked }, asEditor),
      ];
      for (const sprite of sprites) {
        sprite.id = wearsSide ? side : id;
        sprite.flips = wearsSide ? 0 : flips;
        sprite.layer = layer;
        sprite.opacity = stacked?.opacity ?? 1;
        sprite.base = base;
        if (asEditor) sprite.sunk = base;
        else sprite.ground += map.elevationAt(column, row) + base;
        found.push(sprite);
      }
    });
    return found;
  }
}

/** Moves a door's sprite to where the door is. False if it is wide open, and nothing of it shows. */
export function slideDoor(sprite: Sprite, door: DoorLink, world: World): boolean {
  const openness = drawnOpenness(world, door.column, door.row);
  const { crop, billboard } = sprite;
  if (sprite.isPanel) {
    const { cellWidth, cellHeight } = world.map.grid;
    crop.left = openness;
    sprite.width = door.slidesNorth ? 0 : (1 - openness) * cellWidth;
    sprite.height = door.slidesNorth ? (1 - openness) * cellHeight : 0;
    sprite.x = door.slidesNorth ? (door.column + 0.5) * cellWidth : door.column * cellWidth + sprite.width / 2;
    sprite.y = door.slidesNorth ? door.row * cellHeight + sprite.height / 2 : (door.row + 0.5) * cellHeight;
  } else {
    crop.left = door.slidesNorth ? 0 : openness;
    crop.top = door.slidesNorth ? openness : 0;
    billboard.width = door.width * (1 - crop.left);
    billboard.height = door.height * (1 - crop.top);
  }
  return openness < 1;
}

function pictureSprite(
  map: TileMap,
  layer: TileLayer,
  column: number,
  row: number,
  { id, flips, stacked }: { id: number; flips: number; stacked: StackedTile | undefined },
  asEditor: boolean,
): Sprite {
  const { grid } = map;
  const geometry = geometryOf(map);
  const sprite = new Sprite();
  const { billboard } = sprite;
  const offset = asEditor ? layer.effective.offset : NO_OFFSET;
  const { x, y } = grid.cellToWorld(column, row);
  const place = placeTile(map, id, flips);
  sprite.x = x;
  sprite.y = y;
  sprite.reach = map.tileHeight / 2;
  sprite.width = grid.cellWidth;
  sprite.height = grid.cellHeight;
  const { base, panel } = geometry.structureOfTile(layer, id);
  const { blockHeight } = storeyOf(geometry.structureAt(column, row), base);
  sprite.blockHeight = asEditor && hasSlantedArt(map) ? Math.max(blockHeight - base, 0) : 0;
  const feetX = grid.worldToEditorX(x, y);
  const feetY = grid.worldToEditorY(x, y) + (grid.orientation === 'isometric' ? 0 : sprite.reach);
  billboard.x = grid.cellToEditorX(column, row) + place.x + offset.x + (stacked?.offset.x ?? 0) - feetX;
  billboard.y = grid.cellToEditorY(column, row) + place.y + offset.y + (stacked?.offset.y ?? 0) - feetY;
  billboard.width = place.width;
  billboard.height = place.height;
  billboard.worldScale = artScale(map);
  if (panel?.isDoor) {
    // Slanted art has no line along which a door could slide, so there it rises.
    const slidesNorth = hasSlantedArt(map) || doorRunsSouth(geometry, column, row, base);
    sprite.door = { column, row, slidesNorth, width: place.width, height: place.height };
  }
  return sprite;
}
