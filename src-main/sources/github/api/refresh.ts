import type { Snapshot } from '../../../../src-shared/records/github';
import type { Account } from './account';
import { faultAt, inBatches, nodeAt } from './batches';
import { isUnchanged, latestReply, pullsOf, settle, toSnapshot } from './facts';
import { asFailure, NOT_FOUND, type Failure } from './failure';
import { listed, type Item, type Look, type ThreadsNode } from './nodes';
import { itemsQuery, LINKED, lookQuery, MERGEABLE, THREADS } from './queries';
import type { Transport } from './transport';
import type { Fetched, Wanted } from './types';

/** For 200 new items: 1 request for the viewer, 10 for items, 4 at most for threads and 1 for mergeability. */
const BATCH = { look: 100, items: 20, crowded: 4, threads: 50, mergeable: 200 };
const LARGEST_NUMBER = 2 ** 31 - 1;
const MOST_THREAD_PAGES = 10;

interface Blocked {
  key: string;
  snapshot: Snapshot;
}

const hasMorePulls = (look: Look) =>
  look.__typename === 'Issue' && (look.linked?.totalCount ?? 0) > listed(look.linked).length;

const awaitsReply = ({ facts }: Snapshot) =>
  facts.kind === 'pull' &&
  facts.state === 'open' &&
  !facts.mine &&
  facts.myReview !== null &&
  facts.myReview.verdict !== 'approved';

/** One refresh: a cheap look at what is known, then a full fetch of what is new or differs. */
class Refresh {
  readonly found = new Map<string, Snapshot>();
  readonly failed = new Map<string, string>();
  readonly conflicting = new Map<string, boolean>();
  /** Node ids of pull requests whose mergeability GitHub is still working out. */
  private readonly undecided = new Set<string>();
  private readonly fail = ({ key }: { key: string }, { message }: Failure) => this.failed.set(key, message);

  constructor(
    private readonly transport: Transport,
    private readonly account: Account,
    private readonly gone: Map<string, string>,
  ) {}

  async run(wanted: Wanted[]): Promise<void> {
    // GraphQL would refuse the whole batch over one number that is too large.
    const possible = wanted.filter(({ number }) => Number.isInteger(number) && number <= LARGEST_NUMBER);
    await this.look(possible.filter(({ known, force }) => known && !force));
    const stale = possible.filter(({ key }) => !this.found.has(key) && !this.failed.has(key));
    const blocked: Blocked[] = [];
    const first = await this.fetch(stale, LINKED.usual, blocked);
    const moved = await this.locate(first.missing);
    await this.fetch([...first.crowded, ...moved], LINKED.most, blocked);
    await this.readReplies(blocked);
    await this.askMergeableAgain();
  }

  private async look(rows: Wanted[]): Promise<void> {
    const isIssue = ({ known }: Wanted) => known?.facts.kind === 'issue';
    const send = async (batch: Wanted[]) => {
      const answer = await this.transport.partial<{ nodes: (Look | null)[] }>(
        lookQuery(this.account, batch.some(isIssue)),
        { ids: batch.map(({ known }) => known?.nodeId) },
      );
      batch.forEach(({ key, known }, row) => {
        const look = nodeAt(answer, row);
        // A node that is not found may live on under another id.
        if (look === NOT_FOUND || !known) return;
        if (typeof look === 'string') return void this.failed.set(key, look);
        if (hasMorePulls(look) || !isUnchanged(look, this.account.login, known)) return;
        this.noteMergeable(look);
        this.found.set(key, known);
      });
    };
    const pullsFirst = rows.toSorted((a, b) => Number(isIssue(a)) - Number(isIssue(b)));
    await inBatches(pullsFirst, BATCH.look, send, this.fail);
  }

  private async fetch(rows: Wanted[], linked: number, blocked: Blocked[]) {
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
      batch.forEach((wanted, row) => {
        const repository = answer.data[`i${row}`];
        const item = repository?.item;
        const fault = faultAt(answer, `i${row}`);
        if (fault || !item) {
          this.failed.set(wanted.key, fault ?? NOT_FOUND);
          if (repository && !item && fault === NOT_FOUND) missing.push(wanted);
        } else if (linked < LINKED.most && hasMorePulls(item)) {
          crowded.push(wanted);
        } else {
          const snapshot = toSnapshot(item, login, wanted.known);
          this.noteMergeable(item);
          // Kept out of `found` until its threads are read, or the signature would hide a missed reply.
          if (awaitsReply(snapshot)) blocked.push({ key: wanted.key, snapshot });
          else this.found.set(wanted.key, snapshot);
        }
      });
    };
    await inBatches(rows, linked < LINKED.most ? BATCH.items : BATCH.crowded, send, this.fail);
    return { missing, crowded };
  }

  /** Only REST follows an issue that was transferred to another repository. */
  private async locate(missing: Wanted[]): Promise<Wanted[]> {
    const moved: Wanted[] = [];
    for (const wanted of missing.filter(({ known }) => known?.facts.kind !== 'pull')) {
      const { key, owner, repo, number, force } = wanted;
      const cause = force ? undefined : this.gone.get(key);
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
        if (failure.status === 404 || failure.status === 410) this.gone.set(key, failure.message);
        this.fail(wanted, failure);
      }
    }
    return moved;
  }

  private async readReplies(blocked: Blocked[]): Promise<void> {
    const ask = (rows: Blocked[], before: string | null) =>
      this.transport.partial<{ nodes: (ThreadsNode | null)[] }>(THREADS, {
        ids: rows.map(({ snapshot }) => snapshot.nodeId),
        count: before ? 100 : 50,
        before,
      });
    const send = async (batch: Blocked[]) => {
      const answer = await ask(batch, null);
      for (const [row, one] of batch.entries()) {
        const pages: ThreadsNode[] = [];
        let page = nodeAt(answer, row);
        while (typeof page !== 'string') {
          const { hasPreviousPage, startCursor } = page.reviewThreads.pageInfo;
          if (pages.push(page) === MOST_THREAD_PAGES || !hasPreviousPage) break;
          page = nodeAt(await ask([one], startCursor), 0);
        }
        const { key, snapshot } = one;
        if (typeof page === 'string') this.failed.set(key, page);
        else if (snapshot.facts.kind === 'pull') {
          this.found.set(key, { ...snapshot, facts: { ...snapshot.facts, reply: latestReply(pages) } });
        }
      }
    };
    await inBatches(blocked, BATCH.threads, send, this.fail);
  }

  private noteMergeable(look: Look): void {
    for (const pull of pullsOf(look)) {
      if (!this.decide(pull) && pull.state === 'OPEN') this.undecided.add(pull.id);
    }
  }

  private decide({ url, mergeable }: { url: string; mergeable: string }): boolean {
    const decided = mergeable === 'MERGEABLE' || mergeable === 'CONFLICTING';
    if (decided) this.conflicting.set(url, mergeable === 'CONFLICTING');
    return decided;
  }

  /** Asking is what starts GitHub's computation. What is still undecided waits for the next refresh. */
  private async askMergeableAgain(): Promise<void> {
    if (this.undecided.size === 0) return;
    await this.transport.pause();
    const ids = [...this.undecided].slice(0, BATCH.mergeable);
    type Rows = ({ url: string; mergeable: string } | null)[];
    try {
      const { data } = await this.transport.partial<{ nodes: Rows; more: Rows }>(MERGEABLE, {
        ids: ids.slice(0, 100),
        more: ids.slice(100),
      });
      for (const pull of [...data.nodes, ...data.more]) if (pull) this.decide(pull);
    } catch (error) {
      const failure = asFailure(error);
      if (!failure.slow && failure.trouble !== 'refused') throw failure;
    }
  }
}

/** `gone` remembers, by key, the issues that REST could not find either, so that each costs one request once. */
export async function refresh(
  transport: Transport,
  connect: () => Promise<Account>,
  gone: Map<string, string>,
  wanted: Wanted[],
): Promise<Fetched> {
  const result: Fetched = { viewer: null, found: new Map(), failed: new Map(), stopped: null, budget: null };
  let run: Refresh | undefined;
  try {
    if (wanted.length > 0) {
      const account = await connect();
      result.viewer = account.login;
      run = new Refresh(transport, account, gone);
      await run.run(wanted);
    }
  } catch (error) {
    result.stopped = asFailure(error);
  }
  for (const { key } of wanted) {
    const snapshot = run?.found.get(key);
    if (run && snapshot) result.found.set(key, settle(snapshot, run.conflicting));
    else result.failed.set(key, run?.failed.get(key) ?? result.stopped?.message ?? NOT_FOUND);
  }
  return { ...result, budget: transport.budget };
}
