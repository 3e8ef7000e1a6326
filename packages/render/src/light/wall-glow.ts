import type { Glow } from './sweep.js';

/** Over this many texels a wall goes from the light of the floor beside it to its own. */
const RIM = 2;

/**
 * Carries the light of the floor onto the walls beside it, dying away towards their far sides. A wall's outermost
 * texels are never brighter than the floor that they touch, since a linear filter would spread them onto it.
 *
 * @param walls 1 for each cell of the glow that is a wall, row by row.
 * @param density Texels along a cell.
 */
export function lightWalls(glow: Glow, walls: Uint8Array, density: number): void {
  const columns = glow.width / density;
  const rows = glow.height / density;
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1, cell = row * columns + 1; column < columns - 1; column++, cell++) {
      if (!walls[cell]) continue;
      const corner = row * density * glow.width + column * density;
      for (let y = 0; y < density; y++) {
        for (let x = 0; x < density; x++) glow.texels[corner + y * glow.width + x] = 0;
      }
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          if (walls[cell + dy * columns + dx]) continue;
          // The corner of a room touches the floor only at a point.
          if (dx * dy === 0 || (walls[cell + dx] && walls[cell + dy * columns])) spread(glow, corner, density, dx, dy);
        }
      }
      if (density < 2 * RIM) continue;
      for (let sign = -1; sign <= 1; sign += 2) {
        if (!walls[cell + sign]) dimRim(glow, corner, density, sign, 1, glow.width);
        if (!walls[cell + sign * columns]) dimRim(glow, corner, density, sign, glow.width, 1);
      }
    }
  }
}

function spread({ texels, width }: Glow, corner: number, density: number, dx: number, dy: number): void {
  const last = density - 1;
  const scale = last > 0 ? 1 / (last * last) : 0;
  for (let y = 0; y < density; y++) {
    const from = corner + (dy === 0 ? y : dy < 0 ? -1 : density) * width;
    const depthY = dy === 0 ? 0 : dy < 0 ? y : last - y;
    const share = 1 - depthY * depthY * scale;
    for (let x = 0, at = corner + y * width; x < density; x++, at++) {
      const floor = texels[from + (dx === 0 ? x : dx < 0 ? -1 : density)]!;
      if (floor <= texels[at]!) continue;
      const depthX = dx === 0 ? 0 : dx < 0 ? x : last - x;
      const brightness = (floor * share * (1 - depthX * depthX * scale) + 0.5) | 0;
      if (brightness > texels[at]!) texels[at] = brightness;
    }
  }
}

/** `across` and `along` are the strides through the side and beside it. */
function dimRim({ texels }: Glow, corner: number, density: number, sign: number, across: number, along: number): void {
  for (let step = 0; step < density; step++) {
    const outside = corner + step * along + (sign < 0 ? -1 : density) * across;
    const floor = texels[outside]!;
    for (let depth = 0; depth < RIM; depth++) {
      const at = outside - sign * (depth + 1) * across;
      if (texels[at]! > floor) texels[at] = floor + ((texels[at]! - floor) * depth) / RIM;
    }
  }
}
