// What all particles share. They have no attributes: each four vertices are one, and its number decides all about it.

uniform vec4 uLens; // Screen pixels to a world pixel at a w of 1; the least and most radius on screen; 1 in perspective.
uniform vec4 uLook; // The shape, the radius in world pixels, the seconds that a streak spans, and the opacity.
uniform vec3 uColour;
uniform vec3 uOtherColour;

out vec4 vColour;
out vec4 vShape; // The point of the quad, from -1 to 1; the shape; and how far a ring has spread.

const float TURN = 6.2831853;
// In cells: particles fade out between these distances from the eye.
const float TOO_NEAR = 0.3;
const float FAR_ENOUGH = 1.0;

// Four numbers from 0 to 1 that depend on all four of a key. It is the PCG4D hash of Jarzynski and Olano.
vec4 randomOf(ivec4 key) {
  uvec4 bits = uvec4(key) * 1664525u + 1013904223u;
  for (int pass = 0; pass < 2; pass++) {
    bits.x += bits.y * bits.w;
    bits.y += bits.z * bits.x;
    bits.z += bits.x * bits.y;
    bits.w += bits.y * bits.z;
    bits ^= bits >> 16u;
  }
  return vec4(bits >> 8u) / 16777216.0;
}

vec2 corner() {
  return vec2(gl_VertexID & 2, (gl_VertexID ^ (gl_VertexID >> 1)) << 1 & 2) - 1.0;
}

// `rise` is in cells above its floor. A particle that cannot be seen shrinks to a point outside the picture.
void placeParticle(vec3 at, vec4 position, float rise, vec4 colour, vec2 shape) {
  if (colour.a < 0.004) position = vec4(0.0, 0.0, 2.0, 1.0);
  vColour = vec4(colour.rgb, 1.0) * colour.a;
  vShape = vec4(corner(), shape);
#ifdef PATCHED
  // It is lit as if it faced the sky, and its kind is that of a sprite.
  describeSurface(at, rise, vec4(0.0, 0.0, 1.0, 3.0));
#endif
  placeInWorld(at, position, vec2(0.0));
}

// A quad that faces the eye and reaches from `head` to `tail`. If those are one point, it is turned by `angle`.
void placeFacing(vec3 head, vec3 tail, vec2 radii, float angle, float rise, vec4 colour) {
  vec4 from = uCamera * vec4(head, 1.0);
  vec4 to = uCamera * vec4(tail, 1.0);
  if (uLens.w > 0.0) colour.a *= smoothstep(TOO_NEAR, FAR_ENOUGH, min(from.w, to.w) / uCell.y);
  vec2 run = to.xy / max(to.w, 1e-3) - from.xy / max(from.w, 1e-3);
  vec2 along = length(run) > 0.01 ? normalize(run) : vec2(cos(angle), sin(angle));
  // Thinner than a pixel it would flicker, so it gets fainter instead.
  vec2 wanted = min(radii * (uLens.x / max(from.w, 1e-3)), uLens.z);
  vec2 drawn = max(wanted, uLens.y);
  colour.a *= wanted.x / drawn.x;
  vec2 away = corner() * drawn;
  vec4 position = away.y > 0.0 ? to : from;
  position.xy += (vec2(along.y, -along.x) * away.x + along * away.y) * position.w;
  placeParticle(head, position, rise, colour, vec2(uLook.x, 0.0));
}
