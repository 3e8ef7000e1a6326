// Shows declarations as their users meet them, and not as they are written.
import {
  Comment,
  type Context,
  type DeclarationReflection,
  type ProjectReflection,
  ReflectionFlag,
  ReflectionKind,
} from 'typedoc';
import ts from 'typescript';

/** Lists each getter, with its setter, as the property that it is to its users. */
export function turnAccessorsIntoProperties(project: ProjectReflection): void {
  for (const member of project.getReflectionsByKind(ReflectionKind.Accessor)) {
    if (!member.isDeclaration() || !member.getSignature) continue;
    const { getSignature: getter, setSignature: setter } = member;
    const setterSaysMore = setter && (setter.comment || String(setter.parameters?.[0]?.type) !== String(getter.type));
    if (setterSaysMore) continue;
    member.kind = ReflectionKind.Property;
    member.type = getter.type;
    member.comment ??= getter.comment;
    member.setFlag(ReflectionFlag.Readonly, !setter);
    for (const signature of [getter, setter]) if (signature) project.removeReflection(signature);
  }
}

/** Gives a type such as `(typeof EDGES)[number]` as its values, since the list is not exported. */
export function spellOutChoices(context: Context, alias: DeclarationReflection): void {
  const node = context.getSymbolFromReflection(alias)?.declarations?.[0];
  if (!node || !ts.isTypeAliasDeclaration(node) || !ts.isIndexedAccessTypeNode(node.type)) return;
  alias.comment ??= new Comment();
  alias.comment.modifierTags.add('@useDeclaredType');
}
