import { contract, type CheckedInput, type Output, type SyncName } from '../../../src-shared/contract';
import { AppError, messageOf } from '../../../src-shared/errors';
import type { Proposal, ProposalVerb } from '../../../src-shared/records/proposals';
import { oneLine, plural, shorten } from '../../../src-shared/text';
import { fieldInWords } from '../../../src-shared/time/date-words';
import { needItem } from '../../features/items/find';
import { targetFingerprint } from '../../features/proposals/basis';
import { viewProposal } from '../../features/proposals/list';
import { offer, wasRejected, type Offer } from '../../features/proposals/offer';
import type { Context, TaskContext } from '../../kernel/core/feature';
import { items } from '../../kernel/records/items';
import { proposals } from '../../kernel/records/proposals';
import { digest } from '../../platform/digest';

type Change = CheckedInput<'board.propose'>['changes'][number];

/** What each verb runs when it is approved, and the kind of record that it takes as its target. */
const VERBS: Record<Change['verb'], { runs: SyncName; verb: ProposalVerb; on?: 'reminder' | 'item' }> = {
  complete_reminder: { runs: 'sweep.close', verb: 'complete', on: 'reminder' },
  dismiss_reminder: { runs: 'sweep.close', verb: 'dismiss', on: 'reminder' },
  update_reminder: { runs: 'board.update', verb: 'change', on: 'reminder' },
  create_reminder: { runs: 'board.create', verb: 'add' },
  complete_todo: { runs: 'items.complete', verb: 'complete', on: 'item' },
  update_todo: { runs: 'items.update', verb: 'change', on: 'item' },
  add_todo: { runs: 'items.add', verb: 'add' },
  add_note: { runs: 'board.note', verb: 'change', on: 'item' },
  create_list: { runs: 'lists.create', verb: 'add' },
};

const FIELD_NAMES: Record<string, string> = {
  dueAt: 'due',
  caseId: 'todo',
  body: 'note',
  tasks: 'checklist',
  formatNotes: 'format',
};

function valueWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueWords).join(', ') || 'none';
  if (value === null || value === '') return '(cleared)';
  if (typeof value === 'string') return oneLine(value);
  if (typeof value === 'object' && 'title' in value)
    return `${'done' in value && value.done ? '✓ ' : ''}${String(value.title)}`;
  return JSON.stringify(value);
}

/** The user sees every field that would be set, in Tend's words rather than the assistant's. */
const fieldWords = (payload: Change['payload']) =>
  Object.entries(payload).map(
    ([name, value]) =>
      `${FIELD_NAMES[name] ?? name} → ${shorten(fieldInWords(name, valueWords(value)), 300)}`,
  );

const whyOf = (payload: Change['payload'], reason: string) =>
  [...fieldWords(payload), `“${reason}”`].join(' · ');

function creation({ verb, payload }: Change) {
  if (verb === 'create_list') {
    const { name, ...rest } = payload;
    return { title: `Create the list “${String(name)}”`, shown: rest };
  }
  const { [verb === 'add_todo' ? 'description' : 'title']: title, ...rest } = payload;
  return { title: `${verb === 'create_reminder' ? 'Reminder: ' : ''}${oneLine(String(title))}`, shown: rest };
}

function offerFor(context: Context, change: Change): Offer {
  const { runs, verb, on } = VERBS[change.verb];
  const { payload, reason } = change;
  const closes = verb === 'complete' || verb === 'dismiss';
  if ('id' in payload || 'expectedVersion' in payload)
    throw new AppError('bad-input', 'The id goes in “target”, not in the payload.');
  if (!on) {
    const { title, shown } = creation(change);
    const why = whyOf(shown, reason);
    return {
      source: 'agent',
      key: `agent:${digest(title.toLowerCase())}`,
      verb,
      title,
      why,
      command: { name: runs, input: payload },
    };
  }
  if (!change.target) throw new AppError('bad-input', 'It needs a target.');
  const item = needItem(context, change.target);
  const { id } = item;
  if (on !== 'item' && item.kind !== on) throw new AppError('bad-input', `${id} is not a ${on}.`);
  if (closes && item.done) throw new AppError('bad-input', `${id} is already closed.`);
  if (closes === Object.keys(payload).length > 0)
    throw new AppError('bad-input', closes ? 'It takes no payload.' : 'Its payload is empty.');
  const closing = runs === 'items.complete' ? { ids: [id] } : { id, verb, why: reason, approved: true };
  const todo = item.kind === 'todo' ? item : items.get(context.store, item.todoId ?? '');
  const key = `agent:${item.uid}:${closes ? 'close' : digest(payload)}`;
  return {
    source: 'agent',
    key,
    fingerprint: targetFingerprint(context.store, { verb, target: id }),
    target: id,
    verb,
    title: item.title || item.label,
    why: `${verb === 'dismiss' && item.repeat ? 'Ends the series · ' : ''}${whyOf(payload, reason)}`,
    pinned: item.starred || (todo !== undefined && (todo.starred || todo.ownPriority <= 'P1')),
    command: { name: runs, input: closes ? closing : { ...payload, id } },
  };
}

const REHEARSED = Symbol('rehearsed');

/** Runs the command and rolls it back, so that a proposal which could never be approved is refused now. */
async function rehearse(
  { core, actor }: TaskContext,
  { name, input }: NonNullable<Proposal['command']>,
): Promise<void> {
  try {
    await core.write(
      { command: 'board.propose', action: contract[name as SyncName].action, actor },
      ({ run }) => {
        run(name as SyncName, input);
        throw new Error('Only a rehearsal', { cause: REHEARSED });
      },
    );
  } catch (error) {
    if ((error as Error).cause !== REHEARSED) throw error;
  }
}

export async function propose(context: TaskContext, changes: Change[]): Promise<Output<'board.propose'>> {
  const { core, actor } = context;
  const offers: Offer[] = [];
  for (const [at, change] of changes.entries()) {
    try {
      const offered = core.read(actor, (reading) => offerFor(reading, change));
      if (offered.command) await rehearse(context, offered.command);
      offers.push(offered);
    } catch (cause) {
      if (!(cause instanceof AppError) || cause.code === 'failed' || cause.code === 'unavailable')
        throw cause;
      throw new AppError(
        'bad-input',
        `Change ${at + 1} (${change.verb}): ${messageOf(cause)} Nothing was proposed.`,
      );
    }
  }
  const action = `Proposed ${plural(offers.length, 'change')}${offers[0]?.target ? ` to ${offers[0].target}${offers.length > 1 ? ' and others' : ''}` : ''}`;
  const skipped: Output<'board.propose'>['skipped'] = [];
  const made = await core.write({ command: 'board.propose', action, actor }, (writing) =>
    offers.flatMap((offered) => {
      const proposal = offer(writing, offered);
      if (!proposal)
        skipped.push({
          title: offered.title,
          why: wasRejected(core.store, offered.key, offered.fingerprint)
            ? 'The user has refused this'
            : 'Already in Approvals',
        });
      return proposal ?? [];
    }),
  );
  // Only the sweep's rules can tell that a reminder is about a priority note.
  if (made.some(({ command }) => command?.name === 'sweep.close'))
    await (await import('../../features/sweep/run')).repin(core);
  return core.read(actor, (reading) => ({
    proposals: made.map(({ id }) => viewProposal(reading, proposals.need(core.store, id))),
    skipped,
  }));
}
