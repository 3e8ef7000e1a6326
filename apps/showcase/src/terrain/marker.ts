import type { WorldView } from '@tileprism/render';
import { byId } from '../page/elements.js';
import { FIELD_OF_VIEW } from './flight.js';

/** In pixels of the screen. */
const BEAM_LENGTH = 90;

/** Marks on the chart where the free camera is, and with a beam as wide as its view, where it looks. */
export function showMarker(chart: WorldView, { camera, screen }: WorldView): void {
  const place = chart.toScreen({ x: camera.x, y: camera.y });
  if (!place) return;
  const widening = screen.width > screen.height ? screen.width / screen.height : 1;
  const half = Math.atan(Math.tan(FIELD_OF_VIEW / 2) * widening);
  const [ahead, aside] = [Math.cos(half) * BEAM_LENGTH, Math.sin(half) * BEAM_LENGTH];
  const beam = `M0 0L${ahead} ${-aside}A${BEAM_LENGTH} ${BEAM_LENGTH} 0 0 1 ${ahead} ${aside}z`;
  const transform = `translate(${place.x} ${place.y}) rotate(${(camera.heading * 180) / Math.PI})`;
  byId('marker-beam', SVGElement).setAttribute('d', beam);
  byId('marker', SVGElement).setAttribute('transform', transform);
}
