import { type Rect, type TileMap, TileprismError, World } from '@tileprism/core';
import { RenderTexture, type Renderer, type Texture } from 'pixi.js';
import { aimParallel } from '../camera/parallel.js';
import { flag, numberBetween, optionCheck, refuse } from '../checks/arguments.js';
import { exportPipeline } from '../flat/flat-pipeline.js';
import { maxTextureSize, requireWebGL2 } from '../gpu/webgl2.js';
import { editorBounds } from '../layers/cells.js';
import { WHITE } from '../light/lighting.js';
import { editorLayout } from '../maths/layout.js';
import type { Projection } from './projection.js';
import { WorldView } from './world-view.js';

/** What {@link renderMap} takes. */
export interface RenderMapOptions {
  /** Whether collision tiles and other marks are drawn, as the editor draws them. True by default. */
  readonly marks?: boolean;
}

const checkOptions = /* @__PURE__ */ optionCheck<RenderMapOptions>({ marks: true });

/**
 * A picture of the map as its editor draws it, for a minimap or a thumbnail: one texel to a pixel of art, on a
 * transparent background, with the first frame of each animation and without light, parallax, shapes or text. It needs
 * no world and no view.
 *
 * On an isometric map, tile objects are ordered by their own `y`, as in Tiled's exported images, whereas a view orders
 * them down the screen.
 *
 * @param rect In the editor's screen pixels, and by default {@link editorBounds}. Of a streamed map it shows the levels
 * that are loaded, so await `map.loadAround` first.
 * @returns A texture that is yours to destroy. It does not follow later edits, and must be drawn again after a lost
 * WebGL context.
 * @throws {TileprismError} With `limit-exceeded` if the picture does not fit one texture, or `webgl2-required` while
 * the context is lost.
 */
export async function renderMap(
  renderer: Renderer,
  map: TileMap,
  rect?: Rect,
  options: RenderMapOptions = {},
): Promise<Texture> {
  const webgl = requireWebGL2(renderer);
  const most = maxTextureSize(webgl);
  if (typeof map?.traitsAt !== 'function') refuse('map', 'a TileMap, such as loadMap resolves to', map);
  const { x, y, width, height } = rect ? checkRect(rect) : wholeMap(map);
  if (width > most || height > most) {
    const problem = `A picture of ${width} × ${height} pixels is more than this GPU's largest texture, ${most} × ${most}.`;
    throw new TileprismError('limit-exceeded', `${problem} Give renderMap a smaller rectangle.`);
  }

  const projection = stillPicture(x, y, flag('marks', checkOptions('The options', options).marks ?? true));
  const view = await WorldView.create({
    renderer,
    world: new World(map),
    projection,
    width,
    height,
    sampling: 'nearest',
    ambient: WHITE,
    indoors: WHITE,
  });
  const texture = RenderTexture.create({ width, height, resolution: 1 });
  try {
    if (webgl.gl.isContextLost()) {
      throw new TileprismError('webgl2-required', 'The WebGL context is lost. Call renderMap once it is restored.');
    }
    renderer.render({ container: view, target: texture, clearColor: [0, 0, 0, 0] });
    return texture;
  } catch (error) {
    texture.destroy(true);
    throw error;
  } finally {
    view.destroy();
  }
}

function checkRect({ x, y, width, height }: Rect): Rect {
  return {
    x: numberBetween('rect.x', x),
    y: numberBetween('rect.y', y),
    width: Math.ceil(numberBetween('rect.width', width, 0)),
    height: Math.ceil(numberBetween('rect.height', height, 0)),
  };
}

/** An infinite map may have no cells at all, and a texture needs a pixel. */
function wholeMap(map: TileMap): Rect {
  const { x, y, width, height } = editorBounds(map);
  return { x, y, width: Math.max(1, Math.ceil(width)), height: Math.max(1, Math.ceil(height)) };
}

/** Puts a point of the editor's picture at the view's top-left, whatever the screen's pixel ratio. */
function stillPicture(left: number, top: number, withMarks: boolean): Projection {
  const pipeline = exportPipeline(withMarks);
  return {
    name: 'still',
    isProjection: true,
    aim({ world: { map } }, camera) {
      const { screen, centre } = camera;
      const overhead = map.grid.orientation !== 'isometric';
      screen.resolution = camera.zoom = 1;
      centre.x = left + Math.round(screen.width / 2);
      centre.y = top + Math.round(screen.height / 2);
      aimParallel(camera, { layout: editorLayout(map.grid), overhead, flattens: true, bounded: false });
    },
    pipelineFor: () => pipeline,
  };
}
