import * as z from 'zod';
import type { Lands } from '../language/capture/filing';
import type { TodoViewName } from '../language/capture/phrases';
import { LIMITS } from '../limits';
import { ITEM_KINDS } from '../records';
import type { SweepReport } from '../records/sweep';
import type { SourceName } from '../sources';
import { task } from './define';
import * as field from './fields';
import type { FolderStatus, Made } from './folder';
import type { RefreshSummary, ScanSummary } from './sources';

export interface Captured {
  /** A `pull` or a `heading` has joined the list of the workstream with this `id`. */
  kind: 'todo' | 'reminder' | 'list-item' | 'list' | 'pull' | 'heading';
  id: string;
  title: string;
  /** Nothing was added, because this already tracks it. */
  existing?: true;
  /** What tracks it already has been given the line's plan, labels, area, workstream or notes. */
  changed?: true;
  advice?: string;
  /** Time words that could not be read, so that the item got no date. */
  unread?: string[];
  /** A condition that could not be read, so that the todo does not wait. */
  unreadWait?: string;
  /** The name of an item's list. */
  list?: string;
  /** That list as the user knows it. */
  listTitle?: string;
  /** A trigger chose the list, so the user may want it moved. */
  guessed?: true;
  /** What the line asked for, when that was not to add. */
  did?: 'check' | 'uncheck' | 'remove' | 'show';
}

export interface CheckedFact {
  did: 'fact';
  /** `recorded` took the user's word. `unchecked` means that GitHub could not be asked. */
  outcome: 'confirmed' | 'disagrees' | 'unchecked' | 'untracked' | 'recorded';
  /** The items that the fact bears on. */
  ids: string[];
  message: string;
}

/** What a line led to. */
export type Done =
  | (Omit<Captured, 'did'> & {
      did: NonNullable<Captured['did']> | 'add';
      /** The next step of a todo that is shown. */
      next?: string;
    })
  | { did: 'view'; view: TodoViewName }
  | ({ did: 'refresh' } & RefreshSummary)
  | ({ did: 'sweep' } & SweepReport)
  | ({ did: 'scan'; source: SourceName } & ScanSummary)
  | ({ did: 'folder' } & FolderStatus & Made)
  | CheckedFact;

const lands = () =>
  z.strictObject({
    kind: z.enum(ITEM_KINDS).optional(),
    planned: field.plan().optional(),
    workstream: field.id().optional(),
    before: field.title().optional(),
    label: field.title().optional(),
    domain: field.domain().optional(),
    starred: z.boolean().optional(),
  }) satisfies z.ZodType<Lands>;

export type { Lands };

export const captureContract = {
  /** Like `capture.add`, but it also follows phrases such as “update”. `confirmed` consents to a first scan too. */
  'capture.do': task<Done>()('user', () =>
    z.strictObject({
      text: field.title(),
      locale: z.string().max(100).default('en-US'),
      confirmed: z.boolean().optional(),
    }),
  ),
  /** Adds an item for each line, as one change. Each gets the `notes`. */
  'capture.addPasted': task<Captured[]>()('user', () =>
    z.strictObject({
      texts: z.array(field.title()).min(1).max(LIMITS.pastedLines),
      notes: field.longText().optional(),
      locale: z.string().max(100).default('en-US'),
      lands: lands().default({}),
    }),
  ),
  'capture.add': task<Captured>()('anyone', () =>
    z.strictObject({
      text: field.title(),
      locale: z.string().max(100).default('en-US'),
      /** The kind that the user has chosen for this line. */
      kind: z.enum(ITEM_KINDS).optional(),
      lands: lands().default({}),
      notes: field.longText().optional(),
      /** New labels that the user has accepted for this line's `#words`. */
      labels: field.labels().default([]),
      /** The answer to which list is meant. */
      list: field.title().optional(),
      /** Wait for GitHub to fill in a link's title, rather than leaving that to the background. */
      wait: z.boolean().default(true),
      /** The user's yes to a line that removes something. */
      confirmed: z.boolean().optional(),
      plain: z
        .array(z.object({ start: z.int(), end: z.int() }))
        .max(LIMITS.labels)
        .optional(),
    }),
  ),
};
