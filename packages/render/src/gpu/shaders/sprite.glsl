uniform sampler2D uAtlas;
uniform vec2 uTexel; // One over the atlas's size.

in vec2 vUv; // In texels.

vec4 surface() {
  return textureLod(uAtlas, vUv * uTexel, 0.0);
}
