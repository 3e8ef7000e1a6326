const int KIND_GROUND = 0;
const int KIND_BLOCK = 1;
const int KIND_THING = 2;
const int KIND_SPRITE = 3;
const int KIND_HERO = 4;

// A point of the world, before it is lit. It shows as `colour * (ambient + lamps) + glow`.
struct Surface {
  vec3 colour; // Not premultiplied.
  float alpha;
  vec3 position; // In world pixels.
  vec3 normal;
  vec3 ambient;
  vec3 lamps;
  vec3 glow;
  int kind;
};
