import type { TileMap } from '@tileprism/core';
import type { ParallelView } from '../camera/parallel.js';
import { stagePipeline } from '../flat/stage-pipeline.js';
import type { StageView } from '../flat/stage.js';
import { editorLayout } from '../maths/layout.js';
import type { AtmosphereSettings } from '../scene/frame-atmosphere.js';
import type { Frame, Pipeline } from '../scene/frame.js';
import type { Projection } from '../view/projection.js';
import { perMap } from './per-map.js';

/** How a raised view shows a world that is seen from the side. */
export interface SideOnPreset extends StageView {
  /** How many cells fit across the screen's shorter side at a zoom of 1. Without it, art has its own size. */
  readonly cells?: number;
}

/** Has a raised view stand such a world upright, where it would otherwise lay it on its back. */
export function withSideOn(raised: Projection, preset: SideOnPreset, settings: AtmosphereSettings): Projection {
  const stage = stagePipeline(preset, settings);
  const viewOf = perMap(({ grid }: TileMap): ParallelView => ({
    layout: editorLayout(grid),
    overhead: true,
    flattens: true,
    bounded: true,
    span: preset.cells && preset.cells * grid.cellHeight,
  }));
  const choose = (frame: Frame): Pipeline => (frame.popped?.isSideOn ? stage : raised.pipelineFor(frame.map));
  const either: Pipeline = {
    prepare: (frame) => raised.pipelineFor(frame.map).prepare?.(frame),
    record: (frame) => choose(frame).record(frame),
    pick: (frame, x, y) => choose(frame).pick(frame, x, y),
  };
  return {
    ...raised,
    sideOn: preset,
    aim(inputs, out) {
      if (inputs.popped?.isSideOn) inputs.camera.aimParallel(viewOf(inputs.world.map), out);
      else raised.aim(inputs, out);
    },
    pipelineFor: () => either,
  };
}
