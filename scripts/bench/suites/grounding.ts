import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LIMITS } from '../../../src/common/limits.ts';
import { CLI, race, runNode, type Suite } from '../measure.ts';

const SECRETLINT = resolve('node_modules/secretlint/bin/secretlint.js');
const SECRETLINT_RULES = JSON.stringify({ rules: [{ id: '@secretlint/secretlint-rule-preset-recommend' }] });
const PEAK_MEMORY = [
  '--import',
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS/1024))',
];
const LINES_OF_A_FUNCTION = 8;

function sourceFile(lines: number, seed: number): string {
  const functions = Array.from(
    { length: Math.ceil(lines / LINES_OF_A_FUNCTION) },
    (_, index) => `/** Loads page ${index} of the orders. */
export async function load${seed}Page${index}(client: Client, size = 20): Promise<Order[]> {
  const token = process.env.ORDERS_TOKEN ?? '';
  const reply = await client.get(\`/orders?page=${index}&size=\${size}\`, { headers: { token } });
  if (!reply.ok) throw new Error('The orders could not be loaded.');
  return z.array(order).parse(await reply.json());
}
`,
  );
  return [
    "import { z } from 'zod';",
    "import { order, type Client, type Order } from './orders.js';",
    ...functions,
  ].join('\n');
}

/** Dense code on one line, with a secret at its end. */
function minifiedFile(bytes: number): string {
  const part = 'function a(e,t){var n={key:e.b,c:[t,1,"d"]};return n.c=e?t(n):n.key+2,n}';
  const secret = `var token="${randomBytes(24).toString('hex')}";`;
  return part.repeat(Math.floor((bytes - secret.length) / part.length)) + secret;
}

function write(root: string, path: string, text: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

/** A committed project with a configuration, and a test for each of its source files. */
function project(root: string, files: number): string {
  write(root, 'package.json', JSON.stringify({ name: 'orders', version: '1.0.0', dependencies: { zod: '4' } }));
  write(root, '.aiwg/agent-efficiency.yaml', 'grounding:\n  enforcement: strict\n');
  for (let index = 0; index < files / 2; index++) {
    write(root, `src/part${index % 20}/file${index}.ts`, sourceFile(100, index));
    write(root, `tests/file${index}.test.ts`, `import '../src/part${index % 20}/file${index}.js';\n`);
  }
  const identity = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgsign=false'];
  for (const step of ['init -q', 'add -A', 'commit -qm Start'])
    execFileSync('git', [...identity, ...step.split(' ')], { cwd: root });
  return root;
}

const suite: Suite = async function* ({ scratch, quick }) {
  const few = quick ? 50 : 200;
  const [small, large] = [project(join(scratch, 'small'), few), project(join(scratch, 'large'), few * 10)];

  // A new file is the hook's longest path: it asks git, looks for a test and compares exports.
  const content = sourceFile(300, 0);
  const tool_input = { file_path: join(small, 'src/fresh.ts'), content };
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', cwd: small, tool_name: 'Write', tool_input });
  write(scratch, 'fresh.ts', content);
  const { hook, node, secretlint } = await race(quick ? 5 : 15, {
    hook() {
      if (!runNode([CLI, 'hook'], { input }).stdout.includes('tests-before-impl'))
        throw new Error('The hook checked nothing.');
    },
    node: () => runNode(['-e', '0']),
    secretlint: () => runNode([SECRETLINT, '--secretlintrcJSON', SECRETLINT_RULES, 'fresh.ts'], { cwd: scratch }),
  });
  const name = 'hook, a new TypeScript file of 300 lines';
  yield { name, value: hook, unit: 'ms', baseline: { name: 'node -e 0', value: node }, atMost: 4 };
  yield { name, value: hook, unit: 'ms', baseline: { name: 'secretlint', value: secretlint }, atMost: 1 };

  const check = (cwd: string) => () => runNode([CLI, 'ground-check', '.'], { cwd });
  const times = await race(3, { small: check(small), large: check(large) });
  const baseline = { name: `${few} files`, value: times.small };
  yield { name: `ground-check, ${few * 10} files`, value: times.large, unit: 'ms', baseline, atMost: 11 };

  write(scratch, 'minified/package.json', '{}');
  write(scratch, 'minified/app.js', minifiedFile(LIMITS.groundedFileBytes));
  const { stdout, stderr } = runNode(
    [...PEAK_MEMORY, CLI, 'ground-check', 'app.js'],
    { cwd: join(scratch, 'minified') },
    [1],
  );
  if (!stdout.includes('Hard-coded secret')) throw new Error('The secret in the minified file was missed.');
  yield { name: 'ground-check, a minified file of 5 MB, peak memory', value: Number(stderr), unit: 'MB', atMost: 400 };
};

export default suite;
