import * as THREE from 'three';
import { SUN } from './town.js';

/** In world pixels: nothing in the town is taller. */
const HIGHEST = 64;
/** In texels. With it, the filter's five reads spread as far as our four do. */
const FILTER_RADIUS = 1;

/**
 * An ambient light, and a directional one whose shadow map just holds what the camera sees. As in ours, a texel covers a
 * square pixel of the ground, and the map moves by whole texels.
 *
 * @param target The point that the camera looks at, from a side that never changes.
 */
export function sunlight(camera, target) {
  const { heading, altitude, shadowColour } = SUN;
  const shade = new THREE.Color(shadowColour);
  // Together they leave level ground its own colour.
  const light = new THREE.DirectionalLight(new THREE.Color(0xffffff).sub(shade), Math.PI / Math.sin(altitude));
  const toSun = new THREE.Vector3().setFromSphericalCoords(1, Math.PI / 2 - altitude, Math.PI / 2 - heading);
  const toWorld = new THREE.Matrix4().lookAt(toSun, new THREE.Vector3(), THREE.Object3D.DEFAULT_UP);
  const toLight = toWorld.clone().invert();
  const texel = new THREE.Vector3(1, Math.sin(altitude), 1);

  const seen = cornersSeen(camera).map((corner) => corner.sub(target).applyMatrix4(toLight).divide(texel));
  const { min, max } = new THREE.Box3().setFromPoints(seen).expandByScalar(2 + FILTER_RADIUS);
  light.castShadow = true;
  light.shadow.mapSize.set(max.ceil().x - min.floor().x, max.y - min.y);
  Object.assign(light.shadow, { radius: FILTER_RADIUS, normalBias: 1.5 });
  const sides = { left: min.x, right: max.x, bottom: min.y * texel.y, top: max.y * texel.y };
  Object.assign(light.shadow.camera, sides, { near: -max.z - HIGHEST / Math.sin(altitude), far: -min.z });
  light.shadow.camera.updateProjectionMatrix();

  return {
    lights: [new THREE.AmbientLight(shade, Math.PI), light, light.target],
    follow(): void {
      light.position.copy(target).applyMatrix4(toLight).divide(texel).round().multiply(texel).applyMatrix4(toWorld);
      light.target.position.subVectors(light.position, toSun);
    },
  };
}

/** Where the rays through the screen's corners meet the ground, and the height of the tallest roof. */
function cornersSeen(camera) {
  camera.updateMatrixWorld();
  const caster = new THREE.Raycaster();
  return [0, 1, 2, 3].flatMap((corner) => {
    caster.setFromCamera(new THREE.Vector2(corner % 2 ? 1 : -1, corner < 2 ? 1 : -1), camera);
    const levels = [0, HIGHEST].map((height) => new THREE.Plane(THREE.Object3D.DEFAULT_UP, -height));
    return levels.map((level) => caster.ray.intersectPlane(level, new THREE.Vector3()));
  });
}
