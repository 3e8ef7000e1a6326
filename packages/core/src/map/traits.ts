export const FORMS = ['floor', 'block', 'upright', 'ceiling'] as const;

/**
 * The shape a tile takes in views that have height: `floor` lies on the ground, `block` fills its cell,
 * `upright` stands and faces the eye, and `ceiling` lies above the actors.
 */
export type Form = (typeof FORMS)[number];

/** What a tile means to collisions and views. */
export interface Traits {
  /** Blocks actors. */
  readonly solid: boolean;
  /** By default `block` for solid tiles, `upright` for tile objects and `floor` for the rest. */
  readonly form: Form;
  /** How tall a block is, in world pixels. One cell by default. */
  readonly height: number;
  /** The id of the tile on a block's walls, or 0 for the cell's own art. */
  readonly side: number;
}

/** The traits that an author has stated on one tile, layer or object. */
export type StatedTraits = Partial<Traits>;

/**
 * Completes stated traits, given from the least specific to the most.
 * @param cellHeight The height of a block that states none.
 */
export function resolveTraits(cellHeight: number, ...stated: readonly (StatedTraits | undefined)[]): Traits {
  const mostSpecific = <Name extends keyof Traits>(name: Name): Traits[Name] | undefined =>
    stated.findLast((traits) => traits?.[name] !== undefined)?.[name];
  const solid = mostSpecific('solid') ?? false;
  return {
    solid,
    form: mostSpecific('form') ?? (solid ? 'block' : 'floor'),
    height: mostSpecific('height') ?? cellHeight,
    side: mostSpecific('side') ?? 0,
  };
}

/** What a cell is once `upper` is laid on `lower`: solid if either is, and shaped as the taller block. */
export function stackTraits(lower: Traits, upper: Traits): Traits {
  const lowerShows = lower.form === 'block' && (upper.form !== 'block' || upper.height < lower.height);
  const shape = lowerShows || upper.form === 'floor' || upper.form === 'ceiling' ? lower : upper;
  return { ...shape, solid: lower.solid || upper.solid, side: shape.side || lower.side };
}
