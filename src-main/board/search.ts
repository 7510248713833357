import type { CheckedInput } from '../../src-shared/contract';
import { HIT_TYPES, type BoardHit } from '../../src-shared/records/board';
import type { Context } from '../core/feature';
import { messages, reminders } from '../records/reminders';
import { todos } from '../records/todos';
import { caseIdOf, laneOf } from './shapes';

type Query = CheckedInput<'board.search'>;

/** How many matches of each kind are looked at before the filters. */
const CANDIDATES = 500;
const MOST_WORDS = 12;

function itemHits({ store, run }: Context, text: string, { domain, status }: Query): BoardHit[] {
  return run('items.search', { text, limit: CANDIDATES }).flatMap(({ id, title }): BoardHit[] => {
    const reminder = reminders.get(store, id);
    if (reminder)
      return status || (domain && reminder.domain !== domain)
        ? []
        : [{ type: 'reminder', id, title, status: reminder.status }];
    const todo = todos.get(store, id);
    if (!todo || (domain && todo.domain !== domain) || (status && laneOf(todo) !== status)) return [];
    const parentId = todo.alias ?? id;
    const words = text.toLowerCase().split(/\s+/);
    const tasks = todo.checklist.flatMap((task, at): BoardHit[] =>
      words.every((word) => task.title.toLowerCase().includes(word))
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
    return [{ type: 'case', id: parentId, title, status: laneOf(todo) }, ...tasks];
  });
}

function messageHits({ store }: Context, text: string, { domain, status }: Query): BoardHit[] {
  const where = `NOT EXISTS (SELECT 1 FROM json_each(:words)
    WHERE NOT instr(lower("from" || ' ' || subject || ' ' || body), lower(value))) ORDER BY id DESC LIMIT ${CANDIDATES}`;
  return messages
    .where(store, where, { words: JSON.stringify(text.split(/\s+/)) })
    .flatMap((message): BoardHit[] => {
      const todo = todos.get(store, message.todoId ?? '');
      const owner = todo ?? reminders.get(store, message.reminderId ?? '');
      if (!owner || owner.trashedAt || (domain && owner.domain !== domain)) return [];
      if (status && (!todo || laneOf(todo) !== status)) return [];
      const parentId = caseIdOf(store, message.todoId) ?? owner.id;
      return [{ type: 'message', id: message.id, title: message.subject || message.from, parentId }];
    });
}

/**
 * Assistants search in whole phrases, so records with every word come first, and then those with the rarer
 * words.
 */
export function searchBoard(context: Context, query: Query): BoardHit[] {
  const types: readonly string[] = query.types?.length ? query.types : HIT_TYPES;
  const find = (text: string) =>
    [
      ...itemHits(context, text, query),
      ...(types.includes('message') ? messageHits(context, text, query) : []),
    ].filter(({ type }) => types.includes(type));
  const whole = find(query.q);
  const words = [...new Set(query.q.toLowerCase().split(/\s+/))].filter((word) => word.length > 2);
  if (whole.length >= query.k || words.length < 2) return whole.slice(0, query.k);
  const scored = new Map(whole.map((hit) => [hit.id, { hit, score: Infinity }]));
  for (const hits of words.slice(0, MOST_WORDS).map(find)) {
    for (const hit of hits)
      scored.set(hit.id, { hit, score: (scored.get(hit.id)?.score ?? 0) + 1 / Math.log2(hits.length + 1) });
  }
  return [...scored.values()]
    .sort((a, b) => b.score - a.score || 0)
    .slice(0, query.k)
    .map(({ hit }) => hit);
}
