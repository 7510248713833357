// Fetches what a brief needs and a refresh does not keep: whole discussions, and the ends of failed jobs' logs.
import { messageOf } from '../../../src-shared/errors';
import { refIn } from '../../../src-shared/text/github-ref';
import type { BriefSources, Job } from '../../../src-shared/records/github-details';
import { items, needEditable } from '../../kernel/records/items';
import type { GitHub } from './api/client';
import type { Failure } from './api/failure';
import { readDetails } from './details';
import { flakeTrackedBy } from './flakes';
import { isOnHost, refsOf } from './links';
import { refresh } from './refresh';
import type { Session } from './session';

const MOST_DISCUSSIONS = 5;
const MOST_LOGS = 5;

interface FailedJob {
  pull: string;
  job: Job;
}

/** A log that has expired or is forbidden spoils only itself. Any other trouble ends the fetching. */
async function readLogs(client: GitHub, failed: FailedJob[], logs: BriefSources['logs']): Promise<void> {
  // A job that was cancelled usually only followed another's failure, so its log matters less.
  const inOrder = failed.toSorted((a, b) => Number(!!a.job.unfinished) - Number(!!b.job.unfinished));
  let asked = 0;
  for (const { pull, job } of inOrder) {
    const ref = refIn(pull);
    const id = /\/job\/(\d+)/.exec(job.url ?? '')?.[1];
    if (!job.url || !ref) continue;
    if (!job.runId || !id) logs[job.url] = { problem: 'It ran outside GitHub Actions.' };
    else if (++asked > MOST_LOGS) logs[job.url] = { problem: `A brief holds at most ${MOST_LOGS} logs.` };
    else
      logs[job.url] = await client.logEnd(ref, Number(id)).then(
        (end) => ({ end }),
        (error: Failure) => {
          if (error.trouble !== 'refused') throw error;
          return { problem: error.message };
        },
      );
  }
}

/** Call it in the session's turn. Trouble with GitHub becomes `problem`, beside whatever was read before it. */
export async function loadBriefSources(session: Session, given: string): Promise<BriefSources> {
  const { core, account } = session;
  const todo = needEditable(items.get(core.store, given), given);
  const flake = flakeTrackedBy(core.store, todo);
  const sources: BriefSources = { problem: null, discussions: {}, logs: {} };
  const isLinked = refsOf(todo).length > 0;
  if (!isLinked && !flake) return sources;
  if (!account.status()) return { ...sources, problem: 'GitHub is not connected.' };
  if (session.isPaused()) return { ...sources, problem: session.health.problem };

  try {
    const [failure] = isLinked ? (await refresh(session, [todo.id])).failed : [];
    if (failure) return { ...sources, problem: failure.error };
    const client = await session.client();
    const { issue, pulls } = readDetails(session, todo.id);
    const observed = items.get(core.store, todo.id)?.observed?.pulls ?? [];
    const open = pulls.filter(({ url }) =>
      observed.some((pull) => pull.url === url && pull.state === 'open'),
    );
    for (const { url } of [issue ?? [], open].flat().slice(0, MOST_DISCUSSIONS)) {
      const ref = refIn(url);
      if (ref) sources.discussions[url] = await client.discussion(ref);
    }
    const failed = open.flatMap(({ url, jobs }) =>
      jobs.filter(({ result }) => result === 'failed').map((job) => ({ pull: url, job })),
    );
    const flakeRef = refIn(flake?.pull);
    if (flake && flakeRef && isOnHost(flakeRef, account.api()))
      failed.push({ pull: flake.pull, job: flake.failure });
    await readLogs(client, failed, sources.logs);
  } catch (error) {
    sources.problem = messageOf(error);
  }
  return sources;
}
