import { OUTCOMES, type SweepReport, type SweepRun } from '../../src-shared/records/sweep';
import type { Moment } from '../../src-shared/time/moment';
import { reminders } from '../records/reminders';
import { readSettings } from '../records/settings';
import type { Store } from '../store/store';

const RUNS_KEPT = 14;

export function listRuns(store: Store): SweepRun[] {
  return store
    .all<Omit<SweepRun, 'tally'> & { tally: string }>('SELECT * FROM sweep_runs ORDER BY id DESC')
    .map((run) => ({ ...run, tally: JSON.parse(run.tally) as SweepRun['tally'] }));
}

export function readReport(store: Store, id?: number): SweepReport | null {
  const run = listRuns(store).find((each) => id === undefined || each.id === id);
  if (!run) return null;
  const items = store.all<SweepReport['items'][number]>(
    `SELECT 'REM-' || id AS id, title, outcome, reason, why FROM sweep_verdicts JOIN reminders USING (id)
     WHERE run = :run ORDER BY sweep_verdicts.id`,
    { run: run.id },
  );
  return { ...run, items };
}

export function saveReport(store: Store, now: Moment, verdicts: SweepReport['items']): SweepReport {
  const items = verdicts.toSorted((a, b) => Number(reminders.keyOf(a.id)) - Number(reminders.keyOf(b.id)));
  const count = (outcome: string) => items.filter((item) => item.outcome === outcome).length;
  const tally = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)])) as SweepRun['tally'];
  const run = {
    at: now.instant,
    mode: readSettings(store).autoSync ? 'auto' : 'approval',
    reviewed: items.length,
  } as const;
  const id = Number(
    store.run('INSERT INTO sweep_runs (at, mode, reviewed, tally) VALUES (:at, :mode, :reviewed, :tally)', {
      ...run,
      tally: JSON.stringify(tally),
    }).lastInsertRowid,
  );
  store.run(
    `INSERT INTO sweep_verdicts SELECT :id, substr(value ->> 'id', 5), value ->> 'outcome', value ->> 'reason', value ->> 'why' FROM json_each(:items)`,
    { id, items: JSON.stringify(items) },
  );
  store.run('DELETE FROM sweep_verdicts WHERE run <= :oldest', { oldest: id - RUNS_KEPT });
  store.run('DELETE FROM sweep_runs WHERE id <= :oldest', { oldest: id - RUNS_KEPT });
  return { id, ...run, tally, items };
}
