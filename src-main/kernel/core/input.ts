import type { ZodType, core } from 'zod';
import { contract, type CommandName } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Actor } from '../../../src-shared/records';
import { fieldName } from './field-names';

type Path = PropertyKey[];

const exactName = (path: Path): string => path.join('.');

const UNITS: Record<string, string> = { string: ' characters', array: ' entries' };

/** Plain words for the checks that a schema has not worded itself. */
function wordIssue(issue: core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : undefined;
    case 'too_big':
      return `cannot be more than ${issue.maximum.toLocaleString('en-US')}${UNITS[issue.origin] ?? ''}`;
    case 'too_small':
      if (issue.origin in UNITS && issue.minimum === 1) return 'cannot be empty';
      return `must be ${issue.inclusive === false ? 'more than' : 'at least'} ${issue.minimum}${UNITS[issue.origin] ?? ''}`;
    case 'invalid_value':
      return `must be one of ${issue.values.map(String).join(', ')}`;
    default:
      return undefined;
  }
}

/** The input as its schema reads it, or an error that says in sentences what is wrong. */
export function checked<T>(schema: ZodType<T>, input: unknown, nameOf = exactName): T {
  const result = schema.safeParse(input ?? {}, { error: wordIssue });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map(({ code, path, message }) => {
    if (message.startsWith('“')) return message;
    // Only a program can leave a field out or give it the wrong type, and its author needs the exact name.
    const subject = code === 'invalid_type' ? exactName(path) : nameOf(path);
    if (/^[a-z]/.test(message)) return `The ${subject || 'input'} ${message}`;
    return subject === '' ? message : `${subject}: ${message}`;
  });
  throw new AppError('bad-input', `${[...new Set(problems)].join('. ')}.`);
}

const schemas = new Map<string, ZodType>();

/** An assistant is told a field's exact name, and the user its label. */
export function checkInput(name: CommandName, input: unknown, actor: Actor = 'user'): unknown {
  let schema = schemas.get(name);
  if (!schema) schemas.set(name, (schema = contract[name].input()));
  return checked(schema, input, actor === 'agent' ? exactName : (path) => fieldName(name, path));
}

/** The records that a command's input names by `id` or `ids`, each once. */
export function idsIn(input: unknown): string[] {
  const { id, ids = id } = (input ?? {}) as { id?: unknown; ids?: unknown };
  return [...new Set([ids].flat().flatMap((each) => (typeof each === 'string' ? each.toUpperCase() : [])))];
}
