import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../../../common/diagnostics/errors.ts';
import { displayPath } from '../../../common/node/files.ts';
import { CONFIG_PATH } from '../../config/config.ts';
import { findProjectRoot, openProject, type Project } from '../../config/node/project.ts';
import { loadPolicy } from '../../grounding/node/load-policy.ts';
import { withHooks, withoutHooks } from '../../hosts/hook-settings.ts';
import type { AgentName, Host } from '../../hosts/host.ts';
import { HOSTS } from '../../hosts/hosts.ts';
import { findInstallation, hookCommand, testHookCommand } from '../../hosts/node/command.ts';
import { readSettings, removeIfEmpty, writeSettings } from '../../hosts/node/settings-file.ts';
import { withoutServer, withServer } from '../../hosts/server-settings.ts';

export interface InstallOptions {
  /** Without it, Claude Code's hooks alone, and no MCP server. */
  agent?: AgentName;
  /** Use the settings that are this person's alone. They cannot hold an MCP server. */
  local?: boolean;
  cwd?: string;
}

export interface Uninstalled {
  agent: AgentName;
  /** The file with the hooks. */
  settings: string;
  /** The file with the MCP server. */
  mcp?: string;
  changed: boolean;
}

export interface Installed extends Uninstalled {
  command: string;
  /** Whether the command works on a colleague's machine too. */
  portable: boolean;
  events: string[];
  /** The configuration, if this run wrote the first one. */
  created: string[];
}

interface Target {
  host: Host;
  hooksPath: string;
  mcpPath?: string;
}

type Edit = (text: string) => string;

const FIRST_CONFIG = `# Every key is optional. \`pattern-atlas ground-rules\` lists the rules in force.
version: 1.0.0

grounding:
  enforcement: strict # or advisory, which never blocks
`;

function targetOf(root: string, { agent, local }: InstallOptions): Target {
  const host = HOSTS[agent ?? 'claude-code'];
  const hooksFile = local ? host.localHooksFile : host.hooksFile;
  if (!hooksFile) throw new UserError(`${host.title} has no personal settings in a project.`, 'Leave out --local.');
  return { host, hooksPath: join(root, hooksFile), mcpPath: agent && !local ? join(root, host.mcpFile) : undefined };
}

/** Works out every edit before it writes any, so that a mistake in one file leaves all as they were. */
function editSettings({ host, hooksPath, mcpPath }: Target, editHooks: Edit, editServers: Edit): string[] {
  const edited = [...new Set([hooksPath, mcpPath ?? hooksPath])].flatMap((path) => {
    const before = readSettings(path, host);
    const withOwnHooks = path === hooksPath ? editHooks(before) : before;
    const after = path === mcpPath ? editServers(withOwnHooks) : withOwnHooks;
    return after === before ? [] : [{ path, after }];
  });
  for (const { path, after } of edited) writeSettings(path, after);
  return edited.map(({ path }) => path);
}

function summarize({ host, hooksPath, mcpPath }: Target, changed: string[]): Uninstalled {
  const mcp = mcpPath && displayPath(mcpPath);
  return { agent: host.name, settings: displayPath(hooksPath), mcp, changed: changed.length > 0 };
}

function writeFirstConfig({ root, configPath }: Project): string[] {
  if (configPath) return [];
  const path = join(root, CONFIG_PATH);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, FIRST_CONFIG);
  return [displayPath(path)];
}

export async function installHooks(options: InstallOptions): Promise<Installed> {
  const project = openProject(options.cwd);
  const target = targetOf(project.root, options);
  // With a mistake in the rules, the hook would not enforce them.
  await loadPolicy(project);
  const [{ host }, installation] = [target, findInstallation(project.root)];
  const command = hookCommand(host, installation);
  testHookCommand(command, project.root);
  const changed = editSettings(
    target,
    (text) => withHooks(text, host, command),
    (text) => withServer(text, host.mcpFile, host.serverEntry(installation)),
  );
  return {
    ...summarize(target, changed),
    command,
    portable: installation.isPortable,
    events: Object.keys(host.events),
    created: writeFirstConfig(project),
  };
}

export function uninstallHooks(options: InstallOptions): Uninstalled {
  const root = findProjectRoot(options.cwd ?? '.');
  const target = targetOf(root, options);
  const changed = editSettings(
    target,
    (text) => withoutHooks(text, target.host),
    (text) => withoutServer(text, target.host.mcpFile),
  );
  if (options.agent) for (const path of changed) removeIfEmpty(path, root);
  return summarize(target, changed);
}
