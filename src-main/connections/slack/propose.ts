import type { ScanSummary } from '../../../src-shared/contract/sources';
import { LIMITS } from '../../../src-shared/limits';
import type { Item } from '../../../src-shared/records';
import type { Proposal } from '../../../src-shared/records/proposals';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Due } from '../../../src-shared/time/day';
import type { Context } from '../../kernel/core/feature';
import { addsTodo, viewProposal } from '../../features/proposals/list';
import { commandOf, offer } from '../../features/proposals/offer';
import { setTicks } from '../../features/proposals/ticks';
import { items } from '../../kernel/records/items';
import { pendingFor, proposals } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import { markTitleProvisional, proposalKeyOf } from '../github';
import { skippedId } from '../sources/skipped';
import { draftsOf, type Draft, type Found } from './draft';
import { knownRefs, ownerFinder, REFUSED, settledMessages, WAITING } from './known';
import { OpenTasks } from './open-tasks';
import { changeTo } from './tracked';

/** One pull request gets one proposal, which then carries the message too. */
function join(
  { store }: Context,
  { id, command }: Proposal,
  todo: { links: string[]; notes: string },
  due: Due | null,
): void {
  if (!command) return;
  const had = command.input as { links?: string[]; notes?: string; due?: Due | null };
  const links = [...new Set([...(had.links ?? []), ...todo.links])];
  const notes = [had.notes, todo.notes].filter(Boolean).join('\n\n');
  proposals.update(store, id, {
    command: { ...command, input: { ...had, links, notes, due: had.due ?? due } },
  });
}

/** A new proposal, or why none was made. */
type Outcome = Proposal | string;

/** A review's thread says when it is ready again, so its todo gets the link. An Undo of that stands. */
function attachLink({ store }: Context, owner: Item, { todo }: Draft, { key }: Found): boolean {
  const attached = `slack.attached:${owner.uid}:${key}`;
  if (
    owner.type !== 'Review' ||
    todo.type !== 'Review' ||
    owner.done ||
    owner.trashedAt ||
    store.recall(attached)
  )
    return false;
  store.remember(attached, true);
  store.because('You saved this request in Slack', () =>
    items.update(store, owner.id, {
      links: [...new Set([...owner.links, ...todo.links])].slice(0, LIMITS.labels),
    }),
  );
  return true;
}

function proposeChange(context: Context, owner: Item, draft: Draft, found: Found): Outcome {
  const change = changeTo(context.store, owner, draft, found);
  const key = `slack-change:${owner.uid}`;
  // Changing the todo would withdraw the proposal that is waiting.
  const isWaiting = pendingFor(context.store, key) !== undefined;
  if (!change) {
    const isAttached = !isWaiting && attachLink(context, owner, draft, found);
    return `Tracked by ${owner.id}${isAttached ? ', which now links this message' : ''}`;
  }
  if (isWaiting) return WAITING;
  const offered = offer(context, {
    source: 'slack',
    key,
    fingerprint: found.key,
    target: owner.id,
    title: change.title,
    why: found.why,
    verb: 'change',
    command: commandOf('items.update', change.input),
  });
  return offered ?? REFUSED;
}

export function proposeTodo(
  context: Context,
  { todo, ref }: Draft,
  { key: messageKey, due, why }: Pick<Found, 'key' | 'due' | 'why'>,
): Outcome {
  const { store } = context;
  const key = ref ? proposalKeyOf(context.store, ref) : messageKey;
  const pending = pendingFor(store, key);
  if (pending) {
    if (addsTodo(pending)) join(context, pending, todo, due);
    return WAITING;
  }
  const command = commandOf('items.add', { ...todo, due });
  const offered = offer(context, {
    source: 'slack',
    key,
    title: todo.description,
    why,
    verb: 'add',
    command,
  });
  if (offered && ref) markTitleProvisional(store, ref, todo.description);
  return offered ?? REFUSED;
}

export function proposeMessages(context: Context, messages: Found[]): Omit<ScanSummary, 'warnings'> {
  const { store } = context;
  const summary: Omit<ScanSummary, 'warnings'> = { proposals: [], skipped: [] };
  if (messages.length === 0) return summary;
  const { guidelines } = readSettings(store);
  const settled = settledMessages(store);
  const ownerOf = ownerFinder(store);
  const isKnown = knownRefs(store);
  const tasks = new OpenTasks(context);

  function propose(draft: Draft, found: Found): Outcome {
    const owner = draft.ref && ownerOf(draft.ref);
    if (owner) return proposeChange(context, items.need(store, owner.id), draft, found);
    const repeated = !draft.ref && tasks.repeatedBy(found);
    return repeated ? `The same topic as ${repeated}` : proposeTodo(context, draft, found);
  }

  for (const found of messages) {
    const drafts = draftsOf(found, guidelines, isKnown);
    for (const [at, draft] of drafts.entries()) {
      const outcome = settled.get(found.key) ?? propose(draft, found);
      if (typeof outcome === 'string') {
        // A number after the message's id picks one of its several drafts.
        const id = skippedId(found.key) + (drafts.length > 1 ? `.${at + 1}` : '');
        summary.skipped.push({ id, title: shorten(oneLine(draft.todo.description), 100), why: outcome });
        continue;
      }
      if (found.isUnlisted) setTicks(store, [outcome], false);
      tasks.add({
        id: outcome.id,
        title: outcome.title,
        text: found.text,
        due: found.due,
        origin: found.why,
      });
      summary.proposals.push(viewProposal(context, outcome));
    }
  }
  return summary;
}
