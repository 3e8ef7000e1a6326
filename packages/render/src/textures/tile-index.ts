import type { CellRect, Layer, TileLayer, TileMap } from '@tileprism/core';
import { intersect } from '@tileprism/core/internal';
import type { WebGLRenderer } from 'pixi.js';
import { DataTexture } from '../gpu/data-texture.js';
import { UNITS, setColour } from '../gpu/uniforms.js';
import type { Popped } from '../layers/popped.js';
import { STAND_IN_ROLES, hasStandInFloor } from '../layers/survey.js';
import { partsAt, partsOn, reachesOf, spills, withinReach } from '../layers/tile-parts.js';
import { type TileRole, hasRole } from '../layers/tile-roles.js';
import { CHANNELS_PER_TEXEL, type Channel, INDEX_CELLS, type LayerRun, MAX_INDEXED_LAYERS } from './layer-run.js';
import { EMPTY_ENTRY, type TileAtlas } from './tile-atlas.js';

/** The uniforms of `tile-index.glsl`. */
export const INDEX_UNIFORMS = { uEntry: new Float32Array(3), uTints: new Float32Array(4 * MAX_INDEXED_LAYERS) };

/**
 * A square of the map as a data texture. A texel holds a cell's entries in the tile atlas for four channels, and further
 * channels lie below. An edit uploads a few bytes.
 *
 * The shader that reads it is compiled for a multiple of four layers, so a new layer seldom needs another.
 */
export class TileIndex {
  readonly cells: CellRect;
  readonly atlas: TileAtlas;
  readonly run: LayerRun;
  readonly #channels: readonly Channel[];
  readonly #texture: DataTexture;
  readonly #role: TileRole;
  readonly #popped: Popped | undefined;
  readonly #map: TileMap;
  readonly #entries: Uint16Array;

  constructor(map: TileMap, atlas: TileAtlas, run: LayerRun, column: number, row: number) {
    const { channels, role, popped } = run;
    const height = INDEX_CELLS * Math.max(1, Math.ceil(channels.length / CHANNELS_PER_TEXEL));
    this.cells = { column, row, columns: INDEX_CELLS, rows: INDEX_CELLS };
    this.atlas = atlas;
    this.run = run;
    this.#channels = channels;
    this.#role = role ?? 'ground';
    this.#popped = popped;
    this.#map = map;
    this.#entries = new Uint16Array(INDEX_CELLS * height * CHANNELS_PER_TEXEL);
    this.#texture = new DataTexture(this.#entries, INDEX_CELLS, height, { format: 'rgba16uint' });
    for (const channel of channels) this.#fill(channel, this.cells);
  }

  /** Binds it and sets its uniforms, for a draw whose picture is its atlas. */
  bind(renderer: WebGLRenderer): void {
    const { uEntry, uTints } = INDEX_UNIFORMS;
    for (let index = 0; index < this.#channels.length; index++)
      setTint(uTints, this.#channels[index]!.layer, 4 * index);
    uEntry[0] = this.atlas.pictureSize.width;
    uEntry[1] = this.atlas.pictureSize.height;
    uEntry[2] = this.atlas.entrySize;
    // An upload rebinds whichever unit is active, so the atlas's comes before this binding.
    renderer.texture.bindSource(this.atlas.current(renderer), UNITS.picture);
    renderer.texture.bindSource(this.#texture.current(renderer), UNITS.index);
  }

  /** Whether an edit has given a layer art that needs more channels than it has here. */
  isOutgrownBy(layer: TileLayer): boolean {
    const channels = this.#channels.filter((channel) => channel.layer === layer).length;
    return channels > 0 && channels < reachesOf(this.#map, layer).length;
  }

  /** Follows an edit anywhere on the map. */
  refresh(layer: TileLayer, edited: CellRect): void {
    const map = this.#map;
    for (const channel of this.#channels) {
      if (channel.layer !== layer) continue;
      const cells = { ...edited, column: edited.column + channel.columnsAway, row: edited.row + channel.rowsAway };
      this.#fill(channel, intersect(this.cells, spills(map, layer) ? withinReach(map, layer, cells) : cells));
    }
  }

  /** Follows a change to what has popped up from some cells. */
  followPopUp(cells: CellRect): void {
    if (this.#popped) for (const channel of this.#channels) this.#fill(channel, intersect(this.cells, cells));
  }

  destroy(): void {
    this.#texture.destroy();
  }

  #fill(channel: Channel, cells: CellRect): void {
    if (cells.columns === 0) return;
    const [map, role, popped, { atlas }] = [this.#map, this.#role, this.#popped, this];
    const { layer, columnsAway, rowsAway } = channel;
    const index = this.#channels.indexOf(channel);
    const firstRow = Math.floor(index / CHANNELS_PER_TEXEL) * INDEX_CELLS - this.cells.row;
    const texelOf = (column: number, row: number): number =>
      (firstRow + row) * INDEX_CELLS + column - this.cells.column;
    const write = (column: number, row: number, entry: number): void => {
      this.#entries[texelOf(column, row) * CHANNELS_PER_TEXEL + (index % CHANNELS_PER_TEXEL)] = entry;
    };

    const hasFloor = STAND_IN_ROLES.includes(role) && hasStandInFloor(map, layer);
    const bare = hasFloor ? atlas.tile(0, 0) : EMPTY_ENTRY;
    for (let row = cells.row; row < cells.row + cells.rows; row++) {
      for (let column = cells.column; column < cells.column + cells.columns; column++) write(column, row, bare);
    }
    if (spills(map, layer)) {
      popped?.forEachChanged(cells, (column, row) =>
        write(column, row, atlas.composite(popped.groundOf(layer, column, row, []))),
      );
      for (const { column, row, parts } of partsOn(map, layer, role, cells)) {
        write(column, row, atlas.composite(popped?.groundOf(layer, column, row, parts) ?? parts));
      }
    } else {
      const sources = { ...cells, column: cells.column - columnsAway, row: cells.row - rowsAway };
      layer.forEachTile(sources, (column, row, id, flips) => {
        if (!hasRole(map, layer, id, role) || popped?.hasChanged(column, row)) return;
        write(column + columnsAway, row + rowsAway, atlas.tile(id, flips, columnsAway, rowsAway));
      });
      popped?.forEachChanged(cells, (column, row) => {
        write(
          column,
          row,
          atlas.composite(popped.groundOf(layer, column, row, partsAt(map, layer, role, column, row))),
        );
      });
    }
    this.#texture.changed(texelOf(cells.column, cells.row), (cells.rows - 1) * INDEX_CELLS + cells.columns);
  }
}

/** Writes a layer's tint and opacity as a premultiplied colour. */
export function setTint(uniform: Float32Array, { effective: { tint, opacity } }: Layer, at = 0): void {
  setColour(uniform, tint.rgb, at);
  uniform[at + 3] = 1;
  for (let channel = at; channel < at + 4; channel++) uniform[channel]! *= tint.alpha * opacity;
}
