import type { CheckedInput, Input } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import { isDue, type Due } from '../../../src-shared/time/day';
import { localOf } from '../../../src-shared/time/moment';
import type { Context } from '../../kernel/core/feature';
import { arrayOnceHeld } from '../../kernel/store/past-values';
import type { Store } from '../../kernel/store/store';

type BoardFields = Omit<CheckedInput<'board.update'>, 'id' | 'expectedVersion' | 'status'>;

const ISO = /^(\d{4}-\d\d-\d\d(?:T\d\d:\d\d)?)(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;

/** A date without a time is kept as it is. A time with an offset is converted to the user's zone. */
function dueFrom(text: string, zone: string): Due {
  const [, written = '', offset] = ISO.exec(text.trim().replace(' ', 'T')) ?? [];
  const instant = offset ? Date.parse(written + offset) : 0;
  if (!isDue(written) || Number.isNaN(instant))
    throw new AppError('bad-input', `The dueAt “${text}” is not an ISO date or date-time that exists.`);
  return offset ? localOf(instant, zone) : written;
}

export const labelsInUse = (store: Store): string[] =>
  store
    .all<{ value: string }>(
      `SELECT DISTINCT value FROM items, json_each(labels) WHERE labels != '[]' ORDER BY value`,
    )
    .map(({ value }) => value);

/**
 * The board's reminder fields as Tend's own. Tend has no label catalogue, so it accepts the labels that are
 * or were in use.
 */
export function reminderFieldsFrom(
  { store, now }: Context,
  { title, detail, dueAt, caseId, tasks, ...same }: BoardFields,
): Omit<Input<'items.update'>, 'id'> {
  if (same.labels?.length) {
    const known = new Set(labelsInUse(store));
    const unknown = same.labels.find(
      (label) => !known.has(label) && !arrayOnceHeld(store, 'items', 'labels', label),
    );
    if (unknown)
      throw new AppError('bad-input', `Unknown label “${unknown}”. Only labels already in use can be given.`);
  }
  return {
    ...same,
    ...(title !== undefined && { description: title }),
    ...(detail !== undefined && { notes: detail ?? '' }),
    ...(dueAt !== undefined && { due: dueAt ? dueFrom(dueAt, now.zone) : null }),
    ...(caseId !== undefined && { todoId: caseId }),
    ...(tasks && { checklist: tasks.map((task) => (typeof task === 'string' ? { title: task } : task)) }),
  };
}
