import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { blankOf } from '../../../src-shared/records/schema';
import { priorityNoteSchema } from '../../../src-shared/records/sweep-schema';
import type { Core } from '../../kernel/core/core';
import type { Context, Feature } from '../../kernel/core/feature';
import { decide } from '../proposals/offer';
import { viewOf } from '../../kernel/records/item-views';
import { LATEST_LINE_FIRST } from '../../kernel/records/line-table';
import { needPending } from '../../kernel/records/proposals';
import { IS_TODO, items, OPEN } from '../../kernel/records/items';
import { readSettings } from '../../kernel/records/settings';
import { log, priorityNotes } from '../../kernel/records/sweep';
import { uidOf } from '../../kernel/store/references';
import { skip } from '../items/close';
import { needItem } from '../items/find';
import { listTodaysCloses, markSeen } from './announcements';
import { askOnFinish, listCloseQuestions } from './ask-on-finish';
import { addLogLine } from './log';
import { recordPutOff, recordRestored } from './overrides';
import { listRuns, readReport } from './reports';
import { sweepRunner } from './runner';
import { isSweepDue } from './schedule';

const PRIORITIES_LISTED = 500;

/** The only change that the sweep makes to a reminder, with its line in the log. */
function close(context: Context, { id, verb, why, approved }: CheckedInput<'sweep.close'>) {
  const { store, run } = context;
  addLogLine(context, items.need(store, id), { verb, approved, why });
  store.because(why, () => run(verb === 'complete' ? 'items.complete' : 'items.dismiss', { ids: [id] }));
  return needItem(context, id);
}

function answer(context: Context, { id, answer }: CheckedInput<'sweep.answer'>) {
  const question = needPending(context.store, id);
  const { target } = question;
  if (question.verb !== 'ask' || target === null)
    throw new AppError('bad-input', `${id} is not a question. Approve or keep it.`);
  decide(context, question, 'approved');
  if (typeof answer === 'object') return context.run('items.update', { id: target, ...answer });
  if (answer === 'skip') return needItem(context, skip(context, items.need(context.store, target)).id);
  const close =
    answer === 'did-it'
      ? ({ verb: 'complete', why: 'You said that you did it' } as const)
      : ({ verb: 'dismiss', why: 'You dismissed it when asked' } as const);
  return context.run('sweep.close', { id: target, ...close, approved: true });
}

function getPriorities({ store, now }: Context) {
  const listed = (where: string) =>
    items
      .where(store, `${IS_TODO} AND ${OPEN} AND ${where} LIMIT ${PRIORITIES_LISTED}`)
      .map((todo) => viewOf({ store, now }, todo));
  return {
    notes: priorityNotes.where(store, 'true ORDER BY position NULLS LAST, created_at, id'),
    starred: listed('starred'),
    pressing: listed(`NOT starred AND own_priority IN ('P0', 'P1')`),
  };
}

export const trialSweepQuestion = async () => (await import('./model-trial')).trialQuestion();

export const firstSweepQuestion = async (core: Core) =>
  (await import('./model-question')).firstQuestion(core);

export function sweepFeature(core: Core) {
  const runner = sweepRunner(core);
  return {
    afterWrite: askOnFinish,
    afterSettled: (context) => {
      recordRestored(context);
      recordPutOff(context);
    },
    afterPurge: ({ store }) => {
      for (const table of ['sweep_verdicts', 'model_readings', 'holds'])
        store.run(`DELETE FROM ${table} WHERE uid NOT IN (SELECT uid FROM items)`);
    },
    jobs: [
      {
        name: 'sweep',
        isDue: (last, now) => isSweepDue(readSettings(core.store), last, now),
        run: () => core.call('sweep.run', { notify: true }, 'system'),
      },
    ],
    handlers: {
      'sweep.run': ({ actor }, { notify, unattended }) =>
        runner.run({ notify, attended: actor === 'user' && !unattended }),
      'sweep.todaysCloses': listTodaysCloses,
      'sweep.markSeen': async (_context, { ids }) => {
        await core.bookkeep((store) => markSeen(store, ids, core.clock().instant));
        return null;
      },
      'sweep.closeQuestions': listCloseQuestions,
      'sweep.readingProgress': runner.progress,
      'sweep.cancelReading': runner.cancel,
      'sweep.repin': async () => (await import('./run')).repin(core),
      'sweep.runs': ({ store }) => listRuns(store),
      'sweep.report': ({ store }, input) => readReport(store, input.run),
      'sweep.log': ({ store }, query) => {
        const filter = [
          query.todoId ? 'todo_uid = :todoUid' : 'true',
          query.domain ? 'domain = :domain' : 'true',
        ];
        return log.where(store, `${filter.join(' AND ')} ORDER BY ${LATEST_LINE_FIRST} LIMIT :limit`, {
          ...query,
          todoUid: uidOf(store, query.todoId ?? ''),
        });
      },
      'sweep.answer': answer,
      'sweep.close': close,
      'sweep.advise': async (_context, input) => (await import('./advice')).advise(core, input),
      'priorities.get': getPriorities,
      'priorities.save': ({ store, now }, { id, text }) =>
        id
          ? priorityNotes.update(store, id, { text })
          : priorityNotes.insert(store, { ...blankOf(priorityNoteSchema, now.instant), text }),
      'priorities.remove': ({ store }, { id }) => {
        priorityNotes.delete(store, priorityNotes.need(store, id).id);
        return null;
      },
    },
  } satisfies Feature;
}
