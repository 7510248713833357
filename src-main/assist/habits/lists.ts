import { matchTrigger, wordsOf } from '../../../src-shared/language/lists/match';
import { DAY_CODES } from '../../../src-shared/time/names';
import { addDays, daysBetween, weekdayOf } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { digest } from '../../platform/digest';
import { commandOf, offer } from '../../features/proposals/offer';
import { listItems, lists, liveLists } from '../../kernel/records/lists';
import { items, OPEN } from '../../kernel/records/items';
import { wasChangedSql } from '../../kernel/store/past-values';

const TIMES_NEEDED = 3;
/** How far back among the latest todos a weekly habit is looked for. */
const RECENT_TODOS = 2000;
const COMMON_WORDS = /^(?:the|and|for|with|from|this|that|some|new|get|one|two|about|\d+)$/;

/** Items that the user keeps moving to one list may share a word that would have sent them there. */
function noticeMoves(context: Context, listId: string): void {
  const { store } = context;
  const list = lists.need(store, listId);
  const moved = listItems.where(
    store,
    `list_uid = :uid AND trashed_at IS NULL AND ${wasChangedSql(listItems.name, 'lists.move')}
     ORDER BY updated_at DESC LIMIT 50`,
    { uid: list.uid },
  );
  const words = moved.flatMap(({ text }) => [
    ...new Set(wordsOf(text).map(({ start, end }) => text.slice(start, end).toLowerCase())),
  ]);
  // A moved item gets back the word that sent it to another list, and that word says nothing about this one.
  const otherTriggers = liveLists(store).flatMap(({ id, triggers }) => (id === listId ? [] : triggers));
  const taken = new Set(wordsOf(otherTriggers.join(' ')).map(({ stem }) => stem));
  const [word, uses] =
    [...Map.groupBy(words, (each) => each)]
      .filter(
        ([each]) =>
          each.length > 2 &&
          !COMMON_WORDS.test(each) &&
          !wordsOf(each).some(({ stem }) => taken.has(stem)) &&
          !list.triggers.some((trigger) => matchTrigger(trigger, each)),
      )
      .sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!word || !uses || uses.length < TIMES_NEEDED) return;
  offer(context, {
    source: 'habit',
    verb: 'change',
    key: `trigger:${list.uid}:${digest(word)}`,
    title: `Make “${word}” a trigger of ${list.title}`,
    why: `You moved ${uses.length} items with that word there`,
    command: commandOf('lists.addTrigger', { list: listId, trigger: word }),
  });
}

/** The same words, added about a week apart each time, may be better off as a repeating reminder. */
function noticeWeekly(context: Context, text: string, sameText: string): void {
  const { store, now } = context;
  const days = store
    .all<{ at: string }>(
      `SELECT created_at AS at FROM ${sameText} ORDER BY created_at DESC LIMIT ${TIMES_NEEDED}`,
      {
        text,
      },
    )
    .map(({ at }) => localOf(at, now.zone));
  const weekly =
    days.length === TIMES_NEEDED &&
    days.slice(1).every((day, at) => Math.abs(daysBetween(day, days[at] ?? day) - 7) <= 2);
  if (
    !weekly ||
    store.count(`items WHERE ${OPEN} AND repeat IS NOT NULL AND description = :text COLLATE NOCASE`, {
      text,
    }) > 0
  )
    return;
  const start = addDays(now.today, 7);
  offer(context, {
    source: 'habit',
    verb: 'add',
    key: `weekly:${digest(text.toLowerCase())}`,
    title: `Remind me of “${text}” every week`,
    why: `You added it ${TIMES_NEEDED} weeks running`,
    command: commandOf('items.add', {
      kind: 'reminder',
      description: text,
      due: start,
      repeat: { rule: `FREQ=WEEKLY;BYDAY=${DAY_CODES[weekdayOf(start)]}`, start },
    }),
  });
}

/**
 * Runs after each write, and proposes a trigger or a repeat when the user keeps doing the same thing. It
 * reads the journal and keeps no notes of its own.
 */
export function noticePatterns(context: Context): void {
  const { store, actor } = context;
  const { command } = store.entry;
  if (actor !== 'user') return;
  if (command === 'items.add') {
    const todo = items.get(store, items.touched(store)[0] ?? '');
    if (todo)
      noticeWeekly(
        context,
        todo.description,
        `items WHERE id > (SELECT max(id) FROM items) - ${RECENT_TODOS} AND description = :text COLLATE NOCASE`,
      );
  } else if (command === 'lists.add' || command === 'lists.move') {
    const item = listItems.get(store, listItems.touched(store)[0] ?? '');
    if (item && command === 'lists.move') noticeMoves(context, item.listId);
    else if (item) noticeWeekly(context, item.text, 'list_items WHERE text = :text COLLATE NOCASE');
  }
}
