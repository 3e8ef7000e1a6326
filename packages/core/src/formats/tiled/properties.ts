import { TileprismError } from '../../checks/error.js';
import {
  type Properties,
  type PropertyEntry,
  type PropertyType,
  type PropertyValue,
  asInherited,
  createList,
  createProperties,
  entriesOf,
  propertyType,
} from '../../map/properties.js';
import type { StatedTraits } from '../../map/traits.js';
import { check } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import { isFields } from '../input/parse-file.js';
import { resolveReference } from '../input/paths.js';
import { type Place, quote } from '../input/place.js';
import { toBoolean, toFloat, toNumber } from '../input/scalars.js';
import type { Warnings } from '../input/warnings.js';
import { peek } from './document.js';
import { traitsOfOwnClass } from './own-classes.js';
import { type Checked, schemas } from './schema.js';

/** A class as a project defines it. */
export interface ClassSource extends Checked<'customType'> {
  readonly place: Place;
}

/** What a class can be given to, by a project's names for them. */
type Usage = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset' | 'wangset' | 'wangcolor';

/** Anything that has custom properties. Before Tiled 1.2, JSON kept their types in an object beside them. */
interface Owner {
  readonly class: string;
  readonly properties?: unknown;
  readonly propertytypes?: unknown;
}

type Typed = readonly [value: PropertyValue | undefined, type?: PropertyType];

const KINDS = ['string', 'int', 'float', 'bool', 'color', 'file', 'object', 'class', 'list'] as const;
const NONE = createProperties();

/** Reads custom properties with their types, and fills in what they leave to a project's classes. */
export class PropertyReader {
  readonly #warnings: Warnings;
  readonly #classes: ReadonlyMap<string, ClassSource>;
  /** `undefined` while a class is being read. */
  readonly #defaults = new Map<string, Properties | undefined>();
  #copied = 0;

  constructor(warnings: Warnings, classes: ReadonlyMap<string, ClassSource> = new Map()) {
    this.#warnings = warnings;
    this.#classes = classes;
  }

  /** The owner's properties, over the members of its class. */
  read(owner: Owner, usage: Usage, place: Place): Properties {
    return this.merge([this.defaults(owner.class, usage), this.own(owner, place)], place);
  }

  /** Only the properties that are set on the owner itself. */
  own({ properties, propertytypes }: Owner, place: Place): Properties {
    const typed =
      isFields(properties) && isFields(propertytypes)
        ? Object.entries(properties).map(([name, value]) => ({ name, value, type: peek(propertytypes, name) }))
        : properties;
    return createProperties(this.#entries(typed, NONE, place, 0));
  }

  /** What a class states by being one of Tileprism's own. A project that defines a class of its name has the say. */
  ownClassTraits(className: string, owner: 'layer' | 'tile' | 'object'): StatedTraits {
    return this.#classes.has(className) ? {} : traitsOfOwnClass(className, owner);
  }

  /** The members of a class, if the project has one of this name for this use. */
  defaults(className: string, usage: Usage, depth = 0): Properties {
    const source = this.#classes.get(className);
    if (!source || (usage !== 'property' && source.useAs?.includes(usage) === false)) return NONE;
    let members = this.#defaults.get(className);
    if (members) return members;
    if (this.#defaults.has(className)) {
      throw source.place.error('invalid-file', 'the class has itself as a member. Remove that member in Tiled.');
    }
    this.#defaults.set(className, undefined);
    members = createProperties(this.#entries(source.members, NONE, source.place, depth).map(asInherited));
    this.#defaults.set(className, members);
    return members;
  }

  /** Lays each set of properties over those before it. Where only one has any, it is shared and not copied. */
  merge(sets: readonly Properties[], place: Place): Properties {
    const copies = copiesToMerge(sets);
    checkLimit('inherited', (this.#copied += copies), place);
    return copies > 0
      ? createProperties(sets.flatMap(entriesOf))
      : (sets.find((set) => sizeOf(set) > 0) ?? createProperties());
  }

  /** Refuses a run of merges that would end over the limit, before any of them is made. */
  checkMerges(merges: readonly (readonly Properties[])[], place: Place): void {
    checkLimit(
      'inherited',
      merges.reduce((copies, sets) => copies + copiesToMerge(sets), this.#copied),
      place,
    );
  }

  /** From a list of typed properties, or from an object of plain values, whose types only `declared` can tell. */
  #entries(input: unknown, declared: Properties, place: Place, depth: number): PropertyEntry[] {
    if (input === undefined || input === null) return [];
    if (isFields(input)) {
      return Object.entries(input).map(([name, value]) => [
        name,
        ...this.#convert(value, propertyType(declared, name), place, depth, declared[name]),
      ]);
    }
    if (!Array.isArray(input)) throw wrongValue('a list of properties', input, place);
    return input.map((entry: unknown) => {
      const propertyPlace = depth === 0 ? place.at('property', peek(entry, 'name')) : place;
      const { name } = check(schemas.property, entry, propertyPlace);
      return [name, ...this.#typed(entry, propertyPlace, depth, declared[name])];
    });
  }

  #typed(entry: unknown, place: Place, depth: number, declared?: PropertyValue): Typed {
    const { type, value, ...names } = check(schemas.typedValue, entry, place);
    const custom = names.propertytype || names.propertyType;
    // Text is the default type, and the only form in which a newer one is sure to be understood.
    const kind =
      typeof value === 'string' || KINDS.some((known) => known === type)
        ? this.#warnings.known('type', type, KINDS, place)
        : undefined;
    return this.#convert(value, kind && { kind, ...(custom && { custom }) }, place, depth, declared);
  }

  /** @param declared The default of the class member that this is a value for. */
  #convert(
    value: unknown,
    stated: PropertyType | undefined,
    place: Place,
    depth: number,
    declared?: PropertyValue,
  ): Typed {
    checkLimit('nesting', depth, place);
    const type = stated ?? typeOfContainer(value);
    switch (type?.kind) {
      case 'float':
        return [this.#float(value, place), type];
      case 'int':
      case 'object':
        return [required(toNumber(value || 0), 'a number', value, place), type];
      case 'bool':
        return [required(toBoolean(value || false), 'true or false', value, place), type];
      case 'file': {
        const path = typeof value === 'string' ? value : '';
        const url = path && urlOfFile(path, place);
        return [path, { kind: 'file', ...(url && { url }) }];
      }
      case 'class': {
        const defaults = isProperties(declared)
          ? asDefaults(declared)
          : this.defaults(type.custom ?? '', 'property', depth + 1);
        const members = createProperties(this.#entries(value, defaults, place, depth + 1));
        return [this.merge([defaults, members], place), type];
      }
      case 'list': {
        const items = value ?? [];
        if (!Array.isArray(items)) throw wrongValue('a list', value, place);
        return [this.#list(items, place, depth + 1), type];
      }
      default:
        if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return [value, type];
        return typeOfContainer(value) ? this.#convert(value, undefined, place, depth) : [undefined];
    }
  }

  #float(value: unknown, place: Place): number {
    if (value !== null) return required(toFloat(value || 0), 'a number', value, place);
    const problem = 'the number is null, as Tiled writes an infinity or NaN in JSON, and is read as NaN.';
    this.#warnings.add(`null at ${place.label}`, place, `${problem} Save the file as XML, or use a finite number.`);
    return Number.NaN;
  }

  #list(items: readonly unknown[], place: Place, depth: number): PropertyValue[] {
    return createList(
      items.flatMap((item) => {
        // Tiled wraps each item with its type.
        const isWrapped = isFields(item) && 'value' in item;
        const [value, type] = isWrapped
          ? this.#typed(item, place, depth)
          : this.#convert(item, undefined, place, depth);
        return value === undefined ? [] : [[value, type] as const];
      }),
    );
  }
}

function copiesToMerge(sets: readonly Properties[]): number {
  const filled = sets.map(sizeOf).filter((size) => size > 0);
  return filled.length > 1 ? filled.reduce((sum, size) => sum + size) : 0;
}

const sizes = new WeakMap<Properties, number>();

/** Listing the names of a large class again for each of its objects would take long. */
function sizeOf(properties: Properties): number {
  let size = sizes.get(properties);
  if (size === undefined) sizes.set(properties, (size = Object.keys(properties).length));
  return size;
}

const defaultsByValue = new WeakMap<Properties, Properties>();

/** A class value that a class declares for one of its members, as the defaults of the values given for that member. */
function asDefaults(declared: Properties): Properties {
  let defaults = defaultsByValue.get(declared);
  if (!defaults) defaultsByValue.set(declared, (defaults = createProperties(entriesOf(declared).map(asInherited))));
  return defaults;
}

function isProperties(value: PropertyValue | undefined): value is Properties {
  return isFields(value);
}

function typeOfContainer(value: unknown): PropertyType | undefined {
  if (Array.isArray(value)) return { kind: 'list' };
  return isFields(value) ? { kind: 'class' } : undefined;
}

/** The library does not open the file, so a path that leads nowhere is no reason to refuse the map. */
export function urlOfFile(path: string, place: Place): string | undefined {
  try {
    return resolveReference(path, place);
  } catch (error) {
    if (error instanceof TileprismError) return undefined;
    throw error;
  }
}

function required<Value>(converted: Value | undefined, expected: string, value: unknown, place: Place): Value {
  if (converted === undefined) throw wrongValue(expected, value, place);
  return converted;
}

function wrongValue(expected: string, value: unknown, place: Place): Error {
  return place.error('invalid-file', `${expected} expected, ${quote(value)} found. Set the value again in Tiled.`);
}
