import * as THREE from 'three';
import { axesOf } from '../../support/tracer/eyes.js';
import { along } from '../../support/tracer/vectors.js';
import { SCREEN, SHEET_TILES, TILE, imageOf } from '../views/scene.js';
import { type Face, facesIn, geometryOf } from './three-chunks.js';
import { skyMesh } from './three-sky.js';
import fragmentShader from './three.frag.glsl?raw';
import vertexShader from './three.vert.glsl?raw';
import { FOG, FRAMES, type Stage, type Tour, type TourOptions } from './tour.js';

/** Chunks are a quarter of the range across, up to this many cells. */
const LARGEST_CHUNK = 32;
/** In cells. No land is higher. */
const HIGHEST = 12;

export function startThree() {
  // Colours pass through unconverted, as ours do.
  THREE.ColorManagement.enabled = false;
  const renderer = new THREE.WebGLRenderer({ antialias: false });
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setSize(SCREEN.width, SCREEN.height);
  document.body.append(renderer.domElement);
  return renderer;
}

/** Unlit, single-sided chunk meshes, which three.js culls to the frustum and draws from near to far. */
export async function three(tour: Tour, options: TourOptions): Promise<Stage> {
  const renderer = startThree();
  const scene = new THREE.Scene();
  scene.background = new THREE.Color(FOG.colour);
  scene.fog = new THREE.Fog(FOG.colour, FOG.start * tour.range, tour.range);
  scene.matrixWorldAutoUpdate = false;
  if (options.view === 'mode7') scene.add(skyMesh(tour.eyeAt(0)));
  const tileset = await new THREE.TextureLoader().loadAsync(imageOf(options));
  tileset.flipY = false;
  tileset.magFilter = options.filtered ? THREE.LinearFilter : THREE.NearestFilter;
  tileset.minFilter = options.filtered ? THREE.LinearMipmapLinearFilter : THREE.NearestMipmapNearestFilter;
  const layers = tour.tilesAt(0, 0).length;
  const meshesOf = (options.contender === 'three' ? meshPerLayer : oneMesh)(tileset, layers);
  const side = Math.min(tour.range / TILE / 4, LARGEST_CHUNK);
  const degrees = THREE.MathUtils.radToDeg(tour.eyeAt(0).fieldOfView);
  const camera = new THREE.PerspectiveCamera(degrees, SCREEN.width / SCREEN.height, 1, tour.range);
  const look = (frame: number): void => {
    const eye = tour.eyeAt(frame);
    const ahead = along(eye, axesOf(eye).forward, 1);
    camera.position.set(eye.x, eye.z, eye.y);
    camera.lookAt(ahead.x, ahead.z, ahead.y);
  };
  const frustums = Array.from({ length: FRAMES }, (_, frame) => {
    look(frame);
    camera.updateMatrixWorld();
    const toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    return new THREE.Frustum().setFromProjectionMatrix(toClip);
  });
  // Only the chunks that the path can see are built, as in a game that streams them.
  for (let row = 0; row < options.cells; row += side) {
    for (let column = 0; column < options.cells; column += side) {
      const corners = [column, 0, row, column + side, HIGHEST, row + side].map((cells) => cells * TILE);
      const box = new THREE.Box3().setFromArray(corners);
      if (frustums.some((one) => one.intersectsBox(box))) scene.add(...meshesOf(facesIn(tour, column, row, side)));
    }
  }
  return { gl: renderer.getContext(), draw: () => renderer.render(scene, camera), look };
}

/** With stock materials: the upper layers are cut-out quads on top of the first. */
function meshPerLayer(map, layers: number) {
  const materials = Array.from(
    { length: layers },
    (_, layer) => new THREE.MeshBasicMaterial({ map, vertexColors: true, alphaTest: layer > 0 ? 0.5 : 0 }),
  );
  return (faces: Face[]) =>
    materials.map((material, layer) => {
      const worn = faces.filter(({ tiles }) => tiles[layer] !== 0);
      return Object.assign(new THREE.Mesh(geometryOf(worn, layer), material), { renderOrder: layer });
    });
}

/** With a shader of its own, which lays a face's tiles over one another in one pass. */
function oneMesh(tileset, layers: number) {
  tileset.premultiplyAlpha = true;
  const material = new THREE.ShaderMaterial({
    vertexShader,
    fragmentShader,
    fog: true,
    defines: { LAYERS: layers, SHEET_TILES: SHEET_TILES.toFixed(1) },
    uniforms: { ...THREE.UniformsUtils.clone(THREE.UniformsLib.fog), tileset: { value: tileset } },
  });
  return (faces: Face[]) => [new THREE.Mesh(geometryOf(faces), material)];
}
