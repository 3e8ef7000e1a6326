import type { TileMap } from '@tileprism/core';
import type { ParallelLens } from '../optics/parallel-lens.js';
import type { Figure } from './figure.js';
import { Footprint, TOUCHING } from './footprint.js';
import { ScreenArea, heightOfBlock } from './screen-area.js';

/** In screen pixels. Figures are compared only with those that share a lane. */
const LANE_WIDTH = 16;

/** A figure's part in the sort. */
class Entry {
  figure: Figure;
  readonly ground = new Footprint();
  readonly area = new ScreenArea();
  /** Its place in the list, and in the order by distance. */
  index = 0;
  rank = 0;
  /** The rank is wrong only against a figure whose distance differs by less than their two slacks. */
  slack = 0;
  /** From this height on, what overlaps its footprint is on top of it. */
  top = 0;
  firstLane = 0;
  lastLane = 0;
  isReached = false;
  /** Where the search for what is behind it has got to: a lane, and a place in that. */
  lane = 0;
  place = 0;

  constructor(figure: Figure) {
    this.figure = figure;
  }
}

/** The entries that cross a strip of the screen, by rank. */
class Lane {
  readonly entries: Entry[] = [];
  count = 0;
  /** All before this one are reached. */
  first = 0;
  /** The largest slack, and the same against a raised figure, which may be anywhere on top of another. */
  slack = 0;
  reach = 0;
}

/**
 * Mends an order by distance for a view from a corner. That order is right for squares on the ground, but no one number
 * can sort a long box: it is in front of what stands by its far end and behind what stands by its near end. So this is a
 * topological sort, in which each figure first draws those that it covers.
 */
export class CornerSort {
  readonly #map: TileMap;
  readonly #entries: Entry[] = [];
  readonly #lanes: Lane[] = [];
  readonly #stack: Entry[] = [];
  #lowest = 0;
  #distances = new Float64Array(0);
  #doubts = new Float64Array(0);
  #farthestAfter = new Float64Array(0);

  constructor(map: TileMap) {
    this.#map = map;
  }

  /** Rearranges `order`, which holds indexes into `figures`. Those at an endless distance stay where they are. */
  sort(figures: readonly Figure[], order: Int32Array, lens: ParallelLens, hasBlocks: boolean): void {
    if (!this.#measure(figures, lens, hasBlocks)) return;
    const count = figures.length;
    const distances = this.#distances;
    const doubts = this.#doubts;
    const farthestAfter = this.#farthestAfter;
    farthestAfter[count - 1] = -Infinity;
    for (let rank = count - 1; rank > 0; rank--) {
      farthestAfter[rank - 1] = Math.max(farthestAfter[rank]!, distances[order[rank]!]! + doubts[order[rank]!]!);
    }
    // The order falls into stretches that no doubt reaches across, and most of those hold no doubt at all.
    let nearest = Infinity;
    let hasDoubt = false;
    for (let rank = 0, start = 0; rank < count; rank++) {
      const index = order[rank]!;
      nearest = Math.min(nearest, distances[index]! - doubts[index]!);
      hasDoubt ||= doubts[index]! > 0;
      if (nearest < farthestAfter[rank]!) continue;
      if (hasDoubt && rank > start) this.#sortStretch(figures, order, start, rank + 1, lens, hasBlocks);
      start = rank + 1;
      hasDoubt = false;
    }
  }

  /** Notes by how much each figure's distance may mislead. False if none can. */
  #measure(figures: readonly Figure[], lens: ParallelLens, hasBlocks: boolean): boolean {
    if (figures.length > this.#doubts.length) {
      this.#distances = new Float64Array(2 * figures.length);
      this.#doubts = new Float64Array(2 * figures.length);
      this.#farthestAfter = new Float64Array(2 * figures.length);
    }
    let largest = 0;
    for (let index = 0; index < figures.length; index++) {
      largest = Math.max(largest, figures[index]!.width + figures[index]!.height);
    }
    let hasDoubt = false;
    for (let index = 0; index < figures.length; index++) {
      const { width, height, z, frame, billboard, distance } = figures[index]!;
      let doubt = Math.abs(width - height) / 4;
      if (z !== 0) doubt += (width + height + largest) / 4;
      if (frame && hasBlocks) doubt += (billboard.width * lens.zoom) / lens.leastStep;
      this.#distances[index] = distance;
      this.#doubts[index] = doubt > 0 ? doubt + TOUCHING : 0;
      hasDoubt ||= doubt > 0;
    }
    return hasDoubt;
  }

  #sortStretch(
    figures: readonly Figure[],
    order: Int32Array,
    start: number,
    end: number,
    lens: ParallelLens,
    hasBlocks: boolean,
  ): void {
    const lanes = this.#lanes;
    while (lanes.length <= lens.screen.width / LANE_WIDTH) lanes.push(new Lane());
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index]!;
      lane.count = lane.first = lane.slack = lane.reach = 0;
    }
    this.#lowest = 0;
    for (let rank = start; rank < end; rank++) {
      this.#enter(figures[order[rank]!]!, rank - start, lens, hasBlocks);
      this.#entries[rank - start]!.index = order[rank]!;
    }

    const stack = this.#stack;
    for (let rank = 0, drawn = start; drawn < end; rank++) {
      let height = 0;
      if (!this.#entries[rank]!.isReached) stack[height++] = this.#entries[rank]!;
      while (height > 0) {
        const entry = stack[height - 1]!;
        entry.isReached = true;
        const behind = this.#nextBehind(entry);
        if (behind) stack[height++] = behind;
        else order[drawn++] = stack[--height]!.index;
      }
    }
  }

  #enter(figure: Figure, rank: number, lens: ParallelLens, hasBlocks: boolean): void {
    const entry = (this.#entries[rank] ??= new Entry(figure));
    const { ground, area } = entry;
    entry.figure = figure;
    entry.rank = rank;
    entry.isReached = false;
    area.set(figure, lens, this.#map);
    ground.set(figure, lens.towardsEye);
    this.#lowest = Math.min(this.#lowest, figure.z);
    entry.slack = Math.abs(figure.width - figure.height) / 4;
    if (figure.actor) {
      entry.top = figure.z + 2 * TOUCHING;
      ground.span = figure.frame && hasBlocks ? (area.right - area.left) / lens.leastStep : 0;
      if (hasBlocks) ground.findWalls(this.#map);
      if (isByWall(ground)) entry.slack += ground.span;
    } else {
      entry.top = figure.z + (figure.isBlock ? heightOfBlock(figure, this.#map) : -figure.billboard.y);
      // A tile object may borrow the distance of one that it covers, and then stands as far forward.
      const lead = lens.distanceTo(figure) - figure.distance;
      ground.farX += lead;
      ground.farY += lead;
      ground.nearX += lead;
      ground.nearY += lead;
    }

    const last = this.#lanes.length - 1;
    entry.firstLane = Math.min(Math.max(area.left / LANE_WIDTH, 0), last) | 0;
    entry.lastLane = Math.min(Math.max(area.right / LANE_WIDTH, 0), last) | 0;
    entry.lane = entry.firstLane;
    entry.place = 0;
    for (let index = entry.firstLane; index <= entry.lastLane; index++) {
      const lane = this.#lanes[index]!;
      lane.entries[lane.count++] = entry;
      lane.slack = Math.max(lane.slack, entry.slack);
      lane.reach = Math.max(lane.reach, entry.slack, (figure.width + figure.height) / 4);
    }
  }

  #nextBehind(entry: Entry): Entry | undefined {
    for (; entry.lane <= entry.lastLane; entry.lane++, entry.place = 0) {
      const lane = this.#lanes[entry.lane]!;
      const { entries, count } = lane;
      const { distance, width, height, z } = entry.figure;
      const nearest =
        distance - entry.slack - (z > this.#lowest ? lane.reach + (width + height) / 4 : lane.slack) - TOUCHING;
      while (lane.first < count && entries[lane.first]!.isReached) lane.first++;
      for (let place = Math.max(entry.place, lane.first); place < count; place++) {
        const other = entries[place]!;
        if (other.figure.distance < nearest) break;
        if (other.isReached || !overlaps(entry.area, other.area) || !covers(entry, other)) continue;
        entry.place = place + 1;
        return other;
      }
    }
    return undefined;
  }
}

function isByWall({ wingX, wingY }: Footprint): boolean {
  return Math.min(wingX.behind, wingX.ahead, wingY.behind, wingY.ahead) < Infinity;
}

function overlaps(a: ScreenArea, b: ScreenArea): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether `front` must be drawn after `back`. */
function covers(front: Entry, back: Entry): boolean {
  const a = front.ground;
  const b = back.ground;
  const mayCover = b.farX < a.nearX - TOUCHING && b.farY < a.nearY - TOUCHING;
  const mayBeCovered = a.farX < b.nearX - TOUCHING && a.farY < b.nearY - TOUCHING;
  // The map's own things keep the order that its editor gives them.
  if (!front.figure.actor && !back.figure.actor) return back.rank < front.rank && (mayCover || !mayBeCovered);
  if (mayCover !== mayBeCovered) return mayCover;
  if (mayCover) return coversWithin(front, back);
  // They are side by side on screen, and only a picture that is wider than its footprint overlaps.
  if (back.figure.isBlock) return sideOfWall(a, b) < 0;
  return front.figure.isBlock && sideOfWall(b, a) > 0;
}

/** For footprints that overlap: the one on top, or else the nearer along the axis on which they overlap least. */
function coversWithin(front: Entry, back: Entry): boolean {
  const a = front.ground;
  const b = back.ground;
  if (a.z >= back.top - TOUCHING || b.z >= front.top - TOUCHING) return a.z > b.z;
  const lead = Math.min(a.nearX - b.farX, a.nearY - b.farY) - Math.min(b.nearX - a.farX, b.nearY - a.farY);
  return Math.abs(lead) > TOUCHING ? lead > 0 : back.rank < front.rank;
}

/** For a block beside an actor: 1 if it continues a wall in front, -1 if it continues one behind, and else 0. */
function sideOfWall(actor: Footprint, block: Footprint): number {
  const isOnX = block.farX >= actor.nearX - TOUCHING;
  const { behind, ahead } = isOnX ? actor.wingX : actor.wingY;
  if ((isOnX ? block.farX - actor.nearX : block.farY - actor.nearY) >= ahead - TOUCHING) return 1;
  return (isOnX ? actor.farY - block.nearY : actor.farX - block.nearX) >= behind - TOUCHING ? -1 : 0;
}
