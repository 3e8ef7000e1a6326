import { MEASURE } from '../../guess/words.js';
import { COMPASS_POINTS, sidesNamed } from '../../map/compass.js';
import { type Properties, type PropertyEntry, createProperties, entriesOf } from '../../map/properties.js';
import { FORMS, POP_UP_KINDS, type PopUpKind, type StatedTraits } from '../../map/traits.js';
import { choiceNamed } from '../map-reading/spelling.js';
import { LAMP_NAME } from '../map-reading/stated-light.js';

const SOLID = /^(?:solids?|walls?|collisions?|colliders?|collides)$/;
const ONE_WAY = /^one ?ways?(?: platforms?)?$/;
const LADDER = /^ladders?$/;
const SENSOR = /^sensors?$/;
/** The one way for an IntGrid value to state a number. */
const ELEVATION = /^elevation[ _]?(minus[ _]?)?(\d{1,6})$/i;
/** Platformers name slopes `Ramp_east` and `Ledge_west`, so a ramp must also have a height, and a ledge says `to`. */
const RAMP = /^ramp (north|east|south|west)$/;
const LEDGE = /^ledge to (north|east|south|west)$/;
const NO_ENTRY = /\bno entry((?: (?:north|east|south|west))+)\b/;
const NO_EXIT = /\bno exit((?: (?:north|east|south|west))+)\b/;
const COLLISION_LAYER = /(?:^|_)collision_?layer_?(\d{1,9})$/i;
const POP_UP = /\bpop ?ups?\b/;
const LIGHTING = /^(?:ambient|indoors)$/i;
/** Things that authors paint on a collision layer for actors to enter. */
const PASSABLE = /^(?:ladder|rope|vine|water|lava|air|empty|none|sensor|trigger)s?$/;

/** `Deep_water2` and `DeepWater` are both "deep" and "water". */
function wordsOf(name: string): string[] {
  return name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
}

/**
 * What names say by themselves: those of tags, or of an IntGrid value and its group. Later ones win. Only a whole name
 * makes something solid, because `Not_solid` and `Background_wall` are not.
 */
export function traitsOfNames(names: readonly string[]): StatedTraits {
  let traits: StatedTraits = {};
  for (const written of names) {
    const name = wordsOf(written.replace(MEASURE, '')).join(' ');
    const measures = measuresOfName(written);
    const [ramp, ledge] = [RAMP, LEDGE].map((words) => choiceNamed(words.exec(name)?.[1] ?? '', COMPASS_POINTS));
    const [noEntry, noExit] = [NO_ENTRY, NO_EXIT].map((words) => sidesNamed(words.exec(name)?.[1] ?? ''));
    const collisionLayer = Number(COLLISION_LAYER.exec(written)?.[1]);
    traits = {
      ...traits,
      ...measures,
      ...(noEntry?.length && { noEntry }),
      ...(noExit?.length && { noExit }),
      ...(collisionLayer && { collisionLayer }),
      ...(ramp && measures.height !== undefined && { ramp }),
      ...(ledge && { ledge }),
    };
    const [, minus, pixels] = ELEVATION.exec(written) ?? [];
    const form = FORMS.find((candidate) => candidate === name);
    const popUp = popUpOfName(written);
    if (popUp) traits = { ...traits, popUp };
    else if (form) traits = { ...traits, form };
    else if (SOLID.test(name)) traits = { ...traits, solid: true };
    else if (ONE_WAY.test(name)) traits = { ...traits, oneWay: true };
    else if (LADDER.test(name)) traits = { ...traits, ladder: true };
    else if (SENSOR.test(name)) traits = { ...traits, sensor: true };
    else if (LAMP_NAME.test(name)) traits = { ...traits, light: true };
    else if (pixels) traits = { ...traits, elevation: minus ? 0 - Number(pixels) : Number(pixels) };
  }
  return traits;
}

/** The `base` and `height` in a name such as `Walls_base_32px_height_24px`. A layer has no other way to state them. */
export function measuresOfName(name: string): Pick<StatedTraits, 'base' | 'height'> {
  const measures: { base?: number; height?: number } = {};
  for (const [, trait, pixels] of name.matchAll(MEASURE)) {
    if (trait!.toLowerCase() === 'base') measures.base = Number(pixels);
    else if (Number(pixels) > 0) measures.height = Number(pixels);
  }
  return measures;
}

/** Whether a layer, a group of values or an enum is named for pop-up, so that its values are kinds. */
export function isNamedPopUp(name: string): boolean {
  return POP_UP.test(wordsOf(name).join(' '));
}

/**
 * The kind that a tag or an IntGrid value names, as `popUp_building` does.
 * @param isAmongKinds Whether what holds it is named for pop-up, so that `building` is enough.
 */
export function popUpOfName(name: string, isAmongKinds = false): PopUpKind | undefined {
  const letters = wordsOf(name).join('');
  const kind = letters.replace(/^popup/, '');
  return isAmongKinds || kind !== letters ? choiceNamed(kind, POP_UP_KINDS) : undefined;
}

/** As `traitsOfNames`, but games tag their exits `door`, and an object that was one would be solid and never open. */
export function traitsOfEntityTags(tags: readonly string[]): StatedTraits {
  return traitsOfNames(tags.filter((tag) => wordsOf(tag).join(' ') !== 'door'));
}

/** Whether an IntGrid value's name excuses it from being solid with its layer or group. */
export function isPassable(name: string): boolean {
  const words = wordsOf(name);
  return words.some((word) => PASSABLE.test(word)) && !words.some((word) => SOLID.test(word));
}

/** LDtk capitalises names and enum values by default, so `Form: Block` has to state a trait as `form: block` does. */
export function inLowerCase(properties: Properties): Properties {
  return createProperties(
    Object.entries(properties).map(([name, value]) => [
      name.toLowerCase(),
      typeof value === 'string' ? value.toLowerCase() : value,
    ]),
  );
}

/** A level's fields, with `Ambient` and `Indoors` also under the names that views look for. */
export function withLighting(fields: Properties): Properties {
  const entries = entriesOf(fields);
  const aliases = entries
    .filter(([name]) => LIGHTING.test(name) && fields[name.toLowerCase()] === undefined)
    .map(([name, ...rest]): PropertyEntry => [name.toLowerCase(), ...rest]);
  return aliases.length > 0 ? createProperties([...entries, ...aliases]) : fields;
}
