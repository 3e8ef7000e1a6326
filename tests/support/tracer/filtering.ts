// The colours that a mipmap may mix into a pixel. A filter reaches as far to each side as the pixel is long on the art,
// which at a slant is many pixels of the screen.
import type { Ray, Sight } from './eyes.js';
import type { Surface } from './surfaces.js';
import { type Hit, isWithin, trace } from './trace.js';
import { along, distanceBetween } from './vectors.js';

type Colour = number | undefined;

/** In pixels' lengths: a texel may be one across, and the filter reads the next. */
const REACH = 2.5;
const STEPS = [-1, -0.5, -0.15, 0, 0.15, 0.5, 1].map((share) => share * REACH);
const OFFSETS = STEPS.flatMap((across) => STEPS.map((down) => [across, down] as const));

export function filteredInto(surfaces: readonly Surface[], sight: Sight, x: number, y: number): Colour[] {
  const ray = sight.rayAt(x, y);
  const neighbours = [sight.rayAt(x + 1, y), sight.rayAt(x, y + 1)];
  const colours: Colour[] = [];
  const hit = trace(surfaces, ray);
  for (const surface of surfaces.filter(isCutOut)) {
    const { distance, u, v } = surface.locate(ray);
    if (!isWithin(u, v) || !(distance > 0 && distance <= (hit?.distance ?? Infinity))) continue;
    const length = Math.max(
      ...neighbours.map((next) => surface.locate(next)).map((at) => Math.hypot(at.u - u, at.v - v)),
    );
    const found = OFFSETS.map(([across, down]) => surface.art(clamp(u + across * length), clamp(v + down * length)));
    colours.push(...found.filter((colour) => colour !== undefined));
    // Near a hole or its outline, what lies behind shows through.
    const isNearHole = found.includes(undefined) || !isWithin(u, v, -REACH * length);
    if (surface === hit?.surface && isNearHole) {
      return [
        ...colours,
        ...filteredInto(
          surfaces.filter((other) => other !== surface),
          sight,
          x,
          y,
        ),
      ];
    }
  }
  return hit && hit.surface.actor === undefined
    ? [...colours, ...inSamePlane(surfaces, hit, ray, neighbours)]
    : [...colours, hit?.colour];
}

function clamp(share: number): number {
  return Math.min(Math.max(share, 0), 1);
}

function isCutOut({ kind }: Surface): boolean {
  return kind === 'panel' || kind === 'door' || kind === 'sprite';
}

/** Tiles are filtered into their neighbours, hidden or not. */
function inSamePlane(surfaces: readonly Surface[], { surface, point }: Hit, ray: Ray, neighbours: Ray[]): Colour[] {
  const lengths = neighbours.map((next) =>
    distanceBetween(point, along(next.origin, next.direction, surface.locate(next).distance)),
  );
  const length = Math.max(...lengths, 0.5);
  const alike = surfaces.filter(({ kind, face }) => kind === surface.kind && face === surface.face);
  return OFFSETS.flatMap(([across, down]) => {
    const place = along(along(point, surface.axes[0], across * length), surface.axes[1], down * length);
    // The ground is filtered as one plan, whatever its heights, and into the plain around it.
    if (surface.kind === 'ground' && surface.face === 'top') {
      return [trace(alike, { origin: { ...place, z: 1000 }, direction: { x: 0, y: 0, z: -1 } })?.colour];
    }
    const found = trace(alike, { ...ray, origin: along(place, ray.direction, -1e-6) });
    return found && found.distance < 1e-3 ? [found.colour] : [];
  });
}
