import {
  type LoadMapOptions,
  type LoadSheetOptions,
  type SpriteSheet,
  type StreamMapOptions,
  type TileMap,
  loadMap,
  loadSheet,
} from '@tileprism/core';
import { ExtensionType, type LoaderParserAdvanced, extensions } from 'pixi.js';
import { optionCheck } from '../checks/arguments.js';
import { forgetImages, loadMapImages, loadSheetImages } from '../art/images.js';
import { keepVariantsApart, withoutVariant } from './asset-variants.js';

/** What holds for every asset. An asset's own `data` wins over it. */
export type RegisterAssetsOptions = Pick<LoadMapOptions, 'read' | 'traits' | 'guess'>;

const checkOptions = /* @__PURE__ */ optionCheck<RegisterAssetsOptions>({ read: true, traits: true, guess: true });

type Asset = TileMap | SpriteSheet;
type Parser<Data> = LoaderParserAdvanced<Parcel, Asset, Asset, Data>;

const MAP_PARSER = 'tileprism-map';
const STREAM_PARSER = 'tileprism-stream';
const SHEET_PARSER = 'tileprism-sheet';
const MAP_FILE = /^[^?#]*\.(?:tmx|tmj|ldtk|world)(?:[?#]|$)/i;
/** Pixi adds its `defaultSearchParams` at the very end, so they may follow the fragment. */
const LEVEL_IN_URL = /^([^?#]*\.(?:ldtk|world)(?:\?[^#]*)?)#([^?&]+)(.*)$/i;
/** Below Pixi's own parsers and those that state no priority. */
const LAST = -2;

let parsers: object[] | undefined;
let defaults: RegisterAssetsOptions = {};

/**
 * Teaches Pixi's `Assets` to load maps (`.tmx`, `.tmj`, `.ldtk` and `.world`) with their images. Other files need the
 * parser named: `'tileprism-map'`, `'tileprism-sheet'`, or `'tileprism-stream'` for a whole world as one map. An asset's
 * `data` holds the options of `loadMap`, `loadSheet` or `streamMap`, and each set of them gives an asset of its own.
 * Call it before or after `Assets.init`; a second call only replaces the options.
 *
 * **Loading.** Call it before the first map loads. Aliases, bundles, manifests and progress then work as for any file.
 * Without a `parser`, JSON files, spritesheets and bitmap fonts load as Pixi always loads them. An asset counts as
 * loaded once its images are decoded, and views then use those pictures. Pixi's progress moves once for each asset, and
 * `progressSize` gives a large map more of the bar.
 *
 * **Paths.** `basePath` and `defaultSearchParams` apply to the asset's own URL. Its tilesets and images are found from
 * there, without the query string. A path inside `data`, such as `image`, is relative to the page.
 *
 * **Levels and skins.** Name a level of an LDtk project or a Tiled world, by its name or id, after a `#` or as
 * `data.level`, which wins. In telling sets of options apart, plain data is compared by its contents and a function by
 * its identity; `signal` and `onProgress` do not count. Give such an asset an `alias` to find it with `Assets.get`.
 * Loading that alias with other options moves it to the new asset. As Pixi itself keeps one asset for each URL, this
 * function wraps `Assets.load`, `Assets.unload` and `Assets.resolver.resolve`, and adds a fragment such as
 * `#tileprism-2` to the `src` of a map or sheet that has options.
 *
 * **Unloading.** Loading a map again gives the same `TileMap`, edits included. After `Assets.unload` or `unloadBundle`
 * it is read afresh, and the decoded pictures are let go. Views that are open keep working. `Assets.unload` takes an
 * alias, or the `src` and `data` that were loaded. A bare `src` unloads all that has been loaded from that file.
 *
 * **Errors.** A missing or damaged map, tileset or image rejects the load. Pixi replaces the `TileprismError` with a
 * plain `Error` that repeats its message. For the `code`, give `Assets.load` the option `onError`, which gets the
 * original.
 *
 * @example
 * registerAssets();
 * const town = await Assets.load<TileMap>('town.tmx');
 * const cave = await Assets.load<TileMap>('world.ldtk#Cave');
 * const hero = await Assets.load<SpriteSheet>({ src: 'hero.json', parser: 'tileprism-sheet' });
 */
export function registerAssets(options: RegisterAssetsOptions = {}): void {
  defaults = { ...checkOptions("registerAssets' options", options) };
  if (!parsers) {
    parsers = [
      { ...createParser(MAP_PARSER, mapLoader(loadMap)), test: (url: string) => MAP_FILE.test(url) },
      createParser(STREAM_PARSER, mapLoader(streamLazily)),
      createParser(SHEET_PARSER, loadSheetAsset),
    ];
    keepVariantsApart((src, parser) =>
      parser ? [MAP_PARSER, STREAM_PARSER, SHEET_PARSER].includes(parser) : MAP_FILE.test(src),
    );
  }
  // Pixi passes over a parser that it already has.
  extensions.add(...parsers);
}

/**
 * Pixi offers whatever one parser loads to all the others, and its own would take any `.json` asset with `frames` for
 * a Pixi spritesheet. So an asset travels wrapped, and is unwrapped by the last parser.
 */
class Parcel {
  readonly asset: Asset;

  constructor(asset: Asset) {
    this.asset = asset;
  }
}

function createParser<Data>(id: string, load: (url: string, data?: Data) => Promise<Asset>): Parser<Data> {
  return {
    extension: { type: ExtensionType.LoadParser, priority: LAST },
    id,
    name: id,
    load: async (url, resolved) => new Parcel(await load(withoutVariant(url), resolved?.data)),
    testParse: async (loaded) => loaded instanceof Parcel,
    parse: async (parcel) => parcel.asset,
    unload: forgetImages,
  };
}

function mapLoader(open: typeof loadMap): (url: string, data?: LoadMapOptions) => Promise<TileMap> {
  return async (url, data = {}) => {
    const [, file, level, query] = LEVEL_IN_URL.exec(url) ?? [];
    const options = { ...defaults, ...data, level: data.level ?? (level && unescapeLevel(level)) };
    const map = await open(file ? file + query! : url, options);
    await loadMapImages(map);
    return map;
  };
}

async function streamLazily(source: Parameters<typeof loadMap>[0], options?: StreamMapOptions): Promise<TileMap> {
  return (await import('./stream-asset.js')).streamMap(source, options);
}

/** As in a query string, a `%` that starts no escape stands for itself. */
function unescapeLevel(fragment: string): string {
  return new URLSearchParams(`=${fragment.replaceAll('+', '%2B')}`).get('')!;
}

async function loadSheetAsset(url: string, data: LoadSheetOptions = {}): Promise<SpriteSheet> {
  const sheet = await loadSheet(url, { read: defaults.read, ...data });
  await loadSheetImages(sheet);
  return sheet;
}
