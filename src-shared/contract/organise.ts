import * as z from 'zod';
import { TODO_TYPES } from '../records';
import { TODO_SHOWS, TODO_SORTS, type SavedFilter } from '../records/saved-filter';
import type { ItemView, Page } from '../rules/views';
import { read, write } from './define';
import * as field from './fields';

export interface LabelCount {
  name: string;
  /** How many open todos and reminders have it. */
  open: number;
}

export interface WorkstreamProgress {
  id: string;
  uid: string;
  title: string;
  /** These two count its todos, its pull requests and its remaining work. */
  done: number;
  total: number;
}

const MOST_SAVED_FILTERS = 100;

export const savedFilters = () =>
  z
    .array(
      z.object({
        name: field.title(),
        show: z.enum(TODO_SHOWS),
        sort: z.enum(TODO_SORTS),
        type: z.enum([...TODO_TYPES, '']),
        label: field.line(),
        text: field.line(),
      }) satisfies z.ZodType<SavedFilter>,
    )
    .max(MOST_SAVED_FILTERS)
    .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'has two of the same name');

/** Labels and workstreams. */
export const organiseContract = {
  /** A label exists while a todo outside Trash or an open reminder has it. */
  'labels.list': read<LabelCount[]>()('anyone', field.nothing),
  'labels.items': read<Page<ItemView>>()('anyone', () =>
    z.strictObject({ label: field.title(), ...field.slice() }),
  ),
  /** A label that exists in another letter case keeps its spelling. */
  'labels.add': write<ItemView[]>('Labelled')('anyone', () =>
    z.strictObject({ ids: field.ids(), label: field.title() }),
  ),
  'labels.remove': write<ItemView[]>('Took a label off')('user', () =>
    z.strictObject({ ids: field.ids(), label: field.title() }),
  ),
  /** Renames a label on everything that has it, and returns its new name. */
  'labels.rename': write<string>('Renamed a label of')('user', () =>
    z.strictObject({ label: field.title(), to: field.title() }),
  ),

  /** The open workstreams. */
  'workstreams.list': read<WorkstreamProgress[]>()('anyone', field.nothing),
  /** The workstream itself, and then the todos under it. */
  'workstreams.items': read<Page<ItemView>>()('anyone', () =>
    z.strictObject({ id: field.id(), ...field.slice() }),
  ),
  /** `under` is a workstream's id, or the title of a new one. Null takes the todos out of theirs. */
  'workstreams.group': write<ItemView[]>('Grouped')('anyone', () =>
    z.strictObject({
      ids: field.ids(),
      under: z.union([field.oneId(), z.strictObject({ title: field.title() })]).nullable(),
    }),
  ),
};
