import { bits, callable, flag, notNegative, whole } from '../checks/arguments.js';
import { type OptionCheck, type OptionNames, optionCheck } from '../checks/option-check.js';
import type { TileMap } from '../map/tile-map.js';
import type { Actor } from '../world/actor.js';
import { checkStepHeight } from '../world/magnitudes.js';

/** Which steps a way may take, and what they cost. */
export interface StepOptions {
  /**
   * Whether it may step across a cell's corner, where both cells beside the step are open. `true` by default. Hexagons
   * have no such steps.
   */
  readonly diagonals?: boolean;
  /**
   * How many times its length a step into this cell costs: 1 or more, or `Infinity` to keep out. 1 by default. A wide
   * body pays for the costliest cell under it, or on staggered and hexagonal maps for the one under its middle.
   */
  readonly cost?: (column: number, row: number) => number;
  /**
   * Whether the way may lead through shut doors. `false` by default. A follower opens each when it gets there, and
   * leaves it open. Give a locked one a `cost` of `Infinity`.
   */
  readonly throughDoors?: boolean;
}

/** How a way is searched for. */
export interface SearchOptions extends StepOptions {
  /** Chooses the solid actors to go round, where they stand now. By default actors are no obstacle. */
  readonly avoid?: (actor: Actor) => boolean;
  /**
   * Whether a goal that has no way gives the way to the reachable place that is nearest to it in a straight line. The
   * path is empty if the body is there already. With a `limit`, it is the nearest place explored. `false` by default.
   */
  readonly nearest?: boolean;
  /**
   * Whether to leave out the points that the body can walk past in a straight line, at any angle. A short cut stays on
   * one floor, and touches no cell that costs more than those it replaces. `false` by default.
   */
  readonly smooth?: boolean;
  /** The most places to explore before giving up. By default that is enough for the whole map. */
  readonly limit?: number;
}

/** The body that a way is for. What is left out is that of the actor who goes, if there is one. */
export interface BodyOptions {
  /** Its width in pixels, or else 0. One that is two cells wide finds a corridor two cells wide. */
  readonly width?: number;
  /** Its size along y, or else 0. */
  readonly height?: number;
  /** How tall it is, or else one cell. */
  readonly sizeZ?: number;
  /** The highest rise of the ground that it climbs, or else half a cell. It goes down any drop. */
  readonly stepHeight?: number;
  /** The collision layers of the map that stop it: an actor's `mask`, or else all. */
  readonly mapMask?: number;
}

/** The options of {@link findPath}. */
export interface PathOptions extends SearchOptions, BodyOptions {}

export const STEP_OPTIONS: OptionNames<StepOptions> = { diagonals: true, cost: true, throughDoors: true };

export const SEARCH_OPTIONS: OptionNames<SearchOptions> = {
  diagonals: true,
  cost: true,
  throughDoors: true,
  avoid: true,
  nearest: true,
  smooth: true,
  limit: true,
};

export const BODY_OPTIONS: OptionNames<BodyOptions> = {
  width: true,
  height: true,
  sizeZ: true,
  stepHeight: true,
  mapMask: true,
};

export const checkPathOptions: OptionCheck = /* @__PURE__ */ (() =>
  optionCheck<PathOptions>({ ...SEARCH_OPTIONS, ...BODY_OPTIONS }))();

export interface StepSettings extends StepOptions {
  readonly diagonals: boolean;
  readonly throughDoors: boolean;
}

export type SearchSettings = SearchOptions & StepSettings;

/** The cells of a map of 4096 × 4096. A search of so many takes about half a gigabyte. */
const HIGHEST_LIMIT = 2 ** 24;

/** Checks the options, and fills in their defaults. */
export function stepSettings({ diagonals = true, throughDoors = false, cost }: StepOptions): StepSettings {
  return {
    diagonals: flag('diagonals', diagonals),
    throughDoors: flag('throughDoors', throughDoors),
    cost: cost === undefined ? undefined : callable('cost', cost),
  };
}

/** A checked copy. */
export function bodySettings({ width, height, sizeZ, stepHeight, mapMask }: BodyOptions): BodyOptions {
  return {
    width: width === undefined ? undefined : notNegative('width', width),
    height: height === undefined ? undefined : notNegative('height', height),
    sizeZ: sizeZ === undefined ? undefined : notNegative('sizeZ', sizeZ),
    stepHeight: stepHeight === undefined ? undefined : checkStepHeight(stepHeight),
    mapMask: mapMask === undefined ? undefined : bits('mapMask', mapMask),
  };
}

export function searchSettings(options: SearchOptions): SearchSettings {
  const { avoid, nearest = false, smooth = false, limit } = options;
  const { diagonals, throughDoors, cost } = stepSettings(options);
  return {
    diagonals,
    throughDoors,
    cost,
    avoid: avoid === undefined ? undefined : callable('avoid', avoid),
    nearest: flag('nearest', nearest),
    smooth: flag('smooth', smooth),
    limit: limit === undefined ? undefined : whole('limit', limit, 1, HIGHEST_LIMIT),
  };
}

/** Enough for several floors in each cell, and for a way round the outside. It ends a search that `cost` makes endless. */
export function defaultLimit({ bounds }: TileMap): number {
  return Math.min(8 * bounds.columns * bounds.rows + 2 ** 18, HIGHEST_LIMIT);
}
