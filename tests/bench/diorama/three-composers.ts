// Depth of field, bloom, grading and a vignette in three.js, set to look like our defaults.
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { LUTPass } from 'three/addons/postprocessing/LUTPass.js';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { BokehShader } from 'three/addons/shaders/BokehShader.js';
import { CopyShader } from 'three/addons/shaders/CopyShader.js';
import { VignetteShader } from 'three/addons/shaders/VignetteShader.js';
import { SCREEN } from '../views/scene.js';
import fragmentShader from './shaders/post.frag.glsl?raw';
import { EYE_DISTANCE, graded } from './town.js';

/** In pixels: the greatest radius of the blur. */
const BLUR = 4.5;
/** The glow is worked out in a picture that is this many times smaller, as ours is. */
const GLOW_SHRINK = 6;
const LUT_SIDE = 16;

/** Only three's own passes and shaders, each at its cheapest. */
export function stockComposer(renderer, scene, camera) {
  const composer = new EffectComposer(renderer, sceneTarget());
  // The scene is drawn into the read buffer, and no other pass needs depth.
  composer.readBuffer = composer.renderTarget1;
  composer.writeBuffer = composer.renderTarget2 = smallerTarget(1);

  // BokehPass would draw the scene again for its depth, without the holes of cut-outs. Its shader can read the first.
  const bokeh = new ShaderPass({ ...BokehShader, defines: { ...BokehShader.defines, DEPTH_PACKING: 0 } }, 'tColor');
  // That shader reads up to 0.4 of `maxblur` away.
  const maxblur = BLUR / SCREEN.width / 0.4;
  const lens = { focus: EYE_DISTANCE, maxblur, aperture: maxblur / (0.45 * EYE_DISTANCE), aspect: camera.aspect };
  setUniforms(bokeh, { ...lens, tDepth: composer.readBuffer.depthTexture, nearClip: camera.near, farClip: camera.far });

  const bloom = new UnrealBloomPass(undefined, 0.03, 0, 0.65);
  bloom.highPassUniforms.smoothWidth.value = 0.3;
  const vignette = new ShaderPass(VignetteShader);
  setUniforms(vignette, { offset: 0.82, darkness: 0.96 });
  for (const pass of [new RenderPass(scene, camera), bokeh, bloom, new LUTPass({ lut: gradingLut() }), vignette]) {
    composer.addPass(pass);
  }
  // It halves the size that it is given.
  bloom.setSize((2 * SCREEN.width) / GLOW_SHRINK, (2 * SCREEN.height) / GLOW_SHRINK);
  return {
    render(): void {
      composer.render();
      // Three passes have swapped the buffers.
      composer.swapBuffers();
    },
  };
}

/** Our own method, written for three.js: blurs in small pictures, and one pass at full size that does all the rest. */
export function tunedComposer(renderer, scene, camera) {
  const picture = sceneTarget();
  const [shrunk, defocused] = [smallerTarget(2), smallerTarget(2)];
  const [glow, halfBlurredGlow] = [smallerTarget(GLOW_SHRINK), smallerTarget(GLOW_SHRINK)];
  const passOf = (name: string, target, values: object) => {
    const lens = new THREE.Vector3(EYE_DISTANCE, camera.near, camera.far);
    const all = Object.entries({ depth: picture.depthTexture, lens, ...values });
    const uniforms = Object.fromEntries(all.map(([key, value]) => [key, { value }]));
    const shaders = { vertexShader: CopyShader.vertexShader, fragmentShader, defines: { [name]: '' } };
    return { target, quad: new FullScreenQuad(new THREE.ShaderMaterial({ ...shaders, uniforms, depthTest: false })) };
  };
  const pixels = (x: number, y: number) => new THREE.Vector2(x / SCREEN.width, y / SCREEN.height);
  const passes = [
    passOf('SHRINK', shrunk, { picture: picture.texture }),
    passOf('DISC', defocused, { picture: shrunk.texture, reach: pixels(BLUR, BLUR) }),
    passOf('BRIGHT', glow, { picture: picture.texture, reach: pixels(GLOW_SHRINK / 4, GLOW_SHRINK / 4) }),
    passOf('GLOW', halfBlurredGlow, { picture: glow.texture, reach: pixels(GLOW_SHRINK, 0) }),
    passOf('GLOW', glow, { picture: halfBlurredGlow.texture, reach: pixels(0, GLOW_SHRINK) }),
    passOf('FINAL', null, { picture: picture.texture, defocused: defocused.texture, glow: glow.texture }),
  ];
  renderer.autoClear = false;
  return {
    render(): void {
      renderer.setRenderTarget(picture);
      renderer.clear();
      renderer.render(scene, camera);
      for (const { target, quad } of passes) {
        renderer.setRenderTarget(target);
        quad.render(renderer);
      }
    },
  };
}

/** Eight bits a channel, as ours has. A composer's default is 16. */
function sceneTarget() {
  const { width, height } = SCREEN;
  return new THREE.WebGLRenderTarget(width, height, { depthTexture: new THREE.DepthTexture(width, height) });
}

function smallerTarget(times: number) {
  const [width, height] = [SCREEN.width, SCREEN.height].map((pixels) => Math.round(pixels / times));
  return new THREE.WebGLRenderTarget(width, height, { depthBuffer: false });
}

function setUniforms({ uniforms }, values: object): void {
  for (const [name, value] of Object.entries(values)) uniforms[name].value = value;
}

function gradingLut() {
  const texels = Array.from({ length: LUT_SIDE ** 3 }, (_, at) => {
    const colour = [0, 1, 2].map((channel) => (Math.floor(at / LUT_SIDE ** channel) % LUT_SIDE) / (LUT_SIDE - 1));
    return [...graded(colour), 1].map((level) => Math.round(255 * level));
  });
  const lut = new THREE.Data3DTexture(new Uint8Array(texels.flat()), LUT_SIDE, LUT_SIDE, LUT_SIDE);
  return Object.assign(lut, { minFilter: THREE.LinearFilter, magFilter: THREE.LinearFilter, needsUpdate: true });
}
