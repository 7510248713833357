import type { SyncName } from '../../../src-shared/contract';
import type { Decision } from '../../../src-shared/contract/proposals';
import { AppError } from '../../../src-shared/errors';
import type { Proposal } from '../../../src-shared/records/proposals';
import type { Context, Feature } from '../../kernel/core/feature';
import { findItem } from '../items/find';
import { needPending, proposals } from '../../kernel/records/proposals';
import { purgedIds } from '../../kernel/store/ids';
import { purge, unjournal } from '../../kernel/store/purge';
import type { Key, Store } from '../../kernel/store/store';
import { basisHolds } from './basis';
import { addsTodo, countProposals, listBatch, listProposals, viewProposal } from './list';
import { decide, withdrawStale } from './offer';
import { commandSubjects, proposalsRestingOn } from './subjects';
import { setTicks } from './ticks';

function needAllPending(store: Store, ids: string[]): Proposal[] {
  return [...new Map(ids.map((id) => needPending(store, id)).map((each) => [each.id, each])).values()];
}

function viewDecision(context: Context, proposal: Proposal, itemId = proposal.target): Decision {
  return { proposal: viewProposal(context, proposal), item: findItem(context, itemId ?? '') ?? null };
}

function approve(context: Context, { ids }: { ids: string[] }): Decision[] {
  const { store } = context;
  const batch = needAllPending(store, ids);
  // All are checked before any runs, since one of them may change the record that another rests on.
  for (const proposal of batch) {
    if (proposal.verb === 'ask') {
      throw new AppError(
        'needs-answer',
        `${proposal.target} is a question: did you do it, does it need a new date, or should it be dismissed?`,
      );
    }
    if (!basisHolds(store, proposal)) {
      throw new AppError(
        'conflict',
        `${proposal.target ?? commandSubjects(proposal).join(', ')} changed after this was proposed. Review it again.`,
      );
    }
  }
  const closed = new Set<string>();
  const carryOut = (proposal: Proposal): Decision => {
    if (proposal.target && (proposal.verb === 'complete' || proposal.verb === 'dismiss')) {
      // The sweep and an assistant may both propose a close, and a repeating reminder must advance only once.
      if (closed.has(proposal.target)) return viewDecision(context, decide(context, proposal, 'withdrawn'));
      closed.add(proposal.target);
    }
    const approved = decide(context, proposal, 'approved');
    const { command } = proposal;
    const runCommand = () =>
      // eslint-disable-next-line tend/import-direction -- A proposal may hold a command of any layer.
      command && context.run(command.name as SyncName, command.input);
    const result = store.because(proposal.why, () => store.madeFrom(proposal.key, runCommand));
    return viewDecision(context, approved, proposal.target ?? (result as { id?: string } | null)?.id);
  };
  // Removals come last, because a record in Trash would refuse the other changes and fail the batch.
  const ordered = batch.toSorted((a, b) => Number(a.verb === 'remove') - Number(b.verb === 'remove'));
  const decisions = new Map(ordered.map((proposal) => [proposal, carryOut(proposal)]));
  return batch.flatMap((proposal) => decisions.get(proposal) ?? []);
}

/**
 * Deletes the proposals about purged records, and withdraws those that had one as their witness. One that the
 * sweep learns from is kept, without its text.
 */
function forgetPurged(context: Context): void {
  const { store } = context;
  const gone = purgedIds(store);
  const isGone = new Set(gone);
  const keys: (Key | null)[] = [];
  for (const proposal of proposalsRestingOn(store, gone, `title != ''`)) {
    if ([proposal.target ?? '', ...commandSubjects(proposal)].some((id) => isGone.has(id)))
      keys.push(proposals.keyOf(proposal.id));
    else if (proposal.status === 'pending') decide(context, proposal, 'withdrawn');
  }
  const about = `SELECT id FROM proposals WHERE id IN (${keys.join()})`;
  purge(store, proposals, `${about} AND (traits = '[]' OR status IN ('pending', 'withdrawn'))`, {});
  unjournal(store, 'proposals', about, {});
  store.runUnjournalled(`UPDATE proposals SET title = '', why = '', command = NULL WHERE id IN (${about})`);
}

export const proposalFeature = {
  afterWrite: withdrawStale,
  afterPurge: forgetPurged,
  handlers: {
    'proposals.list': listProposals,
    'proposals.count': countProposals,
    'proposals.batch': listBatch,
    'proposals.tick': async ({ core }, { ids, ticked }) => {
      await core.bookkeepAndTell((store) => setTicks(store, needAllPending(store, ids), ticked));
      return null;
    },
    'proposals.approve': approve,
    'proposals.reject': (context, { ids }) =>
      needAllPending(context.store, ids).map((proposal) =>
        viewDecision(context, decide(context, proposal, 'rejected')),
      ),
    'proposals.edit': (context, { id, verb, ...fields }) => {
      const proposal = needPending(context.store, id);
      const { command } = proposal;
      if (
        !command ||
        (verb && command.name !== 'sweep.close') ||
        (Object.keys(fields).length > 0 && !addsTodo(proposal))
      ) {
        throw new AppError('bad-input', `${proposal.id} cannot be changed in that way.`);
      }
      const input = { ...command.input, ...fields, ...(verb && { verb }) };
      const edited = proposals.update(context.store, proposal.id, {
        verb,
        title: fields.description,
        command: { ...command, input },
      });
      return viewProposal(context, edited);
    },
  },
} satisfies Feature;
