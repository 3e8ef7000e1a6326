import { CHASE_NAMES, type ChaseOptions, chaseCamera } from '../camera/chase.js';
import { freeCamera } from '../camera/free.js';
import { checkColour, numberFrom, optionCheck, refuse } from '../checks/arguments.js';
import type { LandscapeOptions } from '../flat/height-tint.js';
import { type TerrainLook, TerrainPass } from '../passes/terrain-pass.js';
import { checkSun } from '../scene/atmosphere.js';
import type { Beyond } from '../scene/raised-scene.js';
import { LEAST_REACH } from '../terrain/levels.js';
import { checkRamp } from '../terrain/ramp.js';
import type { Projection } from '../view/projection.js';
import { HERO_NAMES, type HeroOptions, OUTDOORS_NAMES, type OutdoorsOptions } from './options.js';
import { fromPreset, readHeroOptions } from './options.js';

/** Where the eye of {@link voxel} is. */
export interface VoxelCameraOptions extends ChaseOptions {
  /**
   * `'chase'`, the default, looks at the camera's point from behind and above. `'free'` puts the eye on that point,
   * for `fly`, and has no use for `distance`, `tilt` and `bounded`.
   *
   * A free eye looks level at a `camera.pitch` of 0. If you write `camera.x`, `y` and `z` yourself, it stays over the
   * map and rises to clear the ground, while the camera keeps what you wrote. `view.lens.ray(0, 0).origin` is where it
   * is.
   */
  readonly eye?: 'chase' | 'free';
}

/** What {@link voxel} takes. */
export interface VoxelOptions extends OutdoorsOptions, Pick<LandscapeOptions, 'ramp'>, VoxelCameraOptions, HeroOptions {
  /** What lies around the map, as low as its lowest ground. By default its background colour, or else a misty blue. */
  readonly beyond?: Exclude<Beyond, 'repeat'>;
  /** What the tops wear: the map's `'tiles'`, by default, with the ramp wherever they leave a gap, or the `'ramp'` alone. */
  readonly cover?: 'tiles' | 'ramp';
  /** The `0xRRGGBB` of the rock that a column's sides show below a fringe of its top. */
  readonly cliff?: number;
  /**
   * The distance, in cells, by which columns have joined in fours; they do so again at twice and four times that. From
   * 40, the default, to 256. A frame's cost grows with its square.
   *
   * A joined column, of up to 8 × 8 cells, has the mean height of its cells, and its top still shows each cell's tile.
   * It slides to that height as the eye moves away, so nothing jumps and there is no gap. Within 28 cells of the eye,
   * along either axis, every column has its true height. Further off, what stands on the ground moves up or down with
   * it, but `view.toScreen` and `view.attach` always use true heights.
   */
  readonly detail?: number;
}

const checkOptions = /* @__PURE__ */ optionCheck<VoxelOptions>({
  ...OUTDOORS_NAMES,
  ...CHASE_NAMES,
  ...HERO_NAMES,
  ramp: true,
  cover: true,
  cliff: true,
  detail: true,
  eye: true,
});

const MOST_DETAIL = 256;
const SUN = /* @__PURE__ */ checkSun({ shadows: false });

/**
 * The map as a landscape, with a column of its own height for each cell.
 *
 * All that stands on the map shows as in the other raised views. Isometric and infinite maps and oblong cells work. A
 * world that wraps is shown once, with `beyond` around it. Cliffs are of the `cliff` rock: a tile's `side` dresses only
 * blocks.
 *
 * A frame's cost grows with the square of `detail` and slowly with `range`, and not with the map.
 *
 * - The terrain is meshed in chunks of up to 16 × 16 columns, each when it is first seen. All views of a map share
 *   them, and they are freed with the last.
 * - An edit of heights rebuilds the chunks within two columns of it, in the next frame that shows them. An edit of
 *   tiles rebuilds none.
 * - 320 chunks are kept, or as many as are in sight if that is more. One of hilly ground takes up to about 200 kB on
 *   the GPU, and as much in memory.
 * - Firefox lacks `WEBGL_multi_draw`, so the terrain takes more draw calls there.
 *
 * @example
 * ```ts
 * const landscape = { water: -20, sun: { heading: Math.PI } };
 * view.projection = voxel(landscape);
 * plan.projection = flat({ tint: heightTint(landscape) }); // the same heights, as a map to edit on
 * ```
 */
export function voxel(options: VoxelOptions = {}): Projection {
  const { eye = 'chase', bounded = true } = checkOptions("voxel's options", options);
  const beyond: unknown = options.beyond;
  if (beyond === 'repeat') refuse('beyond', "a colour, { tile: id } or 'nothing' in voxel()", beyond);
  if (eye !== 'chase' && eye !== 'free') refuse('eye', "'chase' or 'free'", eye);
  const look = readLook(options);
  return fromPreset(
    {
      name: 'voxel',
      sideOn: { cells: 20, distance: 0.9, right: 0, up: 0.45 },
      defaultRange: 192,
      defaultSun: SUN,
      camera: (range) =>
        eye === 'free' ? freeCamera(options, range) : chaseCamera({ ...options, bounded }, { range }),
      terrain: (frame) => frame.textures.resource(TerrainPass).begin(frame, look),
      ...readHeroOptions(options),
      looksOutOf: eye === 'free' ? 'target' : undefined,
    },
    options,
  );
}

function readLook({ cover = 'tiles', ramp, cliff = 0x94785c, detail = LEAST_REACH }: VoxelOptions): TerrainLook {
  if (cover !== 'tiles' && cover !== 'ramp') refuse('cover', "'tiles' or 'ramp'", cover);
  checkColour('cliff', cliff);
  numberFrom('detail', detail, LEAST_REACH, MOST_DETAIL);
  return { wearsTiles: cover === 'tiles', ramp: ramp === undefined ? undefined : checkRamp(ramp), cliff, detail };
}
