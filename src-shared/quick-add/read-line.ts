import { AppError } from '../errors';
import { findGitHubRefs, refUrl } from '../github-ref';
import type { Repeat } from '../records';
import { addDays, isDue, type Due } from '../time/day';
import type { Reading, ReadOptions } from './reading';

/** Reads a text that is wholly a date. Null when it is anything else. */
export function readWhen(text: string, { now }: ReadOptions): { due: Due; repeat: Repeat | null } | null {
  const phrase = text.trim().toLowerCase();
  if (phrase === 'today') return { due: now.today, repeat: null };
  if (phrase === 'tomorrow') return { due: addDays(now.today, 1), repeat: null };
  if (!/^\d{4}-\d\d-\d\d(?:[t ]\d\d:\d\d)?$/.test(phrase)) return null;
  const due = phrase.replace(/[t ]/, 'T');
  if (!isDue(due)) throw new AppError('bad-input', `${text.trim()} is not a date that exists.`);
  return { due, repeat: null };
}

export function readLine(text: string, options: ReadOptions): Reading {
  const start = text.trimEnd().lastIndexOf(' ') + 1;
  const last = start > 0 && !/\d/.test(text.slice(start)) ? readWhen(text.slice(start), options) : null;
  return {
    kind: 'todo',
    title: (last ? text.slice(0, start) : text).trim(),
    due: last?.due ?? null,
    priority: null,
    repeat: null,
    links: findGitHubRefs(text).map(refUrl),
    highlights: last ? [{ start, end: text.trimEnd().length, meaning: 'due' }] : [],
    problem: null,
  };
}
