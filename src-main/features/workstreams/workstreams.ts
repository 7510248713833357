// Reading workstreams.
import type { CheckedInput, Output } from '../../../src-shared/contract';
import type { WorkstreamEntry, WorkstreamProgress } from '../../../src-shared/contract/organise';
import type { Item } from '../../../src-shared/records';
import { pullsOf } from '../../../src-shared/rules/workstream-pulls';
import { replaceMarkdownLinks } from '../../../src-shared/text/links';
import { SOMEDAY } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items, OPEN, OLDEST_FIRST } from '../../kernel/records/items';
import { IN_LIST, listOf, needWorkstream } from '../../kernel/records/workstream-list';
import type { Store } from '../../kernel/store/store';

function progressOf(store: Store, workstream: Item): WorkstreamProgress {
  const { id, uid, description } = workstream;
  const pulls = pullsOf(workstream);
  const [merged = 0, open = 0] = ['merged', 'open'].map(
    (wanted) => pulls.filter(({ state }) => state === wanted).length,
  );
  const {
    done = 0,
    total = 0,
    next = 0,
  } = store.get<{ done: number; total: number; next: number }>(
    `SELECT count(done) AS done, count(*) AS total, total(done IS NULL AND planned IS NOT '${SOMEDAY}') AS next
       FROM items WHERE ${IN_LIST} AND NOT dismissed`,
    { uid },
  ) ?? {};
  return {
    id,
    uid,
    title: replaceMarkdownLinks(description),
    done: done + merged,
    total: total + merged + open,
    hasNextStep: next + open > 0,
  };
}

export const listWorkstreams = ({ store }: Context): WorkstreamProgress[] =>
  items
    .where(store, `type = 'Workstream' AND ${OPEN} ORDER BY ${OLDEST_FIRST.join()}`)
    .map((each) => progressOf(store, each));

export function listEntries(
  context: Context,
  query: CheckedInput<'workstreams.entries'>,
): Output<'workstreams.entries'> {
  const { store } = context;
  const workstream = needWorkstream(store, query.id);
  const members = new Map(
    items.where(store, IN_LIST, { uid: workstream.uid }).map((each) => [each.id, each]),
  );
  const pulls = new Map(pullsOf(workstream).map((each) => [each.id, each]));
  const [entries, done]: [WorkstreamEntry[], WorkstreamEntry[]] = [[], []];
  for (const { type, id, title, state } of listOf(store, workstream)) {
    const [into, item, pull] = [state === 'open' ? entries : done, members.get(id), pulls.get(id)];
    if (type === 'heading') into.push({ type, id, title });
    else if (type === 'pull' && pull) into.push({ type, ...pull });
    else if (item) into.push({ type: 'item', id, item: viewOf(context, item) });
  }
  const progress = progressOf(store, workstream);
  return {
    workstream: viewOf(context, workstream),
    progress: { done: progress.done, total: progress.total },
    entries,
    done,
  };
}
