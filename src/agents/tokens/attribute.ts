import { groupBy, sumBy } from '../../common/collections.ts';
import { responsesByRun, succeededWrites, type Activity, type ModelResponse, type Write } from './activity.ts';
import { isExpired, NO_TOKENS, tokensBeyond, type Ledger, type Tokens } from './ledger.ts';

const DAY_MS = 86_400_000;

export interface Share {
  response: ModelResponse;
  tokens: Tokens;
}

/** Tokens of one day and one model that led to one write, or that led to none. */
export interface Spending {
  /** The response that made the write, or else the last one. */
  response: ModelResponse;
  /** Only the spending of the response that made it has its id and its lines. */
  write?: Write & { id?: string };
  shares: Share[];
}

const isAny = (tokens: Tokens): boolean => tokens.some((amount) => amount > 0);

const dayAndModel = ({ time = 0, model }: ModelResponse): string => `${Math.floor(time / DAY_MS)} ${model}`;

function isAccountedFor(response: ModelResponse, ledger: Ledger): boolean {
  const isReplay =
    response.run.sidechain && ledger.responses.has(response.id) && !ledger.fromSidechains.has(response.id);
  return isReplay || isExpired(response, ledger);
}

function splitByDayAndModel(shares: Share[], write?: Spending['write'], writer?: ModelResponse): Spending[] {
  const groups = groupBy(shares, ({ response }) => dayAndModel(response));
  const own = writer && { response: writer, write, shares: groups.get(dayAndModel(writer)) ?? [] };
  const leadUp = write && { ...write, id: undefined, lines: 0 };
  const others = [...groups.values()].flatMap((group) => {
    const response = group.at(-1)?.response;
    return response && group !== own?.shares ? { response, write: leadUp, shares: group } : [];
  });
  return own ? [...others, own] : others;
}

/** The writes of one response share its tokens by their lines, in whole tokens that add up exactly. */
function* splitAmongWrites(writer: ModelResponse, writes: Write[], unspent: Share[]): Generator<Spending> {
  let linesLeft = sumBy(writes, ({ lines }) => lines);
  let left = unspent;
  for (const write of writes) {
    const fraction = linesLeft > 0 ? write.lines / linesLeft : 1;
    const shares = left.map(({ response, tokens }) => ({
      response,
      tokens: tokens.map((all) => Math.round(all * fraction)),
    }));
    left = left.map(({ response, tokens }, index) => ({
      response,
      tokens: tokensBeyond(tokens, shares[index]?.tokens ?? NO_TOKENS),
    }));
    linesLeft -= write.lines;
    const spent = shares.filter(({ tokens }) => isAny(tokens));
    yield* splitByDayAndModel(spent, write, writer);
  }
}

/**
 * Charges the tokens that the ledger does not count yet to the next write that succeeded.
 * Tokens left at the end of a run are charged to no file if `isOver`, and otherwise wait for the next write.
 */
export function* attribute(activity: Activity, ledger: Ledger, isOver: boolean): Generator<Spending> {
  for (const responses of responsesByRun(activity).values()) {
    let unspent: Share[] = [];
    for (const response of responses) {
      if (isAccountedFor(response, ledger)) continue;
      const { fresh, cacheWrite, cacheRead, output } = response.usage;
      const writes = succeededWrites(activity, response);
      const spent = [fresh + cacheWrite, output, cacheRead, writes.length > 0 ? output : 0];
      const uncounted = tokensBeyond(spent, ledger.responses.get(response.id) ?? NO_TOKENS);
      if (isAny(uncounted)) unspent.push({ response, tokens: uncounted });

      const newWrites = writes
        .map((write) => ({ ...write, id: `${response.id}/${response.writes?.indexOf(write)}` }))
        .filter((write) => !ledger.writes.has(write.id));
      if (newWrites.length === 0) continue;
      yield* splitAmongWrites(response, newWrites, unspent);
      unspent = [];
    }
    if (isOver) yield* splitByDayAndModel(unspent);
  }
}
