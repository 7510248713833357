import * as z from 'zod';
import { TODO_TYPES } from '../records';
import { TODO_SHOWS, TODO_SORTS, type SavedFilter } from '../records/saved-filter';
import type { ItemView, Page } from '../rules/views';
import type { WorkstreamPull } from '../rules/workstream-pulls';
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
  /** These two count its items and pull requests, but not what was dismissed or closed unmerged. */
  done: number;
  total: number;
  /** It has an open pull request, or an open item that is not put off until Someday. */
  hasNextStep: boolean;
}

export type WorkstreamEntry =
  | { type: 'heading'; id: string; title: string }
  | { type: 'item'; id: string; item: ItemView }
  | ({ type: 'pull' } & WorkstreamPull);

export interface WorkstreamEntries {
  workstream: ItemView;
  progress: Pick<WorkstreamProgress, 'done' | 'total'>;
  /** The headings and what is open, in the user's order. */
  entries: WorkstreamEntry[];
  /** What is closed, in the same order. */
  done: WorkstreamEntry[];
}

/** An entry's id. A heading's title and a pull request's address or `repo#12` do as well. */
const entry = field.title;

const MOST_SAVED_FILTERS = 100;

export const savedFilters = () =>
  z
    .array(
      z.object({
        name: field.title(),
        show: z.enum(TODO_SHOWS),
        sort: z.enum(TODO_SORTS),
        type: z.enum([...TODO_TYPES, '']),
        area: field.domain().optional(),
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

  'workstreams.entries': read<WorkstreamEntries>()('anyone', field.oneId),
  'workstreams.add': write<ItemView>('Added')('anyone', () =>
    z.strictObject({ title: field.title(), goal: field.longText().optional() }),
  ),
  /** Copies the goal, the headings and the items, which are open again and have no dates. */
  'workstreams.duplicate': write<ItemView>('Duplicated')('anyone', () =>
    z.strictObject({ id: field.id(), title: field.title().optional() }),
  ),
  /** A heading takes its entries along, and lands at the next boundary between two sections. */
  'workstreams.move': write<null>('Moved')('anyone', () =>
    z.strictObject({
      workstream: field.id(),
      id: entry(),
      side: z.enum(['before', 'after']),
      other: entry(),
    }),
  ),
  /** Without `before`, it goes at the end. */
  'workstreams.addHeading': write<{ id: string; title: string }>('Added a heading to')('anyone', () =>
    z.strictObject({ workstream: field.id(), title: field.title(), before: entry().optional() }),
  ),
  'workstreams.renameHeading': write<null>('Renamed a heading of')('anyone', () =>
    z.strictObject({ workstream: field.id(), id: entry(), title: field.title() }),
  ),
  /** What was under it stays where it is. */
  'workstreams.removeHeading': write<null>('Removed a heading of')('user', () =>
    z.strictObject({ workstream: field.id(), id: entry() }),
  ),
  /** Puts items at the end. `under` is a workstream's id, or the title of a new one. Null takes them out of theirs. */
  'workstreams.group': write<ItemView[]>('Grouped')('anyone', () =>
    z.strictObject({
      ids: field.ids(),
      under: z.union([field.oneId(), z.strictObject({ title: field.title() })]).nullable(),
    }),
  ),
};
