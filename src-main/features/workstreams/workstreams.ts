import type { CheckedInput } from '../../../src-shared/contract';
import type { WorkstreamProgress } from '../../../src-shared/contract/organise';
import { AppError } from '../../../src-shared/errors';
import { replaceMarkdownLinks } from '../../../src-shared/text/links';
import type { Item } from '../../../src-shared/records';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import { viewItem } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { needItem, rowViewer } from '../items/find';
import { BY_DUE } from '../../kernel/records/due-dates';
import { items, needEditable, OPEN, REMOVED } from '../../kernel/records/items';
import { readPage } from '../../kernel/store/pages';
import type { Store } from '../../kernel/store/store';

/** A pull request that was closed without merging counts as neither done nor left to do. */
function progressOf(
  store: Store,
  { id, uid, description, observed, work, checklist }: Item,
): WorkstreamProgress {
  const grouped = `items WHERE workstream_uid = :uid AND NOT (${REMOVED})`;
  const pulls = observed?.pulls.length
    ? observed.pulls.map(({ state }) => state)
    : (work?.pulls ?? []).map(({ status }) => status);
  const steps = [
    ...pulls.filter((state) => !/^closed/i.test(state)).map((state) => /^merged/i.test(state)),
    ...checklist.map(({ done }) => done),
  ];
  return {
    id,
    uid,
    title: replaceMarkdownLinks(description),
    done: steps.filter(Boolean).length + store.count(`${grouped} AND done IS NOT NULL`, { uid }),
    total: steps.length + store.count(grouped, { uid }),
  };
}

export const listWorkstreams = ({ store }: Context): WorkstreamProgress[] =>
  items.where(store, `type = 'Workstream' AND ${OPEN} ORDER BY id`).map((each) => progressOf(store, each));

export function listGrouped(context: Context, query: CheckedInput<'workstreams.items'>): Page<ItemView> {
  const { uid } = needItem(context, query.id);
  const from = (where: string) => ({ table: 'items', where: [`${where} AND trashed_at IS NULL`] });
  const sections = [
    { name: '', ...from('uid = :uid'), order: ['id'] },
    { name: 'Open', ...from('workstream_uid = :uid AND done IS NULL'), order: BY_DUE },
    {
      name: 'Done',
      ...from('workstream_uid = :uid AND done IS NOT NULL'),
      order: ['done DESC', 'id DESC'],
    },
  ];
  return readPage(context.store, sections, { uid }, query, rowViewer(context));
}

function findOrAddWorkstream({ store, run }: Context, under: { id: string } | { title: string }): Item {
  if ('title' in under) return run('items.add', { description: under.title, type: 'Workstream' });
  const workstream = needEditable(items.get(store, under.id), under.id);
  if (workstream.type !== 'Workstream')
    throw new AppError('bad-input', `${workstream.id} is not a workstream.`);
  return workstream;
}

export function group(context: Context, { ids, under }: CheckedInput<'workstreams.group'>): ItemView[] {
  const workstreamUid = under && findOrAddWorkstream(context, under).uid;
  return [...new Set(ids)].map((id) => {
    const item = needEditable(needItem(context, id), id);
    if (under && item.type === 'Workstream')
      throw new AppError('bad-input', `${item.id} is a workstream, and cannot be grouped under one.`);
    return viewItem(items.update(context.store, item.id, { workstreamUid }), context.now.today);
  });
}
