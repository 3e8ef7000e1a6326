// What the manual's shorter samples take for granted: a running game, and imports that an earlier sample showed.

type Core = typeof import('@tileprism/core');
type Render = typeof import('@tileprism/render');

type Actor = import('@tileprism/core').Actor;
type Behaviour = import('@tileprism/core').Behaviour;

declare const app: import('pixi.js').Application;
declare const bar: import('pixi.js').Container;
declare const file: File;
declare const controls: import('@tileprism/controls').Controls<'fire'>;
declare const map: import('@tileprism/core').TileMap;
declare const world: import('@tileprism/core').World, saved: import('@tileprism/core').Snapshot;
declare const hero: Actor, guard: Actor, players: Actor[];
declare const view: import('@tileprism/render').WorldView;
declare const chase: Behaviour, patrol: Behaviour, guardSheet: import('@tileprism/core').SpriteSheet;
declare const archive: Record<string, Uint8Array>, inputs: import('@tileprism/core').Intent[][];
declare const column: number, row: number, x: number, y: number;
declare function shoot(): void;

declare const TileMap: Core['TileMap'], World: Core['World'];
declare const findPath: Core['findPath'], platformer: Core['platformer'], importElevation: Core['importElevation'];
declare const listLevels: Core['listLevels'], loadMap: Core['loadMap'], saveMap: Core['saveMap'];
declare const flat: Render['flat'], isometric: Render['isometric'], mode7: Render['mode7'];
