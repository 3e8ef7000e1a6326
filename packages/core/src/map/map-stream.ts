// What the rest of the library knows of a streamed map. It imports none of the streaming code, so a game that does not
// call `streamMap` does not download that.

import type { Point, Rect } from '../maths/rect.js';
import type { CellRect } from './cell-rect.js';
import type { EditorSettings } from './editor-settings.js';
import type { ImageRef } from './image.js';
import type { Level } from './level.js';
import type { MapObject, ObjectLayer } from './object-layer.js';
import type { Properties } from './properties.js';
import type { TileLayer } from './tile-layer.js';
import type { TileMap } from './tile-map.js';

/** Something that shows a streamed map. The levels near what it sees are loaded. */
export interface MapViewer {
  /** What it sees, in world pixels. It is read at each update. With no width, it sees nothing. */
  readonly area: Rect;
  /** The actor that its camera follows, which is then a hero of the map. */
  readonly followed?: Rect | undefined;
  /** Fetches a level's pictures. The level arrives only after this resolves, and fails to load if it rejects. */
  prepare(images: readonly ImageRef[]): Promise<unknown>;
}

export interface PlacedLevel {
  readonly level: Level;
  readonly cells: CellRect;
}

/** A level that is in, in the terms of its own file. */
export interface LoadedLevel {
  readonly editorSettings: EditorSettings | undefined;
  /** Where its columns and rows lie on the map. */
  readonly cells: CellRect;
  /** The id that one of the level's tiles has on a layer of the map. */
  readonly idOn: (layer: TileLayer, ownId: number) => number;
  /** The map's layer for one of an LDtk level's. */
  layerOf(uid: number, className: string): TileLayer | undefined;
}

export interface MapStream {
  /** The cells of each level that is in, in the order of the world's file. A change replaces the list. */
  loadedAreas(): readonly CellRect[];
  /** The levels that meet a rectangle and are in. */
  loadedIn(cells: CellRect): LoadedLevel[];
  /** The cells of each level that meets a rectangle and is not in. */
  absentAreasIn(cells: CellRect): readonly CellRect[];
  /** Whether a cell belongs to a level that is not in. */
  isAbsent(column: number, row: number): boolean;
  /** The same for any cell under a box. */
  isAbsentUnder(box: Rect): boolean;
  /** The level that a cell belongs to, whether or not it is in. Of levels that overlap, it is the later. */
  levelAt(column: number, row: number): PlacedLevel | undefined;
  /** The map properties of the level at a point of the world, if there is one and it is in. */
  propertiesAt(point: Point): Properties | undefined;
  /** A tile has a second id where its level's guesses differ from another's. This gives the first. */
  plainId(id: number): number;
  /** The layer that takes an edit to a cell. A level whose layer differs from its namesakes has one of its own. */
  layerFor(layer: TileLayer, column: number, row: number): TileLayer;
  /** Call when a cell is set to what it holds. In a level that is not in, that is an edit. */
  noteUnchanged(layer: TileLayer, column: number, row: number): void;
  /** Call when all the heights of a rectangle are set, for the same reason. */
  claimHeights(cells: CellRect): void;
  /** What to edit in place of an object that a layer lacks, as it may have left with its level. */
  recall(object: MapObject, layer: ObjectLayer): MapObject;
  /** The viewer counts until the returned function is called. */
  addViewer(viewer: MapViewer): () => void;
  /** Call once a frame. It starts and ends loads, and allocates nothing unless a hero or a viewer has moved far. */
  update(): void;
}

const streams = /* @__PURE__ */ new WeakMap<TileMap, MapStream>();

/** `undefined` unless the map comes from `streamMap`. */
export function streamOf(map: TileMap): MapStream | undefined {
  return streams.get(map);
}

export function setStream(map: TileMap, stream: MapStream): void {
  streams.set(map, stream);
}
