import { flag, oneOf, refuse, share, whole } from '../checks/arguments.js';
import type { OptionNames } from '../checks/option-check.js';
import { ownAccessors } from '../checks/own-accessors.js';
import type { Point } from '../maths/rect.js';
import type { LayerGroup } from './layer-group.js';
import { type Colour, type Properties, createProperties } from './properties.js';
import { checkTraitNames } from './stated-traits.js';
import type { StatedTraits } from './traits.js';

export const BLEND_MODES = [
  'normal',
  'add',
  'multiply',
  'screen',
  'overlay',
  'darken',
  'lighten',
  'color-dodge',
  'color-burn',
  'hard-light',
  'soft-light',
  'difference',
  'exclusion',
] as const;

/** How a layer's colours meet those beneath it, by Tiled's names. */
export type BlendMode = (typeof BLEND_MODES)[number];

/**
 * The settings that a group passes on to its layers. Offsets add. Opacity, tint and parallax multiply, and a hidden
 * group hides its layers.
 */
export interface InheritedSettings {
  /** A hidden layer is not drawn, but its solid tiles still block. */
  readonly visible: boolean;
  /** From 0, clear, to 1. */
  readonly opacity: number;
  /** Multiplies the layer's colours. */
  readonly tint: Colour;
  /**
   * In the editor's screen pixels. It moves the picture and the collisions. On an isometric, staggered or hexagonal
   * map, a tile layer's offset straight up or down is read as a storey, and leaves the tiles' footprint in their cells.
   *
   * A tile keeps its own cell wherever its layer puts it. That is the `cell` of a contact, and the one to give to
   * `layer.set`, `map.traitsAt` and `world.doorAt`. Where all the layers with solid tiles share one offset, paths and
   * cell walkers keep to the middles of the moved cells.
   */
  readonly offset: Point;
  /** How fast the layer scrolls, 1 being with the map. It moves no collision. */
  readonly parallax: Point;
  /** What is stated for all that it holds. {@link TileMap.traitsOfLayer} includes guesses and corrections too. */
  readonly traits: StatedTraits;
}

/** What every kind of layer has, and a group too. */
export interface LayerSettings extends InheritedSettings {
  /** Its number in the map. */
  readonly id: number;
  /** @internal Of its definition in an LDtk project. Unlike `id` there, it outlasts a change to the list of layers. */
  readonly uid?: number;
  /** As in the editor. Several layers may have the same. */
  readonly name: string;
  /** Its class in Tiled, or its type in LDtk. */
  readonly class: string;
  /** That of a group is not passed on. */
  readonly blendMode: BlendMode;
  /** In the editor. It does not stop a program's edits. */
  readonly locked: boolean;
  /** Its custom properties. */
  readonly properties: Properties;
}

export const LAYER_SETTINGS: OptionNames<LayerSettings> = {
  id: true,
  uid: true,
  name: true,
  class: true,
  visible: true,
  opacity: true,
  tint: true,
  blendMode: true,
  locked: true,
  offset: true,
  parallax: true,
  properties: true,
  traits: true,
};

/** The settings of a layer or a group that a game can assign. */
export type LayerStyle = Pick<LayerSettings, (typeof STYLE_NAMES)[number]>;

const STYLE_NAMES = ['visible', 'opacity', 'tint', 'blendMode'] as const;
const WHITE: Colour = Object.freeze({ rgb: 0xffffff, alpha: 1 });
const groups = new WeakMap<BaseLayer, LayerGroup | undefined>();
/** Counts the changes to the opacity, the tint and the group of any layer. */
let colourChanges = 0;

const firstStyles = new WeakMap<BaseLayer, LayerStyle>();

/** The style that a layer was made with. */
export function firstStyleOf(layer: BaseLayer): LayerStyle {
  return firstStyles.get(layer)!;
}

export let putInGroup: (layer: BaseLayer, group: LayerGroup | undefined) => void;

/**
 * What layers and groups have in common. Its settings are its own, as the editor shows them, and `effective` has them
 * together with those of its groups. `visible`, `opacity`, `tint` and `blendMode` can be assigned, and a wrong value
 * throws.
 */
export abstract class BaseLayer implements LayerSettings {
  static #accessors: PropertyDescriptorMap | undefined;

  static {
    putInGroup = (layer, group) => {
      groups.set(layer, group);
      layer.#effective = undefined;
      colourChanges++;
    };
  }

  readonly id: number;
  /** @internal */
  declare readonly uid?: number;
  readonly name: string;
  readonly class: string;
  readonly locked: boolean;
  readonly offset: Point;
  readonly parallax: Point;
  readonly properties: Properties;
  readonly traits: StatedTraits;
  #visible = true;
  #opacity = 1;
  #tint = WHITE;
  #blendMode: BlendMode = 'normal';
  #effective: InheritedSettings | undefined;

  constructor(settings: Partial<LayerSettings>) {
    this.id = settings.id ?? 0;
    if (settings.uid !== undefined) this.uid = settings.uid;
    this.name = settings.name ?? '';
    this.class = settings.class ?? '';
    this.visible = settings.visible ?? true;
    this.opacity = settings.opacity ?? 1;
    this.tint = settings.tint ?? WHITE;
    this.blendMode = settings.blendMode ?? 'normal';
    this.locked = settings.locked ?? false;
    this.offset = settings.offset ?? { x: 0, y: 0 };
    this.parallax = settings.parallax ?? { x: 1, y: 1 };
    this.properties = settings.properties ?? createProperties();
    this.traits = checkTraitNames("A layer's traits", settings.traits ?? {});
    BaseLayer.#accessors ??= ownAccessors(BaseLayer.prototype, STYLE_NAMES);
    Object.defineProperties(this, BaseLayer.#accessors);
    firstStyles.set(this, { visible: this.visible, opacity: this.opacity, tint: this.tint, blendMode: this.blendMode });
  }

  /** A hidden layer is not drawn, but its solid tiles still block. */
  get visible(): boolean {
    return this.#visible;
  }
  set visible(visible: boolean) {
    this.#visible = flag('visible', visible);
  }

  /** From 0, clear, to 1. The last step of a fade may overshoot by up to 1, and is clamped. */
  get opacity(): number {
    return this.#opacity;
  }
  set opacity(opacity: number) {
    const isNearRange = typeof opacity === 'number' && opacity >= -1 && opacity <= 2;
    this.#opacity = isNearRange ? Math.min(Math.max(opacity, 0), 1) : share('opacity', opacity);
    colourChanges++;
  }

  /** Multiplies the layer's colours. It takes a `0xRRGGBB`, as a sprite's tint does, or a `Colour`, and gives a frozen `Colour`. */
  get tint(): Colour {
    return this.#tint;
  }
  set tint(tint: Colour | number) {
    this.#tint = checkTint(tint);
    colourChanges++;
  }

  /** How its colours meet those beneath it. That of a group is not passed on. */
  get blendMode(): BlendMode {
    return this.#blendMode;
  }
  set blendMode(blendMode: BlendMode) {
    this.#blendMode = oneOf('blendMode', blendMode, BLEND_MODES);
  }

  /** The group that holds the layer. */
  get group(): LayerGroup | undefined {
    return groups.get(this);
  }

  /** What counts once the enclosing groups have had their say. It follows changes to any of them. */
  get effective(): InheritedSettings {
    const { group } = this;
    return group ? (this.#effective ??= inherit(this, group)) : this;
  }
}

/** A tint as a `Colour`. It is frozen, so that a write to one part fails instead of slipping past the check. */
export function checkTint(tint: Colour | number): Colour {
  if (typeof tint !== 'number' && (typeof tint !== 'object' || tint === null)) {
    refuse('tint', 'a number such as 0xff0000, or an object with an rgb and an alpha', tint);
  }
  const isNumber = typeof tint === 'number';
  const rgb = (isNumber ? whole('tint', tint, 0, WHITE.rgb) : whole('tint.rgb', tint.rgb, 0, WHITE.rgb)) + 0;
  const alpha = isNumber ? 1 : share('tint.alpha', tint.alpha) + 0;
  return rgb === WHITE.rgb && alpha === 1 ? WHITE : Object.freeze({ rgb, alpha });
}

function inherit(own: InheritedSettings, group: BaseLayer): InheritedSettings {
  // Views ask in every frame, and working these out allocates.
  let counted = -1;
  let opacity = 1;
  let tint = WHITE;
  const update = (): void => {
    counted = colourChanges;
    opacity = own.opacity * group.effective.opacity;
    tint = multiply(own.tint, group.effective.tint);
  };
  return {
    get visible() {
      return own.visible && group.effective.visible;
    },
    get opacity() {
      if (counted !== colourChanges) update();
      return opacity;
    },
    get tint() {
      if (counted !== colourChanges) update();
      return tint;
    },
    get offset() {
      const { x, y } = group.effective.offset;
      return { x: own.offset.x + x, y: own.offset.y + y };
    },
    get parallax() {
      const { x, y } = group.effective.parallax;
      return { x: own.parallax.x * x, y: own.parallax.y * y };
    },
    get traits() {
      return { ...group.effective.traits, ...own.traits };
    },
  };
}

function multiply(a: Colour, b: Colour): Colour {
  if (b === WHITE) return a;
  const rgb = multiplyChannel(a, b, 16) | multiplyChannel(a, b, 8) | multiplyChannel(a, b, 0);
  return Object.freeze({ rgb, alpha: a.alpha * b.alpha });
}

function multiplyChannel(a: Colour, b: Colour, shift: number): number {
  return Math.round((((a.rgb >> shift) & 0xff) * ((b.rgb >> shift) & 0xff)) / 0xff) << shift;
}
