import { groupBy } from '../collections.ts';
import type { Diagnostic, Severity } from './diagnostic.ts';
import type { Document } from './document.ts';
import { explainKeys } from './schema-keys.ts';
import { explainValue } from './schema-values.ts';

export interface SchemaNode {
  title?: string;
  description?: string;
  type?: string | string[];
  properties?: Record<string, SchemaNode>;
  /** What a `pattern` asks for, in words. Editors show it too. */
  patternErrorMessage?: string;
}

export interface SchemaError {
  keyword: string;
  instancePath: string;
  params: Record<string, unknown>;
  message?: string;
  data?: unknown;
  parentSchema?: SchemaNode;
}

/** A validator compiled from `schemas/`. It fills the schema's defaults into the value. */
export interface Validator<T> {
  (value: unknown): value is T;
  errors?: SchemaError[] | null;
}

export interface Checked<T> {
  /** Set only if the document has no error against the schema. */
  value?: T;
  diagnostics: Diagnostic[];
}

const isAboutKeys = ({ keyword }: SchemaError): boolean => keyword === 'required' || keyword === 'additionalProperties';

/**
 * Checks a document against a schema, and gives one diagnostic for each mistake.
 * Our schemas write a choice of forms as a list of types, never as `oneOf`, so that only the form in use complains.
 */
export function checkSchema<T>(
  document: Document,
  validate: Validator<T>,
  unknownKeys: Severity = 'error',
): Checked<T> {
  if (validate(document.value)) return { value: document.value, diagnostics: [] };
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  const diagnostics = [...groupBy(errors, (error) => error.instancePath).values()].flatMap((here) => {
    const aboutValue = here.find((error) => !isAboutKeys(error));
    return aboutValue ? [explainValue(document, aboutValue)] : explainKeys(document, here, unknownKeys);
  });
  return diagnostics.some(({ severity }) => severity === 'error')
    ? { diagnostics }
    : { value: document.value as T, diagnostics };
}
