// What storeys make of a face: whose light it takes, and whether it is cut away.

import { ANY_LEVEL } from '../layers/storeys.js';
import {
  FACE,
  FaceKind,
  type Faces,
  columnOfFace,
  isRoof,
  kindOfFace,
  rowOfFace,
  slabOfFace,
} from '../meshes/face-buffer.js';
import type { Frame } from './frame.js';
import { ASIDE, LIGHT_OFFSET } from './light-levels.js';

const point = new (class {
  x = 0;
  y = 0;
  z = 0;
})();

const roof = { bottom: 0.5 };

/** The top of a block has the light of the storey that it stands on, even where it reaches the next one's floor. */
export function levelOfFace({ map: { grid }, storeys }: Frame, mesh: Faces, face: number): number {
  const { faces } = mesh;
  const at = face * FACE.floats;
  const normalZ = faces[at + FACE.normalZ]!;
  const column = columnOfFace(mesh, face);
  const row = rowOfFace(mesh, face);
  const east = Math.sign(faces[at + FACE.normalX]!) | 0;
  const south = Math.sign(faces[at + FACE.normalY]!) | 0;
  const isStraight = east === 0 || south === 0;
  if (isStraight && storeys.slabsAt(column, row).length + storeys.slabsAt(column + east, row + south).length === 0)
    return 0;
  // A choice between fractions would allocate them.
  const away = LIGHT_OFFSET * Number(normalZ === 0);
  const side = kindOfFace(mesh, face) === FaceKind.floor && normalZ > 0 ? 1 : -1;
  point.x = (column + faces[at + FACE.normalX]! * away) * grid.cellWidth + faces[at + FACE.x]!;
  point.y = (row + faces[at + FACE.normalY]! * away) * grid.cellHeight + faces[at + FACE.y]!;
  point.z = faces[at + FACE.z]! + side * ASIDE;
  const level = storeys.levelAt(point);
  return level === ANY_LEVEL ? 0 : level;
}

/** As `Cutaway.cutsAt`. A ceiling over the ground goes too, or it would hide the room from a hero on the stairs. */
export function cutsOfFace({ cutaway }: Frame, mesh: Faces, face: number): number {
  if (!cutaway.isActive) return 0;
  const column = columnOfFace(mesh, face);
  const row = rowOfFace(mesh, face);
  if (!isRoof(mesh, face)) return cutaway.cutsOfSlab(column, row, slabOfFace(mesh, face));
  roof.bottom = mesh.faces[face * FACE.floats + FACE.z]!;
  return cutaway.cutsAt(column, row, roof);
}
