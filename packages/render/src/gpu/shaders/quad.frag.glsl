#ifdef TINTED
SHADING in vec4 vColour;
#endif
#ifdef CLIPPED
uniform vec2 uViewSize;
in vec3 vScreen;
#endif
#ifdef FOG
uniform vec3 uFogColour;
uniform vec2 uFogRange;
in float vDistance;
#endif
#ifdef LIT
uniform sampler2D uLight; // A half is the art's own colour.
in vec2 vLight;
#endif
#ifdef BLEND
uniform sampler2D uDrawn; // A copy of the target.
#endif

out vec4 fragmentColour;

// `surface` comes from the material, whose source precedes this. All colours are premultiplied.
void main() {
  vec4 colour = surface();
#ifdef TINTED
  colour *= vColour;
#endif
#if defined(SOLID_PART)
  if (colour.a < 0.99) discard;
#elif defined(SHEER_PART)
  if (colour.a >= 0.99) discard;
#elif defined(CUT_OUT)
  if (colour.a < 0.5) discard;
  colour /= colour.a;
#endif
#ifdef CLIPPED
  vec2 onScreen = vScreen.xy / vScreen.z;
  if (any(lessThan(onScreen, vec2(0.0))) || any(greaterThan(onScreen, uViewSize))) discard;
#endif
#ifdef FOG
  colour.rgb = mix(colour.rgb, uFogColour * colour.a, smoothstep(uFogRange.x, uFogRange.y, vDistance));
#endif
#ifdef LIT
  // After the fog, which is dark in the dark.
  colour.rgb = min(colour.rgb * 2.0 * textureLod(uLight, vLight, 0.0).rgb, colour.a);
#endif
#ifdef BLEND
  colour = blended(BLEND, colour, texelFetch(uDrawn, ivec2(gl_FragCoord.xy), 0));
#endif
  fragmentColour = colour;
}
