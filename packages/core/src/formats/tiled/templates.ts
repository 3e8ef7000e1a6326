import { TileprismError } from '../../checks/error.js';
import type { Properties } from '../../map/properties.js';
import type { Files } from '../files/files.js';
import { check } from '../input/fields.js';
import { checkLimit } from '../input/limits.js';
import { resolveReference } from '../input/paths.js';
import type { Place } from '../input/place.js';
import { documentOf, peekId } from './document.js';
import type { PropertyReader } from './properties.js';
import { type Checked, schemas } from './schema.js';

/** An object as one file states it. */
export interface ObjectPart {
  readonly object: Checked<'object'>;
  readonly properties: Properties;
  readonly place: Place;
  /** In a template: the entry, not checked yet, of the tileset that its `gid` counts in. */
  readonly tileset?: unknown;
}

/** An object, followed by the templates from which it takes what it leaves out. */
export type ObjectSource = readonly [instance: ObjectPart, ...templates: ObjectPart[]];

/** The template whose tile an object shows, if it has none of its own. */
export function tileTemplateOf([instance, ...templates]: ObjectSource): ObjectPart | undefined {
  return instance.object.gid === 0 ? templates.find(({ object }) => object.gid !== 0) : undefined;
}

/** The object templates of one map. */
export class Templates {
  readonly #files: Files;
  readonly #properties: PropertyReader;
  readonly #byUrl = new Map<string, Promise<ObjectPart>>();

  constructor(files: Files, properties: PropertyReader) {
    this.#files = files;
    this.#properties = properties;
  }

  /**
   * Checks a list of objects, and fetches the templates that they name.
   *
   * @param onMissing Hears of a template that cannot be read, whose objects then keep only what they state themselves.
   *   Without it, such a template is refused.
   */
  async follow(
    entries: readonly unknown[],
    owner: Place,
    onMissing?: (error: TileprismError) => void,
  ): Promise<ObjectSource[]> {
    const instances = entries.map((entry) => this.#check(entry, owner.at('object', peekId(entry))));
    const firstUsers = new Map(instances.toReversed().map((instance) => [instance.object.template, instance]));
    checkLimit('templates', firstUsers.size - Number(firstUsers.has('')), owner);
    const chainOf = (user: ObjectPart): Promise<readonly ObjectPart[]> =>
      this.#chainOf(user).catch((error: unknown) => {
        if (!onMissing || !(error instanceof TileprismError) || error.code !== 'unreadable-file') throw error;
        onMissing(error);
        return [];
      });
    const chains = new Map(
      await Promise.all(Array.from(firstUsers, async ([path, user]) => [path, await chainOf(user)] as const)),
    );
    return instances.map((instance) => [instance, ...chains.get(instance.object.template)!]);
  }

  async #chainOf(part: ObjectPart, chain: readonly ObjectPart[] = []): Promise<readonly ObjectPart[]> {
    if (part.object.template === '') return chain;
    checkLimit('nesting', chain.length, part.place);
    const url = resolveReference(part.object.template, part.place);
    if (chain.some(({ place }) => place.url === url)) {
      const route = [...chain.map(({ place }) => place.url), url].join(' → ');
      throw part.place.error('invalid-file', `the template refers to itself (${route}). Remove its "template" field.`);
    }
    const template = await this.#fetch(url, part.place);
    return this.#chainOf(template, [...chain, template]);
  }

  #fetch(url: string, from: Place): Promise<ObjectPart> {
    let template = this.#byUrl.get(url);
    if (!template) {
      checkLimit('templates', this.#byUrl.size + 1, from);
      template = this.#files.parse(url, from).then((file) => {
        const { object, tileset } = check(schemas.template, documentOf(file, 'template'), file.place);
        return { ...this.#check(object, file.place.at('object')), tileset };
      });
      this.#byUrl.set(url, template);
    }
    return template;
  }

  #check(entry: unknown, place: Place): ObjectPart {
    const object = check(schemas.object, entry, place);
    return { object, place, properties: this.#properties.own(object, place) };
  }
}
