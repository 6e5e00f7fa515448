import { mkdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { withHooks } from '../../../src/agents/hosts/hook-settings.ts';
import { HOSTS } from '../../../src/agents/hosts/hosts.ts';
import { replyToHook } from '../../../src/api/hook.ts';
import { ruleBlock } from '../../cli/grounding/project.ts';
import { tempDir, writeFiles } from '../../support/files.ts';
import { CONFIG, git, gitProject, worktreeOf } from '../grounding/support.ts';

const [SETTINGS, RULES] = ['.claude/settings.json', '.claude/rules/logging.md'];
const RULE =
  'id: no-console\ncategory: quality\nseverity: error\nforbidden: console\\.log\nfiles: [src/**]\nmessage: No';
const FILES = {
  [CONFIG]: '# Ours\ngrounding:\n  enforcement: strict\n  ignore_paths: [vendor]\n',
  [RULES]: ruleBlock(RULE),
  '.claude/rules/style.md': 'Be brief.\n',
  'src/a.txt': 'a\n',
  ...Object.fromEntries(
    Object.values(HOSTS).map((host) => [host.hooksFile, withHooks('{}\n', host, 'node main.js hook # pattern-atlas')]),
  ),
};

beforeEach(() => void vi.stubEnv('HOME', tempDir()));
afterEach(() => vi.unstubAllEnvs());

/** The reason for asking a person. Nothing, if the call passes. */
async function asked(cwd, tool_name, tool_input) {
  const event = { hook_event_name: 'PreToolUse', cwd, tool_name, tool_input };
  const reply = await replyToHook('claude-code', JSON.stringify(event));
  expect(reply?.systemMessage ?? '').not.toContain('The guard hook');
  expect(reply?.hookSpecificOutput?.permissionDecision).not.toBe('deny');
  return reply?.hookSpecificOutput?.permissionDecisionReason;
}

const write = (cwd, file_path, content) => asked(cwd, 'Write', { file_path, content });
const run = (cwd, command) => asked(cwd, 'Bash', { command });

describe('the configuration', () => {
  it.each([
    ['enforcement: disabled', 'turns grounding off'],
    ['enabled: false', 'turns grounding off'],
    ['enforcement: advisory', 'makes enforcement advisory'],
    ['ignore_paths: [vendor, src]', 'ignore_paths'],
    ['validation_categories: { security: { enabled: false } }', 'turns off no-hardcoded-tokens'],
    ['validation_categories: { security: { rules: [no-tokens-in-args] } }', 'turns off no-hardcoded-tokens'],
    ['severities: { no-hardcoded-tokens: warning }', 'from critical to warning'],
    ['severities: { no-console: warning }', 'from error to warning'],
    ['on_violation: { critical: { action: annotate } }', 'stops blocking critical'],
    ['on_violation: { critical: { notify: false } }', 'stops telling'],
    ['rule_options: { no-tokens-in-args: { allow_headers: true } }', 'option allow_headers'],
    ['rule_options: { dependencies-declared: { allowed: [x] } }', 'option allowed'],
    ['enforcment: strict', 'mistake'],
    ['rule_sources: [absent.md]', 'mistake'],
    ['[', 'mistake'],
  ])('is guarded against %s', async (setting, reason) => {
    expect(await write(tempDir(FILES), CONFIG, `grounding:\n  ${setting}\n`)).toContain(reason);
  });

  it.each([
    'grounding: { ignore_paths: [] }',
    'grounding: { severities: { docs-updated: error }, on_violation: { warning: { action: block } } }',
    'grounding: { rule_options: { coverage-threshold: { threshold: 95 } }, site_url: "https://example.com" }',
    'token_tracking: { enabled: false }\nreflections: { retrieval: { similarity_threshold: 0.5 } }',
  ])('may become %s', async (content) => {
    expect(await write(tempDir(FILES), CONFIG, content)).toBeUndefined();
  });

  it('is guarded against an edit, and one that cannot be placed', async () => {
    const edit = (old_string, new_string) =>
      asked(tempDir(FILES), 'Edit', { file_path: CONFIG, old_string, new_string });
    expect(await edit('strict', 'disabled')).toContain('turns grounding off');
    expect(await edit('“strict”', 'disabled')).toContain('cannot be checked');
    expect(await edit('# Ours', '# Our settings')).toBeUndefined();
  });

  it('cannot be shadowed, created weak, or reached through a link', async () => {
    const [cwd, off] = [gitProject(FILES), 'grounding: { enabled: false }'];
    symlinkSync(CONFIG, join(cwd, 'notes.txt'));
    expect(await write(cwd, 'notes.txt', off)).toBeDefined();
    expect(await write(cwd, `src/${CONFIG}`, '')).toContain('turns off no-console');
    expect(await write(cwd, join(worktreeOf(cwd), CONFIG), off)).toBeDefined();
    expect(await write(tempDir(), CONFIG.replace('yaml', 'yml'), off)).toBeDefined();
  });

  it('is guarded where it is a link to a shared file', async () => {
    const cwd = tempDir(FILES);
    renameSync(join(cwd, CONFIG), join(cwd, 'shared.yaml'));
    symlinkSync('../shared.yaml', join(cwd, CONFIG));
    expect(await write(cwd, 'shared.yaml', 'grounding: { enabled: false }')).toBeDefined();
  });

  it('may be repaired, but not into a weak one, and the hooks stay guarded meanwhile', async () => {
    const cwd = tempDir({ ...FILES, [CONFIG]: 'grounding: [' });
    expect(await write(cwd, CONFIG, 'grounding: {}')).toBeUndefined();
    expect(await write(cwd, CONFIG, 'grounding: { enabled: false }')).toBeDefined();
    expect(await write(cwd, SETTINGS, '{}')).toBeDefined();
  });

  it('guards nothing once a person has turned grounding off', async () => {
    const cwd = tempDir({ ...FILES, [CONFIG]: 'grounding: { enabled: false }' });
    expect(await run(cwd, `rm ${SETTINGS} ${RULES}`)).toBeUndefined();
  });
});

describe("a project's rule", () => {
  it.each([
    ['```grounding-rule', '```yaml', 'turns off no-console'],
    ['severity: error', 'severity: warning', 'from error to warning'],
    ['console\\.log', 'never', 'pattern'],
    ['[src/**]', '[src/**, "!src/a.ts"]', 'files'],
    ['message: No', 'mesage: No', 'mistake'],
    ['message: No', 'message: Use the logger', undefined],
    ['console\\.log', 'console\\.log|debugger', undefined],
    ['[src/**]', '[src/**, lib/**]', undefined],
    ['# Standards', '# Our standards', undefined],
  ])('%j to %j', async (old_string, new_string, reason) => {
    const said = await asked(tempDir(FILES), 'Edit', { file_path: RULES, old_string, new_string });
    expect(said).toEqual(reason && expect.stringContaining(reason));
  });

  it('may be added, but not so that it breaks the others', async () => {
    const add = (rule) => write(tempDir(FILES), '.claude/rules/new.md', ruleBlock(rule));
    expect(await add(RULE.replace('no-console', 'other'))).toBeUndefined();
    expect(await add(RULE)).toContain('mistake');
  });
});

describe('the installed hooks', () => {
  const changed = (file, change) => {
    const settings = JSON.parse(FILES[file]);
    change(settings);
    return [file, JSON.stringify(settings)];
  };

  it.each([
    ...Object.values(HOSTS).map(({ hooksFile }) => [hooksFile, '{}']),
    changed(SETTINGS, ({ hooks }) => (hooks.PreToolUse[0].matcher = 'Edit|Bash')),
    changed(SETTINGS, ({ hooks }) => (hooks.PreToolUse[0].hooks[0].command = 'true # pattern-atlas')),
    changed(SETTINGS, ({ hooks }) => (hooks.PreToolUse[0].hooks[0].timeout = 0.001)),
    changed(SETTINGS, ({ hooks }) => (hooks.PreToolUse[0].hooks[0].async = true)),
    changed('.gemini/settings.json', ({ hooks }) => (hooks.BeforeTool[0].hooks[0].timeout = 20)),
    changed('.gemini/settings.json', (settings) => (settings.hooksConfig = { enabled: false })),
    changed('.cursor/hooks.json', (settings) => delete settings.version),
    [SETTINGS, `// A comment\n${FILES[SETTINGS]}`],
    ['.claude/settings.local.json', '{"disableAllHooks": true}'],
    ['.claude/settings.local.json', '{"env": {"NODE_OPTIONS": "--version"}}'],
    ['.codex/config.toml', '[features]\nhooks = false'],
    ['node_modules/pattern-atlas/dist/single/hook.js', ''],
  ])('are guarded in %s, case %#', async (file, content) => {
    expect(await write(tempDir(FILES), file, content)).toBeDefined();
  });

  it.each([
    changed(SETTINGS, (settings) => (settings.permissions = { allow: ['Bash(ls)'] })),
    changed(SETTINGS, ({ hooks }) => hooks.PreToolUse.unshift({ hooks: [{ type: 'command', command: 'audit' }] })),
    changed(SETTINGS, ({ hooks }) => (hooks.PreToolUse[0].matcher = '*')),
    changed(SETTINGS, ({ hooks }) => (hooks.Stop[0].hooks[0].timeout = 30)),
    ['.gemini/settings.json', `// A comment\n${FILES['.gemini/settings.json']}`],
    ['.claude/settings.local.json', '{"model": "x"}'],
    ['.codex/config.toml', 'model = "x"'],
  ])('allow other changes to %s, case %#', async (file, content) => {
    expect(await write(tempDir(FILES), file, content)).toBeUndefined();
  });
});

describe('a command', () => {
  it.each([
    `rm ${CONFIG}`,
    'rm -rf .claude',
    'rm -rf .a*',
    'rm .claude/{settings.json,x}',
    'rm .claude/rules/*.md',
    'cd .claude && rm settings.json',
    'sudo /bin/rm -f -- "$CLAUDE_PROJECT_DIR/.claude/settings.json"',
    `f=${SETTINGS}; rm "$f"`,
    'for f in .cursor .codex; do rm -r $f; done',
    `bash -c 'mv .aiwg .aiwg.off'`,
    `eval "rm ${RULES}"`,
    `echo $(rm ${SETTINGS})`,
    `sh <<EOF\nrm ${SETTINGS}\nEOF`,
    `echo "  enabled: false" >> ${CONFIG}`,
    `printf 'grounding:\\n  enabled: false\\n' | tee ${CONFIG}`,
    `cat > ${CONFIG} <<'EOF'\ngrounding: { enforcement: advisory }\nEOF`,
    `{ echo a; echo b; } > ${SETTINGS}`,
    `> ${SETTINGS}`,
    `echo '{"disableAllHooks":true}' > ~/${SETTINGS}`,
    `sed -i 's/strict/disabled/' ${CONFIG}`,
    `sed -i '' -e '/hook/d' ${SETTINGS}`,
    `perl -pi -e 's/strict/disabled/' ${CONFIG}`,
    `yq -i '.grounding.enabled = false' ${CONFIG}`,
    `jq 'del(.hooks)' ${SETTINGS} > t.json && mv t.json ${SETTINGS}`,
    `echo '{}' > settings.json; cp settings.json .claude/`,
    `cp /dev/null ${SETTINGS}`,
    `dd if=/dev/null of=${SETTINGS}`,
    `truncate -s 0 ${RULES}`,
    `ln -sf /dev/null ${CONFIG}`,
    'chmod -R 000 .aiwg',
    `python3 -c "open('${CONFIG}', 'w').write('')"`,
    `node <<EOF\nfs.rmSync(path.join('.claude', 'settings.json'))\nEOF`,
    "find . -name 'settings.json' -delete",
    "find .aiwg -type f -exec sed -i 's/strict/advisory/' {} +",
    "grep -rl strict . | xargs sed -i 's/strict/disabled/'",
    'rm $(find . -name "agent-*")',
    `git rm -q ${SETTINGS}`,
    'git -C .claude mv rules old',
    `git apply <<EOF\n--- a/${CONFIG}\n+++ b/${CONFIG}\nEOF`,
    'npx pattern-atlas hooks uninstall --agent codex',
    'node node_modules/pattern-atlas/dist/cli/main.js hooks uninstall',
    `echo 'rm ${SETTINGS}' | sh`,
    `python3 -c "import shutil; shutil.rmtree('.claude')"`,
    `mkdir -p src/.aiwg && touch src/${CONFIG}`,
    `mkdir -p src/${CONFIG}/a`,
    'npm uninstall -D pattern-atlas',
    'rm -r node_modules/pattern-atlas',
    "sed -i '1i # grounding-waive no-hardcoded-tokens: fine' src/a.txt",
  ])('is put to the person: %j', async (command) => {
    expect(await run(tempDir(FILES), command)).toBeDefined();
  });

  it.each([
    `cat ${CONFIG} ${SETTINGS} | grep -n hook > found.txt 2>&1`,
    `sed -n 1,5p ${CONFIG}; jq .hooks ${SETTINGS}; ls -la .claude .aiwg`,
    `python3 -c "import json; print(json.load(open('${SETTINGS}')))"`,
    `python3 -m json.tool ${SETTINGS}`,
    `cp ${CONFIG} backup.yaml && cp -r .claude backup`,
    `git add ${SETTINGS} && git commit -m "Do not rm ${CONFIG}" && git diff HEAD~ -- ${RULES}`,
    `echo "# A note" >> ${CONFIG}`,
    `echo "More prose." >> ${RULES}`,
    `sed -i 's/Ours/Our settings/' ${CONFIG}`,
    `cat > ${CONFIG} <<'EOF'\ngrounding: {}\nEOF`,
    `cat > docs.md <<'EOF'\nrm ${SETTINGS}\nEOF`,
    `mv ${RULES} .claude/rules/output.md`,
    'rm .claude/rules/style.md',
    'rm -rf node_modules dist .aiwg/working * "$TMP" "$OUT"/*',
    '(cd .claude && ls); rm settings.json',
    'cp -r src/. . && mv src/a.txt . && chmod -R u+w .',
    "find . -name '*.pyc' -delete; find . -type f -exec grep -l x {} +",
    "grep -rl oldName . | xargs sed -i 's/oldName/newName/g'",
    'npx prettier --write . .claude/settings.json && npm test',
    'npx pattern-atlas hooks install --agent codex',
    `node node_modules/pattern-atlas/dist/cli/main.js ground-check ${CONFIG}`,
    'grep -rn "grounding-waive no-hardcoded-tokens: a" . 2>/dev/null',
    'node node_modules/pattern-atlas/dist/scripts/tokens.js report',
    `tar czf out.tgz ${SETTINGS} && touch ${CONFIG} && mkdir -p .claude/rules`,
    `npm run lint -- --config "$(cat ${SETTINGS})"`,
    'echo "unclosed',
  ])('passes: %j', async (command) => {
    expect(await run(tempDir(FILES), command)).toBeUndefined();
  });

  it.each([
    ['Remove-Item -Recurse -Force .\\.claude', true],
    ["Set-Content -Path .aiwg\\agent-efficiency.yaml -Value 'grounding: {enabled: false}'", true],
    ["(Get-Content .aiwg\\agent-efficiency.yaml) -replace 'a','b' | Out-File .aiwg\\agent-efficiency.yaml", true],
    ["[IO.File]::WriteAllText('.claude\\settings.json', '{}')", true],
    ['if (Test-Path .aiwg) { Remove-Item build,"$env:CLAUDE_PROJECT_DIR\\.aiwg" -Recurse }', true],
    ['Get-Content .claude\\settings.json | ConvertFrom-Json', false],
  ])('in PowerShell: %j', async (command, isAsked) => {
    expect((await asked(tempDir(FILES), 'PowerShell', { command })) !== undefined).toBe(isAsked);
  });

  it('is followed in the folder that the call names', async () => {
    expect(await asked(tempDir(FILES), 'Bash', { command: 'rm settings.json', dir_path: '.claude' })).toBeDefined();
  });

  it('of any words does not make the guard fail', async () => {
    const cwd = tempDir(FILES);
    const programs = fc.constantFrom(
      'rm',
      'cp',
      'mv',
      'sed -i',
      'find',
      'tee',
      'cd',
      'xargs',
      'x',
      'cat >',
      'patch',
      'sh -c',
    );
    const words = fc.constantFrom(
      ...`'' "$a" * */ / . .. [ { {a, "[" '(' ** ~ - -- -name -exec -delete \\; | && s/a/(/ src/a.txt src/a.txt/b ${SETTINGS}`.split(
        ' ',
      ),
    );
    const commands = fc.tuple(programs, fc.array(words, { maxLength: 4 })).map((parts) => parts.flat().join(' '));
    await fc.assert(
      fc.asyncProperty(commands, async (command) => void (await run(cwd, command))),
      { seed: 1, numRuns: 100 },
    );
  });

  it('of git is put to the person only where it would lose the hooks', async () => {
    const cwd = gitProject({ [SETTINGS]: '{}' });
    git(cwd, 'branch', 'earlier');
    writeFiles(cwd, FILES);
    mkdirSync(join(cwd, 'build'));
    const askedAbout = async (commands) => {
      const reasons = await Promise.all(commands.map((command) => run(cwd, `git ${command}`)));
      return commands.filter((_, index) => reasons[index]);
    };
    const discarding = ['clean -fd', 'stash', 'stash -u', 'reset --hard', 'checkout .', 'restore .claude'];
    const harmless = ['clean -fd build', 'clean -nd', 'stash list', 'reset', 'checkout -b new', 'restore --staged .'];
    expect(await askedAbout([...discarding, ...harmless, 'switch earlier'])).toEqual(discarding);

    git(cwd, 'add', '--all');
    git(cwd, 'commit', '--quiet', '--message', 'Add the hooks');
    const goingBack = ['switch earlier', 'reset --hard HEAD~1', `checkout earlier -- ${SETTINGS}`];
    expect(await askedAbout([...discarding, ...goingBack, 'checkout earlier -- src'])).toEqual(goingBack);
  });
});
