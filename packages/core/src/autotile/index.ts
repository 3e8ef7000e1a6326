export type { CellPart, TerrainOptions, TerrainTile } from './options.js';
export { fillTerrain, paintTerrain } from './paint-terrain.js';
export type { TerrainName } from './stroke.js';
