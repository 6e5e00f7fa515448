import { isRecord } from '../../../common/collections.ts';
import { blocks, type ActiveRule, type Policy } from '../../grounding/policy.ts';
import { SEVERITIES } from '../../grounding/rule.ts';

/** The strictest first. */
const ENFORCEMENTS = ['strict', 'advisory', 'disabled'];

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The items of one list that another lacks. */
const missingFrom = <T>(other: T[], items: T[]): T[] => items.filter((item) => !other.some((one) => isSame(one, item)));

const isException = (pattern: unknown): boolean => String(pattern).startsWith('!');

/** Whether a list of patterns still matches all that it did. */
function covers(after: unknown, before: unknown): boolean {
  const [now, then] = [[after].flat(), [before].flat()];
  return missingFrom(now, then).every(isException) && !missingFrom(then, now).some(isException);
}

/** The changes to an option that are known to make its rule no weaker. Any other change may. */
const IS_AS_STRICT: Record<string, (after: unknown, before: unknown) => boolean> = {
  allow_headers: (after) => after === false,
  threshold: (after, before) => Number(after) >= Number(before ?? 0),
  files: (after, before) => before === undefined || covers(after, before),
  boundaries: covers,
  reports: covers,
  allowed: (after, before) => covers(before, after),
  scheme: (_, before) => before === 'auto',
};

function optionChanges(id: string, before: Policy, after: Policy): string[] {
  const [then = {}, now = {}] = [before, after].map(({ config }) => {
    const options: unknown = Object.entries(config.rule_options).find(([rule]) => rule === id)?.[1];
    return isRecord(options) ? options : {};
  });
  return Object.keys({ ...then, ...now })
    .filter((key) => !isSame(then[key], now[key]) && !IS_AS_STRICT[key]?.(now[key], then[key]))
    .map((key) => `changes the option ${key} of ${id}`);
}

function definitionChanges({ id, definition: then }: ActiveRule, { definition: now }: ActiveRule): string[] {
  if (!then || !now) return [];
  // An alternative added at the end forbids more.
  const forbidsAsMuch = `${now.forbidden}|`.startsWith(`${then.forbidden}|`);
  return [
    ...(forbidsAsMuch && now.required === then.required ? [] : [`changes the pattern of ${id}`]),
    ...(covers(now.files, then.files) ? [] : [`changes the files that ${id} checks`]),
    // Only security rules see commands.
    ...(then.category === 'security' && now.category !== 'security' ? [`takes ${id} out of the security rules`] : []),
  ];
}

function ruleChanges(rule: ActiveRule, before: Policy, after: Policy): string[] {
  const kept = after.rules.find(({ id }) => id === rule.id);
  if (!kept) return [`turns off ${rule.id}`];
  const isLower = SEVERITIES.indexOf(kept.severity) > SEVERITIES.indexOf(rule.severity);
  const stopsBlocking =
    kept.severity !== rule.severity && blocks(before, rule.severity) && !blocks(after, kept.severity);
  return [
    ...(isLower || stopsBlocking ? [`changes ${rule.id} from ${rule.severity} to ${kept.severity}`] : []),
    ...definitionChanges(rule, kept),
    ...optionChanges(rule.id, before, after),
  ];
}

function reactionChanges(before: Policy, after: Policy): string[] {
  return SEVERITIES.flatMap((severity) => {
    const [then, now] = [before.config.on_violation[severity], after.config.on_violation[severity]];
    return [
      ...(then.action === 'block' && now.action !== 'block' ? [`stops blocking ${severity} violations`] : []),
      ...(then.notify && !now.notify ? [`stops telling you of ${severity} violations`] : []),
    ];
  });
}

/** Each way in which one policy is weaker than another, as words that complete "It …". */
export function policyWeakenings(before: Policy, after: Policy): string[] {
  if (before.enforcement === 'disabled') return [];
  if (after.enforcement === 'disabled') return ['turns grounding off'];
  const isLaxer = ENFORCEMENTS.indexOf(after.enforcement) > ENFORCEMENTS.indexOf(before.enforcement);
  return [
    ...(isLaxer ? [`makes enforcement ${after.enforcement}`] : []),
    ...(covers(before.config.ignore_paths, after.config.ignore_paths) ? [] : ['leaves more out through ignore_paths']),
    ...reactionChanges(before, after),
    ...before.rules.flatMap((rule) => ruleChanges(rule, before, after)),
  ];
}
