import { AppError, messageOf } from '../../../src-shared/errors';
import { checkJsonNesting } from '../../../src-shared/text/nesting';
import type { InputFile } from './input-file';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Null, blank text and an empty list all say what a missing key says. */
export const isBlank = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  (typeof value === 'string' && value.trim() === '') ||
  (Array.isArray(value) && value.length === 0);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value.trim() : isBlank(value) ? '' : JSON.stringify(value);

export function parseJson({ name, text }: Pick<InputFile, 'name' | 'text'>): unknown {
  checkJsonNesting(name, text);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new AppError('bad-input', `${name} is not valid JSON: ${messageOf(cause)}.`, { cause });
  }
}

const DEEPEST = 6;

/** Any value as one Markdown list item, for the notes. */
export function outline(label: string, value: unknown, depth = 0): string {
  const indent = '  '.repeat(depth);
  if (typeof value !== 'object' || value === null) {
    return `${indent}- ${label}: ${String(value).replaceAll('\n', `\n${indent}  `)}`;
  }
  if (depth === DEEPEST) return outline(label, JSON.stringify(value), depth);
  if (Array.isArray(value) && value.every((each) => typeof each !== 'object')) {
    return outline(label, value.join(', '), depth);
  }
  const parts = Object.entries(value)
    .filter(([, each]) => !isBlank(each))
    .map(([key, each], at) => outline(Array.isArray(value) ? String(at + 1) : key, each, depth + 1));
  return [`${indent}- ${label}:`, ...parts].join('\n');
}
