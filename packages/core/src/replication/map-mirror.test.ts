import { expect, test } from 'vitest';
import { ChangingMap } from '../../../../tests/support/changing-map.js';
import { Dice } from '../../../../tests/support/random-scene.js';
import { flatten } from '../map/layer-group.js';
import { ObjectLayer } from '../map/object-layer.js';
import { TileMap } from '../map/tile-map.js';
import { MapJournal, MapMirror, MapSubscriber, versionOf } from './index.js';

const cellsFrom = (column, columns) => ({ column, row: -8, columns, rows: 24 });
const EVERYWHERE = cellsFrom(-16, 80);

function contentOf(map) {
  const layers = flatten(map.tree).map((layer) => ({
    name: layer.name,
    group: layer.group?.name,
    opacity: layer.opacity,
    cells: layer.kind === 'tiles' ? [...layer.copyPatch(map.bounds).cells] : [],
    objects: layer.kind === 'objects' ? JSON.parse(JSON.stringify(layer.objects)) : [],
  }));
  const heights = Array.from({ length: map.columns * map.rows }, (_, index) =>
    map.elevationAt(index % map.columns, Math.floor(index / map.columns)),
  );
  return { layers, heights };
}

/** Joins a client's map to a journal. It returns what sends the news of an area, and that returns what was sent. */
function connect(journal, mirror) {
  const subscriber = new MapSubscriber(journal);
  return (area = EVERYWHERE) => {
    journal.commit();
    const update = subscriber.update([area]);
    if (update) mirror.apply(JSON.parse(JSON.stringify(update)));
    return update;
  };
}

test('a client that joins late, roams, misses updates and comes back ends with the same map as the server', () => {
  for (let seed = 1; seed <= 40; seed++) {
    const dice = new Dice(seed);
    const server = new ChangingMap(dice);
    const client = server.afresh();
    const mirror = new MapMirror(client);
    server.change(10);
    const journal = new MapJournal(server.map);
    let send = connect(journal, mirror);
    for (let round = 0; round < 25; round++) {
      server.change(dice.pick([0, 1, 6]));
      if (dice.chance(0.2)) server.map.setElevation(dice.pick([0, 9, 35]), 2, round);
      if (dice.chance(0.1) && server.map.layers[0]) server.map.layers[0].opacity = round / 25;
      if (dice.chance(0.1)) send = connect(journal, mirror);
      else send(cellsFrom(dice.pick([0, 8, 16, 32]), 8));
    }
    send();
    expect(contentOf(client), `seed ${seed}`).toEqual(contentOf(server.map));
  }
});

test('an edit is sent once, and only when the client is near it', () => {
  const [server, client] = [0, 1].map(() => TileMap.fromRows(['.'.repeat(40)], { tileSize: 16 }));
  const send = connect(new MapJournal(server), new MapMirror(client));
  send();
  server.layer('tiles').set(33, 0, 1);
  expect(send(cellsFrom(0, 32))).toBeUndefined();
  expect(send(cellsFrom(1, 32))).toEqual({ cells: [[33, 0, 0, 1]] });
  expect(send()).toBeUndefined();
  expect(client.traitsAt(33, 0).solid).toBe(true);
});

test('a client is not told where an added object has gone until it is near again', () => {
  const [server, client] = [0, 1].map(() => TileMap.fromRows(['.'.repeat(40)], { tileSize: 16 }));
  const send = connect(new MapJournal(server), new MapMirror(client));
  const layer = server.addLayer(new ObjectLayer({ name: 'chests' }));
  const chest = layer.add({ x: 0, y: 0, width: 8, height: 8 });
  const placesAfter = (area) => (send(area), client.layer('chests', 'objects').objects.map(({ x }) => x));
  expect(placesAfter(cellsFrom(0, 8))).toEqual([0]);
  layer.update(chest, { x: 600 });
  expect(placesAfter(cellsFrom(0, 8))).toEqual([]);
  expect(placesAfter(cellsFrom(32, 8))).toEqual([600]);
});

test("a client's own style of a layer lasts until the server changes that layer's", () => {
  const [server, client] = [0, 1].map(() => TileMap.fromRows(['#'], { tileSize: 16 }));
  const send = connect(new MapJournal(server), new MapMirror(client));
  client.layer('tiles').visible = false;
  send();
  expect(client.layer('tiles').visible).toBe(false);
  server.layer('tiles').opacity = 0.5;
  send();
  expect(client.layer('tiles')).toMatchObject({ visible: true, opacity: 0.5 });
});

test('a version tells maps apart by their cells, traits and shapes, but not by their edits', () => {
  const mapOf = (row, wall) => TileMap.fromRows([row], { tileSize: 16, legend: { '#': wall } });
  const slope = (x) => ({
    shape: [
      { x, y: 0 },
      { x: 16, y: 16 },
      { x: 0, y: 16 },
    ],
  });
  const maps = [
    mapOf('#.', { solid: true }),
    mapOf('.#', { solid: true }),
    mapOf('#.', { oneWay: true }),
    mapOf('#.', slope(0)),
    mapOf('#.', slope(16)),
    // Only an edit can put this tile in.
    mapOf('..', { solid: true }),
    mapOf('..', { oneWay: true }),
    mapOf('..', slope(0)),
  ];
  expect(new Set(maps.map(versionOf)).size).toBe(maps.length);

  const edited = mapOf('#.', { solid: true });
  edited.layer('tiles').set(0, 0, 0);
  expect(versionOf(edited)).toBe(versionOf(maps[0]));
});
