import * as bash from 'unbash';
import { expect, it } from 'vitest';
import { parseWithinLimit } from '../../../src/agents/grounding/shell/nesting.ts';
import { replyToHook } from '../../../src/api/hook.ts';
import { tempDir } from '../../support/files.ts';
import { GITHUB_TOKEN } from './support.ts';

it.each(['$(', '<(', '$((', '"${a:-', '$(case a in a) ', '$( (a); '])('refuses %j 1,000 deep unparsed', (opening) => {
  const parser = { ...bash, parse: () => expect.unreachable() };
  expect(() => parseWithinLimit(opening.repeat(1000), parser)).toThrow(RangeError);
});

it.each([
  ["$( ')'; ", 40],
  ['$( # )\n', 300],
  ['( ', 300],
  ['if a; then ', 300],
])('refuses %j %d deep, which counting brackets misses', (opening, depth) => {
  expect(() => parseWithinLimit(opening.repeat(depth), bash)).toThrow(RangeError);
});

it.each([
  '$(a) ',
  '${a} ',
  '$((1 + (2))) ',
  '$(case a in a) b;; esac) ',
  '# :(\n',
  '# one (of two\n',
  '$( (a); b) ',
  "$(tr -d '(') ",
  '$(grep {) ',
  '${a%(*} ',
])('accepts %j 1,000 times in a row', (part) => expect(() => parseWithinLimit(part.repeat(1000), bash)).not.toThrow());

it.each([
  [`rm -r .aiwg; ${'$( (a); '.repeat(1000)}`, 'ask'],
  [`${'( '.repeat(300)}rm -r .aiwg${' )'.repeat(300)}`, 'ask'],
  [`${'eval '.repeat(12)}'rm -r .aiwg'`, 'ask'],
  [`TOKEN=${GITHUB_TOKEN}; ${'$('.repeat(300)}`, 'deny'],
])('does not let a command through for being too deep to parse: case %#', async (command, decision) => {
  const tool_input = { command };
  const event = {
    hook_event_name: 'PreToolUse',
    cwd: tempDir({ 'package.json': '{}' }),
    tool_name: 'Bash',
    tool_input,
  };
  const reply = await replyToHook('claude-code', JSON.stringify(event));
  expect(reply.hookSpecificOutput.permissionDecision).toBe(decision);
});
