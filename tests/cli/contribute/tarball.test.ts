import { exec } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/cli.ts';
import { tempDir } from '../../support/files.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

const run = (command, cwd) => promisify(exec)(command, { cwd });
const read = (...path) => readFileSync(join(...path), 'utf8');

/** Packs a copy, because npm 10 runs `prepare` despite --ignore-scripts, and other tests are using dist/. */
async function pack(dir) {
  const manifest = JSON.parse(read(ROOT, 'package.json'));
  const copy = join(dir, 'package');
  for (const path of [...manifest.files.filter((path) => !path.startsWith('!')), '.gitignore'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  await run('npm pack --ignore-scripts --pack-destination ..', copy);
  return `pattern-atlas-${manifest.version}.tgz`;
}

async function askServer(cwd, name, input) {
  const client = new Client({ name: 'test', version: '1' });
  const args = ['--no', 'pattern-atlas', 'mcp'];
  await client.connect(new StdioClientTransport({ command: 'npx', args, cwd, env: process.env }));
  const { content } = await client.callTool({ name, arguments: input });
  await client.close();
  return content[0].text;
}

const TYPED_USE = `import { loadCatalog } from 'pattern-atlas';
const { catalog } = await loadCatalog();
// @ts-expect-error A typo must be caught, or the types are not there.
catalog.paterns;
console.log(catalog.patternsById.get('guardrails')?.pattern_family?.id);
`;

const ANSWERS = {
  pattern_family: 'safety',
  problem_structure: 'risk-containment',
  domain: 'finance',
  capability: 'verification',
  architecture: 'runtime-wrapper',
  autonomy_profile: 'approval-gated',
  risk_governance: 'high',
  maturity: 'draft',
  tags: 'payments',
  name: 'Payment hold',
};

function fillIn(skeleton) {
  let section;
  return skeleton.replace(/^( *(?:- )?)(?:(\w+):)?( ?TODO)?$/gm, (line, indent, key, placeholder) => {
    if (!indent && key) section = key;
    const answer =
      ANSWERS[key && key !== 'level' ? key : section] ?? `What we say of ${key ?? section} for held payments.`;
    return placeholder ? line.replace('TODO', answer) : line;
  });
}

test('a team goes from the tarball through init, new and extends to a built site', { timeout: 900_000 }, async () => {
  const dir = tempDir({ 'tools/package.json': '{}' });
  const [tools, team] = [join(dir, 'tools'), join(dir, 'team')];
  const tarball = await pack(dir);
  await run(`${INSTALL} ../${tarball}`, tools);

  // Outside the checkout, the commands find the package's own content, and the library has its types.
  const output = async (command) =>
    (await run(`npx --no pattern-atlas ${command}`, tools).catch((failed) => failed)).stdout;
  expect(await output('match "the agent is stuck in a loop"')).toContain('step-budget');
  expect(await output('find "read invoices into typed fields"')).toContain('document-extraction');
  expect(await output('show step-budget --code')).toContain(read(ROOT, 'content/samples/step-budget.ts').trim());
  expect(await output('inspect node_modules/pattern-atlas/examples/stuck-run.json')).toContain(
    '/patterns/loop-detection/',
  );
  expect(await output('ground-check package.json')).toContain('Status: PASSED');
  expect(await askServer(tools, 'get_pattern', { id: 'step-budget' })).toContain('Step budget');
  writeFileSync(join(tools, 'use.mts'), TYPED_USE);
  await run(
    `node "${join(ROOT, 'node_modules/typescript/bin/tsc')}" --strict --module nodenext --target es2022 use.mts`,
    tools,
  );
  expect((await run('node use.mjs', tools)).stdout).toBe('safety\n');

  const { stderr } = await run('npx --no pattern-atlas init ../team', tools);
  expect(stderr).toContain('a local path that CI cannot reach');
  expect(JSON.parse(read(team, 'package.json')).dependencies).toEqual({
    'pattern-atlas': `file:${join(dir, tarball)}`,
  });
  expect(read(team, '.gitignore')).toContain('node_modules');
  expect(read(team, '.github/workflows/pages.yml')).toContain('pattern-atlas build');

  // The team's own install has to resolve that dependency, but need not unpack everything again.
  renameSync(join(tools, 'node_modules'), join(team, 'node_modules'));
  await run(INSTALL, team);
  await run('npm run validate -- --strict', team);

  appendFileSync(join(team, 'content/atlas.yaml'), 'extends: pattern-atlas\n');
  await run('npm run new -- pattern payment-hold', team);
  await expect(run('npm run validate', team)).rejects.toMatchObject({ stdout: expect.stringContaining('placeholder') });

  const file = join(team, 'content/patterns/payment-hold.yaml');
  expect(read(file)).toContain('$schema=../../node_modules/pattern-atlas/schemas/pattern.schema.json');
  writeFileSync(file, `${fillIn(read(file))}related_patterns: [human-approval-gate, release-notes-drafting]\n`);
  await run('npm run validate -- --strict', team);
  await run('npm run build -- --site https://example.org/team/', team);

  const own = read(team, 'site/patterns/payment-hold/index.html');
  expect(own).toContain('href="/team/patterns/human-approval-gate/"');
  expect(own).toContain('from Team');
  const inherited = read(team, 'site/patterns/human-approval-gate/index.html');
  expect(inherited).toContain('href="/team/patterns/payment-hold/"');
  expect(inherited).toContain('from Pattern Atlas');
  expect(existsSync(join(team, 'site/guides/reading-an-entry/index.html'))).toBe(true);
  expect(existsSync(join(team, 'site/scripts/contribute/worker.js'))).toBe(true);
  expect(read(team, 'site/contribute/form.json')).not.toContain(dir);
});
