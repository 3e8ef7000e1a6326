import { describe, expect, it } from 'vitest';
import { TileLayer, TileMap } from '../map/index.js';
import { type Edges, World } from '../world/index.js';

const size = { width: 8, height: 8 };

function worldOf(edges: Edges): World {
  // prettier-ignore
  const rows = [
    '....',
    '#...',
    '....',
  ];
  return new World(TileMap.fromRows(rows, { tileSize: 16 }), { edges });
}

describe('solid edges', () => {
  it('keep an actor on the map', () => {
    const world = worldOf('solid');
    const actor = world.spawn({ x: 30, y: 4, ...size });
    expect(world.check(actor, 1e9, 1e9)).toMatchObject({ x: 56, y: 40, blocked: { right: true, down: true } });
    expect(world.check(actor, -1e9, -1e9)).toMatchObject({ x: 0, y: 0, blocked: { left: true, up: true } });
  });

  it('let an actor that is beyond them come back, but go no further', () => {
    const world = worldOf('solid');
    const actor = world.spawn({ x: -100, y: 4, ...size });
    expect(actor.embedded).toBe(true);
    expect(world.check(actor, -5, 0).x).toBe(-100);
    expect(world.check(actor, 1e9, 0).x).toBe(56);
  });

  it('move outwards as an infinite map is drawn on', () => {
    const layer = new TileLayer();
    const world = new World(
      new TileMap({ columns: 2, rows: 2, tileWidth: 16, tileHeight: 16, infinite: true, layers: [layer] }),
    );
    const actor = world.spawn({ x: 4, y: 4, ...size });
    expect(world.check(actor, -500, 0).x).toBe(0);
    layer.set(-5, 0, 1);
    expect(world.check(actor, -500, 0).x).toBe(-80);
  });
});

describe('open edges', () => {
  it.each([1e3, 1e9, 1e30])('let an actor go %d px and on', (far) => {
    const world = worldOf('open');
    const actor = world.spawn({ x: 30, y: 4, ...size });
    world.move(actor, far, -far);
    world.move(actor, far, 0);
    expect([actor.x, actor.y, actor.embedded]).toEqual([30 + far + far, 4 - far, false]);
    expect(Object.values(actor.blocked)).not.toContain(true);
  });

  it('stop an actor from far outside at the first wall', () => {
    const world = worldOf('open');
    const actor = world.spawn({ x: 1e9, y: 20, ...size });
    expect(world.check(actor, -2e9, 0).x).toBe(16);
  });
});

describe('wrapping edges', () => {
  it('bring an actor back on the other side', () => {
    const world = worldOf('wrap');
    const actor = world.spawn({ x: 60, y: 2, ...size });
    expect(world.check(actor, 10, 0)).toMatchObject({ x: 6, y: 2 });
    expect(world.check(actor, 0, -5)).toMatchObject({ x: 60, y: 45 });
  });

  it('wrap a position that is set by hand', () => {
    const actor = worldOf('wrap').spawn({ x: -4, y: 2, ...size });
    actor.y = 50;
    expect([actor.x, actor.y]).toEqual([60, 2]);
  });

  it('never leave an actor on the far edge itself', () => {
    const world = worldOf('wrap');
    expect(world.check(world.spawn({ x: 0, y: 2, ...size }), -1e-20, 0).x).toBe(0);
  });

  it('stop an actor at a wall across the seam', () => {
    const world = worldOf('wrap');
    const actor = world.spawn({ x: 30, y: 20, ...size });
    expect(world.check(actor, 1e9, 0)).toMatchObject({ x: 56, blocked: { right: true } });
  });

  it('let actors block each other across the seam', () => {
    const world = worldOf('wrap');
    const east = world.spawn({ x: 50, y: 2, ...size });
    const west = world.spawn({ x: 4, y: 2, ...size });
    world.move(east, 40, 0);
    world.move(west, -40, 0);
    expect([east.x, west.x, east.blocked.right, west.blocked.left]).toEqual([60, 4, true, true]);
  });

  it('go round any number of times along one axis', () => {
    const world = worldOf('wrap');
    const actor = world.spawn({ x: 30, y: 2, ...size });
    expect(world.check(actor, 64e9 + 5, 0).x).toBe(35);
    expect(world.check(actor, -64e9 - 35, 0).x).toBe(59);
  });

  it('cut a slanting move short after 64 times round the map', () => {
    const world = new World(TileMap.fromRows(['....', '....'], { tileSize: 16 }), { edges: 'wrap' });
    const actor = world.spawn({ x: 30, y: 2, ...size });
    expect(world.check(actor, 2 ** 40, 2 ** 30)).toMatchObject({ x: 30, y: 2 + (64 * 64) / 2 ** 10 });
  });

  it('let an actor far wider than the map block, and be blocked, all the way round', () => {
    const world = worldOf('wrap');
    const beam = world.spawn({ x: 60, y: 38, width: 1e12, height: 2 });
    const actor = world.spawn({ x: 30, y: 20, ...size });
    expect(world.check(actor, 0, 100).y).toBe(30);
    expect(world.check(beam, 0, -100).y).toBe(32);
    actor.y = 2;
    expect(world.check(beam, 3, 100)).toMatchObject({ x: 63, y: 0, blocked: { down: true } });
  });

  it('leave views nothing to blend across the seam', () => {
    const world = worldOf('wrap');
    const actor = world.spawn({ x: 63, y: 2, ...size, vx: 120 });
    world.step();
    expect([actor.previousX, actor.x]).toEqual([1, 1]);
  });
});
