// Adds the frame's water, light, fog and blending to a material's `surface`. All colours are premultiplied.

#ifdef CLIPPED
uniform vec2 uViewSize;
in vec3 vScreen;
#endif
#ifdef FOG
uniform vec3 uFogColour;
in float vFog;
#endif
#ifdef LIT
uniform sampler2D uLight; // A half is the art's own colour.
uniform vec4 uLightArea; // The least and the most `vLight` that the map serves.
uniform vec3 uAmbient;
in vec2 vLight;
#endif
#ifdef BLEND
uniform sampler2D uDrawn; // A copy of the target.
#endif

#ifdef PATCHED
// The frame's extension, which follows. It applies the light too, whose alpha is 1 outdoors.
vec4 patched(vec4 colour, vec4 light);
#endif

layout(location = 0) out vec4 fragmentColour;

void drawPixel() {
  vec4 colour = surface();
#ifdef CLIPPED
  vec2 onScreen = vScreen.xy / vScreen.z;
  if (any(lessThan(onScreen, vec2(0.0))) || any(greaterThan(onScreen, uViewSize))) discard;
#endif
#ifdef WATER
  colour = seenThroughWater(colour);
#endif
#ifdef LIT
  vec4 light = vec4(uAmbient, 1.0);
  if (all(lessThan(vec4(uLightArea.xy, vLight), vec4(vLight, uLightArea.zw)))) {
    light = vec4(2.0, 2.0, 2.0, 1.0) * textureLod(uLight, vLight, 0.0);
  }
#else
  const vec4 light = vec4(1.0);
#endif
#if defined(PATCHED)
  colour = patched(colour, light);
#elif defined(LIT)
  colour.rgb = min(colour.rgb * light.rgb, colour.a);
#endif
#ifdef FOG
  vec3 fog = uFogColour * colour.a;
#ifdef LIT
  // Fog is dark in the dark. Were it ever brighter than the sky, lamps would show through the thickest.
  fog *= min(light.rgb, uAmbient);
#endif
  float share = clamp(vFog, 0.0, 1.0);
  colour.rgb = mix(colour.rgb, fog, share * share * (3.0 - 2.0 * share));
#endif
#ifdef BLEND
  colour = blended(BLEND, colour, texelFetch(uDrawn, ivec2(gl_FragCoord.xy), 0));
#endif
  fragmentColour = colour;
}
