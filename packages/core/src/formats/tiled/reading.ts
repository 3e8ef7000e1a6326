import type { Loading } from '../map-reading/loading.js';
import type { PropertyReader } from './properties.js';
import type { Templates } from './templates.js';

/** What the parts of the Tiled reader share while they read one map. */
export interface Reading extends Loading {
  readonly properties: PropertyReader;
  readonly templates: Templates;
}
