import type { CheckedInput, Output } from '../../../src-shared/contract';
import { hasEveryWord } from '../../../src-shared/text/fold';
import { stateOf, type Item } from '../../../src-shared/records';
import { HIT_TYPES, type BoardHit } from '../../../src-shared/records/board';
import type { SearchHit } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { aboutWorkstream } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import { logbook } from '../../kernel/records/logbook';
import { messages } from '../../kernel/records/messages';
import { withSteps } from '../../kernel/records/workstream-list';
import { containsWords, wordParams } from '../../kernel/store/search';
import { caseIdOf, laneOf } from './shapes';

type Query = CheckedInput<'board.search'>;

/** How many matches of each kind are looked at for a single word of the query, before the filters. */
const CANDIDATES = 500;
const ALL = Number.MAX_SAFE_INTEGER;
const MOST_WORDS = 12;

/** `item` is the one that the hit names, if it names one. */
function boardHitsFor(
  { store }: Context,
  { kind, id, title, logged, item }: SearchHit & { item: Item | undefined },
  text: string,
  { domain, status }: Query,
): BoardHit[] {
  if (logged) {
    const isWanted =
      (!domain || logbook.get(store, id)?.domain === domain) &&
      (!status || (status === 'done' && kind === 'todo'));
    return isWanted
      ? [{ type: kind === 'todo' ? 'case' : 'reminder', id, title, status: 'done', logged }]
      : [];
  }
  if (!item || (domain && item.domain !== domain)) return [];
  if (item.kind === 'reminder') return status ? [] : [{ type: 'reminder', id, title, status: stateOf(item) }];
  if (status && laneOf(item) !== status) return [];
  const parentId = item.alias ?? id;
  const tasks = withSteps(store, item).checklist.flatMap((task, at): BoardHit[] =>
    hasEveryWord(task.title, text)
      ? [
          {
            type: 'task',
            id: `${parentId}-T${at + 1}`,
            title: task.title,
            status: task.done ? 'done' : 'open',
            parentId,
          },
        ]
      : [],
  );
  return [{ type: 'case', id: parentId, title, status: laneOf(item) }, ...tasks];
}

function itemHits(context: Context, text: string, query: Query, limit: number, guess: boolean): BoardHit[] {
  const { store } = context;
  const hits = context
    .run('items.search', { text, limit, trash: true, guess })
    .map((hit) => ({ ...hit, item: items.get(store, hit.id) }));
  // To the board, the items of a workstream are also its tasks.
  const workstreams = hits.flatMap((hit) => {
    const workstream = !hit.trashed && hit.item && aboutWorkstream(store, hit.item)?.workstream;
    return workstream ? { ...hit, ...workstream, item: items.get(store, workstream.id) } : [];
  });
  return [...Map.groupBy([...hits, ...workstreams], ({ id }) => id).values()].flatMap(([hit]) => {
    if (!hit) return [];
    const { trashed, guessed } = hit;
    const marks = { ...(trashed && { trashed }), ...(guessed && { guessed }) };
    return boardHitsFor(context, hit, text, query).map((each) => ({ ...each, ...marks }));
  });
}

function messageHits({ store }: Context, text: string, { domain, status }: Query, limit: number): BoardHit[] {
  const where = `${containsWords(`"from" || ' ' || subject || ' ' || body`)} ORDER BY received_at DESC, id DESC LIMIT :limit`;
  return messages.where(store, where, { ...wordParams(text), limit }).flatMap((message): BoardHit[] => {
    const todo = items.get(store, message.todoId ?? '');
    const owner = todo ?? items.get(store, message.reminderId ?? '');
    if (!owner || (domain && owner.domain !== domain)) return [];
    if (status && (!todo || laneOf(todo) !== status)) return [];
    const parentId = caseIdOf(store, message.todoId) ?? owner.id;
    return [
      {
        type: 'message',
        id: message.id,
        title: message.subject || message.from,
        parentId,
        ...(owner.trashedAt && { trashed: true as const }),
      },
    ];
  });
}

/**
 * Assistants search in whole phrases, so records with every word come first, and then those with the rarer
 * words. When no record has every word, those that match but for one slip take their place.
 */
export function searchBoard(context: Context, query: Query): Output<'board.search'> {
  const types: readonly string[] = query.types?.length ? query.types : HIT_TYPES;
  const find = (text: string, limit: number, guess = false) =>
    [
      ...itemHits(context, text, query, limit, guess),
      ...(types.includes('message') ? messageHits(context, text, query, limit) : []),
    ].filter(({ type }) => types.includes(type));
  const exact = find(query.q, ALL);
  const whole = exact.length > 0 ? exact : find(query.q, ALL, true);
  const words = [...new Set(query.q.toLowerCase().split(/\s+/))].filter((word) => word.length > 2);
  if (whole.length >= query.k || words.length < 2)
    return { hits: whole.slice(0, query.k), more: Math.max(0, whole.length - query.k) };
  const scored = new Map(whole.map((hit) => [hit.id, { hit, score: Infinity }]));
  for (const hits of words.slice(0, MOST_WORDS).map((word) => find(word, CANDIDATES))) {
    for (const hit of hits)
      scored.set(hit.id, { hit, score: (scored.get(hit.id)?.score ?? 0) + 1 / Math.log2(hits.length + 1) });
  }
  const hits = [...scored.values()]
    .sort((a, b) => b.score - a.score || 0)
    .slice(0, query.k)
    .map(({ hit }) => hit);
  return { hits, more: 0 };
}
