// Two data folders may disagree on whether a todo or a list exists. If each wrote its own view, they would
// rewrite the folder for ever. So the one that learns of the difference asks its user, and leaves that part of
// the folder as it found it until the answer comes.
import { isDeepStrictEqual as same } from 'node:util';
import { kindOfId, type Item } from '../../../src-shared/records';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { decide } from '../../features/proposals/offer';
import { items } from '../../kernel/records/items';
import { PENDING, proposals } from '../../kernel/records/proposals';
import type { Store } from '../../kernel/store/store';
import type { Row, RowFields } from './todo-table';

/** The endings of these proposals' keys. */
export const REMOVED_ELSEWHERE = 'removed-elsewhere';
export const KEPT_ELSEWHERE = 'kept-elsewhere';
type Difference = typeof REMOVED_ELSEWHERE | typeof KEPT_ELSEWHERE;

const waiting = (store: Store, difference: Difference) =>
  proposals.where(store, `source = 'file' AND ${PENDING} AND key GLOB :key`, { key: `*:${difference}` });
export const idsOf = ({ command }: Proposal): string[] =>
  (command?.input as { ids?: string[] } | undefined)?.ids ?? [];

/** The todos, lists and items that wait for an answer about this difference. A reminder goes by its id as a todo. */
export const undecided = (store: Store, difference: Difference): Set<string> =>
  new Set(
    waiting(store, difference)
      .flatMap(idsOf)
      .map((id) => (kindOfId(id) === 'reminder' ? (items.get(store, id)?.formerId ?? id) : id)),
  );

/** Withdraws the removals of records that have come back. Returns the other records that those proposals named. */
export function withdrawRemovals(context: Context, back: Set<string>): string[] {
  const outdated = waiting(context.store, REMOVED_ELSEWHERE).filter((each) =>
    idsOf(each).some((id) => back.has(id)),
  );
  for (const proposal of outdated) decide(context, proposal, 'withdrawn');
  return outdated.flatMap(idsOf).filter((id) => !back.has(id));
}

/** Whether such a question has been asked or answered since the last call. A rejection changes no record. */
export async function undecidedChanged(core: Core): Promise<boolean> {
  const { store } = core;
  const now = [...undecided(store, REMOVED_ELSEWHERE), ...undecided(store, KEPT_ELSEWHERE)];
  if (same(now, store.recall('folder-undecided') ?? [])) return false;
  await core.bookkeep(() => store.remember('folder-undecided', now));
  return true;
}

/**
 * Each computer asks GitHub at its own times, so their statuses and priorities can differ without any edit.
 * This keeps the other's cells in `wanted`, or each would answer the other's write with one of its own.
 */
export function keepTheirGitHubCells(
  rows: Row[],
  todos: Map<string, Item>,
  wanted: Map<string, RowFields>,
): void {
  for (const { id, fields } of rows) {
    const [todo, cells] = [todos.get(id ?? ''), wanted.get(id ?? '')];
    if (!todo || !cells) continue;
    if (todo.observed) cells.status = fields.status ?? cells.status;
    if (todo.adjustment) cells.priority = fields.priority ?? cells.priority;
  }
}
