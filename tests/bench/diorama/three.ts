// The diorama in three.js, whose axes are x east, y up and z south.
import * as THREE from 'three';
import type { Canvas } from '../frames.js';
import { startThree } from '../perspective/three.js';
import { SCREEN } from '../views/scene.js';
import { stockComposer, tunedComposer } from './three-composers.js';
import { sunlight } from './three-sun.js';
import { townMeshes } from './three-town.js';
import { EYE_DISTANCE, type Town, eyeOver } from './town.js';

/** @param hasOwnShaders Whether shaders written for this scene take the place of the stock material and passes. */
export async function three(town: Town, hasOwnShaders: boolean): Promise<Canvas> {
  const renderer = startThree();
  renderer.shadowMap.enabled = true;
  const degrees = THREE.MathUtils.radToDeg(eyeOver(town.hero).fieldOfView);
  const camera = new THREE.PerspectiveCamera(degrees, SCREEN.width / SCREEN.height, EYE_DISTANCE / 4, 2 * EYE_DISTANCE);
  const target = new THREE.Vector3();
  const aim = (): void => {
    const eye = eyeOver(town.hero);
    camera.position.set(eye.x, eye.z, eye.y);
    camera.lookAt(target.set(town.hero.middle.x, 0, town.hero.middle.y));
  };
  aim();

  const sun = sunlight(camera, target);
  const { meshes, moveActors } = await townMeshes(town, hasOwnShaders);
  const scene = new THREE.Scene().add(...sun.lights, ...meshes);
  const composer = (hasOwnShaders ? tunedComposer : stockComposer)(renderer, scene, camera);
  return {
    gl: renderer.getContext(),
    draw() {
      aim();
      sun.follow();
      moveActors();
      composer.render();
    },
  };
}
