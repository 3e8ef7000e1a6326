uniform vec3 uColours[2]; // The ambient light outdoors and indoors, from 0 to 255.

in vec2 vPlace;
in vec2 vInverseReach;
in vec3 vColour;
in vec4 vSource;
in vec3 vRows;
in vec3 vColumns;

out vec4 fragmentColour;

// In texels: how far a shadow's edge is soft to each side.
const float PENUMBRA = 1.5;

// The light from a run of wedges that join up. It is given three shares of the filter: that which the run covers, that
// in which the place is in front of the run, and that in which it is nearly so. Only silhouettes should be soft:
// - If the place's own wedge is in the run and dark, the second share is negative and the run gives nothing. Otherwise
//   light would seep round the corners of a room.
// - Away from a silhouette the third share counts. Otherwise there would be dark specks at the corners of a pillar.
float runLight(vec3 run) {
  return run.y < 0.0 ? 0.0 : mix(run.y, run.z, max(2.0 * run.x - 1.0, 0.0));
}

// The brightness that one point of light gives a place. See shadow-map.ts for what is at the address.
float sourceLight(int address, vec4 header, vec2 place) {
  vec2 ray = place - header.xy;
  vec2 scaled = ray * vInverseReach;
  float nearness = 1.0 - dot(scaled, scaled);
  if (nearness <= 0.0) return 0.0;

  // A filter lies across the ray, and each wedge counts by the exact share of the filter that it covers. So shadows
  // change smoothly as the source moves. Right beside the source the filter is limited to about 30 degrees a side.
  float away = length(ray);
  float inverseSum = 1.0 / (abs(ray.x) + abs(ray.y) + 1e-9);
  float angle = 2.0 + (ray.y * inverseSum - 1.0) * (ray.x < 0.0 ? -1.0 : 1.0);
  float spread = clamp(PENUMBRA / uLayout.z * away * inverseSum * inverseSum, 1e-4, 0.4);
  float start = 4.0 * fract(0.25 * (angle - spread));
  float scale = 0.5 / spread;
  int count = int(header.z + 0.5);
  int bin = min(int(start * float(count)), 4 * count - 1);
  int index = int(fetch(address + 1 + (bin >> 2))[bin & 3]);
  float covered = 0.0;
  float lit = 0.0;
  // Wedges are added up in runs, from one silhouette to the next. See `runLight`.
  vec3 run = vec3(0.0);
  do {
    vec4 wedge = fetch(address + 1 + count + index);
    float upToEnd = smoothstep(0.0, 1.0, (wedge.x - start) * scale);
    bool isOwn = covered <= 0.5 && upToEnd > 0.5;
    // A wedge's line goes on beyond it, so the wedge gives no light beyond its greatest depth.
    float isReached = float(away < abs(wedge.y));
    float behind = (dot(ray, wedge.zw) - 1.0) * inversesqrt(dot(wedge.zw, wedge.zw) + 1e-9);
    float nearly = clamp(1.0 - behind * uLayout.z / PENUMBRA, 0.0, 1.0);
    run += (upToEnd - covered) * vec3(1.0, isReached * float(behind < 0.0), nearly);
    if (isOwn && behind >= 0.0) run.y = -2.0;
    covered = upToEnd;
    if (wedge.y < 0.0) {
      lit += runLight(run);
      run = vec3(0.0);
    }
    if (++index == count) {
      index = 0;
      start -= 4.0;
    }
  } while (covered < 1.0 && start > -4.0);
  return (lit + runLight(run)) * nearness * nearness;
}

// A lamp in a wall may shine from several points, and a place has the light of the brightest.
float lampLight(int address, vec2 place) {
  vec4 header = vSource;
  float brightest = 0.0;
  while (true) {
    brightest = max(brightest, sourceLight(address, header, place));
    if (header.w < 0.5) break;
    address += 1 + 2 * int(header.z + 0.5);
    header = fetch(address);
  }
  return brightest;
}

// The top of a wall takes the light of the floor beside it, fading over one cell. See wall-tops.ts for the address.
float wallTopLight(int address, int lamp) {
  vec4 cell = fetch(address);
  float density = uLayout.z;
  float halfTexel = 0.5 / density;
  float brightest = 0.0;
  float bestScore = 2.0;
  vec3 nearest = vec3(0.0); // Of the nearest edge: its light, its depth in texels, and how far in front of it this is.
  for (int index = int(cell.z); index > 0; index--) {
    vec4 edge = fetch(address + index);
    float side = distance(edge.xy, edge.zw);
    vec2 direction = (edge.zw - edge.xy) / side;
    vec2 normal = vec2(direction.y, -direction.x);
    float along = dot(vPlace - edge.xy, direction);
    float inFront = dot(vPlace - edge.xy, normal);
    float away = length(vec2(along - clamp(along, 0.0, side), inFront));
    if (away >= 1.0) continue;

    float inset = min(halfTexel, 0.5 * side);
    vec2 foot = edge.xy + direction * clamp(along, inset, side - inset) + normal * halfTexel;
    float depth = max(away * density - 0.5, 0.0);
    float fade = min(depth / max(density - 1.0, 1.0), 1.0);
    float light = lampLight(lamp, foot) * (1.0 - fade * fade);
    brightest = max(brightest, light);
    // Of two edges that share their nearest corner, the one faced more squarely tells inside from outside. Further
    // ties go to the outside, and then to the darker edge.
    float score = away - 0.02 * abs(inFront) - 0.002 * step(0.0, inFront) + 0.001 * light;
    if (score < bestScore) {
      bestScore = score;
      nearest = vec3(light, depth, inFront);
    }
  }
  // The margin is for texels exactly on an edge, which the floor's quad may have left dark.
  if (cell.w == 0.0 && nearest.z > 0.005) return 0.0;
  // A wall's outermost texels are no brighter than the floor that they touch, as a linear filter spreads them onto it.
  return mix(nearest.x, brightest, density < 4.0 ? 1.0 : min(0.5 * nearest.y, 1.0));
}

// From 0 outdoors to 1 indoors. See indoors.ts for what is at the address.
float indoorShare(int address) {
  if (address < 2) return float(address);
  float density = max(uLayout.z, 1.0);
  ivec2 texel = ivec2(gl_FragCoord.xy) & (PATCH - 1);
  ivec2 cell = ivec2((vec2(texel) + 0.5) / density);
  int index = cell.y * int(float(PATCH) / density + 0.5) + cell.x;
  int bits = int(fetch(address + (index >> 2))[index & 3]);
  vec4 corners = vec4((ivec4(bits) >> ivec4(0, 4, 8, 12)) & 15) / 12.0;
  vec2 inCell = (vec2(texel) - vec2(cell) * density) / max(density - 1.0, 1.0);
  if (bits > 0xffff) inCell = step(0.5, inCell);
  vec2 sides = mix(corners.xy, corners.zw, inCell.y);
  return mix(sides.x, sides.y, inCell.x);
}

// The light map holds half the light, which leaves room for twice the art's own colour. Its alpha is 1 outdoors.
void main() {
  ivec3 addresses = ivec3(vRows + 0.5) * DATA_WIDTH + ivec3(vColumns + 0.5);
#ifdef CEILINGS
  float indoors = indoorShare(addresses.z);
#else
  const float indoors = 0.0;
#endif
  vec3 ambient = mix(uColours[0], uColours[1], indoors);
#ifdef AMBIENT
  // Rounded as the view rounds the ambient light beyond the light map, so that no edge shows.
  fragmentColour = vec4(floor(0.5 * ambient + 0.75) / 255.0, 1.0 - indoors);
#else
  float light = lampLight(addresses.x, vPlace);
#ifdef WALL_TOP
  // The floor's quad has already drawn that much here, where a penumbra reaches over the wall.
  light = max(wallTopLight(addresses.y, addresses.x) - light, 0.0);
#endif
  // With an alpha of 0, normal blending adds.
  fragmentColour = vec4(vColour * light * (0.5 - ambient / 510.0), 0.0);
#endif
}
