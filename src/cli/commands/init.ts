import { initCatalog, type Initialised } from '../../catalog/contribute/node/init.ts';
import { markdownBlock } from '../../catalog/contribute/propose-markdown.ts';
import { count, printable } from '../../common/text/phrases.ts';
import { defineCommand, formatOption } from '../options.ts';
import { notice, paintNotice, print, printJson } from '../output.ts';

const indented = (lines: string[]): string => lines.map((line) => `  ${line}`).join('\n');

function describe({ dir, written, kept, dependency, install, markdown }: Initialised): string {
  const steps = kept.includes('package.json')
    ? [`${install} --save-dev ${JSON.stringify(dependency)}`, 'node_modules/.bin/pattern-atlas dev']
    : [install, 'npm run dev'];
  const found = markdown && [
    `Found ${count(markdown.entries, 'Markdown entry', 'Markdown entries')}. atlas.yaml reads them with these settings, which you can change:`,
    indented(markdownBlock(markdown.settings).split('\n')),
  ];
  return [
    ...(found ?? []),
    `Made a catalog in ${dir === '.' ? 'this folder' : dir}:\n${indented(written)}`,
    `Next${dir === '.' ? '' : ', in that folder'}:\n${indented(steps)}`,
  ].join('\n\n');
}

export default defineCommand(
  'init',
  "Start a team's own catalog, or publish the Markdown that a repository has. It changes no existing file.",
  'init team-atlas',
  'init --markdown docs/patterns',
)
  .argument('[dir]', 'the folder to make it in', '.')
  .option('--markdown <folder>', 'the folder of Markdown entries, inside that one (default: the likeliest)')
  .option('--no-markdown', 'start a new catalog even where there is Markdown')
  .addOption(formatOption())
  .action(async (dir: string, { markdown, format }: { markdown?: string | false; format: 'text' | 'json' }) => {
    const made = await initCatalog(dir, markdown);
    if (format === 'json') return printJson({ ...made, install: undefined });
    print(printable(describe(made)));
    for (const warning of made.warnings) notice(`\n${paintNotice('yellow', 'warning:')} ${printable(warning)}`);
  });
