import { shorten } from '../../../src-shared/text';
import { DEFAULT_GUIDELINES } from '../../../src-shared/todos/guidelines';
import { readSettings } from '../../core/settings';
import { messages, reminders } from '../../reminders/table';
import { highestKey, spentKeys } from '../../store/ids';
import type { Store } from '../../store/store';
import { priorityNotes } from '../../sweep/tables';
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

const TABLES = { todo: todos, reminder: reminders, 'priority note': priorityNotes, message: messages };

export function titleOf({ kind, fields }: Incoming): string {
  if (kind === 'todo') return fields.description;
  if (kind === 'reminder') return fields.title;
  return kind === 'message' ? fields.subject : fields.text;
}

export const isRenumbered = ({ item, id, isNew }: Step): boolean =>
  isNew && item.id !== null && item.id !== id;

function assignIds(store: Store, table: (typeof TABLES)[Incoming['kind']], steps: Step[]): void {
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

/** An alias finds one todo, so a second source that uses the same one has to do without. */
function releaseTakenAliases(store: Store, steps: Step[], warnings: string[]): void {
  const rows = store.all<{ alias: string }>('SELECT alias FROM todos WHERE alias IS NOT NULL');
  const taken = new Set(rows.map(({ alias }) => alias));
  for (const step of steps) {
    const { item, id, isNew } = step;
    if (!isNew || item.kind !== 'todo' || !item.fields.alias) continue;
    const { alias, description } = item.fields;
    if (taken.has(alias)) {
      step.item = { ...item, fields: { ...item.fields, alias: null } };
      warnings.push(
        `${alias} “${shorten(description, 60)}” is known only as ${id}, because ${alias} names another todo.`,
      );
    }
    taken.add(alias);
  }
}

/** Decides what an import does, without changing anything. */
export function planImport(store: Store, { items, guidelines, warnings: found }: Bundle): Plan {
  const steps = items.map((item) => ({ item, id: '', isNew: true }));
  for (const [kind, table] of Object.entries(TABLES)) {
    assignIds(
      store,
      table,
      steps.filter(({ item }) => item.kind === kind),
    );
  }

  const warnings = [...found];
  releaseTakenAliases(store, steps, warnings);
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
