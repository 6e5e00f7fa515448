import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatResult } from '../../../src/agents/grounding/report/format-text.ts';
import { fingerprintOf } from '../../../src/agents/grounding/secrets/fingerprint.ts';
import { redactLine } from '../../../src/agents/grounding/secrets/redact.ts';
import { check, toAnnotations, toSarifLog } from '../../../src/api/check.ts';
import { ruleBlock } from '../../cli/grounding/project.ts';
import { tempDir } from '../../support/files.ts';
import { GITHUB_TOKEN, random, SECRET } from './support.ts';

const AWS_ID = 'AKIA' + random(16).toUpperCase();
const NO_TODO = { '.claude/rules/a.md': ruleBlock('id: no-todo\nforbidden: TODO\nmessage: Unfinished') };

// § marks a secret that no rule knows.
const BESIDE_A_FINDING = [
  ['keys.csv', `Access key ID,Secret access key\n${AWS_ID},§`],
  ['keys.txt', `${AWS_ID} §`],
  ['a.js', "const client = require('twilio')('AC0123', '§');"],
  ['a.ts', "export function open(a = connect('admin', `§`)) {}"],
  ['a.ts', "export const pick = (a) => (a ? '§' : '');"],
  ['a.ts', 'export function open(a) {} // was §'],
  ['a.ts', `export function open(${"b = '§', ".repeat(30)}a) {}`],
  ['a.py', "login('jo', b'§')  # TODO"],
  ['a.sh', `deploy ${GITHUB_TOKEN} --with=§ §`],
  ['a.sh', 'deploy --token "$TOKEN" "§" KEY=§'],
  ['a.md', `TODO: see https:/${'/jo:§@git.example/a'}`],
  ['a.md', 'TODO: rotate § soon'],
  ['a.md', 'TODO use §: it works'],
  ['a.yaml', 'seed: § # TODO'],
  ['a.sh', 'login jo § --token "$TOKEN"'],
  ['Dockerfile', 'RUN login jo § --token "$TOKEN"'],
  ['a.py', '"""\nTODO §\n"""'],
  ['a.py', 'x = 1 #TODO §'],
  ['a.lua', 'x = 1 -- TODO §'],
  ['a.rb', 'x = <<~TEXT\n  TODO §\nTEXT'],
  ['a.go', 'var x = `\nTODO §\n`'],
  ['a.java', '/*\n * TODO §\n */'],
  ['a.ts', '/*\n * TODO §\n */'],
  ['a.ts', 'const a = `\nTODO §`;'],
  ['a.tsx', 'const a = <p>TODO §</p>;'],
  ['a.tsx', 'const a = <p>\n  TODO §\n</p>;'],
  ['a.tsx', "const a = <p> it's § (TODO)</p>;"],
  ['a.ts', "export function open(a = pick<T>('b < §')) {}"],
  ['a.vue', '<template>\n  TODO §\n</template>'],
];

it.each(
  BESIDE_A_FINDING.flatMap(([file, text]) =>
    ['sunshine', `${random(19)}/${random(20, 'b')}`].map((one) => [file, text, one]),
  ),
)('keeps an unknown secret out of every format: %s, case %#', async (file, text, secret) => {
  const cwd = tempDir({ ...NO_TODO, 'package.json': '{}', [file]: text.replaceAll('§', secret) });
  const checked = await check([file], { cwd });
  expect(checked.result.violations.some(({ excerpt }) => excerpt)).toBe(true);
  const printed = JSON.stringify([
    checked.result,
    formatResult(checked.result),
    toAnnotations(checked),
    toSarifLog(checked),
  ]);
  for (const part of secret.match(/.{6}/g)) expect(printed).not.toContain(part);
});

it.each([
  ['a.js', "import ky from 'ky';"],
  ['a.ts', 'export function total(items: any[], rate = 1) {}'],
  ['a.ts', 'export function total(items: Set<string>, other, rate = 1): void {}'],
  ['package.json', '{ "version": "2026.01.5" }'],
  ['a.sh', 'tea --token "$GITEA_TOKEN"'],
  ['a.sh', 'chmod 644 ~/.config/gitea/token'],
  ['a.py', 'print(total)  # TODO'],
  ['a.vue', "<script>\nimport ky from 'ky';\n</script>"],
])('shows in %s the line %s', async (file, text) => {
  const { result } = await check([file], { cwd: tempDir({ ...NO_TODO, 'package.json': '{}', [file]: text }) });
  expect(result.violations[0].excerpt).toBe(text.split('\n')[1] ?? text);
});

it("shows of prose only the rule's own words", async () => {
  const { result } = await check(['a.md'], { cwd: tempDir({ ...NO_TODO, 'a.md': '- Limits are a TODO for now' }) });
  expect(result.violations[0].excerpt).toBe('- ******** TODO ********');
});

it('hides a generated value of any length and alphabet, even without quotes', () => {
  const alphabets = [(text) => text, (text) => Buffer.from(text).toString('hex'), (text) => text.replace(/\d/g, '')];
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 20, max: 64 }),
      fc.constantFrom(...alphabets),
      fc.boolean(),
      (seed, length, spell, isCode) => {
        const secret = spell(random(200, `${seed}`)).slice(0, length);
        expect(redactLine(`use ${secret} here`, { isCode, publicText: '' })).not.toContain(secret);
      },
    ),
  );
});

it('gives a fingerprint of 16 bits, and none to a password that could be guessed', () => {
  expect(fingerprintOf(SECRET)).toMatch(/^[\da-f]{4}$/);
  expect(fingerprintOf(SECRET)).not.toBe(fingerprintOf(GITHUB_TOKEN));
  expect(['hunter2', 'correct-horse-battery-staple'].map(fingerprintOf)).toEqual([undefined, undefined]);
});
