// The Vite plugin, for a config in this repository. Node alone would look for builds of it and of core.
import { register } from 'node:module';
import { tsImport } from 'tsx/esm/api';

const PREFER_SOURCE = `export const resolve = (specifier, context, next) =>
  next(specifier, { ...context, conditions: [...context.conditions, '@tileprism/source'] });`;

register(`data:text/javascript,${encodeURIComponent(PREFER_SOURCE)}`);

/** @type {{ default: () => import('vite').Plugin }} */
export const { default: tileprism } = await tsImport('../packages/vite-plugin/src/index.ts', import.meta.url);
