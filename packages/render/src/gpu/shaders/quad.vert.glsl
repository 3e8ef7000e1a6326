uniform mat3 uViewToClip;

#ifdef TILEMAP
// The attributes are @pixi/tilemap's, in texels from the chunk's corner.
in vec2 aVertexPosition;
in vec2 aTextureCoord;
in float aAlpha;
uniform vec4 uChunk; // The corner on screen, and the size of a texel there.
uniform vec4 uChunkColour;
#else
in vec4 aPosition; // As a `Quad` holds its corners.
in vec2 aUv;
in vec4 aColour;
in vec4 aCells;
#endif

out vec2 vUv;
out vec4 vColour;
out vec3 vScreen;
flat out vec4 vCells;

void main() {
#ifdef TILEMAP
  vec4 position = vec4(uChunk.xy + aVertexPosition * uChunk.zw, 0.0, 1.0);
  vUv = aTextureCoord;
  vColour = uChunkColour * aAlpha;
  vCells = vec4(0.0);
#else
  vec4 position = aPosition;
  vUv = aUv;
  vColour = aColour;
  vCells = round(aCells * 255.0);
#endif
  vScreen = position.xyw;
  gl_Position = vec4((uViewToClip * position.xyw).xy, position.zw);
}
