const SUBSTITUTION = /^s(?<mark>[/|#@,])(?<pattern>.*?)\k<mark>(?<replacement>.*?)\k<mark>(?<global>g?)$/;
/** Syntax that means the same in every dialect of sed, and in JavaScript. Few wildcards, so that matching stays quick. */
const PLAIN_PATTERN = /^\^?(?:[\w :"'=,./-]|\\\.)+(?:\.\*)?\$?$/;

/** A text after `sed SCRIPT`, for a script that is one plain substitution. */
export function applySed(script: string, text: string): string | undefined {
  const { mark = '', pattern = '', replacement = '', global = '' } = SUBSTITUTION.exec(script)?.groups ?? {};
  if (!PLAIN_PATTERN.test(pattern) || /[\\&\0]/.test(replacement) || replacement.includes(mark)) return undefined;
  const sought = new RegExp(pattern, global);
  return text
    .split('\n')
    .map((line) => line.replace(sought, () => replacement))
    .join('\n');
}
