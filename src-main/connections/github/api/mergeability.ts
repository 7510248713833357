import type { MergeState, PullSummary, Snapshot } from '../../../../src-shared/records/github';
import type { Account } from './account';
import { asFailure } from './failure';
import type { Look, Mergeability } from './nodes';
import { summariesIn } from './pull-summary';
import { mergeableQuery } from './queries';
import { hash, pullsOf } from './signature';
import type { Transport } from './transport';

const MERGE_STATES: Record<string, MergeState> = {
  CLEAN: 'clean',
  HAS_HOOKS: 'clean',
  UNSTABLE: 'unstable',
  BLOCKED: 'blocked',
  DRAFT: 'blocked',
  BEHIND: 'behind',
  DIRTY: 'dirty',
};

/**
 * What GitHub has worked out during one refresh about conflicts and branch protection, by address.
 * It computes both in the background and answers UNKNOWN meanwhile, when the earlier value stands.
 */
export class MergeVerdicts {
  private readonly conflicting = new Map<string, boolean>();
  private readonly states = new Map<string, MergeState>();
  /** The node ids of the pull requests that are still being worked out. */
  private readonly undecided = new Set<string>();

  note(look: Look): void {
    for (const pull of pullsOf(look)) {
      if (!this.decide(pull) && pull.state === 'OPEN') this.undecided.add(pull.id);
    }
  }

  private decide({ url, mergeable, mergeStateStatus }: Mergeability): boolean {
    const decided = mergeable === 'MERGEABLE' || mergeable === 'CONFLICTING';
    if (decided) this.conflicting.set(url, mergeable === 'CONFLICTING');
    const state = MERGE_STATES[mergeStateStatus ?? ''];
    if (state) this.states.set(url, state);
    return decided && mergeStateStatus !== 'UNKNOWN';
  }

  /** Asking is what starts GitHub's computation. What is still undecided waits for the next refresh. */
  async askAgain(transport: Transport, account: Account, most: number): Promise<void> {
    if (this.undecided.size === 0) return;
    await transport.pause();
    const ids = [...this.undecided].slice(0, most);
    type Rows = (Mergeability | null)[];
    try {
      const { data } = await transport.partial<{ nodes: Rows; more: Rows }>(mergeableQuery(account), {
        ids: ids.slice(0, 100),
        more: ids.slice(100),
      });
      for (const pull of [...data.nodes, ...data.more]) if (pull) this.decide(pull);
    } catch (error) {
      const failure = asFailure(error);
      if (!failure.slow && failure.trouble !== 'refused') throw failure;
    }
  }

  /** Applies the verdicts to a snapshot. A base branch that moves on is not activity, but a conflict is. */
  settle(snapshot: Snapshot): Snapshot {
    const apply = <T extends PullSummary>(pull: T): T => ({
      ...pull,
      conflicts: pull.state === 'open' && (this.conflicting.get(pull.url) ?? pull.conflicts),
      mergeState: pull.state === 'open' ? (this.states.get(pull.url) ?? pull.mergeState) : 'unknown',
    });
    const old = snapshot.facts;
    const facts = old.kind === 'pull' ? apply(old) : { ...old, pulls: old.pulls.map(apply) };
    const conflicts = summariesIn({ ...snapshot, facts }).map((pull) => pull.conflicts);
    return { ...snapshot, facts: { ...facts, activity: hash([snapshot.signature, conflicts]) } };
  }
}
