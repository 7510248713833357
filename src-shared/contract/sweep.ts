import * as z from 'zod';
import {
  type LogLine,
  type PriorityNote,
  type ReadingProgress,
  type SweepReport,
  type SweepRun,
} from '../records/sweep';
import type { Due } from '../time/day';
import type { ItemView } from '../rules/views';
import { read, task, write } from './define';
import * as field from './fields';

/** A proposal about a reminder that looks finished. `id` is the proposal's. */
interface LooksFinished {
  id: string;
  reminderId: string;
  title: string;
  why: string;
}

export type Closing = LooksFinished & { seen: boolean };
export type CloseQuestion = LooksFinished & { dueAt: Due | null };

export interface TodaysCloses {
  closing: Closing[];
  closed: LogLine[];
}

export const sweepContract = {
  /**
   * `notify` sends a notification if the run has news. An unattended run closes only what the user has seen
   * announced, and every run that the user did not start is unattended.
   */
  'sweep.run': task<SweepReport>()('anyone', () =>
    z.strictObject({ notify: z.boolean().default(false), unattended: z.boolean().default(false) }),
  ),
  /** What the sweep has announced that it will close, and what it has closed today. */
  'sweep.todaysCloses': read<TodaysCloses>()('anyone', field.nothing),
  /** Records that these announcements are on the user's screen. */
  'sweep.markSeen': task<null>()('user', field.someIds),
  /** The questions that the user has just raised by finishing a last step or a todo, or only those about some items. */
  'sweep.closeQuestions': read<CloseQuestion[]>()('anyone', () =>
    z.strictObject({ about: z.array(field.id()).optional() }),
  ),
  /** How far the model has got in the running sweep, or null. */
  'sweep.readingProgress': read<ReadingProgress | null>()('anyone', field.nothing),
  /** Lets the running sweep finish without the model. Resolves to whether the model was reading. */
  'sweep.cancelReading': task<boolean>()('user', field.nothing),
  /** Pins the pending proposals that have come to be about a priority. It closes and proposes nothing. */
  'sweep.repin': task<number>()('user', field.nothing),

  /** Newest first. */
  'sweep.runs': read<SweepRun[]>()('anyone', field.nothing),
  /** By default the latest. */
  'sweep.report': read<SweepReport | null>()('anyone', () => z.strictObject({ run: z.int().optional() })),
  'sweep.log': read<LogLine[]>()('anyone', () =>
    z.strictObject({
      todoId: field.id().optional(),
      domain: field.domain().optional(),
      limit: z.int().min(1).default(200),
    }),
  ),
  /** Answers a Needs-you question. A date is the reminder's new one. */
  'sweep.answer': write<ItemView>('Answered for')('user', () =>
    z.strictObject({
      id: field.id(),
      answer: z.union([
        z.enum(['did-it', 'dismiss', 'skip']),
        z.object({
          due: field.due(),
          dueThrough: field.day().optional(),
          secondPass: field.due().optional(),
        }),
      ]),
    }),
  ),

  'sweep.close': write<ItemView>('Closed')('app', () =>
    z.strictObject({
      id: field.id(),
      verb: z.enum(['complete', 'dismiss']),
      why: z.string(),
      approved: z.boolean(),
    }),
  ),
  /** A gentle word about a reminder that is being typed, or null. */
  'sweep.advise': task<string | null>()('anyone', () =>
    z.strictObject({ title: field.line(), dueAt: field.due().nullable(), except: field.id().optional() }),
  ),

  /** What pins a reminder. `pressing` are the open P0 and P1 todos without a star. */
  'priorities.get': read<{ notes: PriorityNote[]; starred: ItemView[]; pressing: ItemView[] }>()(
    'anyone',
    field.nothing,
  ),
  'priorities.save': write<PriorityNote>('Saved the priority')('user', () =>
    z.strictObject({ id: field.id().optional(), text: field.title() }),
  ),
  'priorities.remove': write<null>('Removed the priority')('user', field.oneId),
};
