// `mesher.ts` describes the vertices, and `levels.ts` the morphing. Chunks that share a vertex must put it in exactly
// the same place, so positions stay whole numbers of cells until the eye is taken off.

uniform mat4 uLens; // From world pixels east, south and up of the eye to a `Quad`'s corner.
uniform vec4 uEye; // Its x and y within its cell, its height, and the height of the plain that the map lies on.
uniform vec4 uBounds; // The map's west, north, east and south edges, in cells from the eye's.
uniform vec4 uCell; // A cell's size in pixels, and the eye's x and y as `place` wants them for the light.
uniform vec4 uPlace; // The chunk's corner in cells from the eye's, the cells across a column, and 1 if it morphs.
uniform vec2 uOnPage; // The same corner in cells from its page's.
uniform vec4 uRamp[MOST_STOPS]; // A colour, and its height. The first STOPS are in use.
uniform vec4 uSun; // The way to it, as long as its strength, and how dark corners get.
#ifdef WATER
uniform vec4 uWaves; // z is the eye's height over the water, in cells.
#endif

in vec3 aFine;
in vec3 aCoarse;
in vec4 aOwn;
in vec4 aOthers;
in vec4 aNormals;
in float aShadow;

invariant gl_Position;
out float vShade;
flat out vec3 vRamp;
#if defined(ROCK) || defined(WATER)
out vec3 vPlace; // In cells, from the eye.
flat out vec3 vFace; // The `vPlace.z` of its top, how far the top's colour hangs down it (0 for a top), and its axis.
#endif
#if LAYERS > 0
out vec2 vUv;
flat out vec4 vCells;
#endif

// How far a wall's light comes from in front of it, in cells.
const float STAND_OFF = 0.125;

vec3 rampAt(float z) {
  vec3 colour = uRamp[0].rgb;
  for (int stop = 1; stop < STOPS; stop++) {
    float below = uRamp[stop - 1].a;
    colour = mix(colour, uRamp[stop].rgb, clamp((z - below) / max(uRamp[stop].a - below, 1e-6), 0.0, 1.0));
  }
  return colour;
}

// 1 for level ground. `lean` is the level part of a unit normal.
float sunOn(vec2 lean) {
  float up = sqrt(max(1.0 - dot(lean, lean), 0.0));
  return max(1.0 + 0.42 * dot(lean, uSun.xy) + 0.3 * (up - 1.0) * uSun.z, 0.2);
}

float distanceTo(vec2 columns) {
  vec2 away = abs(uPlace.xy + columns * uPlace.z - uEye.xy);
  return max(away.x, away.y) / uPlace.z * uPlace.w;
}

float morphOf(vec2 column) {
  return clamp((distanceTo(floor(column * 0.5) * 2.0 + 1.0) - MORPH_FROM) * (1.0 / (MORPH_TO - MORPH_FROM)), 0.0, 1.0);
}

void main() {
  vec4 ownAndCorner = round(aOwn * 255.0) - 1.0;
  vec4 others = round(aOthers * 255.0) - 1.0;
  vec2 own = ownAndCorner.xy;
  vec2 corner = ownAndCorner.zw;
  vec3 morphs = vec3(morphOf(own), morphOf(others.xy), morphOf(others.zw));
  vec3 heights = max(mix(aFine + (aCoarse - aFine) * morphs, aCoarse, greaterThan(morphs, vec3(0.99999))), uEye.w);
  float z = clamp(heights.z, min(heights.x, heights.y), heights.x);

  corner = mix(corner, floor(corner * 0.5) * 2.0, bvec2(distanceTo(corner) >= MERGE_FROM));
  vec2 cells = clamp(uPlace.xy + corner * uPlace.z, uBounds.xy, uBounds.zw);
  vec3 away = vec3((cells - uEye.xy) * uCell.xy, z - uEye.z);
  vec4 position = uLens * vec4(away, 1.0);

  vec2 outward = others.xy - own;
  float isWall = dot(outward, outward);
  float morph = morphs.x;
  float drop = (heights.x - z) / uCell.y;
  float slope = sunOn(mix(aNormals.xy, aNormals.zw, morph));
  // Far off, a hill's steps are a few pixels each. Shaded more like the hill, they shimmer less.
  float wall = mix(sunOn(outward), 0.9 * slope, 0.6 * clamp(position.w / (uCell.y * MERGE_FROM), 0.0, 1.0));
  float shadow = 0.45 * aShadow * (1.0 - morph) + 0.2 * drop / (max(heights.x - heights.y, 0.0) / uCell.y + 0.5);
  vShade = mix(slope, wall, isWall) * (1.0 - shadow * uSun.w);
  vRamp = rampAt(heights.x);
#if defined(ROCK) || defined(WATER)
  vPlace = away / uCell.xyy;
  vFace = vec3((heights.x - uEye.z) / uCell.y, isWall * uPlace.z * (1.0 + morph), abs(outward.x));
#endif

#if LAYERS > 0
  // A wall's top wears the art of its column, folded over the edge.
  vUv = uOnPage + (cells - uPlace.xy) - outward * drop;
  bool isOneCell = uPlace.z == 1.0 && morph == 0.0;
  vec4 onMap = uBounds - uPlace.xyxy - vec4(0.0, 0.0, 1.0, 1.0);
  vCells = uOnPage.xyxy + (isOneCell ? own.xyxy : clamp(onMap, 0.0, CHUNK_COLUMNS * uPlace.z - 1.0));
#endif

#ifdef WATER
  // A bed has the fog and the light of the surface that it is seen through.
  float share = uWaves.z / max(-vPlace.z, uWaves.z);
#else
  const float share = 1.0;
#endif
  place(position, vec4(1.0), uCell.zw + away.xy * share + outward * uCell.xy * STAND_OFF);
#ifdef FOG
  vDistance *= share;
#endif
}
