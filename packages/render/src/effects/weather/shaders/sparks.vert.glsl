// Sparks that fly from a source, slow down in the air and cool.

// Where the source is, from the anchor, and then where it was at steps of `TRAIL_STEP` seconds.
uniform vec4 uTrail[TRAIL_POINTS];
uniform vec4 uClock; // The whole cycles so far and the share of one; a cycle's seconds; and 1 if they leave one by one.
uniform vec4 uLaunch; // Their speed, and their acceleration downwards; the z of the floor; and the age of the second point.
uniform vec4 uSpray; // The wind in world pixels a second; how far they spread, from 0 to 1; and the source's own number.

// Per second: how fast the air takes their speed.
const float DRAG = 2.2;

vec3 sourceAt(float age) {
  float place = age < uLaunch.w ? age / uLaunch.w : 1.0 + (age - uLaunch.w) / TRAIL_STEP;
  int point = min(int(place), TRAIL_POINTS - 2);
  return mix(uTrail[point].xyz, uTrail[point + 1].xyz, place - float(point));
}

// How far one has come at an age. Its velocity tends to the one at which the air holds it.
vec3 flight(vec3 velocity, float age) {
  vec3 last = vec3(uSpray.xy, -uLaunch.y / DRAG);
  return last * age + (velocity - last) * ((1.0 - exp(-DRAG * age)) / DRAG);
}

void main() {
  ivec2 name = ivec2(gl_VertexID >> 2, uSpray.w);
  float cycles = uClock.y + uClock.w * randomOf(ivec4(name, -1, 0)).x;
  int cycle = (int(uClock.x) + int(cycles)) % CYCLES;
  vec4 luck = randomOf(ivec4(name, cycle, 0));
  vec4 traits = randomOf(ivec4(name, cycle, 1));
  float age = fract(cycles) * uClock.z;
  float cooled = fract(cycles) / mix(0.4, 1.0, luck.w);

  float up = 1.0 - 2.0 * uSpray.z * uSpray.z * luck.x;
  vec3 way = vec3(vec2(cos(TURN * luck.y), sin(TURN * luck.y)) * sqrt(max(1.0 - up * up, 0.0)), up);
  vec3 velocity = way * (uLaunch.x * mix(0.35, 1.0, luck.z));
  vec3 source = sourceAt(age);
  source.xy += sin(TURN * traits.xy + age * (4.0 + 5.0 * traits.yx)) * (0.03 * uLaunch.x * age);
  vec3 head = source + flight(velocity, age);
  vec3 tail = source + flight(velocity, max(age - uLook.z, 0.0));
  float floorZ = uLaunch.z + 0.3 * uLook.y;
  head.z = max(head.z, floorZ);
  tail.z = max(tail.z, floorZ);

  vec3 colour = mix(mix(uColour, vec3(1.0), 0.8), uColour, smoothstep(0.0, 0.45, cooled));
  colour = mix(colour, uOtherColour, smoothstep(0.45, 1.0, cooled));
  float flicker = 0.85 + 0.15 * sin(TURN * traits.z + 30.0 * age);
  float radius = uLook.y * mix(0.7, 1.3, traits.w) * (1.0 - 0.4 * min(cooled, 1.0));
  placeFacing(head, tail, vec2(radius), 0.0, 0.0, vec4(colour, flicker * (1.0 - smoothstep(0.7, 1.0, cooled))));
}
