/**
 * Descriptors that make a class's accessors an instance's own enumerable properties. Assignments are then checked, and
 * yet a spread, `Object.keys` and `JSON.stringify` see the values as they would plain fields.
 */
export function ownAccessors<Instance extends object>(
  prototype: Instance,
  names: readonly (keyof Instance & string)[],
): PropertyDescriptorMap {
  return Object.fromEntries(
    names.map((name) => [name, { ...Object.getOwnPropertyDescriptor(prototype, name), enumerable: true }]),
  );
}
