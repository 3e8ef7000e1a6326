// The gusts of `gusts.ts`, which has the same sums.

#ifndef GUSTS_GLSL
#define GUSTS_GLSL

// For each of three waves, in turns: what a pixel east and a pixel south add to its phase, and its phase at the anchor.
uniform vec3 uGustEast;
uniform vec3 uGustSouth;
uniform vec3 uGustPhase;

// How many ripples there are from one gust to the next. It is whole, as phases are given without their whole turns.
const float RIPPLES = 4.0;

// From 1 at whole turns to 0 between them. It passes for a cosine, and costs less.
vec2 gustWave(vec2 turns) {
  vec2 ramp = abs(2.0 * fract(turns) - 1.0);
  return ramp * ramp * (3.0 - 2.0 * ramp);
}

// How hard it blows at a point that is given from the anchor, and the ripples that run along with that: both from 0 to 1.
// `lag` delays the ripples, in turns.
vec2 gustAt(vec2 at, float lag) {
  vec3 turns = uGustPhase + uGustEast * at.x + uGustSouth * at.y;
  vec2 slow = gustWave(turns.yz);
  float front = turns.x + 0.4 * slow.x;
  return gustWave(vec2(front, RIPPLES * front + lag)) * vec2(0.25 + 0.75 * slow.y, 1.0);
}

#endif
