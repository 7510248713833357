import type { ZodType } from 'zod';
import { contract, type CommandName } from '../../src-shared/contract';
import { AppError } from '../../src-shared/errors';

/** The input as its schema reads it, or an error that says in sentences what is wrong. */
export function checked<T>(schema: ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input ?? {}, {
    error: (issue) => (issue.code === 'invalid_type' && issue.input === undefined ? 'is missing' : undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map(({ path, message }) => {
    const subject = path.join('.');
    if (subject === '' || message.startsWith('“')) return message;
    return /^[a-z]/.test(message) ? `The ${subject} ${message}` : `${subject}: ${message}`;
  });
  throw new AppError('bad-input', `${problems.join('. ')}.`);
}

const schemas = new Map<string, ZodType>();

export function checkInput(name: CommandName, input: unknown): unknown {
  let schema = schemas.get(name);
  if (!schema) schemas.set(name, (schema = contract[name].input()));
  return checked(schema, input);
}
