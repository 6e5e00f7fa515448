// What an author waits for: building again, and seeing an edit under `dev`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { globSync } from 'tinyglobby';
import { ensureChromium, findChromium } from '../../chromium.ts';
import { CLI, medianMs, race, runNode, type Figure, type Suite } from '../measure.ts';

async function* rebuilding(content: string, entry: string, scratch: string, against?: string): AsyncIterable<Figure> {
  const build = (cli: string, out: string) => (): unknown =>
    runNode([cli, 'build', '--content', content, '--out', join(scratch, out), '--skip-invalid']);
  const [unchanged, other] = [build(CLI, 'ours'), against ? build(against, 'other') : () => undefined];
  unchanged();
  other();
  const edited = (): void => {
    writeFileSync(entry, readFileSync(entry, 'utf8').replace(/^name: .*/m, '$& again'));
    unchanged();
  };
  const times = await race(5, { edited, unchanged, other });
  const baseline = against ? { name: 'the other version', value: times.other / 1000 } : undefined;
  const atMost = baseline && 0.65;
  yield { name: 'a second build, with nothing changed', value: times.unchanged / 1000, unit: 's', baseline, atMost };
  yield { name: 'a second build, after an edit', value: times.edited / 1000, unit: 's', baseline, atMost };
}

async function editing(content: string, entry: string): Promise<Figure> {
  ensureChromium();
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = spawn(process.execPath, [CLI, 'dev', '--content', content, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    const site = /http\S+/.exec(String((await once(server.stdout, 'data'))[0]))?.[0];
    const text = readFileSync(entry, 'utf8');
    const page = await browser.newPage();
    await page.goto(`${site}patterns/${/^slug: (.*)/m.exec(text)?.[1]}/`);
    let edits = 0;
    const value = await medianMs(5, async () => {
      const name = `Edit number ${++edits}`;
      writeFileSync(entry, text.replace(/^name: .*/m, `name: ${name}`));
      await page.waitForFunction((shown) => document.querySelector('h1')?.textContent.includes(shown), name);
    });
    return { name: 'an edit under dev, until the open page shows it', value, unit: 'ms', atMost: 1000 };
  } finally {
    server.kill();
    await browser.close();
  }
}

const suite: Suite = async function* ({ scratch, content = 'content', against }) {
  const copy = join(scratch, 'content');
  cpSync(content, copy, { recursive: true });
  const [entry = ''] = globSync('patterns/**/*.yaml', { cwd: copy, absolute: true }).sort();
  yield await editing(copy, entry);
  yield* rebuilding(copy, entry, scratch, against);
};

export default suite;
