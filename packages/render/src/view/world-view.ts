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

/** What {@link WorldView.create} takes. */
export interface WorldViewOptions {
  /** A running WebGL2 renderer, such as `app.renderer`. */
  readonly renderer: Renderer;
  /** The world to show. The view follows it to other maps. */
  readonly world: World;
  /** The first way to look at it, such as `flat()` or `diorama()`. */
  readonly projection: Projection;
  /** In CSS pixels. It follows the renderer's width unless it is given. */
  readonly width?: number;
  /** In CSS pixels. It follows the renderer's height unless it is given. */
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

/**
 * Shows a world through a {@link Projection}. It is a Pixi container, and is up to date whenever Pixi renders it.
 *
 * - It can be moved, scaled, masked, filtered or drawn into a texture. Prefer `camera.zoom` to scaling it down, as Pixi
 *   does not average what it shrinks.
 * - Its children are drawn over the world, in the view's own frame. Light, effects and `resolution` leave them alone.
 *   They are not cut off at the view's edges: give it a mask for that.
 * - It fades and blends as one picture. While it or a parent is tinted or translucent, or its `blendMode` is not
 *   `normal`, it is drawn through a texture, which costs a pass.
 * - Its `eventMode` is `'static'`, and pointer and wheel events carry a `pick`. Set it to `'none'` to let the pointer
 *   through to what lies behind.
 * - Views of one map on one renderer share their textures. What is on screen takes at most 11 bytes for each device
 *   pixel, or about 100 MB at 4K. A layer with its own offset, parallax, blend mode or oversize tiles may need as much
 *   again.
 * - Animated tiles run on `world.time`, so they pause, slow down and rewind with the world.
 * - An actor without a sprite is a coloured box, `sizeZ` tall if it states one or the world has `gravityZ`. A map
 *   without art gets stand-in tiles, and a stand-in floor over all its bounds, so zooming far out on an infinite one
 *   costs its whole area.
 * - While the WebGL context is lost it draws nothing, and it recovers by itself.
 *
 * On a streamed map, a view loads the levels that it can see: in perspective, as far as its `range` all round.
 * `bounded` keeps it within the whole world. `ambient` and `indoors` follow the level under the camera unless the game
 * has set its own, and assigning the level's colour makes them follow it again. Pop-up takes the art's angle and the
 * surroundings from the levels that are loaded when it is first shown. Levels' backgrounds show only in flat views and
 * from the side.
 *
 * @example
 * ```ts
 * const view = await WorldView.create({ renderer: app.renderer, world, projection: flat() });
 * app.stage.addChild(view);
 * view.camera.follow(hero);
 * ```
 */
export class WorldView extends RenderContainer {
  /** The world that it shows. */
  readonly world: World;
  /** The point that it looks at. It keeps its place and its settings through a switch of projection. */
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

  /**
   * Assign another to switch views. It takes effect on the next frame, and nothing reloads.
   *
   * The first use of a projection compiles its shaders and uploads what it sees. After that, switching to it compiles
   * and uploads nothing, however long it has been idle, unless it now sees something new or the caches have had to make
   * room. To have that work done behind a loading screen, render one frame in each projection. Set `sampling`, light,
   * sun, water, fog and effects first, as turning one on needs other shaders.
   *
   * Assigning one ends a {@link morph} or a {@link crossFade} at once. A projection that cannot show the map throws
   * `unsupported` here, and not in a later frame.
   */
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
   *
   * Pixels along the right and bottom edges are cut off, not squeezed. Scrolling and sprites move by whole low pixels,
   * so nothing crawls. The camera, `pick`, `toScreen`, `attach` and the debug overlay stay in CSS pixels.
   *
   * Enlarging costs one plain quad over the view, so the gain is greatest where pixels cost most to draw. A flat view
   * at a whole zoom is little more than that quad already, and gains next to nothing.
   *
   * @example
   * ```ts
   * view.resolution = 200 / view.screen.height; // about 200 lines
   * view.camera.zoom = 1 / view.screen.resolution; // one pixel of art to each, in a flat or isometric view
   * ```
   */
  get resolution(): number | undefined {
    return this.#drawing.viewport.wantedResolution;
  }
  set resolution(resolution: number | undefined) {
    this.#drawing.viewport.wantedResolution = resolution;
  }

  /**
   * The light where no lamp shines, as `0xRRGGBB`. It also lights the sky, the fog and the background, and may change
   * in every frame. By default it is the map's `ambient` property, or white if that is missing or is not a colour.
   * `pick` and {@link renderMap} take no notice of light.
   *
   * **Lamps.** A tile's lamp burns at the middle of its cell, and an object's at the middle of its box or where a tile
   * object stands, both while their layer is visible. An actor's burns at its middle, as that is drawn between ticks.
   * At a distance `d` a lamp gives `strength × colour × (1 − (d / radius)²)²`, and a radius counts up to 64 cells. Each
   * channel then becomes `ambient + (1 − ambient) × lamps`, up to twice the art's own colour. So a white lamp of
   * strength 1 shows the art as it was drawn, and under white ambient light lamps do nothing.
   *
   * **Shadows.** A lamp is held half a cell above the ground, the storey or the actor's feet, and shines over whatever
   * is no higher.
   *
   * - Blocks stop it, and two that touch at a corner leave no gap. So does a solid object that rises as a wall, along
   *   its outline, whatever its shape; a door, as far as it is shut; and ground that is more than half a cell above its
   *   neighbour. Gentler slopes, panels, uprights, other objects and actors do not.
   * - A lamp inside a wall burns a quarter of a cell in front of the nearest open side. One in the very middle, as a
   *   tile's is, lights every open side, so use an object for a torch on one side of a thin wall. One that is more than
   *   a cell deep lights nothing, but a solid object never stops a lamp of the map that is at its own middle.
   * - Floors, ceilings and the tops of walls take the light at their own place. It reaches one cell onto a wall's top,
   *   so walls beside a lit floor show in a flat view. The face of a wall takes the light of the floor in front of it,
   *   and a sprite that at its feet.
   * - On a storey, only walls at the lamp's own height cast its shadows, so a bridge or a ramp casts none on the
   *   ground. The lamp lights other storeys too, except in cells where a floor or a bridge lies between. A torch
   *   upstairs thus shines down a stairwell and on to the street, and leaves the room below dark.
   *
   * **Limits.**
   *
   * - A map has up to six levels of light. Floors less than a cell apart share one, as do all from the sixth up.
   * - Within a storey, light has no height: a wall is lit alike from foot to top, and a shadow appears at once as a
   *   lamp passes the height of what casts it.
   * - In perspective, lamps and `indoors` show up to 252 cells from the eye. With a `range` above 96 cells, shadows are
   *   half as sharp. Beyond the `range` lies the sky, so for a dark corridor that is longer, make `haze` dark too.
   * - Light does not cross the edge of a wrapping world. Its repeats show its lamps if it is at most about twice the
   *   `range` across, and may otherwise have only the ambient colour.
   * - A thin line of light shows around a shut door, up to a sixteenth of a cell wide. One of up to an eighth shows
   *   along a polyline, or an object thinner than a quarter of a cell.
   * - Staggered and hexagonal maps refuse any colour but white, with `unsupported`. If such a map has the property
   *   `ambient` or `indoors`, override it with `0xffffff` in the view's options. The view's `tint` can darken it.
   *
   * **Cost.** While this and `indoors` are white, light costs nothing. Otherwise the view keeps a light map of up to 16
   * MB for each of the last five scales that it has shown, and as much again for each level of storeys. A lamp that
   * stands still costs next to nothing. One that moves costs the main thread in proportion to the walls in its reach,
   * and the GPU in proportion to the square of its radius: without a graphics card, about 2 ms at the default radius. A
   * new radius works its shadows out again, and a new strength or colour does not.
   */
  get ambient(): number {
    return this.#drawing.lighting.ambient;
  }
  set ambient(colour: number) {
    this.#drawing.lightChoice.setAmbient(colour);
  }

  /**
   * What takes the place of `ambient` under `ceiling` tiles, even those of a hidden layer, or `undefined` for no
   * difference. By default it is the map's `indoors` property. A storey is indoors under its own ceilings.
   *
   * The two lights mix for a cell to each side of an opening, and a door divides them sharply, open or shut. It goes by
   * whole cells, so a solid object keeps daylight out only where it covers their middles.
   */
  get indoors(): number | undefined {
    return this.#drawing.lighting.indoors;
  }
  set indoors(colour: number | undefined) {
    this.#drawing.lightChoice.setIndoors(colour);
  }

  /**
   * The sun that shades raised views and casts their shadows. `null` is none. `undefined`, the default, gives the
   * diorama a sun in the south-west, voxel one in the north-west that casts no shadows, and other views none.
   *
   * Like `water`, `sky` and `fog`, it survives a switch of projection, and a projection's own option overrules it. All
   * four may change in every frame, as no mesh is built again.
   */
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

  /**
   * What is added to the picture in every projection. Assign a new array to change it; one that is refused changes
   * nothing.
   *
   * These are added to a projection's default effects, and take the place of those of the same name. Their order does
   * not matter.
   */
  get visualEffects(): readonly Effect[] {
    return this.#drawing.atmosphere.effects ?? NO_EFFECTS;
  }
  set visualEffects(effects: readonly Effect[]) {
    const checked = checkEffects(effects);
    for (const effect of checked) effect.check?.(this.#drawing.frame.textures.renderer);
    this.#drawing.atmosphere.effects = checked;
  }

  /**
   * The maths between the world and the view's own frame, good until the camera, the world or the view changes.
   *
   * The object is reused, so read this property again and do not keep it.
   */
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

  /**
   * Turns what the player holds into an intent: "up" is up on screen, or forward, in every view.
   *
   * In perspective, left and right turn the player if the eye turns with a followed actor or looks out of its hero.
   * Otherwise they move it across the screen, and up is away from the camera.
   *
   * @example
   * ```ts
   * hero.intent = view.steer(controls.read());
   * ```
   */
  steer(input: SteeringInput, options?: SteerOptions): Intent {
    const turns = checkSteering(input, options);
    const intent =
      this.#drawing.transition?.steer(input, turns) ??
      steerIn(this.#projection, this.renderCamera, this.camera, input, turns);
    return input.jump ? { ...intent, jump: true } : intent;
  }

  /**
   * Whether the last frame left part of a large map flat. What is near the camera pops up first, and the rest for 3 ms
   * of each later frame. It is also true until {@link livingWater} and {@link glowingWindows} have caught up.
   */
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

  /**
   * What is drawn at a point of the view's own frame, or `null` for the sky and for what lies beyond the map.
   *
   * It sees through a flat view's ceilings, image layers, layers with parallax, and whatever has faded below a half. It
   * follows the picture, shake included, so far off in voxel its `z` is that of the coarse ground: `map.elevationAt`
   * has the cell's own.
   */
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
   *
   * - The view sets `renderable` to hide a container that is behind the eye or wholly outside the view. `visible` stays
   *   yours.
   * - Containers are drawn over the world, in the order of the view's children. Walls do not hide them.
   * - To destroy a container when the view lets go of it, listen for Pixi's `removed` event. Destroying it, giving it
   *   another parent or attaching it again also ends the pin.
   * - `view.destroy()` leaves the containers whole, unless it is given `{ children: true }`.
   *
   * @example
   * ```ts
   * const detach = view.attach(new Text({ text: 'Guard', anchor: { x: 0.5, y: 1 } }), guard, { height: 20 });
   * ```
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
