import { CELL } from '../tiles/tile.js';

/** The fields with which a TMJ file of this many cells begins. */
export function mapHeader(size: { width: number; height: number }): object {
  return { type: 'map', version: '1.10', orientation: 'orthogonal', ...size, tilewidth: CELL, tileheight: CELL };
}
