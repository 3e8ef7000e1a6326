import type { Tile } from '@tileprism/core';
import { Backdrop, findBackdrop, mainColoursOf, repeatsGround } from './backdrop.js';
import type { Census } from './census.js';
import { difference, isLavaRed, isWaterBlue, rgbOf, valueOf } from './colours.js';
import type { PatchArt } from './patch-art.js';
import type { PatchArts } from './patch-arts.js';
import { isPlainDark, roughnessOf } from './texture.js';
import { wordsOfTile } from './words.js';

/** What a tile that never stands up shows. `void` is the black around a room. */
export type GroundKind = 'floor' | 'liquid' | 'void';

/** A floor with this share of all floor may have been painted in behind other tiles. */
const COMMON_FLOOR = 0.03;
/** Patches are compared with this many of the commonest floors. */
const MOST_FLOORS = 40;
/** In cells. */
const SHORTEST_WALL = 4;

/** Knows a map's ground tiles, and finds their colours in the tiles that have ground painted behind a thing. */
export class Ground {
  /** The ids of the common floors, the commonest first. */
  readonly floors: readonly number[];
  /** The `0xRRGGBB` of the commonest void, or black. */
  readonly voidColour: number;
  /** That of the commonest floor. */
  readonly floorColour: number | undefined;
  readonly census: Census;
  /** The same text for two that have found the same. */
  readonly findings: string;
  readonly #arts: PatchArts;
  readonly #allFloors: readonly PatchArt[];
  readonly #kinds = new Map<number, GroundKind | undefined>();
  readonly #colours: Record<'liquid' | 'void', Set<number>>;
  readonly #shares = { liquid: new Map<object, number>(), void: new Map<object, number>() };
  readonly #cleared = new Map<PatchArt | undefined, Map<PatchArt, PatchArt>>();
  readonly #floorsBehind = new Map<PatchArt, number>();
  readonly #likeFloor = new Map<PatchArt, boolean>();
  readonly #backdrops = new Map<number, Backdrop>();
  readonly #voids: readonly Backdrop[];

  constructor(arts: PatchArts, census: Census) {
    this.#arts = arts;
    this.census = census;
    const idsOf = (kind: GroundKind): number[] => [...census.uses.keys()].filter((id) => this.kindOf(id) === kind);
    const seen = (id: number): number => census.useOf(id).total - census.useOf(id).covered;
    const floors = idsOf('floor').toSorted((a, b) => seen(b) - seen(a) || a - b);
    const total = floors.reduce((sum, id) => sum + seen(id), 0);
    this.floors = floors.filter((id) => seen(id) >= COMMON_FLOOR * total);
    this.#allFloors = floors.slice(0, MOST_FLOORS).map((id) => arts.ofTile(id, 0));
    const [dark] = idsOf('void').toSorted((a, b) => seen(b) - seen(a) || a - b);
    this.voidColour = dark === undefined ? 0 : rgbOf(arts.ofTile(dark, 0).colour);
    this.floorColour = this.#allFloors[0] && rgbOf(this.#allFloors[0].colour);
    this.#voids = idsOf('void')
      .slice(0, 3)
      .map((id) => this.#backdropOf(id));
    this.findings = [this.floors, idsOf('floor'), idsOf('liquid'), idsOf('void')].join(' ');
    this.#colours = {
      liquid: new Set(idsOf('liquid').flatMap((id) => liquidColoursOf(arts.ofTile(id, 0)))),
      void: new Set(idsOf('void').flatMap((id) => mainColoursOf(arts.ofTile(id, 0).body))),
    };
  }

  kindOf(id: number): GroundKind | undefined {
    if (!this.#kinds.has(id)) this.#kinds.set(id, this.#judge(id));
    return this.#kinds.get(id);
  }

  /** Whether a tile is a wall by itself, as in a maze: it is opaque and solid, and follows itself both ways. */
  isMasonry(id: number): boolean {
    const { total, solid, goesEast, goesSouth } = this.census.useOf(id);
    const runsBothWays = Math.min(goesEast, goesSouth) >= Math.max(2, 0.1 * total);
    return runsBothWays && solid >= 0.95 * total && this.#arts.ofTile(id, 0).isOpaque;
  }

  /** Whether a tile is often the top of a far wall, with the dark or the edge of the map just north of it. */
  topsWalls(id: number): boolean {
    const { behind } = this.census.useOf(id);
    const times = [...behind].reduce(
      (sum, [other, count]) => (other && this.kindOf(other) !== 'void' ? sum : sum + count),
      0,
    );
    return times >= SHORTEST_WALL;
  }

  /** Whether a patch has the colour of one of the floors, and is about as plain. */
  resemblesFloor(patch: PatchArt): boolean {
    const { colour, contrast } = patch;
    const isAlike = (floor: PatchArt): boolean =>
      difference(floor.colour, colour) < 16 && contrast < 1.3 * floor.contrast + 6;
    return this.#likeFloor.get(patch) ?? this.#likeFloor.set(patch, this.#allFloors.some(isAlike)).get(patch)!;
  }

  /** The share of a patch's cell that has the colours of one kind of ground. */
  shareOf(kind: 'liquid' | 'void', { body: { data } }: PatchArt): number {
    const colours = this.#colours[kind];
    let share = colours.size === 0 ? 0 : this.#shares[kind].get(data);
    if (share !== undefined) return share;
    // A prime step keeps clear of the patterns in the art.
    const step = data.length > 256 ? 7 : 1;
    share = 0;
    for (let at = 0; at < data.length; at += step) if (colours.has(data[at]!)) share += step / data.length;
    this.#shares[kind].set(data, share);
    return share;
  }

  /**
   * A patch without the ground that is painted around what it shows.
   * @param under The opaque tile that it is laid on, if any. It can then have been painted only on that.
   */
  clear(patch: PatchArt, under: PatchArt | undefined): PatchArt {
    const mayHaveFloor = patch.isOpaque || (under !== undefined && repeatsGround(patch, under));
    if (!mayHaveFloor && this.#voids.length === 0) return patch;
    const key = mayHaveFloor ? under : undefined;
    const known = this.#cleared.get(key) ?? this.#cleared.set(key, new Map()).get(key)!;
    let cleared = known.get(patch);
    if (cleared) return cleared;
    const floors = !mayHaveFloor
      ? []
      : under
        ? [under.tile.id].filter((id) => this.kindOf(id) === 'floor')
        : this.floors;
    const backdrops = [...floors.map((id) => this.#backdropOf(id)), ...this.#voids];
    const erased = backdrops.length > 0 ? findBackdrop(patch.body, backdrops) : undefined;
    known.set(patch, (cleared = erased ? this.#arts.without(patch, erased) : patch));
    return cleared;
  }

  /** The common floor that `clear` mostly took from a patch, or 0 if it took none. */
  floorBehind(painted: PatchArt, cleared: PatchArt): number {
    if (painted === cleared) return 0;
    if (this.#floorsBehind.has(cleared)) return this.#floorsBehind.get(cleared)!;
    const { data } = painted.body;
    const matches = this.floors.map((id) =>
      this.#arts
        .ofTile(id, 0)
        .body.data.reduce((sum, pixel, at) => sum + Number(pixel === data[at] && !cleared.body.data[at]), 0),
    );
    const most = Math.max(...matches);
    const id =
      most >= (data.length * (painted.coverage - cleared.coverage)) / 2 ? this.floors[matches.indexOf(most)]! : 0;
    return this.#floorsBehind.set(cleared, id).get(cleared)!;
  }

  #backdropOf(id: number): Backdrop {
    return (
      this.#backdrops.get(id) ??
      this.#backdrops.set(id, new Backdrop(this.#arts.ofTile(id, 0).body, this.kindOf(id) === 'void')).get(id)!
    );
  }

  #judge(id: number): GroundKind | undefined {
    const { art } = this.#arts;
    const patch = this.#arts.ofTile(id, 0);
    const { census } = this;
    const { total, overhead, walkedPast, solid, base, covered, fills, squares } = census.useOf(id);
    const isWalkedOn = walkedPast >= 2 && (walkedPast >= 0.1 * total || walkedPast >= 12);
    const mayBeDarkFloor = census.hasCollisions && isWalkedOn && solid < total / 2 && !census.isInTheDark;
    if (!mayBeDarkFloor && isPlainDark(patch)) return 'void';
    if (2 * overhead > total) return undefined;
    const isAnimated = art.isAnimated(id);
    // Blue walls differ from water in being thin, and much of what blocks.
    const isMaze = this.isMasonry(id) && squares <= 0.1 * total && 3 * solid >= census.solidCells;
    const isGrassAtNight = census.hasCollisions && solid < total / 2 && valueOf(patch.colour) < 100;
    const isStill = (): boolean => fills >= 2 && !isMaze && !isGrassAtNight && !isLaidInCourses(patch);
    if (patch.isOpaque && looksLiquid(patch) && ((isAnimated && total >= 4) || isStill())) return 'liquid';
    if (wordsOfTile(art.map.tile(id)).isLiquid) return 'liquid';
    if (!patch.isOpaque || total === 0) return undefined;
    const isBase = 2 * base > total;
    if (isBase && covered >= 0.7 * total) return 'floor';
    // The rarer corners of a terrain are used too seldom to be judged by who walks on them. One may be under a tree.
    // The grass under a wood is never walked on at all.
    if (census.hasCollisions && isBase && (solid <= 1 || isLawn(patch)) && isTerrain(art.map.tile(id))) return 'floor';
    if (census.hasCollisions) return isWalkedOn && (isBase || fills > 0) ? 'floor' : undefined;
    return isBase || fills >= 12 ? 'floor' : undefined;
  }
}

/** Whether an editor's terrain brush paints it. */
export function isTerrain(tile: Tile | undefined): boolean {
  return tile?.tileset.wangSets?.some(({ kind, tiles }) => kind === 'corner' && tiles.has(tile.id)) ?? false;
}

/** A hedge is green too, but has deep shadows between its leaves. */
function isLawn({ greenShare, contrast }: PatchArt): boolean {
  return greenShare > 0.9 && contrast < 10;
}

function looksLiquid({ blueShare, darkShare, lavaShare }: PatchArt): boolean {
  return (blueShare > 0.7 && darkShare < 0.1) || lavaShare > 0.6;
}

/** Slates and bricks have strong, straight lines, which water of the same colour has not. */
function isLaidInCourses(patch: PatchArt): boolean {
  return patch.contrast > 14 && roughnessOf(patch) < 0.6;
}

/** A tile at the water's edge also shows the grass and rock of its bank, whose colours would make all the land wet. */
function liquidColoursOf(patch: PatchArt): number[] {
  const colours = mainColoursOf(patch.body);
  return looksLiquid(patch) ? colours.filter((colour) => isWaterBlue(colour) || isLavaRed(colour)) : colours;
}
