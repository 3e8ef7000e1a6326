import { type Properties, createProperties } from '../../map/properties.js';
import { FORMS, type StatedTraits } from '../../map/traits.js';

const SOLID = /^(?:solids?|walls?|collisions?|colliders?|collides)$/;
const ONE_WAY = /^one ?ways?(?: platforms?)?$/;
const LADDER = /^ladders?$/;
const SENSOR = /^sensors?$/;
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
  for (const words of names.map(wordsOf)) {
    const name = words.join(' ');
    const form = FORMS.find((candidate) => candidate === name);
    if (form) traits = { ...traits, form };
    else if (SOLID.test(name)) traits = { ...traits, solid: true };
    else if (ONE_WAY.test(name)) traits = { ...traits, oneWay: true };
    else if (LADDER.test(name)) traits = { ...traits, ladder: true };
    else if (SENSOR.test(name)) traits = { ...traits, sensor: true };
  }
  return traits;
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
