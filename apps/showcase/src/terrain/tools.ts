import { type Brush, type Cell, flattenGround, lowerGround, raiseGround, smoothGround } from '@tileprism/core';
import type { Choice } from '../page/choices.js';
import type { Land } from './land.js';

/** One touch of the brush. */
export interface Dab {
  readonly cell: Cell;
  /** In cells. */
  readonly radius: number;
  /** How long the brush is held there, in seconds at full strength. */
  readonly effort: number;
  /** The height at which the stroke began. */
  readonly level: number;
  /** What to paint, or `undefined` for what would lie there by nature. */
  readonly ground: string | undefined;
}

export interface Tool extends Choice {
  /** Without it, dragging moves the camera. */
  readonly apply?: (land: Land, dab: Dab) => void;
}

/** In world pixels a second, at full strength. */
const SCULPT_SPEED = 220;

const shifting = ({ radius, effort }: Dab): Brush => ({ radius, strength: SCULPT_SPEED * effort, softness: 1 });
const blending = ({ radius, effort }: Dab): Brush => ({ radius, strength: 1 - Math.exp(-24 * effort) });

export const PAINT: Tool = { id: 'paint', label: 'Paint', key: 'P', apply: (land, dab) => land.paint(dab) };

export const TOOLS: readonly [Tool, ...Tool[]] = [
  { id: 'raise', label: 'Raise', key: 'R', apply: ({ map }, dab) => raiseGround(map, dab.cell, shifting(dab)) },
  { id: 'lower', label: 'Lower', key: 'L', apply: ({ map }, dab) => lowerGround(map, dab.cell, shifting(dab)) },
  { id: 'smooth', label: 'Smooth', key: 'M', apply: ({ map }, dab) => smoothGround(map, dab.cell, blending(dab)) },
  {
    id: 'flatten',
    label: 'Flatten',
    key: 'F',
    apply: ({ map }, dab) => flattenGround(map, dab.cell, { ...blending(dab), z: dab.level }),
  },
  PAINT,
  { id: 'move', label: 'Move', key: 'H' },
];
