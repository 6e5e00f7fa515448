import type { CheckedFile } from '../file.ts';
import { isTestOrExample } from '../paths.ts';
import type { BuiltInRule, Finding } from '../rule.ts';
import { literalSecret } from '../shell/literals.ts';
import type { Command } from '../shell/parse.ts';
import { containsShell, scriptsOf, type Script } from '../shell/scripts.ts';
import { isSecretVariable, readsToken, secretsBuiltBy, tokensReadBy } from '../shell/tokens.ts';
import type { Word } from '../shell/words.ts';

/** The shell runs these itself, so their arguments are in no process list. */
const BUILT_IN =
  /^(?:echo|printf|test|\[\[?|:|export|local|declare|readonly|typeset|unset|read|case|for|select|return|set|eval|trap)$/;

const isHeader = (word: Word, before?: Word): boolean =>
  /^(?:-H|--header)/.test(before?.text ?? '') || /^(?:-H|--header=)./.test(word.text);

function checkCommand(command: Command, script: Script, file: CheckedFile, allowHeaders: boolean): Finding[] {
  return command.args.flatMap((word, index): Finding[] => {
    const before = command.args[index - 1];
    const where = /[?&][\w-]+=/.test(word.text) ? "in a URL's query" : 'as an argument';
    const passed = `is passed to ${command.program} ${where}`;
    const inHeader = isHeader(word, before);

    const variable = word.variables.find(
      (one) => isSecretVariable(one, script) || secretsBuiltBy(script).has(one.name),
    );
    if (variable) {
      const isShortLived =
        command.confined && [tokensReadBy, secretsBuiltBy].some((namesIn) => namesIn(script).has(variable.name));
      if (inHeader && (allowHeaders || isShortLived)) return [];
      return [{ message: `The secret ${variable.name} ${passed}`, span: script.locate(variable) }];
    }
    if (readsToken(word, script)) return inHeader ? [] : [{ message: `A token ${passed}`, span: script.locate(word) }];

    const literal = literalSecret(command, index, file);
    if (!literal) return [];
    const at = script.text.slice(word.start, word.end).lastIndexOf(literal);
    const span = at < 0 ? word : { start: word.start + at, end: word.start + at + literal.length };
    return [{ message: `A secret ${passed}`, span: script.locate(span), isSecret: true }];
  });
}

function checkScript(script: Script, file: CheckedFile, allowHeaders: boolean): Finding[] {
  const definitions = script.text.matchAll(/^[ \t]*(?:function[ \t]+([\w:.-]+)|([\w:.-]+)[ \t]*\(\))/gm);
  const functions = new Set(Array.from(definitions, (match) => match[1] ?? match[2]));
  return script.commands
    .filter(({ program }) => !BUILT_IN.test(program) && !functions.has(program))
    .flatMap((command) => checkCommand(command, script, file, allowHeaders));
}

export const noTokensInArgs: BuiltInRule = {
  id: 'no-tokens-in-args',
  category: 'security',
  severity: 'error',
  needsNoProject: true,
  subject: 'a script, a workflow, a build file, JavaScript or Python',
  summary: "No secret is passed as a command's argument or in a URL's query.",
  why: "Every user of a machine can list the arguments of its processes, and servers and proxies log each URL's query.",
  suggestion:
    'Hand it over in the environment, in a file or on standard input, as in: echo "Authorization: Bearer $TOKEN" | curl -H @- URL',
  firesWhen: [
    "A command's argument holds a variable that is named like a secret, or that the script put a secret into.",
    'A flag such as `--password`, or a parameter such as `?token=`, is given a literal, or an argument holds a token in a known form.',
    'The command may be in a shell script, a workflow, a package script, a Dockerfile, a Makefile or a notebook, or in JavaScript or Python that spawns it.',
    'It is only a warning in tests, docs and examples.',
  ],
  accepts: [
    'A secret in the environment of one command, or on its standard input.',
    "The shell's own commands, such as `test` and `echo`, and functions of the same script.",
    'A header whose token is read from its file on the spot, or inside a heredoc or a subshell.',
  ],
  failing: [
    { file: 'deploy.sh', text: 'docker login --username ci --password "$REGISTRY_PASSWORD"' },
    {
      file: 'src/sync.ts',
      text: "import { execSync } from 'node:child_process';\n\nexecSync(`curl 'https://git.example/api?token=${token}'`);",
    },
  ],
  passing: [
    { file: 'deploy.sh', text: 'echo "$REGISTRY_PASSWORD" | docker login --username ci --password-stdin' },
    { file: 'sync.sh', text: 'curl -H "Authorization: token $(cat ~/.config/gitea/token)" https://git.example/api' },
  ],

  appliesTo: containsShell,
  check(file, { options }) {
    const findings = scriptsOf(file).flatMap((script) =>
      checkScript(script, file, options['no-tokens-in-args'].allow_headers),
    );
    // A secret in the text after `sh -c` is an argument of the shell and of the command in it. The inner one is named.
    const distinct = new Map(findings.map((finding) => [`${finding.span?.start} ${finding.span?.end}`, finding]));
    return [...distinct.values()].map((finding) => ({ ...finding, isLikelyHarmless: isTestOrExample(file.file) }));
  },
};
