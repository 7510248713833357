import * as z from 'zod';
import { SOURCE_NAMES } from '../sources';
import { uid } from './common-fields';
import { derivedField, tendField, type RecordOf } from './schema';
import { REASONS } from './sweep';
import * as value from './values';

const linkedId = () => value.recordId('TODO', 'REM', 'LIST', 'ITEM').nullable();

const command = () => z.object({ name: z.string(), input: z.record(z.string(), z.unknown()) });

export const proposalSchema = {
  table: 'proposals',
  prefix: 'PROP',
  title: 'title',
  fields: {
    uid,
    /**
     * `habit` means that Tend noticed a pattern in what the user does, `review` is an answer about a quiet todo,
     * `closing` means that a sweep has announced a close, and `sync` holds a value that lost to another computer's.
     */
    source: tendField(
      () =>
        z.enum([
          'sweep',
          'closing',
          ...SOURCE_NAMES,
          'file',
          'agent',
          'habit',
          'wait',
          'review',
          'sync',
          'phone',
        ]),
      {},
    ),
    /** Names what it is about, whoever proposes it, with a uid where that is a record. One key has at most one pending proposal. */
    key: tendField(() => z.string().min(1), {}),
    /** A digest of its evidence. A rejection is remembered until this differs. */
    fingerprint: tendField(value.longText, { default: '' }),
    /** The record that it would change. */
    target: tendField(linkedId, { default: null, refers: true }),
    /** Another record that it depends on, such as the reminder that supersedes the target. */
    witness: tendField(linkedId, { default: null, refers: true }),
    /** A digest of the user's data in every record that it names. When that changes, the proposal is withdrawn. */
    basis: derivedField(value.longText, { default: '' }),
    title: tendField(value.longText, { default: '' }),
    reason: tendField(() => z.enum(REASONS).nullable(), { default: null }),
    why: tendField(value.longText, { default: '' }),
    /** `ask` is a question. It has answers of its own and cannot be approved. */
    verb: tendField(() => z.enum(['complete', 'dismiss', 'add', 'change', 'remove', 'ask']), {}),
    /** The command that runs when it is approved. */
    command: tendField(() => command().nullable(), { default: null, stored: 'json', refers: true }),
    /** A pinned proposal is not preselected in Approvals. */
    pinned: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    /** The optional model proposed it or, if it adds something, wrote its title. */
    byModel: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    /** The features of the target that the sweep learns about from the user's answer. They hold no readable text. */
    traits: tendField(() => z.array(z.string()), { default: [], stored: 'json' }),
    status: tendField(() => z.enum(['pending', 'approved', 'rejected', 'withdrawn']), {}),
    createdAt: tendField(value.instant, {}),
    decidedAt: tendField(() => value.instant().nullable(), { default: null }),
  },
};

/** Something that Tend would do on a guess, and which waits for the user's approval. */
export type Proposal = RecordOf<typeof proposalSchema>;
