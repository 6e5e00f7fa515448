import { memoize } from '../../../common/collections.ts';
import { matchInComments } from '../comments.ts';
import { isSourceFile } from '../file.ts';
import { NotChecked, type BuiltInRule, type Context } from '../rule.ts';

const CITATION = /(?:\bADR[-_ ]?#?|\b(?:adrs?|decisions)\/)(?<number>\d+)/gi;
/** `ADR-007-….md` anywhere, or `0007-….md` in a folder for decisions. */
const RECORD = /(?:(?:^|\/)adr[-_ ]?|(?:adrs?|decisions?|records)\/)(\d+)[^/]*\.(?:mdx?|rst|adoc|txt)$/i;

const recordNumbers = memoize(({ workspace, options }: Context): Set<number> => {
  const paths = options['adr-referenced'].records.flatMap((folder) => workspace.files(folder));
  const numbers = paths.flatMap((path) => (RECORD.exec(path) ?? /\/(0\d+)-[^/]*\.md$/.exec(path))?.[1] ?? []);
  return new Set(numbers.map(Number));
});

const RECORDS = { 'docs/adr/0007-page-by-cursor.md': '# Page by cursor' };

export const adrReferenced: BuiltInRule = {
  id: 'adr-referenced',
  category: 'architecture',
  severity: 'warning',
  subject: 'source code of the API',
  summary: 'A file of the API cites the decision record that shaped it.',
  why: 'An interface has users, so its reasons matter for longer than its code does. A citation keeps the next change from undoing a decision unawares.',
  suggestion: 'Cite the decision in a comment, as in: See ADR-007.',
  firesWhen: [
    'The project has decision records, and a source file under `src/api/` cites none in its comments, or cites one that does not exist.',
  ],
  accepts: ['A citation by number, such as `ADR-7` or `ADR 0007`, or by path.', 'Tests, and files outside the API.'],
  failing: [
    { file: 'src/api/users.ts', text: 'export const pageSize = 50;', beside: RECORDS },
    { file: 'src/api/users.ts', text: '// See ADR-012.\nexport const pageSize = 50;', beside: RECORDS },
  ],
  passing: [{ file: 'src/api/users.ts', text: '// See ADR-007.\nexport const pageSize = 50;', beside: RECORDS }],

  appliesTo(file, { options }) {
    const { files } = options['adr-referenced'];
    return (
      isSourceFile(file) && (files ? file.libraries.matchesGlobs(file.file, files) : file.file.startsWith('src/api/'))
    );
  },
  check(file, context) {
    const records = recordNumbers(context);
    if (records.size === 0) throw new NotChecked('The project has no decision records.');
    const citations = matchInComments(file, CITATION);
    if (citations.length === 0) return [{ message: 'No ADR is referenced' }];
    const suggestion = 'Correct the number, or write the record.';
    return citations
      .filter(({ groups }) => !records.has(Number(groups.number)))
      .map(({ groups, span }) => ({
        message: `There is no ADR ${groups.number}`,
        span,
        suggestion,
        isFixableLater: true,
      }));
  },
};
