import { homedir } from 'node:os';
import { join } from 'node:path';
import { unique } from '../../../../common/collections.ts';
import { isInside, toPosix } from '../../../../common/node/files.ts';
import { packagePath } from '../../../../common/node/package.ts';
import { CONFIG_PATHS } from '../../../config/config.ts';
import { foldersUp } from '../../../config/node/checkout.ts';
import type { Project } from '../../../config/node/project.ts';
import { ruleSourcePaths } from '../../../grounding/node/load-policy.ts';
import type { Host } from '../../../hosts/host.ts';
import { hooksFilesOf, HOSTS } from '../../../hosts/hosts.ts';

/** Codex's switch for all hooks is in the file that lists its servers. */
const SETTINGS_FILES = Object.values(HOSTS).flatMap((host) =>
  [...hooksFilesOf(host), ...(host.name === 'codex' ? [host.mcpFile] : [])].map((file) => ({ host, file })),
);

/** The names that are guarded in any folder, since the nearest one counts. */
const GUARDED_NAMES = [...CONFIG_PATHS, ...SETTINGS_FILES.map(({ file }) => file)];

// Without regard to case, which most disks on macOS and Windows ignore.
const hasName = (path: string, name: string): boolean => toPosix(path).toLowerCase().endsWith(`/${name}`);

export const isConfig = (path: string): boolean => CONFIG_PATHS.some((name) => hasName(path, name));

/** A folder in the configuration's place could not be read, and then nothing is checked. */
export const makesConfigAFolder = (path: string): boolean => foldersUp(path).slice(1).some(isConfig);

export const settingsAt = (path: string): { host: Host; file: string } | undefined =>
  SETTINGS_FILES.find(({ file }) => hasName(path, file));

export const isOurProgram = (path: string): boolean =>
  /\/node_modules\/pattern-atlas(?:\/|$)/i.test(toPosix(path)) || isInside(packagePath('dist'), path);

/** The files that the checks depend on in a project, whether or not they exist. */
export function guardedFiles(project: Project): string[] {
  const names = [...GUARDED_NAMES, ...ruleSourcePaths(project)];
  return unique([project.root, project.mainRoot]).flatMap((root) => names.map((name) => join(root, name)));
}

export const personalSettings = (): string[] => SETTINGS_FILES.map(({ file }) => join(homedir(), file));
