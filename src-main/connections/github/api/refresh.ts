import type { Snapshot } from '../../../../src-shared/records/github';
import type { Account } from './account';
import { faultAt, inBatches, markForbiddenChecks, nodeAt, type Batching } from './batches';
import { failedBefore, needsThreadsOrJobs, toSnapshot } from './facts';
import { asFailure, NOT_FOUND, type Failure } from './failure';
import { isRedAndRunning } from './jobs';
import { MergeVerdicts } from './mergeability';
import { listed, type Item, type Look, type PullNode } from './nodes';
import { summariesIn } from './pull-summary';
import { itemsQuery, LINKED, lookQuery } from './queries';
import { lastRequestTo, requestsOn } from './reviews';
import { isUnchanged } from './signature';
import { hasEjection, readThreadsAndJobs, type ThreadsAndJobs, type WantedPull } from './threads-and-jobs';
import { MOST_TIMELINES, readTimelinesAgain } from './timelines';
import type { Transport } from './transport';
import type { BatchSizes, Fetched, Wanted } from './types';

const BATCH = { look: 100, items: MOST_TIMELINES, crowded: 4, threadsAndJobs: 50, mergeable: 200 };
const MOST_IDS = 100;
const LARGEST_NUMBER = 2 ** 31 - 1;

/** What a client learns in one refresh and uses in the next. */
export interface Learned {
  /** By key, why REST could not find an issue either, so that each costs one request once. */
  gone: Map<string, string>;
  batchSizes: BatchSizes;
}

interface Answered {
  wanted: Wanted;
  item: Item;
}

/** An item that has been fetched, and those of its pull requests whose threads and jobs it still needs. */
interface Unfinished extends Answered {
  pulls: WantedPull[];
}

const hasMorePulls = (look: Look) =>
  look.__typename === 'Issue' && (look.linked?.totalCount ?? 0) > listed(look.linked).length;

const pullsIn = (item: Item): PullNode[] => (item.__typename === 'Issue' ? listed(item.linked) : [item]);

/** A cheap look cannot see these jobs change, nor a re-run on the merge queue's commit. */
const hasHiddenJobs = (known: Snapshot) =>
  known.details?.some(isRedAndRunning) ||
  summariesIn(known).some(
    ({ leftQueue, canRerun, failingJobs }) =>
      leftQueue?.reason === 'checks' && (canRerun || !failingJobs?.length),
  );

/** One refresh: a cheap look at what is known, then a full fetch of what is new or differs. */
class Refresh {
  readonly found = new Map<string, Snapshot>();
  readonly failed = new Map<string, string>();
  readonly verdicts = new MergeVerdicts();
  /** The items whose timelines may lack events, and how many of those timelines to read again at once. */
  private readonly doubted = new Map<number, Answered[]>([
    [MOST_TIMELINES, []],
    [1, []],
  ]);
  private readonly unfinished: Unfinished[] = [];
  private readonly lists = new Map<string, ThreadsAndJobs>();
  private readonly fail = ({ key }: { key: string }, { message }: Failure) => this.failed.set(key, message);

  constructor(
    private readonly transport: Transport,
    private readonly account: Account,
    private readonly learned: Learned,
  ) {}

  async run(wanted: Wanted[]): Promise<void> {
    // GraphQL would refuse the whole batch over one number that is too large.
    const possible = wanted.filter(({ number }) => Number.isInteger(number) && number <= LARGEST_NUMBER);
    await this.look(possible.filter(({ known, force }) => known && !force && !hasHiddenJobs(known)));
    const stale = possible.filter(({ key }) => !this.found.has(key) && !this.failed.has(key));
    const first = await this.fetch(stale, LINKED.usual);
    const moved = await this.locate(first.missing);
    await this.fetch([...first.crowded, ...moved], LINKED.most);
    await this.readDoubted();
    await this.readLists();
    await this.verdicts.askAgain(
      this.transport,
      this.account,
      this.learned.batchSizes.look ?? BATCH.mergeable,
    );
  }

  private async look(rows: Wanted[]): Promise<void> {
    const isIssue = ({ known }: Wanted) => known?.facts.kind === 'issue';
    const send = async (batch: Wanted[]) => {
      const answer = await this.transport.partial<{ nodes: (Look | null)[] }>(
        lookQuery(this.account, batch.some(isIssue)),
        { ids: batch.map(({ known }) => known?.nodeId) },
      );
      markForbiddenChecks(answer);
      batch.forEach(({ key, known }, row) => {
        const look = nodeAt(answer, row);
        // A node that is not found may live on under another id.
        if (look === NOT_FOUND || !known) return;
        if (typeof look === 'string') return void this.failed.set(key, look);
        if (hasMorePulls(look) || !isUnchanged(look, this.account.login, known)) return;
        this.verdicts.note(look);
        this.found.set(key, known);
      });
    };
    const pullsFirst = rows.toSorted((a, b) => Number(isIssue(a)) - Number(isIssue(b)));
    const fits = (batch: Wanted[]) =>
      batch.flatMap(({ known }) => (known ? summariesIn(known) : [])).length <= MOST_TIMELINES;
    await this.inBatches('look', pullsFirst, { size: BATCH.look, fits, send, fail: this.fail });
  }

  private async fetch(rows: Wanted[], linked: number) {
    const { login } = this.account;
    const missing: Wanted[] = [];
    const crowded: Wanted[] = [];
    const send = async (batch: Wanted[]) => {
      const variables: Record<string, string | number> = { me: login };
      batch.forEach(({ owner, repo, number }, row) =>
        Object.assign(variables, { [`o${row}`]: owner, [`r${row}`]: repo, [`n${row}`]: number }),
      );
      const answer = await this.transport.partial<Record<string, { item: Item | null } | null>>(
        itemsQuery(this.account, batch.length, linked),
        variables,
      );
      markForbiddenChecks(answer);
      const timelines = Object.values(answer.data).flatMap((each) => (each?.item ? pullsIn(each.item) : []));
      batch.forEach((wanted, row) => {
        const repository = answer.data[`i${row}`];
        const item = repository?.item;
        const fault = faultAt(answer, `i${row}`);
        if (fault || !item) {
          this.failed.set(wanted.key, fault ?? NOT_FOUND);
          if (repository && !item && fault === NOT_FOUND) missing.push(wanted);
        } else if (linked < LINKED.most && hasMorePulls(item)) {
          crowded.push(wanted);
        } else if (timelines.length > MOST_TIMELINES) {
          this.doubted.get(MOST_TIMELINES)?.push({ wanted, item });
        } else if (timelines.length > 1 && pullsIn(item).some((pull) => this.lacksRequestEvent(pull))) {
          this.doubted.get(1)?.push({ wanted, item });
        } else {
          this.accept(wanted, item);
        }
      });
    };
    const size = linked < LINKED.most ? BATCH.items : BATCH.crowded;
    await this.inBatches('items', rows, { size, send, fail: this.fail });
    return { missing, crowded };
  }

  private lacksRequestEvent(pull: PullNode): boolean {
    const { login } = this.account;
    return requestsOn(pull).some(({ name }) => name === login) && !lastRequestTo(login, pull);
  }

  private async readDoubted(): Promise<void> {
    for (const [size, rows] of this.doubted) {
      const pulls = rows.flatMap(({ item }) => pullsIn(item));
      const faults = await readTimelinesAgain(this.transport, this.account, pulls, size);
      for (const { wanted, item } of rows) {
        const fault = pullsIn(item)
          .map(({ id }) => faults.get(id))
          .find(Boolean);
        if (fault) this.failed.set(wanted.key, fault);
        else this.accept(wanted, item);
      }
    }
  }

  /** Only REST follows an issue that was transferred to another repository. */
  private async locate(missing: Wanted[]): Promise<Wanted[]> {
    const moved: Wanted[] = [];
    for (const wanted of missing.filter(({ known }) => known?.facts.kind !== 'pull')) {
      const { key, owner, repo, number, force } = wanted;
      const cause = force ? undefined : this.learned.gone.get(key);
      if (cause) {
        this.failed.set(key, cause);
        continue;
      }
      try {
        const { data } = await this.transport.rest((octokit) =>
          octokit.issues.get({ owner, repo, issue_number: number }),
        );
        const [, newOwner = owner, newRepo = repo] = new URL(data.html_url).pathname.split('/');
        moved.push({ ...wanted, owner: newOwner, repo: newRepo, number: data.number });
        this.failed.delete(key);
      } catch (error) {
        const failure = asFailure(error);
        if (failure.trouble !== 'refused') throw failure;
        if (failure.status === 404 || failure.status === 410) this.learned.gone.set(key, failure.message);
        this.fail(wanted, failure);
      }
    }
    return moved;
  }

  /** An item stays out of `found` until its lists are read, or its signature would hide a missed reply. */
  private accept(wanted: Wanted, item: Item): void {
    this.verdicts.note(item);
    const everyJob = wanted.force ?? false;
    const pulls = pullsIn(item)
      .filter((pull) =>
        pull.state === 'OPEN'
          ? everyJob || needsThreadsOrJobs(pull, wanted.known)
          : failedBefore(pull, wanted.known),
      )
      .map((pull) => ({ pull, everyJob }));
    if (pulls.length > 0) this.unfinished.push({ wanted, item, pulls });
    else this.finish(wanted, item);
  }

  private finish({ key, known }: Wanted, item: Item): void {
    this.found.set(key, toSnapshot(item, this.lists, this.account.login, known));
  }

  private async readLists(): Promise<void> {
    const faults = new Map<string, string>();
    const send = async (batch: WantedPull[]) => {
      for (const [id, read] of await readThreadsAndJobs(this.transport, batch)) {
        if (typeof read === 'string') faults.set(id, read);
        else this.lists.set(id, read);
      }
    };
    const fail = ({ pull }: WantedPull, { message }: Failure) => faults.set(pull.id, message);
    const rows = [
      ...new Map(this.unfinished.flatMap(({ pulls }) => pulls).map((row) => [row.pull.id, row])).values(),
    ];
    // Issues can bring more pull requests than there are items, and larger batches keep those to four requests.
    const size = Math.min(MOST_IDS, Math.max(BATCH.threadsAndJobs, Math.ceil(rows.length / 4)));
    const fits = (batch: WantedPull[]) => batch.length <= MOST_TIMELINES || !hasEjection(batch);
    try {
      await this.inBatches('threadsAndJobs', rows, { size, fits, send, fail });
    } finally {
      for (const { wanted, item, pulls } of this.unfinished) {
        const fault = pulls.map(({ pull }) => faults.get(pull.id)).find(Boolean);
        if (fault) this.failed.set(wanted.key, fault);
        else if (pulls.every(({ pull }) => this.lists.has(pull.id))) this.finish(wanted, item);
      }
    }
  }

  /** Sends batches no larger than GitHub last managed for this kind of query. */
  private inBatches<Row>(kind: keyof BatchSizes, rows: Row[], batching: Batching<Row>): Promise<void> {
    const { batchSizes } = this.learned;
    const size = Math.min(batching.size, batchSizes[kind] ?? Infinity);
    return inBatches(rows, { ...batching, size, remember: (smaller) => (batchSizes[kind] = smaller) });
  }
}

export async function refresh(
  transport: Transport,
  connect: () => Promise<Account>,
  learned: Learned,
  wanted: Wanted[],
): Promise<Fetched> {
  const result: Fetched = { found: new Map(), failed: new Map(), stopped: null, budget: null };
  let run: Refresh | undefined;
  try {
    if (wanted.length > 0) {
      run = new Refresh(transport, await connect(), learned);
      await run.run(wanted);
    }
  } catch (error) {
    result.stopped = asFailure(error);
  }
  for (const { key } of wanted) {
    const snapshot = run?.found.get(key);
    if (run && snapshot) result.found.set(key, run.verdicts.settle(snapshot));
    else result.failed.set(key, run?.failed.get(key) ?? result.stopped?.message ?? NOT_FOUND);
  }
  return { ...result, budget: transport.budget };
}
