import type { Diagnostic } from '../common/diagnostics/diagnostic.ts';
import { createMatcher } from '../reasoning/matcher/matcher.ts';
import { packSubjects, statedText } from '../reasoning/matcher/meaning.ts';
import {
  ownTexts,
  reportOn,
  scoreLeftOut,
  type ExampleOutcome,
  type ExampleReport,
} from '../reasoning/packs/leave-one-out.ts';
import { resolveDomain } from '../reasoning/packs/pack.ts';
import { createTester, type TestOutcome } from '../reasoning/packs/test-cases.ts';
import { loadMatcher } from './search/load-packs.ts';
import { meaningReaderFor, type SearchSource } from './search/source.ts';

export interface PackTests {
  total: number;
  passed: number;
  failed: number;
  cases: TestOutcome[];
  leaveOneOut: ExampleReport;
  /** The errors for which packs were left out. */
  diagnostics: Diagnostic[];
}

/** Runs the packs' test cases, and scores each example with that example left out. All packs compete in both. */
export async function testPacks({ content = 'content', semantic }: SearchSource, domain?: string): Promise<PackTests> {
  const { packs, errors, model } = await loadMatcher(content);
  const only = resolveDomain(packs, domain);
  const isChosen = (one: { domain: string }): boolean => !only || one.domain === only;
  const [run, match] = [createTester(packs, model), createMatcher(packs, model)];
  const cases = packs.filter(isChosen).flatMap((pack) => pack.testCases.map((one) => run(pack.domain, one)));

  const meaningsOf = semantic && (await meaningReaderFor(packSubjects(packs), semantic));
  const outcomes: ExampleOutcome[] = [];
  for (const own of ownTexts(packs).filter(isChosen))
    outcomes.push(scoreLeftOut(match, own, await meaningsOf?.(statedText(own), own.text)));

  const passed = cases.filter((one) => one.passed).length;
  const [total, leaveOneOut] = [cases.length, reportOn(outcomes)];
  return { total, passed, failed: total - passed, cases, leaveOneOut, diagnostics: errors };
}
