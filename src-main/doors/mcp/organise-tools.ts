import * as z from 'zod';
import { contract } from '../../../src-shared/contract';
import * as field from '../../../src-shared/contract/fields';
import { completionOf } from '../../../src-shared/rules/views/logbook';
import { whenLine } from '../../../src-shared/rules/views/when-line';
import { facts } from './text';
import { paged, paging, tool, type Tool } from './tool';
import { workstreamTools } from './workstream-tools';

export const organiseTools: Record<string, Tool> = {
  get_logbook: tool({
    description:
      'What the user has completed, the latest first, including what has since been deleted. since and until are YYYY-MM-DD, and both days count.',
    effect: 'reads',
    input: contract['logbook.list'].input().omit({ locate: true }).extend(paging),
    run: async (query, { call }) => {
      const { rows, total } = await call('logbook.list', query);
      return paged('completions', { rows: rows.map(completionOf), total, offset: query.offset }, (row) =>
        facts(`${row.done} ${row.id} ${row.title}`, row.workstream, row.link),
      );
    },
  }),
  set_when: tool({
    description:
      'Says when the user will get to todos or reminders, on the user’s word. when is a day such as 2027-03-12, “someday”, a condition such as “after TODO-7” or “acme/sdk#55 merges”, “waiting on Legal”, or “none”. Each ends the others. A deadline stays, unless moveDeadline takes an earlier one along to that day, or removes it for “someday”.',
    effect: 'changes',
    input: z.strictObject({ ids: field.ids(), when: field.title(), moveDeadline: z.boolean().optional() }),
    run: async (input, { call }) => {
      const changed = await call('items.setWhen', input);
      const items = changed.map(({ id, planned, wait, status }) => ({ id, planned, wait, status }));
      return { lines: changed.map(whenLine), data: { items } };
    },
  }),
  ...workstreamTools,
};
