import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import type { ModelChoice } from '../../../src-shared/records/model';
import type { SweepReport, Verdict } from '../../../src-shared/records/sweep';
import { plural } from '../../../src-shared/text';
import { isOverdue } from '../../../src-shared/time/moment';
import type { Core } from '../../kernel/core/core';
import type { Context } from '../../kernel/core/feature';
import { queueAlert } from '../alerts/alerts';
import { modelFor } from '../model/connection';
import { batches, pacer } from '../../platform/pace';
import { commandOf, offer, withdraw } from '../proposals/offer';
import { PENDING, pendingFor, proposals } from '../../kernel/records/proposals';
import { items } from '../../kernel/records/items';
import { ASKED_IN_TODAY, todayParams } from '../../kernel/records/today';
import { hasChangedSince, latestEntry } from '../../kernel/store/journal';
import { uidOf } from '../../kernel/store/references';
import { hasHadNotice } from './announcements';
import { judge } from './judge';
import { applyReadings, consult, type Following, type ReadingCounts } from './model-consult';
import { evidenceFingerprint, OVERDUE, proposalKey, applyOverrides } from './overrides';
import { saveReport } from './reports';
import { traitsOf } from './rules';

const ATTEMPTS = 5;
const WRITTEN_AT_ONCE = 100;
const EVIDENCE_TABLES = ['items', 'messages', 'priority_notes', 'settings'];

export interface RunOptions {
  /** The user started this run, and is there to read its report. */
  attended: boolean;
  notify: boolean;
}

/** What a run has done so far. It carries over when the run has to start again. */
interface Progress {
  items: Map<string, SweepReport['items'][number]>;
  news: { closed: number; closing: number; proposed: number };
  /** The reminders with a new question. */
  asked: string[];
  readings: ReadingCounts;
}

function act(context: Context, reminder: Item, verdict: Verdict, { news, asked }: Progress): void {
  const { id, outcome, reason, why, pinned, witness, byModel = false } = verdict;
  const key = proposalKey(reminder);
  if (outcome === 'keep') return withdraw(context, key);
  if (outcome === 'auto-complete') {
    context.run('sweep.close', { id, verb: 'complete', why, approved: false });
    news.closed++;
    return;
  }
  const evidence = evidenceFingerprint(context.store, reminder);
  const source = outcome === 'closing' ? 'closing' : 'sweep';
  if (pendingFor(context.store, key)?.source !== source) withdraw(context, key);
  const about = {
    source,
    key,
    target: id,
    title: reminder.description,
    reason,
    why,
    pinned,
    witness,
    byModel,
  } as const;
  if (outcome === 'needs-you') {
    const overdue = isOverdue(reminder.due, context.now);
    const isNew = offer(context, {
      ...about,
      verb: 'ask',
      command: null,
      fingerprint: evidence + (overdue ? OVERDUE : ''),
    });
    // Being overdue has a notification of its own.
    if (isNew && !overdue) asked.push(id);
    return;
  }
  const verb = outcome === 'propose-dismiss' ? 'dismiss' : 'complete';
  const command = commandOf('sweep.close', { id, verb, why, approved: true });
  if (offer(context, { ...about, verb, command, fingerprint: evidence, traits: traitsOf(reminder) }))
    news[outcome === 'closing' ? 'closing' : 'proposed']++;
}

/** No close goes unseen: without the user at hand, a close is only announced until they have seen that. */
function withNotice(context: Context, verdict: Verdict, attended: boolean): Verdict {
  const mustWait = verdict.outcome === 'auto-complete' && !attended && !hasHadNotice(context, verdict.id);
  return mustWait ? { ...verdict, outcome: 'closing' } : verdict;
}

export async function repin(core: Core): Promise<number> {
  const pinned = (await judge(core)).verdicts.filter((verdict) => verdict.pinned);
  return core.write({ command: 'sweep.repin', action: '', actor: 'sweep' }, ({ store }) => {
    const pending = pinned.flatMap(({ id }) =>
      proposals.where(store, `target = :uid AND ${PENDING}`, { uid: uidOf(store, id) }),
    );
    for (const { id } of pending) proposals.update(store, id, { pinned: true });
    return pending.length;
  });
}

/** False when someone changed the evidence part-way, so that the remaining verdicts may be stale. */
async function attempt(
  core: Core,
  attended: boolean,
  model: ModelChoice | null,
  progress: Progress,
): Promise<boolean> {
  const { store } = core;
  const pace = pacer();
  let seen = latestEntry(store);
  const judged = await judge(core);
  const { verdicts, counts } = model
    ? await applyReadings(core, model, judged)
    : { ...judged, counts: progress.readings };
  progress.readings = counts;

  // Closes are written apart, so that Undo can reverse them without touching the proposals.
  const { closes = [], others = [] } = core.read('sweep', (context) =>
    Object.groupBy(verdicts, (verdict) =>
      verdict.outcome === 'auto-complete' && withNotice(context, verdict, attended).outcome !== 'closing'
        ? 'closes'
        : 'others',
    ),
  );
  for (const batch of [...batches(closes, WRITTEN_AT_ONCE), ...batches(others, WRITTEN_AT_ONCE)]) {
    const closing = closes.some((verdict) => verdict === batch[0]);
    const header = {
      command: 'sweep.run',
      action: closing ? 'Completed' : '',
      actor: 'sweep',
      stacked: closing && attended,
    } as const;
    const written = await core.write(header, (context) => {
      if (hasChangedSince(store, seen, EVIDENCE_TABLES)) return false;
      for (const each of batch) {
        const reminder = items.need(store, each.id);
        const verdict = withNotice(context, applyOverrides(context, reminder, each), attended);
        act(context, reminder, verdict, progress);
        const { id, outcome, reason, why, byModel = false } = verdict;
        progress.items.set(id, { id, title: reminder.description, outcome, reason, why, byModel });
      }
      seen = latestEntry(store);
      return true;
    });
    if (!written) return false;
    await pace();
  }
  return true;
}

export async function runSweep(
  core: Core,
  { attended, notify }: RunOptions,
  following: Following,
): Promise<SweepReport> {
  const model = modelFor(core, 'sweep');
  const consulted = model && (await consult(core, model, await judge(core), following));
  const progress: Progress = {
    items: new Map(),
    news: { closed: 0, closing: 0, proposed: 0 },
    asked: [],
    readings: { answered: 0, dropped: 0, unanswered: 0 },
  };
  for (let tries = 1; !(await attempt(core, attended, model, progress)); tries++) {
    if (tries === ATTEMPTS)
      throw new AppError('conflict', 'Reminders kept changing during the sweep. Run it again.');
  }
  const modelReport = consulted && { name: model.name, ...consulted, ...progress.readings };
  const report = await core.bookkeep((store) =>
    saveReport(store, core.clock(), [...progress.items.values()], modelReport),
  );
  const { closed, closing, proposed } = progress.news;
  const inToday = core.read('sweep', (context) =>
    proposals.where(context.store, ASKED_IN_TODAY, todayParams(context)),
  );
  const onRows = new Set(inToday.map(({ target }) => target));
  const asked = progress.asked.filter((id) => !onRows.has(id)).length;
  const body = [
    closed && `${closed} closed with proof`,
    closing && `${closing} to close tomorrow`,
    proposed && `${proposed} to approve`,
    asked && plural(asked, 'question'),
  ];
  if (notify && closed + closing + proposed + asked > 0) {
    await core.bookkeep((store) =>
      queueAlert(store, 'sweep', {
        title: `Swept ${plural(report.reviewed, 'reminder')}`,
        body: body.filter(Boolean).join(', '),
        item: null,
        page: closed + closing > 0 ? 'today' : 'approvals',
      }),
    );
  }
  core.emit({ type: 'changed', tables: [] });
  return report;
}
