import { GlGraphicsAdaptor, GraphicsContextSystem, GraphicsPipe, type WebGLRenderer } from 'pixi.js';

/**
 * Lets a renderer draw `Graphics` even if that class was imported after it started. Pixi gives a renderer only the
 * pipes that are registered by then, and a missing one throws from every later frame.
 */
export function provideGraphicsPipe(renderer: WebGLRenderer): void {
  if (renderer.renderPipes.graphics) return;
  const system = new GraphicsContextSystem(renderer);
  const pipe = new GraphicsPipe(renderer, new GlGraphicsAdaptor());
  renderer.graphicsContext = system;
  renderer.renderPipes.graphics = pipe;
  renderer.runners.destroy.add(system).add(pipe);
  // The pipe makes its shader when a context is announced, which has already happened.
  pipe.contextChange();
}
