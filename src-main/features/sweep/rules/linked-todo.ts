// A Done date says that a todo is off the list. Its title and status may still say that the work was not done.
import type { Item } from '../../../../src-shared/records';
import { statusOf } from '../../../../src-shared/rules/status';
import type { Day } from '../../../../src-shared/time/day';
import { has, hitsIn, mentions } from './cues';
import { isFinishedReport, isHarmlessNote, isTakenBack, newWords } from './known-forms';
import type { ParsedReminder } from './parse-reminder';
import { clausesOf, type Sentence } from './sentences';
import { contentOf, isContent, stemOf, wordsOf } from './words';

/** Completing a todo leaves its status alone, so the lanes of Tend and of the board say nothing about its end. */
const LANE = /^(?:open|draft|pending|closed|archived|to ?do|urgent|in[ _]progress|waiting_for_input)$/i;
const ALL_MERGED = /^(\d+)\/\1 PRs? merged$/;

/** A dismissed todo proves nothing, and neither does a pull request that was closed without merging. */
export const wasAbandoned = (todo: Item): boolean =>
  todo.dismissed || ((todo.type === 'PR' || todo.type === 'Review') && /^closed\b/i.test(statusOf(todo)));

/** "Claim back the hotel" has something at stake that "Attend the conference" has not, so it is another matter. */
export const hasOwnStakes = ({ title }: ParsedReminder, todo: Item): boolean =>
  has(title.hits, 'stakes') && !mentions(hitsIn(wordsOf(todo.description)), 'stakes');

/** The first words of an item's status that say more than that its work is finished. */
export function statusRemark(item: Item, written: Day): Sentence | undefined {
  const status = statusOf(item).trim();
  if (LANE.test(status) || ALL_MERGED.test(status)) return undefined;
  return clausesOf(status, written).find(
    (clause) => clause.text.includes('/') || !isFinishedReport(clause, newWords(clause, new Set())),
  );
}

/** The first words of a done todo's title or status that say more than what its work was. */
export function todoRemark(todo: Item, reminderTitle: Sentence[], written: Day): Sentence | undefined {
  const clauses = clausesOf(todo.description, written);
  const matter = contentOf(reminderTitle.flatMap(({ words }) => words));
  const shared = ({ words }: Sentence) => words.filter(({ text }) => matter.has(stemOf(text))).length;
  const subject =
    clauses.toSorted((a, b) => shared(b) - shared(a)).find((clause) => shared(clause) > 0) ??
    clauses.find(({ words }) => words.filter(isContent).length > 1) ??
    clauses[0];
  return (
    clauses.find((clause) => (clause === subject ? isTakenBack(clause) : !isHarmlessNote(clause, matter))) ??
    statusRemark(todo, written)
  );
}
