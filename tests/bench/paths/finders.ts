import { type Cell, findPath } from '@tileprism/core';
import { ArrayTilemap, GridEngineHeadless, type ShortestPathAlgorithmType } from 'grid-engine';
import PF from 'pathfinding';
import { TILE, middleOf, worldOfWalls } from './rooms.js';

export interface Finder {
  /** What must be done before each search, and is not counted in its time. */
  reset?(): void;
  /** Searches. The function that it returns gives the path in cells, with its start. */
  find(from: Cell, to: Cell): () => number[][];
}

type Contender = (walls: number[][], diagonals: boolean) => Finder;

const tileprism: Contender = (walls, diagonals) => {
  const world = worldOfWalls(walls);
  const options = { width: 12, height: 12, diagonals };
  return {
    find(from, to) {
      const path = findPath(world, middleOf(from), middleOf(to), options)!;
      return () => [middleOf(from), ...path].map(({ x, y }) => [x / TILE - 0.5, y / TILE - 0.5]);
    },
  };
};

/** Its searches write to the grid's nodes. Wiping those is much quicker than the clone that its manual asks for. */
function pathfinding(jumps: boolean): Contender {
  return (walls, diagonals) => {
    const grid = new PF.Grid(walls);
    const options = {
      diagonalMovement: diagonals ? PF.DiagonalMovement.OnlyWhenNoObstacles : PF.DiagonalMovement.Never,
      heuristic: diagonals ? PF.Heuristic.octile : PF.Heuristic.manhattan,
    };
    const finder = jumps ? PF.JumpPointFinder(options) : new PF.AStarFinder(options);
    const nodes = walls.flatMap((line, row) => line.map((_, column) => grid.getNodeAt(column, row)));
    return {
      reset() {
        for (const node of nodes) {
          if ('opened' in node && node.opened)
            Object.assign(node, { g: 0, h: 0, opened: false, closed: false, parent: null });
        }
      },
      find(from, to) {
        const path = finder.findPath(from.column, from.row, to.column, to.row, grid);
        return () => path;
      },
    };
  };
}

function gridEngine(shortestPathAlgorithm: ShortestPathAlgorithmType): Contender {
  return (walls, diagonals) => {
    const engine = new GridEngineHeadless(false);
    engine.create(new ArrayTilemap({ walls: { data: walls } }), { characters: [], cacheTileCollisions: true });
    const options = { shortestPathAlgorithm, numberOfDirections: diagonals ? 8 : 4, ignoreLayers: true };
    const placeOf = ({ column, row }: Cell) => ({ position: { x: column, y: row }, charLayer: undefined });
    return {
      find(from, to) {
        const { path } = engine.findShortestPath(placeOf(from), placeOf(to), {
          ...options,
          calculateClosestToTarget: false,
        });
        return () => path.map(({ position }) => [position.x, position.y]);
      },
    };
  };
}

export const FINDERS = {
  tileprism,
  'pathfinding, jump points': pathfinding(true),
  'pathfinding, A*': pathfinding(false),
  'grid-engine, jump points': gridEngine('JPS'),
  'grid-engine, A*': gridEngine('A_STAR'),
  'grid-engine, bidirectional': gridEngine('BIDIRECTIONAL_SEARCH'),
};

export type FinderName = keyof typeof FINDERS;
