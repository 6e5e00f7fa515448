import { isRecord, memoize } from '../../../common/collections.ts';
import type { Place } from '../../../common/diagnostics/document.ts';
import type { Span } from '../../../common/diagnostics/source.ts';
import { parseYaml } from '../../../common/diagnostics/yaml.ts';
import { isScript, type CheckedFile } from '../file.ts';
import { isNotebook, notebookTexts, type NotebookText } from '../notebooks.ts';
import { baseName } from '../paths.ts';
import { NotChecked } from '../rule.ts';
import { parseShell, type Command } from './parse.ts';
import { pythonCommands } from './python.ts';
import { dockerCommands, isDockerfile, isMakefile, makeRecipes } from './recipes.ts';
import { spawnedCommands } from './spawns.ts';

/** Shell text, and the part of the file that it comes from. The two differ where that part is quoted or indented. */
export interface Snippet {
  text: string;
  span: Span;
  /** Each character of the text has its place in the span, though some differ. */
  isAligned?: boolean;
}

export interface Script {
  text: string;
  commands: Command[];
  /** Where a part of the script stands in the file. */
  locate(part: Span): Span;
}

const SCRIPT_KEY = /^(?:run|(?:before_|after_)?script|commands?)$/;

const isWorkflow = (path: string): boolean =>
  /(?:^|\/)(?:\.(?:github|gitea|forgejo)\/workflows\/[^/]+|action|\.gitlab-ci|\.circleci\/config)\.ya?ml$/.test(path);

function workflowSteps(value: unknown, place: Place | undefined, isRun = false): Snippet[] {
  if (!place) return [];
  if (typeof value === 'string') return isRun ? [{ text: value, span: place }] : [];
  if (Array.isArray(value))
    return value.flatMap((item, index) => workflowSteps(item, place.children?.get(`${index}`), isRun));
  if (!isRecord(value) || /python|node|pwsh|powershell|cmd/.test(String(value.shell))) return [];
  return Object.entries(value)
    .filter(([key]) => key !== 'with' && key !== 'env')
    .flatMap(([key, child]) => workflowSteps(child, place.children?.get(key), SCRIPT_KEY.test(key)));
}

function packageScripts({ text, libraries }: CheckedFile): Snippet[] {
  const { parseTree, findNodeAtLocation } = libraries.jsonc();
  const root = parseTree(text);
  const scripts = (root && findNodeAtLocation(root, ['scripts'])?.children) ?? [];
  return scripts
    .flatMap(({ children }) => children?.[1] ?? [])
    .map(({ value, offset, length }) => ({ text: String(value), span: { start: offset, end: offset + length } }));
}

function workflowCommands(file: CheckedFile): Snippet[] {
  const { document, diagnostics } = parseYaml(file);
  if (!document) throw new NotChecked(`It is not YAML that we can read, at line ${diagnostics[0]?.line}.`, file.file);
  return workflowSteps(document.value, document.root());
}

/** A cell's `%%bash` body, its `!command` lines, and what its Python spawns. */
function cellCommands({ text, locate }: NotebookText): Snippet[] {
  const lines = Array.from(
    text.matchAll(/^(?:%%(?:ba)?sh\b.*\n([^]*)|[ \t]*!(.+))/gm),
    ({ index, 0: whole, 1: body, 2: line }) => ({
      text: body ?? line?.replace(/(?<!\$)\{(\w+)\}/g, '${{ $1 }}') ?? '',
      span: { start: index, end: index + whole.length },
    }),
  );
  return [...lines, ...pythonCommands(text)].map((snippet) => ({ ...snippet, span: locate(snippet.span) }));
}

/** The kinds of file that hold shell, and how to get it out of each. */
const SHELL_EXTRACTORS: [(file: CheckedFile) => boolean, (file: CheckedFile) => Snippet[]][] = [
  [({ language }) => language === 'shell', ({ text }) => [{ text, span: { start: 0, end: text.length } }]],
  [isScript, spawnedCommands],
  [({ file }) => isWorkflow(file), workflowCommands],
  [({ file }) => baseName(file) === 'package.json', packageScripts],
  [({ file }) => isDockerfile(file), ({ text }) => dockerCommands(text)],
  [({ file }) => isMakefile(file), ({ text }) => makeRecipes(text)],
  [({ file, text }) => file.endsWith('.py') || /^#!.*python/.test(text), ({ text }) => pythonCommands(text)],
  [
    ({ file }) => isNotebook(file),
    (file) => (notebookTexts(file) ?? []).filter(({ isCode }) => isCode).flatMap(cellCommands),
  ],
];

/** Whether a file is shell itself, or can hold or spawn commands. */
export const containsShell = (file: CheckedFile): boolean => SHELL_EXTRACTORS.some(([isOfKind]) => isOfKind(file));

const snippetsOf = (file: CheckedFile): Snippet[] =>
  SHELL_EXTRACTORS.find(([isOfKind]) => isOfKind(file))?.[1](file) ?? [];

/** Finds the same occurrence of the same characters in the file, or else settles for the whole snippet. */
function locateIn(fileText: string, { text, span, isAligned }: Snippet, part: Span): Span {
  const written = fileText.slice(span.start, span.end);
  if (isAligned || written === text) return { start: span.start + part.start, end: span.start + part.end };
  const whole = text.slice(part.start, part.end);
  // A value that code fills in is written there by its name alone.
  const sought = written.includes(whole) ? whole : whole.replace(/^\$\{\{ | \}\}$/g, '');
  const earlier = text.slice(0, part.start).split(sought).length - 1;
  const pieces = written.split(sought);
  if (pieces.length <= earlier + 1) return span;
  const start = span.start + pieces.slice(0, earlier + 1).join(sought).length;
  return { start, end: start + sought.length };
}

function commandsIn({ text }: Snippet, { file, libraries }: CheckedFile): Command[] {
  try {
    return parseShell(text, libraries.bash());
  } catch (error) {
    throw error instanceof RangeError ? new NotChecked('It is nested too deeply to parse.', file) : error;
  }
}

/** The shell in a file, or the commands that code spawns. */
export const scriptsOf = memoize((file: CheckedFile): Script[] =>
  snippetsOf(file).map((snippet) => ({
    text: snippet.text,
    commands: commandsIn(snippet, file),
    locate: (part) => locateIn(file.text, snippet, part),
  })),
);
