import type { BuiltInRule, Finding } from '../rule.ts';
import type { Command } from '../shell/parse.ts';
import { scriptsOf, type Script } from '../shell/scripts.ts';
import { assignedName, givesToken, isSecretVariable, readsToken, tokensReadBy } from '../shell/tokens.ts';

const INSTEAD_OF_PRINTING = 'Print only whether it is set, or pipe it to the command that needs it.';

function exportedTokens({ program, args }: Command, script: Script): Finding[] {
  const isExport =
    program === 'export' || (/^(?:declare|typeset)$/.test(program) && /^-\w*x/.test(args[0]?.text ?? ''));
  if (!isExport) return [];
  const tokens = tokensReadBy(script);
  return args
    .filter((word) => tokens.has(assignedName(word)) || word.variables.some(({ name }) => tokens.has(name)))
    .map((word) => ({
      message: `${assignedName(word)} is exported, so every later command gets the token`,
      span: script.locate(word),
    }));
}

function printedTokens({ program, args, redirected, inFunction }: Command, script: Script): Finding[] {
  if (!/^(?:echo|printf)$/.test(program) || redirected) return [];
  if (args.some(({ text }) => text === '-v' || text.startsWith('::add-mask::'))) return [];
  return args.flatMap((word) => {
    const variable = word.variables.find((one) => isSecretVariable(one, script));
    // Printing a value alone is how a shell function returns it.
    const isReturned = inFunction && /^\$[\w{}]+$/.test(word.text);
    if (isReturned || (!variable && !readsToken(word, script))) return [];
    const message = `${variable?.name ?? 'A token'} is printed, and will be in the log`;
    return [{ message, span: script.locate(variable ?? word), suggestion: INSTEAD_OF_PRINTING }];
  });
}

function shownTokens(command: Command, script: Script): Finding[] {
  const [first] = command.args;
  if (!first || command.redirected || command.inFunction || !givesToken(command)) return [];
  const message = `${command.program} prints a token, which will be in the log`;
  return [{ message, span: script.locate(first), suggestion: INSTEAD_OF_PRINTING }];
}

export const heredocPattern: BuiltInRule = {
  id: 'heredoc-pattern',
  category: 'security',
  severity: 'warning',
  needsNoProject: true,
  subject: 'a shell script',
  summary: 'A token that a script reads stays inside a heredoc, a subshell or one command.',
  why: 'An exported token reaches every program that the shell starts afterwards. A printed one stays in the terminal, the CI log and the transcript of the agent that ran it.',
  suggestion: "Set it for one command, as in TOKEN=$(cat FILE) deploy, or keep the work inside ( … ) or bash <<'EOF'.",
  firesWhen: [
    'A script exports a variable that it read a token into.',
    'A script prints a token with `echo` or `printf`, or its file with `cat`.',
  ],
  accepts: [
    'The same inside a subshell, or inside a heredoc that a shell reads.',
    'A token that is set for one command, or printed into a pipe or a file.',
  ],
  failing: [{ file: 'release.sh', text: 'export GITEA_TOKEN=$(cat ~/.config/gitea/token)\ntea releases create' }],
  passing: [
    { file: 'release.sh', text: 'GITEA_TOKEN=$(cat ~/.config/gitea/token) tea releases create' },
    {
      file: 'release.sh',
      text: "bash <<'EOF'\nexport GITEA_TOKEN=$(cat ~/.config/gitea/token)\ntea releases create\ntea releases list\nEOF",
    },
  ],

  appliesTo: ({ language }) => language === 'shell',
  check: (file) =>
    scriptsOf(file).flatMap((script) =>
      script.commands
        .filter(({ confined }) => !confined)
        .flatMap((command) => [exportedTokens, printedTokens, shownTokens].flatMap((find) => find(command, script))),
    ),
};
