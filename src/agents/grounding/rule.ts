import type { Span } from '../../common/diagnostics/source.ts';
import type { GroundingConfigData } from '../generated/grounding-config.ts';
import type { GroundingRuleData } from '../generated/grounding-rule.ts';
import type { CheckedFile } from './file.ts';
import type { Workspace } from './workspace.ts';

export type Category = GroundingRuleData['category'];
export type Severity = GroundingRuleData['severity'];
export type RuleOptions = GroundingConfigData['rule_options'];

export const CATEGORIES: readonly Category[] = ['security', 'quality', 'versioning', 'architecture'];
/** The most serious first. */
export const SEVERITIES: readonly Severity[] = ['critical', 'error', 'warning'];

export const rulePagePath = (id: string): string => `/grounding/rules/${id}/`;

export interface Context {
  workspace: Workspace;
  options: RuleOptions;
  isInForce(rule: string): boolean;
}

/** What a rule found in a file. */
export interface Finding {
  message: string;
  /** Absent where the file as a whole is at fault. */
  span?: Span;
  /** Replaces the rule's general advice. */
  suggestion?: string;
  /** The span is a secret, whatever it looks like. */
  isSecret?: boolean;
  /** Healthy projects have it too, as they have made-up passwords in their tests, so it is only a warning. */
  isLikelyHarmless?: boolean;
  /** A later step can fix it, so the hook does not block on it. */
  isFixableLater?: boolean;
  /** What `--fix` does: write this text over the span, or give the file this mode. */
  fix?: { text: string } | { mode: number };
}

/** A file in its project, shown on a rule's page and run as a test. */
export interface Example {
  file: string;
  text: string;
  /** The situation, where the text alone does not show it. */
  note?: string;
  /** Other files in the working tree. */
  beside?: Record<string, string>;
  /** The files at HEAD. Without it, the project is not in git. */
  committed?: Record<string, string>;
  tags?: string[];
  mode?: number;
  /** This rule's entry in `rule_options`. */
  options?: object;
}

export interface Rule {
  id: string;
  category: Category;
  severity: Severity;
  /** The severity, where it depends on the options. */
  severityWith?(options: RuleOptions): Severity;
  summary: string;
  suggestion: string;
  fixable?: boolean;
  /** It can check a text without the project around it. */
  needsNoProject?: boolean;
  /** The files that it reads, to complete "No file was …". */
  subject: string;
  appliesTo(file: CheckedFile, context: Context): boolean;
  check?(file: CheckedFile, context: Context): Finding[] | Promise<Finding[]>;
  /** Runs once, with the paths of the files that the rule applies to. */
  checkProject?(paths: string[], context: Context): (Finding & { file: string })[];
}

/** A rule of ours, with what its page says. Prose may have `code spans`. */
export interface BuiltInRule extends Rule {
  why: string;
  firesWhen: string[];
  accepts: string[];
  failing: Example[];
  passing: Example[];
}

/** A rule from a `grounding-rule` block. */
export interface ProjectRule extends Rule {
  ref: string;
  definition: GroundingRuleData;
}

/** Thrown by a rule that cannot run. The message is the reason. */
export class NotChecked extends Error {
  constructor(
    reason: string,
    /** The file, where the reason holds for that one only. */
    readonly file?: string,
  ) {
    super(reason);
  }
}
