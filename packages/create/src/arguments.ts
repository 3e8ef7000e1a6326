import { parseArgs } from 'node:util';
import { type Choices, TEMPLATES, checkFolder, checkTemplate } from './choices.js';

export const USAGE = `Usage: create-tileprism [FOLDER] [--template NAME] [--from PLACE]

  FOLDER          A new or empty folder for the game.
  -t, --template  ${TEMPLATES.join(' or ')}.
  --from          A folder of Tileprism's tarballs, or its git URL, for the game to depend on.
                  By default, wherever this command came from.
  -h, --help      Shows this.`;

const OPTIONS = {
  template: { type: 'string', short: 't' },
  from: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Arguments extends Partial<Choices> {
  readonly from?: string;
  readonly help?: boolean;
}

export function readArguments(args: string[]): Arguments {
  const { values, positionals } = parse(args);
  if (values.help) return { help: true };
  const [folder, ...rest] = positionals;
  // Without `--`, `npm create` keeps `--template` for itself and passes on only the value.
  const template = values.template ?? rest.shift();
  if (rest.length > 0) throw new Error(`Unexpected argument "${rest[0]}".\n\n${USAGE}`);
  return {
    folder: folder === undefined ? undefined : checkFolder(folder),
    template: template === undefined ? undefined : checkTemplate(template),
    from: values.from,
  };
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    // Node goes on to advise on folders whose names start with a dash.
    const [problem] = String(cause instanceof Error ? cause.message : cause).split(/\.\s/);
    throw new Error(`${problem}.\n\n${USAGE}`, { cause });
  }
}
