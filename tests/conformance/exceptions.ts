/** What cannot be matched, and why: Tiled 1.8.2 drew a reference unlike today's Tiled, or only a game's code could tell. */
export const EXCEPTIONS: ReadonlyMap<string, string> = new Map([
  [
    'pytiled_parser/layer_tests/all_layer_types/map.json',
    'Tiled 1.8.2 does not read `repeatx` and `repeaty` from JSON, so its image layers do not repeat.',
  ],
  [
    'excalibur-ldtk/dsml1/dsml1.ldtk (rules)',
    'It was saved with 78 tiles hidden under opaque ones, which the editor drops when it runs the rules again.',
  ],
  [
    'kidscancode/tilemap/part 23/maps/level1.tmx, Breakables',
    'These are pictures on a visible layer. Only the code says that the game draws no tile objects.',
  ],
]);
