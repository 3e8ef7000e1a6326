in vec4 aPosition;
in vec2 aUv;
in vec4 aColour;
in vec4 aCells;
#ifdef LIT
in vec2 aLight;
#else
const vec2 aLight = vec2(0.0);
#endif

out vec2 vUv;
flat out vec4 vCells;

void main() {
  vUv = aUv;
  vCells = round(aCells * 255.0);
  place(aPosition, aColour, aLight);
}
