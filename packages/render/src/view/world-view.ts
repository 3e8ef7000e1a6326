import { type Actor, type Intent, type Point, type SpriteSheet, TileprismError, type World } from '@tileprism/core';
import { checkSignal, untilAborted } from '@tileprism/core/internal';
import { type Container, type DestroyOptions, RenderContainer, type Renderer } from 'pixi.js';
import { Camera } from '../camera/camera.js';
import { drawnZ } from '../camera/pose.js';
import type { Lens, RenderCamera, ViewSize } from '../camera/render-camera.js';
import type { SteeringInput } from '../camera/steering.js';
import { numberBetween, optionCheck, refuse } from '../checks/arguments.js';
import type { Dissolve } from '../gpu/dissolve.js';
import { allowChildren, markBoundsChanged } from '../gpu/pixi-internals.js';
import { SAMPLINGS, type Sampling } from '../gpu/sampling.js';
import { requireWebGL2 } from '../gpu/webgl2.js';
import type { Fog, Sky, SunOptions, WaterOptions } from '../scene/atmosphere.js';
import { checkFog, checkSky, checkSun, checkWater } from '../scene/atmosphere.js';
import { type Effect, NO_EFFECTS, checkEffects } from '../scene/effect.js';
import type { Picked } from '../scene/picked.js';
import { MapTextures } from '../textures/map-textures.js';
import { type AttachOptions, Attachments } from './attachments.js';
import { addPickToEvents } from './pointer-pick.js';
import type { Projection } from './projection.js';
import { type SteerOptions, checkSteering, steerIn } from './steer.js';
import { ViewRenderer } from './view-renderer.js';

declare module 'pixi.js' {
  interface FederatedMouseEvent {
    /**
     * What a `WorldView` draws under the pointer: the view that is listening, or else the one that the event came
     * through. `null` if there is none or it shows nothing there. It is worked out each time that it is read.
     */
    readonly pick: Picked | null;
  }
}

export interface WorldViewOptions {
  readonly renderer: Renderer;
  readonly world: World;
  readonly projection: Projection;
  /** In CSS pixels. Each follows the renderer's size unless it is given. */
  readonly width?: number;
  readonly height?: number;
  /** How art is enlarged. `'crisp'` by default. */
  readonly sampling?: Sampling;
  /** Pixels drawn to a CSS pixel: 0.25 draws the world at a quarter of the size and enlarges it. The renderer's by default. */
  readonly resolution?: number;
  /** The light where no lamp shines, as `0xRRGGBB`. By default the map's `ambient` property, or else white. */
  readonly ambient?: number;
  /** The same under `ceiling` tiles. By default the map's `indoors` property, or else whatever `ambient` is. */
  readonly indoors?: number;
  /** Aborting while the images load rejects the promise with the signal's reason, and the renderer may be destroyed at once. */
  readonly signal?: AbortSignal;
}

const checkOptions = /* @__PURE__ */ optionCheck<WorldViewOptions>({
  renderer: true,
  world: true,
  projection: true,
  width: true,
  height: true,
  sampling: true,
  resolution: true,
  ambient: true,
  indoors: true,
  signal: true,
});

/** Shows a world through a projection. It is a Pixi container, and is up to date whenever Pixi renders it. */
export class WorldView extends RenderContainer {
  readonly world: World;
  readonly camera: Camera;
  readonly #renderer: Renderer;
  readonly #drawing: ViewRenderer;
  readonly #attachments: Attachments;
  #projection: Projection;

  /** Loads the images of the map and of the actors' sheets. Refuses a renderer that is not WebGL2. */
  static async create(options: WorldViewOptions): Promise<WorldView> {
    if (options) checkSignal(checkOptions("A view's options", options).signal)?.throwIfAborted();
    const renderer = requireWebGL2(options?.renderer);
    const { world, signal } = options;
    if (typeof world?.spawn !== 'function') {
      throw new TileprismError('invalid-argument', 'A view needs a world. Make one with new World(map).');
    }
    const view = new WorldView(options, await MapTextures.acquire(renderer, world.map, signal));
    try {
      view.projection = options.projection;
      view.sampling = options.sampling ?? 'crisp';
      view.resolution = options.resolution;
      view.#drawing.lightChoice.start(options.ambient, options.indoors);
      view.resize(options.width, options.height);
      const sheets = new Set(world.actors.flatMap((actor) => actor.sprite?.sheet ?? []));
      await untilAborted(Promise.all(Array.from(sheets, (sheet) => view.load(sheet))), signal);
    } catch (error) {
      view.destroy();
      throw error;
    }
    return view;
  }

  static #isView(this: void, container: Container): container is WorldView {
    return #attachments in container;
  }

  private constructor({ world, projection }: WorldViewOptions, textures: MapTextures) {
    super({
      label: 'WorldView',
      render: () => this.#drawing.draw(this.#projection),
      addBounds: (bounds) => {
        const { width, height } = this.#drawing.viewport.size;
        Object.assign(bounds, { minX: 0, minY: 0, maxX: width, maxY: height });
      },
      containsPoint: ({ x, y }) => {
        const { width, height } = this.#drawing.viewport.size;
        return x >= 0 && y >= 0 && x < width && y < height;
      },
    });
    allowChildren(this);
    this.eventMode = 'static';
    this.world = world;
    this.camera = new Camera(world);
    this.#renderer = textures.renderer;
    this.#drawing = new ViewRenderer(this, world, this.camera, textures);
    this.#projection = projection;
    this.#attachments = new Attachments(this, this.#renderer);
    this.#renderer.on('resize', this.#measureAgain);
    addPickToEvents(WorldView.#isView);
  }

  /** Assign another to switch views. It takes effect on the next frame, and nothing reloads. */
  get projection(): Projection {
    return this.#projection;
  }
  set projection(projection: Projection) {
    this.#adopt(projection);
    this.#drawing.endFade();
  }

  /** How art is enlarged: `'crisp'` for pixel art, `'smooth'` for painted art, or `'nearest'`. */
  get sampling(): Sampling {
    return this.#drawing.list.sampling;
  }
  set sampling(sampling: Sampling) {
    if (!SAMPLINGS.includes(sampling)) refuse('sampling', `one of ${SAMPLINGS.join(', ')}`, sampling);
    this.#drawing.list.sampling = sampling;
  }

  /**
   * Pixels drawn to a CSS pixel, or `undefined` for the renderer's, which is also the most. The view takes the nearest
   * at which each is a whole number of device pixels wide: `screen.resolution` says which. Children stay sharp.
   */
  get resolution(): number | undefined {
    return this.#drawing.viewport.wantedResolution;
  }
  set resolution(resolution: number | undefined) {
    this.#drawing.viewport.wantedResolution = resolution;
  }

  /** The light where no lamp shines, as `0xRRGGBB`. Lamps make up what it lacks, so under white they do nothing. */
  get ambient(): number {
    return this.#drawing.lighting.ambient;
  }
  set ambient(colour: number) {
    this.#drawing.lightChoice.setAmbient(colour);
  }

  /** What takes the place of `ambient` under `ceiling` tiles, or `undefined` for no difference. */
  get indoors(): number | undefined {
    return this.#drawing.lighting.indoors;
  }
  set indoors(colour: number | undefined) {
    this.#drawing.lightChoice.setIndoors(colour);
  }

  /** The sun that shades raised views and casts their shadows. `null` is none, and `undefined`, the default, gives one to the diorama and to voxel. */
  get sun(): Required<SunOptions> | null | undefined {
    return this.#drawing.atmosphere.sun;
  }
  set sun(sun: SunOptions | null | undefined) {
    this.#drawing.atmosphere.sun = sun === null || sun === undefined ? sun : checkSun(sun);
  }

  /** The water of raised views, which covers all ground that lies below it. Assign a number for its `z`. By default there is none. */
  get water(): Required<WaterOptions> | undefined {
    return this.#drawing.atmosphere.water;
  }
  set water(water: number | WaterOptions | null | undefined) {
    this.#drawing.atmosphere.water = water === null || water === undefined ? undefined : checkWater(water);
  }

  /** The sky of raised views. Without it, views in perspective have a blue one, and the others the map's background. */
  get sky(): Sky | undefined {
    return this.#drawing.atmosphere.sky;
  }
  set sky(sky: Sky | null | undefined) {
    this.#drawing.atmosphere.sky = sky === null || sky === undefined ? undefined : checkSky(sky);
  }

  /** The fog of raised views. Without it, views in perspective have a pale one, and the others none. */
  get fog(): Fog | undefined {
    return this.#drawing.atmosphere.fog;
  }
  set fog(fog: Fog | null | undefined) {
    this.#drawing.atmosphere.fog = fog === null || fog === undefined ? undefined : checkFog(fog);
  }

  /** What is added to the picture in every projection. Assign a new array to change it; one that is refused changes nothing. */
  get visualEffects(): readonly Effect[] {
    return this.#drawing.atmosphere.effects ?? NO_EFFECTS;
  }
  set visualEffects(effects: readonly Effect[]) {
    const checked = checkEffects(effects);
    for (const effect of checked) effect.check?.(this.#drawing.frame.textures.renderer);
    this.#drawing.atmosphere.effects = checked;
  }

  /** The maths between the world and the view's own frame, good until the camera, the world or the view changes. */
  get lens(): Lens {
    return this.renderCamera;
  }

  /** @internal The same, with all that drawing needs. */
  get renderCamera(): RenderCamera {
    return this.#drawing.transition?.aim().frame.camera ?? this.#drawing.aim(this.#projection);
  }

  /** @internal For `morph`, and for attached containers to follow one. */
  get drawing(): ViewRenderer {
    return this.#drawing;
  }

  /** The view's own size. Pixi's `width` and `height` include the container's scale, and setting them stretches it. */
  get screen(): ViewSize {
    return { ...this.#drawing.viewport.size };
  }

  /** Shows more or less of the world. A size left out follows the renderer's, and one of 0 draws nothing. */
  resize(width?: number, height?: number): void {
    this.#drawing.viewport.resize(width, height);
    this.#measureAgain();
  }

  /** Loads a sheet ahead of its use. Without this, an actor with a new sheet appears once its images have arrived. */
  async load(sheet: SpriteSheet): Promise<void> {
    if (!sheet?.frames) refuse('sheet', 'a sprite sheet, such as sliceSheet returns', sheet);
    await this.#drawing.frame.textures.images.loadSheet(sheet);
  }

  /** Turns what the player holds into an intent: "up" is up on screen, or forward, in every view. */
  steer(input: SteeringInput, options?: SteerOptions): Intent {
    const turns = checkSteering(input, options);
    const intent =
      this.#drawing.transition?.steer(input, turns) ??
      steerIn(this.#projection, this.renderCamera, this.camera, input, turns);
    return input.jump ? { ...intent, jump: true } : intent;
  }

  /** Whether the last frame left part of a large map flat. The nearest parts pop up first, and the rest in later frames. */
  get isPoppingUp(): boolean {
    return this.#drawing.frame.isPoppingUp;
  }

  /** Where a point of the world is in the view's own frame, or `null` behind the eye. Without a `z` it is on the ground. */
  toScreen(point: Point & { readonly z?: number }): Point | null {
    const x = numberBetween('point.x', point?.x);
    const y = numberBetween('point.y', point.y);
    numberBetween('point.z', point.z ?? 0);
    const locate = (camera: RenderCamera): Point | null =>
      camera.toScreen({ x, y, z: drawnZ(camera, this.world, point) });
    const camera = this.renderCamera;
    const { transition } = this.#drawing;
    return transition ? transition.locate(locate) : locate(camera);
  }

  /** What is drawn at a point of the view's own frame, or `null` for the sky and for what lies beyond the map. */
  pick(x: number, y: number): Picked | null {
    numberBetween('x', x);
    numberBetween('y', y);
    if (!this.containsPoint({ x, y })) return null;
    const { map, textures } = this.#drawing.frame;
    if (!textures.isLoaded) return null;
    const shown = this.#drawing.transition?.aim();
    const { flattens } = shown?.frame.camera ?? this.renderCamera;
    const frame = shown?.frame ?? this.#drawing.frame;
    const { shroud } = frame.atmosphere;
    shroud?.update();
    const drawn = (shown?.pipeline ?? this.#projection.pipelineFor(map)).pick(frame, x, y);
    const picked = shroud ? shroud.censor(frame, drawn, x, y) : drawn;
    if (!picked || !flattens) return picked;
    // Such a view draws all ground at 0.
    const { column, row } = map.grid.worldToCell(picked.x, picked.y);
    return { ...picked, z: picked.z + map.elevationAt(column, row) };
  }

  /**
   * Makes a container a child of the view and keeps its position on an actor's middle, or on a point, which may
   * change. That lasts until the returned function is called or the actor is removed, either of which takes the
   * container out of the view without destroying it.
   */
  attach(
    container: Container,
    target: Actor | (Point & { readonly z?: number }),
    options: AttachOptions = {},
  ): () => void {
    return this.#attachments.add(container, target, options);
  }

  /** Frees the view, and the map's textures if no other view shows that map. */
  override destroy(options?: DestroyOptions): void {
    if (this.destroyed) return;
    this.#renderer.off('resize', this.#measureAgain);
    this.#attachments.destroy();
    this.#drawing.destroy();
    super.destroy(options);
  }

  /** @internal For `crossFade`, which brings the class so that a program without fades need not download it. */
  fadeTo(projection: Projection, seconds: number, Fader: typeof Dissolve): void {
    this.#drawing.fadeFrom(this.#projection, seconds, Fader, () => this.#adopt(projection));
  }

  readonly #measureAgain = (): void => {
    markBoundsChanged(this);
    // The camera's bounds depend on the view's size, which it learns by being aimed.
    this.#drawing.aim(this.#projection);
  };

  #adopt(projection: Projection): void {
    if (!projection?.isProjection) {
      const cure = 'Make one by calling it, as in flat(), or with parallelProjection or perspectiveProjection.';
      throw new TileprismError('invalid-argument', `Not a projection. ${cure}`);
    }
    // One that cannot show this map refuses here, not in the middle of a frame.
    this.#drawing.aim(projection);
    for (const effect of projection.scene?.atmosphere.effects ?? [])
      effect.check?.(this.#drawing.frame.textures.renderer);
    this.#projection = projection;
  }
}
