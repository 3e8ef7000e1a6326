// The attributes are @pixi/tilemap's, in texels from the chunk's corner.
in vec2 aVertexPosition;
in vec2 aTextureCoord;
in float aAlpha;
uniform vec4 uChunk; // The corner on screen, and the size of a texel there.
uniform vec4 uChunkColour;

out vec2 vUv;

void main() {
  vUv = aTextureCoord;
  place(vec4(uChunk.xy + aVertexPosition * uChunk.zw, 0.0, 1.0), uChunkColour * aAlpha, vec2(0.0));
}
