export const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');
