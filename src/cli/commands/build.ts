import { loadCatalog } from '../../api/load.ts';
import { diagnosticsReport } from '../../api/validate.ts';
import { filesWithErrors } from '../../common/diagnostics/diagnostic.ts';
import { UserError } from '../../common/diagnostics/errors.ts';
import { formatDiagnostics } from '../../common/diagnostics/format-text.ts';
import { displayPath } from '../../common/node/files.ts';
import { count, printable } from '../../common/text/phrases.ts';
import { assertReplaceable } from '../../site/standalone/publish.ts';
import { describeContent } from '../catalog/describe-content.ts';
import { baseOption, parseBase, siteOption } from '../catalog/site-options.ts';
import { contentOption, defineCommand, formatOption } from '../options.ts';
import { notice, paintNotice, print, printJson } from '../output.ts';

interface Flags {
  content?: string;
  out: string;
  base?: string;
  site?: URL;
  skipInvalid?: boolean;
  semantic?: boolean;
  format: 'text' | 'json';
}

export default defineCommand(
  'build',
  'Validate a content folder and publish it as a static site.',
  'build --out public --base /atlas/',
)
  .addOption(contentOption())
  .option('--out <dir>', 'where the site goes', 'site')
  .addOption(baseOption())
  .addOption(siteOption())
  .option('--skip-invalid', 'leave out the files that have errors, and publish the rest')
  .option('--semantic', 'put the model on the site, so that the matcher and the finder can compare meanings')
  .addOption(formatOption())
  .action(async (flags: Flags) => {
    const { content = 'content', out, site, base = parseBase(site?.pathname ?? ''), skipInvalid, format } = flags;
    assertReplaceable(out);
    const loaded = await loadCatalog(content);
    const { catalog, diagnostics } = loaded;
    const report = diagnosticsReport(diagnostics);
    const { counts } = report;
    if (format === 'text') notice(formatDiagnostics(diagnostics, paintNotice));

    const published = describeContent(catalog);
    // Without its settings, a build would publish what they exclude.
    const canSkip = published && !loaded.layers.some(({ hasUnreadSettings }) => hasUnreadSettings);
    if (counts.errors > 0 && !(skipInvalid && canSkip)) {
      if (format === 'json') printJson(report);
      const hint = canSkip ? 'Fix them, or add --skip-invalid to publish the rest.' : '';
      throw new UserError(`The content has ${count(counts.errors, 'error')}, so nothing was built.`, hint, 1);
    }

    const semantic = flags.semantic ? await (await import('../semantic/site.ts')).filesForSite(catalog) : undefined;
    if (process.stderr.isTTY) notice(`Building ${published}…`);
    const { buildSite } = await import('../../site/standalone/build.ts');
    const { unchanged } = await buildSite(loaded, { out, base, site: site?.origin, semantic });
    const diagrams = loaded.diagrams.counts;
    const skipped = filesWithErrors(diagnostics);
    if (format === 'json') return printJson({ ...report, out: displayPath(out), base, skipped, diagrams, unchanged });

    if (skipped.length > 0) print(printable(`Left out ${count(skipped.length, 'file')}:\n  ${skipped.join('\n  ')}`));
    if (diagrams.drawn + diagrams.reused > 0)
      print(`Drew ${count(diagrams.drawn, 'diagram')}, and reused ${diagrams.reused}.`);
    if (!site) notice('No sitemap was written, because a sitemap needs the address of the site. Give it with --site.');
    print(`Published ${published} in ${displayPath(out)}${unchanged ? ', which was up to date' : ''}.`);
  });
