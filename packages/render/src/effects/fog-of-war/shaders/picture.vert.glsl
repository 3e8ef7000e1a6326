// The 2D path's fog needs no more than the light does, so sprites and particles describe nothing.

void describeQuad() {}

void describeSurface(vec3 at, float rise, vec4 facing) {}
