import { lstatSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute } from 'node:path';
import { AppError } from '../../../../src-shared/errors';
import { publishedItem, withPosition } from '../../../../src-shared/records/published';
import { mapIds } from '../../../../src-shared/records/references';
import type { Context, TaskContext } from '../../../kernel/core/feature';
import { writeAtomically } from '../../../platform/atomic-write';
import { causeOf } from '../../../platform/system-errors';
import { IS_REMINDER, items } from '../../../kernel/records/items';
import { listItems, lists } from '../../../kernel/records/lists';
import { spentIds } from '../../../kernel/store/ids';
import { isUid } from '../../../kernel/store/references';
import type { Store } from '../../../kernel/store/store';
import { toReminderView } from '../../../formats/tend-json/reminder-view';
import { readSettings } from '../../../kernel/records/settings';
import { evidenceFingerprint } from '../../../features/sweep/overrides';
import { FORMAT, SECTIONS, VERSION, type Hold } from '../../../formats/common/export-layout';
import { TABLES } from '../common/tables';
import { isItemKind, KINDS, type Kind } from '../../../formats/common/kinds';

function recordsOf(store: Store, kind: Kind): object[] {
  if (kind === 'list item') return listItems.where(store, 'true ORDER BY id').map(withPosition);
  if (!isItemKind(kind)) return TABLES[kind].where(store, 'true ORDER BY id');
  return items
    .where(store, 'kind = :kind ORDER BY number', { kind })
    .map(publishedItem)
    .map(({ kind: _, ...item }) => (kind === 'reminder' ? toReminderView(item) : item));
}

/** A reference to a record that Undo has deleted reads as a uid, whereas the file names records by their ids. */
function goneRecordNamer(store: Store): (kind: Kind, record: object) => object {
  const spent = [items, lists, listItems].flatMap((table) => [...spentIds(store, table, '')]);
  const ids = new Map(spent.map(([id, uid]) => [uid, id]));
  return (kind, record) => {
    const named: Record<string, unknown> = { ...record };
    for (const { field, refers, stored } of TABLES[kind].columns) {
      if (!refers) continue;
      // Inside JSON, a uid that Tend does not know may be another service's id.
      named[field] = mapIds(
        named[field],
        (id) => ids.get(id) ?? (isUid(id) && stored !== 'json' ? 'TODO-0' : id),
      );
    }
    return named;
  };
}

/** Everything that the export holds, and how many records that is. */
function collectContent({ store, now }: Context) {
  const nameGone = goneRecordNamer(store);
  const records = KINDS.map(
    (kind) => [SECTIONS[kind], recordsOf(store, kind).map((record) => nameGone(kind, record))] as const,
  );
  const withFingerprints = items.where(
    store,
    `uid IN (SELECT uid FROM holds) OR (${IS_REMINDER} AND uid IN (SELECT target FROM proposals)) ORDER BY number`,
  );
  const content = {
    format: FORMAT,
    version: VERSION,
    exportedAt: now.instant,
    settings: readSettings(store),
    ...Object.fromEntries(records),
    holds: store.all<Hold>(
      'SELECT public_id AS id, fingerprint, at FROM holds JOIN items USING (uid) ORDER BY public_id',
    ),
    // An import can change what a fingerprint is made of. With these, it can tell which of them still hold.
    evidence: Object.fromEntries(
      withFingerprints.map((reminder) => [reminder.id, evidenceFingerprint(store, reminder)]),
    ),
  };
  return { content, records: records.reduce((sum, [, rows]) => sum + rows.length, 0) };
}

/** Writes one record on each line, which keeps the file small and easy to compare. */
function formatContent(content: object): string {
  const parts = Object.entries(content).map(([key, value]) =>
    Array.isArray(value) && value.length > 0
      ? `"${key}": [\n${value.map((record) => JSON.stringify(record)).join(',\n')}\n]`
      : `"${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${parts.join(',\n')}\n}\n`;
}

export async function exportJson(
  { core, actor }: TaskContext,
  path: string,
): Promise<{ path: string; records: number }> {
  if (!isAbsolute(path)) throw new AppError('bad-input', `${path} is not an absolute path.`);
  const { content, records } = core.read(actor, collectContent);
  try {
    const inHome = (await realpath(dirname(path))) === (await realpath(core.home));
    if (inHome && !/\.json$/i.test(path)) throw new Error('it could replace one of Tend’s own files');
    // The new file takes the place of whatever has its name, which must not be a link, a pipe or a device.
    const present = lstatSync(path, { throwIfNoEntry: false });
    if (present && !present.isFile() && !present.isDirectory()) throw new Error('it is not an ordinary file');
    await writeAtomically(path, formatContent(content), { mode: 0o600 });
  } catch (cause) {
    throw new AppError('bad-input', `${path} was not written, because ${causeOf(cause)}.`, { cause });
  }
  return { path, records };
}
