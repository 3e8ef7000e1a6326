// The vertices of a `QuadBatch`, which are already projected.

in vec4 aPosition;
in vec2 aUv;
in vec4 aColour;
in float aMode;
#ifdef LIT
in vec2 aLight;
#else
const vec2 aLight = vec2(0.0);
#endif

#ifdef SPRITE
// With multisampling, a pixel on the edge of a thin quad would otherwise read a neighbour in the atlas.
centroid out vec2 vUv;
out float vMode;
#else
out vec2 vUv;
#endif
#ifdef TINTED
out vec4 vColour;
#endif

void main() {
  vUv = aUv;
#ifdef SPRITE
  vMode = aMode;
#endif
#ifdef TINTED
  vColour = aColour;
#endif
#ifdef DESCRIBES_QUADS
  describeQuad(aPosition);
#endif
  place(aPosition, aPosition, aLight);
}
