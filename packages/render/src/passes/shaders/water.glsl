// Water as an eye above it sees it. Lengths are in cells, from the anchor.

#if defined(WATER) || defined(ROCK)
centroid in vec3 vPlace;
#endif

#ifdef WATER
uniform vec4 uEye; // Without perspective it is a direction, and w is 0.
uniform vec4 uShallow; // A colour, and one over how far one sees into the water.
uniform vec4 uDeep; // A colour, and 0 if an effect draws the surface.
uniform vec4 uWaves; // The anchor's x and y within the pattern, the height of the surface, and the waves' phase.
uniform vec4 uMirrored; // The colour of the sky, and how many pixels a cell covers from one cell away.

// Radians to a cell. Whole multiples of it make a pattern that repeats when `uWaves` wraps.
const float WAVE = 6.2831853 / PATTERN_CELLS;
const float WAVE_GRAINS = 8.0;

// `point` is on the surface, and `depth` is from there down to the bed.
vec3 waterOver(vec3 bed, vec3 point, float depth) {
  vec3 toEye = uEye.xyz - point * uEye.w;
  float nearness = inversesqrt(dot(toEye, toEye));
  float steepness = toEye.z * nearness;
  vec3 tinted = mix(bed, uShallow.rgb * (0.3 + 0.7 * bed), 0.8);
  vec3 colour = mix(uDeep.rgb, tinted, exp2(-depth * (6.0 - 2.0 * steepness) * uShallow.a));
#ifdef PATCHED
  if (uDeep.a == 0.0) return colour;
#endif

  vec2 at = floor((point.xy + uWaves.xy) * WAVE_GRAINS) * (WAVE / WAVE_GRAINS);
  float swell = sin(dot(at, vec2(13.0, -17.0)) + 2.0 * uWaves.w);
  float chop = sin(dot(at, vec2(37.0, 29.0)) + 1.7 * swell - 3.0 * uWaves.w);
  float ripple = chop * sin(dot(at, vec2(-7.0, 23.0)) + swell + uWaves.w);
  // Waves that are too small to see would only shimmer.
  ripple *= min(uMirrored.a * nearness * steepness / 10.0, 1.0);

  float grazing = (1.0 - steepness) * (1.0 - steepness);
  float mirrored = 0.04 + 0.55 * grazing * grazing + 0.04 * ripple + 0.1 * step(0.82, ripple);
  float foam = 0.3 * step(depth, 0.05 + 0.025 * swell);
  return mix(mix(colour, uMirrored.rgb, mirrored), vec3(1.0), foam);
}

vec4 seenThroughWater(vec4 colour) {
#ifdef SEA
  return vec4(waterOver(uDeep.rgb, vPlace, 1e4), 1.0);
#else
  // Ground that is level with the water is dry.
  float depth = uWaves.z - vPlace.z;
  if (depth <= 1e-3) return colour;
  vec3 toEye = uEye.xyz - vPlace * uEye.w;
  vec3 bed = colour.rgb / max(colour.a, 1e-5);
  return vec4(waterOver(bed, vPlace + toEye * (depth / toEye.z), depth), 1.0) * colour.a;
#endif
}
#endif
