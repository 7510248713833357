import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_GUIDELINES, type Settings } from '../../../../src-shared/records/settings';
import { shorten } from '../../../../src-shared/text';
import { readSettings } from '../../../kernel/records/settings';
import { strayNumbers } from '../../../kernel/records/folder-state';
import { spentIds } from '../../../kernel/store/ids';
import { chooseIds, keepableIds } from '../../../kernel/store/numbering';
import type { Store } from '../../../kernel/store/store';
import { derivedUid } from '../../../kernel/store/uids';
import type { Bundle, Incoming } from '../../../formats/common/bundle';
import { counterOf, keptNumber, prefixOf, TABLES } from '../common/tables';
import { SECTIONS } from '../../../formats/common/export-layout';
import { isItem, isItemKind, KINDS, titleOf, type Kind } from '../../../formats/common/kinds';
import { mergeWarnings } from './merge-lists';
import { recognise } from './recognise';
import { closedWorkstreamWarnings, isProject, withoutEmptiedWorkstreams } from './workstreams';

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

export const isRenumbered = ({ item, id, isNew }: Step): boolean =>
  isNew && item.id !== null && item.id !== id;

function assignIds(store: Store, kind: Kind, steps: Step[]): void {
  if (steps.length === 0) return;
  const [table, prefix] = [TABLES[kind], prefixOf(kind)];
  const series = {
    prefix,
    counter: counterOf(kind),
    isLocal: !table.countsInBlocks,
    taken: spentIds(store, table, 'import.run').keys(),
    avoided: strayNumbers(store, prefix),
  };
  const wanted = steps.map(({ item }) => keptNumber(kind, item.id ?? ''));
  const ids = chooseIds(store, series, wanted);
  steps.forEach((step, at) => (step.id = ids[at] as string));
}

/** Another app's records get uids from their origins, so that two stores which import one file agree on them. */
function deriveUids(store: Store, kind: Kind, steps: Step[]): void {
  const table = TABLES[kind];
  const taken = new Set(store.all<{ uid: string }>(`SELECT uid FROM ${table.name}`).map(({ uid }) => uid));
  for (const { item } of steps) {
    const uid = derivedUid(`${isItemKind(kind) ? SECTIONS[kind] : table.name} ${item.origin}`);
    if (!taken.has(uid)) item.fields.uid = uid;
    taken.add(uid);
  }
}

/** An alias or a former id must name a single item, so an imported item loses one that is already in use. */
function releaseTakenNames(store: Store, steps: Step[], warnings: string[]): void {
  const added = steps.flatMap(({ item, id, isNew }) => (isNew && isItem(item) ? [{ ...item, id }] : []));
  if (!added.some(({ fields }) => fields.alias ?? fields.formerId)) return;
  const rows = store.all<{ alias: string }>('SELECT alias FROM items WHERE alias IS NOT NULL');
  const aliases = new Set(rows.map(({ alias }) => alias));
  const ids = new Set([...spentIds(store, TABLES.todo, 'import.run').keys(), ...added.map(({ id }) => id)]);
  const mayKeep = keepableIds(store);
  for (const { id, kind, fields } of added) {
    const { alias, formerId, description } = fields;
    const former = formerId ? keptNumber(kind === 'todo' ? 'reminder' : 'todo', formerId) : null;
    if (formerId && (ids.has(formerId) || !former || !mayKeep(formerId))) fields.formerId = null;
    if (alias && aliases.has(alias)) {
      fields.alias = null;
      warnings.push(
        `${alias} “${shorten(description, 60)}” is known only as ${id}, because ${alias} names another todo.`,
      );
    }
    if (formerId) ids.add(formerId);
    if (alias) aliases.add(alias);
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
  let steps = items.map((item) => ({ item, id: '', isNew: true }));
  const stepsOf = (kind: Kind) => steps.filter(({ item }) => item.kind === kind);
  const warnings = [...found];
  const ids = new Map<string, string>();
  const known = { ids, isOwn: own !== undefined };
  // Whether a workstream is needed depends on its items of both kinds.
  for (const kind of KINDS.filter(isItemKind))
    if (stepsOf(kind).length > 0) recognise(store, kind, stepsOf(kind), known);
  steps = withoutEmptiedWorkstreams(steps);
  for (const kind of KINDS) {
    const ofKind = stepsOf(kind);
    if (ofKind.length === 0) continue;
    if (!isItemKind(kind)) recognise(store, kind, ofKind, known);
    const added = ofKind.filter(({ isNew }) => isNew);
    // Projects are numbered last, so that the first task of a file is TODO-1.
    assignIds(store, kind, [...added.filter((step) => !isProject(step)), ...added.filter(isProject)]);
    if (!own) deriveUids(store, kind, added);
    for (const { item, id } of ofKind) ids.set(item.origin, id).set(item.id ?? item.origin, id);
  }

  warnings.push(...mergeWarnings(store, steps), ...closedWorkstreamWarnings(store, steps));
  releaseTakenNames(store, steps, warnings);
  const current = readSettings(store).guidelines;
  const offered = guidelines !== undefined && guidelines !== current;
  const adopted = offered && current === DEFAULT_GUIDELINES;
  if (offered && !adopted && steps.some(({ isNew }) => isNew)) {
    warnings.push('The priority guidelines were left out, because Settings already holds your own.');
  }
  for (const { item, id } of steps.filter(isRenumbered)) {
    // Users see only the ids of todos and reminders, so a new id for another kind needs no warning.
    if (own && !isItem(item)) continue;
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
