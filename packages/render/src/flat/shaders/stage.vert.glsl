// Works out where in a world seen from the side each vertex is, from where it is on screen. Its z is towards the viewer.

uniform vec4 uStageScreen; // Where the anchor is on screen, and the world pixels in one of the screen's.
uniform vec3 uStageEye; // From the anchor.
uniform vec4 uPlane; // How far behind the actors it lies, its parallax, its `SurfaceKind` and its `Shadowed`.

#define DESCRIBES_QUADS
void describeQuad(vec4 position) {
  // A plane is drawn as a flat picture, whose w is 1. The faces of the ground run back from the actors, in perspective.
  float depth = uPlane.x + (position.w - 1.0) * uStageEye.z;
  vec2 amongActors = (position.xy / position.w - uStageScreen.xy) * uStageScreen.z;
  vec2 at = amongActors + (amongActors - uStageEye.xy) * (depth / uStageEye.z);
  describeSurface(vec3(at, -depth), 0.0, vec4(0.0, 0.0, 1.0, uPlane.z));
}
