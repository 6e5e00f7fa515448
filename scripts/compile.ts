// Compiles validators, the command and the browser code ahead of time, so that no user's run pays for it.
import { chmodSync, rmSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { compileBrowserCode } from './compile/browser.ts';
import { compileCommand, compilePageModules } from './compile/node.ts';
import { writeNotices } from './compile/notices.ts';
import { copyOnnxRuntime } from './compile/onnx-runtime.ts';
import { compileSingleScripts } from './compile/single-scripts.ts';
import { generateValidators } from './generate/validators.ts';

await generateValidators();
const outputs = globSync(['dist/*', '!dist/types', 'public/scripts'], { onlyFiles: false, expandDirectories: false });
for (const stale of outputs) rmSync(stale, { recursive: true });

const bundles = await Promise.all([
  compileCommand(),
  compilePageModules(),
  compileSingleScripts(),
  compileBrowserCode(),
]);
writeNotices([...bundles.flat().flatMap(({ inputs }) => Object.keys(inputs)), ...copyOnnxRuntime()]);
chmodSync('dist/cli/main.js', 0o755);
