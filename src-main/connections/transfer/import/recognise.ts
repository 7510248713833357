import type { Proposal } from '../../../../src-shared/records/proposals';
import type { LogLine } from '../../../../src-shared/records/sweep';
import { oneLine } from '../../../../src-shared/text';
import { proposals } from '../../../kernel/records/proposals';
import { IS_TODO, items } from '../../../kernel/records/items';
import { log } from '../../../kernel/records/sweep';
import { pastValues } from '../../../kernel/store/past';
import type { Key, Store } from '../../../kernel/store/store';
import { NAMED_RECORD, TABLES } from '../common/tables';
import { exportedOriginOf, titleOf, type Kind } from '../../../formats/common/kinds';
import { markExisting, matchByContent } from './match-content';
import { matchItems, matchLists } from './merge-lists';
import type { Step } from './plan';

interface Known {
  /** Tend's ids for the records planned so far, by their origins and by their ids in the file. */
  ids: Map<string, string>;
  isOwn: boolean;
}

/** The origins that an export would give the records here, under every title that they have had. */
function exportedOrigins(store: Store, kind: Kind): [string, string][] {
  const table = TABLES[kind];
  const title = table.titleField;
  const at = kind === 'message' ? 'received_at' : 'created_at';
  const past = Map.groupBy(pastValues(store, table.name, title), ({ key }) => Number(key));
  const rows = store.all<{ key: Key; id: string; at: string; title: string; formerId: string | null }>(
    `SELECT id AS key, ${table.idSql} AS id, ${at} AS at, ${title} AS title,
       ${table === items ? 'former_id' : 'NULL'} AS formerId FROM ${table.name}`,
  );
  return rows.flatMap(({ key, id, at, title, formerId }) => {
    const titles = [title, ...(past.get(Number(key)) ?? []).map(({ value }) => String(value))];
    return (formerId ? [id, formerId] : [id]).flatMap((known) =>
      titles.map((each): [string, string] => [exportedOriginOf(known, at, each), id]),
    );
  });
}

/** The id of each record that has a value in this column, with that value first. */
function idsBy(store: Store, kind: Kind, column: string): [string, string][] {
  const { name, idSql } = TABLES[kind];
  return store
    .all<{ value: string; id: string }>(
      `SELECT ${column} AS value, ${idSql} AS id FROM ${name} WHERE ${column} IS NOT NULL`,
    )
    .map(({ value, id }) => [value, id]);
}

function matchUids(store: Store, kind: Kind, steps: Step[]): void {
  const here = new Map(idsBy(store, kind, 'uid'));
  for (const step of steps) markExisting(step, here.get(step.item.fields.uid ?? ''));
}

function matchOrigins(store: Store, kind: Kind, steps: Step[], isOwn: boolean): void {
  const origins = idsBy(store, kind, 'origin');
  const here = new Map(isOwn ? [...origins, ...exportedOrigins(store, kind)] : origins);
  for (const step of steps.filter(({ isNew }) => isNew))
    markExisting(step, here.get(step.item.origin) ?? here.get(step.item.formerOrigin ?? ''));
}

/**
 * Matches by id and description, because the todos in a TODO.md that Tend wrote have no origin in the store.
 */
function matchIds(store: Store, steps: Step[]): void {
  const open = steps.filter(({ item, isNew }) => isNew && item.id && item.origin.startsWith('todo-md:'));
  if (open.length === 0) return;
  const keyOf = (id: string | null, text: string) => `${id} ${oneLine(text).normalize().toLowerCase()}`;
  const claimed = new Set(steps.map(({ id }) => id));
  const here = store
    .all<{ id: string; todoId: string; description: string }>(
      `SELECT public_id AS id, iif(${IS_TODO}, public_id, former_id) AS todoId, description FROM items`,
    )
    .filter(({ id }) => !claimed.has(id));
  matchByContent(
    open,
    Map.groupBy(here, ({ todoId, description }) => keyOf(todoId, description)),
    (item) => keyOf(item.id, titleOf(item)),
  );
}

const lineKey = ({ day, domain, verb, title, why }: Omit<LogLine, 'id' | 'uid'>) =>
  [day, domain, verb, title, why].join('\n');

const proposalKey = ({ source, key, createdAt }: Omit<Proposal, 'id' | 'uid'>, target: string | undefined) =>
  [source, key.replace(NAMED_RECORD, ''), createdAt, target].join('\n');

/** Marks the steps of one kind whose records are already in the store. */
export function recognise(store: Store, kind: Kind, steps: Step[], { ids, isOwn }: Known): void {
  if (isOwn) matchUids(store, kind, steps);
  // Every Tend that writes these gives them uids, and two alike may be two completions.
  if (kind === 'logbook line') return;
  const matched = new Set(steps.map(({ id }) => id));
  const isFree = ({ id }: { id: string }) => !matched.has(id);
  if (kind === 'log line') {
    const here = Map.groupBy(log.where(store, 'true').filter(isFree), lineKey);
    matchByContent(steps, here, (item) => item.kind === kind && lineKey(item.fields));
  } else if (kind === 'proposal') {
    const existing = (id: string) => items.get(store, id)?.id;
    const here = Map.groupBy(proposals.where(store, 'true').filter(isFree), (each) =>
      proposalKey(each, existing(each.target ?? '')),
    );
    matchByContent(
      steps,
      here,
      (item) =>
        item.kind === kind &&
        proposalKey(
          item.fields,
          /^(?:TODO|REM)-/.test(item.fields.target ?? '') ? ids.get(item.fields.target ?? '') : undefined,
        ),
    );
  } else {
    matchOrigins(store, kind, steps, isOwn);
    if (kind === 'todo') matchIds(store, steps);
    if (kind === 'list') matchLists(store, steps, isOwn);
    if (kind === 'list item') matchItems(store, steps, ids);
  }
}
