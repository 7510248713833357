// Proposes a reminder for each flagged message. The server is asked for all its flags each time, because an old
// message may be flagged today. Only those that were not flagged last time are fetched.
import type { MailDraft } from '../../../../src-shared/contract/mail';
import type { ScanSummary } from '../../../../src-shared/contract/sources';
import { LIMITS } from '../../../../src-shared/limits';
import type { Proposal } from '../../../../src-shared/records/proposals';
import { plural } from '../../../../src-shared/text';
import { DAY_MS } from '../../../../src-shared/time/day';
import type { Core } from '../../../kernel/core/core';
import type { Context } from '../../../kernel/core/feature';
import { markTracked, openItemsInThread, ownerOf, proposalKeyOf, threadIdsOf, wasTracked } from '../links';
import { moveProposed } from '../moves';
import { isOwn, ownAddresses } from '../own-addresses';
import { batches, nextTurn } from '../../../platform/pace';
import { viewProposal } from '../../../features/proposals/list';
import { withModelTitles } from '../../../features/proposals/model-titles';
import { commandOf, decide, offer, wasRejected } from '../../../features/proposals/offer';
import { PENDING, pendingFor, proposals } from '../../../kernel/records/proposals';
import { KEEP_DAYS } from '../../../kernel/records/items';
import { unjournal } from '../../../kernel/store/purge';
import { wasChangedSql } from '../../../kernel/store/past-values';
import { skippedId } from '../../sources/skipped';
import type { MailClient } from './client';
import { candidateOf, type Candidate } from './intake';
import { placeIn, readProgress, saveProgress, type FlaggedProgress } from './progress';

const WRITTEN_AT_ONCE = 10;
const PENDING_MAIL = `${PENDING} AND source = 'mail' AND verb = 'add'`;

interface Flags {
  /** Those that are still flagged and were dealt with before. */
  known: FlaggedProgress;
  fresh: (Candidate & { place: string })[];
  /** When there are any, some flags were not read. */
  warnings: string[];
}

async function readFlags(core: Core, client: MailClient): Promise<Flags> {
  const before = readProgress(core.store, client, 'flagged') ?? {};
  const own = ownAddresses(core.store);
  const flags: Flags = { known: {}, fresh: [], warnings: [] };
  let unread = 0;
  for (const mailbox of await client.mailboxes()) {
    const position = await client.open(mailbox);
    if (!position) {
      flags.warnings.push(`The mailbox “${mailbox.path}” could not be opened.`);
      continue;
    }
    const placeOf = (uid: number) => placeIn(mailbox, position, uid);
    const newestFirst: number[] = [];
    for (const uid of (await client.search({ flagged: true })).reverse()) {
      const known = before[placeOf(uid)];
      if (known) flags.known[placeOf(uid)] = known;
      else newestFirst.push(uid);
    }
    const wanted = newestFirst.slice(0, LIMITS.proposedAtOnce - flags.fresh.length);
    unread += newestFirst.length - wanted.length;
    for await (const { uid, parsed } of client.messages(wanted, core.clock())) {
      if (!parsed) {
        flags.known[placeOf(uid)] = { key: '', leftOut: 'Left out as unreadable' };
        continue;
      }
      parsed.email.outbound = mailbox.isSent || isOwn(parsed.email, own);
      await nextTurn();
      flags.fresh.push({ ...candidateOf(parsed), place: placeOf(uid) });
    }
  }
  if (unread > 0) flags.warnings.push(`Scan again to read ${plural(unread, 'more flagged message')}.`);
  flags.fresh.sort((a, b) => a.draft.email.receivedAt.localeCompare(b.draft.email.receivedAt));
  return flags;
}

/** Says why a message needs no proposal, if the user has dealt with it or its thread. */
function settledAs(context: Context, { email }: MailDraft): string | null {
  const { store } = context;
  const owner = ownerOf(context, email);
  if (owner) {
    markTracked(store, email);
    return `Linked to ${owner.id}`;
  }
  if (wasRejected(store, proposalKeyOf(email))) return 'You declined it';
  const [inThread] = openItemsInThread(context, email);
  if (inThread) return `Its thread is linked to ${inThread.id}`;
  return wasTracked(store, email) ? 'It was a reminder before' : null;
}

type PendingThreads = Map<string, Proposal>;

function addThread(threads: PendingThreads, proposal: Proposal): void {
  const draft = proposal.command?.input as Partial<MailDraft> | undefined;
  for (const id of draft?.email ? threadIdsOf(draft.email) : []) threads.set(id, proposal);
}

/** One thread gets one proposal. Its later messages are linked once that is approved. */
function pendingInThread({ store }: Context, threads: PendingThreads, { email }: MailDraft) {
  return threadIdsOf(email)
    .flatMap((id) => threads.get(id) ?? [])
    .find(({ key }) => pendingFor(store, key));
}

function propose(
  context: Context,
  { draft, why, leftOut, place }: Flags['fresh'][number],
  threads: PendingThreads,
  summary: ScanSummary,
): FlaggedProgress[string] {
  const { title } = draft;
  const key = proposalKeyOf(draft.email);
  const settled = settledAs(context, draft);
  const pending = settled ? undefined : pendingInThread(context, threads, draft);
  const moved = pending && moveProposed(context, pending.id, draft.email);
  if (moved) {
    summary.proposals = [
      ...summary.proposals.filter(({ id }) => id !== moved.id),
      viewProposal(context, moved),
    ];
    return { key: moved.key };
  }
  const skipped = settled ?? (pending ? `Waiting in Approvals as ${pending.id}` : leftOut);
  if (skipped) {
    summary.skipped.push({ id: skippedId(place), title, why: skipped });
    return { key: pending?.key ?? key, ...(skipped === leftOut && { leftOut }) };
  }
  const offered = offer(context, {
    source: 'mail',
    key,
    title,
    why,
    verb: 'add',
    command: commandOf('mail.add', draft),
  });
  if (offered) {
    addThread(threads, offered);
    summary.proposals.push(viewProposal(context, offered));
  }
  return { key };
}

function withdrawUnflagged(context: Context, flagged: FlaggedProgress): void {
  const keys = JSON.stringify(Object.values(flagged).map(({ key }) => key));
  const unflagged = `${PENDING_MAIL} AND key NOT IN (SELECT value FROM json_each(:keys))`;
  for (const proposal of proposals.where(context.store, unflagged, { keys }))
    decide(context, proposal, 'withdrawn');
}

/** The journal keeps a declined message so that Undo can bring it back, but no longer than Trash would. */
function forgetDeclined({ store, now }: Context): void {
  const cutoff = new Date(Date.parse(now.instant) - KEEP_DAYS * DAY_MS).toISOString();
  const declined = `SELECT id FROM proposals WHERE source = 'mail' AND status IN ('rejected', 'withdrawn') AND decided_at < :cutoff
    AND ${wasChangedSql('proposals')}`;
  if (store.get(declined, { cutoff })) unjournal(store, 'proposals', declined, { cutoff });
}

/** The subjects of messages that were left out earlier are not stored, so those are only counted. */
const leftOutEarlier = (known: FlaggedProgress): ScanSummary['skipped'] =>
  [...Map.groupBy(Object.keys(known), (place) => known[place]?.leftOut)].flatMap(([why, places]) =>
    why
      ? [{ id: places.map(skippedId).join(), title: plural(places.length, 'other flagged message'), why }]
      : [],
  );

/** The user's own messages are left out, because their titles say that they wait for a reply. */
const receivedTexts = (candidates: Candidate[]): Map<string, string> =>
  new Map(
    candidates
      .map(({ draft }) => draft.email)
      .filter(({ outbound }) => !outbound)
      .map((email) => [proposalKeyOf(email), `${email.subject}\n${email.body}`]),
  );

export async function proposeFlagged(core: Core, client: MailClient): Promise<ScanSummary> {
  const { known, fresh, warnings } = await readFlags(core, client);
  const earlier = leftOutEarlier(known);
  const summary: ScanSummary = { proposals: [], skipped: [], warnings };
  const header = { command: 'sources.scan', action: 'Scanned mail', actor: 'mail' } as const;
  const threads: PendingThreads = new Map();
  for (const proposal of proposals.where(core.store, PENDING_MAIL)) addThread(threads, proposal);
  for (const batch of batches(fresh, WRITTEN_AT_ONCE)) {
    await core.write(header, (context) => {
      for (const candidate of batch) known[candidate.place] = propose(context, candidate, threads, summary);
      saveProgress(context.store, client, 'flagged', known);
    });
    await nextTurn();
  }
  await core.write(header, (context) => {
    if (warnings.length === 0) withdrawUnflagged(context, known);
    forgetDeclined(context);
    saveProgress(context.store, client, 'flagged', known);
  });
  const titled = await withModelTitles(core, 'mail', summary.proposals, receivedTexts(fresh));
  return { ...summary, proposals: titled, skipped: [...summary.skipped, ...earlier] };
}
