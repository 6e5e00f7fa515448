import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import type { Problem } from './source.ts';

interface JsonSyntaxError extends Problem {
  line: number;
  column: number;
}

const SYNTAX_MESSAGES: Record<string, string> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing before this.',
  ValueExpected: 'A value is missing here.',
  PropertyNameExpected: 'A key in double quotes belongs here.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The file goes on after its closing bracket.',
  UnexpectedEndOfString: 'This text has no closing quote on its line.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  InvalidEscapeCharacter: 'A backslash in JSON must be doubled, as in "\\\\d".',
  InvalidCharacter: 'This text holds a tab or a control character, which JSON wants escaped.',
  InvalidCommentToken: 'This JSON may not have comments.',
  InvalidSymbol: 'Keys and text need straight double quotes in JSON.',
};

export function syntaxProblem(code: ParseErrorCode): Problem {
  const message = SYNTAX_MESSAGES[printParseErrorCode(code)] ?? 'This is not valid JSON.';
  return { code: 'json-syntax', message, hint: 'Check this line and the one before it.' };
}

class ErrorFound extends Error {}

/** The first error in strict JSON. It builds no tree, and finds none in a text that only ends too early. */
export function findSyntaxError(text: string): JsonSyntaxError | undefined {
  let found: JsonSyntaxError | undefined;
  function onError(code: ParseErrorCode, offset: number, length: number, line: number, column: number): never {
    if (offset + length < text.length || /^[\]}]$/.test(text.slice(offset)))
      found = { ...syntaxProblem(code), line: line + 1, column: column + 1 };
    throw new ErrorFound();
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    // The parser recurses, so very deep text overflows the stack.
    if (!(error instanceof ErrorFound || error instanceof RangeError)) throw error;
  }
  return found;
}
