// The town as merged meshes, made from the faces and cut-outs that pop-up gives our own view.
import { frameOf } from '@tileprism/core';
import { type PopUpCutOut, type PopUpFace, loadPopUp } from '@tileprism/render/pop-up';
import * as THREE from 'three';
import { CELL } from '../../support/art/bitmap.js';
import { axesOf } from '../../support/tracer/eyes.js';
import type { Vector } from '../../support/tracer/vectors.js';
import { FRAMES, SIZE, paintSheet } from '../actors/scene.js';
import fragmentShader from './shaders/shadowed.frag.glsl?raw';
import vertexShader from './shaders/shadowed.vert.glsl?raw';
import { atlasOf, groundTexture, textureOf } from './three-art.js';
import { PLAN, SUN, type Town, eyeOver } from './town.js';

/** In cells: the side of the squares that are merged, and culled together. */
const CHUNK = 32;
/** A quad's corners, clockwise from its top-left, as shares of its width and height. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

type Atlas = ReturnType<typeof atlasOf>;
type Axes = Record<'right' | 'up', Vector>;

export async function townMeshes({ world, hero }: Town, hasOwnShaders: boolean) {
  const model = await loadPopUp(world.map);
  const side = PLAN.length / CHUNK;
  const chunks = Array.from({ length: side * side }, (_, at) =>
    model.geometry({ column: (at % side) * CHUNK, row: Math.floor(at / side) * CHUNK, columns: CHUNK, rows: CHUNK }),
  );
  const atlas = atlasOf(chunks.flatMap(({ faces, cutOuts }) => [...faces, ...cutOuts].map(({ picture }) => picture)));
  const shadowed = hasOwnShaders ? ownMaterial : (options: object) => new THREE.MeshLambertMaterial(options);
  const faceMaterial = shadowed({ map: atlas.texture, alphaTest: 0.5, shadowSide: THREE.DoubleSide });
  const cutOutMaterial = spriteMaterial(atlas.texture);
  // As ours do, sprites face the eye, and cast the shadow of a picture that stands and faces the sun.
  const facings = [axesOf(eyeOver(hero)), axesOf({ heading: SUN.heading + Math.PI })];

  const ground = new THREE.Mesh(groundGeometry(), shadowed({ map: await groundTexture() }));
  const actors = spriteMesh(world.actors.length, spriteMaterial(textureOf(paintSheet())));
  const meshes = [
    // It comes last, so that what it hides is not shaded.
    Object.assign(ground, { receiveShadow: true, renderOrder: 1 }),
    Object.assign(actors, { frustumCulled: false }),
    ...chunks.flatMap(({ faces, cutOuts }) => [
      Object.assign(new THREE.Mesh(facesGeometry(faces, atlas), faceMaterial), {
        castShadow: true,
        receiveShadow: true,
      }),
      placeCutOuts(spriteMesh(cutOuts.length, cutOutMaterial), cutOuts, atlas, facings),
    ]),
  ];
  for (const mesh of meshes) mesh.matrixAutoUpdate = false;

  const { position, uv } = actors.geometry.attributes;
  position.usage = uv.usage = THREE.DynamicDrawUsage;
  const moveActors = (): void => {
    for (const [index, { middle, sprite, heading }] of world.actors.entries()) {
      const { x, y } = frameOf(sprite!.sheet, 'walk', heading, world.time);
      const art = [x, y, x + SIZE, y + SIZE].map((pixels) => pixels / (FRAMES * SIZE));
      setSprite(actors, index, { x: middle.x, y: middle.y, z: 0, width: SIZE, height: SIZE }, art, facings);
    }
    position.needsUpdate = uv.needsUpdate = true;
  };
  return { meshes, moveActors };
}

/** It takes its light from the vertices, and only the shadow in each pixel. */
function ownMaterial({ map, ...options }) {
  const uniforms = { ...THREE.UniformsUtils.clone(THREE.UniformsLib.lights), art: { value: map } };
  // The shadow pass looks for holes in a material's `map`.
  return Object.assign(new THREE.ShaderMaterial({ vertexShader, fragmentShader, uniforms, lights: true, ...options }), {
    map,
  });
}

/** Unlit, so sprites take no shadows. */
function spriteMaterial(map) {
  return new THREE.MeshBasicMaterial({ map, alphaTest: 0.5, shadowSide: THREE.DoubleSide });
}

/** From the corners of quads, four to each and clockwise. */
function quadsOf(positions: ArrayLike<number>, uvs: ArrayLike<number>) {
  const corners = Array.from({ length: positions.length / 12 }, (_, quad) =>
    [0, 2, 1, 0, 3, 2].map((at) => 4 * quad + at),
  );
  return new THREE.BufferGeometry()
    .setAttribute('position', new THREE.Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2))
    .setIndex(corners.flat());
}

function groundGeometry() {
  const side = PLAN.length * CELL;
  const geometry = quadsOf(
    CORNERS.flatMap(([x, y]) => [x * side, 0, y * side]),
    CORNERS.flat(),
  );
  geometry.computeVertexNormals();
  return geometry;
}

function facesGeometry(faces: readonly PopUpFace[], { uvOf }: Atlas) {
  const geometry = quadsOf(
    faces.flatMap(({ corners }) => corners.flatMap(([x, y, z]) => [x, z, y])),
    faces.flatMap(({ picture, corners }) => corners.flatMap((corner) => uvOf(picture, corner[3], corner[4]))),
  );
  geometry.computeVertexNormals();
  return geometry;
}

/** Room for two quads to a sprite. The first half of them is seen, and the second casts shadows. */
function spriteMesh(count: number, material) {
  const geometry = quadsOf(new Float32Array(24 * count), new Float32Array(16 * count));
  return Object.assign(new THREE.Mesh(geometry, material), {
    castShadow: true,
    onBeforeRender: () => geometry.setDrawRange(0, 6 * count),
    onBeforeShadow: () => geometry.setDrawRange(6 * count, 6 * count),
  });
}

function placeCutOuts(mesh, cutOuts: readonly PopUpCutOut[], { uvOf }: Atlas, facings: readonly Axes[]) {
  for (const [index, { picture, ...foot }] of cutOuts.entries()) {
    const { width, height } = picture;
    setSprite(
      mesh,
      index,
      { ...foot, width, height },
      [...uvOf(picture, 0, 0), ...uvOf(picture, width, height)],
      facings,
    );
  }
  return mesh;
}

/** @param art The left, top, right and bottom of its picture in the texture. */
function setSprite(
  { geometry: { attributes } },
  index: number,
  { x, y, z, width, height }: Vector & { width: number; height: number },
  art: readonly number[],
  facings: readonly Axes[],
): void {
  const { position, uv } = attributes;
  for (const [half, { right, up }] of facings.entries()) {
    for (const [corner, [u, v]] of CORNERS.entries()) {
      const [at, across, above] = [
        (half * position.count) / 2 + 4 * index + corner,
        (u - 0.5) * width,
        (1 - v) * height,
      ];
      position.setXYZ(at, x + across * right.x + above * up.x, z + above * up.z, y + across * right.y + above * up.y);
      uv.setXY(at, art[2 * u], art[2 * v + 1]);
    }
  }
}
