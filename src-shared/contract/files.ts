import * as z from 'zod';
import type { ItemKind, Priority } from '../records';
import type { Due } from '../time/day';
import { task } from './define';
import * as field from './fields';

export interface ImportRow {
  /** The id that it has or will get in Tend. */
  id: string | null;
  kind:
    ItemKind | 'priority note' | 'message' | 'list' | 'list item' | 'log line' | 'logbook line' | 'proposal';
  title: string;
  /** As the source gives them. */
  priority: Priority | null;
  due: Due | null;
  labels: string[];
  /** Such as `already here`, `done` or `was TODO-4`. */
  note: string | null;
}

/** What an import did, or in a preview would do. */
export interface ImportReport {
  format: string;
  added: number;
  /** Rows that are already here. A row that cannot be read is a warning instead. */
  skipped: number;
  warnings: string[];
  /** The sentence that gave an e-mail its date. */
  dateSentence?: string;
  /** `added`, by kind. The sweep's log, completed occurrences and proposals are in `added` alone. */
  counts: {
    /** Those made from another app's projects. */
    workstreams: number;
    todos: number;
    reminders: number;
    priorityNotes: number;
    messages: number;
    lists: number;
    listItems: number;
  };
  /** The first rows of the source. */
  sample: ImportRow[];
}

const source = () => z.strictObject({ path: field.path() });

export const fileContract = {
  /** The folder that `~/.claude/todo-config.json` names, if it holds a TODO.md. */
  'import.suggest': task<{ path: string } | null>()('user', () => z.strictObject({})),
  'import.preview': task<ImportReport>()('user', source),
  /** One change, so one undo. */
  'import.run': task<ImportReport>()('user', source),
  /** Everything but tokens and history, in a file that Import reads back. It replaces a file at that path. */
  'export.json': task<{ path: string; records: number }>()('user', source),
};
