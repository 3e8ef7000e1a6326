import type { Point } from '@tileprism/core';
import type { Insets, WorldView } from '@tileprism/render';
import { REDUCED_MOTION } from '../motion.js';
import { type Box, insetsClearOf, leastWithSameMiddle, overlap } from './clear-area.js';
import type { Panels } from './panels.js';
import { scrollLimits } from './scroll-limits.js';

/** The seconds in which a camera makes most of its move to new insets. */
const GLIDE = 0.12;
/** In CSS pixels: how near to the hero's feet a passing panel may come, above and elsewhere. */
const [HEADROOM, ELBOW_ROOM] = [56, 28];
/** In cells: how much shows round a hero who is near the map's edge. */
const MARGIN = 3;

/** Keeps one view's hero clear of the page's panels, by setting its camera's insets and bounds. */
export class Framing {
  readonly #view: WorldView;
  /** The passing panels that came too near, and where the hero was when it was last so. */
  #dodged: { readonly panels: readonly Box[]; readonly place: Point } | undefined;
  #cuts = true;
  /** That of the last view from overhead. A morph from it still goes by its bounds. */
  #zoom = 1;

  constructor(view: WorldView) {
    this.#view = view;
  }

  /** Has the next change show at once, as after a change of size. */
  cut(): void {
    this.#cuts = true;
  }

  /**
   * @param hasPerspective Such a view keeps the hero in its middle, so the insets need only move that. Any more would
   * just widen its angle.
   */
  update({ lasting, passing }: Panels, hasPerspective: boolean, seconds: number): void {
    const { camera, x, y, screen } = this.#view;
    const area = { left: x, top: y, right: x + screen.width, bottom: y + screen.height };
    const clear = insetsClearOf([...lasting, ...this.#inTheWay(passing)], area);
    const wanted = hasPerspective ? leastWithSameMiddle(clear) : clear;
    const share = this.#cuts || REDUCED_MOTION.matches ? 1 : 1 - Math.exp(-seconds / GLIDE);
    const towards = (side: keyof Insets): number => {
      const rest = (wanted[side] - camera.insets[side]) * (1 - share);
      return wanted[side] - (Math.abs(rest) < 0.5 ? 0 : rest);
    };
    camera.insets = { top: towards('top'), right: towards('right'), bottom: towards('bottom'), left: towards('left') };
    this.#cuts = false;
    this.#limitScrolling(hasPerspective);
  }

  #limitScrolling(hasPerspective: boolean): void {
    const { camera, lens, screen, world } = this.#view;
    const { grid, bounds } = world.map;
    if (!camera.hero || grid.orientation !== 'orthogonal') return;
    // A view that stands a side view upright has a scale of its own.
    if (lens.flattens) this.#zoom = 1 / (lens.ray(1, 0).origin.x - lens.ray(0, 0).origin.x);
    else if (!hasPerspective) this.#zoom = camera.zoom;
    camera.bounds = scrollLimits({
      map: grid.cellsToWorld(bounds),
      hero: camera.standpoint,
      margin: MARGIN * grid.cellHeight,
      screen,
      insets: camera.insets,
      zoom: this.#zoom,
    });
  }

  /** Their room is taken back only once the hero moves, so that the picture holds still for one who reads or points. */
  #inTheWay(passing: readonly Box[]): readonly Box[] {
    const { hero } = this.#view.camera;
    if (!hero) return [];
    const place = hero.middle;
    const dodged = this.#dodged;
    if (passing.length > 0 && (dodged || this.#isNearHero(passing))) this.#dodged = { panels: passing, place };
    else if (dodged && (dodged.place.x !== place.x || dodged.place.y !== place.y)) this.#dodged = undefined;
    return this.#dodged?.panels ?? [];
  }

  #isNearHero(panels: readonly Box[]): boolean {
    const view = this.#view;
    const { hero } = view.camera;
    const feet = hero && view.toScreen({ ...hero.middle, z: hero.z });
    if (!feet) return false;
    const [x, y] = [view.x + feet.x, view.y + feet.y];
    const room = { left: x - ELBOW_ROOM, top: y - HEADROOM, right: x + ELBOW_ROOM, bottom: y + ELBOW_ROOM };
    return panels.some((panel) => overlap(panel, room));
  }
}
