import { type ProjectReflection, ReflectionFlag, ReflectionKind } from 'typedoc';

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
