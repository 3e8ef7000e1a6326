/* A random map, random changes to it, and a plain model of it from which the same map can be built afresh. */

import { geometryOf } from '../../packages/core/src/geometry/geometry.js';
import { solidObjectsIn } from '../../packages/core/src/geometry/solids/solid-objects.js';
import { Solids } from '../../packages/core/src/geometry/solids/solids.js';
import {
  type Layer,
  LayerGroup,
  type MapObject,
  ObjectLayer,
  type ObjectOptions,
  type StatedTraits,
  TileLayer,
  TileMap,
} from '../../packages/core/src/index.js';
import type { Dice } from './random-scene.js';
import { LEGEND } from './worlds.js';

/** The map lies across the border of two chunks. */
const [COLUMNS, ROWS] = [36, 4];
const CELLS = { column: 0, row: 0, columns: COLUMNS, rows: ROWS };
const legend = {
  ...LEGEND,
  D: { form: 'door' },
  E: { elevation: 8 },
  B: { solid: true, base: 20, height: 4 },
} as const;
const { tilesets } = TileMap.fromRows(['.'], { tileSize: 16, legend });
const TILE_IDS = Object.keys(legend).map((_, index) => index + 1);
const TRAITS: StatedTraits[] = [
  {},
  { solid: true },
  { ladder: true },
  { sensor: true },
  { elevation: 4 },
  { elevation: 12 },
  { light: true },
];

type Node = Layer | LayerGroup;

interface Sketch {
  readonly kind: 'tiles' | 'objects' | 'group';
  readonly settings: { name: string; traits: StatedTraits; offset: { x: number; y: number } };
  readonly cells: Uint32Array;
  readonly objects: ObjectOptions[];
  readonly members: Sketch[];
}

export class ChangingMap {
  readonly map: TileMap;
  readonly #dice: Dice;
  readonly #top: Sketch[];
  /** The map's own layer for each sketch, and object for each of their objects. */
  readonly #nodes = new Map<Sketch, Node>();
  readonly #objects = new Map<ObjectOptions, MapObject>();
  readonly #removed: Sketch[] = [];
  #names = 0;

  constructor(dice: Dice) {
    this.#dice = dice;
    this.#top = (['tiles', 'objects', 'group', 'objects'] as const).map((kind) => this.#sketch(kind));
    this.map = mapOf(this.#top.map((sketch) => this.#build(sketch, true)));
  }

  /** A new map that is made as this one is now. */
  afresh(): TileMap {
    return mapOf(this.#top.map((sketch) => this.#build(sketch, false)));
  }

  change(times: number): void {
    for (let count = 0; count < times; count++) this.#changeOnce();
  }

  #changeOnce(): void {
    const dice = this.#dice;
    const all = sketchesIn(this.#top);
    const sketch = dice.pick(all) as Sketch | undefined;
    if (!sketch || dice.chance(0.1)) this.#addLayer(all);
    else if (dice.chance(0.25)) this.#moveOrRemove(sketch, all);
    else if (sketch.kind === 'objects') this.#changeObjects(sketch, all);
    else if (sketch.kind === 'tiles') {
      const [index, id] = [dice.pick([...sketch.cells.keys()]), dice.pick([0, ...TILE_IDS])];
      sketch.cells[index] = id;
      (this.#nodes.get(sketch) as TileLayer).set(index % COLUMNS, Math.floor(index / COLUMNS), id);
    }
  }

  #addLayer(all: Sketch[]): void {
    const back = this.#dice.chance(0.5) ? this.#removed.pop() : undefined;
    const sketch = back ?? this.#sketch(this.#dice.pick(['tiles', 'objects', 'group']));
    this.map.addLayer(back ? this.#nodes.get(back)! : this.#build(sketch, true), this.#insert(sketch, all));
  }

  #moveOrRemove(sketch: Sketch, all: Sketch[]): void {
    const list = this.#listWith(sketch, all);
    list.splice(list.indexOf(sketch), 1);
    if (this.#dice.chance(0.6))
      return this.map.moveLayer(this.#nodes.get(sketch)!, this.#insert(sketch, sketchesIn(this.#top)));
    this.#removed.push(sketch);
    this.map.removeLayer(this.#nodes.get(sketch)!);
  }

  #changeObjects(sketch: Sketch, all: Sketch[]): void {
    const dice = this.#dice;
    const layer = this.#nodes.get(sketch) as ObjectLayer;
    const options = dice.pick(sketch.objects) as ObjectOptions | undefined;
    const object = options && this.#objects.get(options);
    const deed = dice.pick(['add', 'move', 'move', 'change', 'remove', 'transfer']);
    if (!options || !object || deed === 'add') {
      const added = this.#object();
      sketch.objects.push(added);
      this.#objects.set(added, layer.add(added));
    } else if (deed === 'move' || deed === 'change') {
      const { x, y, width, shape } = this.#object();
      const changes = deed === 'move' ? { x, y } : { width, shape, visible: dice.chance(0.5) };
      Object.assign(options, changes);
      layer.update(object, changes);
    } else {
      sketch.objects.splice(sketch.objects.indexOf(options), 1);
      if (deed === 'remove') return void layer.remove(object);
      const other = dice.pick(all.filter(({ kind }) => kind === 'objects'));
      other.objects.push(options);
      (this.#nodes.get(other) as ObjectLayer).add(object);
    }
  }

  #insert(sketch: Sketch, all: Sketch[]): object {
    const other = this.#dice.pick([undefined, ...all]);
    if (!other) return (this.#top.push(sketch), {});
    const side = this.#dice.pick(other.kind === 'group' ? ['group', 'above', 'below'] : ['above', 'below']);
    const list = side === 'group' ? other.members : this.#listWith(other, all);
    list.splice(side === 'group' ? list.length : list.indexOf(other) + Number(side === 'above'), 0, sketch);
    return { [side]: this.#nodes.get(other) };
  }

  #listWith(sketch: Sketch, all: Sketch[]): Sketch[] {
    return all.find(({ members }) => members.includes(sketch))?.members ?? this.#top;
  }

  #sketch(kind: Sketch['kind']): Sketch {
    const dice = this.#dice;
    const offset = dice.chance(0.3) ? { x: 4, y: -8 } : { x: 0, y: 0 };
    return {
      kind,
      settings: { name: `layer ${this.#names++}`, traits: dice.chance(0.3) ? dice.pick(TRAITS) : {}, offset },
      cells: Uint32Array.from({ length: COLUMNS * ROWS }, () => (dice.chance(0.15) ? dice.pick(TILE_IDS) : 0)),
      objects: kind === 'objects' ? Array.from({ length: dice.pick([0, 3, 12]) }, () => this.#object()) : [],
      members: kind === 'group' ? [this.#sketch('tiles'), this.#sketch('objects')] : [],
    };
  }

  #object(): ObjectOptions {
    const dice = this.#dice;
    const pixels = (least: number, most: number): number => Math.round(dice.length(least, most));
    const triangle = [
      { x: 0, y: 0 },
      { x: 24, y: 24 },
      { x: 0, y: 24 },
    ];
    return {
      name: `object ${this.#names++}`,
      x: pixels(-20, 16 * COLUMNS),
      y: pixels(-20, 16 * ROWS),
      width: pixels(4, 60),
      height: pixels(4, 40),
      shape: dice.pick([
        { kind: 'rectangle' },
        { kind: 'polygon', points: triangle },
        { kind: 'tile', id: dice.pick(TILE_IDS), flips: 0 },
      ] as const),
      traits: dice.pick(TRAITS),
    };
  }

  #build(sketch: Sketch, isOwn: boolean): Node {
    const { kind, settings, cells, members } = sketch;
    const node =
      kind === 'group'
        ? new LayerGroup({ ...settings, layers: members.map((member) => this.#build(member, isOwn)) })
        : kind === 'tiles'
          ? new TileLayer({ ...settings, patches: [{ ...CELLS, cells }] })
          : new ObjectLayer(settings);
    for (const options of sketch.objects) {
      const object = (node as ObjectLayer).add(options);
      if (isOwn) this.#objects.set(options, object);
    }
    if (isOwn) this.#nodes.set(sketch, node);
    return node;
  }
}

function mapOf(layers: Node[]): TileMap {
  return new TileMap({ columns: COLUMNS, rows: ROWS, tileWidth: 16, tileHeight: 16, tilesets, layers });
}

function sketchesIn(list: Sketch[]): Sketch[] {
  return list.flatMap((sketch) => [sketch, ...sketchesIn(sketch.members)]);
}

/** All that collisions and views can learn of a map, a line for each thing. Reading it fills their caches. */
export function meaningOf(map: TileMap): string[] {
  const [solids, geometry] = [Solids.of(map), geometryOf(map)];
  const facts: unknown[] = [
    map.layers.map(({ name, group }) => [name, group?.name]),
    map.objects.map(({ name, x, y, width, visible, shape }) => [name, x, y, width, visible, shape]),
    solidObjectsIn(map, { x: -99, y: -99, width: 999, height: 999 }),
  ];
  for (let row = -2; row < ROWS + 2; row++) {
    for (let column = -2; column < COLUMNS + 2; column++) {
      const [flags, pieces] = [solids.flagsAt(column, row), solids.piecesAt(column, row)];
      const cell = [map.traitsAt(column, row), geometry.structureAt(column, row), map.elevationAt(column, row)];
      facts.push([column, row, flags, pieces, solids.spansAt(column, row), cell]);
    }
  }
  return facts.map((fact) =>
    JSON.stringify(fact, (key, value) => (key === 'layer' || key === 'object' ? value?.name : value)),
  );
}
