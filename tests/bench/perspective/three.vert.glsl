in vec4 tilesAndShade;

out vec2 vUv;
out float vDepth;
flat out vec4 vTilesAndShade;

void main() {
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  vUv = uv;
  vDepth = gl_Position.w;
  vTilesAndShade = tilesAndShade;
}
