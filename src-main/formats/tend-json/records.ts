// The checks that each record of Tend's own export has to pass on import.
import * as z from 'zod';
import { contract, isCommandName } from '../../../src-shared/contract';
import { listItemSchema, listSchema } from '../../../src-shared/records/list-schema';
import { logbookLineSchema } from '../../../src-shared/records/logbook-schema';
import { messageSchema } from '../../../src-shared/records/message-schema';
import { proposalSchema } from '../../../src-shared/records/proposal-schema';
import type { Proposal } from '../../../src-shared/records/proposals';
import { fromPosition, fromPublishedItem, MOST_POSITION } from '../../../src-shared/records/published';
import { exportReaderOf, tendField } from '../../../src-shared/records/schema';
import { logLineSchema, priorityNoteSchema } from '../../../src-shared/records/sweep-schema';
import { itemSchema } from '../../../src-shared/records/item-schema';
import { upgradeCommand } from '../../../src-shared/records/earlier-commands';
import { instant, itemId } from '../../../src-shared/records/values';
import { DAY_MS } from '../../../src-shared/time/day';
import { isObject, type JsonObject } from '../common/json';
import { reminderViewSchema } from './reminder-view';

const inputs = new Map<string, z.ZodType>();

/** Approving a proposal runs its command as the user, so a file may propose only a change to records. */
function isProposable({ name, input }: NonNullable<Proposal['command']>): boolean {
  if (!isCommandName(name) || contract[name].kind !== 'write' || /^(?:settings|proposals)\./.test(name))
    return false;
  const schema = inputs.get(name) ?? contract[name].input();
  inputs.set(name, schema);
  return schema.safeParse(input).success;
}

const proposal = exportReaderOf(proposalSchema)
  .transform((read) => ({ ...read, command: read.command && upgradeCommand(read.command) }))
  .refine(({ command }) => command === null || isProposable(command), {
    path: ['command'],
    error: 'is not one that Tend proposes',
  })
  .refine(({ status, decidedAt }) => status === 'pending' || decidedAt !== null, {
    path: ['decidedAt'],
    error: 'is missing',
  });

const CLEAN_UP_MS = 30 * DAY_MS;

/** An older export does not say who moved a todo to Trash. The clean-up does so 30 days after it was done. */
function withCleanedUp(row: JsonObject): JsonObject {
  const waited = Date.parse(String(row.trashedAt)) - Date.parse(String(row.done));
  return { cleanedUp: waited >= CLEAN_UP_MS, ...row };
}

const position = tendField(() => z.number().min(-MOST_POSITION).max(MOST_POSITION), {});
const listItemView = { ...listItemSchema, fields: { position, ...listItemSchema.fields } };

const converted = <T>(convert: (row: JsonObject) => JsonObject, reader: z.ZodType<T>) =>
  z.preprocess((row) => (isObject(row) ? convert(row) : row), reader);

export const RECORDS = {
  todo: converted((row) => withCleanedUp(fromPublishedItem(row)), exportReaderOf(itemSchema, 'TODO')),
  reminder: converted(fromPublishedItem, exportReaderOf(reminderViewSchema)),
  'priority note': exportReaderOf(priorityNoteSchema),
  message: exportReaderOf(messageSchema),
  list: exportReaderOf(listSchema),
  'list item': converted(fromPosition, exportReaderOf(listItemView)),
  'log line': exportReaderOf(logLineSchema),
  'logbook line': exportReaderOf(logbookLineSchema),
  proposal,
};

export const hold = z.object({ id: itemId(), fingerprint: z.string(), at: instant() });
