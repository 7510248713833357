import type { Core } from '../../core/core';
import type { Context, Feature } from '../../core/feature';
import { minutesPassed, tolerating, type Job } from '../../core/scheduler';
import { shared } from '../../platform/pace';
import { readSettings } from '../../records/settings';
import { todos } from '../../records/todos';
import { createIssue, perform, plan } from './actions';
import { connect } from './connect';
import { proposeFolding } from './fold';
import { LINKED_TYPES } from './links';
import { refresh } from './refresh';
import { scan, withdrawTracked } from './scan';
import { Session } from './session';

const OFFLINE_RETRY_MINUTES = 1;
const SCAN_MINUTES = 60;
/** Edits come in bursts, and one look serves them all. */
const SETTLE_MS = 400;

function jobs(session: Session): Job[] {
  const { core, account } = session;
  const mayAsk = (instant: string) => account.status() !== null && (session.health.resumeAt ?? '') <= instant;
  return [
    {
      name: 'github',
      isDue: (last, now, resumed) => {
        const { trouble } = session.health;
        const minutes =
          trouble === 'offline' || trouble === 'rate-limit'
            ? OFFLINE_RETRY_MINUTES
            : readSettings(core.store).githubMinutes;
        return mayAsk(now.instant) && (resumed || minutesPassed(minutes, last, now));
      },
      run: () => tolerating(core.call('github.refresh', {}, 'system')),
    },
    {
      name: 'github-scan',
      isDue: (last, now) =>
        readSettings(core.store).githubScans && mayAsk(now.instant) && minutesPassed(SCAN_MINUTES, last, now),
      run: () => session.inTurn(() => scan(session, true)),
    },
  ];
}

/** When the user says that a linked todo has changed, GitHub is asked what is so. */
function followEdits(session: Session) {
  const { core, account } = session;
  const edited = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  function look() {
    const ids = [...edited].filter(
      (id) => !core.closing.aborted && todos.get(core.store, id)?.trashedAt === null,
    );
    edited.clear();
    if (ids.length > 0) core.call('github.refresh', { ids }, 'system').catch(() => {});
  }
  return ({ store, actor, now }: Context) => {
    if (
      actor === 'github' ||
      !core.scheduler.started ||
      !store.entry.touched.has(todos.name) ||
      !account.status()
    )
      return;
    const rows = store.all<{ id: number; planned: number }>(
      `SELECT todos.id, new -> 'work' IS NOT NULL AS planned FROM changes CROSS JOIN todos ON todos.id = record
       WHERE entry = :entry AND "table" = 'todos' AND ${LINKED_TYPES} AND (old IS NULL OR EXISTS (
         SELECT 1 FROM json_each(new) WHERE key IN ('status', 'done', 'description', 'type', 'links', 'work', 'checklist', 'snoozed_until')))`,
      { entry: store.entry.id },
    );
    for (const { id, planned } of rows) {
      edited.add(todos.idOf(id));
      if (planned) session.planned.set(todos.idOf(id), now);
      else session.planned.delete(todos.idOf(id));
    }
    clearTimeout(timer);
    timer = setTimeout(look, SETTLE_MS).unref();
  };
}

export function githubFeature(core: Core): Feature {
  const session = new Session(core);
  const noteEdits = followEdits(session);
  const refreshAll = shared(() => session.inTurn(() => refresh(session)));
  return {
    jobs: jobs(session),
    afterWrite: (context) => {
      withdrawTracked(context);
      proposeFolding(context);
      noteEdits(context);
    },
    afterPurge: ({ store }) => {
      store.run(`DELETE FROM github_progress WHERE id NOT IN (SELECT 'TODO-' || id FROM todos)`);
      store.run('DELETE FROM github_snapshots');
    },
    handlers: {
      'github.status': () => session.status(),
      'github.connect': (_context, input) => session.inTurn(() => connect(session, input)),
      'github.disconnect': () =>
        session.inTurn(async () => {
          await session.account.forget();
          session.report();
          return null;
        }),
      'github.refresh': (_context, { ids }) =>
        ids ? session.inTurn(() => refresh(session, ids)) : refreshAll(),
      'github.scan': () => session.inTurn(() => scan(session, false)),
      'github.plan': (_context, input) => session.inTurn(() => plan(session, input)),
      'github.perform': (_context, input) => session.inTurn(() => perform(session, input)),
      'github.createIssue': (_context, input) => session.inTurn(() => createIssue(session, input)),
      'todos.useRunbook': async (_context, input) => (await import('./runbook')).applyRunbook(session, input),
    },
  };
}
