// Chooses the reminders that the model reads, and gathers all that it is told about each.
import type { Message, Item } from '../../../src-shared/records';
import type { Verdict } from '../../../src-shared/records/sweep';
import { shorten } from '../../../src-shared/text';
import { dayOf, weekdayOf, type Instant } from '../../../src-shared/time/day';
import { WEEKDAY_NAMES } from '../../../src-shared/time/names';
import { isOverdue, isSnoozed, localOf, type Moment } from '../../../src-shared/time/moment';
import type { Core } from '../../kernel/core/core';
import { pacer } from '../../platform/pace';
import { isLeftAlone } from './overrides';
import type { Board } from './rules/board';
import { SimilarTitles, type Candidate } from './model-similar';

const LONGEST_LINE = 200;
const LONGEST_DETAIL = 2000;
const LONGEST_MESSAGE = 1000;
const MOST_MESSAGES = 4;
const MOST_STEPS = 20;

export const line = (text: string): string => shorten(text, LONGEST_LINE);

/** Models are poor at working out weekdays, and reminders often give nothing else. */
export const withWeekday = (day: string): string => `${WEEKDAY_NAMES[weekdayOf(day)]} ${day}`;

interface Linked {
  todo: Item | undefined;
  messages: Message[];
  similar: Candidate[];
}

const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined);

/** Nothing here may depend on today's date, except `overdue`, or every day would look like new evidence. */
function recordOf(reminder: Item, verdict: Verdict, { todo, messages, similar }: Linked, now: Moment) {
  const day = (instant: Instant) => withWeekday(dayOf(localOf(instant, now.zone)));
  // The open steps come first, so that a long checklist never looks finished because it was cut.
  const steps = reminder.checklist.toSorted((a, b) => Number(a.done) - Number(b.done)).slice(0, MOST_STEPS);
  const latest = messages.toSorted((a, b) => a.receivedAt.localeCompare(b.receivedAt)).slice(-MOST_MESSAGES);
  return {
    title: shorten(reminder.description, LONGEST_DETAIL),
    detail: shorten(reminder.notes, LONGEST_DETAIL) || undefined,
    written: day(reminder.createdAt),
    due: reminder.due ?? undefined,
    overdue: isOverdue(reminder.due, now) || undefined,
    checklist: unlessEmpty(steps.map(({ title, done }) => ({ title: line(title), done }))),
    todo: todo && { title: line(todo.description), done: todo.done ?? false },
    messages: unlessEmpty(
      latest.map(({ outbound, from, receivedAt, subject, body }) => ({
        from: outbound ? 'the user' : line(from),
        written: day(receivedAt),
        subject: line(subject),
        body: shorten(body, LONGEST_MESSAGE),
      })),
    ),
    similar: unlessEmpty(similar.map((other) => ({ ...other, title: line(other.title) }))),
    proof: verdict.reason === 'done' ? verdict.why : undefined,
  };
}

/** A reminder that is for the model to read. */
export interface Dossier {
  reminder: Item;
  /** The rules' verdict. */
  verdict: Verdict;
  /** What is sent. */
  record: ReturnType<typeof recordOf>;
}

/** The texts that are the reminder's own, and so may be quoted. */
export const quotableIn = ({ record }: Dossier): string[] => [
  record.title,
  record.detail ?? '',
  record.todo?.title ?? '',
  ...(record.checklist ?? []).map(({ title }) => title),
  ...(record.messages ?? []).flatMap(({ subject, body }) => [subject, body]),
];

const isForModel = (reminder: Item, verdict: Verdict, now: Moment): boolean =>
  (verdict.unread || verdict.reason === 'done') && !reminder.repeat && !isSnoozed(reminder, now);

/** Newest first, except that what is about to close leads, so that a run's limit reaches it last of all. */
export async function dossiersOf(core: Core, board: Board, verdicts: Verdict[]): Promise<Dossier[]> {
  const pace = pacer();
  const verdictsById = new Map(verdicts.map((verdict) => [verdict.id, verdict]));
  const todos = new Map(board.todos.map((todo) => [todo.id, todo]));
  // A reminder that was a todo still has its messages under `todoId`.
  const messages = Map.groupBy(board.messages, ({ reminderId, todoId }) => reminderId ?? todoId);
  const titles = new SimilarTitles();
  for (const { id, description, due, done } of board.todos) {
    if (!done) titles.add({ id, title: description, due });
    await pace();
  }

  const closing: Dossier[] = [];
  const others: Dossier[] = [];
  // A reminder is compared only with newer ones, so two can never each be dismissed in favour of the other.
  for (const reminder of board.open.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)).reverse()) {
    const { id, description: title, due: dueAt, todoId } = reminder;
    const verdict = verdictsById.get(id);
    if (!verdict) continue;
    const closes = verdict.outcome === 'auto-complete';
    if (isForModel(reminder, verdict, board.now) && !isLeftAlone(core.store, reminder)) {
      const similar = closes ? [] : titles.find(title).filter((other) => other.id !== todoId);
      const linked = { todo: todos.get(todoId ?? ''), messages: messages.get(id) ?? [], similar };
      const record = recordOf(reminder, verdict, linked, board.now);
      (closes ? closing : others).push({ reminder, verdict, record });
    }
    // What this run closes is left out, so that the next run finds the same evidence for the rest.
    if (!closes) titles.add({ id, title, due: dueAt });
    await pace();
  }
  return [...closing, ...others];
}
