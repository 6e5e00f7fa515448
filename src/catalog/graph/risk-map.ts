import { groupBy, sumBy } from '../../common/collections.ts';
import type { Pattern, Term } from '../content/model.ts';

/** Up to this many patterns, the map names every one. Past it, the fullest cells name only those with the most links. */
export const MOST_NAMES = 72;
/** With more risk levels than this, columns would be too narrow, and each row lists its cells. */
const MOST_COLUMNS = 6;

export interface Cell {
  risk: Term;
  total: number;
  named: Pattern[];
}

export interface RiskMap {
  /** Empty where the levels are too many for a grid. Rows then leave out their empty cells. */
  columns: Term[];
  /** The most autonomous first, as on a chart. */
  rows: { autonomy: Term; cells: Cell[] }[];
}

const riskOf = ({ risk_governance }: Pattern): Term | undefined => risk_governance.level;
const autonomyOf = ({ autonomy_profile }: Pattern): Term | undefined => autonomy_profile.level;

function byTerm(patterns: Pattern[], termOf: typeof riskOf): { term: Term; members: Pattern[] }[] {
  return [...groupBy(patterns, (pattern) => termOf(pattern)?.id).values()]
    .flatMap((members) => {
      const term = members[0] && termOf(members[0]);
      return term ? { term, members } : [];
    })
    .sort((a, b) => a.term.rank - b.term.rank);
}

/** The most names that a cell may have, for all cells together to keep within the limit. */
function namesPerCell(sizes: number[]): number {
  let cap = MOST_NAMES;
  while (cap > 1 && sumBy(sizes, (size) => Math.min(size, cap)) > MOST_NAMES) cap--;
  return cap;
}

function bestLinked(members: Pattern[], most: number): Pattern[] {
  return members.length > most ? members.toSorted((a, b) => b.links.length - a.links.length).slice(0, most) : members;
}

/** The catalog by autonomy and risk, over the levels that are in use. */
export function riskMap(all: Pattern[]): RiskMap {
  const patterns = all.filter((pattern) => riskOf(pattern) && autonomyOf(pattern));
  const risks = byTerm(patterns, riskOf).map(({ term }) => term);
  const columns = risks.length > MOST_COLUMNS ? [] : risks;
  const levels = byTerm(patterns, autonomyOf).map(({ term, members }) => ({ term, groups: byTerm(members, riskOf) }));
  const most = namesPerCell(levels.flatMap(({ groups }) => groups.map(({ members }) => members.length)));
  const rows = levels.reverse().map(({ term: autonomy, groups }) => {
    const cells = groups.map(({ term, members }) => ({
      risk: term,
      total: members.length,
      named: bestLinked(members, most),
    }));
    const inColumn = (risk: Term): Cell =>
      cells.find((cell) => cell.risk.id === risk.id) ?? { risk, total: 0, named: [] };
    return { autonomy, cells: columns.length > 0 ? columns.map(inColumn) : cells };
  });
  return { columns, rows };
}
