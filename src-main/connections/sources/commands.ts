import type { RefreshSummary } from '../../../src-shared/contract/sources';
import { SOURCE_NAMES, SOURCES, type ShownSourceName, type SourceName } from '../../../src-shared/sources';
import { plural } from '../../../src-shared/text';
import type { Core } from '../../kernel/core/core';
import type { Feature } from '../../kernel/core/feature';
import { ignoringAppErrors, minutesPassed, type Job } from '../../kernel/core/scheduler';
import { queueAlert } from '../../features/alerts/alerts';
import { readSettings } from '../../kernel/records/settings';
import type { ScannedSource, Source } from './source';
import { withTitles } from '../../kernel/records/titles';

const SCAN_MINUTES = 60;

async function refresh(sources: Source[], ids?: string[]): Promise<RefreshSummary> {
  const able = sources.filter((source) => !ids || source.refreshTodos);
  const connected = able.filter((source) => source.status().connected);
  const parts: RefreshSummary[] = [];
  // With nothing connected the first source is asked anyway, and its error says how to connect.
  for (const source of connected.length > 0 ? connected : able.slice(0, 1))
    parts.push(await ((ids && source.refreshTodos?.(ids)) ?? source.refresh()));
  return {
    changed: parts.flatMap(({ changed }) => changed),
    requests: parts.flatMap(({ requests = [] }) => requests),
    failed: parts.flatMap(({ failed }) => failed),
    fetched: parts.reduce((sum, { fetched }) => sum + fetched, 0),
  };
}

async function scanAndNotify(core: Core, source: ScannedSource): Promise<void> {
  const { proposals } = await source.scan();
  if (proposals.length === 0) return;
  const alert = {
    title: SOURCES[source.name].found,
    body: `${plural(proposals.length, 'new item')} to approve`,
  };
  await core.bookkeep((store) =>
    queueAlert(store, `${source.name}-scan`, { ...alert, item: null, page: 'approvals' }),
  );
}

const refreshJob = (core: Core, source: Source): Job => ({
  name: source.name,
  isDue: (last, now, resumed) => {
    const schedule = source.schedule(readSettings(core.store), now);
    return schedule !== null && (resumed || minutesPassed(schedule.refreshMinutes, last, now));
  },
  run: () => ignoringAppErrors(source.refresh()),
});

const scanJob = (core: Core, source: ScannedSource): Job => ({
  name: `${source.name}-scan`,
  isDue: (last, now) =>
    source.schedule(readSettings(core.store), now)?.scans === true && minutesPassed(SCAN_MINUTES, last, now),
  run: () => ignoringAppErrors(scanAndNotify(core, source)),
});

type Sources = Record<SourceName, ScannedSource> & Record<ShownSourceName, Source>;

/**
 * The background jobs of all sources, and the commands shared by those that todos can follow. Those are
 * refreshed in the order of `SOURCES`.
 */
export function sourcesFeature(core: Core, byName: Sources) {
  const scanned = SOURCE_NAMES.map((name) => byName[name]);
  return {
    jobs: [
      ...Object.values(byName).map((source) => refreshJob(core, source)),
      ...scanned.map((source) => scanJob(core, source)),
    ],
    handlers: {
      'sources.refresh': (_context, { ids }) => refresh(scanned, ids),
      'sources.scan': async (_context, { source }) => {
        const found = await byName[source].scan();
        return {
          ...found,
          skipped: found.skipped.map((each) => ({ ...each, why: withTitles(core.store, each.why) })),
        };
      },
      'sources.addSkipped': (context, { source, id }) => byName[source].addSkipped(context, id),
      'sources.consent': (_context, { source }) => byName[source].consent?.().then(() => null) ?? null,
      'sources.disconnect': (_context, { source }) => byName[source].disconnect().then(() => null),
    },
  } satisfies Feature;
}
