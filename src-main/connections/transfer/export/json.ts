import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute } from 'node:path';
import { AppError } from '../../../../src-shared/errors';
import type { Context, TaskContext } from '../../../kernel/core/feature';
import { writeAtomically } from '../../../platform/atomic-write';
import { causeOf } from '../../../platform/system-errors';
import { items } from '../../../kernel/records/items';
import { readSettings } from '../../../kernel/records/settings';
import { evidenceFingerprint } from '../../../features/sweep/overrides';
import { FORMAT, SECTIONS, VERSION, type Hold } from '../../../formats/common/export-layout';
import { TABLES } from '../common/tables';
import { KINDS } from '../../../formats/common/kinds';

/** Everything that the export holds, and how many records that is. */
function collectContent({ store, now }: Context) {
  const records = KINDS.map(
    (kind) => [SECTIONS[kind], TABLES[kind].where(store, 'true ORDER BY id')] as const,
  );
  const withFingerprints = items.where(
    store,
    `'REM-' || id IN (SELECT id FROM holds UNION SELECT target FROM proposals)`,
  );
  const content = {
    format: FORMAT,
    version: VERSION,
    exportedAt: now.instant,
    settings: readSettings(store),
    ...Object.fromEntries(records),
    holds: store.all<Hold>('SELECT id, fingerprint, at FROM holds ORDER BY id'),
    // Fingerprints depend on ids. With these, an import that renumbers can tell which of them still hold.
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
    await writeAtomically(path, formatContent(content), { mode: 0o600 });
  } catch (cause) {
    throw new AppError('bad-input', `${path} was not written, because ${causeOf(cause)}.`, { cause });
  }
  return { path, records };
}
