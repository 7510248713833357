import type { CheckedInput } from '../../../src-shared/contract';
import type { Item } from '../../../src-shared/records';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { blankItem, items } from '../../kernel/records/items';
import { arrange, listOf, needWorkstream } from '../../kernel/records/workstream-list';
import { convertChecklists } from '../items/workstream-steps';

/** These stand for one pull request or issue, which a copy cannot do again. */
const FOLLOWS_GITHUB: Item['type'][] = ['PR', 'Review', 'Issue'];

/** What says what the work is. Dates, repeats, plans, waits, stars and statuses belong to one time of doing it. */
function copyOf({ now }: Context, item: Item) {
  const { kind, type, description, notes, links, labels, domain, ownPriority, priorityByHand } = item;
  return {
    ...blankItem(now.instant),
    ...{ kind, type, description, notes, links, labels, domain, ownPriority, priorityByHand },
    checklist: item.checklist.map(({ title }) => ({ title, done: false })),
  };
}

export function duplicate(context: Context, { id, title }: CheckedInput<'workstreams.duplicate'>): ItemView {
  const { store } = context;
  const original = needWorkstream(store, id);
  const copy = items.insert(store, {
    ...copyOf(context, original),
    description: title ?? original.description,
    work: original.work && { goal: original.work.goal, issue: null, pulls: [] },
    headings: original.headings,
  });
  // A workstream that came closed still has a checklist.
  convertChecklists(context);
  for (const entry of listOf(store, original).filter(({ type }) => type === 'item')) {
    const item = items.need(store, entry.id);
    if (!FOLLOWS_GITHUB.includes(item.type))
      items.insert(store, { ...copyOf(context, item), workstreamUid: copy.uid, orderKey: item.orderKey });
  }
  return viewOf(context, arrange(store, copy, listOf(store, copy)));
}
