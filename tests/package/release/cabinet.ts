import { parallelProjection } from '@tileprism/render';

export const cabinet = parallelProjection({ name: 'cabinet', east: { x: 1, y: 0 }, south: { x: -0.5, y: 0.5 } });
