import { findCondition } from '../quick-add/condition';
import type { ParsedLine, Range, ReadOptions } from '../quick-add/parsed-line';
import { readPlannedLine } from '../quick-add/plan';
import { timeOf } from '../../time/day';
import type { Wait } from '../../records/wait-fields';
import { readWithout } from './read-without';

export interface LineWithWait extends ParsedLine {
  wait: Wait | null;
  /** A condition that could not be read in full. It stays in the title, and the todo does not wait. */
  unreadWait: string | null;
}

/** The stretch of a condition together with the brackets, commas and “then” that only set it off. */
function withPunctuation(text: string, { start, end }: Range): Range {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const closing = before.endsWith('(') && after.startsWith(')') ? 1 : 0;
  if (/^\W*(?:p\d )?$/i.test(before))
    return {
      start: start - closing,
      end: end + (/^\)?[\s,:;–—-]*(?:(?:and )?then )?/i.exec(after)?.[0].length ?? 0),
    };
  return { start: before.slice(0, start - closing).search(/(?:[,;:–—]|\s-)?\s*$/), end: end + closing };
}

/** Reads a line's condition first, so that neither its link nor its date is taken for the todo's own. */
export function readLineWithWait(text: string, options: ReadOptions): LineWithWait {
  const condition = findCondition(text, options);
  if (!condition) return { ...readPlannedLine(text, options), wait: null, unreadWait: null };
  const { start, end, subjectEnd, wait } = condition;
  if (!wait) {
    const plain = [...(options.plain ?? []), { start: subjectEnd, end }];
    return { ...readPlannedLine(text, { ...options, plain }), wait, unreadWait: text.slice(start, end) };
  }
  const reading = readWithout(readPlannedLine, text, [withPunctuation(text, condition)], options);
  const namesNoWork = /^(?:(?:remind|tell|ping|notify) me)?\p{P}*$/iu.test(reading.title);
  const highlights = reading.highlights.filter((range) => range.end <= start || range.start >= end);
  return {
    ...reading,
    // In “remind me when it merges” the condition does the reminding, so only a time of day makes a reminder.
    kind: timeOf(reading.due ?? '') ? reading.kind : 'todo',
    title: namesNoWork ? text.trim() : reading.title,
    highlights: [...highlights, { start, end, meaning: 'wait' as const }].sort((a, b) => a.start - b.start),
    wait,
    unreadWait: null,
  };
}
