import * as z from 'zod';
import { LIMITS } from '../limits';
import { actedFields } from './acted-fields';
import { STAGES } from './stages';
import { origin, timestamps, trashedAt, uid } from './common-fields';
import { DEFAULT_PRIORITY, TODO_TYPES, type ItemKind } from './index';
import { observed } from './observed-schema';
import { localField, tendField, userField, type RecordOf } from './schema';
import { dueFields } from './due-fields';
import { seriesFields } from './series-fields';
import * as value from './values';
import { waitFields } from './wait-fields';

const text = () => value.longText().default('');

const adjustment = () => z.object({ priority: value.priority(), reason: text() });

const heading = () => z.object({ id: z.string(), title: value.title(), orderKey: value.orderKey() });

const work = () =>
  z.object({
    goal: text(),
    /** The address of its GitHub issue. */
    issue: value.url().nullable().default(null),
    /** `ref` is an address or `owner/repo#12`. The title and status are shown until GitHub has been asked. */
    pulls: z.array(z.object({ ref: text(), title: text(), status: text() })).default([]),
  });

/** A command has to give a whole plan, within limits that one read from a file need not meet. */
const workInput = () =>
  z.object({
    goal: value.longText(),
    issue: value.url().nullable(),
    pulls: z
      .array(
        z.object({ ref: value.title(), title: value.line().default(''), status: value.line().default('') }),
      )
      .max(LIMITS.labels),
  });

/**
 * A todo and a reminder are one record. They differ in three things: the id's prefix, the sweep judges
 * reminders, and TODO.md holds todos.
 */
export const itemSchema = {
  table: 'items',
  title: 'description',
  fields: {
    uid,
    description: userField(value.title, { history: { values: 'Title' } }),
    type: userField(() => z.enum(TODO_TYPES), { default: 'General', history: { values: 'Type' } }),
    /** Free text. A `[BLOCKED]` prefix means that someone else has to act. */
    status: userField(value.line, { default: '', history: { values: 'Status' } }),
    /** The user's own choice, which neither adjustments nor due dates overwrite. Commands call it `priority`. */
    ownPriority: userField(value.priority, {
      default: DEFAULT_PRIORITY,
      history: { values: 'Priority' },
      input: false,
    }),
    /** The user chose `ownPriority`, so it counts as theirs even where a guideline gives the same. */
    priorityByHand: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    adjustment: tendField(() => adjustment().nullable(), { default: null, stored: 'json' }),
    due: userField(() => value.due().nullable(), { default: null, history: { values: 'Deadline' } }),
    /** The day chosen for working on it, or `someday`. Unlike `due`, it never raises the priority or notifies. */
    planned: userField(() => value.plan().nullable(), { default: null, history: { values: 'Planned' } }),
    /** The day on which it was closed. Nothing else marks an item as closed. */
    done: userField(() => value.day().nullable(), { default: null, history: { values: 'Done' } }),
    /** It was closed without the claim that it was done. */
    dismissed: userField(() => z.boolean(), {
      default: false,
      stored: 'flag',
      history: 'said-by-action',
      input: false,
    }),
    /** When it was completed, if more than the day is known. */
    completedAt: tendField(() => value.instant().nullable(), { default: null }),
    /** When Tend saw it close. A closed reminder's 30 days in Trash count from here. */
    closedAt: tendField(() => value.instant().nullable(), { default: null }),
    /** The todo that it belongs with, which the board calls its case. */
    todoId: userField(() => value.itemId().nullable(), {
      default: null,
      refers: true,
      history: { values: 'Todo' },
      input: () => value.id().nullable(),
    }),
    /** The notes are Markdown. */
    notes: userField(value.longText, { default: '', history: { changed: 'Notes' } }),
    starred: userField(() => z.boolean(), {
      default: false,
      stored: 'flag',
      history: { on: 'Starred', off: 'Star removed' },
    }),
    /** The first of these addresses is the one that "Open link" opens. */
    links: userField(() => z.array(value.url()), {
      default: [],
      stored: 'json',
      history: { changed: 'Links' },
      input: () => z.array(value.typedUrl()).max(LIMITS.labels),
    }),
    /** Another id that also finds this todo, such as `CASE-4`. */
    alias: tendField(() => value.title().nullable(), { default: null }),
    /** The id that it had as the other kind. That id still finds it, and comes back if its kind does. */
    formerId: tendField(() => value.itemId().nullable(), { default: null }),
    /** It was the clean-up that moved it to Trash, and not the user, so the Logbook keeps its line. */
    cleanedUp: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    /** When it last came back from Trash, or an assistant backdated it. The clean-up then gives it another 30 days. */
    restoredAt: tendField(() => value.instant().nullable(), { default: null }),
    work: userField(() => work().nullable(), {
      default: null,
      stored: 'json',
      history: { changed: 'Plan' },
      input: () => workInput().nullable(),
    }),
    /** The workstream that it is grouped under. A uid stays true when an import or sync renumbers ids. */
    workstreamUid: userField(() => z.uuid().toLowerCase().nullable(), {
      default: null,
      history: { changed: 'Workstream' },
      input: false,
    }),
    /** Its place in its workstream's list. Without one it comes last. */
    orderKey: tendField(() => value.orderKey().nullable(), { default: null }),
    /** A workstream's headings. An item is under the last one whose key is lower than its own. */
    headings: userField(() => z.array(heading()), {
      default: [],
      stored: 'json',
      history: { changed: 'Headings' },
      input: false,
    }),
    /** The places of a workstream's pull requests in its list, by `owner/repo#12`. */
    pullKeys: tendField(() => z.record(z.string(), value.orderKey()), { default: {}, stored: 'json' }),
    /** How far an issue has come. Edits leave it out, because only the user may change it. */
    stage: userField(() => z.enum(STAGES).nullable(), {
      default: null,
      history: { values: 'Stage' },
      input: false,
    }),
    /** How the work will be done, in Markdown. */
    workPlan: userField(value.longText, { default: '', history: { changed: 'Work plan' } }),
    leftOff: userField(value.line, { default: '', history: { values: 'Left off' } }),
    /** When it became Now, the one todo that the user is working on. */
    nowSince: tendField(() => value.instant().nullable(), { default: null }),
    observed: localField(() => observed().nullable(), { default: null, stored: 'json' }),
    /** The ids of the moves that the user has marked as seen. */
    seenMoves: tendField(() => z.array(z.string()), { default: [], stored: 'json' }),
    ...actedFields,
    ...waitFields,
    ...seriesFields,
    ...dueFields,
    checklist: userField(value.checklist, { default: [], stored: 'json', history: { changed: 'Checklist' } }),
    labels: userField(value.labels, { default: [], stored: 'json', history: { changed: 'Labels' } }),
    domain: userField(() => value.domain().nullable(), { default: null, history: { values: 'Area' } }),
    /** Until then the item is hidden from Today and sends no notification. */
    snoozedUntil: userField(() => value.due().nullable(), {
      default: null,
      history: { values: 'Snoozed until' },
      input: false,
    }),
    /** It is snoozed until something happens on GitHub, rather than until a time. */
    snoozedUntilActivity: userField(() => z.boolean(), {
      default: false,
      stored: 'flag',
      history: { on: 'Snoozed until it has activity', off: 'No longer snoozed until it has activity' },
      input: false,
    }),
    /** Where the user has put the item in a section of Today. It has no effect in any other section. */
    handOrder: tendField(() => z.object({ section: z.string(), orderKey: value.orderKey() }).nullable(), {
      default: null,
      stored: 'json',
    }),
    /** It was captured with nothing that files it, and is in the Inbox until it is filed or kept. */
    captured: tendField(() => z.boolean(), { default: false, stored: 'flag' }),
    /** The reply by mail that has ended the item's wait. */
    reply: tendField(() => z.object({ from: z.string(), at: value.instant() }).nullable(), {
      default: null,
      stored: 'json',
    }),
    origin,
    ...timestamps,
    trashedAt,
  },
};

/** `kind` is what the prefix of the id says. */
export type Item = RecordOf<typeof itemSchema> & { kind: ItemKind };

/** A priority that applies in place of the user's own for as long as its reason holds. */
export type Adjustment = NonNullable<Item['adjustment']>;

/** A workstream's plan, or the pull requests that the user has put under an issue. Remaining work is the checklist. */
export type Work = NonNullable<Item['work']>;
