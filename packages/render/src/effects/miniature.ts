import type { Effect } from '../scene/effect.js';
import { ambientOcclusion } from './ambient-occlusion.js';
import { bloom } from './bloom.js';
import { depthOfField } from './depth-of-field.js';
import { grade } from './grade.js';
import { lampShading } from './lamp-shading.js';
import { vignette } from './vignette.js';

/** The effects that the diorama has by default, which make any raised view look like a lit model. */
export function miniature(): Effect[] {
  return [ambientOcclusion(), lampShading(), depthOfField(), bloom(), grade(), vignette()];
}
