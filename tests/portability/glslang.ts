import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserCommandContext } from 'vitest/node';
import { requireTool } from './tools.js';

/** The Node half of `shaders.test.ts`: a page cannot run Khronos's reference compiler. */
export const glslangCommands = {
  /**
   * What glslang says against some shaders, which is nothing if all are valid.
   * @param sources By a file name that ends in `.vert` or `.frag`.
   */
  compileShaders(_context: BrowserCommandContext, sources: Readonly<Record<string, string>>): string {
    const glslang = requireTool(['glslangValidator', 'glslang'], 'glslang-tools');
    const cwd = mkdtempSync(join(tmpdir(), 'tileprism-shaders-'));
    try {
      for (const [name, source] of Object.entries(sources)) writeFileSync(join(cwd, name), source);
      const { status, stdout, stderr, error } = spawnSync(glslang, Object.keys(sources), { cwd, encoding: 'utf8' });
      if (error) throw error;
      // It names every file, and follows the name with that file's errors.
      const complaints = stdout.match(/^.*\n(?:ERROR.*\n)+/gm) ?? [stdout, stderr, `It ended with ${status}.`];
      return status === 0 ? '' : complaints.slice(0, 3).join('\n');
    } finally {
      rmSync(cwd, { recursive: true });
    }
  },
};
