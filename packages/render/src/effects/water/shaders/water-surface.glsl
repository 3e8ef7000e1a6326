// The surface of any water: shallows, ripples, the sky, foam and glints. Places are in cells from the window's corner.

#ifndef SPRITE
uniform vec4 uWaterLook; // The strength; 1 if any water is painted; the time in laps; a cell's pixels from a distance of 1.
uniform vec4 uWaterWindow; // The anchor's place, and the cells to a world pixel.
uniform vec4 uShoreAtlas; // A cell's size in texels; the entries in a row; and 1 if the plain around the map is water.
uniform vec4 uWaveSheets[3]; // From a place to `uWavePatch`, as a scale and an offset: two of ripples, and one of clouds.
uniform vec4 uWaterEye; // Without perspective, the way to the eye, and w is 0. With it, the eye is at the anchor.
uniform vec4 uWaterSun; // The way to the sun, and how much it glints.
uniform vec4 uWaterSky[2]; // The colours of the zenith and of the horizon. Their w are the window's column and row.
uniform highp sampler2D uWaterCells; // For each cell of the window: its entry of `uShores`, and the height of its top.
uniform sampler2D uShores;
uniform sampler2D uWavePatch;

const vec3 WATER_FOAM = vec3(0.93, 0.98, 1.0);

// A height and a slope, each around 0.
vec3 waterWaveAt(vec2 place, vec4 sheet) {
  return textureLod(uWavePatch, place * sheet.xy + sheet.zw, 0.0).rgb - 0.5;
}

// The middle of the pixel of art that holds a place.
vec2 onArtGrid(vec2 place) {
  return (floor(place * uShoreAtlas.xy) + 0.5) / uShoreAtlas.xy;
}

// A star that swells and dies away, at a random spot of each quarter of a cell. `chance` is the share that are lit.
float waterGlintAt(vec2 place, float chance) {
  vec2 plots = (place + vec2(uWaterSky[0].w, uWaterSky[1].w)) * 2.0;
  uvec2 plot = uvec2(ivec2(floor(plots))) & 511u;
  uint seed = plot.x * 0x9e3779b1u + plot.y * 0x7feb352du;
  float age = 3.0 * uWaterLook.z + float(seed >> 24) / 256.0;
  uint bits = seed + (uint(age) % 192u) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  vec3 random = vec3(uvec3(bits >> 24, bits >> 16, bits >> 8) & 255u) / 255.0;
  // In sixteenths of a cell, or in pixels of art where those are larger.
  vec2 grain = min(uShoreAtlas.xy, 16.0) / 2.0;
  vec2 away = abs(floor(fract(plots) * grain) - floor((0.26 + 0.48 * random.xy) * grain));
  float size = (1.0 - abs(2.0 * fract(age) - 1.0)) * step(random.z, chance);
  return clamp(2.4 * size - away.x - 1.6 * away.y, 0.0, 1.0) * step(away.x * away.y, 0.0);
}

// `at` is on the surface, in world pixels from the anchor. `shore` is the distance to the bank, in cells up to 1.
// `share` is how much of the effect there is, besides its strength.
void shadeWater(inout Surface point, vec3 at, vec2 place, float shore, float share) {
  vec3 toEye = uWaterEye.xyz - at * uWaterEye.w;
  float nearness = inversesqrt(dot(toEye, toEye));
  toEye *= nearness;
  // Detail that is too small to see would only shimmer.
  float pixels = uWaterLook.w * nearness * sqrt(abs(toEye.z));
  float fine = clamp(pixels / 9.0 - 0.6, 0.0, 1.0);
  float broad = clamp(pixels / 5.0 - 0.2, 0.0, 1.0);
  float strength = uWaterLook.x * share;

  vec3 first = waterWaveAt(place, uWaveSheets[0]);
  vec3 second = waterWaveAt(place + 0.25 * first.yz, uWaveSheets[1]);
  vec3 wave = (first + second) * broad;
  vec3 colour = point.colour;

  // Flat bands of tone, as a pixel artist would paint them.
  float shallow = floor(clamp(1.0 - shore + 0.45 * wave.x * step(shore, 0.99), 0.0, 1.0) * 5.0) / 5.0;
  colour = mix(colour, colour * vec3(1.0, 1.25, 1.08) + vec3(0.1, 0.17, 0.12), min(shallow * strength, 1.0));
  colour *= 1.0 + strength * (0.045 * floor(wave.x * 5.0 + 0.5) - 0.07 * (1.0 - shallow));

  // Schlick's Fresnel term, made broader: a true one would show nothing from a diorama's angle.
  vec3 normal = normalize(vec3(-0.3 * wave.yz, 1.0));
  vec3 mirrored = reflect(-toEye, normal);
  float grazing = 1.0 - clamp(dot(normal, toEye), 0.0, 1.0);
  float fresnel = 0.1 + 0.62 * grazing * grazing * grazing;
  float cloud = smoothstep(0.0, 0.3, waterWaveAt(place + 6.0 * mirrored.xy + 2.0 * wave.yz, uWaveSheets[2]).x) * broad;
  float low = 1.0 - clamp(mirrored.z, 0.0, 1.0);
  vec3 sky = mix(uWaterSky[0].rgb, uWaterSky[1].rgb, min(low + 0.7 * cloud, 1.0));
  colour = mix(colour, sky, min((fresnel + 0.08 * cloud) * strength, 0.9));

  // Where the two sheets cross, a thin crest catches the low sky.
  float crest = step(abs(first.x - second.x), 0.035) * smoothstep(0.04, 0.3, wave.x) * fine;
  colour = mix(colour, colour * (1.25 - 0.7 * uWaterSky[1].rgb) + 0.6 * uWaterSky[1].rgb, min(0.75 * crest * strength, 1.0));

  // A rim that swells as each wave lands, and the line of the next one on its way in.
  float lap = uWaterLook.z + 0.9 * waterWaveAt(place, 3.0 * uWaveSheets[2]).x;
  float pixel = 1.0 / min(uShoreAtlas.y, 24.0);
  float rim = step(shore, 1.05 * pixel + 0.12 * max(0.25 + 0.5 * cos(6.2831853 * lap) + 2.2 * second.x, 0.0));
  float arrival = fract(lap);
  float line = step(abs(shore - mix(0.62, 0.08, arrival) + 0.12 * first.x), 0.6 * pixel);
  line *= step(0.08 - 0.3 * arrival, second.x) * min(2.2 * arrival, 1.0);
  float foam = min(max(0.78 * rim * broad, 0.55 * line * fine) * strength, 1.0);
  point.colour = colour * (1.0 - foam);
  // It is lit here, so that it floats clear of what later patches do to the bed, such as darkening its corners.
  point.glow += foam * WATER_FOAM * (point.ambient + point.lamps);

  if (uWaterSun.w == 0.0) return;
#ifdef LIT
  vec3 kept = point.ambient / max(uAmbient, 1e-3);
#else
  vec3 kept = point.ambient;
#endif
  float sunlit = smoothstep(0.9, 1.0, min(kept.r, kept.g));
  // Glints are everywhere on the crests, and crowd along the sun's own reflection.
  float path = pow(max(dot(mirrored, uWaterSun.xyz), 0.0), 10.0);
  float glint = waterGlintAt(place, 0.03 + 0.16 * cloud + 0.6 * path) * fine + path * (0.14 + 0.7 * crest);
  point.glow += min(glint * sunlit * uWaterSun.w * strength, 1.0) * point.ambient * vec3(1.0, 0.96, 0.84);
}
#endif
