import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { isSameLabel } from '../../../src-shared/text/labels';
import type { ItemView, Page } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { needItem } from './find';
import { DONE, readItemPage } from './list';
import { HAS_LABEL, listLabels } from '../../kernel/records/labels';
import { IS_REMINDER, IS_TODO, items, OPEN } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';

const SECTIONS = [
  { name: 'Todos', where: `${IS_TODO} AND ${OPEN}` },
  { name: 'Reminders', where: `${IS_REMINDER} AND ${OPEN}` },
  { ...DONE, where: `${IS_TODO} AND ${DONE.where}` },
];

/** The label that exists under this name in any letter case, or else the name itself. */
function spellingOf({ store }: Context, name: string): string {
  const known = listLabels(store).map((label) => label.name);
  return known.includes(name) ? name : (known.find((label) => isSameLabel(label, name)) ?? name);
}

export function listLabelled(context: Context, query: CheckedInput<'labels.items'>): Page<ItemView> {
  const label = spellingOf(context, query.label);
  return readItemPage(context, SECTIONS, query, [HAS_LABEL], { label });
}

function changeLabels(context: Context, ids: string[], change: (labels: string[]) => string[]): ItemView[] {
  return [...new Set(ids)].map((given) => {
    const { id, labels } = needItem(context, given);
    return context.run('items.update', { id, labels: change(labels) });
  });
}

export function addLabel(context: Context, { ids, label }: CheckedInput<'labels.add'>): ItemView[] {
  const name = spellingOf(context, label);
  return changeLabels(context, ids, (labels) => [...labels, name]);
}

export const removeLabel = (context: Context, { ids, label }: CheckedInput<'labels.remove'>): ItemView[] =>
  changeLabels(context, ids, (labels) => labels.filter((each) => !isSameLabel(each, label)));

/** Items in Trash are renamed too, so that restoring one does not bring the old name back. */
export function renameLabel(context: Context, { label, to }: CheckedInput<'labels.rename'>): string {
  const { store, run } = context;
  const name = isSameLabel(label, to) ? to : spellingOf(context, to);
  const rename = (each: string) => (each === label ? name : each);
  const labelled = items.where(store, HAS_LABEL, { label });
  if (labelled.length === 0) throw new AppError('not-found', `There is no label “${label}”.`);
  for (const { id, labels } of labelled)
    items.update(store, id, { labels: [...new Set(labels.map(rename))] });
  const { savedFilters } = readSettings(store);
  if (savedFilters.some((filter) => filter.label === label))
    run('settings.update', {
      savedFilters: savedFilters.map((each) => ({ ...each, label: rename(each.label) })),
    });
  return name;
}
