// What the other Tileprism packages share with this one. It is no part of the API and changes without notice, which is
// why they ask for this package's exact version.

export { flag, record, refuse } from './checks/arguments.js';
export { type OptionCheck, optionCheck } from './checks/option-check.js';
export {
  HAS_HEIGHT,
  HAS_IRREGULAR_TILES,
  HAS_LIGHTING,
  OPTIONAL_PARTS,
  refuseWithout,
} from './checks/optional-parts.js';
export { bakeLevels, bakeMap } from './formats/baked/bake.js';
export { openBaked } from './formats/baked/open-baked.js';
export { READ_WITH_DISK } from './formats/files/disk.js';
export { checkSignal, untilAborted } from './formats/files/source.js';
export { NETWORK_REFUSAL } from './formats/files/network-refusal.js';
export { HTML_PAGE_CURE, isHtmlPage } from './formats/input/html-page.js';
export { type ImageSize, imageSizeOf, isAseprite } from './formats/input/image-size.js';
export { interpretedMap } from './formats/map-reading/interpreted-map.js';
export { popUpCorrectionsOf } from './formats/map-reading/pop-up-corrections.js';
export type { GeometryChange } from './geometry/change-feed.js';
export { type Geometry, geometryOf } from './geometry/geometry.js';
export { type MapLamp, objectLamp, tileLamps } from './geometry/lamps.js';
export type { TileVariant } from './geometry/layer-contents.js';
export { ARMS, armsAt, armsOfPanel, doorRunsSouth } from './geometry/panels.js';
export type { Convex } from './geometry/polygons/convex.js';
export { cutOutline } from './geometry/polygons/outline.js';
export { type SolidObject, solidObjectsIn } from './geometry/solids/solid-objects.js';
export {
  type Panel,
  type Span,
  type Structure,
  isDoor,
  isFlat,
  isShapeStated,
  storeyOf,
} from './geometry/structure.js';
export { containsCell, enclose, intersect, isSameRect } from './map/cell-rect.js';
export { type AxisDirection, directionOf } from './map/compass.js';
export { forEachDrawnTile } from './map/drawn-tiles.js';
export { BLEND_MODES } from './map/layer.js';
export { type MapStream, type MapViewer, streamOf } from './map/map-stream.js';
export { objectCorners } from './map/object-area.js';
export { rankOf } from './map/object-layer.js';
export { drawnOutline, isInside, rotate } from './map/outline.js';
export { type TilePlacement, objectPlacement, tilePlacement } from './map/tile-placement.js';
export { checkCorrections } from './guess/check-corrections.js';
export { phraseOf } from './guess/words.js';
export { intersects, wrapInto } from './maths/rect.js';
export * from './replication/index.js';
export { ClipMoment, frameAt } from './sheet/clips.js';
export { type FogCells, FogOfWar, cellsOfFog } from './sight/fog-of-war.js';
export { stopsSight } from './sight/viewpoint.js';
export { measureHeights } from './world/actor.js';
export { checkGridForSight } from './world/fog-memory.js';
export { type SolidEdge, actorGridCell, solidEdges } from './world/outlines.js';
export type { ActorHeights } from './world/surroundings.js';
