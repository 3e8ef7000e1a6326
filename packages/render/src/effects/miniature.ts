import type { Effect } from '../scene/effect.js';
import { ambientOcclusion } from './ambient-occlusion.js';
import { bloom } from './bloom.js';
import { depthOfField } from './depth-of-field.js';
import { grade } from './grade.js';
import { lampShading } from './lamp-shading.js';
import { vignette } from './vignette.js';
import { livingWater } from './water/living-water.js';
import { wind } from './weather/wind.js';
import { glowingWindows } from './windows/glowing-windows.js';

/**
 * The effects that the diorama has by default, which make any raised view look like a lit model:
 * {@link ambientOcclusion}, {@link lampShading}, {@link depthOfField}, {@link bloom}, {@link grade}, {@link vignette},
 * {@link livingWater}, {@link glowingWindows} and a gentle {@link wind}.
 */
export function miniature(): Effect[] {
  return [
    ambientOcclusion(),
    lampShading(),
    livingWater(),
    glowingWindows(),
    wind(),
    depthOfField(),
    bloom(),
    grade(),
    vignette(),
  ];
}
