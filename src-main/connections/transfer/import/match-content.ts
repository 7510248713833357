import type { Incoming } from '../../../formats/common/bundle';
import type { Step } from './plan';

/** Marks a step's record as already in the store under `id`. Without an id it does nothing. */
export function markExisting(step: Step, id: string | undefined): void {
  if (id !== undefined) Object.assign(step, { id, isNew: false });
}

/**
 * Matches steps to stored records that have the same content. Each stored record matches one step at most, so
 * two identical records in the file stay two.
 */
export function matchByContent(
  steps: Step[],
  here: Map<string, { id: string }[]>,
  keyOf: (item: Incoming) => string | false,
): void {
  for (const step of steps) if (step.isNew) markExisting(step, here.get(keyOf(step.item) || '')?.shift()?.id);
}
