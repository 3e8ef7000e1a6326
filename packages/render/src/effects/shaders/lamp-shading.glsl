// The light map holds no directions, but it grows brighter towards a lamp. That gradient says which way the light comes
// from, however many lamps there are.

uniform vec2 uLampShading; // x is the strength.

#if defined(LIT) && !defined(LEVEL_GROUND)
uniform vec4 uLightMapping;

// In cells: the step between two reads, and the height at which a lamp has lost half its light.
const float GRADIENT_STEP = 0.4;
const float HALF_HEIGHT = 2.5;

float brightnessAt(vec2 away) {
  return dot(textureLod(uLight, vLight + away * (GRADIENT_STEP * uSurfaceAnchor.w) * uLightMapping.zw, 0.0).rgb, vec3(1.0));
}

void lampShading(inout Surface point) {
  if (point.lamps == vec3(0.0)) return;
  float share = 1.0 / (1.0 + vWorld.w * vWorld.w / (HALF_HEIGHT * HALF_HEIGHT));
  float upright = length(point.normal.xy);
  if (upright > 0.1) {
    vec2 outward = point.normal.xy / upright;
    vec2 along = vec2(-outward.y, outward.x);
    // Behind a wall there is no light to read. A sprite reads on both sides, so that a lamp which it carries is not behind it.
    float behind = point.kind >= KIND_SPRITE ? 1.0 : 0.0;
    float ahead = (brightnessAt(outward) - brightnessAt(-behind * outward)) / (1.0 + behind);
    vec2 gradient = vec2(ahead, 0.5 * (brightnessAt(along) - brightnessAt(-along)));
    // Right at a lamp, or between two, the light has no direction.
    float facing = (gradient.x + 0.015) / (length(gradient) + 0.015);
    share *= mix(1.0, 0.75 + 0.5 * facing, upright);
  }
  point.lamps *= max(mix(1.0, share, uLampShading.x), 0.0);
}
#else
void lampShading(inout Surface point) {}
#endif
