/** A program that shows a pattern. It is only ever read as text. */
export interface Sample {
  /** Its path inside the content folder. */
  path: string;
  /** The language's id, such as `typescript`. */
  language: string;
  /** The whole file, with its byte order mark if it has one. */
  code: string;
}

export const STEP_KINDS = {
  'model-call': 'Model call',
  'tool-call': 'Tool call',
  result: 'Result',
  decision: 'Decision',
} as const;

/** One step of a sample's recorded run against a scripted model. */
export interface RunStep {
  kind: keyof typeof STEP_KINDS;
  title: string;
  /** Plain text, with line breaks. */
  text: string;
}

export const LANGUAGES = [
  { id: 'typescript', name: 'TypeScript', extensions: ['ts', 'mts', 'cts'] },
  { id: 'javascript', name: 'JavaScript', extensions: ['js', 'mjs', 'cjs'] },
  { id: 'python', name: 'Python', extensions: ['py'] },
  { id: 'go', name: 'Go', extensions: ['go'] },
  { id: 'rust', name: 'Rust', extensions: ['rs'] },
  { id: 'java', name: 'Java', extensions: ['java'] },
  { id: 'kotlin', name: 'Kotlin', extensions: ['kt'] },
  { id: 'csharp', name: 'C#', extensions: ['cs'] },
  { id: 'ruby', name: 'Ruby', extensions: ['rb'] },
  { id: 'shell', name: 'Shell', extensions: ['sh'] },
] as const;

/** The id of the language that an id, a name or a file extension stands for. Any other word is its own id. */
export function languageId(written: string): string {
  const word = written.toLowerCase();
  return (
    LANGUAGES.find(({ id, name, extensions }) => [id, name.toLowerCase(), ...extensions].includes(word))?.id ?? word
  );
}

export const languageOfFile = (path: string): string => languageId(/\.(\w+)$/.exec(path)?.[1] ?? 'text');
export const languageName = (id: string): string => LANGUAGES.find((known) => known.id === id)?.name ?? id;
