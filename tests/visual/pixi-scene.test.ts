import { WorldView, flat, isometric, mode7, raycast } from '@tileprism/render';
import { AlphaFilter, Container, EventBoundary, Graphics, RenderTexture, Sprite } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { paintedMap } from './fixtures/painted-map.js';
import { CLEAR_DAY, renderer, shoot, show, withContextLost } from './fixtures/stage.js';

const ROOM = ['BBBBBBB', 'BwwwwwB', 'BwgwRwB', 'BwwywwB', 'BwwwwcB', 'BwwwwwB', 'BBBBBBB'];

// One needs the depth buffer, and the other draws through @pixi/tilemap.
describe.each([
  { projection: raycast(CLEAR_DAY), orientation: 'orthogonal' },
  { projection: isometric(), orientation: 'isometric' },
] as const)('$projection.name as a Pixi container', ({ projection, orientation }) => {
  /** An 80 × 60 view, and the hue that it shows at each point of its own frame. */
  async function smallView() {
    const { view, stage } = await show(paintedMap({ layers: [ROOM], orientation }), projection, { x: 40, y: 56 });
    view.resize(80, 60);
    const plain = shoot(stage);
    expect(plain.find('y').count).toBeGreaterThan(100);
    const own = (x, y) => (x >= 0 && y >= 0 && x < 80 && y < 60 ? plain.hueAt(x, y) : ' ');
    return { view, stage, own };
  }

  test('moves and scales', async () => {
    const { view, stage } = await smallView();
    view.resize(120, 90);
    view.camera.zoom = 1.5;
    const larger = shoot(stage);
    view.resize(80, 60);
    view.camera.zoom = 1;
    view.position.set(10, 6);
    view.scale.set(1.5);
    const expected = (x, y) => (x > 10 && y > 6 ? larger.hueAt(x - 10, y - 6) : ' ');
    expect(shoot(stage).mistakes(expected, 1)).toEqual([]);
  });

  test('turns, and draws nothing outside itself', async () => {
    const { view, stage, own } = await smallView();
    view.position.set(70, 5);
    view.rotation = 0.5;
    const expected = (x, y) => {
      const local = view.toLocal({ x, y });
      return own(local.x, local.y);
    };
    expect(shoot(stage).mistakes(expected, 1.5)).toEqual([]);
  });

  test('moves once with its render group', async () => {
    const { view, stage, own } = await smallView();
    stage.addChild(new Container({ isRenderGroup: true, x: 30, y: 20, children: [view] }));
    expect(shoot(stage).mistakes((x, y) => own(x - 30, y - 20), 0.6)).toEqual([]);
  });

  test('takes a filter', async () => {
    const { view, stage, own } = await smallView();
    view.position.set(30, 20);
    view.filters = [new AlphaFilter({ alpha: 1 })];
    expect(shoot(stage).mistakes((x, y) => own(x - 30, y - 20), 0.6)).toEqual([]);
  });

  test('takes a mask', async () => {
    const { view, stage, own } = await smallView();
    view.mask = stage.addChild(new Graphics().rect(20, 10, 40, 45).fill(0xffffff));
    const expected = (x, y) => (x > 20 && x < 60 && y > 10 && y < 55 ? own(x, y) : ' ');
    expect(shoot(stage).mistakes(expected)).toEqual([]);
  });

  test('draws into a texture', async () => {
    const { stage, own } = await smallView();
    const target = RenderTexture.create({ width: 100, height: 100 });
    renderer.render({ container: stage, target });
    expect(shoot(new Sprite(target)).mistakes(own, 0.6)).toEqual([]);
  });

  test('lies between the things drawn before and after it', async () => {
    const { stage, own } = await smallView();
    stage.addChildAt(new Graphics().rect(30, 25, 20, 10).rect(100, 0, 10, 10).fill(0xff00ff), 0);
    stage.addChild(new Graphics().rect(60, 40, 40, 40).fill(0x00ffff));
    const expected = (x, y) => {
      if (x > 60 && x < 100 && y > 40 && y < 80) return 'c';
      return x > 100 && x < 110 && y < 10 ? 'm' : own(x, y);
    };
    expect(shoot(stage).mistakes(expected)).toEqual([]);
  });

  test('lies under all its children, and outlasts their removal', async () => {
    const { view, stage, own } = await smallView();
    view.addChild(new Graphics({ zIndex: -1 }).rect(10, 10, 20, 20).fill(0xff00ff));
    expect(shoot(stage).find('m').count).toBe(400);
    view.removeChildren();
    expect(shoot(stage).mistakes(own)).toEqual([]);
  });

  test('is the target of the pointer within its size', async () => {
    const { view, stage } = await smallView();
    view.eventMode = 'static';
    view.position.set(30, 20);
    shoot(stage);
    const hits = [29, 31, 109, 111].map((x) => new EventBoundary(stage).hitTest(x, 50) === view);
    expect(hits).toEqual([false, true, true, false]);
  });

  test.each([false, true])('is moved and dimmed once when isRenderGroup is %s', async (isRenderGroup) => {
    const { view, stage } = await smallView();
    const { left } = shoot(stage).find('w');
    Object.assign(view, { isRenderGroup, x: 30, tint: 0x808080 });
    const shot = shoot(stage);
    expect(shot.find('w').left).toBe(left + 30);
    expect(Math.max(...shot.data.filter((_, at) => at % 4 === 0))).toBe(128);
  });

  test('draws the same after a lost context is restored', async () => {
    const { stage, own } = await smallView();
    await withContextLost();
    expect(shoot(stage).mistakes(own)).toEqual([]);
  });

  test.each(['view', 'render group'])('fades as one picture with its %s, scaled and masked', async (faded) => {
    const { view, stage } = await smallView();
    const group = stage.addChild(new Container<Container>({ isRenderGroup: true, children: [view] }));
    view.world.spawn({ x: 50, y: 50, width: 8, height: 8 });
    view.scale.set(2);
    view.mask = group.addChild(new Graphics().rect(10, 10, 130, 100).fill(0xffffff));
    const opaque = shoot(stage).data;
    (faded === 'view' ? view : group).alpha = 0.5;
    const wrong = shoot(stage).data.filter((value, at) => at % 4 < 3 && Math.abs(value - opaque[at] / 2) > 2);
    expect(wrong.length).toBeLessThan(30);
  });

  test('is added to what lies behind it as one picture', async () => {
    const { view, stage, own } = await smallView();
    view.blendMode = 'add';
    expect(shoot(stage).mistakes(own)).toEqual([]);
  });

  test('is cached as a texture with its parent', async () => {
    const { view, stage, own } = await smallView();
    stage.addChild(new Container({ x: 30, y: 20, children: [view] })).cacheAsTexture(true);
    expect(shoot(stage).mistakes((x, y) => own(x - 30, y - 20), 0.6)).toEqual([]);
  });

  test('fades the same after a lost context, and after the renderer is resized', async () => {
    const { view, stage, own } = await smallView();
    view.alpha = 0.9;
    shoot(stage);
    await withContextLost(() => renderer.render(stage));
    expect(shoot(stage).mistakes(own, 0.6)).toEqual([]);
    renderer.resize(100, 70);
    expect(shoot(stage).mistakes(own, 0.6)).toEqual([]);
  });

  test('takes a tint', async () => {
    const { view, stage } = await smallView();
    const redOnly = shoot(stage).data.map((level, at) => (at % 4 === 1 || at % 4 === 2 ? 0 : level));
    view.tint = 0xff0000;
    expect(shoot(stage).data.filter((level, at) => Math.abs(level - redOnly[at]) > 1)).toHaveLength(0);
  });
});

test('four views of one world each show what they show alone', async () => {
  const { world, view: unused, stage, spawnAt } = await show(paintedMap({ layers: [ROOM] }), flat());
  const hero = spawnAt(40, 56);
  const views = [];
  unused.destroy();
  for (const [index, projection] of [flat(), isometric(), mode7(CLEAR_DAY), raycast(CLEAR_DAY)].entries()) {
    const view = await WorldView.create({ renderer, world, projection, width: 80, height: 60 });
    view.position.set(80 * (index % 2), 60 * (index >> 1));
    view.camera.follow(hero);
    views.push(view);
  }
  const alone = views.map((view) => shoot(new Container({ children: [view] })));
  stage.addChild(...views);
  expect(shoot(stage).mistakes((x, y) => alone[(x < 80 ? 0 : 1) + (y < 60 ? 0 : 2)].hueAt(x, y))).toEqual([]);
  expect(Math.min(...alone.map((shot) => shot.find('w').count))).toBeGreaterThan(50);
});
