import { type NavGrid, isSameFloor } from './nav-grid.js';
import { INDEX_MASK, type NodeGrid, PAGE_LENGTH, PAGE_SHIFT, type Page } from './node-grid.js';
import { FITS, HAS_LAYERS, PLAIN, type Places } from './places.js';

/** The low bits of a cell's mask, one for each direction, are its links from layer 0 to layer 0. */
export const DIRECTIONS = 0xff;
/** The cell has links to or from further layers. */
export const HAS_OTHER_LINKS = 0x100;
const STRAIGHT = 0b0101_0101;
const LINKED = 0x200;
/** The direction of a link within one cell. */
export const WITHIN = -1;

/** A link that has an end above layer 0. */
export interface OtherLink {
  readonly fromLayer: number;
  readonly toLayer: number;
  readonly direction: number;
  /** Whether it is a step from one waypoint to the next. */
  readonly isOnGrid: boolean;
  /** With any toll. */
  readonly length: number;
}

interface LinkPage {
  readonly masks: Uint16Array;
  readonly others: Map<number, readonly OtherLink[]>;
}

const NONE: readonly OtherLink[] = [];

/**
 * Remembers which straight moves the map allows from each cell's nodes. A link may have no way back. A cell is named by
 * its node on layer 0, and tested when first read.
 */
export class Links {
  readonly #nav: NavGrid;
  readonly #nodes: NodeGrid;
  readonly #places: Places;
  readonly #pages: (LinkPage | undefined)[] = [];
  /** The neighbours of the cell that is being tested. */
  readonly #ring = new Int32Array(8);
  /** The mask of a cell in open ground. */
  readonly #everyStep: number;

  constructor(nav: NavGrid, nodes: NodeGrid, places: Places) {
    this.#nav = nav;
    this.#nodes = nodes;
    this.#places = places;
    this.#everyStep = nav.hasDiagonals ? DIRECTIONS : STRAIGHT;
  }

  maskOf(cell: number): number {
    return this.#pages[cell >> PAGE_SHIFT]?.masks[cell & INDEX_MASK] || this.#test(cell);
  }

  othersOf(cell: number): readonly OtherLink[] {
    return this.maskOf(cell) & HAS_OTHER_LINKS ? this.#pages[cell >> PAGE_SHIFT]!.others.get(cell)! : NONE;
  }

  /** A value that is the same for as long as a cell's links are. */
  signatureOf(cell: number): number | string {
    const mask = this.maskOf(cell);
    return mask & HAS_OTHER_LINKS ? JSON.stringify([mask, this.othersOf(cell)]) : mask;
  }

  isKnown(cell: number): boolean {
    return Boolean(this.#pages[cell >> PAGE_SHIFT]?.masks[cell & INDEX_MASK]);
  }

  forget(cell: number): void {
    const page = this.#pages[cell >> PAGE_SHIFT];
    if (!page) return;
    page.masks[cell & INDEX_MASK] = 0;
    page.others.delete(cell);
  }

  remove({ number }: Page): void {
    this.#pages[number] = undefined;
  }

  #test(cell: number): number {
    const places = this.#places;
    const page = (this.#pages[cell >> PAGE_SHIFT] ??= { masks: new Uint16Array(PAGE_LENGTH), others: new Map() });
    const state = places.stateOf(cell);
    let mask = LINKED;
    if (state & (FITS | HAS_LAYERS)) {
      const nodes = this.#nodes;
      const { isLevel } = this.#nav;
      let nearby = state;
      let fitting = 0;
      let plain = 0;
      for (let direction = 0; direction < nodes.steps.length; direction++) {
        const next = (this.#ring[direction] = nodes.neighbour(cell, direction));
        const nextState = places.stateOf(next);
        nearby |= nextState;
        if (nextState & FITS) fitting |= 1 << direction;
        if (state & nextState & PLAIN && (isLevel || places.areEquallyHigh(cell, next))) plain |= 1 << direction;
      }
      if (state & FITS) mask |= plain === DIRECTIONS ? this.#everyStep : this.#lowestLinks(cell, fitting, plain);
      const others = nearby & HAS_LAYERS ? places.nodesIn(cell).flatMap((from) => this.#otherLinks(from, mask)) : NONE;
      if (others.length > 0) {
        page.others.set(cell, others);
        mask |= HAS_OTHER_LINKS;
      }
    }
    return (page.masks[cell & INDEX_MASK] = mask);
  }

  /**
   * @param fitting The directions in which the body fits at the next waypoint, as bits.
   * @param plain Those of them in which a straight step needs no sweep.
   */
  #lowestLinks(cell: number, fitting: number, plain: number): number {
    const { steps } = this.#nodes;
    const ring = this.#ring;
    let mask = 0;
    for (let direction = 0; direction < steps.length; direction++) {
      if (steps[direction]!.diagonal || (fitting & (1 << direction)) === 0) continue;
      if (plain & (1 << direction) || this.#leads(cell, ring[direction]!)) mask |= 1 << direction;
    }
    for (let direction = 1; this.#nav.hasDiagonals && direction < 8; direction += 2) {
      const next = ring[direction]!;
      const after = (direction + 1) & 7;
      const sides = (1 << (direction - 1)) | (1 << after);
      const corner = sides | (1 << direction);
      if ((mask & sides) !== sides || (fitting & (1 << direction)) === 0) continue;
      if ((plain & corner) === corner || this.#cutsCorner(cell, next, ring[direction - 1]!, ring[after]!)) {
        mask |= 1 << direction;
      }
    }
    return mask;
  }

  #otherLinks(from: number, mask: number): OtherLink[] {
    const [nodes, places] = [this.#nodes, this.#places];
    const { steps } = nodes;
    const layerOf = (node: number): number => nodes.pageOf(node).layer;
    const sideOf = (direction: number): number | undefined =>
      places.nodesIn(this.#ring[direction & 7]!).find((side) => places.isOnGrid(side) && this.#leads(from, side));
    const isLinked = (to: number, direction: number, isOnGrid: boolean): boolean => {
      if (to === from || (isOnGrid && direction === WITHIN)) return false;
      if (layerOf(from) + layerOf(to) === 0 && (mask & (1 << direction) || !this.#nav.hasHeight)) return false;
      if (!isOnGrid || !steps[direction]!.diagonal) return this.#leads(from, to);
      const [one, other] = this.#nav.hasDiagonals ? [sideOf(direction - 1), sideOf(direction + 1)] : [];
      return one !== undefined && other !== undefined && this.#cutsCorner(from, to, one, other);
    };
    return [WITHIN, ...steps.keys()].flatMap((direction) =>
      places.nodesIn(direction === WITHIN ? nodes.onLayer(from, 0) : this.#ring[direction]!).flatMap((to) => {
        const isOnGrid = places.isOnGrid(from) && places.isOnGrid(to);
        if (!isLinked(to, direction, isOnGrid)) return [];
        const toll = places.isOnGrid(to) ? places.tollFrom(from) : 0;
        const length = this.#nav.distance(places.placeOf(from), places.placeOf(to)) + toll;
        return { fromLayer: layerOf(from), toLayer: layerOf(to), direction, isOnGrid, length };
      }),
    );
  }

  #leads(from: number, to: number): boolean {
    return this.#nav.leads(this.#places.placeOf(from), this.#places.placeOf(to));
  }

  /**
   * Whether a diagonal step is clear. Rounding decides which of the two side cells the body stands on halfway. So on
   * uneven ground it must be able to go on from both, and in a world with height all four must be level.
   */
  #cutsCorner(from: number, to: number, oneSide: number, otherSide: number): boolean {
    const nav = this.#nav;
    const [start, end] = [this.#places.placeOf(from), this.#places.placeOf(to)];
    const sides = [this.#places.placeOf(oneSide), this.#places.placeOf(otherSide)];
    if (nav.hasHeight) return [...sides, end].every((place) => isSameFloor(place, start)) && nav.leads(start, end);
    return nav.isClear(start, end) && (nav.isLevel || !sides.some((side) => nav.isTooSteep(side, end)));
  }
}
