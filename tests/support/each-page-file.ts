// Runs before each file of tests in a page. Files share the page and its modules, but not a renderer: a test that
// counts compiled shaders would pass whatever the code did, once an earlier file had compiled them. That costs little,
// as the browser remembers what it made of each shader.
import { afterAll } from 'vitest';
import { openRenderer, renderer } from '../visual/fixtures/stage.js';

await openRenderer();

afterAll(() => {
  renderer.destroy();
  document.body.replaceChildren();
});
