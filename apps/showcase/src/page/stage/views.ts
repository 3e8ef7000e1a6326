import type { TileMap } from '@tileprism/core';
import {
  type DioramaOptions,
  type FlatOptions,
  type IsometricOptions,
  type Mode7Options,
  type Projection,
  type RaycastOptions,
  type VoxelOptions,
  diorama,
  flat,
  isometric,
  mode7,
  raycast,
  voxel,
} from '@tileprism/render';
import type { Choice } from '../choices.js';
import type { SliderOptions } from '../fields.js';

/** A scene's own options for each projection. A string disables the view, and is the reason. */
export interface ViewOptions {
  readonly flat?: FlatOptions | string;
  readonly isometric?: IsometricOptions | string;
  readonly mode7?: Mode7Options | string;
  readonly raycast?: RaycastOptions | string;
  readonly voxel?: VoxelOptions | string;
  readonly diorama?: DioramaOptions | string;
}

export type ViewId = keyof ViewOptions;

/** A slider, which holds its own value. */
export interface Dial extends Omit<SliderOptions, 'value' | 'onChange'> {
  value: number;
}

/** A view with the settings that the visitor has given it. */
export interface View extends Choice {
  readonly id: ViewId;
  readonly dials: readonly Dial[];
  /** Doublings of the scene's own zoom, in a view from overhead. Those views share one. */
  readonly zoom?: Dial;
  /** Doublings of its size, in place of `dials`, while it stands a side view upright and so has no use for them. */
  readonly uprightZoom?: Dial;
  /** The least and the most `camera.pitch`, in a view that turns with the hero. */
  readonly pitches?: readonly [number, number];
  /** Device pixels across each pixel that is drawn. */
  pixelSize: number;
  refusal?: string | undefined;
  /** The projection, as the dials now stand. */
  project(): Projection;
}

const NORTH = -Math.PI / 2;
/** A sun there lights the fronts of houses. */
const SOUTH_WEST = 2.5;

const degrees = (radians: number): string => `${Math.round((radians * 180) / Math.PI)}°`;
const cells = (count: number): string => `${count} cells`;

const RANGES = {
  zoom: { label: 'Zoom', min: -2, max: 1.5, step: 0.25, format: (value: number) => `${Math.round(2 ** value * 100)}%` },
  turn: { label: 'Turn', min: 0, max: 3, format: (value: number) => `${value * 90}°` },
  bearing: { label: 'Turn', min: -180, max: 180, step: 15, format: (value: number) => `${value}°` },
  cells: { label: 'Across', min: 6, max: 48, format: cells },
  fadeTo: {
    label: 'Roof opacity',
    min: 0.2,
    max: 1,
    step: 0.05,
    format: (value: number) => `${Math.round(value * 100)}%`,
  },
  distance: { label: 'Distance', min: 2, max: 32, step: 0.5, format: cells },
  tilt: { label: 'Tilt', min: 0.1, max: 1.4, step: 0.01, format: degrees },
  fieldOfView: { label: 'Field of view', min: 0.6, max: 1.8, step: 0.01, format: degrees },
  eyeHeight: { label: 'Eye height', min: 0.1, max: 3, step: 0.05, format: cells },
  range: { label: 'Sight', min: 8, max: 128, format: cells },
  sun: {
    label: 'Sun',
    min: -3.14,
    max: 3.14,
    step: 0.02,
    format: (value: number) => degrees((value + 2.5 * Math.PI) % (2 * Math.PI)),
  },
};

function dial(name: keyof typeof RANGES, value: number): Dial {
  const range = RANGES[name];
  return { ...range, value, min: Math.min(range.min, value), max: Math.max(range.max, value) };
}

export function zoomDial([min, max]: readonly [number, number] = [RANGES.zoom.min, RANGES.zoom.max]): Dial {
  return { ...RANGES.zoom, min, max, value: 0 };
}

type Workings = Pick<View, 'dials' | 'zoom' | 'uprightZoom' | 'pitches' | 'project'>;

function flatView(latest: () => FlatOptions, zoom: Dial): Workings {
  const options = latest();
  const fadeTo = dial('fadeTo', options.fadeTo ?? 1);
  return { zoom, dials: [zoom, fadeTo], project: () => flat({ ...latest(), fadeTo: fadeTo.value }) };
}

function isometricView(latest: () => IsometricOptions, zoom: Dial, { grid }: TileMap): Workings {
  const options = latest();
  const fadeTo = dial('fadeTo', options.fadeTo ?? 1);
  const turn = dial('turn', options.turn ?? 0);
  return {
    zoom,
    dials: grid.orientation === 'orthogonal' ? [zoom, turn, fadeTo] : [zoom, fadeTo],
    project: () => isometric({ ...latest(), turn: turn.value, fadeTo: fadeTo.value }),
  };
}

function mode7View(latest: () => Mode7Options): Workings {
  const options = latest();
  const [distance, tilt] = [dial('distance', options.distance ?? 7), dial('tilt', options.tilt ?? 0.46)];
  const fieldOfView = dial('fieldOfView', options.fieldOfView ?? 1.2);
  return {
    dials: [distance, tilt, fieldOfView],
    uprightZoom: zoomDial(),
    pitches: [-0.9, 0.25],
    project: () => mode7({ ...latest(), distance: distance.value, tilt: tilt.value, fieldOfView: fieldOfView.value }),
  };
}

function raycastView(latest: () => RaycastOptions): Workings {
  const options = latest();
  const [eyeHeight, range] = [dial('eyeHeight', options.eyeHeight ?? 0.5), dial('range', options.range ?? 64)];
  const fieldOfView = dial('fieldOfView', options.fieldOfView ?? Math.PI / 3);
  return {
    dials: [eyeHeight, fieldOfView, range],
    uprightZoom: zoomDial(),
    pitches: [-0.7, 0.7],
    project: () =>
      raycast({ ...latest(), eyeHeight: eyeHeight.value, fieldOfView: fieldOfView.value, range: range.value }),
  };
}

function voxelView(latest: () => VoxelOptions): Workings {
  const options = latest();
  const [distance, tilt] = [dial('distance', options.distance ?? 7), dial('tilt', options.tilt ?? 0.46)];
  const sun = dial('sun', options.sun?.heading ?? SOUTH_WEST);
  return {
    dials: [distance, tilt, sun],
    uprightZoom: zoomDial(),
    pitches: [-1, 0.4],
    project: () =>
      voxel({ ...latest(), distance: distance.value, tilt: tilt.value, sun: { ...latest().sun, heading: sun.value } }),
  };
}

/** It has a slider to turn it, unless the scene has it turn with the camera. */
function dioramaView(latest: () => DioramaOptions): Workings {
  const options = latest();
  const [across, tilt] = [dial('cells', options.cells ?? 15), dial('tilt', options.tilt ?? 0.65)];
  const framed = (): DioramaOptions => ({ ...latest(), cells: across.value, tilt: tilt.value });
  const { heading = NORTH } = options;
  if (heading === 'camera') return { dials: [across, tilt], pitches: [-0.8, 0.4], project: () => diorama(framed()) };
  const bearing = dial('bearing', Math.round(((heading - NORTH) * 180) / Math.PI));
  return {
    dials: [across, tilt, bearing],
    project: () => diorama({ ...framed(), heading: NORTH + (bearing.value * Math.PI) / 180 }),
  };
}

/** The six views, in the order of their keys. `latest` is asked again for each projection, as the map may change. */
export function createViews(latest: () => ViewOptions, map: TileMap, zoom: Dial): View[] {
  function view<Options extends object>(
    id: ViewId,
    label: string,
    pick: (all: ViewOptions) => Options | string | undefined,
    workings: (options: () => Partial<Options>, zoom: Dial, map: TileMap) => Workings,
  ): View {
    const first = pick(latest());
    const options = (): Partial<Options> => {
      const given = pick(latest());
      return typeof given === 'object' ? given : {};
    };
    return {
      id,
      label,
      refusal: typeof first === 'string' ? first : undefined,
      pixelSize: 1,
      ...workings(options, zoom, map),
    };
  }
  return [
    view('flat', 'Flat', (all) => all.flat, flatView),
    view('isometric', 'Isometric', (all) => all.isometric, isometricView),
    view('mode7', 'Mode 7', (all) => all.mode7, mode7View),
    view('raycast', 'Raycast', (all) => all.raycast, raycastView),
    view('voxel', 'Voxel', (all) => all.voxel, voxelView),
    view('diorama', 'Diorama', (all) => all.diorama, dioramaView),
  ].map((each, index) => Object.assign(each, { key: String(index + 1) }));
}
