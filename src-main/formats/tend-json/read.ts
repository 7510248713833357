import type * as z from 'zod';
import { contract } from '../../../src-shared/contract';
import { AppError } from '../../../src-shared/errors';
import type { Settings } from '../../../src-shared/records/settings';
import type { Moment } from '../../../src-shared/time/moment';
import { shorten } from '../../../src-shared/text';
import { awaitedRef } from '../../../src-shared/rules/wait';
import { foldCase } from '../../../src-shared/text/fold';
import type { Bundle, Format, Incoming } from '../common/bundle';
import { FORMAT, SECTIONS, VERSION } from '../common/export-layout';
import type { InputFile } from '../common/input-file';
import { isBlank, isObject, parseJson, type JsonObject } from '../common/json';
import {
  exportedOriginOf,
  isItem,
  isItemKind,
  KINDS,
  TITLE_FIELDS,
  titleOf,
  type Kind,
} from '../common/kinds';
import { hold, RECORDS } from './records';
import { fromReminderView } from './reminder-view';

type Warn = (message: string) => void;

const TOP_LEVEL_KEYS = [
  'format',
  'version',
  'exportedAt',
  'settings',
  'holds',
  'evidence',
  ...Object.values(SECTIONS),
];

const problemsOf = ({ issues }: z.ZodError) =>
  issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');

function checkVersion(name: string, { version }: JsonObject): void {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new AppError(
      'bad-input',
      `${name} has no format version. It should be a whole number, such as "version": ${VERSION}.`,
    );
  }
  if (version > VERSION) {
    throw new AppError(
      'bad-input',
      `${name} comes from a newer Tend: its format is version ${version}, and this one reads up to ${VERSION}. Update Tend, then import it.`,
    );
  }
}

/** Reads one list of records. A record that is not valid is left out with a warning. */
function readSection<T extends { id: string }>(
  file: JsonObject,
  key: string,
  schema: z.ZodType<T>,
  title: string,
  warn: Warn,
): T[] {
  const rows = file[key] ?? [];
  if (!Array.isArray(rows)) warn(`“${key}” was not imported, because it is not a list.`);
  const records = new Map<string, T>();
  const unknown = new Set<string>();
  (Array.isArray(rows) ? rows : []).forEach((row: unknown, at) => {
    const given = isObject(row) ? row : {};
    // A null is read as a missing key, so the field gets its default.
    const result = schema.safeParse(
      isObject(row) ? Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) : row,
    );
    if (result.success && !records.has(result.data.id)) {
      records.set(result.data.id, result.data);
      for (const name of Object.keys(given)) if (!(name in result.data)) unknown.add(name);
      return;
    }
    const named = given[title];
    const label = typeof named === 'string' ? ` “${shorten(named, 60)}”` : '';
    warn(
      `Record ${at + 1} of “${key}”${label} was not imported. ${result.error ? problemsOf(result.error) : 'An earlier record has its id'}.`,
    );
  });
  if (unknown.size > 0)
    warn(`Unknown keys in “${key}” were left out: ${shorten([...unknown].join(', '), 200)}.`);
  return [...records.values()];
}

function readSettings(given: unknown, warn: Warn): Partial<Settings> {
  if (!isObject(given) && !isBlank(given)) warn('“settings” was not imported, because it is not an object.');
  const schema = contract['settings.update'].input();
  const settings = {};
  for (const [key, value] of Object.entries(isObject(given) ? given : {})) {
    const { data, error } = schema.safeParse({ [key]: value });
    if (error) warn(`A setting was left out. ${problemsOf(error)}.`);
    Object.assign(settings, data);
  }
  return settings;
}

/** An item may name a later one, so these links are made once every item has been read. */
function linkItems(records: Incoming[], origins: Map<string, string>, warn: Warn): void {
  for (const item of records.filter(isItem)) {
    const { todoId, wait, description } = item.fields;
    const on = wait && !awaitedRef(wait) ? wait.on : null;
    item.linksTo = { todo: origins.get(todoId ?? ''), awaited: origins.get(on ?? '') };
    if (todoId && !origins.has(todoId))
      warn(`${item.id} “${shorten(description, 60)}” lost a link, because ${todoId} is not in the file.`);
    if (on && !origins.has(on)) warn(`${item.id} no longer waits for ${on}, which is not in the file.`);
  }
}

function readKind(file: JsonObject, kind: Kind, zone: string, warn: Warn) {
  if (kind === 'reminder')
    return readSection(file, SECTIONS[kind], RECORDS[kind], 'title', warn).map((view) =>
      fromReminderView(view, zone),
    );
  return readSection<z.output<(typeof RECORDS)[typeof kind]>>(
    file,
    SECTIONS[kind],
    RECORDS[kind],
    TITLE_FIELDS[kind],
    warn,
  );
}

/** Reads every record, and turns the ids that link them into origins, because an import may renumber them. */
function readRecords(file: JsonObject, zone: string, warn: Warn): Incoming[] {
  const origins = new Map<string, string>();
  const liveLists = new Map<string, string>();
  const uids = new Set<string>();
  const items: Incoming[] = [];
  for (const kind of KINDS) {
    for (const { id, ...fields } of readKind(file, kind, zone, warn)) {
      const title = titleOf({ kind, fields });
      const origin = exportedOriginOf(
        id,
        'createdAt' in fields ? fields.createdAt : 'receivedAt' in fields ? fields.receivedAt : '',
        title,
      );
      const link = (to: string | null) => {
        if (to !== null && !origins.has(to)) {
          warn(
            `${id} “${shorten(title, 60)}” ${kind === 'list item' ? 'was not imported' : 'lost a link'}, because ${to} is not in the file.`,
          );
        }
        return origins.get(to ?? '');
      };
      const linksTo =
        kind === 'log line' || isItemKind(kind)
          ? {}
          : {
              ...('todoId' in fields && { todo: link(fields.todoId) }),
              ...('reminderId' in fields && { reminder: link(fields.reminderId) }),
              ...('listId' in fields && { list: link(fields.listId) }),
            };
      if (kind === 'list item' && !linksTo.list) continue;
      if ('name' in fields && !fields.trashedAt) {
        const sameName = liveLists.get(foldCase(fields.name));
        if (sameName) {
          warn(`${id} was merged into an earlier list with the file name ${fields.name}.`);
          origins.set(id, sameName);
          continue;
        }
        liveLists.set(foldCase(fields.name), origin);
      }
      // A record that was copied by hand within the file is a record of its own.
      if (fields.uid && uids.has(fields.uid)) delete fields.uid;
      if (fields.uid) uids.add(fields.uid);
      origins.set(id, origin);
      items.push({
        kind,
        id,
        origin,
        linksTo,
        fields,
        formerOrigin: 'origin' in fields ? fields.origin : null,
      } as Incoming);
    }
  }
  linkItems(items, origins, warn);
  return items;
}

function read(source: InputFile, now: Moment): Bundle {
  const file = parseJson(source);
  if (!isObject(file) || file.format !== FORMAT) {
    throw new AppError(
      'bad-input',
      `${source.name} is not an export from Tend: "format": "${FORMAT}" is not at its top level.`,
    );
  }
  checkVersion(source.name, file);
  const warnings: string[] = [];
  const warn: Warn = (message) => warnings.push(message);
  const unknown = Object.keys(file).filter((key) => !TOP_LEVEL_KEYS.includes(key));
  if (unknown.length > 0) warn(`Unknown keys were left out: ${shorten(unknown.join(', '), 200)}.`);
  const evidence = Object.entries(isObject(file.evidence) ? file.evidence : {}).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && /^[^.]+\.[^.]+$/.test(entry[1]),
  );
  const items = readRecords(file, now.zone, warn);
  const holds = readSection(file, 'holds', hold, 'id', warn);
  return {
    items,
    warnings,
    own: { settings: readSettings(file.settings, warn), holds, evidence: Object.fromEntries(evidence) },
  };
}

export const tendJson: Format = {
  name: 'Tend JSON',
  description: 'its own JSON export',
  detect: ({ text }) => text.trimStart().startsWith('{') && /"format"\s*:\s*"tend"/.test(text),
  read,
};
