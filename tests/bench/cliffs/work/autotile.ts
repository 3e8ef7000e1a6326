import { type TileLayer, type TileMap, fillTerrain, loadMap, paintTerrain } from '@tileprism/core';
import * as ldtk from '../../../support/ldtk-project.js';
import { type Cliff, timeOf } from '../cliff.js';

/** Grass and water, with a tile for each way in which they can share a cell's corners. */
function wangMap(side: number): Promise<TileMap> {
  const wangtiles = Array.from({ length: 16 }, (_, tileid) => ({
    tileid,
    wangid: [0, 1, 2, 3].flatMap((corner) => [0, 1 + ((tileid >> corner) & 1)]),
  }));
  const colors = ['Grass', 'Water'].map((name) => ({ name, color: '#000000' }));
  const sheet = { tilewidth: 8, tileheight: 8, image: 'a.png', imagewidth: 32, imageheight: 32 };
  const size = { width: side, height: side };
  const text = JSON.stringify({
    ...size,
    tilewidth: 8,
    tileheight: 8,
    layers: [{ type: 'tilelayer', name: 'Ground', ...size, data: Array(side ** 2).fill(1) }],
    tilesets: [{ firstgid: 1, ...sheet, wangsets: [{ name: 'Ground', type: 'corner', colors, wangtiles }] }],
  });
  return loadMap('a.tmj', { read: () => Buffer.from(text) });
}

/** A rule for each of the 256 ways in which water can surround water. */
function ruledMap(side: number): Promise<TileMap> {
  const rules = Array.from({ length: 256 }, (_, uid) => {
    const pattern = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => ((uid >> bit) & 1 ? 2 : -2)).toSpliced(4, 0, 2);
    return { uid, size: 3, pattern, tileRectsIds: [[uid % 8]], breakOnMatch: true };
  });
  const rows = Array<string>(side).fill('1'.repeat(side));
  const definition = { autoRuleGroups: [{ uid: 0, rules }] };
  const ground = ldtk.intGrid('Ground', rows, ['Grass', 'Water'], { __tilesetDefUid: 1 }, definition);
  return loadMap(ldtk.PROJECT, ldtk.serving(ldtk.project([ground], { level: { pxWid: side * 8, pxHei: side * 8 } })));
}

const terrainAt = (column: number, row: number): string => ((column * 7 + row * 3) % 11 < 4 ? 'Water' : 'Grass');

async function timeOn(loading: Promise<TileMap>, work: (ground: TileLayer, map: TileMap) => void): Promise<number> {
  const map = await loading;
  return timeOf(() => work(map.layer('Ground'), map));
}

function dabs(ground: TileLayer): void {
  for (let dab = 0; dab < 5000; dab++) paintTerrain(ground, dab % 31, dab % 29, dab % 3 === 0 ? 'Water' : 'Grass');
}

export const cliffs: Cliff[] = [
  {
    work: '5,000 Wang paints on 1,024² cells, against 32²',
    hard: () => timeOn(wangMap(1024), dabs),
    plain: () => timeOn(wangMap(32), dabs),
  },
  {
    work: '5,000 paints with 256 LDtk rules on 1,024² cells, against 32²',
    hard: () => timeOn(ruledMap(1024), dabs),
    plain: () => timeOn(ruledMap(32), dabs),
  },
  {
    work: 'fillTerrain of 512² corners, against setting each cell',
    hard: () => timeOn(wangMap(512), (ground, map) => fillTerrain(ground, map.bounds, terrainAt, { part: 'top-left' })),
    plain: () =>
      timeOn(wangMap(512), (ground, map) =>
        ground.forEachTile(map.bounds, (column, row) =>
          ground.set(column, row, terrainAt(column, row) === 'Water' ? 16 : 2),
        ),
      ),
  },
];
