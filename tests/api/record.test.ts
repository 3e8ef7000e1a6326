import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { recordOf } from './record.js';

function recordOfFiles(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'tileprism-record-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.d.ts`), text);
  return recordOf(join(folder, 'index.d.ts'));
}

const DOOR = 'export declare class Door {\n    #private;\n    /** Slowly. */\n    open({ by }?: Key): void;\n}\n';
const KEY = 'export interface Key {\n    by: string;\n}\n';

test('a record is the same however the declarations are ordered, commented or spread over files', () => {
  const text = 'export class Door {\n    open(_?: Key): void;\n}\n\nexport interface Key {\n    by: string;\n}\n';
  expect(recordOfFiles({ index: KEY + DOOR })).toEqual({ text, unexportedTypes: [] });
  const index = "export { Door } from './door.js';\nexport * from './key.js';";
  const door = `import type { Key } from './key.js';\n${DOOR}`;
  expect(recordOfFiles({ index, door, key: KEY }).text).toBe(text);
});

test('a type that is mentioned and not exported is recorded and named', () => {
  const record = recordOfFiles({ index: "export { Door } from './all.js';", all: DOOR + KEY });
  expect(record.unexportedTypes).toEqual(['Key']);
  expect(record.text).toContain('// Not exported.\ninterface Key {');
});

test('a class that loses its value changes the record', () => {
  const files = { index: "export * from './types.js';", types: "export type { Door, Key } from './all.js';" };
  expect(recordOfFiles({ ...files, all: DOOR + KEY }).text).toMatch(/^\/\/ As a type only.\nexport class Door/);
});

test("what a file adds to another package's types is recorded", () => {
  const added = "declare module 'pixi.js' {\n    interface Event {\n        pick: number;\n    }\n}\n";
  expect(recordOfFiles({ index: "export * from './key.js';", key: KEY + added }).text).toBe(`${KEY}\n${added}`);
});

test('a signature that needs a stripped declaration is refused', () => {
  const files = { index: `import type { Key } from './key.js';\n${DOOR}`, key: 'export {};' };
  expect(() => recordOfFiles(files)).toThrow('needs Key, which is not declared');
});
