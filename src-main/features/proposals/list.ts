import type { CheckedInput } from '../../../src-shared/contract';
import type { MailDraft } from '../../../src-shared/contract/mail';
import type { BatchRow } from '../../../src-shared/contract/proposals';
import type { Priority, Item } from '../../../src-shared/records';
import {
  isPreselected,
  type ApprovalRow,
  type Proposal,
  type ProposalSource,
  type ProposalView,
} from '../../../src-shared/records/proposals';
import { forEachSource } from '../../../src-shared/sources';
import { addDays, daysBetween, type Due } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import { guidelinePriority } from '../../../src-shared/rules/guidelines';
import type { Page } from '../../../src-shared/rules/views';
import { sentenceBehind } from '../../../src-shared/rules/views/date-sentence';
import { viewItem } from '../../../src-shared/rules/views/item';
import type { Context } from '../../kernel/core/feature';
import { findItem } from '../items/find';
import { LATEST_LINE_FIRST } from '../../kernel/records/line-table';
import { IN_APPROVALS, PENDING, proposals } from '../../kernel/records/proposals';
import { readSettings } from '../../kernel/records/settings';
import { closedBySweep, log } from '../../kernel/records/sweep';
import { blankItem } from '../../kernel/records/items';
import { ASKED_IN_TODAY, todayParams } from '../../kernel/records/today';
import { readPage, type Section } from '../../kernel/store/pages';
import { readTicks } from './ticks';
import { withTitles } from '../../kernel/records/titles';

const HEADINGS: Record<Exclude<ProposalSource, 'closing' | 'review'>, string> = {
  wait: 'Waiting for something that cannot happen',
  sweep: 'Proposed by the sweep',
  ...forEachSource(({ found }) => found),
  file: 'Changed in your files',
  sync: 'Changed on two computers',
  phone: 'Changed on the phone',
  agent: 'Suggested by an assistant',
  habit: 'Noticed by Tend',
};

/** How long an automatic close stays on the page, to be seen and perhaps restored. */
const CLOSED_SHOWN_DAYS = 7;

const pendingSection = (name: string, where: string): Section => ({
  name,
  table: 'proposals',
  where: [`${PENDING} AND ${where}`],
  order: ['created_at', 'id'],
});

const AFTER_QUESTIONS: Section[] = [
  ...Object.entries(HEADINGS).map(([source, name]) =>
    pendingSection(name, `source = '${source}' AND verb != 'ask'`),
  ),
  {
    name: 'Closed for you',
    table: 'log',
    where: [closedBySweep('day > :since')],
    order: LATEST_LINE_FIRST.split(', '),
  },
];

export const addsTodo = ({ verb, command }: Proposal): boolean =>
  verb === 'add' && command?.name !== 'lists.create' && typeof command?.input.description === 'string';

export function viewProposal(context: Context, proposal: Proposal): ProposalView {
  const { now } = context;
  const { id, source, target, title, reason, why, verb, pinned, byModel, status } = proposal;
  const created = target && findItem(context, target)?.createdAt;
  const age = created ? daysBetween(localOf(created, now.zone), now.today) : null;
  const view = {
    row: 'proposal',
    id,
    source,
    target,
    title,
    reason,
    why: withTitles(context.store, why),
    verb,
    pinned,
    byModel,
    status,
    age,
  } as const;
  if (source === 'mail' && proposal.command) {
    const input = proposal.command.input as Partial<MailDraft> & { due?: Due };
    const dueAt = input.dueAt ?? input.due ?? null;
    const sentence = sentenceBehind(dueAt, [input.email, input.movedBy]);
    return { ...view, todo: null, reminder: { dueAt, sentence } };
  }
  if (!addsTodo(proposal)) return { ...view, todo: null };
  const fields = proposal.command?.input as Partial<Item> & { description: string; priority?: Priority };
  const blank = blankItem(now.instant);
  const ownPriority =
    fields.priority ?? guidelinePriority(readSettings(context.store).guidelines, { ...blank, ...fields });
  const todo = viewItem({ ...blank, kind: 'todo', ...fields, id, uid: '', ownPriority }, now);
  const { description, type, priority, due, hint, ref, link } = todo;
  return { ...view, title: todo.title, todo: { description, type, priority, due, hint, ref, link } };
}

export const countProposals = (context: Context): number =>
  context.store.count(`proposals WHERE ${IN_APPROVALS} AND NOT ${ASKED_IN_TODAY}`, todayParams(context));

export function listProposals(context: Context, query: CheckedInput<'proposals.list'>): Page<ApprovalRow> {
  const params = { ...todayParams(context), since: addDays(context.now.today, -CLOSED_SHOWN_DAYS) };
  const questions = pendingSection(
    'Needs you',
    `verb = 'ask' AND NOT ${query.outsideToday ? ASKED_IN_TODAY : 'false'}`,
  );
  return readPage(context.store, [questions, ...AFTER_QUESTIONS], params, query, (row, table) =>
    table === log.name
      ? { ...log.fromRow(context.store, row), row: 'closed' }
      : viewProposal(context, proposals.fromRow(context.store, row)),
  );
}

/** A question, or a choice between two values, is answered by itself. */
export function listBatch({ store }: Context): BatchRow[] {
  const ticks = readTicks(store);
  return store
    .all<{ id: number; uid: string; pinned: number; byModel: number; verb: Proposal['verb'] }>(
      `SELECT id, uid, pinned, by_model AS byModel, verb FROM proposals
       WHERE ${IN_APPROVALS} AND verb != 'ask' AND source NOT IN ('sync', 'phone') ORDER BY created_at, id`,
    )
    .map(({ id, uid, pinned, byModel, verb }) => {
      const preselected = isPreselected({ pinned: pinned === 1, byModel: byModel === 1, verb });
      return { id: proposals.idOf(id), pinned: pinned === 1, preselected, ticked: ticks[uid] ?? preselected };
    });
}
