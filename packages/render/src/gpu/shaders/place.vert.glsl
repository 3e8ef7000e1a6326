// What every vertex shader hands on to `quad.frag.glsl`.

uniform mat3 uViewToClip;
uniform vec4 uViewColour;
uniform vec4 uLightMapping; // Where in the light map the vertices' own origin is, and what a world pixel adds.

// For meshes whose shared vertices are drawn by different shaders. GLSL wants this before `gl_Position` is first used.
#ifdef INVARIANT
invariant gl_Position;
#endif
#ifdef TINTED
SHADING out vec4 vColour;
#endif
#ifdef CLIPPED
out vec3 vScreen;
#endif
#ifdef FOG
out float vDistance;
#endif
#ifdef LIT
out vec2 vLight;
#endif

// `position` is as a `Quad` holds its corners, and `lit` is where the vertex takes its light.
void place(vec4 position, vec4 colour, vec2 lit) {
#ifdef TINTED
  vColour = colour * uViewColour;
#endif
#ifdef CLIPPED
  vScreen = position.xyw;
#endif
#ifdef FOG
  vDistance = position.w;
#endif
#ifdef LIT
  vLight = uLightMapping.xy + lit * uLightMapping.zw;
#endif
  gl_Position = vec4((uViewToClip * position.xyw).xy, position.zw);
}
