// `mesher.ts` describes the vertices, and `levels.ts` the morphing. Chunks that share a vertex must put it in exactly
// the same place, so all that comes before the anchor is taken off is exact in 32 bits.

uniform vec4 uBounds; // The map's west, north, east and south edges, in cells from the anchor's.
uniform vec2 uHeights; // x is the height of the plain that the map lies on.
uniform vec4 uRamp[MOST_STOPS]; // The first colour, or what each pixel up to a stop adds to it; and the stop's height.
uniform vec4 uSun; // What a lean east, a lean south and steepness add to the light, and how dark corners get.

in vec4 aFine;
in vec4 aCoarse;
in ivec4 aAcross;
in ivec4 aDown;
in ivec4 aPlace;
in ivec4 aFace;
in ivec4 aLeans;
in ivec2 aChunk;

centroid out float vShade;
flat out vec3 vRamp;
#ifdef ROCK
flat out vec3 vFace; // The `vPlace.z` of its top, the cells across its column (0 for a top), and its axis.
#endif
#if LAYERS > 0
out vec2 vUv;
flat out vec4 vCells;
#endif

// In cells. Far off, a hill's steps are a few pixels each. Shaded half like the hill, they shimmer less.
const float SOFTENING = 48.0;

// RAMP has a STOP for each but the first. Some GPUs are far slower with a loop.
#define STOP(at) stop = uRamp[at]; colour += stop.rgb * (clamp(z, below, stop.a) - below); below = stop.a;
vec3 rampAt(float z) {
  vec4 stop = uRamp[0];
  vec3 colour = stop.rgb;
  float below = stop.a;
  RAMP
  return colour;
}

void main() {
  vec3 eye = uAnchor;
  vec2 cell = uCell.xy;
  vec4 sun = uSun;
  int level = aChunk.x & 3;
  ivec2 corner = ivec2(aChunk.x - level, aChunk.y);
  // The chunk's corner in cells from the anchor's, and the cells across a column.
  vec3 chunk = vec3(corner - uAnchorCell, 1 << level);
  // That corner in columns from the eye, and the factor and the term that make a distance a morph.
  vec4 morphing = uMorph;
  morphing = vec4((chunk.xy - morphing.xy) / chunk.z, level < COARSEST_LEVEL ? morphing.zw : vec2(0.0));

  vec4 distances = max(abs(vec4(aAcross) + morphing.x), abs(vec4(aDown) + morphing.y));
  vec4 morphs = distances * morphing.z + morphing.w;
  vec4 heights = mix(aFine + (aCoarse - aFine) * max(morphs, 0.0), aCoarse, greaterThanEqual(morphs, vec4(1.0)));
  float top = heights.x;
  float foot = min(top, max(heights.y, uHeights.x));
  float z = clamp(aFace.w == 0 ? max(heights.z, heights.w) : min(heights.z, heights.w), foot, top);

  vec2 toCorner = abs(vec2(aPlace.xy) + morphing.xy);
  bool merges = (max(toCorner.x, toCorner.y) - MERGE_PAST) * morphing.z + morphing.w >= 1.0;
  vec4 bounds = uBounds;
  vec2 cells = clamp(chunk.xy + vec2(aPlace.xy & (merges ? ~1 : ~0)) * chunk.z, bounds.xy, bounds.zw);
  vec3 away = vec3((cells - eye.xy) * cell, z - eye.z);
  vec4 position = uCamera * vec4(away, 1.0);

  vec2 outward = vec2(aFace.xy);
  float isWall = dot(outward, outward);
  float morph = clamp(morphs.x, 0.0, 1.0);
  float perPixel = 1.0 / cell.y;
  float drop = (top - z) * perPixel;
  float asWall = isWall * max(1.0 - position.w * perPixel * (0.5 / SOFTENING), 0.5);
  vec2 lean = mix(mix(vec2(aLeans.xy), vec2(aLeans.zw), morph) * (1.0 / 127.0), outward, asWall);
  float shadow = float(aFace.z) * (0.45 / 127.0) * (1.0 - morph) + 0.2 * drop / ((top - foot) * perPixel + 0.5);
  vShade = max(1.0 + dot(lean, sun.xy) + max(dot(lean, lean), asWall) * sun.z, 0.2) * (1.0 - shadow * sun.w);
  vRamp = rampAt(top);
#ifdef ROCK
  vFace = vec3((top - eye.z) * perPixel, isWall * chunk.z * (1.0 + morph), abs(outward.x));
#endif

#if LAYERS > 0
  // A wall's fringe wears the art of its top, folded over the edge.
  vec2 inIndex = vec2(uAnchorCell - (corner & -INDEX_CELLS));
  vUv = inIndex + cells - outward * drop;
  // A column whose corners merge spreads over its parent.
  vec2 own = vec2(aPlace.zw);
  vec2 first = morph == 1.0 ? vec2(aAcross.x, aDown.x) - 1.0 : own;
  vCells = (inIndex + chunk.xy).xyxy + vec4(first * chunk.z, own * chunk.z + (chunk.z - 1.0));
#endif

#ifdef PATCHED
  describeSurface(away, isWall * (z - foot) * perPixel, vec4(outward, 1.0 - isWall, 0.0));
#endif
  placeInWorld(away, position, outward * cell * LIGHT_OFFSET);
}
