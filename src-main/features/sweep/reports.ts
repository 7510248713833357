import type { ModelReport } from '../../../src-shared/records/model';
import { compareIds } from '../../../src-shared/records/references';
import { OUTCOMES, type SweepReport, type SweepRun } from '../../../src-shared/records/sweep';
import type { Moment } from '../../../src-shared/time/moment';
import { readSettings } from '../../kernel/records/settings';
import type { Store } from '../../kernel/store/store';
import { withTitles } from '../../kernel/records/titles';

const RUNS_KEPT = 14;

const explained = <Line extends { why: string }>(store: Store, line: Line): Line => ({
  ...line,
  why: withTitles(store, line.why),
});

export function listRuns(store: Store): SweepRun[] {
  return store
    .all<Omit<SweepRun, 'tally' | 'model'> & { tally: string; model: string }>(
      'SELECT * FROM sweep_runs ORDER BY id DESC',
    )
    .map((run) => ({
      ...run,
      tally: { closing: 0, ...(JSON.parse(run.tally) as Omit<SweepRun['tally'], 'closing'>) },
      model: JSON.parse(run.model) as SweepRun['model'],
    }));
}

export function readReport(store: Store, id?: number): SweepReport | null {
  const run = listRuns(store).find((each) => id === undefined || each.id === id);
  if (!run) return null;
  const items = store.all<Omit<SweepReport['items'][number], 'byModel'> & { byModel: number }>(
    `SELECT public_id AS id, description AS title, outcome, reason, why, by_model AS byModel
     FROM sweep_verdicts JOIN items USING (uid) WHERE run = :run ORDER BY number`,
    { run: run.id },
  );
  return { ...run, items: items.map((item) => ({ ...explained(store, item), byModel: item.byModel === 1 })) };
}

export function saveReport(
  store: Store,
  now: Moment,
  verdicts: SweepReport['items'],
  model: ModelReport | null,
): SweepReport {
  const items = verdicts.toSorted((a, b) => compareIds(a.id, b.id));
  const count = (outcome: string) => items.filter((item) => item.outcome === outcome).length;
  const tally = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)])) as SweepRun['tally'];
  const run = {
    at: now.instant,
    mode: readSettings(store).autoSync ? 'auto' : 'approval',
    reviewed: items.length,
  } as const;
  const id = Number(
    store.run(
      'INSERT INTO sweep_runs (at, mode, reviewed, tally, model) VALUES (:at, :mode, :reviewed, :tally, :model)',
      {
        ...run,
        tally: JSON.stringify(tally),
        model: JSON.stringify(model),
      },
    ).lastInsertRowid,
  );
  store.run(
    `INSERT INTO sweep_verdicts SELECT :id, uid, value ->> 'outcome', value ->> 'reason',
       value ->> 'why', value ->> 'byModel' FROM json_each(:items) CROSS JOIN items ON public_id = value ->> 'id'`,
    { id, items: JSON.stringify(items) },
  );
  store.run('DELETE FROM sweep_verdicts WHERE run <= :oldest', { oldest: id - RUNS_KEPT });
  store.run('DELETE FROM sweep_runs WHERE id <= :oldest', { oldest: id - RUNS_KEPT });
  return { id, ...run, tally, model, items: items.map((item) => explained(store, item)) };
}
