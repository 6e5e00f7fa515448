import { stemmer } from 'stemmer';
import { wordSet } from './word-set.ts';

export const STOP_WORDS = wordSet(`
  a about above across actually after again against all almost along already also although always am among an and
  another any anybody anyone anything anyway are around as at away be because been before being below between both but
  by can cannot could did do does doing done down during each either else even ever every everybody everyone
  everything few for from get gets getting go goes going gone got gotten had has have having he hello her here hers
  hi him his how however i if in instead into is it its itself just kind least less let like lot lots many may maybe me
  might mine more most much must my myself neither never no nobody none nor not nothing now of off often on once one
  only onto or other others our ours out over own per perhaps please pretty quite rather really same seem seemed
  seems several shall she should since so some somebody someone something sometimes still such than thank thanks that
  the their theirs them themselves then there these they thing things this those though through thus to too toward
  towards under unless until up upon us very via was we well went were what whatever when whenever where whether which
  while who whom whose why will with within without would yes yet you your yours`);

/** Each line is a word, then the forms of it that suffix rules miss. */
const IRREGULAR = `
  analysis analyses analyse analysed analyze analyzed
  big bigger biggest
  break broke broken
  build built
  burn burnt
  buy bought
  cannot unable
  choose chose chosen
  fail failure failures
  fall fell fallen
  fast faster fastest
  find found
  forget forgot forgotten
  freeze froze frozen
  give gave given
  go goes going went gone
  grow grew grown growth
  hang hung
  hide hid hidden
  high higher highest
  index indices
  keep kept
  large larger largest
  leave left
  long longer longest
  lose lost loss losses
  low lower lowest
  make made
  overwrite overwrote overwritten
  pay paid
  rise rose risen
  run ran
  say said
  sell sold
  send sent
  slow slower slowest slowly slowdown slowdowns
  spend spent
  steal stole stolen
  take took taken
  throw threw thrown
  write wrote written`;

/** Each line is a word and its forms, which suffix rules would confuse with another word: "custom", "author". */
const DISTINCT = `
  authorize authorized authorizes authorization authorise authorised authorisation
  customer customers
  experiment experiments
  general generally
  important importance
  marketing
  news
  production
  rating ratings
  responsible responsibility responsibilities`;

function formsOf(lines: string, stemOf: (word: string) => string): [string, string][] {
  return lines.split('\n').flatMap((line) => {
    const forms = [...wordSet(line)];
    return forms.map((form): [string, string] => [form, stemOf(forms[0] ?? form)]);
  });
}

export const STEM_AS: ReadonlyMap<string, string> = new Map([
  ...formsOf(IRREGULAR, stemmer),
  ...formsOf(DISTINCT, (word) => word),
]);
