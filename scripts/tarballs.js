// Builds every package and packs it into the folder that the argument names, or else into `tarballs`.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { PNPM, runOrExit } from './commands.js';
import { OPTIONAL_PACKAGES, PACKAGES } from './packages.js';

const OUR_TARBALL = /^(create-)?tileprism-.*\.tgz$/;

const folder = path.resolve(process.argv[2] ?? 'tarballs');

runOrExit([...PNPM, '--filter', './packages/*', 'build']);
pack(
  PACKAGES.filter((name) => !OPTIONAL_PACKAGES.includes(name)),
  folder,
);
pack(OPTIONAL_PACKAGES, path.join(folder, 'optional'));
console.log(`The tarballs are in ${folder}.`);

/**
 * @param {string[]} names
 * @param {string} destination
 * @returns {void}
 */
function pack(names, destination) {
  // With an older version's tarballs beside them, `*.tgz` would name each package twice.
  for (const file of existsSync(destination) ? readdirSync(destination) : []) {
    if (OUR_TARBALL.test(file)) rmSync(path.join(destination, file));
  }
  const filters = names.flatMap((name) => ['--filter', `./packages/${name}`]);
  runOrExit([...PNPM, ...filters, 'pack', '--pack-destination', destination], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
