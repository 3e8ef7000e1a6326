// Checks in a page that a game's overhead layers cover the hero, and that its marks do not show.
import { type Layer, type Point, type TileMap, World, loadMap } from '@tileprism/core';
import { type Projection, WorldView, flat, mode7 } from '@tileprism/render';
import { RenderTexture, type Renderer } from 'pixi.js';
import { pictureOfMap } from '../support/canvas.js';
import { type Finding, type GameEntry, subjectOf } from './manifest.js';

const VIEW = 256;
/** The side of the hero's box, in pixels. */
const HERO = 2;
const MAGENTA = 0xff00ff;

export async function checkGamePictures(renderer: Renderer, entry: GameEntry, url: string): Promise<Finding[]> {
  const load = (): Promise<TileMap> => loadMap(url, { level: entry.level });
  const findings: Finding[] = [];
  for (const name of entry.overheadLayers) {
    findings.push({ subject: `${subjectOf(entry)}, ${name}`, ...(await checkCover(renderer, await load(), name)) });
  }
  for (const name of entry.hiddenLayers) {
    findings.push({ subject: `${subjectOf(entry)}, ${name}`, ...(await checkHidden(renderer, await load(), name)) });
  }
  return findings;
}

type Outcome = Omit<Finding, 'subject'>;

/** The hero stands behind the art of the layer, with every other layer hidden, and is seen once that goes too. */
async function checkCover(renderer: Renderer, map: TileMap, name: string): Promise<Outcome> {
  const layer = map.layer(name);
  for (const other of map.layers) other.visible = other === layer;
  const place = await thickestPlace(renderer, map, layer);
  const heroPixels = async (): Promise<number> => {
    const words = new Uint32Array((await draw(renderer, map, flat({ bounded: false }), place, true)).buffer);
    return words.filter((word) => (word & 0xffffff) === MAGENTA).length;
  };
  const behind = await heroPixels();
  layer.visible = false;
  const inTheOpen = await heroPixels();
  return {
    passed: behind < inTheOpen,
    detail: `covers ${inTheOpen - behind} of the hero's ${inTheOpen} pixels`,
  };
}

/** Views look the same whether the layer is visible or not. */
async function checkHidden(renderer: Renderer, map: TileMap, name: string): Promise<Outcome> {
  const layers = map.layers.filter((layer) => layer.name === name && layer.class !== 'AutoLayer');
  const [place = { x: 0, y: 0 }] = layers.flatMap((layer) => placesOn(map, layer));
  const wereVisible = layers.map(({ visible }) => visible);
  let differing = 0;
  for (const projection of [flat({ bounded: false }), mode7()]) {
    for (const [index, layer] of layers.entries()) layer.visible = wereVisible[index]!;
    const usual = await draw(renderer, map, projection, place, false);
    for (const layer of layers) layer.visible = false;
    const without = await draw(renderer, map, projection, place, false);
    differing += usual.filter((value, index) => value !== without[index]).length;
  }
  return { passed: differing === 0, detail: differing === 0 ? 'does not show' : 'shows' };
}

function placesOn(map: TileMap, layer: Layer): Point[] {
  if (layer.kind !== 'tiles') return layer.kind === 'objects' ? [...layer.objects] : [];
  const places: Point[] = [];
  layer.forEachTile(map.bounds, (column, row) => places.push(map.grid.cellToWorld(column, row)));
  return places;
}

/** The place where the visible layers are most opaque, among a few of a layer's cells. */
async function thickestPlace(renderer: Renderer, map: TileMap, layer: Layer): Promise<Point> {
  const places = placesOn(map, layer);
  const stride = Math.ceil(places.length / 8);
  const { tileWidth: width, tileHeight: height } = map;
  let best = { x: 0, y: 0, alpha: 0 };
  for (const middle of places.filter((_, index) => index % stride === 0)) {
    const cell = { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
    const { data } = await pictureOfMap(renderer, map, cell);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const alpha = data[4 * pixel + 3]!;
      if (alpha > best.alpha)
        best = { x: cell.x + (pixel % width) + 1, y: cell.y + Math.floor(pixel / width) + 1, alpha };
    }
    if (best.alpha === 255) break;
  }
  return best;
}

async function draw(
  renderer: Renderer,
  map: TileMap,
  projection: Projection,
  at: Point,
  withHero: boolean,
): Promise<Uint8ClampedArray> {
  const world = new World(map);
  if (withHero) world.spawn({ x: at.x - HERO / 2, y: at.y - HERO / 2, width: HERO, height: HERO, colour: MAGENTA });
  const view = await WorldView.create({ renderer, world, projection, width: VIEW, height: VIEW });
  Object.assign(view.camera, { x: at.x, y: at.y });
  const target = RenderTexture.create({ width: VIEW, height: VIEW });
  renderer.render({ container: view, target });
  const { pixels } = renderer.extract.pixels(target);
  view.destroy();
  target.destroy(true);
  return pixels;
}
