import { TileMap, walker } from '@tileprism/core';
import { raycast } from '@tileprism/render';
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { allowPointerLock, moveMouse, play } from '../support/devices.js';
import { show } from './fixtures/stage.js';

test("the manual's lines turn the view in the same frame, with or without a tick, and walk the new way", async () => {
  const { world, view, spawnAt } = await show(TileMap.fromRows(Array(8).fill('........'), { tileSize: 16 }), raycast());
  const hero = spawnAt(64, 64, { behaviour: walker({ speed: 60 }) });
  view.camera.follow(hero);
  const { canvas, controls } = play({ look: true });
  allowPointerLock(canvas);
  await userEvent.click(canvas);
  moveMouse(canvas, 0, 0);

  const frame = (seconds: number) => {
    const input = controls.read();
    if (input.yaw) hero.turn(input.yaw);
    view.camera.pitch = Math.max(-1, Math.min(view.camera.pitch + input.pitch, 1));
    hero.intent = view.steer(input);
    world.advance(seconds);
  };

  for (let count = 1; count <= 10; count++) {
    moveMouse(canvas, 40, -20);
    frame(1 / 144);
    expect([view.camera.heading, view.camera.pitch]).toEqual([
      expect.closeTo(count * 0.1),
      expect.closeTo(count * 0.05),
    ]);
  }

  const { x, y } = hero;
  moveMouse(canvas, 200, -2000);
  await userEvent.keyboard('{KeyW}');
  frame(0.05);
  expect([Math.atan2(hero.y - y, hero.x - x), view.camera.pitch]).toEqual([expect.closeTo(1.5), 1]);
});
