// The draw list is drawn where Pixi would draw the view's container. A view that is tinted, translucent, cross-fading,
// post-processed or at a low resolution goes through a texture. So does one with a blended layer: modes other than
// `add` and `screen` read a copy of what is drawn, and Pixi's own target may be multisampled or have no alpha.

import type { World } from '@tileprism/core';
import { streamOf } from '@tileprism/core/internal';
import type { Container, WebGLRenderer } from 'pixi.js';
import type { Camera } from '../camera/camera.js';
import type { RenderCamera } from '../camera/render-camera.js';
import type { Dissolve } from '../gpu/dissolve.js';
import { DrawList } from '../gpu/draw-list.js';
import { Submitter } from '../gpu/submitter.js';
import { LightChoice } from '../light/light-choice.js';
import { Lighting } from '../light/lighting.js';
import type { Atmosphere } from '../scene/atmosphere.js';
import { Frame, type Pipeline } from '../scene/frame.js';
import { ViewResources } from '../scene/view-resources.js';
import { MapTextures } from '../textures/map-textures.js';
import { LevelViewer } from './level-viewer.js';
import type { Projection } from './projection.js';
import type { Transition } from './transition.js';
import { Viewport } from './viewport.js';

/** The picture that the next frame starts a cross-fade from. */
interface Leaving {
  readonly frame: Frame;
  readonly projection: Projection;
  /** If one was under way, the picture is its own. */
  readonly transition: Transition | undefined;
  readonly isLow: boolean;
  seconds: number;
}

/** Draws a view's frames: aims its camera, has a pipeline record, and submits the result. It follows the world to other maps. */
export class ViewRenderer {
  readonly viewport: Viewport;
  readonly list = new DrawList();
  readonly atmosphere: Atmosphere = {};
  readonly resources: ViewResources;
  readonly submitter: Submitter;
  readonly #renderer: WebGLRenderer;
  readonly #world: World;
  readonly #camera: Camera;
  readonly #lighting: Lighting;
  readonly #lightChoice: LightChoice;
  #frame: Frame;
  /** Only a streamed map has one. */
  #viewer: LevelViewer | undefined;
  #leaving: Leaving | undefined;
  #transition: Transition | undefined;
  #isDestroyed = false;
  /** What `record` records. */
  #recording: Frame;
  #pipeline: Pipeline | undefined;

  /** It releases the textures. */
  constructor(view: Container, world: World, camera: Camera, textures: MapTextures) {
    const { renderer } = textures;
    this.viewport = new Viewport(renderer);
    this.#renderer = renderer;
    this.#world = world;
    this.#camera = camera;
    this.resources = new ViewResources(renderer);
    this.submitter = new Submitter(renderer, view);
    this.#lighting = new Lighting(renderer, world, this.atmosphere);
    this.#lightChoice = new LightChoice(this.#lighting, textures.map.properties);
    this.#frame = this.#recording = this.createFrame(textures);
    this.#watchLevels();
  }

  /** That of the world's present map. */
  get frame(): Frame {
    this.#followWorld();
    return this.#frame;
  }

  get lighting(): Lighting {
    this.#followWorld();
    return this.#lighting;
  }

  get lightChoice(): LightChoice {
    this.#followWorld();
    return this.#lightChoice;
  }

  /** While there is one, it draws in place of the view's projection. */
  get transition(): Transition | undefined {
    this.#followWorld();
    return this.#transition;
  }
  set transition(transition: Transition | undefined) {
    this.#transition?.stop();
    this.#transition = transition;
  }

  get isFading(): boolean {
    return this.#leaving !== undefined || this.submitter.dissolve?.isRunning === true;
  }

  /** Sets the screen and the safe area of a camera that is about to be aimed. */
  measure({ screen, safe }: RenderCamera): void {
    this.viewport.measureDrawn(screen);
    safe.fit(screen, this.#camera.insets);
  }

  /** Sets a frame's camera to what a projection makes of this moment. */
  aim(projection: Projection, frame = this.frame): RenderCamera {
    frame.textures.update();
    this.measure(frame.camera);
    this.#camera.forgetView();
    frame.inputs.popped = projection.pipelineFor(frame.map).prepare?.(frame);
    projection.aim(frame.inputs, frame.camera);
    return frame.camera;
  }

  /** Has the next frame fade from what a projection shows now, unless `adopt`, which switches to the next one, throws. */
  fadeFrom(projection: Projection, seconds: number, Fader: typeof Dissolve, adopt: () => void): void {
    // Of several switches between two frames, only the first leaves a picture that anyone has seen.
    const frame = this.createFrame(this.frame.textures);
    const leaving = this.#leaving ?? {
      frame,
      projection,
      transition: this.#transition,
      isLow: this.viewport.isLow,
      seconds,
    };
    this.aim(projection, frame);
    adopt();
    this.transition = undefined;
    this.submitter.dissolve ??= new Fader(this.#renderer);
    this.#leaving = Object.assign(leaving, { seconds });
  }

  endFade(): void {
    this.#leaving = this.transition = undefined;
    this.submitter.dissolve?.end();
  }

  draw(projection: Projection): void {
    // Pixi goes on rendering while the context is lost, but throws if it must compile a shader then.
    if (this.#renderer.gl.isContextLost()) return;
    const { frame, viewport, list } = this;
    const leaving = this.#leaving;
    this.#leaving = undefined;
    frame.textures.requestImages();
    if (!frame.textures.isLoaded) return;
    if (viewport.size.width === 0 || viewport.size.height === 0) return;
    if (this.#transition) return this.#transition.draw();
    const { screen } = this.aim(projection);
    if (leaving && leaving.frame.camera.screen.width * leaving.frame.camera.screen.height > 0) {
      if (!leaving.transition) this.recordWith(leaving.frame, leaving.projection.pipelineFor(frame.map));
      const drawn = leaving.transition?.record() ?? leaving.frame.camera.screen;
      this.submitter.fadeFrom(list, drawn, leaving.isLow, leaving.seconds);
    }
    this.recordWith(frame, projection.pipelineFor(frame.map));
    this.submitter.submit(list, viewport.size, screen, viewport.isLow);
  }

  /** The map's textures call this, once or more for a frame. */
  record(): void {
    const frame = this.#recording;
    const { shroud } = this.atmosphere;
    shroud?.update();
    this.list.clear(this.#lighting.over(frame.camera) ?? shroud?.plainLight(frame));
    frame.reset();
    this.#pipeline!.record(frame);
    for (let index = 0; index < frame.effects.length; index++) frame.effects[index]!.finish?.(frame);
    if (this.list.hasLevels) this.#lighting.overStoreys(this.list.usedLevels, frame.camera);
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.transition = undefined;
    this.submitter.destroy();
    this.resources.destroy();
    this.#lighting.destroy();
    this.list.destroy();
    this.#viewer?.stop();
    this.#frame.textures.release();
  }

  /** Fills `list` with what a pipeline makes of a frame whose camera is aimed. */
  recordWith(frame: Frame, pipeline: Pipeline): void {
    this.#recording = frame;
    frame.isPoppingUp = false;
    this.#pipeline = pipeline;
    this.#viewer?.see(frame);
    const ofLevel = streamOf(frame.map)?.propertiesAt(this.#camera.pose);
    if (ofLevel) this.#lightChoice.follow(ofLevel);
    frame.textures.frame(this.#world.time, this);
  }

  createFrame(textures: MapTextures): Frame {
    return new Frame(this.#world, this.#camera, textures, this);
  }

  /** Starts again if the world has moved to another map. */
  #followWorld(): void {
    const { map } = this.#world;
    if (map === this.#frame.map || this.#isDestroyed) return;
    const old = this.#frame.textures;
    const textures = MapTextures.acquireAtOnce(this.#renderer, map);
    textures.images.inherit(old.images);
    this.#frame = this.#recording = this.createFrame(textures);
    this.#watchLevels();
    this.#leaving = this.transition = undefined;
    textures.requestImages();
    old.release();
    this.#lighting.clear();
    this.#lightChoice.follow(map.properties);
  }

  #watchLevels(): void {
    const { map, textures } = this.#frame;
    const stream = streamOf(map);
    this.#viewer?.stop();
    this.#viewer = stream && new LevelViewer(stream, textures);
  }
}
