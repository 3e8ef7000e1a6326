import type { ArtView, CellRect, Layer, Point, TileMap, World } from '@tileprism/core';
import { TileprismError } from '@tileprism/core';
import { containsCell, geometryOf, intersect, streamOf } from '@tileprism/core/internal';
import { imagesOf, loadMapImages } from '../../art/images.js';
import type { Pixels } from '../../art/pixels.js';
import { TileArt } from '../../art/tile-art.js';
import { numberBetween } from '../../checks/arguments.js';
import { LayerSets } from '../../layers/layer-sets.js';
import { CHUNK_BITS } from '../../layers/occupancy.js';
import type { PopUpThing } from '../../layers/popped.js';
import { createRect } from '../../maths/rect.js';
import type { Corner } from '../shapes/faces.js';
import { PopUp, canPopUp } from './pop-up.js';

/** A quad that shows from the side from which its corners run clockwise. It has holes where its picture is clear. */
export interface PopUpFace {
  /** The art that its corners point into. */
  readonly picture: Pixels;
  /** Each is an x, y and z in world pixels, and then an x and y in the picture. */
  readonly corners: readonly Corner[];
}

/** A picture that stands and faces the eye. The point is the middle of its lower edge, in world pixels. */
export interface PopUpCutOut extends Point {
  /** The height of its lower edge, in world pixels. */
  readonly z: number;
  /** Its art, at a pixel to a world pixel. */
  readonly picture: Pixels;
}

/** The shapes of popped-up things. Equal things share their pictures, and animated tiles are at their first frame. */
export interface PopUpGeometry {
  /** The quads of all that is not a cut-out. */
  readonly faces: readonly PopUpFace[];
  /** The billboards, such as trees. */
  readonly cutOuts: readonly PopUpCutOut[];
}

/** What pop-up makes of a map. It follows the changes to the map's cells, objects and layers. */
export interface PopUpModel {
  /** The angle from which the art is taken to be drawn. */
  readonly view: ArtView;
  /** Whether the map is taken to show rooms, with no sky. */
  readonly isIndoors: boolean;
  /** What the flat picture shows at a point of the world, or `undefined` where it shows nothing. */
  thingAt(point: Point): PopUpThing | undefined;
  /** The geometry of the things whose feet are in some cells, or anywhere on the map. */
  geometry(cells?: CellRect): PopUpGeometry;
}

/**
 * Reads a map's images and stands its art up, as raised views do by themselves. It needs no Pixi and no page. Given a world,
 * it heeds its gravity as they do.
 *
 * The result is the same in Node, in a worker and in a view.
 *
 * @throws {TileprismError} If an image is missing or damaged, or the map is not orthogonal or has no art.
 */
export async function loadPopUp(source: TileMap | World): Promise<PopUpModel> {
  const [map, hasGravity] = 'gravity' in source ? [source.map, source.gravity !== 0] : [source, false];
  await loadMapImages(map);
  if (!canPopUp(map, false)) {
    throw new TileprismError(
      'unsupported',
      'Only an orthogonal map with art, on cells of at least 4 whole pixels, pops up.',
    );
  }
  const art = new TileArt(map, imagesOf(map));
  const layers = new LayerSets(map, (id) => art.isSeeThrough(id));
  const shown = (): Layer[] => map.layers.filter((layer) => layers.isInWorld(layer));
  const popUp = new PopUp(art, shown(), hasGravity);
  let hasNews = false;
  // It holds nothing that the map does not, so it never needs to stop listening.
  geometryOf(map).changes.subscribe((change) => {
    if (change.kind === 'object') popUp.followObject(change);
    hasNews ||= change.kind === 'layers' || change.kind === 'level';
    popUp.forget();
  });
  streamOf(map)?.addViewer({
    area: createRect(),
    followed: undefined,
    prepare: (images) => imagesOf(map).loadForMap(images, map.read),
  });
  const current = (): PopUp => {
    if (hasNews) popUp.followLevels(shown());
    hasNews = false;
    return popUp;
  };
  return {
    view: popUp.setting.view,
    isIndoors: popUp.setting.isIndoors,
    thingAt: (point) =>
      current().thingAt({ x: numberBetween('point.x', point?.x), y: numberBetween('point.y', point.y) }),
    geometry: (cells = map.bounds) => geometryIn(map, current(), intersect(cells, map.bounds)),
  };
}

function geometryIn(map: TileMap, popUp: PopUp, cells: CellRect): PopUpGeometry {
  const faces: PopUpFace[] = [];
  const cutOuts: PopUpCutOut[] = [];
  for (let y = cells.row >> CHUNK_BITS; y <= (cells.row + cells.rows - 1) >> CHUNK_BITS; y++) {
    for (let x = cells.column >> CHUNK_BITS; x <= (cells.column + cells.columns - 1) >> CHUNK_BITS; x++) {
      const chunk = popUp.chunk(x, y);
      for (const solid of chunk.solids) {
        if (!containsCell(cells, solid.column, solid.row)) continue;
        const ground = map.elevationAt(solid.column, solid.row);
        const raise = (corner: Corner): Corner => [corner[0], corner[1], corner[2] + ground, corner[3], corner[4]];
        for (const { picture, corners } of solid.faces)
          faces.push({ picture: picture.still, corners: corners.map(raise) });
      }
      for (const { picture, foot, address } of chunk.cutOuts) {
        const { column, row } = address!;
        if (containsCell(cells, column, row))
          cutOuts.push({ ...foot, z: map.elevationAt(column, row), picture: picture.still });
      }
    }
  }
  return { faces, cutOuts };
}
