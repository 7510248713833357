import type { Incoming } from '../common/bundle';
import type { Step } from './plan';

/** With an id, the step's record is here already. */
export function settle(step: Step, id: string | undefined): void {
  if (id !== undefined) Object.assign(step, { id, isNew: false });
}

/** For records that are known only by their content. Each one here answers for one step, so twins stay twins. */
export function pairOff(
  steps: Step[],
  here: Map<string, { id: string }[]>,
  keyOf: (item: Incoming) => string | false,
): void {
  for (const step of steps) if (step.isNew) settle(step, here.get(keyOf(step.item) || '')?.shift()?.id);
}
