import { refuse } from '../checks/arguments.js';
import type { WorldView } from './world-view.js';

export function checkView(view: WorldView): void {
  if (typeof view?.attach !== 'function' || view.destroyed) refuse('view', 'a WorldView that is not destroyed', view);
}
