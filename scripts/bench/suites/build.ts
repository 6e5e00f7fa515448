import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { writeBareSite } from '../catalog/bare-site.ts';
import { atEachSize } from '../catalog/folders.ts';
import { cachesIn, CLI, medianMs, runNode, type Figure, type Suite } from '../measure.ts';

/** Every build runs in a 2 GB heap, and fails if that is too little. */
function build(content: string, scratch: string): { drawn: number; reused: number } {
  const flags = [
    '--content',
    content,
    '--out',
    mkdtempSync(join(scratch, 'site-')),
    '--skip-invalid',
    '--format',
    'json',
  ];
  const env = { ...process.env, ...cachesIn(join(scratch, 'cache')) };
  const { stdout } = runNode(['--max-old-space-size=2048', CLI, 'build', ...flags], { env });
  return (JSON.parse(stdout) as { diagrams: ReturnType<typeof build> }).diagrams;
}

async function besideBareAstro(content: string, label: string, scratch: string): Promise<Figure> {
  const runs = label.startsWith('5,000') ? 1 : 3;
  const ours = await medianMs(runs, () => build(content, scratch));
  const bare = await medianMs(runs, () => {
    const cwd = mkdtempSync(join(scratch, 'bare-'));
    writeBareSite(cwd, content);
    runNode(['--max-old-space-size=8192', 'build.mjs'], {
      cwd,
      env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
    });
  });
  const baseline = { name: 'bare Astro and Pagefind', value: bare / 1000 };
  return { name: `build in a 2 GB heap, ${label}`, value: ours / 1000, unit: 's', baseline, atMost: 1.5 };
}

const suite: Suite = async function* (options) {
  const { scratch, content = 'content' } = options;
  const [first, second] = [build(content, scratch), build(content, scratch)];
  yield {
    name: `diagrams that a second build draws again, of ${first.drawn}`,
    value: second.drawn,
    unit: 'diagrams',
    atMost: 0,
  };
  yield* atEachSize(options, (dir, label) => besideBareAstro(dir, label, scratch));
};

export default suite;
