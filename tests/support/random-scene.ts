/* Random worlds for the property tests of motion, with the same solids as plain outlines. */

import * as fc from 'fast-check';
import { outlinesOfTile } from '../../packages/core/src/geometry/polygons/tile-outlines.js';
import { weld } from '../../packages/core/src/geometry/polygons/weld.js';
import type { Edges, LegendEntry, MapObject, Occupant, Point, Rect, World } from '../../packages/core/src/index.js';
import { Random } from '../../packages/core/src/world/random.js';
import { type Outline, inset, outlineOf, shifted, touches } from './brute-force.js';
import { LEGEND, mapObject, polygon, worldOf } from './worlds.js';

const CELLS = 8;
/** The side of every scene, in pixels. */
export const SIDE = CELLS * 16;
/** In pixels: an overlap shallower than this is a touch to the reference. */
export const TOLERANCE = 1e-6;

export class Dice {
  readonly #random: Random;
  /** Lengths are multiples of this. Coarse ones meet faces and corners exactly; fine ones seldom do. */
  readonly #grain: number;

  constructor(seed: number) {
    this.#random = new Random(seed);
    this.#grain = this.pick([4, 1, 0.1, 1e-4]);
  }

  chance(share: number): boolean {
    return this.#random.next() < share;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.#random.next() * choices.length)]!;
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.#random.next();
  }

  length(least: number, most: number): number {
    const grains = Math.round(this.between(least, most) / this.#grain);
    return Math.max(grains * this.#grain, least);
  }
}

/** Runs a test with `runs` sets of dice. To hunt for rare failures, set MOTION_SEED, and MOTION_RUNS as a multiplier. */
export function withDice(runs: number, test: (dice: Dice) => void): void {
  const { MOTION_SEED = 1, MOTION_RUNS = 1 } = process.env;
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => test(new Dice(seed))),
    { seed: Number(MOTION_SEED), numRuns: runs * Number(MOTION_RUNS) },
  );
}

/** A solid, and whose it is. An edge of the map is nobody's. */
export interface Solid extends Partial<Occupant> {
  readonly outline: Outline;
}

export class Scene {
  readonly world: World;
  /** The map's left and top, in pixels. */
  readonly start: number;
  /** With the edges, or else the repeats of a wrapping map. */
  readonly solids: readonly Solid[];
  /** The one-way tiles. */
  readonly platforms: readonly Solid[];
  readonly #dice: Dice;

  constructor(dice: Dice, edges: Edges, gravity = 0) {
    this.#dice = dice;
    const origin = dice.pick([0, 0, -3, 62_500, -62_500]);
    this.start = origin * 16;
    const legend: Record<string, LegendEntry> = { ...LEGEND, a: { shape: this.#corners(0, 0, 16) } };
    const kinds = Array.from('###//LLVaa-H?');
    const density = dice.pick([0.05, 0.15, 0.3]);
    const draw = (): string => (dice.chance(density) ? dice.pick(kinds) : '.');
    const rows = Array.from({ length: CELLS }, () => Array.from({ length: CELLS }, draw).join(''));
    const shapes = Array.from({ length: dice.pick([0, 2, 5]) }, () => this.#object());
    this.world = worldOf(rows, { legend, objects: shapes.map(({ object }) => object), origin, edges, gravity });

    // Random corners are like freehand ones, and collisions have them welded.
    const drawn = shapes.map(({ object, outline }) => ({
      outline: { points: outline, closed: object.shape.kind !== 'polyline' },
    }));
    const objects = weld(drawn, 1).flatMap(({ points }, index) => {
      const { object, outline } = shapes[index]!;
      const isSpeck = outline.every((a) => outline.every((b) => Math.abs(a.x - b.x) < 1 && Math.abs(a.y - b.y) < 1));
      return isSpeck ? [] : [{ object, outline: points }];
    });
    const shapeOf = (character: string): Outline | undefined => {
      const tile = this.world.map.tile(Object.keys(legend).indexOf(character) + 1);
      return tile && outlinesOfTile(tile)[0]?.outline.points;
    };
    const square = outlineOf({ x: 0, y: 0, width: 16, height: 16 });
    const cellsOf = (characters: string): Solid[] =>
      Array.from(rows.join('')).flatMap((character, index) => {
        const cell = { column: origin + (index % CELLS), row: origin + Math.floor(index / CELLS) };
        const outline = shifted(shapeOf(character) ?? square, cell.column * 16, cell.row * 16);
        return characters.includes(character) ? [{ cell, outline }] : [];
      });
    this.platforms = this.repeat(cellsOf('-'));
    this.solids = [...this.repeat([...cellsOf('#/LVa'), ...objects]), ...(edges === 'solid' ? this.#fence() : [])];
  }

  /** The actors that `counts` accepts, as solids. */
  actors(counts: (actor: World['actors'][number]) => boolean = () => true): Solid[] {
    return this.repeat(this.world.actors.filter(counts).map((actor) => ({ actor, outline: outlineOf(actor) })));
  }

  /** On a wrapping map, the solids as seen in each lap that a move of less than a lap can reach. */
  repeat(solids: readonly Solid[]): Solid[] {
    const laps = this.world.edges === 'wrap' ? [-2, -1, 0, 1, 2] : [0];
    return laps.flatMap((across) =>
      laps.flatMap((down) => solids.map((it) => ({ ...it, outline: shifted(it.outline, across * SIDE, down * SIDE) }))),
    );
  }

  point(): Point {
    return { x: this.start + this.#dice.length(0, SIDE - 4), y: this.start + this.#dice.length(0, SIDE - 4) };
  }

  box(): Rect {
    const longest = this.#dice.pick([4, 12, 16, 16, 36]);
    return { ...this.point(), width: this.#dice.length(0.5, longest), height: this.#dice.length(0.5, longest) };
  }

  /** Some boxes, each clear of the solids and of the actors that there are when it is given. */
  *freeBoxes(tries: number): Generator<Rect> {
    for (let attempt = 0; attempt < tries; attempt++) {
      const box = this.box();
      const isIn = ({ outline }: Solid): boolean => touches(outline, inset(box, 1e-9));
      if (!this.solids.some(isIn) && !this.actors().some(isIn)) yield box;
    }
  }

  /** A polygon that may be concave, or cross itself. */
  #corners(left: number, top: number, size: number): Point[] {
    const dice = this.#dice;
    const corner = (): Point => ({ x: left + dice.length(0, size), y: top + dice.length(0, size) });
    const corners = Array.from({ length: dice.pick([3, 3, 4, 6]) }, corner);
    // With three corners in a line, rounding would decide whether a spike has any width.
    const isBent = corners.every((a, first) =>
      corners.every((b, second) =>
        corners.every((c, third) => {
          if (first >= second || second >= third) return true;
          return Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) > 1e-3;
        }),
      ),
    );
    return isBent ? corners : this.#corners(left, top, size);
  }

  #object(): Solid & { object: MapObject } {
    const box = this.box();
    const corners = this.#corners(box.x, box.y, 40);
    const line = corners.slice(0, 2);
    return this.#dice.pick([
      { object: mapObject(box), outline: outlineOf(box) },
      { object: polygon(corners), outline: corners },
      { object: polygon(corners), outline: corners },
      { object: mapObject({ shape: { kind: 'polyline', points: line } }), outline: line },
    ]);
  }

  #fence(): Solid[] {
    const [near, far] = [this.start - 10 * SIDE, this.start + SIDE];
    return [near, far].flatMap((at) => [
      { outline: outlineOf({ x: at, y: near, width: 10 * SIDE, height: 21 * SIDE }) },
      { outline: outlineOf({ x: near, y: at, width: 21 * SIDE, height: 10 * SIDE }) },
    ]);
  }
}
