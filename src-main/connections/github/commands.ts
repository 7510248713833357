import type { Settings } from '../../../src-shared/records/settings';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { singleFlight } from '../../platform/pace';
import { items } from '../../kernel/records/items';
import { changedValues, insertedKeys } from '../../kernel/store/journal';
import type { ScannedSource, Schedule } from '../sources/source';
import { createIssue, perform, plan } from './actions';
import { addPulls } from './add-pulls';
import { loadBriefSources } from './brief-sources';
import { addLink, fillLink, todoLabelled } from './capture';
import { connect } from './connect';
import { createDraft } from './create-draft';
import { loadDetails, readDetails } from './details';
import { showArrivedStatus } from './arrivals';
import { updateDefaults } from './defaults';
import { findTodos } from './find-todos';
import { trackedFlake, trackFlake } from './flakes';
import { proposeFolding } from './fold';
import { LINKED_TYPES } from './links';
import { lookUp } from './look-up';
import { withdrawFinishing } from './loose-ends';
import { titleProposals } from './proposal-titles';
import { forgetUntracked, refresh } from './refresh';
import { addSkipped, scan, withdrawTracked } from './scan';
import { Session } from './session';
import { followWatchSettings } from './watch-propose';
import { lookForNew, recordWatched } from './watch-refresh';
import { todayWithSuggestions } from './watch-today';

const OFFLINE_RETRY_MINUTES = 1;
/** Edits come in bursts, and one refresh serves them all. */
const SETTLE_MS = 400;
const FOLLOWED_COLUMNS = [
  'status',
  'done',
  'description',
  'type',
  'links',
  'work',
  'checklist',
  'snoozed_until',
  'snoozed_until_activity',
];

/** The other computer has asked GitHub about its own edits. This one needs only what it has never fetched. */
const FOLLOWED_IN_ARRIVALS = ['type', 'links', 'work'];

function scheduleOf(session: Session, settings: Settings): Schedule | null {
  const { trouble } = session.health;
  if (session.account.status() === null || session.isPaused()) return null;
  const retrying = trouble === 'offline' || trouble === 'rate-limit';
  return {
    refreshMinutes: retrying ? OFFLINE_RETRY_MINUTES : settings.githubMinutes,
    scans: settings.githubScans,
  };
}

/** When the user says that a linked todo has changed, GitHub is asked what is so. */
function followEdits(session: Session) {
  const { core, account } = session;
  const edited = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  function refreshEdited() {
    const ids = [...edited].filter(
      (id) => !core.closing.aborted && items.get(core.store, id)?.trashedAt === null,
    );
    edited.clear();
    if (ids.length > 0) core.call('github.refresh', { ids }, 'system').catch(() => {});
  }
  return ({ store, actor, now }: Context) => {
    if (
      actor === 'github' ||
      !core.scheduler.started ||
      !store.entry.touched.has(items.name) ||
      !account.status()
    )
      return;
    const added = insertedKeys(store, items.name);
    const changed = (column: string) => changedValues(store, items.name, column).map(({ key }) => key);
    const isArrival = actor === 'sync';
    const rows = store.all<{ id: string; planned: number; done: string | null }>(
      `SELECT public_id AS id, done, id IN (SELECT value FROM json_each(:planned)) AS planned FROM items
       WHERE id IN (SELECT value FROM json_each(:parked)) AND wait IS NOT NULL
         OR id IN (SELECT value FROM json_each(:edited)) AND ${LINKED_TYPES}
         OR observed IS NOT NULL
           AND uid IN (SELECT workstream_uid FROM items WHERE id IN (SELECT value FROM json_each(:closed)))`,
      {
        planned: JSON.stringify([...added, ...changed('work')]),
        parked: JSON.stringify([...added, ...changed('wait')]),
        closed: JSON.stringify(isArrival ? [] : changed('done')),
        edited: JSON.stringify([
          ...added,
          ...(isArrival ? FOLLOWED_IN_ARRIVALS : FOLLOWED_COLUMNS).flatMap(changed),
        ]),
      },
    );
    for (const { id, planned } of rows.filter(({ done }) => !isArrival || !done)) {
      edited.add(id);
      if (planned) session.planned.set(id, now);
      else session.planned.delete(id);
    }
    clearTimeout(timer);
    timer = setTimeout(refreshEdited, SETTLE_MS).unref();
  };
}

export function githubSource(core: Core) {
  const session = new Session(core);
  const refreshAll = singleFlight(() =>
    session.inTurn(async () => {
      if (session.isSignOnInDoubt()) await session.checkSignOn();
      const summary = await refresh(session);
      await lookForNew(session, summary);
      return summary;
    }),
  );
  const refreshTodos = (ids: string[]) => session.inTurn(() => refresh(session, ids));
  return {
    name: 'github',
    status: () => session.sourceStatus(),
    schedule: (settings) => scheduleOf(session, settings),
    links: {
      recognise: (line) =>
        line.kind === 'todo' && (line.type !== 'General' || !!todoLabelled(core.store, line)),
      add: addLink,
      fill: fillLink,
    },
    check: async () => {
      if (!session.account.status()) return 'not-set-up';
      if (session.isPaused() && session.health.trouble === 'rate-limit') return 'rate-limited';
      const { missingScopes } = await (await session.client()).viewer();
      return missingScopes.length > 0 ? 'lacks-scopes' : 'connected';
    },
    refresh: refreshAll,
    refreshTodos,
    disconnect: () =>
      session.inTurn(async () => {
        await session.account.forget();
        await session.reset();
        await recordWatched(core, undefined);
      }),
    scan: () => session.inTurn(() => scan(session)),
    addSkipped: (context, id) => session.inTurn(() => addSkipped(session, context, id)),
    afterWrite: (context) => {
      showArrivedStatus(context);
      updateDefaults(context);
      withdrawTracked(context);
      proposeFolding(context);
      withdrawFinishing(context);
      followWatchSettings(context);
    },
    afterSettled: followEdits(session),
    afterPurge: ({ store }) => {
      store.run(`DELETE FROM github_progress WHERE id NOT IN (SELECT uid FROM items)`);
      forgetUntracked(store);
    },
    handlers: {
      'github.status': () => session.status(),
      'github.connect': (_context, input) => session.inTurn(() => connect(session, input)),

      'github.refresh': (_context, { ids }) => (ids ? refreshTodos(ids) : refreshAll()),
      'github.teams': () => session.inTurn(async () => (await session.client()).teams()),
      'github.details': (_context, { id }) => readDetails(session, id),
      'github.loadDetails': (_context, { id }) => loadDetails(session, id),
      'github.loadBriefSources': (_context, { id }) => session.inTurn(() => loadBriefSources(session, id)),
      'github.titleProposals': (_context, { ids }) => titleProposals(session, ids),
      'github.trackFlake': trackFlake,
      'github.lookUp': (_context, { urls }) => session.inTurn(() => lookUp(session, urls)),
      'github.trackedFlake': trackedFlake,
      'github.findTodos': findTodos,
      'github.plan': (_context, input) => session.inTurn(() => plan(session, input)),
      'github.perform': (_context, input) => session.inTurn(() => perform(session, input)),
      'github.createIssue': (_context, input) => session.inTurn(() => createIssue(session, input)),
      'github.createDraft': (_context, input) => session.inTurn(() => createDraft(session, input)),
      'today.withSuggestions': todayWithSuggestions,
      'todos.addPulls': addPulls,
      'todos.useRunbook': async (_context, input) => (await import('./runbook')).applyRunbook(session, input),
    },
  } satisfies ScannedSource;
}
