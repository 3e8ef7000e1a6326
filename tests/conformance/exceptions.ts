/** The references that cannot be matched, each with the way in which Tiled 1.8.2, which drew it, differs from today's. */
export const EXCEPTIONS: ReadonlyMap<string, string> = new Map([
  [
    'pytiled_parser/layer_tests/all_layer_types/map.json',
    'Tiled 1.8.2 does not read `repeatx` and `repeaty` from JSON, so its image layers do not repeat.',
  ],
]);
