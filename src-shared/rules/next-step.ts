import { refIn, refLabel } from '../text/github-ref';
import type { Item } from '../records';
import type { PullAction, PullSummary } from '../records/github';
import type { Move } from '../records/move';
import { STAGE_STEPS } from '../records/stages';
import { AGENT_STEPS } from './agent-move';
import { isBlocked, withoutBlocked } from './blocked';
import { actionHint } from './label';
import { pullStep, type PullStep } from './pull-step';
import { WITHDRAWN } from './review-events';
import { describeWait, isParked } from './wait';

export interface NextStep {
  text: string;
  /** What Tend can do about it on GitHub, after a confirmation. */
  action: { kind: PullAction; url: string } | null;
  /** Only waiting is left. */
  waiting?: boolean;
}

/** `status` is the one in force. */
type ItemState = Pick<
  Item,
  'type' | 'status' | 'done' | 'checklist' | 'observed' | 'work' | 'wait' | 'waitState' | 'stage'
>;

/** For a pull request that GitHub has not been asked about, by the hint that its status gives. */
const BY_HINT: Record<string, string> = {
  'Finish draft': 'Finish the draft and mark it ready for review',
  'Fix CI': 'Fix CI, or re-run it if it is a flake',
  'Fix conflicts': 'Resolve the merge conflicts',
  'Address review': 'Address the review, then ask for another',
  Queued: 'Wait for the merge queue',
  Merge: 'Merge it',
  Merged: 'Mark it done',
  Closed: 'Mark it done',
};

const AUTHORS_TURN: PullStep = { text: 'Wait for its author', action: null, waiting: true };
const REVIEW: PullStep = { text: 'Review it', action: null, waiting: false };

function stepOn(pull: PullSummary, { type }: ItemState, move: Move | undefined): PullStep {
  if (move?.kind === 'review') return REVIEW;
  if (!pull.mine && type !== 'PR') return AUTHORS_TURN;
  return pullStep(pull);
}

/** The step on the pull request with the current move or, without one, on the first that leaves work to do. */
function pressingPull(item: ItemState, current: Move | null): NextStep | null {
  const { type, observed } = item;
  const steps = (observed?.pulls ?? [])
    .filter(({ state }) => state === 'open')
    .map((pull) => {
      const move = observed?.moves?.find(({ url, kind }) => url === pull.url && kind !== 'reply');
      return { url: pull.url, ...stepOn(pull, item, move) };
    });
  const first =
    steps.find(({ url }) => url === current?.url) ?? steps.find(({ waiting }) => !waiting) ?? steps[0];
  if (!first) return null;
  const { url, text, action, waiting } = first;
  const ref = type === 'PR' ? undefined : refIn(url);
  return { text: ref ? `${refLabel(ref)}: ${text}` : text, action: action && { kind: action, url }, waiting };
}

/** The next step of a todo that has no steps, pull requests or stages. */
export const PLAIN_STEP = 'Do it, then mark it done';

function withoutPulls({ type, status, checklist, observed, work, stage }: ItemState): string {
  if (type === 'PR') return BY_HINT[actionHint(type, status) ?? ''] ?? 'Ask for a review';
  const started = Boolean(observed?.pulls.length || work?.pulls.length);
  if (type === 'Issue' && stage && !started) return STAGE_STEPS[stage];
  if (type === 'Issue')
    return started
      ? 'Close the issue, or open the next pull request'
      : 'Brainstorm and plan it, then open a draft pull request';
  if (type === 'Workstream' && !started && checklist.length > 0) return 'Add its next step, or mark it done';
  if (type === 'Workstream' && !work?.goal) return 'Write down its goal';
  if (type === 'Workstream' && !started) return 'Add its first step or pull request';
  if (type === 'Workstream' && !observed) return 'Finish its pull requests';
  if (type === 'Process' && checklist.length === 0) return 'Add its steps from a runbook';
  return type === 'General' && checklist.length === 0 ? PLAIN_STEP : 'Mark it done';
}

/** What to do next, by the current move and the lifecycle of the item's type. Null once it is done. */
export function nextStep(item: ItemState, move: Move | null): NextStep | null {
  if (item.done) return null;
  const plain = (text: string, waiting = false) => ({ text, action: null, waiting });
  const withAgent = move && AGENT_STEPS[move.kind];
  if (withAgent) return plain(withAgent, move.kind === 'await-agent');
  if (move?.kind === 'reply') return plain(`Reply to ${move.who.join(', ')}`);
  if (move?.kind === 'chase') return plain('Send a nudge');
  if (item.wait && isParked(item)) return plain(describeWait(item.wait), true);
  if (isBlocked(item.status)) {
    return plain(
      item.type === 'Review'
        ? 'Wait for the author'
        : `Wait: ${withoutBlocked(item.status) || 'someone else has to act'}`,
      true,
    );
  }
  if (item.type === 'Review' && move?.kind === 'await-author') return plain('Wait for the author', true);
  if (item.type === 'Review' && item.status === WITHDRAWN && !move)
    return plain('Close it, unless you still mean to review it');
  if (item.type === 'Review') return plain(item.observed?.note ? 'Review it again' : 'Review it');
  const pull = pressingPull(item, move);
  const step = item.checklist.find(({ done }) => !done);
  if (pull && !(pull.waiting && step)) return pull;
  return plain(step?.title ?? withoutPulls(item));
}
