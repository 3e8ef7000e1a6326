import { type Declaration, DeclarationFile, type Target } from './declarations.js';

export interface ApiRecord {
  /** The entry's declarations by name, so that neither comments nor the layout of files show in it. */
  text: string;
  /** The types that public signatures mention and users cannot import. */
  unexportedTypes: string[];
}

/** Everything that a user of the entry point with these declarations can depend on. */
export function recordOf(entry: string): ApiRecord {
  const file = new DeclarationFile(entry);
  const exported = [...file.exports()].toSorted(([a], [b]) => compare(a, b));
  const ambient = file.ambient().toSorted((a, b) => compare(a.text, b.text));
  const { imports, hidden } = mentionedBy([...exported.map(([, target]) => target), ...ambient]);
  const parts = [
    imports.join('\n'),
    ...exported.map(([name, target]) => exportOf(name, target, file.hidesValueOf(name))),
    ...ambient.map(({ text }) => `declare ${text}`),
    ...hidden.map(({ text }) => `// Not exported.\n${text}`),
  ];
  return {
    text: `${parts.filter(Boolean).join('\n\n')}\n`,
    unexportedTypes: hidden.filter((each) => !/^(?:const|function) /.test(each.text)).map(({ name }) => name),
  };
}

function exportOf(name: string, target: Target, isTypeOnly: boolean): string {
  if (!isDeclared(target)) return `export { ${target.name} as ${name} } from '${target.specifier}';`;
  const note = isTypeOnly && !/^(?:interface|type) /.test(target.text) ? '// As a type only.\n' : '';
  if (name === 'default') return `export default ${target.text}`;
  return (
    note + (name === target.name ? `export ${target.text}` : `${target.text}\nexport { ${target.name} as ${name} };`)
  );
}

/** What the targets need besides themselves, at any remove: from other packages, and from this one. */
function mentionedBy(targets: Target[]): { imports: string[]; hidden: Declaration[] } {
  const reached = new Set(targets.filter(isDeclared));
  const given = reached.size;
  const imports = new Set<string>();
  // A set's iterator also visits what is added on the way.
  for (const { mentions, file } of reached) {
    for (const name of mentions) {
      const target = file.lookUp(name);
      if (target && isDeclared(target)) reached.add(target);
      else if (target) imports.add(`import { ${target.name} } from '${target.specifier}';`);
    }
  }
  const hidden = [...reached].slice(given).toSorted((a, b) => compare(a.name, b.name));
  return { imports: [...imports].toSorted(), hidden };
}

function isDeclared(target: Target): target is Declaration {
  return 'text' in target;
}

/** By code unit, which no locale changes. */
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
