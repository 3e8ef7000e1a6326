import { collisionsOfName } from '../../guess/words.js';
import type { IntGrid } from '../../map/auto-rules.js';
import { ImageLayer } from '../../map/image-layer.js';
import type { Layer } from '../../map/layer-group.js';
import type { LayerSettings } from '../../map/layer.js';
import { ObjectLayer } from '../../map/object-layer.js';
import { createProperties } from '../../map/properties.js';
import { TileLayer } from '../../map/tile-layer.js';
import type { StatedTraits } from '../../map/traits.js';
import type { Loading } from '../map-reading/loading.js';
import type { Atlas } from './atlas.js';
import { type RuledLayer, describeIntGrids, rulesInForce, tilesOfRules } from './auto-rules.js';
import { backgroundOf } from './background.js';
import { measuresOfName } from './traits.js';
import { readEntity } from './entities.js';
import { readIntGrid } from './int-grid.js';
import { type LayerSource, tileEntriesOf } from './layer-source.js';
import type { LevelGrid } from './level-grid.js';
import type { LevelTiles } from './level-tiles.js';
import { placeTiles } from './placed-tiles.js';
import type { Definitions, LevelEntry } from './project.js';
import { arrangeTiles, collides, fillFootprints } from './tile-cells.js';

/** What reading the layers of one level needs. */
export interface LevelContext {
  readonly entry: LevelEntry;
  readonly definitions: Definitions;
  readonly grid: LevelGrid;
  readonly tiles: LevelTiles;
  readonly loading: Loading;
}

type Settings = Partial<LayerSettings> & Pick<LayerSettings, 'traits'>;

/** Turns a level's layers into a map's, and numbers them and their objects. A layer's class says what it holds. */
export class LayerReader {
  readonly #context: LevelContext;
  readonly #ruled: RuledLayer[] = [];
  #layerCount = 0;
  #objectCount = 0;

  constructor(context: LevelContext) {
    this.#context = context;
  }

  /** From the bottom to the top. */
  read(sources: readonly LayerSource[]): Layer[] {
    return [...this.#background(), ...sources.flatMap((source) => this.#layersOf(source))];
  }

  /** Call it after `read`. A rule may name art that no layer shows, whose cut-outs must not take the ids of others. */
  intGrids(sources: readonly LayerSource[]): IntGrid[] {
    return describeIntGrids(sources, this.#ruled, this.#context);
  }

  #background(): ImageLayer[] {
    const options = backgroundOf(this.#context.entry, this.#context.loading.files);
    return options ? [new ImageLayer({ ...this.#identity('Background image', ''), ...options })] : [];
  }

  #layersOf(source: LayerSource): Layer[] {
    this.#warnOfScaling(source);
    if (source.type === 'Entities') return [this.#entities(source)];
    const atlas = this.#atlasOf(source);
    if (source.type !== 'IntGrid') return this.#tiles(source, atlas, this.#settings(source));

    const values = this.#values(source, !atlas);
    return atlas ? [values, ...this.#tiles(source, atlas, this.#settings(source, 'AutoLayer'))] : [values];
  }

  #entities(source: LayerSource): ObjectLayer {
    const objects = source.instance.entityInstances.map((entry) =>
      readEntity(entry, ++this.#objectCount, source, this.#context),
    );
    return new ObjectLayer({ ...this.#settings(source), offset: undefined, objects, drawOrder: 'index' });
  }

  #values(source: LayerSource, shown: boolean): TileLayer {
    const { grid, tiles, loading } = this.#context;
    const patch = readIntGrid(source, tiles.valuesOf(source.definition), grid, loading.warnings);
    return new TileLayer({ ...this.#settings(source), visible: shown && source.instance.visible, patches: [patch] });
  }

  #tiles(source: LayerSource, atlas: Atlas | undefined, settings: Settings): TileLayer[] {
    const { entry, grid, loading } = this.#context;
    const rules = atlas && source.type !== 'Tiles' ? rulesInForce(source, this.#context) : [];
    const placed = atlas ? placeTiles(source, atlas, rules, entry.level, loading.warnings) : [];
    const { patch, stacked } = placed.length > 0 ? arrangeTiles(placed, grid) : {};
    const layer = new TileLayer({ ...settings, patches: patch && [patch], stacked });

    // A tile is in one cell however large it is. A hidden layer gives the rest the same collisions.
    const footprintTraits: StatedTraits | undefined =
      source.gridSize > grid.cellSize
        ? { ...(source.type !== 'IntGrid' && collisionsOfName(source.name)), ...settings.traits }
        : undefined;
    if (atlas && rules.length > 0) this.#ruled.push({ source, rules, atlas, footprintTraits });
    if (!atlas || !footprintTraits) return [layer];
    const colliding = placed.filter(({ tile }) => collides(tile, footprintTraits));
    if (colliding.length === 0 && !tilesOfRules(rules, atlas).some((tile) => collides(tile, footprintTraits)))
      return [layer];
    const hidden = { ...settings, id: ++this.#layerCount, class: 'Footprints', visible: false };
    return [layer, new TileLayer({ ...hidden, patches: [fillFootprints(colliding, grid)] })];
  }

  /** `undefined` where there are no tiles to draw. */
  #atlasOf(source: LayerSource): Atlas | undefined {
    const { tiles, loading } = this.#context;
    const { tilesetUid, place } = source;
    const atlas = tilesetUid === undefined ? undefined : tiles.atlas(tilesetUid, place);
    if (!atlas && tileEntriesOf(source).length > 0) {
      const problem =
        "its tiles are left out, because it has no tileset with an image file. LDtk's own icons have none.";
      loading.warnings.add(`image of ${source.definition.uid}`, place, problem);
    }
    return atlas;
  }

  #settings(source: LayerSource, kind: string = source.type): Settings {
    const { parallaxFactorX, parallaxFactorY } = source.definition;
    return {
      ...this.#identity(source.name, kind),
      uid: source.definition.uid,
      visible: source.instance.visible,
      opacity: source.opacity,
      offset: source.offset,
      parallax: { x: 1 - parallaxFactorX, y: 1 - parallaxFactorY },
    };
  }

  #identity(name: string, kind: string): Settings {
    const identity = { id: ++this.#layerCount, name, class: kind, properties: createProperties() };
    const traits = measuresOfName(name);
    return { ...identity, traits: this.#context.loading.traits.decide({ kind: 'layer', ...identity, traits }) };
  }

  #warnOfScaling({ definition, place }: LayerSource): void {
    if (definition.parallaxScaling && (definition.parallaxFactorX !== 0 || definition.parallaxFactorY !== 0)) {
      const problem = 'parallax scaling is not supported; such layers scroll at their own speed but keep their size.';
      this.#context.loading.warnings.add('parallax scaling', place, problem);
    }
  }
}
