import type { Message, Reminder, Todo } from '../../../src-shared/records';
import type { Verdict } from '../../../src-shared/records/sweep';
import { dayOf, daysBetween, type Day, type Instant } from '../../../src-shared/time/day';
import { localOf, type Moment } from '../../../src-shared/time/moment';
import type { Board } from './board';
import { mentions } from './cues';
import { likeliestFailure, type Failure } from './five-tests';
import { parcelOf, type Parcel } from './parcels';
import { Pins } from './pins';
import { passageOf, read, type Passage, type Reading } from './reading';
import { addTo } from './words';

export type Finding = Pick<Verdict, 'outcome' | 'reason' | 'why'> & { witness?: string };

export const keep = (why: string): Finding => ({ outcome: 'keep', reason: null, why });
export const ask = (why: string): Finding => ({ outcome: 'needs-you', reason: null, why });

interface Letter extends Passage {
  day: Day;
  receivedAt: Instant;
}

/** Everything that bears on one reminder. */
export interface Evidence {
  reminder: Reminder;
  reading: Reading;
  now: Moment;
  todo: Todo | null;
  /** The id of what pins it. */
  pin: string | null;
  /** Messages from others, oldest first. */
  letters: Letter[];
  parcel: Parcel | null;
  failure: Failure | null;
  touched: Day;
  idleDays: number;
}

/** The board's records, arranged so that each reminder finds its own at a fixed cost. */
export interface Records {
  now: Moment;
  todos: Map<string, Todo>;
  messages: Map<string, Message[]>;
  pins: Pins;
  /** A completed delivery from the history. */
  sibling: string | null;
}

export const localDay = (instant: Instant, now: Moment): Day => dayOf(localOf(instant, now.zone));

export const isTicked = ({ checklist }: Reminder): boolean =>
  checklist.length > 0 && checklist.every((item) => item.done);

function isPastDelivery(reminder: Reminder, { todos, now }: Records): boolean {
  // One that closed on other proof shows nothing about parcels, and may have closed in this very run.
  if (reminder.status !== 'done' || isTicked(reminder) || todos.get(reminder.todoId ?? '')?.done)
    return false;
  const reading = read(reminder, localDay(reminder.createdAt, now));
  const parcel = parcelOf(reading, reminder.labels, []);
  return (
    parcel !== null &&
    !reading.acts &&
    (parcel.certain || mentions(reading.hits, 'parcel') || reminder.labels.includes('delivery'))
  );
}

export function* recordsOf(board: Board): Generator<null, Records> {
  const records: Records = {
    now: board.now,
    todos: new Map(),
    messages: new Map(),
    pins: new Pins(),
    sibling: null,
  };
  for (const note of board.priorityNotes) {
    records.pins.add(note.id, note.text);
    yield null;
  }
  for (const todo of board.todos) {
    records.todos.set(todo.id, todo);
    if (todo.starred) records.pins.add(todo.id, todo.description);
    yield null;
  }
  for (const message of board.messages) {
    if (message.reminderId !== null && !message.outbound)
      addTo(records.messages, message.reminderId, message);
    yield null;
  }
  for (const reminder of board.history) {
    if (isPastDelivery(reminder, records)) {
      records.sibling = reminder.id;
      break;
    }
    yield null;
  }
  return records;
}

const isTop = (priority: string | null): boolean => priority === 'P0' || priority === 'P1';

export function evidenceOf(reminder: Reminder, { now, todos, messages, pins }: Records): Evidence {
  const reading = read(reminder, localDay(reminder.createdAt, now));
  const todo = todos.get(reminder.todoId ?? '') ?? null;
  const letters = (messages.get(reminder.id) ?? [])
    .toSorted((a, b) => a.receivedAt.localeCompare(b.receivedAt))
    .map(({ subject, body, receivedAt }) => {
      const day = localDay(receivedAt, now);
      return { ...passageOf(`${subject}\n${body}`, day), day, receivedAt };
    });
  const touched = localDay(reminder.updatedAt, now);
  const pin =
    todo && (todo.starred || isTop(todo.ownPriority))
      ? todo.id
      : isTop(reminder.priority)
        ? reminder.id
        : pins.about([...reading.title.words, ...reading.detail.words]);
  return {
    reminder,
    reading,
    now,
    todo,
    pin,
    letters,
    parcel: parcelOf(reading, reminder.labels, letters),
    failure: likeliestFailure(reading),
    touched,
    idleDays: daysBetween(touched, now.today),
  };
}
