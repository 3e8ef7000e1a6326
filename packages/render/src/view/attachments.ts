import { Actor, type Point, TileprismError, type World } from '@tileprism/core';
import { Container, type RenderContainer, type Renderer } from 'pixi.js';
import { drawnPose, drawnZ } from '../camera/pose.js';
import type { RenderCamera } from '../camera/render-camera.js';
import { flag, numberBetween, optionCheck, refuse } from '../checks/arguments.js';
import { joinRunner, leaveRunner } from '../gpu/pixi-internals.js';
import { Quad } from '../maths/quad.js';
import type { Atmosphere } from '../scene/atmosphere.js';
import { standBillboard } from '../sprites/billboard.js';
import { Sprite } from '../sprites/sprite.js';
import type { Transition } from './transition.js';

/** What attachments need of a `WorldView`. */
interface View extends RenderContainer {
  readonly world: World;
  readonly renderCamera: RenderCamera;
  readonly drawing: { readonly transition: Transition | undefined; readonly atmosphere: Readonly<Atmosphere> };
}

/** What {@link WorldView.attach} takes. */
export interface AttachOptions {
  /** How far above the actor's `z` or the point to pin it, in world pixels. */
  readonly height?: number;
  /** From there to the container's position, in the pixels that it is drawn in: the screen's, or with `scale` the world's. */
  readonly offset?: Point;
  /** Whether it grows with the zoom and shrinks with distance, from the scale that it has now. False by default. */
  readonly scale?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<AttachOptions>({ height: true, offset: true, scale: true });

type Target = Actor | (Point & { readonly z?: number });

interface Pin {
  readonly target: Target;
  readonly height: number;
  readonly offset: Point;
  /** The container's own, if the view scales it. */
  readonly scale: Point | undefined;
  readonly release: () => void;
}

/** A point of the screen, and the screen pixels that a world pixel covers there. */
class Spot {
  x = 0;
  y = 0;
  size = 1;
}

/** The containers that are pinned to a view's world. It places them before Pixi works out the frame's transforms. */
export class Attachments {
  readonly #view: View;
  readonly #renderer: Renderer;
  readonly #pins = new Map<Container, Pin>();
  readonly #quad = new Quad();
  readonly #spot = new Spot();
  /** A picture of no size, which stands where an actor's would. */
  readonly #speck = new Sprite();

  constructor(view: View, renderer: Renderer) {
    this.#view = view;
    this.#renderer = renderer;
  }

  add(container: Container, target: Target, options: AttachOptions): () => void {
    const view = this.#view;
    this.#check(container, target, options);
    const height = numberBetween('height', options.height ?? 0);
    const { x, y } = options.offset ?? { x: 0, y: 0 };
    const offset = { x: numberBetween('offset.x', x), y: numberBetween('offset.y', y) };

    // Leaving its parent ends any earlier pin, in this view or another, and so gives it back its own scale.
    container.removeFromParent();
    const { renderable } = container;
    const scale = options.scale ? { x: container.scale.x, y: container.scale.y } : undefined;
    const release = (): void => {
      container.off('removed', release);
      this.#pins.delete(container);
      container.renderable = renderable;
      if (scale) container.scale.copyFrom(scale);
    };
    const pin = { target, height, offset, scale, release };
    view.addChild(container);
    container.on('removed', release);
    this.#pins.set(container, pin);
    view.onRender ??= this.#placeAll;
    joinRunner(this.#renderer, 'prerender', this);
    this.#place(container, pin, view.renderCamera);
    return () => {
      if (this.#pins.get(container) === pin) container.removeFromParent();
    };
  }

  /** Pixi calls this before each render. It does the work only if the game has taken `onRender`, which comes later. */
  prerender(): void {
    if (this.#view.onRender === this.#placeAll) return;
    this.#view.drawing.transition?.prerender();
    this.#placeAll();
  }

  destroy(): void {
    for (const pin of this.#pins.values()) pin.release();
    leaveRunner(this.#renderer, 'prerender', this);
  }

  #check(container: Container, target: Target, options: AttachOptions): void {
    const view = this.#view;
    if (view.destroyed) throw new TileprismError('invalid-argument', 'Nothing can be attached to a destroyed view.');
    if (!(container instanceof Container) || container.destroyed) {
      refuse('What is attached', 'a Pixi container that is not destroyed', container);
    }
    for (let holder: Container | null = view; holder; holder = holder.parent) {
      if (holder === container) refuse('What is attached', 'neither the view nor a container that holds it', container);
    }
    if (target instanceof Actor && view.world.actor(target.id) !== target) {
      throw new TileprismError('invalid-argument', 'A view can attach only to an actor that is in its world.');
    }
    numberBetween('target.x', target?.x);
    numberBetween('target.y', target.y);
    numberBetween('target.z', target.z ?? 0);
    checkOptions("attach's options", options);
    flag('scale', options.scale ?? false);
  }

  readonly #placeAll = (): void => {
    if (this.#pins.size === 0) return;
    const camera = this.#view.renderCamera;
    this.#view.drawing.atmosphere.shroud?.update();
    for (const [container, pin] of this.#pins) {
      // Some of Pixi's ways to give a container another parent do not tell the container.
      if (container.parent !== this.#view) pin.release();
      else if (pin.target instanceof Actor && pin.target.removed) container.removeFromParent();
      else this.#place(container, pin, camera);
    }
  };

  #place(container: Container, pin: Pin, camera: RenderCamera): void {
    const { offset, scale } = pin;
    const { transition, atmosphere } = this.#view.drawing;
    const spot = transition ? this.#locateDuring(transition, pin) : this.#locate(pin, camera);
    if (!spot || (pin.target instanceof Actor && atmosphere.shroud?.sees(pin.target) === false)) {
      container.renderable = false;
      return;
    }
    const size = scale ? spot.size : 1;
    container.position.set(spot.x + offset.x * size, spot.y + offset.y * size);
    if (scale) container.scale.set(scale.x * size, scale.y * size);
    container.renderable = this.#view.containsPoint(container.position) || mayShow(container, camera);
  }

  /** Apart from `#place`, every call of which would otherwise allocate for the closure. */
  #locateDuring(transition: Transition, pin: Pin): Spot | null {
    return transition.locate((camera) => this.#locate(pin, camera));
  }

  /** The result is reused. */
  #locate({ target, height }: Pin, camera: RenderCamera): Spot | null {
    const speck = this.#speck;
    if (target instanceof Actor) {
      drawnPose(camera, this.#view.world, target, speck);
    } else {
      speck.x = target.x;
      speck.y = target.y;
      speck.z = drawnZ(camera, this.#view.world, target);
    }
    const plan = camera.warp ? camera.warp.plan : 0;
    if (camera.perspective) speck.z += height * (1 - plan);
    if (!standBillboard(camera, this.#quad, speck)) return null;

    const { corners } = this.#quad;
    const spot = this.#spot;
    spot.size = camera.perspective ? camera.focalLength / corners[3]! : camera.zoom;
    if (camera.warp) spot.size *= camera.warp.spriteScale;
    // Rounding the place and the height apart keeps the container still against a sprite that is rounded to pixels.
    const lift = camera.perspective
      ? height * plan * spot.size
      : camera.snap(height * camera.layout.heightScale * camera.zoom);
    spot.x = corners[0]! / corners[3]!;
    spot.y = corners[1]! / corners[3]! - lift;
    return spot;
  }
}

/** Views do not clip their children, so one that has left a view would otherwise show over its neighbour. */
function mayShow(container: Container, { screen }: RenderCamera): boolean {
  const { minX, minY, maxX, maxY, width, height } = container.getLocalBounds();
  // Particle containers do not know their size.
  if (width === 0 && height === 0) return true;
  container.updateLocalTransform();
  const { a, b, c, d, tx, ty } = container.localTransform;
  const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2];
  const withinX =
    Math.abs(2 * (a * x + c * y + tx) - screen.width) < screen.width + Math.abs(a * width) + Math.abs(c * height);
  const withinY =
    Math.abs(2 * (b * x + d * y + ty) - screen.height) < screen.height + Math.abs(b * width) + Math.abs(d * height);
  return withinX && withinY;
}
