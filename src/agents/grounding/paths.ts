/** Paths here start at the project's root, which is the empty path. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const withoutExtension = (path: string): string => path.replace(/(?<=[^/.])\.(?:[cm]?[jt]sx?|py|go|rb)$/, '');

/** Whether a path is a folder, or lies in it. */
export const isWithin = (folder: string, path: string): boolean => folder === '' || `${path}/`.startsWith(`${folder}/`);

export function joinPath(...parts: string[]): string {
  const steps: string[] = [];
  for (const step of parts.join('/').split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** The folders that hold a file, from its own up to the root. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' || baseName(folder) === '..' ? [folder] : [folder, ...foldersAbove(folder)];
}

export function isTest(path: string): boolean {
  return /(?:^|\/)(?:(?:tests?|__tests__|__mocks__|specs?|e2e|cypress)\/|tests?\.\w+$|test[_-][^/]+$)|[._-](?:test|spec|cy|test-d)\.\w+$/.test(
    path,
  );
}

/** Files that show or imitate another project, so this project's manifest does not apply. */
export function isSample(path: string): boolean {
  return /(?:^|\/)(?:_*fixtures?_*|testdata|__snapshots__|examples?|samples?|demos?|templates?)\//.test(path);
}

const TEST_DATA =
  /^t\/|(?:^|\/)(?:(?:[\w.]+[_-])?_*(?:tests?|testing|specs?|fixtures?|mocks?|stubs|dummy\w*|cassettes|bench(?:marks?)?)(?:_*|[_-][\w-]+)\/|conftest\.py$)|Tests?\.(?:java|kt|cs|php|swift)$|\.(?:stories|snap|mock|fixture)\b/;
const DOCUMENTATION =
  /(?:^|\/)(?:(?:docs?|documentation|tutorials?)(?:[_-]\w+)?\/|(?:README|CHANGE(?:LOG|S)|HISTORY|NEWS|CONTRIBUTING|UPGRADING)(?:[._-][\w-]+)*(?<!\.\w*(?:[jt]sx?|py|json|ya?ml))$|PKG-INFO$)|\.(?:rst|adoc)$|\.(?:example|sample|template)(?:\.\w+)?$/i;

/** Tests, docs and examples, where fake credentials are normal. A `templates/` folder is often deployed. */
export function isTestOrExample(path: string): boolean {
  return (
    isTest(path) || isSample(path.replace(/templates?\//g, '')) || TEST_DATA.test(path) || DOCUMENTATION.test(path)
  );
}

/** Files that a tool made, or that were copied in. */
export function isOutput(path: string): boolean {
  return /(?:^|\/)(?:dist|vendor|third[_-]party|_*generated_*|\.yarn)\/|^(?:build|out|coverage)\/|[.-](?:min|bundle|umd|generated|gen)\.\w+$/.test(
    path,
  );
}

/** Configuration, scripts, stories and benchmarks: code that is not shipped. */
export function isTooling(path: string): boolean {
  return /(?:^|\/)\.[^/.]|^(?:scripts?|tools|docs?|bench(?:marks?)?)\/|\.(?:config|conf|setup|stories|bench)\.\w+$|(?:^|\/)(?:setup|conftest|__init__)\.py$/.test(
    path,
  );
}

export const isDeclaration = (path: string): boolean => /\.(?:d\.[cm]?ts|pyi)$/.test(path);

export function isLockFile(path: string): boolean {
  return /(?:[.-]lock\.(?:json|ya?ml|hcl)|\.lock(?:file)?|npm-shrinkwrap\.json|go\.sum)$/.test(path);
}
