import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { toPosix } from '../../../common/node/files.ts';
import { packagePath } from '../../../common/node/package.ts';
import { truncate } from '../../../common/text/phrases.ts';
import { findCheckout } from '../../config/node/checkout.ts';
import type { Host, Installation } from '../host.ts';
import { MARK } from '../installed-hooks.ts';
import { PROBE } from '../payload.ts';

const SCRIPT = 'dist/cli/main.js';
const IN_PROJECT = `node_modules/pattern-atlas/${SCRIPT}`;
const PROBE_TIMEOUT_MS = 60_000;

const escapeInQuotes = (text: string): string => text.replace(/["$`\\]/g, '\\$&');

export function findInstallation(root: string): Installation {
  const [isPortable, checkout] = [existsSync(join(root, IN_PROJECT)), findCheckout(root)];
  const prefix = checkout && toPosix(relative(checkout.root, root)).replace(/.$/, '$&/');
  return { script: isPortable ? IN_PROJECT : toPosix(packagePath(SCRIPT)), isPortable, prefix };
}

/** Runs Node directly, since npx would add its own start-up to every write. */
export function hookCommand(host: Host, { script, isPortable, prefix }: Installation): string {
  const start = isPortable ? host.projectPrefix({ script, isPortable, prefix: prefix && escapeInQuotes(prefix) }) : '';
  const agent = host.name === 'claude-code' ? '' : ` --agent ${host.name}`;
  return `node "${start}${escapeInQuotes(script)}" hook${agent} ${MARK}`;
}

/** Runs a command as the agent will. A missing hook fails silently, and then nothing is guarded. */
export function testHookCommand(command: string, root: string): void {
  const { stdout, stderr, error } = spawnSync(command, {
    shell: process.platform === 'win32' ? 'bash' : true,
    cwd: root,
    env: { ...process.env, CLAUDE_PROJECT_DIR: root },
    input: JSON.stringify({ hook_event_name: PROBE.event, cwd: root }),
    encoding: 'utf8',
    timeout: PROBE_TIMEOUT_MS,
  });
  if (stdout?.includes(PROBE.answer)) return;
  const said = truncate((stderr || stdout || error?.message || 'nothing').trim(), 400);
  throw new UserError(`The hook's command does not run, so nothing was installed: ${command}`, `It said: ${said}`);
}
