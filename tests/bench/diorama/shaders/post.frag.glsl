// Each pass of the tuned composer, chosen by a macro.

uniform sampler2D picture;
uniform sampler2D depth;
uniform sampler2D defocused;
uniform sampler2D glow;
uniform vec3 lens; // The distance in focus, and those of the near and far planes.
uniform vec2 reach; // The unit in which reads are spread.

in vec2 vUv;

const vec3 LUMINANCE = vec3(0.3, 0.59, 0.11);

vec4 read(vec2 away) {
  return textureLod(picture, vUv + away * reach, 0.0);
}

vec4 bothWays(vec2 away) {
  return read(away) + read(-away);
}

// From 0 in the sharp band to 1 at the top of the screen.
float blurHere() {
  float nearness = mix(1.0 / lens.y, 1.0 / lens.z, textureLod(depth, vUv, 0.0).r);
  return clamp(4.96 * abs(1.0 - lens.x * nearness) - 0.67, 0.0, 1.0);
}

vec4 brightPart(vec2 away) {
  vec4 colour = read(away);
  return colour * smoothstep(0.7, 1.0, 0.5 * (max(max(colour.r, colour.g), colour.b) + dot(colour.rgb, LUMINANCE)));
}

vec3 finished() {
  vec3 colour = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
  float blur = blurHere();
  if (blur > 0.0) colour = mix(colour, textureLod(defocused, vUv, 0.0).rgb, min(2.25 * blur, 1.0));
  colour += 0.4 * textureLod(glow, vUv, 0.0).rgb * (1.0 - colour);
  colour *= 1.3 / (1.0 + 0.3 * colour);
  float luminance = dot(colour, LUMINANCE);
  colour = mix(vec3(luminance), colour, 1.04) * mix(vec3(0.933, 0.941, 1.0), vec3(1.0, 0.953, 0.863), luminance);
  colour = mix(colour, smoothstep(0.0, 1.0, colour), 0.25);
  return colour * mix(vec3(1.0), vec3(0.05, 0.04, 0.14), 0.42 * smoothstep(0.06, 0.5, dot(vUv - 0.5, vUv - 0.5)));
}

void main() {
#if defined(SHRINK)
  gl_FragColor = vec4(read(vec2(0.0)).rgb, blurHere());
#elif defined(DISC)
  gl_FragColor = read(vec2(0.0));
  float radius = gl_FragColor.a;
  if (radius == 0.0) return;
  gl_FragColor += bothWays(radius * vec2(0.82, 0.22)) + bothWays(radius * vec2(0.22, 0.82));
  gl_FragColor += bothWays(radius * vec2(-0.6, 0.6)) + bothWays(radius * vec2(0.3, -0.08));
  gl_FragColor /= 9.0;
#elif defined(BRIGHT)
  gl_FragColor = 0.25 * (brightPart(vec2(-1)) + brightPart(vec2(1)) + brightPart(vec2(-1, 1)) + brightPart(vec2(1, -1)));
#elif defined(GLOW)
  gl_FragColor = 0.2 * read(vec2(0)) + 0.22 * bothWays(vec2(1.4)) + 0.12 * bothWays(vec2(3.4)) + 0.06 * bothWays(vec2(5.4));
#else
  gl_FragColor = vec4(finished(), 1.0);
#endif
}
