import { AppError } from '../errors';
import { LIMITS } from '../limits';

export const tooDeep = (subject: string): AppError =>
  new AppError('bad-input', `${subject} is nested deeper than the limit of ${LIMITS.nesting} levels.`);

/** Looks at the text, because parsing a file of nothing but brackets could use up the memory. */
export function checkJsonNesting(subject: string, json: string): void {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') quoted = !quoted;
    else if (quoted) at += mark === '\\' ? 1 : 0;
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > LIMITS.nesting) throw tooDeep(subject);
  }
}

/** For a value that someone else has parsed. */
export function checkNesting(subject: string, value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > LIMITS.nesting) throw tooDeep(subject);
  for (const each of Object.values(value)) checkNesting(subject, each, depth + 1);
}
