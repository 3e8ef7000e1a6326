import type { Edges } from '../../../collision/collision-map.js';
import type { TileMap } from '../../../map/tile-map.js';
import type { ActorList } from '../../actor-list.js';
import type { Clock } from '../../clock.js';
import type { Fogs } from '../../fog-memory.js';
import type { Random } from '../../random.js';
import type { Space } from '../../space.js';

/** All that a world's state is kept in. */
export interface WorldParts {
  readonly map: TileMap;
  readonly gravity: number;
  readonly edges: Edges;
  readonly clock: Clock;
  readonly random: Random;
  readonly actorList: ActorList;
  readonly space: Space;
  readonly fogs: Fogs;
}
