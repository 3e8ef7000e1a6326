// Rain, snow and leaves. The world is cut into square plots, each with its own particles. In each cycle a particle
// picks a spot of its plot, falls on to whatever is highest there, and lies for a moment.

uniform vec4 uPlots; // The corner of the first plot, from the anchor; a plot's side; and how many lie in a row.
uniform ivec2 uFirstPlot;
uniform vec2 uCrowd; // The particles that a plot has on average, and a number that tells this weather from others.
uniform vec4 uClock; // The whole cycles so far and the share of one; a cycle's seconds; and the least seconds to go.
uniform vec4 uFall; // The velocity in world pixels a second, with z downwards, and the seconds that one lies.
uniform vec4 uFlutter; // Its radius and its radians a second; how far a gust carries one; and whether it splashes.
uniform vec3 uRange; // The camera's point from the anchor, and one over the distance at which all has faded.
uniform vec4 uPlan; // The opacity of ceilings; 1 in a flat picture; 1 if that is seen from the side; and how far `uCut` is gone.
uniform vec4 uCut; // The building that is cut away: its west, north, east and south, from the anchor.
uniform vec2 uPictureUp; // In a flat picture, the step along the ground that looks like a pixel of height.

// In radii of a drop.
const float RING_RADIUS = 7.0;

// Whether a point of the ground shows as the inside of a building, as a share.
float indoorsAt(vec2 at, Cover cover) {
  bool isCut = all(greaterThan(at, uCut.xy)) && all(lessThan(at, uCut.zw));
  return max(cover.isCeiling ? 1.0 - uPlan.x : 0.0, isCut ? uPlan.w : 0.0);
}

void main() {
  int slots = int(ceil(uCrowd.x));
  int plotIndex = (gl_VertexID >> 2) / slots;
  int slot = (gl_VertexID >> 2) % slots;
  ivec2 plot = ivec2(plotIndex % int(uPlots.w), plotIndex / int(uPlots.w));
  ivec3 name = ivec3(uFirstPlot + plot, slot + int(uCrowd.y));
  float cycles = uClock.y + randomOf(ivec4(name, -1)).x;
  int cycle = (int(uClock.x) + int(cycles)) % CYCLES;
  vec4 luck = randomOf(ivec4(name, cycle));
  vec4 traits = randomOf(ivec4(name, cycle + CYCLES));

  float progress = fract(cycles);
  float toGo = uClock.w + (1.0 - progress) * uClock.z;
  float airborne = max(toGo, 0.0);
  float landed = clamp(-toGo / uFall.w, 0.0, 1.0);
  vec2 spot = uPlots.xy + (vec2(plot) + luck.xy) * uPlots.z;
  Cover cover = coverAt(spot);
  bool isFlat = uPlan.y > 0.0;
  float radius = uLook.y * mix(0.65, 1.25, traits.w * traits.w);
  // It rests on its edge, or half of it would show through a thin roof.
  float clearance = 0.02 * uCell.y + 1.1 * radius;
  float floorZ = (isFlat ? 0.0 : cover.z) + clearance;

  vec3 back = vec3(-uFall.xy, uFall.z) * mix(0.7, 1.0, luck.z);
  vec3 at = vec3(spot, floorZ) + back * airborne;
  float rise = back.z * airborne / uCell.y;
  float swing = TURN * traits.x + airborne * uFlutter.y * mix(0.6, 1.4, traits.y);
  float gust = gustAt(at.xy, 0.0).x;
  at.xy += (vec2(sin(swing), cos(0.7 * swing)) * uFlutter.x + uFall.xy * (gust * uFlutter.z)) * min(rise, 1.0);

  float opacity = uLook.w * step(float(slot) + luck.w, uCrowd.x) * smoothstep(0.0, 0.12, progress);
  // Under an eye that is high up, a cycle ends in the air.
  if (uClock.w > -uFall.w) opacity *= 1.0 - smoothstep(0.9, 1.0, progress);
  opacity *= clamp(4.0 - 4.0 * length(at.xy - uRange.xy) * uRange.z, 0.0, 1.0);
  if (uPlan.z > 0.0) opacity *= clamp(rise, 0.0, 1.0);
  else opacity *= 1.0 - indoorsAt(spot, cover);
  // The wind must not carry it under a roof, and a flat picture must not show it over a room.
  vec2 under = at.xy + uPictureUp * at.z;
  Cover above = coverAt(under);
  opacity *= (1.0 - indoorsAt(under, above)) * float(isFlat || toGo <= 0.0 || at.z >= above.z + clearance);

  vec3 colour = mix(uColour, uOtherColour, traits.z);
  if (uFlutter.w > 0.0 && toGo <= 0.0) {
    at.xy += corner() * (RING_RADIUS * radius);
    vec4 tint = vec4(colour, opacity * (1.0 - landed) * mix(0.3, 1.0, traits.y));
    placeParticle(at, uCamera * vec4(at, 1.0), 0.0, tint, vec2(SHAPE_RING, sqrt(landed)));
    return;
  }
  vec2 radii = vec2(radius);
  if (int(uLook.x) == SHAPE_LEAF) {
    // It tumbles, and shows its darker underside.
    float turn = cos(1.3 * swing);
    radii.x *= 0.7 * max(abs(turn), 0.3);
    colour *= 0.88 + 0.12 * turn;
  }
  // Rain comes in sheets.
  if (uLook.z > 0.0) opacity *= mix(0.45, 1.0, traits.y) * mix(0.75, 1.0, gust);
  float angle = TURN * traits.y + 0.9 * sin(swing) + 0.3 * swing;
  placeFacing(at, at + back * uLook.z, radii, angle, rise, vec4(colour, opacity * (1.0 - landed * landed)));
}
