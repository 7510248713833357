import * as z from 'zod';
import { LIMITS } from '../limits';
import { isListName } from '../lists/names';
import type { List, ListItemView, ListView, Removed } from '../records/lists';
import type { Page } from '../views';
import { read, task, write } from './define';
import * as field from './fields';

export const listFields = () =>
  z.strictObject({
    name: field
      .line()
      .overwrite((name) => name.normalize().replace(/\.md$/i, ''))
      .refine(
        isListName,
        'must be a plain file name of up to 60 letters, digits and dashes, other than “index”',
      ),
    title: field.title(),
    description: field.line(),
    triggers: field.labels(),
    formatNotes: field.line(),
  });

const texts = () => z.array(field.title()).max(LIMITS.batch);

/** Wherever a `list` is taken, its name, its title or its id will do. */
export const listContract = {
  'lists.all': read<ListView[]>()('anyone', field.nothing),
  'lists.get': read<List>()('anyone', () => z.strictObject({ list: field.title() })),
  'lists.items': read<Page<ListItemView>>()('anyone', () =>
    z.strictObject({
      list: field.title(),
      show: z.enum(['open', 'done', 'all']).default('open'),
      ...field.slice(),
    }),
  ),
  /** The items that a text or an id names: those that equal it, or else those that hold its words. */
  'lists.find': read<ListItemView[]>()('anyone', () =>
    z.strictObject({ text: field.title(), list: field.title().optional(), done: z.boolean().optional() }),
  ),
  'lists.trash': read<Page<Removed>>()('user', () => z.strictObject(field.slice())),

  'lists.create': write<List>('Created the list')('user', () =>
    listFields()
      .partial()
      .required({ name: true })
      .extend({ items: texts().default([]) }),
  ),
  'lists.update': write<List>('Edited the list')('user', () =>
    listFields().partial().extend({ list: field.title() }),
  ),
  'lists.add': write<ListItemView[]>('Added')('anyone', () =>
    z.strictObject({ list: field.title(), texts: texts().min(1) }),
  ),
  'lists.check': write<ListItemView[]>('Checked')('anyone', field.someIds),
  'lists.uncheck': write<ListItemView[]>('Unchecked')('anyone', field.someIds),
  /** With several matches it asks which, and changes nothing. */
  'lists.checkByText': task<ListItemView>()('anyone', () =>
    z.strictObject({ text: field.title(), list: field.title().optional(), done: z.boolean().default(true) }),
  ),
  'lists.addTrigger': write<List>('Added a trigger to')('user', () =>
    z.strictObject({ list: field.title(), trigger: field.title() }),
  ),
  'lists.edit': write<ListItemView>('Edited')('anyone', () =>
    z.strictObject({ id: field.id(), text: field.title() }),
  ),
  'lists.move': write<ListItemView[]>('Moved')('anyone', () =>
    z.strictObject({ ids: field.ids(), list: field.title() }),
  ),
  /** Puts an item before another of its list, or with null last. */
  'lists.reorder': write<ListItemView>('Reordered')('anyone', () =>
    z.strictObject({ id: field.id(), before: field.id().nullable() }),
  ),
  /** Turns an item into a todo, and moves it to Trash. */
  'lists.toTodo': write<{ id: string }>('Made a todo of')('user', field.oneId),
  /** These two take the ids of lists as well as of items. */
  'lists.remove': write<Removed[]>('Removed')('user', field.someIds),
  'lists.restore': write<{ id: string; title: string }[]>('Restored')('user', field.someIds),
};
