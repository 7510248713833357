// Remembers the jobs that failed and then passed on one commit, and the todos that investigate them.
import type { CheckedInput } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { refIn } from '../../../src-shared/text/github-ref';
import type { Item } from '../../../src-shared/records';
import type { FailingFlake, Flake, Job, PullDetails } from '../../../src-shared/records/github-details';
import { oneLine, shorten } from '../../../src-shared/text';
import type { ItemView } from '../../../src-shared/rules/views';
import type { Context } from '../../kernel/core/feature';
import { viewOf } from '../../kernel/records/item-views';
import { items } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { connectedHost, hostPrefix } from './keys';

const MOST_PER_REPOSITORY = 200;

type JobName = Pick<Job, 'name' | 'workflow'>;
type Remembered = Flake & { todoUid?: string };

const flakesKey = (store: Store, repository: string) =>
  `github.flakes:${hostPrefix(connectedHost(store))}${repository}`;
const recall = (store: Store, repository: string) =>
  store.recall<Remembered[]>(flakesKey(store, repository)) ?? [];
const isSameJob = (a: JobName, b: JobName) => a.name === b.name && a.workflow === b.workflow;

export function repositoryOf(pullUrl: string): string {
  const ref = refIn(pullUrl);
  return `${ref?.owner}/${ref?.repo}`.toLowerCase();
}

/** A run for another event builds other code, and a cancelled one proves nothing, so neither makes a flake. */
function flakesIn({ url, jobHistory }: PullDetails): Flake[] {
  return jobHistory.flatMap((failure, at) => {
    if (failure.result !== 'failed' || failure.unfinished) return [];
    const { name, workflow, commit, event } = failure;
    const pass = jobHistory
      .slice(at + 1)
      .find(
        (job) =>
          job.result === 'passed' && job.commit === commit && job.event === event && isSameJob(job, failure),
      );
    return pass
      ? { repository: repositoryOf(url), name, workflow, failure, passedAt: pass.at, pull: url }
      : [];
  });
}

export function rememberFlakes(store: Store, pulls: PullDetails[]): void {
  for (const flake of pulls.flatMap(flakesIn)) {
    const known = recall(store, flake.repository);
    const before = known.find((each) => isSameJob(each, flake));
    if (before && (before.passedAt ?? '') >= (flake.passedAt ?? '')) continue;
    const all = [...known.filter((each) => each !== before), { ...before, ...flake }];
    store.remember(flakesKey(store, flake.repository), all.slice(-MOST_PER_REPOSITORY));
  }
}

const openTodoFor = (store: Store, { todoUid = '' }: Remembered): Item | undefined =>
  items.where(store, 'uid = :todoUid AND done IS NULL AND trashed_at IS NULL', { todoUid })[0];

/** The known flakes among the jobs that fail now. */
export function failingFlakes(store: Store, pulls: PullDetails[]): FailingFlake[] {
  const failing = pulls.filter(({ jobs }) => jobs.some(({ result }) => result === 'failed'));
  return [...Map.groupBy(failing, ({ url }) => repositoryOf(url))].flatMap(([repository, inRepository]) => {
    const failed = inRepository
      .flatMap(({ jobs }) => jobs)
      .filter((job) => job.result === 'failed' && !job.unfinished);
    return recall(store, repository)
      .filter((flake) => failed.some((job) => isSameJob(job, flake)))
      .map((flake) => ({ ...flake, trackedBy: openTodoFor(store, flake)?.id ?? null }));
  });
}

/** The flake that a todo was made to investigate. */
export function flakeTrackedBy(store: Store, { uid, links }: Item): Flake | undefined {
  const pull = links.find((link) => refIn(link));
  return pull ? recall(store, repositoryOf(pull)).find(({ todoUid }) => todoUid === uid) : undefined;
}

export function trackedFlake({ store }: Context, { id }: { id: string }): Flake | null {
  const todo = items.get(store, id);
  return (todo && flakeTrackedBy(store, todo)) ?? null;
}

export function trackFlake({ store, now, run }: Context, job: CheckedInput<'github.trackFlake'>): ItemView {
  const repository = job.repository.toLowerCase();
  const known = recall(store, repository);
  const flake = known.find((each) => isSameJob(each, job));
  if (!flake) throw new AppError('not-found', `Tend has not seen “${job.name}” flake in ${repository}.`);
  const existing = openTodoFor(store, flake);
  if (existing) return viewOf({ store, now }, existing);

  const { failure, pull } = flake;
  const todo = run('items.add', {
    description: `Investigate the flaky job “${shorten(oneLine(flake.name), 100)}” in ${repository}`,
    priority: 'P3',
    labels: ['flake'],
    links: [failure.url ?? [], pull].flat(),
    notes: `It failed and then passed on commit ${failure.commit.slice(0, 7)}. Find the cause and fix it on a separate branch, so that the pull request stays as it is.`,
  });
  flake.todoUid = todo.uid;
  store.remember(flakesKey(store, repository), known);
  return todo;
}
