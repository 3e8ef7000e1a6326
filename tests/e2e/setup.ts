// Builds and serves the showcase once, for all the files that visit it.
import type { TestProject } from 'vitest/node';
import { serveApp } from './site.js';

declare module 'vitest' {
  interface ProvidedContext {
    showcase: string;
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const site = await serveApp();
  project.provide('showcase', site.url);
  return () => site.close();
}
