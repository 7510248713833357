import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_GUIDELINES, type Settings } from '../../../../src-shared/records/settings';
import { shorten } from '../../../../src-shared/text';
import { readSettings } from '../../../kernel/records/settings';
import { todoKeyAfter } from '../../../kernel/records/folder-state';
import { highestKey, spentKeys } from '../../../kernel/store/ids';
import type { Store } from '../../../kernel/store/store';
import { derivedUid } from '../../../kernel/store/uids';
import type { Bundle, Incoming } from '../../../formats/common/bundle';
import { TABLES } from '../common/tables';
import { KINDS, titleOf, type Kind } from '../../../formats/common/kinds';
import { mergeWarnings } from './merge-lists';
import { recognise } from './recognise';

export interface Step {
  item: Incoming;
  /** Its id in Tend. */
  id: string;
  isNew: boolean;
}

export interface Plan {
  /** One for each item, in the input's order. */
  steps: Step[];
  /** Those of the input's settings that are to be adopted. */
  settings: Partial<Settings>;
  own: Bundle['own'];
  warnings: string[];
}

/** Keeping a higher number would leave too few for the records that follow. */
export const HIGHEST_KEPT = 999_999_999;

export const isRenumbered = ({ item, id, isNew }: Step): boolean =>
  isNew && item.id !== null && item.id !== id;

function assignIds(store: Store, table: (typeof TABLES)[Kind], steps: Step[]): void {
  if (steps.length === 0) return;
  const taken = spentKeys(store, table.name, 'import.run');
  let highest = highestKey(store, table.name);
  const waiting: Step[] = [];
  for (const step of steps) {
    const wanted = Number(table.keyOf(step.item.id ?? ''));
    if (wanted > 0 && wanted <= HIGHEST_KEPT && !taken.has(wanted)) {
      step.id = table.idOf(wanted);
      taken.add(wanted);
      highest = Math.max(highest, wanted);
    } else {
      waiting.push(step);
    }
  }
  // New numbers are given out last, so that none of them is one that a later row keeps.
  for (const step of waiting) {
    highest = table === TABLES.todo ? todoKeyAfter(store, highest) : highest + 1;
    step.id = table.idOf(highest);
  }
}

/** Another app's records get uids from their origins, so that two stores which import one file agree on them. */
function deriveUids(store: Store, table: (typeof TABLES)[Kind], steps: Step[]): void {
  const taken = new Set(store.all<{ uid: string }>(`SELECT uid FROM ${table.name}`).map(({ uid }) => uid));
  for (const { item } of steps) {
    const uid = derivedUid(`${table.name} ${item.origin}`);
    if (!taken.has(uid)) item.fields.uid = uid;
    taken.add(uid);
  }
}

/** An alias must name a single todo, so an imported todo loses an alias that is already in use. */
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

function adoptSettings(
  store: Store,
  offered: Partial<Settings>,
  warn: (message: string) => void,
): Partial<Settings> {
  const current = readSettings(store);
  const differing = Object.entries(offered).filter(
    ([key, value]) => !isDeepStrictEqual(value, current[key as keyof Settings]),
  );
  const { own = [], free = [] } = Object.groupBy(differing, ([id]) =>
    store.count('settings WHERE id = :id', { id }) > 0 ? 'own' : 'free',
  );
  if (own.length > 0) warn(`You keep your own settings for ${own.map(([key]) => key).join(', ')}.`);
  return Object.fromEntries(free);
}

/** Decides what an import does, without changing anything. */
export function planImport(
  store: Store,
  { items, guidelines, approvalMode, own, warnings: found }: Bundle,
): Plan {
  const steps = items.map((item) => ({ item, id: '', isNew: true }));
  const warnings = [...found];
  const ids = new Map<string, string>();
  for (const kind of KINDS) {
    const ofKind = steps.filter(({ item }) => item.kind === kind);
    if (ofKind.length === 0) continue;
    recognise(store, kind, ofKind, { ids, isOwn: own !== undefined });
    const added = ofKind.filter(({ isNew }) => isNew);
    assignIds(store, TABLES[kind], added);
    if (!own) deriveUids(store, TABLES[kind], added);
    for (const { item, id } of ofKind) ids.set(item.origin, id).set(item.id ?? item.origin, id);
  }

  warnings.push(...mergeWarnings(store, steps));
  releaseTakenAliases(store, steps, warnings);
  const current = readSettings(store).guidelines;
  const offered = guidelines !== undefined && guidelines !== current;
  const adopted = offered && current === DEFAULT_GUIDELINES;
  if (offered && !adopted && steps.some(({ isNew }) => isNew)) {
    warnings.push('The priority guidelines were left out, because Settings already holds your own.');
  }
  for (const { item, id } of steps.filter(isRenumbered)) {
    // Users see only the ids of todos and reminders, so a new id for another kind needs no warning.
    if (own && item.kind !== 'todo' && item.kind !== 'reminder') continue;
    const name = `${shorten(item.id ?? '', 40)} “${shorten(titleOf(item), 60)}”`;
    warnings.push(`${name} is renumbered to ${id}, because its id is not free in Tend.`);
  }
  const settings = adoptSettings(store, own?.settings ?? {}, (message) => {
    if (steps.some(({ isNew }) => isNew)) warnings.push(message);
  });
  if (approvalMode && readSettings(store).autoSync && steps.some(({ isNew }) => isNew)) {
    settings.autoSync = false;
    warnings.push(
      'This board has autoSync off, so the import turns off “Close what is proven done” in Settings.',
    );
  }
  return { steps, warnings, own, settings: { ...settings, ...(adopted && { guidelines }) } };
}
