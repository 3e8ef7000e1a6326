// A morph blends the rigs of two live views, and draws the raised scene through the result. What cannot be blended is
// dissolved while the geometry coincides: each view's own picture at its end, and terrain, panoramas and surroundings
// on the way.

import type { Intent } from '@tileprism/core';
import { aimRig } from '../../camera/aim-rig.js';
import { aimParallel } from '../../camera/parallel.js';
import type { RenderCamera, ViewSize } from '../../camera/render-camera.js';
import { mix } from '../../camera/rig.js';
import type { SteeringInput } from '../../camera/steering.js';
import { Dissolve } from '../../gpu/dissolve.js';
import { joinRunner, leaveRunner } from '../../gpu/pixi-internals.js';
import type { Frame } from '../../scene/frame.js';
import type { Shown, Transition } from '../transition.js';
import type { ViewRenderer } from '../view-renderer.js';
import type { Endpoint } from './endpoint.js';
import type { Leg } from './leg.js';
import type { Look } from './look.js';

/** One of the pictures that are mixed on screen: a view's own, or the travelling camera's with a view's look. */
interface Picture extends Shown {
  readonly look?: Look;
  share: number;
}

/** A picture with a smaller share would not change a pixel. */
const LEAST_SHARE = 1 / 512;
/** The moments that are drawn unseen before the first frame. Each look is the only one at either the first or the last. */
const REHEARSED = [0.13, 0.35, 0.5, 0.65, 0.87];
/** Their resolution, as a share of the view's. Shaders, meshes and baked chunks do not depend on it. */
const REHEARSAL_SCALE = 1 / 16;
/** A rehearsed picture is recorded again until all of it has popped up, but no more often than this. */
const MOST_POP_UP_FRAMES = 16;

/** Runs a morph: keeps its clock, and draws the mixture of pictures that its leg asks for. */
export class MorphTransition implements Transition {
  readonly #drawing: ViewRenderer;
  readonly #leg: Leg;
  /** That of the travelling camera. */
  readonly #frame: Frame;
  readonly #dissolve: Dissolve;
  /** Of the latest `aim`, from the smallest share to the largest. */
  #pictures: Picture[] = [];
  /** When the clock was last read, in milliseconds. It starts after the first frame. */
  #time: number | undefined;
  #isStopped = false;

  constructor(drawing: ViewRenderer, leg: Leg) {
    const { textures } = drawing.frame;
    this.#drawing = drawing;
    this.#leg = leg;
    this.#frame = drawing.createFrame(textures);
    this.#dissolve = drawing.submitter.dissolve ??= new Dissolve(textures.renderer);
    joinRunner(textures.renderer, 'prerender', this);
    joinRunner(textures.renderer, 'contextChange', this);
  }

  /** What another morph starts from. One that was never drawn takes no part. */
  get shown(): Endpoint | Leg {
    return this.#time === undefined ? this.#leg.from : this.#leg;
  }

  /** Pixi calls this before each render. The clock moves only here, so all that is asked in between fits the picture. */
  prerender(): void {
    if (this.#time === undefined || this.#isStopped) return;
    const now = performance.now();
    this.#leg.advance((now - this.#time) / 1000);
    this.#time = now;
    if (this.#leg.progress === 1) this.#drawing.transition = undefined;
  }

  /** Pixi calls this when a lost context is restored, without what was compiled ahead. */
  contextChange(): void {
    if (!this.#isStopped) this.#drawing.transition = undefined;
  }

  stop(): void {
    const { renderer } = this.#frame.textures;
    this.#leg.to.keepCamera();
    this.#isStopped = true;
    // Pixi throws if a listener leaves a runner while that is calling its listeners.
    queueMicrotask(() => {
      leaveRunner(renderer, 'prerender', this);
      leaveRunner(renderer, 'contextChange', this);
    });
  }

  aim(): Shown {
    const frame = this.#frame;
    const endpoints: Endpoint[] = [];
    this.#leg.aim();
    this.#leg.weigh(1, 1, endpoints);
    const travelling = 1 - endpoints.reduce((sum, { ownShare }) => sum + ownShare, 0);
    this.#aimCamera(travelling);

    const pictures: Picture[] = [];
    for (const endpoint of endpoints) {
      const { look, geometry } = endpoint;
      const share = travelling * endpoint.lookShare;
      const alike = pictures.find((picture) => picture.look?.isLike(look));
      pictures.push({ frame: endpoint.frame, pipeline: endpoint.pipeline, share: endpoint.ownShare });
      if (alike) alike.share += share;
      else pictures.push({ frame, pipeline: geometry === 'stage' ? look.stage : look.raised, look, share });
    }
    this.#pictures = pictures.filter(({ share }) => share > 0).toSorted((a, b) => a.share - b.share);
    const leading = this.#pictures.at(-1)!;
    leading.look?.follow(this.#leg.rig, frame);
    return leading;
  }

  locate<Place extends object>(find: (camera: RenderCamera) => Place | null): Place | null {
    let mean: Place | undefined;
    let total = 0;
    for (const { frame, share } of this.#pictures.toReversed()) {
      const place = find(frame.camera);
      if (!place && !mean) return null;
      if (!place) continue;
      total += share;
      mean ??= { ...place };
      for (const [key, value] of Object.entries(place)) {
        Reflect.set(mean, key, mix(Number(Reflect.get(mean, key)), Number(value), share / total));
      }
    }
    return mean ?? null;
  }

  steer(input: SteeringInput, turns: boolean | undefined): Intent {
    this.#leg.aim();
    return this.#leg.steer(input, turns);
  }

  draw(): void {
    const { submitter, list, viewport } = this.#drawing;
    try {
      if (this.#time === undefined) this.#rehearse();
      const drawn = this.record();
      submitter.submit(list, viewport.size, drawn, viewport.isLow);
    } finally {
      this.#dissolve.end();
    }
    this.#time ??= performance.now();
  }

  record(): ViewSize {
    const { submitter, list, viewport } = this.#drawing;
    this.aim();
    const pictures = this.#pictures.filter(({ share }) => share >= LEAST_SHARE);
    let total = 0;
    this.#dissolve.end();
    for (const [index, picture] of pictures.entries()) {
      if (index > 0) this.#dissolve.hold(total / (total + picture.share));
      total += picture.share;
      this.#recordOne(picture);
      if (index < pictures.length - 1) submitter.fadeFrom(list, picture.frame.camera.screen, viewport.isLow, 0);
    }
    return this.#frame.camera.screen;
  }

  #recordOne({ frame, pipeline, look }: Picture): void {
    look?.follow(this.#leg.rig, frame);
    this.#drawing.recordWith(frame, pipeline);
    this.#drawing.frame.isPoppingUp = frame.isPoppingUp;
  }

  /** Draws the way ahead into the dissolve's texture, which compiles, pops up, meshes and bakes what it will need. */
  #rehearse(): void {
    const { submitter, list, viewport } = this.#drawing;
    const leg = this.#leg;
    try {
      for (const progress of [...REHEARSED, 1]) {
        leg.progress = progress;
        this.aim();
        for (const picture of this.#pictures) {
          const { screen } = picture.frame.camera;
          let frames = 0;
          do this.#recordOne(picture);
          while (picture.frame.isPoppingUp && ++frames < MOST_POP_UP_FRAMES);
          // A flat picture's shaders depend on whether its pixels are the screen's.
          const small = { ...screen, resolution: screen.resolution * REHEARSAL_SCALE };
          if (progress === 1) submitter.fadeFrom(list, screen, viewport.isLow, 0);
          else submitter.fadeFrom(list, small, true, 0);
          this.#dissolve.hold(0.5);
        }
      }
    } finally {
      leg.progress = 0;
    }
  }

  #aimCamera(freedom: number): void {
    const { rig, to } = this.#leg;
    const { camera, map } = this.#frame;
    this.#drawing.measure(camera);
    if (to.geometry === 'scene') return aimRig(camera, rig, map, freedom);
    camera.centre.x = rig.x;
    camera.centre.y = rig.y;
    camera.zoom = camera.safe.shorterSide / rig.span;
    aimParallel(camera, { layout: to.frame.camera.layout, overhead: true, flattens: true, bounded: false });
  }
}
