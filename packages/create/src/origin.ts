// Where a new game gets Tileprism: from the same place as this command.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

type Dependencies = Readonly<Record<string, string>>;

export interface Origin {
  /** What imports put before a package's name, such as `core`. */
  readonly prefix: '@tileprism/' | 'tileprism/';
  readonly dependencies: Dependencies;
  readonly devDependencies: Dependencies;
}

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly dependencies?: Dependencies;
  readonly devDependencies?: Dependencies;
}

const GIT_URL = /^(git\+\w+:|git:|git@|github:|gitlab:|bitbucket:|https?:.*\.git(#|$))/;
const CURE = "Pass --from with a folder of Tileprism's tarballs, or with its git URL.";

/**
 * The origin of the package that holds a folder. Whatever installed it has listed it in a `package.json` further up:
 * that of a project, or the one that `npx` keeps in its cache.
 */
export function findOrigin(folder: string): Origin {
  const [own, ...hosts] = manifestsAbove(folder);
  const { name = '', version = '' } = own?.manifest ?? {};
  const isRoot = name === 'tileprism';
  for (const host of hosts) {
    const spec = host.manifest.dependencies?.[name] ?? host.manifest.devDependencies?.[name];
    if (spec === undefined) continue;
    const file = spec.startsWith('file:') ? resolve(host.folder, spec.slice('file:'.length)) : undefined;
    if (isRoot) return rootPackage(file ? fileSpec(file) : spec);
    if (file) return tarballsIn(dirname(file), version);
    if (!spec.includes('/')) return fromRegistry(version);
    throw new Error(`The other packages cannot be found from ${spec}. ${CURE}`);
  }
  // A global install lists it nowhere.
  if (!isRoot && folder.split(sep).includes('node_modules')) return fromRegistry(version);
  throw new Error(`This copy of Tileprism does not say where it came from. ${CURE}`);
}

/** The origin that `--from` names. */
export function originAt(place: string): Origin {
  if (GIT_URL.test(place)) return rootPackage(place.replace(/^(?=https?:)/, 'git+'));
  if (place && statSync(place, { throwIfNoEntry: false })?.isDirectory()) return tarballsIn(resolve(place));
  throw new Error(`"${place}" is neither a folder nor a git URL. ${CURE}`);
}

export function readManifest(file: string): Manifest {
  const manifest: Manifest = JSON.parse(readFileSync(file, 'utf8'));
  return manifest;
}

/** The nearest first. */
function manifestsAbove(folder: string): { folder: string; manifest: Manifest }[] {
  const file = join(folder, 'package.json');
  const here = existsSync(file) ? [{ folder, manifest: readManifest(file) }] : [];
  return basename(folder) ? [...here, ...manifestsAbove(dirname(folder))] : here;
}

/** A git URL gives one package that carries all the others. */
function rootPackage(spec: string): Origin {
  return { prefix: 'tileprism/', dependencies: { tileprism: spec }, devDependencies: {} };
}

function separatePackages(specOf: (name: string) => string): Origin {
  const entries = (...names: string[]): Dependencies =>
    Object.fromEntries(names.map((name) => [`@tileprism/${name}`, specOf(name)]));
  return {
    prefix: '@tileprism/',
    dependencies: entries('controls', 'core', 'render'),
    devDependencies: entries('vite-plugin'),
  };
}

function fromRegistry(version: string): Origin {
  return separatePackages(() => `^${version}`);
}

function tarballsIn(folder: string, version = newestVersionIn(folder)): Origin {
  return separatePackages((name) => {
    const file = join(folder, `tileprism-${name}-${version}.tgz`);
    if (existsSync(file)) return fileSpec(file);
    throw new Error(`${file} is missing. Keep together all that \`npm run tarballs\` makes.`);
  });
}

function newestVersionIn(folder: string): string {
  const versions = readdirSync(folder).flatMap((file) => /^tileprism-core-(.+)\.tgz$/.exec(file)?.[1] ?? []);
  const newest = versions.toSorted(new Intl.Collator('en', { numeric: true }).compare).at(-1);
  if (!newest) throw new Error(`${folder} has none of Tileprism's tarballs. Make them with \`npm run tarballs\`.`);
  return newest;
}

function fileSpec(path: string): string {
  return `file:${path.replaceAll(sep, '/')}`;
}
