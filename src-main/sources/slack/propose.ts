import type { ScanSummary } from '../../../src-shared/contract/sources';
import { findLinks } from '../../../src-shared/links';
import type { Proposal } from '../../../src-shared/records/proposals';
import { oneLine, shorten } from '../../../src-shared/text';
import type { Due } from '../../../src-shared/time/day';
import type { Context } from '../../core/feature';
import { viewProposal } from '../../proposals/list';
import { commandOf, offer, wasRejected } from '../../proposals/offer';
import { PENDING, pendingFor, proposals } from '../../records/proposals';
import { readSettings } from '../../records/settings';
import { OPEN_TODO } from '../../records/todos';
import { proposalKeyOf } from '../github/links';
import { draftOf } from './draft';
import { ownerFinder, REFUSED, settledMessages, WAITING } from './known';
import { Topics } from './topics';

/** A saved message, read and made readable. */
export interface Found {
  key: string;
  text: string;
  permalink: string | null;
  due: Due | null;
  why: string;
}

function openTopics({ store }: Context): Topics {
  const topics = new Topics();
  const rows = store.all<{ id: string; title: string }>(
    `SELECT 'TODO-' || id AS id, description AS title FROM todos WHERE ${OPEN_TODO}
     UNION ALL SELECT 'PROP-' || id, title FROM proposals WHERE ${PENDING} AND verb = 'add'`,
  );
  for (const { id, title } of rows) topics.add(id, title);
  return topics;
}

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

export function proposeMessages(context: Context, messages: Found[]): Omit<ScanSummary, 'warnings'> {
  const { store } = context;
  const summary: Omit<ScanSummary, 'warnings'> = { proposals: [], skipped: [] };
  if (messages.length === 0) return summary;
  const { guidelines } = readSettings(store);
  const settled = settledMessages(store);
  const ownerOf = ownerFinder(store);
  const topics = openTopics(context);

  for (const found of messages) {
    const { todo, ref } = draftOf(found, guidelines, (each) => !ownerOf(each));
    const key = ref ? proposalKeyOf(ref) : found.key;
    const owner = ref && ownerOf(ref);
    // Two links can have the same words around them and still be two things.
    const twin = findLinks(found.text).length === 0 && !ref && topics.find(todo.description);
    const pending = pendingFor(store, key);
    const why =
      settled.get(found.key) ??
      (owner && `Tracked by ${owner.id}`) ??
      (wasRejected(store, key) ? REFUSED : pending ? WAITING : twin && `The same topic as ${twin}`);
    if (why) {
      if (pending && !settled.has(found.key)) join(context, pending, todo, found.due);
      summary.skipped.push({ title: shorten(oneLine(todo.description), 100), why });
      continue;
    }
    const command = commandOf('todos.add', { ...todo, due: found.due });
    const offered = offer(context, {
      source: 'slack',
      key,
      title: todo.description,
      why: found.why,
      verb: 'add',
      command,
    });
    if (!offered) continue;
    topics.add(offered.id, todo.description);
    summary.proposals.push(viewProposal(context, offered));
  }
  return summary;
}
