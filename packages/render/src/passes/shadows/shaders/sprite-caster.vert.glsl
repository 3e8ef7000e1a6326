in vec4 aPosition; // In world pixels from the anchor.
in vec2 aUv;

centroid out vec2 vUv;

void main() {
  vUv = aUv;
  placeInWorld(aPosition.xyz, uCamera * aPosition, vec2(0.0));
}
