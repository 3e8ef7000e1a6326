import type { Rig } from '../../camera/rig.js';
import { stagePipeline } from '../../flat/stage-pipeline.js';
import type { Popped } from '../../layers/popped.js';
import { type Writable, clamp } from '../../maths/vectors.js';
import { raisedPipeline } from '../../passes/raised-pipeline.js';
import type { Fog } from '../../scene/atmosphere.js';
import type { Frame, Pipeline } from '../../scene/frame.js';
import type { SceneSettings } from '../../scene/raised-scene.js';
import { FRUSTUM_CULLING } from '../../scene/visibility.js';

/** In cells: the hero fades between these distances from the eye. */
const [HERO_GONE, HERO_WHOLE] = [1, 3.5];
/** A fog that began at the very end would need other shaders. */
const LATEST_FOG = 0.999;

/** How one of a morph's views draws the scene, for a camera that is not its own. */
export class Look {
  /** The view's own settings, or for a flat view those that come nearest. */
  readonly scene: SceneSettings;
  readonly hasHorizon: boolean;
  readonly raised: Pipeline;
  readonly stage: Pipeline;
  readonly #settings: Writable<SceneSettings>;
  readonly #fog: Writable<Fog>;
  readonly #heroFades = { body: 1, ghost: 1 };
  readonly #stageView = { distance: 1, right: 0, up: 0 };

  constructor(scene: SceneSettings | undefined, hasHorizon: boolean, popsUp: boolean) {
    this.scene = scene ?? { atmosphere: { sun: null }, fadeTo: 1, cutaway: true, ghost: false, popsUp };
    this.hasHorizon = hasHorizon;
    this.#fog = { ...this.scene.atmosphere.fog };
    this.#settings = {
      ...this.scene,
      atmosphere: { ...this.scene.atmosphere, fog: this.#fog },
      hidesHorizon: !hasHorizon,
      looksOutOf: undefined,
      visibility: FRUSTUM_CULLING,
      heroFades: this.#heroFades,
    };
    this.raised = raisedPipeline(this.#settings);
    this.stage = stagePipeline(this.#stageView, this.scene);
  }

  popUp(frame: Frame): Popped | undefined {
    return this.raised.prepare?.(frame);
  }

  /** Whether the two differ only in what a rig blends, so that one picture serves for both. */
  isLike({ scene: other, hasHorizon }: Look): boolean {
    const { scene } = this;
    const parts = unblendedPartsOf(other);
    return hasHorizon === this.hasHorizon && unblendedPartsOf(scene).every((part, index) => part === parts[index]);
  }

  /** Sets all that changes along the way, for a frame whose camera is aimed by the rig. */
  follow(rig: Rig, frame: Frame): void {
    const { camera, hero, map } = frame;
    const settings = this.#settings;
    frame.inputs.popped = this.popUp(frame);
    Object.assign(this.#stageView, { distance: 0.5 / rig.spread, right: rig.skew, up: rig.shear });
    if (!camera.perspective) return;

    const hasFog = (this.scene.atmosphere.fog?.start ?? frame.atmosphere.fog?.start) !== 1;
    this.#fog.start = hasFog ? clamp((rig.distance + rig.fogStart * rig.reach) / camera.far, 0, LATEST_FOG) : 1;
    const { x, y, z } = frame.inputs.camera.findStandpoint();
    const gap = Math.hypot(x - camera.eye.x, y - camera.eye.y, z - camera.eye.z) / map.grid.cellHeight;
    const closeness = hero ? clamp((HERO_WHOLE - gap) / (HERO_WHOLE - HERO_GONE), 0, 1) : 0;
    const body = (1 - closeness * Math.min(2 * rig.firstPerson, 1)) * Math.min(32 * (1 - rig.firstPerson), 1);
    this.#heroFades.body = body;
    this.#heroFades.ghost = body * rig.ghost;
    // On its way into the hero the eye passes through whatever stands behind, which had better be faint.
    const passing = Math.min(16 * rig.firstPerson * (1 - rig.firstPerson), 1);
    settings.fadeTo = rig.fadeTo * (1 - 0.75 * passing);
    settings.ghost = rig.ghost > 0;
    settings.cutaway = rig.cutaway > 0;
  }
}

function unblendedPartsOf(scene: SceneSettings): unknown[] {
  const { atmosphere, terrain, beyond, canRepeat, popsUp, defaultSun, defaultEffects } = scene;
  const { sun, water, sky, fog, effects } = atmosphere;
  const air = [sky?.colour, sky?.panorama, sky?.panoramaRepeats, fog?.colour, fog?.start];
  return [terrain, beyond, canRepeat, popsUp, sun, defaultSun, effects, defaultEffects, water, ...air];
}
