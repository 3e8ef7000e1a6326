import type { Actor, World } from '@tileprism/core';
import { seesCorners } from '../camera/parallel.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { flag, numberFrom } from '../checks/arguments.js';
import { clamp } from '../maths/vectors.js';
import { Footprint, TOUCHING } from './footprint.js';
import { ScreenArea } from './screen-area.js';
import type { SpriteList } from './sprite-list.js';
import { Sprite, distanceOf, poseActor } from './sprite.js';

/** How a view keeps the camera's hero in sight. */
export interface FadeOptions {
  /**
   * The opacity, from 0 to 1, of whatever hides the camera's hero: blocks, uprights, tile objects and ceilings. By
   * default 0.3 in views in perspective, and 1 in the others, so that nothing fades there.
   *
   * - An upright, a panel, a tile object, a block of isometric art or a popped-up thing fades by itself.
   * - In a raised view, a block, a solid object or a ceiling fades in the cells that are in the way.
   * - In a flat view, an `overhead` or `ceiling` tile fades with all such tiles of its layer. Give each roof a layer to
   *   fade them singly.
   * - Other actors, image layers, layers with parallax and raised ground never fade. The hero shows through raised
   *   ground as a ghost.
   *
   * The fade grows with the overlap of the two pictures' rectangles, so it follows the actor's movement and needs no
   * clock. In perspective, several sprites in a row share the opacity that one would have.
   */
  readonly fadeTo?: number;
  /**
   * Whether the storeys over the hero are cut away, and the hero shows through a bridge. True by default.
   *
   * When the hero walks under a storey, that and all above it fade out in 0.2 s of the world's time, with whatever
   * stands on them, and `pick` sees through them. They come back as it leaves or climbs. In perspective that happens
   * only while the eye is above that floor, and never in raycast.
   *
   * - A storey goes if it covers a square of 4 × 4 cells. Holes of up to six cells, such as stairwells, count as
   *   covered. Anything narrower is a bridge, and stays.
   * - What goes is the rectangle of cells round that building, and one cell more. In raised views, the walls that are
   *   left between the eye and the hero fade.
   * - Image layers are not cut. On native isometric, staggered and hexagonal art, the cut is a rectangle of the screen.
   */
  readonly cutaway?: boolean;
}

export const FADE_NAMES = { fadeTo: true, cutaway: true } as const;

export function readFadeOptions(options: FadeOptions, defaultFadeTo = 1): Required<FadeOptions> {
  const { fadeTo = defaultFadeTo, cutaway = true } = options;
  return { fadeTo: numberFrom('fadeTo', fadeTo, 0, 1), cutaway: flag('cutaway', cutaway) };
}

/** A fade is complete once this share of the smaller picture is overlapped. */
const FULL_OVERLAP = 0.4;
/** It also needs the thing to be this far in front, in world pixels, so that it does not jump as the hero passes. */
const FULL_LEAD = 4;

/** Works out how opaque things are that hide the hero. It goes by positions alone, so it is as smooth as the hero's movement. */
export class Fading {
  /** Whether anything can fade in this frame. Nothing else here holds unless it can. */
  isActive = false;
  readonly hero = new Sprite();
  readonly heroArea = new ScreenArea();
  readonly #camera: RenderCamera;
  readonly #heroGround = new Footprint();
  readonly #area = new ScreenArea();
  readonly #ground = new Footprint();
  #fadeTo = 1;

  constructor(camera: RenderCamera) {
    this.#camera = camera;
  }

  begin(world: World, hero: Actor | undefined, fadeTo: number): void {
    this.isActive = hero !== undefined && fadeTo < 1;
    if (!hero || !this.isActive) return;
    this.#fadeTo = fadeTo;
    poseActor(this.hero, hero, world, this.#camera);
    this.heroArea.set(this.hero, this.#camera);
    this.#heroGround.set(this.hero, this.#camera.towardsEye);
  }

  /** Sets the `fade` of the map's own sprites that are drawn after the hero. */
  fadeSprites({ sprites, order, count, heroIndex }: SpriteList): void {
    if (!this.isActive || heroIndex < 0) return;
    let inTheWay = 0;
    for (let place = count - 1; order[place] !== heroIndex; place--) {
      const sprite = sprites[order[place]!]!;
      if (!sprite.layer) continue;
      sprite.fade = this.ofSprite(sprite);
      inTheWay += (1 - sprite.fade) / (1 - this.#fadeTo);
    }
    if (inTheWay <= 1 || !this.#camera.perspective) return;
    // A low eye may look through a whole row of trees. They share the opacity that one would have.
    const thinning = (1 - this.#fadeTo / inTheWay) / (1 - this.#fadeTo);
    for (let place = count - 1; order[place] !== heroIndex; place--) {
      const sprite = sprites[order[place]!]!;
      if (sprite.layer) sprite.fade = 1 - (1 - sprite.fade) * thinning;
    }
  }

  /** For something that fades only as far as it is in front of the hero. */
  ofSprite(sprite: Sprite): number {
    const overlap = this.overlapOf(this.#area.set(sprite, this.#camera));
    return overlap > 0 ? this.inFront(sprite, overlap) : 1;
  }

  /** The same for one whose `overlapOf` is known. */
  inFront(sprite: Sprite, overlap: number): number {
    return this.opacityAt(overlap * clamp(this.#leadOf(sprite) / FULL_LEAD, 0, 1));
  }

  /** For a tile object that lies over the actors. */
  ofOverhead(sprite: Sprite): number {
    return this.opacityAt(this.overlapOf(this.#area.set(sprite, this.#camera)));
  }

  /** For things that together cover so many square pixels of the hero's picture. */
  ofCover(covered: number): number {
    return this.opacityAt(Math.min(covered / this.heroArea.size / FULL_OVERLAP, 1));
  }

  /** From 0 for an area that is clear of the hero, to 1 for one that is in the way. */
  overlapOf(area: ScreenArea): number {
    const shared = area.shared(this.heroArea);
    return shared > 0 ? Math.min(shared / Math.min(area.size, this.heroArea.size) / FULL_OVERLAP, 1) : 0;
  }

  /** From 1 at a strength of 0, to that of whatever is wholly in the way. */
  opacityAt(strength: number): number {
    return 1 + (this.#fadeTo - 1) * strength;
  }

  #leadOf(sprite: Sprite): number {
    const camera = this.#camera;
    const lead = distanceOf(this.hero, camera) - (sprite.layer ? sprite.distance : distanceOf(sprite, camera));
    if (!sprite.isBlock || !seesCorners(camera)) return lead;
    // A block is in front only as far as it reaches past the hero's far side on both axes.
    const hero = this.#heroGround;
    const block = this.#ground.set(sprite, camera.towardsEye);
    const isClear = block.farX >= hero.nearX - TOUCHING || block.farY >= hero.nearY - TOUCHING;
    return Math.min(block.nearX - hero.farX, block.nearY - hero.farY, isClear ? Infinity : lead);
  }
}
