import type { ArtView, CellRect, MapObject, TileMap } from '@tileprism/core';
import { geometryOf, phraseOf, popUpCorrectionsOf } from '@tileprism/core/internal';
import type { Pixels } from '../../art/pixels.js';
import { hasParallax } from '../../layers/tile-roles.js';
import type { Census } from './census.js';
import { ColourSum, difference, rgbOf } from './colours.js';
import type { Ground } from './ground.js';
import type { PatchArts } from './patch-arts.js';
import { isOnGround } from './placed-tiles.js';
import { ROOM, SIDE_ON } from './words.js';

/** What holds for a whole map. */
export interface Setting {
  /** The angle from which its art is drawn. */
  readonly view: ArtView;
  readonly isIndoors: boolean;
}

/** The weight of signs at which a map is taken to be seen from the side. */
const SURE = 2.5;
/** Pictures are compared at this many pixels a side. */
const THUMBNAIL = 6;
/** How many of the commonest tiles are compared. */
const MOST_COMPARED = 120;

export function findSetting(arts: PatchArts, ground: Ground, hasGravity: boolean): Setting {
  const stated = popUpCorrectionsOf(arts.art.map);
  const view =
    stated.view ??
    (hasGravity || isSideView(arts, ground) ? 'side' : overheadness(arts, ground) > 0.5 ? 'overhead' : 'three-quarter');
  return { view, isIndoors: stated.indoors ?? (view !== 'side' && isIndoors(arts, ground)) };
}

/** No one sign is enough but a platform that can be jumped through. */
function isSideView(arts: PatchArts, ground: Ground): boolean {
  const { census } = ground;
  const { map } = arts.art;
  const { up, down, sideways } = census.exposed;
  const traits = map.layers.flatMap((layer) => {
    if (layer.kind === 'objects') return layer.objects.map((object) => map.traitsOfObject(layer, object));
    return layer.kind === 'tiles'
      ? [...geometryOf(map).contentsOf(layer).ids].map((id) => map.traitsOfTile(layer, id))
      : [];
  });
  // Bridges, ramps and ledges belong to worlds that are seen from above, and a ledge is one-way too.
  if (traits.some(({ base, ramp, ledge }) => base > 0 || (ramp ?? ledge) !== undefined)) return false;
  const open = census.cells - census.solidCells;
  const sky = [...census.uses].reduce(
    (sum, [id, { walked }]) => sum + (walked > 0.02 * open && arts.ofTile(id, 0).blueShare > 0.7 ? walked : 0),
    0,
  );
  // Rooms may lie in a great deal of empty space too, but they have more floor than wall.
  const hasFloor = open - census.bareCells > census.solidCells;
  const isBare = census.bareCells > 0.85 * open && !hasFloor && !hasPaintedBackdrop(map);
  const solidTiles = [...census.uses.values()].filter(({ blocking }) => blocking > 0).length;
  const signs: [boolean, number][] = [
    [traits.some(({ oneWay }) => oneWay), SURE],
    [traits.some(({ ladder }) => ladder), 1],
    [map.layers.some(hasParallax), 1.5],
    [census.hasCollisions && (isBare || sky > 0.4 * open), 1.5],
    [up + down > 1.8 * sideways, 1],
    [up + down > 3 * sideways, 0.5],
    [isBare && up + down > 1.25 * sideways && solidTiles >= 6 && overheadness(arts, ground) < 0.5, 1],
    [up > 1.3 * down, 1],
    [census.resting > 8 && census.resting > 1.7 * census.hanging, 1],
    [census.resting > 20 && census.resting > 5 * census.hanging, 0.5],
    [map.layers.some(({ name }) => SIDE_ON.test(phraseOf(name))), 1],
  ];
  return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0) >= SURE;
}

/**
 * From 0 to 1: the share of what stands that would also make sense upside down. Art that is drawn from straight above
 * has such a twin for most tiles, and art with fronts has few.
 */
export function overheadness(arts: PatchArts, ground: Ground): number {
  const { census } = ground;
  const pictures = arts.art.map.objects.filter(({ shape }) => shape.kind === 'tile');
  if (pictures.filter(({ rotation }) => rotation !== 0).length > Math.max(pictures.length / 4, 2)) return 1;
  const weightOf = (id: number): number => {
    const { total, blocking, overhead, base } = census.useOf(id);
    return Math.sqrt(census.hasCollisions ? blocking + overhead : total - base);
  };
  const ids = [...census.uses.keys()]
    .filter((id) => weightOf(id) > 0 && !ground.kindOf(id) && arts.ofTile(id, 0).coverage > 0.1)
    .toSorted((a, b) => weightOf(b) - weightOf(a) || a - b)
    .slice(0, MOST_COMPARED);
  const thumbnails = ids.map((id) => thumbnailOf(arts.ofTile(id, 0).body));
  let [twinned, total] = [0, 0];
  for (const [index, id] of ids.entries()) {
    const own = thumbnails[index]!;
    const { turned, total: uses } = census.useOf(id);
    const upsideDown = own.map(
      (_, at) => own[(THUMBNAIL - 1 - Math.floor(at / THUMBNAIL)) * THUMBNAIL + (at % THUMBNAIL)]!,
    );
    const mean = meanOf(own);
    const detail = distance(
      own,
      own.map(() => mean),
    );
    // An even texture looks the same from anywhere.
    if (detail < 6 && turned === 0) continue;
    total += weightOf(id);
    if (4 * turned > uses || thumbnails.some((other) => distance(upsideDown, other, 0.3 * detail) < 0.3 * detail))
      twinned += weightOf(id);
  }
  total += uprightnessOf(arts, pictures);
  return total > 0 ? twinned / total : 1;
}

/** The weight of the tile objects that are taller than they are wide, as trees and posts are only if they show a front. */
function uprightnessOf({ height: cell }: PatchArts, pictures: readonly MapObject[]): number {
  const counts = new Map<number, number>();
  for (const { shape, width, height, rotation } of pictures) {
    const isUpright = shape.kind === 'tile' && rotation === 0 && height > Math.max(1.15 * width, cell);
    if (isUpright) counts.set(shape.id, (counts.get(shape.id) ?? 0) + 1);
  }
  return [...counts.values()].reduce((sum, count) => sum + 2 * Math.sqrt(count), 0);
}

/** Where it is clear, it is magenta. */
function thumbnailOf({ width, height, data }: Pixels): Int32Array {
  const sums = Array.from({ length: THUMBNAIL ** 2 }, () => new ColourSum());
  const step = Math.max(Math.floor(Math.min(width, height) / 16), 1);
  for (let y = step >> 1; y < height; y += step) {
    const row = Math.floor(((y + 0.5) * THUMBNAIL) / height) * THUMBNAIL;
    for (let x = step >> 1; x < width; x += step) {
      sums[row + Math.floor(((x + 0.5) * THUMBNAIL) / width)]!.add(data[y * width + x] || 0xffff00ff);
    }
  }
  return Int32Array.from(sums, ({ mean }) => mean);
}

function meanOf(pixels: Int32Array): number {
  const sum = new ColourSum();
  for (const pixel of pixels) sum.add(pixel);
  return sum.mean;
}

/** The mean difference. It stops adding once that has reached `enough`. */
function distance(a: Int32Array, b: Int32Array, enough = Infinity): number {
  let sum = 0;
  for (let at = 0; at < a.length && sum < enough * a.length; at++) sum += difference(a[at]!, b[at]!);
  return sum / a.length;
}

function isIndoors(arts: PatchArts, ground: Ground): boolean {
  const { map } = arts.art;
  const { census } = ground;
  const flags = Object.entries(map.properties).filter(([, value]) => value === true || value === 'true');
  if (flags.some(([name]) => ROOM.test(phraseOf(name)))) return true;
  const nature = shareOfUses(census, (id) => arts.ofTile(id, 0).greenShare > 0.5 && ground.kindOf(id) === 'floor');
  if (nature > 0.1 || census.uses.size === 0 || hasPaintedBackdrop(map)) return false;
  const voidShare = shareOfBorder(map, census.area, (id) => ground.kindOf(id) === 'void');
  const hasDarkWalls =
    shareOfUses(census, (id) => ground.kindOf(id) === 'void' && census.useOf(id).solid > census.useOf(id).total / 2) >
    0.15;
  if (voidShare > 0.4 || hasDarkWalls) return true;
  const isSmall = census.area.columns * census.area.rows <= 32 * 32;
  const outdoors = shareOfUses(census, (id) => ground.kindOf(id) === 'liquid' || arts.ofTile(id, 0).greenShare > 0.5);
  return isSmall && outdoors < 0.03 && shareOfTop(map, census.area, (id) => ground.kindOf(id) !== 'floor') > 0.85;
}

/** With one, cells that have no tile are not empty. */
export function hasPaintedBackdrop({ layers }: TileMap): boolean {
  return layers.some((layer) => layer.kind === 'image' && layer.effective.visible && !hasParallax(layer));
}

/** As a share of the cells. */
function shareOfUses(census: Census, counts: (id: number) => boolean): number {
  return [...census.uses].reduce((sum, [id, { total }]) => sum + (counts(id) ? total : 0), 0) / census.cells;
}

/** How many places along an edge of the map are looked at. */
const EDGE_SAMPLES = 24;

/** The `0xRRGGBB` that suits what lies around a map: the dark around a room, the sea around an island, or else its ground. */
export function surroundingsOf(arts: PatchArts, ground: Ground, setting: Setting): number | undefined {
  if (setting.isIndoors) return ground.voidColour;
  if (setting.view !== 'three-quarter') return undefined;
  const border = borderOf(arts.art.map, ground.census.area);
  const sea = border
    .flatMap((ids) => ids.findLast((id) => arts.ofTile(id, 0).coverage > 0.5) ?? [])
    .filter((id) => ground.kindOf(id) === 'liquid')
    .toSorted((a, b) => ground.census.useOf(b).total - ground.census.useOf(a).total);
  return sea.length > border.length / 2 ? rgbOf(arts.ofTile(sea[0]!, 0).colour) : ground.floorColour;
}

/** The share of the map's border that is bare, or has a tile of some sort. */
function shareOfBorder(map: TileMap, area: CellRect, isOfSort: (id: number) => boolean): number {
  const border = borderOf(map, area);
  return border.filter((ids) => ids.length === 0 || ids.some(isOfSort)).length / border.length;
}

/** The tiles at places along the map's border, each from the bottom up. */
function borderOf(map: TileMap, { column, row, columns, rows }: CellRect): number[][] {
  const along = Array.from({ length: EDGE_SAMPLES }, (_, index) => (index + 0.5) / EDGE_SAMPLES);
  const places = along.flatMap((share) => [
    [column + Math.floor(share * columns), row],
    [column + Math.floor(share * columns), row + rows - 1],
    [column, row + Math.floor(share * rows)],
    [column + columns - 1, row + Math.floor(share * rows)],
  ]);
  return places.map(([x, y]) => tilesAt(map, x!, y!));
}

function shareOfTop(map: TileMap, { column, row, columns }: CellRect, isOfSort: (id: number) => boolean): number {
  const places = Array.from(
    { length: EDGE_SAMPLES },
    (_, index) => column + Math.floor(((index + 0.5) / EDGE_SAMPLES) * columns),
  );
  return places.filter((x) => tilesAt(map, x, row).some(isOfSort)).length / places.length;
}

function tilesAt(map: TileMap, column: number, row: number): number[] {
  return map.tileLayers.flatMap((layer) => {
    const id = layer.get(column, row);
    return id !== 0 && layer.effective.visible && isOnGround(map.traitsOfTile(layer, id)) ? id : [];
  });
}
