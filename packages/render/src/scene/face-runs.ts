import { FACE, type Faces, columnOfFace, rowOfFace } from '../meshes/face-buffer.js';

/** Faces that follow one another in a mesh lie close together, so this many are culled as one. */
export const RUN_FACES = 12;

const known = /* @__PURE__ */ new WeakMap<Faces, Float64Array>();

/** A sphere around each run of a mesh's faces, as its x, y, z and radius. The mesh must never change. */
export function runSpheresOf(mesh: Faces, cellWidth: number, cellHeight: number): Float64Array {
  let spheres = known.get(mesh);
  if (!spheres) known.set(mesh, (spheres = /* @__NOINLINE__ */ surroundRuns(mesh, cellWidth, cellHeight)));
  return spheres;
}

function surroundRuns(mesh: Faces, cellWidth: number, cellHeight: number): Float64Array {
  const { faces, count } = mesh;
  const spheres = new Float64Array(4 * Math.ceil(count / RUN_FACES));
  const xOf = (face: number): number => columnOfFace(mesh, face) * cellWidth + faces[face * FACE.floats + FACE.x]!;
  const yOf = (face: number): number => rowOfFace(mesh, face) * cellHeight + faces[face * FACE.floats + FACE.y]!;
  const zOf = (face: number): number => faces[face * FACE.floats + FACE.z]!;
  for (let first = 0, at = 0; first < count; first += RUN_FACES, at += 4) {
    const end = Math.min(first + RUN_FACES, count);
    const middle = (first + end) >> 1;
    const [x, y, z] = [xOf(middle), yOf(middle), zOf(middle)];
    let radius = 0;
    for (let face = first; face < end; face++) {
      const away = Math.sqrt((xOf(face) - x) ** 2 + (yOf(face) - y) ** 2 + (zOf(face) - z) ** 2);
      radius = Math.max(radius, away + faces[face * FACE.floats + FACE.radius]!);
    }
    spheres.set([x, y, z, radius], at);
  }
  return spheres;
}
