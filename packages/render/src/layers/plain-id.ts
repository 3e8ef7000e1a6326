import type { TileMap } from '@tileprism/core';
import { streamOf } from '@tileprism/core/internal';

/** A tile of a streamed map may have other ids in other levels. Its art is the same under each, and goes by this one. */
export function plainIdOf(map: TileMap, id: number): number {
  return streamOf(map)?.plainId(id) ?? id;
}
