uniform vec4 uViewColour;
uniform vec2 uViewSize;
uniform vec3 uFogColour;
uniform vec2 uFogRange;
#ifdef BLEND
uniform sampler2D uDrawn; // A copy of the target.
#endif

in vec4 vColour;
in vec3 vScreen;

out vec4 fragmentColour;

// `surface` comes from the material, whose source precedes this. All colours are premultiplied.
void main() {
  vec4 colour = surface() * vColour;
#ifdef CLIPPED
  vec2 onScreen = vScreen.xy / vScreen.z;
  if (any(lessThan(onScreen, vec2(0.0))) || any(greaterThan(onScreen, uViewSize))) discard;
#endif
#ifdef FOG
  colour.rgb = mix(colour.rgb, uFogColour * colour.a, smoothstep(uFogRange.x, uFogRange.y, vScreen.z));
#endif
#ifdef BLEND
  colour = blended(BLEND, colour, texelFetch(uDrawn, ivec2(gl_FragCoord.xy), 0));
#endif
  fragmentColour = colour * uViewColour;
}
