import { findOnPath, thisHost } from '../../scripts/browser/installed.js';

/** The path of the first of these commands that is on PATH. Without one it throws, so that no check is skipped. */
export function requireTool(commands: readonly string[], debianPackage: string): string {
  const path = commands.map((command) => findOnPath(thisHost, command)).find(Boolean);
  if (path) return path;
  throw new Error(`This check needs ${commands.join(' or ')} on PATH. On Debian, install ${debianPackage}.`);
}
