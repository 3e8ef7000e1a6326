import type { Reflection } from 'typedoc';
import { type MarkdownPageEvent, MarkdownTheme, type MarkdownThemeContext } from 'typedoc-plugin-markdown';

/** TypeDoc's Markdown, without the sections that only repeat a signature, which are two thirds of a class's page. */
export class CompactTheme extends MarkdownTheme {
  override getRenderContext(page: MarkdownPageEvent<Reflection>): MarkdownThemeContext {
    const context = super.getRenderContext(page);
    const { partials, helpers } = context;
    const writeComment = partials.comment;
    // A heading within a comment belongs under that of its member.
    partials.comment = (comment, options) =>
      writeComment(comment, options).replaceAll(/^##+ /gm, `${'#'.repeat(options?.headingLevel ?? 2)} `);
    partials.inheritance = () => '';
    partials.signature = (signature, { headingLevel, hideTitle, multipleSignatures }) => {
      const comment = signature.comment ?? (multipleSignatures ? undefined : signature.parent.comment);
      const documented = signature.parameters?.filter((parameter) => parameter.comment) ?? [];
      const returns = comment?.getTag('@returns');
      return [
        !hideTitle && partials.signatureTitle(signature),
        comment && partials.comment(comment, { headingLevel, showSummary: true, showTags: false }),
        documented.length > 0 && partials.parametersTable(documented),
        returns && `**Returns:** ${helpers.getCommentParts(returns.content)}`,
        comment && partials.comment(comment, { headingLevel, showSummary: false, showTags: true }),
      ]
        .filter(Boolean)
        .join('\n\n');
    };
    return context;
  }
}
