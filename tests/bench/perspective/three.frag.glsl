uniform sampler2D tileset;
uniform vec3 fogColor;
uniform float fogNear;
uniform float fogFar;

in vec2 vUv;
in float vDepth;
flat in vec4 vTilesAndShade;

vec4 art(float id) {
  vec2 place = vec2(mod(id - 1.0, SHEET_TILES), floor((id - 1.0) / SHEET_TILES));
  return texture(tileset, (place + vUv) / SHEET_TILES);
}

void main() {
  vec3 colour = art(vTilesAndShade[0]).rgb;
  for (int layer = 1; layer < LAYERS; layer++) {
    if (vTilesAndShade[layer] == 0.0) continue;
    vec4 coat = art(vTilesAndShade[layer]);
    colour = coat.rgb + colour * (1.0 - coat.a);
  }
  gl_FragColor = vec4(mix(colour * vTilesAndShade.w, fogColor, smoothstep(fogNear, fogFar, vDepth)), 1.0);
}
