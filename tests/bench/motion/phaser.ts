import * as Phaser from 'phaser';
import { BOX, type Contender, TILE } from './scene.js';

/** Arcade physics in a real game that draws nothing. Only its physics is stepped. */
export const phaser: Contender = async ({ cells, solid, starts, stepsX, stepsY }) => {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const game: Phaser.Game = new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fixedStep: false } },
      scene: { create: () => resolve(game.scene.scenes[0]!) },
    });
  });
  scene.game.loop.stop();
  const data = Array.from({ length: cells }, (_, row) => Array.from(solid.subarray(row * cells, (row + 1) * cells)));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const layer = map.createLayer(0, []).setCollision(1);
  const group = scene.physics.add.group();
  const bodies = starts.map(({ x, y }, index) => {
    const zone = scene.add.zone(x, y, BOX, BOX).setOrigin(0);
    group.add(zone);
    return (zone.body as Phaser.Physics.Arcade.Body).setBounce(1).setVelocity(stepsX[index]! * 60, stepsY[index]! * 60);
  });
  scene.physics.add.collider(group, group);
  scene.physics.add.collider(group, layer);
  return {
    move() {
      throw new Error('Arcade physics has no single move.');
    },
    tick() {
      scene.physics.world.update(0, 1000 / 60);
      scene.physics.world.postUpdate();
    },
    places: () => bodies.map(({ x, y }) => ({ x, y })),
  };
};
