import { isTicked, type Message, type Item } from '../../../../src-shared/records';
import type { Verdict } from '../../../../src-shared/records/sweep';
import { dayOf, daysBetween, type Day, type Instant } from '../../../../src-shared/time/day';
import { localOf, type Moment } from '../../../../src-shared/time/moment';
import type { Board } from './board';
import { mentions } from './cues';
import { likeliestFailure, type TestFailure } from './five-tests';
import { newsIn, parseMessage, type News, type ParsedMessage } from './messages';
import { parcelOf, type Parcel } from './parcels';
import { parseReminder, textOf, withoutLabelTitles, type ParsedReminder } from './parse-reminder';
import { Pins } from './pins';
import { clausesOf, quote, sentencesOf, type Sentence } from './sentences';
import { addTo } from './words';

export type Finding = Pick<Verdict, 'outcome' | 'reason' | 'why'> & { witness?: string };

export const unaccounted = (lead: string, sentence: Sentence): Finding =>
  ask(`${lead}, but it also says ${quote(sentence)}`);
export const keep = (why: string): Finding => ({ outcome: 'keep', reason: null, why });
export const ask = (why: string): Finding => ({ outcome: 'needs-you', reason: null, why });

/** `follows` is false for the message that the reminder was made from. */
type PlacedNews = News & { follows: boolean };

/** Everything that bears on one reminder. */
export interface Evidence {
  reminder: Item;
  parsed: ParsedReminder;
  /** The title and the detail, in the pieces that are accounted for one by one. */
  clauses: Sentence[];
  details: Sentence[];
  now: Moment;
  todo: Item | null;
  /** The id of the priority note, todo or reminder that makes it one of the user's priorities. */
  pin: string | null;
  /** Oldest first. */
  messages: ParsedMessage[];
  /** Those of them that the reminder's own text cannot have taken into account. */
  laterMessages: ParsedMessage[];
  /** What the messages come to. A later one overrules those before it. */
  news: PlacedNews | null;
  parcel: Parcel | null;
  failure: TestFailure | null;
  touched: Day;
  idleDays: number;
}

/** The board's records, indexed so that those linked to a reminder can be looked up quickly. */
export interface Records {
  now: Moment;
  todos: Map<string, Item>;
  messagesByReminder: Map<string, Message[]>;
  pins: Pins;
  /** A completed delivery from the history. */
  pastDelivery: string | null;
}

export const localDay = (instant: Instant, now: Moment): Day => dayOf(localOf(instant, now.zone));

function isPastDelivery(reminder: Item, { todos, now }: Records): boolean {
  // A reminder closed by its checklist or its todo does not show that parcels arrive. It may even have been
  // closed by this run.
  if (reminder.dismissed || isTicked(reminder) || todos.get(reminder.todoId ?? '')?.done) return false;
  const parsed = parseReminder(textOf(reminder), localDay(reminder.createdAt, now));
  const parcel = parcelOf(parsed, reminder.labels, []);
  return (
    parcel !== null &&
    !parsed.acts &&
    (parcel.certain || mentions(parsed.hits, 'parcel') || reminder.labels.includes('delivery'))
  );
}

export function* recordsOf(board: Board): Generator<null, Records> {
  const records: Records = {
    now: board.now,
    todos: new Map(),
    messagesByReminder: new Map(),
    pins: new Pins(),
    pastDelivery: null,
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
    for (const id of [message.reminderId, message.todoId])
      if (id) addTo(records.messagesByReminder, id, message);
    yield null;
  }
  for (const reminder of board.history) {
    if (isPastDelivery(reminder, records)) {
      records.pastDelivery = reminder.id;
      break;
    }
    yield null;
  }
  return records;
}

/** A message that is not understood may take back a cancellation or a confirmation, but not a move or a request. */
function standing(news: PlacedNews[]): PlacedNews | null {
  const understood = news.findLast(({ kind }) => kind !== 'other');
  return understood?.kind === 'moves' || understood?.kind === 'may-ask' ? understood : (news.at(-1) ?? null);
}

const isTop = (priority: string | null): boolean => priority === 'P0' || priority === 'P1';

export function evidenceOf(reminder: Item, { now, todos, messagesByReminder, pins }: Records): Evidence {
  const parsed = parseReminder(textOf(reminder), localDay(reminder.createdAt, now));
  const todo = todos.get(reminder.todoId ?? '') ?? null;
  const linked = (messagesByReminder.get(reminder.id) ?? []).toSorted((a, b) =>
    a.receivedAt.localeCompare(b.receivedAt),
  );
  const messages = linked.map((message) => parseMessage(message, localDay(message.receivedAt, now)));
  // Mail that follows the first message is linked by Tend, so the user may not have known it when writing.
  const laterMessages = messages.filter((_, at) => {
    const { mail, receivedAt } = linked[at] as Message;
    return receivedAt >= reminder.createdAt || (at > 0 && Boolean(mail));
  });
  // The message that a reminder was made from can still demand something, but it cannot settle it.
  const news = messages.flatMap((message, at) => {
    const item = newsIn(message, parsed, now.today);
    const follows = message.day > parsed.written || (at > 0 && laterMessages.includes(message));
    return item && (follows || item.kind === 'may-ask' || item.kind === 'moves')
      ? [{ ...item, follows }]
      : [];
  });
  const touched = localDay(reminder.updatedAt, now);
  const pin =
    todo && (todo.starred || isTop(todo.ownPriority))
      ? todo.id
      : reminder.starred || isTop(reminder.ownPriority)
        ? reminder.id
        : pins.about([...parsed.title.words, ...parsed.detail.words]);
  return {
    reminder,
    parsed,
    now,
    todo,
    pin,
    clauses: clausesOf(reminder.description, parsed.written, parsed.title),
    details: sentencesOf(withoutLabelTitles(reminder.notes), parsed.written, parsed.detail),
    messages,
    laterMessages,
    news: standing(news),
    parcel: parcelOf(
      parsed,
      reminder.labels,
      messages.flatMap(({ sentences }) => sentences),
    ),
    failure: likeliestFailure(parsed),
    touched,
    idleDays: daysBetween(touched, now.today),
  };
}
