import {
  type Actor,
  type Intent,
  type Point,
  type SpriteSheet,
  type TileMap,
  TileprismError,
  type World,
} from '@tileprism/core';
import { type Container, type DestroyOptions, RenderContainer, type Renderer, type WebGLRenderer } from 'pixi.js';
import { numberBetween, numberFrom, optionCheck, refuse } from './arguments.js';
import { Retry } from './art/retry.js';
import { type AttachOptions, Attachments } from './attachments.js';
import { Camera, forgetFraming } from './camera.js';
import type { Dissolve } from './gpu/dissolve.js';
import { DrawList } from './gpu/draw-list.js';
import { GpuPainter } from './gpu/gpu-painter.js';
import { MapTextures } from './gpu/map-textures.js';
import { type DrawnSize, Submitter } from './gpu/submitter.js';
import { requireWebGL2 } from './gpu/webgl2.js';
import { Lighting, WHITE, colourOf } from './light/lighting.js';
import { fitResolution, inWholePixels } from './low-resolution.js';
import { type Lens, type ViewSize, worldToScreen } from './optics/lens.js';
import { type Picked, Picker } from './picker.js';
import { addPickToEvents } from './pointer-pick.js';
import type { Projection, Scene, Sight } from './projection.js';
import { SAMPLINGS, type Sampling } from './sampling.js';
import { FigureList } from './scene/figure-list.js';
import { drawnZ } from './scene/pose.js';
import { Scenery } from './scene/scenery.js';
import type { SteeringInput } from './steering.js';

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
});

/** What a view has for one map. */
interface Shown {
  readonly textures: MapTextures;
  readonly scenery: Scenery;
  readonly figures: FigureList;
  /** Of the map's images. */
  readonly loading: Retry;
}

/** The private door of `crossFade`, which brings the class so that a program without fades need not download it. */
export let switchGradually: (view: WorldView, to: Projection, seconds: number, fader: typeof Dissolve) => void;

/** Shows a world through a projection. It is a Pixi container, and is up to date whenever Pixi renders it. */
export class WorldView extends RenderContainer {
  static {
    switchGradually = (view, to, seconds, Fader) => {
      // Of several switches between two frames, only the first leaves a picture that anyone has seen.
      const scene = view.#leaving?.scene ?? view.#scene();
      const sight = view.#leaving?.sight ?? view.#look(scene);
      view.#adopt(to);
      view.#submitter.dissolve ??= new Fader(view.#renderer, view.#submitter);
      view.#leaving = { scene, sight, seconds };
    };
  }

  readonly world: World;
  readonly camera: Camera;
  readonly #renderer: WebGLRenderer;
  readonly #submitter: Submitter;
  readonly #list = new DrawList();
  readonly #attachments: Attachments;
  readonly #lighting: Lighting;
  #shown: Shown;
  #projection: Projection;
  #width: number | undefined;
  #height: number | undefined;
  #resolution: number | undefined;
  /** What the next frame starts a cross-fade from. */
  #leaving: { scene: Scene; sight: Sight; seconds: number } | undefined;

  /** Loads the images of the map and of the actors' sheets. Refuses a renderer that is not WebGL2. */
  static async create(options: WorldViewOptions): Promise<WorldView> {
    if (options) checkOptions("A view's options", options);
    const renderer = requireWebGL2(options?.renderer);
    const { world } = options;
    if (typeof world?.spawn !== 'function') {
      throw new TileprismError('invalid-argument', 'A view needs a world. Make one with new World(map).');
    }
    const view = new WorldView(options, renderer, await MapTextures.acquire(renderer, world.map));
    try {
      view.projection = options.projection;
      view.sampling = options.sampling ?? 'crisp';
      view.resolution = options.resolution;
      view.ambient = options.ambient ?? lightOf(world.map).ambient;
      view.indoors = options.indoors ?? lightOf(world.map).indoors;
      view.resize(options.width, options.height);
      const sheets = new Set(world.actors.flatMap((actor) => actor.sprite?.sheet ?? []));
      await Promise.all(Array.from(sheets, (sheet) => view.load(sheet)));
    } catch (error) {
      view.destroy();
      throw error;
    }
    return view;
  }

  static #isView(this: void, container: Container): container is WorldView {
    return #attachments in container;
  }

  private constructor({ world, projection }: WorldViewOptions, renderer: WebGLRenderer, textures: MapTextures) {
    super({
      label: 'WorldView',
      render: () => this.#draw(),
      addBounds: (bounds) =>
        Object.assign(bounds, { minX: 0, minY: 0, maxX: this.screen.width, maxY: this.screen.height }),
      containsPoint: ({ x, y }) => x >= 0 && y >= 0 && x < this.screen.width && y < this.screen.height,
    });
    this.allowChildren = true;
    this.eventMode = 'static';
    this.world = world;
    this.camera = new Camera(world);
    this.#renderer = renderer;
    this.#submitter = new Submitter(renderer, textures);
    this.#shown = this.#show(textures);
    this.#lighting = new Lighting(renderer, world);
    this.#projection = projection;
    this.#attachments = new Attachments(this, renderer);
    renderer.on('resize', this.#measureAgain);
    addPickToEvents(WorldView.#isView);
  }

  /** Assign another to switch views. It takes effect on the next frame, and nothing reloads. */
  get projection(): Projection {
    return this.#projection;
  }
  set projection(projection: Projection) {
    this.#adopt(projection);
    this.#leaving = undefined;
    this.#submitter.dissolve?.end();
  }

  /** How art is enlarged: `'crisp'` for pixel art, `'smooth'` for painted art, or `'nearest'`. */
  get sampling(): Sampling {
    return this.#list.sampling;
  }
  set sampling(sampling: Sampling) {
    if (!SAMPLINGS.includes(sampling)) refuse('sampling', `one of ${SAMPLINGS.join(', ')}`, sampling);
    this.#list.sampling = sampling;
  }

  /**
   * Pixels drawn to a CSS pixel, or `undefined` for the renderer's, which is also the most. The view takes the nearest
   * at which each is a whole number of device pixels wide: `screen.resolution` says which. Children stay sharp.
   */
  get resolution(): number | undefined {
    return this.#resolution;
  }
  set resolution(resolution: number | undefined) {
    this.#resolution = resolution === undefined ? undefined : numberFrom('resolution', resolution, 1 / 256);
  }

  /** The light where no lamp shines, as `0xRRGGBB`. Lamps make up what it lacks, so under white they do nothing. */
  get ambient(): number {
    this.#followMap();
    return this.#lighting.ambient;
  }
  set ambient(colour: number) {
    this.#followMap();
    this.#lighting.ambient = colour;
  }

  /** What takes the place of `ambient` under `ceiling` tiles, or `undefined` for no difference. */
  get indoors(): number | undefined {
    this.#followMap();
    return this.#lighting.indoors;
  }
  set indoors(colour: number | undefined) {
    this.#followMap();
    this.#lighting.indoors = colour;
  }

  /** The maths between the world and the view's own frame, good until the camera, the world or the view changes. */
  get lens(): Lens {
    return this.#look().lens;
  }

  /** The view's own size. Pixi's `width` and `height` include the container's scale, and setting them stretches it. */
  get screen(): ViewSize {
    const { screen } = this.#renderer;
    const resolution = fitResolution(this.#resolution, this.#renderer.resolution);
    return { width: this.#width ?? screen.width, height: this.#height ?? screen.height, resolution };
  }

  /** Shows more or less of the world. A size left out follows the renderer's, and one of 0 draws nothing. */
  resize(width?: number, height?: number): void {
    if (width !== undefined) numberFrom('width', width, 0);
    if (height !== undefined) numberFrom('height', height, 0);
    this.#width = width;
    this.#height = height;
    this.#measureAgain();
  }

  /** Loads a sheet ahead of its use. Without this, an actor with a new sheet appears once its images have arrived. */
  async load(sheet: SpriteSheet): Promise<void> {
    if (!sheet?.frames) refuse('sheet', 'a sprite sheet, such as sliceSheet returns', sheet);
    await this.#followMap().textures.images.loadSheet(sheet);
  }

  /** Turns what the player holds into an intent: "up" is up on screen, or forward, in every view. */
  steer(input: SteeringInput): Intent {
    numberBetween('input.x', input?.x);
    numberBetween('input.y', input.y);
    const intent = this.#look().steer(input);
    return input.jump ? { ...intent, jump: true } : intent;
  }

  /** Where a point of the world is in the view's own frame, or `null` behind the eye. Without a `z` it is on the ground. */
  toScreen(point: Point & { readonly z?: number }): Point | null {
    const x = numberBetween('point.x', point?.x);
    const y = numberBetween('point.y', point.y);
    numberBetween('point.z', point.z ?? 0);
    const { lens } = this;
    return worldToScreen(lens, { x, y, z: drawnZ(lens, this.world.map, point) });
  }

  /** What is drawn at a point of the view's own frame, or `null` for the sky and for what lies beyond the map. */
  pick(x: number, y: number): Picked | null {
    numberBetween('x', x);
    numberBetween('y', y);
    if (!this.containsPoint({ x, y })) return null;
    const { textures } = this.#followMap();
    if (!textures.isLoaded) return null;
    const scene = this.#scene();
    const sight = this.#look(scene);
    const picker = new Picker(scene, sight.lens, textures, { x, y });
    sight.draw(picker);
    const { picked } = picker;
    if (!picked || !sight.lens.flattens) return picked;
    // Such a view draws all ground at 0.
    const { column, row } = scene.map.grid.worldToCell(picked.x, picked.y);
    return { ...picked, z: picked.z + scene.map.elevationAt(column, row) };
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
    this.#submitter.destroy();
    this.#lighting.destroy();
    this.#list.batch.destroy();
    this.#shown.textures.release();
    super.destroy(options);
  }

  readonly #measureAgain = (): void => {
    this.onViewUpdate();
    // The camera's bounds depend on the view's size, which it learns from a look.
    this.#look();
  };

  #adopt(projection: Projection): void {
    if (typeof projection?.look !== 'function') {
      throw new TileprismError('invalid-argument', 'Not a projection. Make one by calling it, as in flat().');
    }
    // One that cannot show this map refuses here, not in the middle of a frame.
    this.#look(this.#scene(), projection);
    this.#projection = projection;
  }

  #look(scene = this.#scene(), projection = this.#projection): Sight {
    forgetFraming(this.camera);
    return projection.look(scene);
  }

  #scene(): Scene {
    const { world, camera, screen: own } = this;
    const screen = this.#isLow(own) ? inWholePixels(own) : own;
    const { scenery, figures } = this.#followMap();
    return { world, map: world.map, camera, screen, scenery, figures };
  }

  /** Changes over if the world has been given another map. */
  #followMap(): Shown {
    const { map } = this.world;
    const { textures: old } = this.#shown;
    if (map === old.map || this.destroyed) return this.#shown;
    const textures = MapTextures.acquireAtOnce(this.#renderer, map);
    textures.images.inherit(old.images);
    this.#shown = this.#show(textures);
    this.#loadMapImages();
    this.#submitter.textures = textures;
    this.#leaving = undefined;
    old.release();
    this.#lighting.contextChange();
    // A colour that the game has chosen stays.
    const [before, now] = [lightOf(old.map), lightOf(map)];
    if (this.ambient === before.ambient) this.ambient = now.ambient;
    if (this.indoors === before.indoors) this.indoors = now.indoors;
    return this.#shown;
  }

  #show(textures: MapTextures): Shown {
    const scenery = new Scenery(textures.map, (id) => textures.isLoaded && textures.art.isSeeThrough(id));
    return { textures, scenery, figures: new FigureList(this.world, scenery, this.camera), loading: new Retry() };
  }

  #loadMapImages(): void {
    const { textures, loading } = this.#shown;
    loading.run(() => textures.loadImages());
  }

  #isLow({ resolution }: ViewSize): boolean {
    return resolution < this.#renderer.resolution;
  }

  #draw(): void {
    // Pixi goes on rendering while the context is lost, but throws if it must compile a shader then.
    if (this.#renderer.gl.isContextLost()) return;
    const scene = this.#scene();
    const leaving = this.#leaving;
    this.#leaving = undefined;
    if (!this.#shown.textures.isLoaded) this.#loadMapImages();
    if (isEmpty(scene.screen) || !this.#shown.textures.isLoaded) return;
    if (leaving && !isEmpty(leaving.scene.screen)) {
      this.#submitter.fadeFrom(this.#list, this, this.#paint(leaving.scene, leaving.sight), leaving.seconds);
    }
    this.#submitter.submit(this.#list, this, this.screen, this.#paint(scene, this.#look(scene)));
  }

  /** Fills the draw list. */
  #paint(scene: Scene, sight: Sight): DrawnSize {
    this.#list.light = this.#lighting.over(sight.lens);
    const { textures } = this.#shown;
    textures.frame(this.world.time, () => {
      this.#list.clear();
      sight.draw(new GpuPainter(scene, textures, this.#list));
    });
    return { ...sight.lens.screen, isLow: this.#isLow(scene.screen) };
  }
}

function lightOf({ properties }: TileMap): { ambient: number; indoors: number | undefined } {
  return { ambient: colourOf(properties['ambient']) ?? WHITE, indoors: colourOf(properties['indoors']) };
}

function isEmpty({ width, height }: ViewSize): boolean {
  return width === 0 || height === 0;
}
