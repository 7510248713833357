// Which tasks the server should have, and what each says.
import type { Item } from '../../../src-shared/records';
import type { ListItem } from '../../../src-shared/records/lists';
import { addDays, timeOf, type Due, type Instant } from '../../../src-shared/time/day';
import { instantOf, momentAt } from '../../../src-shared/time/moment';
import type { Occurrence } from '../../../src-shared/time/series';
import { occurrenceOf } from '../../features/items/occurrence';
import { plainLine, plainText, type Step } from '../../formats/icalendar/todo-description';
import { dayOrInstant, type Todo, type TodoFields } from '../../formats/icalendar/todo-read';
import type { Context } from '../../kernel/core/feature';
import { areaOf, inArea } from '../../kernel/records/areas';
import { viewOf } from '../../kernel/records/item-views';
import { items, OPEN } from '../../kernel/records/items';
import { listItems, OPEN_ITEM } from '../../kernel/records/lists';
import { uidOf } from '../../kernel/store/references';
import type { Store } from '../../kernel/store/store';
import { digest } from '../../platform/digest';
import { afterSnooze, instantDue, laterTurns } from './alarm-times';
import { linkAt, SERIES, type LinkHead } from './links';
import type { PhoneAccount } from './state';
import { localDue } from './turns';

/** A record that can be a task. */
export type Carried = Item | ListItem;
export type Choice = Pick<PhoneAccount, 'areas' | 'taskLists'>;

/** A record as a task shows it. */
export interface Fields extends TodoFields {
  /** The uid of its list, or null for an item. */
  list: string | null;
  ring: Instant | null;
  /** A digest of its repeat. */
  repeat: string | null;
  /** It is a turn after the current one, which is sent only so that it rings. */
  isLater?: true;
  /** The date that the phone has given such a turn. It rings then, and the item takes it when the turn comes. */
  movedTo?: string | null;
}

/** A task, with the uid of the list of Tend to which its task list belongs. */
export type Placed = Todo & Pick<Fields, 'list'>;

/** The fields that either side may change. Their order is part of the stamp. */
export const MERGED = ['list', 'title', 'notes', 'steps', 'link', 'priority', 'due', 'state'] as const;
export type Merged = (typeof MERGED)[number];

export interface Wanted {
  record: string;
  updatedAt: Instant;
  turn: string;
  collection: string;
  fields: Fields;
}

const MOST_LATER_TURNS = 50;
const FINISHED_DAYS = 7;
/** DAVx5 and some servers limit the size of a task. */
const LONGEST_NOTES = 16_000;
export const CUT_MARK = '[The rest of these notes is in Tend.]';

export const isListItem = (record: Carried): record is ListItem => 'listId' in record;

export const findCarried = (store: Store, uid: string): Carried | undefined =>
  items.withUid(store, uid) ?? listItems.withUid(store, uid);

export const shownStep = ({ title, done }: Step): Step => ({ title: plainLine(title) || '…', done });

function shownNotes(notes: string): string {
  if (notes.length <= LONGEST_NOTES) return plainText(notes);
  const lineEnd = notes.lastIndexOf('\n', LONGEST_NOTES);
  const head = plainText(notes.slice(0, lineEnd > LONGEST_NOTES / 2 ? lineEnd : LONGEST_NOTES));
  return `${head}\n${CUT_MARK}`.trim();
}

/** An adjustment is never shown, and a middling priority only if the user chose it. */
function bandOf({ ownPriority, priorityByHand }: Item): Fields['priority'] {
  if (ownPriority <= 'P1') return 'high';
  return priorityByHand ? (ownPriority <= 'P3' ? 'medium' : 'low') : null;
}

function ringOf(item: Item, due: Due | null, zone: string): Instant | null {
  if (!due || !timeOf(due) || item.snoozedUntilActivity) return null;
  // An edit after the time has come must not move the alarm to the second pass of a doubled hour.
  return new Date(
    instantDue(afterSnooze(due, item), zone, { ...item, updatedAt: item.createdAt }),
  ).toISOString();
}

export function fieldsOf(context: Context, record: Carried): Fields {
  const { store, now } = context;
  if (isListItem(record)) {
    return {
      ...{ list: uidOf(store, record.listId), title: plainLine(record.text), notes: '', steps: [] },
      ...{ link: null, priority: null, due: null, state: record.doneAt ? 'done' : 'open' },
      ...{ ring: null, repeat: null },
    };
  }
  const link = record.links[0] ?? viewOf(context, record).link;
  return {
    list: null,
    title: plainLine(record.description),
    notes: shownNotes(record.notes),
    steps: record.checklist.map(shownStep),
    link: link && plainLine(link),
    priority: bandOf(record),
    due: record.due && dayOrInstant(record.due, now.zone),
    state: record.done ? (record.dismissed ? 'cancelled' : 'done') : 'open',
    ring: ringOf(record, record.due, now.zone),
    repeat: record.repeat && digest(record.repeat),
  };
}

/** A repeat from completion can land on one date twice, so its turns are numbered too. */
const turnName = ({ repeat }: Item, { scheduled, passed }: Occurrence) =>
  scheduled.replace(/[-:]/g, '') + (repeat?.fromCompletion ? `n${passed}` : '');

export const currentTurn = (context: Context, record: Carried): string =>
  isListItem(record) || !record.repeat ? '' : turnName(record, occurrenceOf(context, record, record.repeat));

function isInAreas(store: Store, item: Item, { areas }: Choice, links: LinkHead[]): boolean {
  const area = areaOf(store, item);
  if (area === null ? areas.length > 0 : areas.includes(area)) return true;
  // A task that was made on the phone does not vanish there only because it holds a link to work.
  return !item.domain && !item.workstreamUid && links.length > 0 && item.origin === PHONE_ORIGIN + item.uid;
}

export const PHONE_ORIGIN = 'phone:';

/** The tasks of one record, the current one first. A finished record keeps its task for a week, and gets no new one. */
export function tasksOf(context: Context, record: Carried, choice: Choice, links: LinkHead[]): Wanted[] {
  const { store, now } = context;
  if (record.trashedAt || !(isListItem(record) || isInAreas(store, record, choice, links))) return [];
  const fields = fieldsOf(context, record);
  const collection = choice.taskLists.find(({ list }) => list === fields.list)?.url;
  if (collection === undefined) return [];
  // A repeat that was made on the phone keeps its rule there, until the repeat is changed in Tend.
  const isSeries = links.some(
    ({ turn, href }) => turn === SERIES && linkAt(store, href)?.agreed?.repeat === fields.repeat,
  );
  const turn = isSeries ? SERIES : currentTurn(context, record);
  const current = {
    record: record.uid,
    updatedAt: record.updatedAt,
    turn,
    collection,
    fields,
  };
  if (fields.state !== 'open') {
    const closedAt = (isListItem(record) ? record.doneAt : record.closedAt) ?? record.updatedAt;
    const isRecent = momentAt(closedAt, now.zone).today > addDays(now.today, -FINISHED_DAYS);
    return isRecent && links.some((link) => link.turn === turn && !link.missing) ? [current] : [];
  }
  if (isSeries || isListItem(record) || !record.due || !timeOf(record.repeat?.start ?? '')) return [current];
  const later = [...laterTurns(record, record.due, now)]
    .slice(0, MOST_LATER_TURNS)
    .map(({ due, occurrence }) => {
      const turn = turnName(record, occurrence);
      const link = links.find((each) => each.turn === turn);
      const movedTo = link && linkAt(store, link.href)?.agreed?.movedTo;
      const at = movedTo === undefined ? due : movedTo && localDue(movedTo, now.zone);
      const ring = at && afterSnooze(at, record) === at ? ringOf(record, at, now.zone) : null;
      const steps = fields.steps.map(({ title }) => ({ title, done: false }));
      return {
        ...current,
        turn,
        fields: { ...fields, isLater: true as const, steps, due: instantOf(due, now.zone), ring, movedTo },
      };
    });
  return [current, ...later];
}

/** The uids and titles of the open records that the chosen task lists could take. */
export const openRecords = (
  store: Store,
  { taskLists }: Choice,
  ofItems = 'true',
): { uid: string; title: string }[] =>
  taskLists.flatMap(({ list }) =>
    list === null
      ? store.all(`SELECT uid, description AS title FROM items WHERE ${OPEN} AND (${ofItems})`)
      : store.all(
          `SELECT uid, text AS title FROM list_items WHERE list_uid = :list AND ${OPEN_ITEM} ORDER BY order_key`,
          { list },
        ),
  );

/** The uids of those that may get a new task. Leaving the other area to SQLite spares reading each of its items. */
export const openRecordsInAreas = (store: Store, choice: Choice): string[] =>
  openRecords(store, choice, choice.areas.length === 1 ? inArea(choice.areas[0]) : undefined).map(
    ({ uid }) => uid,
  );
