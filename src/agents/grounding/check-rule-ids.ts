import type { Diagnostic } from '../../common/diagnostics/diagnostic.ts';
import { diagnose, type Document, type Path } from '../../common/diagnostics/document.ts';
import { didYouMean } from '../../common/text/nearest.ts';
import type { GroundingConfigData } from '../generated/grounding-config.ts';
import { BUILT_IN_RULES } from './built-in.ts';
import { CATEGORIES, type Rule } from './rule.ts';

/** A misspelt id would silently turn its rule off, so it is an error. */
export function checkRuleIds(config: GroundingConfigData, projectRules: Rule[], document: Document): Diagnostic[] {
  const categoryById = new Map([...BUILT_IN_RULES, ...projectRules].map(({ id, category }) => [id, category]));
  const unknown = (id: string, path: Path, part: 'key' | 'value'): Diagnostic => {
    const hint =
      didYouMean(id, [...categoryById.keys()]) ?? 'Use the id of a built-in rule, or of a grounding-rule block.';
    return diagnose(
      document,
      ['grounding', ...path],
      { code: 'unknown-rule', message: `There is no rule "${id}".`, hint },
      part,
    );
  };
  const inLists = CATEGORIES.flatMap((category) =>
    config.validation_categories[category].rules.flatMap((id, index) => {
      const [path, actual] = [['validation_categories', category, 'rules', index], categoryById.get(id)];
      if (!actual) return [unknown(id, path, 'value')];
      const problem = {
        code: 'wrong-category',
        message: `"${id}" is not a ${category} rule.`,
        hint: `List it under ${actual}.`,
      };
      return actual === category ? [] : [diagnose(document, ['grounding', ...path], problem)];
    }),
  );
  const unknownKeys = Object.keys(config.severities).filter((id) => !categoryById.has(id));
  return [...inLists, ...unknownKeys.map((id) => unknown(id, ['severities', id], 'key'))];
}
