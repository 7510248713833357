import * as z from 'zod';
import { contract, type Output } from '../../../src-shared/contract';
import * as field from '../../../src-shared/contract/fields';
import { AppError } from '../../../src-shared/errors';
import { seriesNotice } from '../../../src-shared/rules/views/series-notice';
import { withCloseQuestions } from './close-questions';
import { caseLine, caseText, facts, messageText, reminderLine, reminderText, section } from './text';
import { paged, paging, tool, type Call, type Tool } from './tool';

const changed = (said: string, data: Output<'board.update'>, notice?: string | null) => ({
  lines: [`${said} ${reminderText(data.reminder)}`].concat(notice ?? []),
  data: { ...data, ...(notice && { notice }) },
});

async function update(call: Call, input: Parameters<typeof call<'board.update'>>[1]) {
  const { reminder: before } = await call('board.reminder', { id: input.id });
  const data = await call('board.update', input);
  const notice = before.repeat && before.status === 'open' ? seriesNotice(data.reminder) : null;
  const movedOn = input.status === 'done' && data.reminder.status === 'open';
  const said = input.status === 'done' ? 'Completed' : input.status === 'dismissed' ? 'Dismissed' : 'Updated';
  const result = changed(movedOn ? 'Completed this occurrence. It repeats, and is now' : said, data, notice);
  return input.tasks ? withCloseQuestions(call, [data.reminder.id], result) : result;
}

const changeSeries =
  (command: 'items.skip' | 'items.endSeries', said: string) =>
  async ({ id }: { id: string }, { call }: { call: Call }) => {
    await call(command, { ids: [id] });
    const { reminder, version } = await call('board.reminder', { id });
    return changed(said, { reminder, version }, seriesNotice(reminder));
  };

const linkMessage = (owner: string) =>
  tool({
    description: `Links an email or a chat message to ${owner}, as context and as evidence for the sweep.`,
    effect: 'adds',
    input: contract['messages.link']
      .input()
      .extend({ source: field.title(), from: field.line(), preview: field.longText().optional() }),
    run: async ({ preview = '', ...input }, { call }) => {
      const message = await call('messages.link', { ...input, body: input.body || preview });
      return { lines: [`Linked ${message.id} to ${input.id}.`], data: { message } };
    },
  });

/** The reminder board's own tools, under its names and parameters. */
export const reminderTools: Record<string, Tool> = {
  list_reminders: tool({
    description:
      'Lists reminders, without those in Trash. Pass status "open" for the working set, and verbose for each one’s detail, dates, checklist and labels.',
    effect: 'reads',
    input: contract['board.reminders']
      .input()
      .omit({ locate: true })
      .extend({ verbose: z.boolean().default(false), ...paging }),
    run: async ({ verbose, ...query }, { call, now }) => {
      const { reminders: rows, total, version } = await call('board.reminders', query);
      const { lines, data } = paged(
        'reminders',
        { rows, total, offset: query.offset },
        verbose ? reminderText : reminderLine,
      );
      return { lines: [...lines, `It is now ${now.local} in ${now.zone}.`], data: { ...data, version } };
    },
  }),
  get_reminder: tool({
    description: 'One reminder in full, with its linked messages. For the state of its case, call get_case.',
    effect: 'reads',
    input: field.oneId(),
    run: async (input, { call }) => {
      const data = await call('board.reminder', input);
      return {
        lines: [reminderText(data.reminder), ...section('Linked messages', data.messages.map(messageText))],
        data,
      };
    },
  }),
  get_case: tool({
    description:
      'A case, which is a todo, by its CASE-n or TODO-n id: its lane, tasks, notes, messages and reminders. Only the lane "done" means that it is finished.',
    effect: 'reads',
    input: z.strictObject({ id: field.id(), caseId: field.id().describe('Another name for id.') }).partial(),
    run: async ({ caseId = '', id = caseId }, { call }) => {
      if (id === '') throw new AppError('bad-input', 'The id is missing.');
      const data = await call('board.case', { id });
      const lines = [
        caseText(data.case),
        ...section('Reminders', data.reminders.map(reminderLine)),
        ...section('Linked messages', data.messages.map(messageText)),
        ...section(
          'Activity',
          data.case.activity.map(({ ts, verb, detail }) => facts(ts, verb, detail)),
        ),
      ];
      return { lines, data };
    },
  }),
  get_priorities: tool({
    description:
      'What the user has pinned: priority notes, starred cases and P0/P1 cases. Never close a reminder about one of these without asking.',
    effect: 'reads',
    input: field.nothing(),
    run: async (input, { call }) => {
      const data = await call('board.priorities', input);
      const lines = [
        ...section(
          'Priority notes',
          data.priorities.map(({ id, text }) => `${id} ${text}`),
        ),
        ...section('Starred', data.starred.map(caseLine)),
        ...section('P0 and P1', data.pressing.map(caseLine)),
      ];
      return { lines, data };
    },
  }),
  list_labels: tool({
    description: 'The labels in use, which are the ones that a reminder can be given.',
    effect: 'reads',
    input: field.nothing(),
    run: async (input, { call }) => {
      const labels = await call('board.labels', input);
      return { lines: section('Labels', labels), data: { labels } };
    },
  }),
  search: tool({
    description:
      'Finds cases, tasks, messages and reminders by keywords, closed ones and Trash included. A hit in Trash is marked trashed, and the Logbook line of what has been deleted is marked logged. When nothing matches, one slip is forgiven and the hits are marked guessed. Give q, or several queries. Returns the best k for each.',
    effect: 'reads',
    input: contract['board.search'].input().extend({
      q: field.title().optional(),
      queries: z.array(field.title()).max(50).optional(),
      includeArchived: z.boolean().optional().describe('Makes no difference: Tend has no archive.'),
    }),
    run: async ({ q, queries = [], includeArchived: _archived, ...filters }, { call }) => {
      if (!q && queries.length === 0) throw new AppError('bad-input', 'Give q or queries.');
      const results = [];
      for (const query of q ? [q, ...queries] : queries)
        results.push({ query, ...(await call('board.search', { ...filters, q: query })) });
      const lines = results.flatMap(({ query, hits, more }) => [
        ...section(
          `Results for “${query}”`,
          hits.map(({ id, type, status, title, parentId, trashed, logged, guessed }) =>
            facts(
              `${id} [${status ?? type}] ${title}`,
              type,
              parentId && `on ${parentId}`,
              trashed && 'in Trash',
              logged && `only its Logbook line of ${logged} is left`,
              guessed && 'not an exact match',
            ),
          ),
        ),
        ...(hits.length === filters.k
          ? [
              `Cut at k = ${filters.k}. ${more > 0 ? `${more} more match.` : 'More may have some of the words.'}`,
            ]
          : []),
      ]);
      return { lines, data: { results } };
    },
  }),

  complete_reminder: tool({
    description:
      'Closes a reminder because the thing got done or happened. Overdue is not done: without proof, use propose. A repeating reminder moves to its next date.',
    effect: 'changes',
    input: field.oneId(),
    run: ({ id }, { call }) => update(call, { id, status: 'done' }),
  }),
  skip_reminder: tool({
    description:
      'Moves a repeating reminder on to its next occurrence, without claiming that this one was done. Use it only when the user says so.',
    effect: 'changes',
    input: field.oneId(),
    run: changeSeries('items.skip', 'Skipped this occurrence. It is now'),
  }),
  end_series: tool({
    description: 'Stops a reminder from repeating, when the user says so. Its present occurrence stays open.',
    effect: 'changes',
    input: field.oneId(),
    run: changeSeries('items.endSeries', 'Updated'),
  }),
  update_reminder: tool({
    description:
      'Changes the given fields of a reminder. Status "dismissed" closes it without claiming that it was done. On a repeating reminder a new dueAt moves this occurrence alone, while dismissing it or clearing dueAt ends the whole series: to pass over one occurrence, use skip_reminder. To plan, park or star a reminder, or to make it a todo, use update_todo.',
    effect: 'changes',
    input: contract['board.update'].input().omit({ expectedVersion: true }),
    run: (input, { call }) => update(call, input),
  }),
  create_reminder: tool({
    description: 'Creates a reminder that the user asked for. For an idea of your own, use propose.',
    effect: 'adds',
    input: contract['board.create'].input(),
    run: async (input, { call }) => changed('Created', await call('board.create', input)),
  }),
  link_reminder: tool({
    description: 'Links a reminder to a case. Without a caseId, unlinks it.',
    effect: 'changes',
    input: field.oneId().extend({ caseId: field.id().nullable().default(null) }),
    run: (input, { call }) => update(call, input),
  }),
  link_reminder_message: linkMessage('a reminder'),
  link_message: linkMessage('a case'),
  add_note: tool({
    description: 'Adds a dated note to a case or a reminder, after the text that is there.',
    effect: 'adds',
    input: contract['board.note'].input(),
    run: async (input, { call }) => {
      const data = await call('board.note', input);
      return { lines: [`Added the note to ${data.id}.`], data };
    },
  }),
};
