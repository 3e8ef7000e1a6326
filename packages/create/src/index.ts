#!/usr/bin/env node
import { join } from 'node:path';
import { USAGE, readArguments } from './arguments.js';
import { findOrigin, originAt } from './origin.js';
import { nextSteps, writeProject } from './project.js';
import { askForTheRest } from './questions.js';

async function create(): Promise<string> {
  const { help, from, ...given } = readArguments(process.argv.slice(2));
  if (help) return USAGE;
  const origin = from === undefined ? findOrigin(import.meta.dirname) : originAt(from);
  const choices = await askForTheRest(given, process.stdin, process.stdout);
  writeProject(choices, origin, join(import.meta.dirname, 'templates'));
  return nextSteps(choices);
}

try {
  console.log(await create());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
