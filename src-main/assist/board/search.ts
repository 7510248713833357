import type { CheckedInput } from '../../../src-shared/contract';
import { hasEveryWord } from '../../../src-shared/text/fold';
import { stateOf } from '../../../src-shared/records';
import { HIT_TYPES, type BoardHit } from '../../../src-shared/records/board';
import type { SearchHit } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { messages } from '../../kernel/records/messages';
import { containsWords, wordParams } from '../../kernel/store/search';
import { caseIdOf, laneOf } from './shapes';

type Query = CheckedInput<'board.search'>;

/** How many matches of each kind are looked at before the filters. */
const CANDIDATES = 500;
const MOST_WORDS = 12;

function boardHitsFor(
  { store }: Context,
  { id, title }: SearchHit,
  text: string,
  { domain, status }: Query,
): BoardHit[] {
  const item = items.get(store, id);
  if (!item || (domain && item.domain !== domain)) return [];
  if (item.kind === 'reminder') return status ? [] : [{ type: 'reminder', id, title, status: stateOf(item) }];
  if (status && laneOf(item) !== status) return [];
  const parentId = item.alias ?? id;
  const tasks = item.checklist.flatMap((task, at): BoardHit[] =>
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

function itemHits(context: Context, text: string, query: Query, guess: boolean): BoardHit[] {
  return context.run('items.search', { text, limit: CANDIDATES, trash: true, guess }).flatMap((hit) => {
    const { trashed, guessed } = hit;
    const marks = { ...(trashed && { trashed }), ...(guessed && { guessed }) };
    return boardHitsFor(context, hit, text, query).map((each) => ({ ...each, ...marks }));
  });
}

function messageHits({ store }: Context, text: string, { domain, status }: Query): BoardHit[] {
  const where = `${containsWords(`"from" || ' ' || subject || ' ' || body`)} ORDER BY id DESC LIMIT ${CANDIDATES}`;
  return messages.where(store, where, wordParams(text)).flatMap((message): BoardHit[] => {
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
export function searchBoard(context: Context, query: Query): BoardHit[] {
  const types: readonly string[] = query.types?.length ? query.types : HIT_TYPES;
  const find = (text: string, guess = false) =>
    [
      ...itemHits(context, text, query, guess),
      ...(types.includes('message') ? messageHits(context, text, query) : []),
    ].filter(({ type }) => types.includes(type));
  const exact = find(query.q);
  const whole = exact.length > 0 ? exact : find(query.q, true);
  const words = [...new Set(query.q.toLowerCase().split(/\s+/))].filter((word) => word.length > 2);
  if (whole.length >= query.k || words.length < 2) return whole.slice(0, query.k);
  const scored = new Map(whole.map((hit) => [hit.id, { hit, score: Infinity }]));
  for (const hits of words.slice(0, MOST_WORDS).map((word) => find(word))) {
    for (const hit of hits)
      scored.set(hit.id, { hit, score: (scored.get(hit.id)?.score ?? 0) + 1 / Math.log2(hits.length + 1) });
  }
  return [...scored.values()]
    .sort((a, b) => b.score - a.score || 0)
    .slice(0, query.k)
    .map(({ hit }) => hit);
}
