import { join } from 'node:path';
import {
  Application,
  Comment,
  Converter,
  type DeclarationReflection,
  RendererEvent,
  type Router,
  type TypeDocOptions,
} from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';
import { GENERATED, SITE, writeInto } from '../folders.js';
import { type Catalogue, type Module, type Named, saveCatalogue } from './catalogue.js';
import { CompactTheme } from './compact-theme.js';
import { type EntryPoint, entryPoints } from './entry-points.js';
import { spellOutChoices, turnAccessorsIntoProperties } from './plain-declarations.js';

const OPTIONS: TypeDocOptions & PluginOptions = {
  plugin: ['typedoc-plugin-markdown'],
  tsconfig: join(SITE, 'tsconfig.api.json'),
  out: join(GENERATED, 'api'),
  name: 'API reference',
  readme: 'none',
  logLevel: 'Warn',
  // The repository's own TypeScript, which TypeDoc cannot use, checks the types.
  skipErrorChecking: true,
  disableSources: true,
  // Or a view would list the hundred members that it has from Pixi's `Container`.
  excludeExternals: true,
  excludeInternal: true,
  excludeProtected: true,
  groupOrder: ['Classes', 'Functions', 'Variables', 'Constructors', 'Properties', 'Accessors', 'Methods', '*'],
  theme: 'compact',
  entryFileName: 'index',
  hidePageHeader: true,
  expandObjects: true,
  expandParameters: true,
  sanitizeComments: true,
  indexFormat: 'table',
  parametersFormat: 'table',
  typeDeclarationFormat: 'table',
  pageTitleTemplates: { member: '{name}', module: '@tileprism/{name}' },
};

/** Turns the packages' TSDoc into a Markdown page for each export, and saves the catalogue of those. */
export async function writeReference(): Promise<void> {
  const entries = entryPoints();
  const app = await Application.bootstrapWithPlugins({ ...OPTIONS, entryPoints: entries.map(({ file }) => file) }, []);

  app.renderer.defineTheme('compact', CompactTheme);
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, spellOutChoices);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => turnAccessorsIntoProperties(project));

  const entryOf = new Map<DeclarationReflection, EntryPoint>();
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (reflection.parent !== context.project) return;
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile().fileName;
    const entry = entries.find((candidate) => candidate.file === join(file!))!;
    // TypeDoc would name it after its file, as `core/src`.
    reflection.name = entry.name;
    entryOf.set(reflection, entry);
  });

  let catalogue: Catalogue = [];
  app.renderer.on(RendererEvent.END, () => {
    catalogue = Array.from(entryOf, ([module, entry]) => describe(module, entry, app.renderer.router!));
  });

  const project = await app.convert();
  if (project) await app.generateOutputs(project);
  if (!project || app.logger.hasErrors()) throw new Error('TypeDoc could not write the API reference.');
  saveCatalogue(catalogue);
  writeInto(GENERATED, 'api/index.md', indexOf(catalogue));
}

function describe(module: DeclarationReflection, { name, description }: EntryPoint, router: Router): Module {
  const named = (reflection: DeclarationReflection): Named => ({
    name: reflection.name,
    path: `api/${router.getFullUrl(reflection)}`,
  });
  const groups = (module.groups ?? []).map(({ title, children }) => ({
    title,
    exports: children
      .filter((child) => child.isDeclaration())
      .filter((child) => router.hasOwnDocument(child))
      .map((child) => ({ ...named(child), members: child.children?.map(named) ?? [] })),
  }));
  return {
    ...named(module),
    name: `@tileprism/${name}`,
    description: Comment.combineDisplayParts(module.comment?.getShortSummary(true)) || description,
    groups: groups.filter(({ exports }) => exports.length > 0),
  };
}

function indexOf(catalogue: Catalogue): string {
  const rows = catalogue.map(({ name, path, description }) => `| [\`${name}\`](../${path}) | ${description} |`);
  return `# API reference

Every public name, with its options and edge cases. The [manual](../docs/index.md) shows how they fit together.

| Import from | What it holds |
| --- | --- |
${rows.join('\n')}
`;
}
