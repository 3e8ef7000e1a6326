// The 2D path's fog needs no more than the light does, so particles describe nothing.

void describeSurface(vec3 at, float rise, vec4 facing) {}
