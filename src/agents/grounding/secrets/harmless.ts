import { documentationIn } from '../comments.ts';
import type { CheckedFile } from '../file.ts';
import { isTestOrExample } from '../paths.ts';
import type { Secret } from './secret.ts';

/** Files that start throwaway services for development and CI. */
const SERVICE_SETUP =
  /(?:^|\/)(?:(?:docker-)?compose(?:[.-](?!prod)[\w-]+)*\.ya?ml|\.(?:gitlab-ci|travis)\.yml|\.env\.(?:test|dev\w*|ci))$|(?:^|\/)\.(?:github|circleci|devcontainer)\//;

/** Whether healthy projects keep such a value in such a place, so that it should not block. */
export function isLikelyHarmless({ confidence, start }: Secret, file: CheckedFile): boolean {
  if (confidence === 'certain' || confidence === 'harmless') return confidence === 'harmless';
  if (isTestOrExample(file.file) || (confidence === 'weak' && SERVICE_SETUP.test(file.file))) return true;
  return documentationIn(file).some((span) => span.start <= start && start < span.end);
}
