uniform vec2 uStageFocus; // The defocus that is ignored, and one over the further defocus at which the blur is full.

out float vBlur;

void stageFocusVertex(vec3 at, vec4 facing) {
  // As through a lens, blur follows the inverse of distance, and so does parallax.
  float defocus = abs(1.0 - uPlane.y / (1.0 + uPlane.x / uStageEye.z));
  // A stage is shallow, so the root gives its backdrops more blur than a lens would.
  vBlur = sqrt(clamp((defocus - uStageFocus.x) * uStageFocus.y, 0.0, 1.0));
}
