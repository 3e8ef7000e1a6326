import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type ESTree, Visitor, type VisitorObject, parseSync } from 'vite';

/** A name as one file of declarations gives it: overloads and merged interfaces are one. */
export interface Declaration {
  name: string;
  file: DeclarationFile;
  /** Without comments, private members or `export declare`. */
  text: string;
  /** The identifiers that it takes types from. */
  mentions: Set<string>;
}

/** A name in a module. `*` is the whole module. */
export interface Link {
  specifier: string;
  name: string;
}

/** What a name stands for: a link leads into another package. */
export type Target = Declaration | Link;

/** One `.d.ts` file, and through it those that it imports. */
export class DeclarationFile {
  readonly #ambient: Declaration[] = [];
  readonly #path: string;
  readonly #opened: Map<string, DeclarationFile>;
  readonly #declared = new Map<string, Declaration>();
  readonly #imported = new Map<string, Link>();
  /** A string is a name in this file. */
  readonly #exported = new Map<string, Link | string>();
  readonly #exportedAsTypes = new Set<string>();
  readonly #stars: string[] = [];

  constructor(path: string, opened = new Map<string, DeclarationFile>()) {
    this.#path = path;
    this.#opened = opened.set(path, this);
    const source = readFileSync(path, 'utf8');
    for (const statement of parseSync(path, source).program.body) this.#read(statement, source);
    for (const [, name] of source.matchAll(/^\/\/\/ <reference path="(.*?)"/gm)) this.#open(name!);
  }

  /** The `declare module` and `declare global` blocks of all the files read so far. They need no export to take effect. */
  ambient(): Declaration[] {
    return [...this.#opened.values()].flatMap((file) => file.#ambient);
  }

  /** Every exported name, with what it stands for. */
  exports(): Map<string, Target> {
    const all = new Map(this.#stars.flatMap((specifier) => [...this.#open(specifier).exports()]));
    for (const [name, target] of this.#exported) {
      const found = typeof target === 'string' ? this.lookUp(target) : this.#follow(target);
      if (!found) throw new Error(`${this.#path} exports ${name}, which is not declared. Is it marked @internal?`);
      all.set(name, found);
    }
    return all;
  }

  /** Whether `export type` lies on the way from an export to its declaration, so that it has no value. */
  hidesValueOf(name: string): boolean {
    if (this.#exportedAsTypes.has(name)) return true;
    const target = this.#exported.get(name);
    if (!target) return this.#stars.some((specifier) => this.#open(specifier).hidesValueOf(name));
    const link = typeof target === 'string' ? this.#imported.get(target) : target;
    return link?.specifier.startsWith('.') ? this.#open(link.specifier).hidesValueOf(link.name) : false;
  }

  /** What an identifier means in this file: `undefined` for a global or a type parameter. */
  lookUp(name: string): Target | undefined {
    const link = this.#imported.get(name);
    if (!link) return this.#declared.get(name);
    const found = this.#follow(link);
    if (!found) throw new Error(`${this.#path} needs ${name}, which is not declared. Is it marked @internal?`);
    return found;
  }

  #follow(link: Link): Target | undefined {
    return link.specifier.startsWith('.') ? this.#open(link.specifier).#find(link.name) : link;
  }

  #find(name: string): Target | undefined {
    const target = this.#exported.get(name);
    if (target) return typeof target === 'string' ? this.lookUp(target) : this.#follow(target);
    return this.#stars.map((specifier) => this.#open(specifier).#find(name)).find(Boolean);
  }

  #open(specifier: string): DeclarationFile {
    const path = resolve(dirname(this.#path), specifier.replace(/\.js$/, '.d.ts'));
    return this.#opened.get(path) ?? new DeclarationFile(path, this.#opened);
  }

  #read(statement: ESTree.Directive | ESTree.Statement, source: string): void {
    if (statement.type === 'ImportDeclaration') {
      if (statement.specifiers.length === 0 && statement.source.value.startsWith('.'))
        this.#open(statement.source.value);
      for (const each of statement.specifiers) {
        const name = each.type === 'ImportSpecifier' ? nameOf(each.imported) : '*';
        this.#imported.set(each.local.name, { specifier: statement.source.value, name });
      }
    } else if (statement.type === 'ExportAllDeclaration') {
      this.#stars.push(statement.source.value);
    } else if (statement.type === 'ExportDefaultDeclaration') {
      this.#exported.set('default', this.#declare(statement.declaration, source));
    } else if (statement.type === 'ExportNamedDeclaration') {
      const { declaration, specifiers, source: from } = statement;
      if (declaration) {
        const name = this.#declare(declaration, source);
        this.#exported.set(name, name);
      }
      for (const { local, exported, exportKind } of specifiers) {
        if ([exportKind, statement.exportKind].includes('type')) this.#exportedAsTypes.add(nameOf(exported));
        this.#exported.set(nameOf(exported), from ? { specifier: from.value, name: nameOf(local) } : nameOf(local));
      }
    } else if (statement.type === 'TSModuleDeclaration') {
      this.#ambient.push({ name: '', file: this, text: textOf(statement, source), mentions: mentionsIn(statement) });
    } else {
      this.#declare(statement, source);
    }
  }

  #declare(node: ESTree.Node, source: string): string {
    const named = node.type === 'VariableDeclaration' ? node.declarations[0] : node;
    const name = nameOf((named as { id: ESTree.BindingIdentifier }).id);
    const earlier = this.#declared.get(name);
    this.#declared.set(name, {
      name,
      file: this,
      text: [earlier?.text, textOf(node, source)].filter(Boolean).join('\n'),
      mentions: new Set([...(earlier?.mentions ?? []), ...mentionsIn(node)]),
    });
    return name;
  }
}

function nameOf(node: ESTree.ModuleExportName): string {
  return node.type === 'Literal' ? node.value : node.name;
}

/** The compiler puts each member on a line of its own, and keeps no comments but whole lines of TSDoc. */
function textOf(node: ESTree.Node, source: string): string {
  let text = '';
  let from = node.start;
  // How a function takes its options apart is its own affair.
  visit(node, {
    ObjectPattern({ start, optional, typeAnnotation }) {
      if (!typeAnnotation) return;
      text += source.slice(from, start) + (optional ? '_?' : '_');
      from = typeAnnotation.start;
    },
  });
  return (text + source.slice(from, node.end))
    .replace(/^declare /, '')
    .replaceAll(/^ *\/\*\*[^]*?\*\/\n/gm, '')
    .replaceAll(/^ *(?:#private|private (?!constructor).*);\n/gm, '');
}

function mentionsIn(node: ESTree.Node): Set<string> {
  const names = new Set<string>();
  const note = (name: ESTree.Node | null): void => {
    if (name?.type === 'Identifier') names.add(name.name);
    else if (name?.type === 'TSQualifiedName') note(name.left);
  };
  visit(node, {
    TSTypeReference: ({ typeName }) => note(typeName),
    TSTypeQuery: ({ exprName }) => note(exprName),
    TSInterfaceHeritage: ({ expression }) => note(expression),
    TSClassImplements: ({ expression }) => note(expression),
    ClassDeclaration: ({ superClass }) => note(superClass),
    TSPropertySignature: ({ computed, key }) => note(computed ? key : null),
    TSImportType: ({ source }) => {
      if (source.value.startsWith('.')) throw new Error(`A type from ${source.value} is inferred. Write it out.`);
    },
  });
  return names;
}

function visit(node: ESTree.Node, visitor: VisitorObject): void {
  new Visitor(visitor).visit({ type: 'Program', body: [node] } as ESTree.Program);
}
