import type { Item } from '../../../../src-shared/records';
import type { Reason } from '../../../../src-shared/records/sweep';
import type { Lesson } from './board';
import { likeliestFailure } from './five-tests';
import { parseReminder, type ParsedReminder } from './parse-reminder';
import { addTo, contentOf } from './words';

const MOST_WORDS = 10;
const MOST_LABELS = 3;
/** Only the latest answers for each trait are looked at. */
const MOST_PER_TRAIT = 40;
const LEAST_OVERLAP = 0.4;
/** Traits hold no dates, so the day of writing does not matter. */
const ANY_DAY = '2000-01-01';

/** FNV-1a. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return (value >>> 0).toString(16).padStart(8, '0');
}

export function traitsFrom(parsed: ParsedReminder, labels: string[]): string[] {
  const kind = likeliestFailure(parsed)?.test;
  const words = [...contentOf(parsed.title.words)].slice(0, MOST_WORDS);
  // Kind and labels are one trait, so that they alone never make two reminders alike.
  const sort = [kind ?? '', ...labels.toSorted().slice(0, MOST_LABELS)].join(':');
  return [...words, ...(sort ? [`:${sort}`] : [])].map(hash);
}

/** What makes reminders alike, without their readable text. A common word can still be guessed from its hash. */
export const traitsOf = (reminder: Pick<Item, 'description' | 'notes' | 'labels'>): string[] =>
  traitsFrom(
    parseReminder({ title: reminder.description, detail: reminder.notes }, ANY_DAY),
    reminder.labels,
  );

export interface Habit {
  answer: Lesson['answer'];
  count: number;
  reason: Reason | null;
}

export class Lessons {
  private readonly byTrait = new Map<string, Lesson[]>();

  get isEmpty(): boolean {
    return this.byTrait.size === 0;
  }

  add(lesson: Lesson): void {
    const own = { ...lesson };
    for (const trait of new Set(lesson.traits)) addTo(this.byTrait, trait, own);
  }

  /** The answer that the user gave at least twice, and more often than not, to reminders like this. */
  habit(traits: string[]): Habit | null {
    const shared = new Map<Lesson, number>();
    for (const trait of traits) {
      for (const lesson of this.byTrait.get(trait)?.slice(-MOST_PER_TRAIT) ?? []) {
        shared.set(lesson, (shared.get(lesson) ?? 0) + 1);
      }
    }
    const alike: Lesson[] = [];
    for (const [lesson, count] of shared) {
      const sizes = [traits.length, lesson.traits.length];
      const enough = count >= Math.min(2, Math.max(...sizes)) && count >= Math.min(...sizes) * LEAST_OVERLAP;
      // Dismissing a duplicate does not show what the user thinks of its subject.
      if (enough && lesson.reason !== 'superseded') alike.push(lesson);
    }
    for (const answer of ['kept', 'dismissed', 'completed'] as const) {
      const same = alike.filter((lesson) => lesson.answer === answer);
      if (same.length >= 2 && same.length * 2 > alike.length) {
        return { answer, count: same.length, reason: same.at(-1)?.reason ?? null };
      }
    }
    return null;
  }
}
