import { Argument } from 'commander';
import { newPack, newPattern } from '../../api/new.ts';
import { PLACEHOLDER } from '../../common/diagnostics/placeholders.ts';
import { printable } from '../../common/text/phrases.ts';
import { contentOption, defineCommand, formatOption } from '../options.ts';
import { notice, print, printJson } from '../output.ts';

interface Flags {
  content?: string;
  format: 'text' | 'json';
}

export default defineCommand(
  'new',
  'Write the skeleton of an entry or a reasoning pack.',
  'new pattern invoice-matching',
  'new pack billing',
)
  .addArgument(new Argument('<kind>', 'what to write').choices(['pattern', 'pack']))
  .argument('<name>', "the pattern's id, or the pack's domain")
  .addOption(contentOption())
  .addOption(formatOption())
  .action(async (kind: 'pattern' | 'pack', name: string, { content = 'content', format }: Flags) => {
    const created = kind === 'pattern' ? await newPattern(content, name) : newPack(content, name);
    if (format === 'json') return printJson(created);
    print(printable(`Wrote ${created.file}.`));
    if (created.replaces) notice(printable(`It replaces the inherited ${created.replaces}.`));
    notice(`Replace each ${PLACEHOLDER} in it, then run "pattern-atlas validate".`);
  });
