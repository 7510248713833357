import * as z from 'zod';
import { LIMITS } from '../limits';
import { listItemSchema, listSchema } from '../records/list-schema';
import type { List, ListItemView, ListView, Removed } from '../records/lists';
import { inputOf } from '../records/schema';
import type { Page } from '../rules/views';
import { read, task, write } from './define';
import * as field from './fields';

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
  /** Finds items by id or by text. When no item equals the text, it finds those that contain its words. */
  'lists.find': read<ListItemView[]>()('anyone', () =>
    z.strictObject({ text: field.title(), list: field.title().optional(), done: z.boolean().optional() }),
  ),
  'lists.trash': read<Page<Removed>>()('user', () => z.strictObject(field.slice())),

  'lists.create': write<List>('Created the list')('user', () =>
    inputOf(listSchema)
      .partial()
      .required({ name: true })
      .extend({ items: texts().default([]) }),
  ),
  'lists.update': write<List>('Edited the list')('user', () =>
    inputOf(listSchema).partial().extend({ list: field.title() }),
  ),
  /** `typedLine` is the quick-add line from which a trigger cut the text. */
  'lists.add': write<ListItemView[]>('Added')('anyone', () =>
    z.strictObject({ list: field.title(), texts: texts().min(1), typedLine: field.title().optional() }),
  ),
  'lists.check': write<ListItemView[]>('Checked')('anyone', field.someIds),
  'lists.uncheck': write<ListItemView[]>('Unchecked')('anyone', field.someIds),
  /** When several items match, it changes nothing and asks which one is meant. */
  'lists.checkByText': task<ListItemView>()('anyone', () =>
    z.strictObject({ text: field.title(), list: field.title().optional(), done: z.boolean().default(true) }),
  ),
  'lists.addTrigger': write<List>('Added a trigger to')('user', () =>
    z.strictObject({ list: field.title(), trigger: field.title() }),
  ),
  'lists.edit': write<ListItemView>('Edited')('anyone', () =>
    inputOf(listItemSchema).partial().required({ text: true }).extend({ id: field.id() }),
  ),
  'lists.move': write<ListItemView[]>('Moved')('anyone', () =>
    z.strictObject({ ids: field.ids(), list: field.title() }),
  ),
  /** Puts an item before another item of its list, or at the end when `before` is null. */
  'lists.reorder': write<ListItemView>('Reordered')('anyone', () =>
    z.strictObject({ id: field.id(), before: field.id().nullable() }),
  ),
  /** Turns an item into a todo, and moves it to Trash. */
  'lists.toTodo': write<{ id: string }>('Made a todo of')('user', field.oneId),
  /** These two take the ids of lists as well as of items. */
  'lists.remove': write<Removed[]>('Removed')('user', field.someIds),
  'lists.restore': write<{ id: string; title: string }[]>('Restored')('user', field.someIds),
};
