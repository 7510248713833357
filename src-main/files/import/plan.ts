import { shorten } from '../../../src-shared/text';
import { DEFAULT_GUIDELINES } from '../../../src-shared/todos/guidelines';
import { readSettings } from '../../core/settings';
import { reminders } from '../../reminders/table';
import { highestKey, spentKeys } from '../../store/ids';
import type { Store } from '../../store/store';
import { todos } from '../../todos/table';
import type { Bundle, Incoming } from './bundle';

export interface Step {
  item: Incoming;
  /** Its id in Tend. */
  id: string;
  isNew: boolean;
}

export interface Plan {
  /** One for each item, in the source's order. */
  steps: Step[];
  /** Set when the source's guidelines are to be adopted. */
  guidelines?: string;
  warnings: string[];
}

/** Keeping a higher number would leave too few for the records that follow. */
const HIGHEST_KEPT = 999_999_999;

export const titleOf = (item: Incoming): string =>
  item.kind === 'todo' ? item.fields.description : item.fields.title;

export const isRenumbered = ({ item, id, isNew }: Step): boolean =>
  isNew && item.id !== null && item.id !== id;

function assignIds(store: Store, table: typeof todos | typeof reminders, steps: Step[]): void {
  if (steps.length === 0) return;
  const here = new Map(
    store
      .all<{ origin: string; id: number }>(`SELECT origin, id FROM ${table.name} WHERE origin IS NOT NULL`)
      .map(({ origin, id }) => [origin, id]),
  );
  const taken = spentKeys(store, table.name, 'import.run');
  let highest = highestKey(store, table.name);
  const waiting: Step[] = [];
  for (const step of steps) {
    const existing = here.get(step.item.origin);
    const wanted = Number(table.keyOf(step.item.id ?? ''));
    if (existing !== undefined) {
      step.id = table.idOf(existing);
      step.isNew = false;
    } else if (wanted > 0 && wanted <= HIGHEST_KEPT && !taken.has(wanted)) {
      step.id = table.idOf(wanted);
      taken.add(wanted);
      highest = Math.max(highest, wanted);
    } else {
      waiting.push(step);
    }
  }
  // Only now, so that a new number cannot be one that a later row keeps.
  for (const step of waiting) step.id = table.idOf(++highest);
}

/** Decides what an import does, without changing anything. */
export function planImport(store: Store, { items, guidelines, warnings: found }: Bundle): Plan {
  const steps = items.map((item) => ({ item, id: '', isNew: true }));
  const ofKind = (kind: Incoming['kind']) => steps.filter(({ item }) => item.kind === kind);
  assignIds(store, todos, ofKind('todo'));
  assignIds(store, reminders, ofKind('reminder'));

  const warnings = [...found];
  const current = readSettings(store).guidelines;
  const offered = guidelines !== undefined && guidelines !== current;
  const adopted = offered && current === DEFAULT_GUIDELINES;
  if (offered && !adopted && steps.some(({ isNew }) => isNew)) {
    warnings.push('The priority guidelines were left out, because Settings already holds your own.');
  }
  for (const { item, id } of steps.filter(isRenumbered)) {
    const name = `${shorten(item.id ?? '', 40)} “${shorten(titleOf(item), 60)}”`;
    warnings.push(`${name} is renumbered to ${id}, because its id is not free in Tend.`);
  }
  return { steps, warnings, ...(adopted && { guidelines }) };
}
