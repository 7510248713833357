import type { SavedFilter, TodoFilter } from '../../../src-shared/records/saved-filter';
import { call } from '../../api/bridge';
import { quote, showUndoable } from '../../ui/act';
import { askForm, FormField } from '../../ui/controls/form';
import { filterPage, goTo } from '../../ui/place';

/** Asks for a name, saves the filter and opens its page. With `replaced`, it takes that one's place. */
export async function saveFilter(filter: TodoFilter, replaced?: string): Promise<boolean> {
  const saved = await askForm({
    title: replaced ? `Save ${quote(replaced)} as` : 'Save this filter',
    verb: 'Save',
    fields: (
      <FormField
        name="name"
        label="Name"
        help={replaced ? undefined : 'It gets a page in the sidebar.'}
        defaultValue={replaced}
        required
        autoFocus
      />
    ),
    submit: async (values): Promise<SavedFilter> => {
      const next = { ...filter, name: values.name?.trim() ?? '' };
      const { savedFilters: all } = await call('settings.get', {});
      if (next.name !== replaced && all.some(({ name }) => name === next.name))
        throw new Error(`There is already a filter named ${quote(next.name)}.`);
      const savedFilters = replaced
        ? all.map((each) => (each.name === replaced ? next : each))
        : [...all, next];
      await call('settings.update', { savedFilters });
      return next;
    },
  });
  if (!saved) return false;
  goTo(filterPage(saved.name));
  showUndoable(`Saved the filter ${quote(saved.name)}`);
  return true;
}
