import { defineConfig } from 'vitest/config';

const conditions = ['@tileprism/source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { include: ['packages/*/src/**/*.test.ts'] },
});
