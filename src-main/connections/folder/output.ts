import { AppError } from '../../../src-shared/errors';
import type { Item } from '../../../src-shared/records';
import { INDEX_FILE, isListFile, listFileName } from '../../formats/markdown/lists/file-names';
import { readIndex, writeIndex } from '../../formats/markdown/lists/index-file';
import { folderState, saveFolderState } from '../../kernel/records/folder-state';
import { liveLists } from '../../kernel/records/lists';
import { log } from '../../kernel/records/sweep';
import type { Store } from '../../kernel/store/store';
import { Git } from '../../platform/git';
import { pacer } from '../../platform/pace';
import { baseOf, stampsOf } from './bases';
import { aboutOf, detailId, detailName, detailText } from './details';
import { gitState, type Consent } from './git/state';
import { reviewConsent } from './git/withheld';
import { indexAbout, listText, versionWithProse, type ListAbout } from './lists';
import { logName, withLogLines } from './logs';
import { writeKeepingOwnCells } from './own-cells';
import type { SyncAttempt } from './sync-attempt';
import { HAS_ROW, todosAmong } from './todo-ids';
import { patchTodoFile } from './todo-patch';
import { fieldsOf, readTable, TODO_FILE } from './todo-table';

const PAGE = 250;

export async function liveTodos(store: Store): Promise<Item[]> {
  const pace = pacer();
  const all: Item[] = [];
  const ids = store
    .all<{ id: string }>(`SELECT public_id AS id FROM items WHERE ${HAS_ROW} ORDER BY number`)
    .map(({ id }) => id);
  for (let at = 0; at < ids.length; at += PAGE) {
    await pace();
    all.push(...todosAmong(store, ids.slice(at, at + PAGE)));
  }
  return all;
}

/** `touched` holds the ids of the todos that may have changed; null stands for all. */
export async function putTodos(attempt: SyncAttempt, touched: Set<string> | null): Promise<void> {
  const { store, clock } = attempt.core;
  const readAll = async () => new Map((await liveTodos(store)).map((todo) => [todo.id, todo]));
  const all = touched ? null : await readAll();
  await attempt.put(TODO_FILE, async (existing) => {
    const patched =
      touched && !attempt.changed.has(TODO_FILE) && (await patchTodoFile(attempt, existing, touched));
    if (patched) return { text: patched };
    const live = all ?? (await readAll());
    const rows = new Map([...live].map(([id, todo]) => [id, fieldsOf(todo)]));
    const table = await readTable(existing, clock().zone);
    return { text: await writeKeepingOwnCells(attempt.core, table, rows, ({ id }) => id) };
  });

  const known = stampsOf(store);
  const names = touched ? attempt.changed.keys() : known.keys();
  for (const id of new Set([
    ...(touched ?? all?.keys() ?? []),
    ...[...names].flatMap((name) => detailId(name) ?? []),
  ])) {
    const name = detailName(id);
    const todo = all ? all.get(id) : todosAmong(store, [id])[0];
    await attempt.pace();
    if (!known.has(name) && (!todo || detailText(store, todo, '') === null)) continue;
    await attempt.put(name, (existing) => {
      const text = todo && detailText(store, todo, existing);
      return todo && typeof text === 'string' ? { text, about: aboutOf(todo) } : null;
    });
  }
}

/** Files are written even when git fails. The commit then asks again, and reports the failure. */
async function consentNow({ core }: SyncAttempt): Promise<Record<string, Consent>> {
  const { path } = folderState(core.store);
  if (path !== null && gitState(core.store).on)
    await reviewConsent(core, new Git(path, core.env)).catch((error: unknown) => {
      if (!(error instanceof AppError)) throw error;
    });
  return gitState(core.store).consent ?? {};
}

export async function putLists(attempt: SyncAttempt): Promise<void> {
  const { store } = attempt.core;
  const all = liveLists(store);
  const consent = await consentNow(attempt);
  const known = stampsOf(store);
  const bases = [...known.keys()]
    .filter(isListFile)
    .map((name) => ({ name, base: baseOf<ListAbout>(store, name) }));
  const wanted = new Map(all.map((list) => [listFileName(list), list.id]));
  // Old files are removed first, because on some systems a name that differs only in letter case is the same
  // file.
  for (const { name, base } of bases) {
    if (wanted.get(name) === base?.about.id) continue;
    await attempt.put(name, () => null);
    attempt.changed.delete(name);
  }
  for (const list of all) {
    // A renamed list brings the text of its old file along.
    const base = bases.find((each) => each.base?.about.id === list.id)?.base ?? versionWithProse(store, list);
    await attempt.put(listFileName(list), () => ({
      ...listText(store, list, base?.text ?? '', base?.about),
      isOwn: base?.isOwn,
    }));
  }
  if (all.length > 0 || known.has(INDEX_FILE))
    await attempt.put(INDEX_FILE, (existing) => {
      const listed = new Set(readIndex(existing).map(({ name }) => name));
      // The index is published, so Tend adds no entry for a list that is not.
      const shown = all.filter(
        ({ id, name }) => consent[id] !== 'ignored' && (consent[id] !== 'awaited' || listed.has(name)),
      );
      return { text: writeIndex(shown, existing || null), about: indexAbout(shown) };
    });
}

/** Appends the log's lines after `after`. Returns the names of their files and the last line's number. */
export async function appendLogs(
  attempt: SyncAttempt,
  after: number,
): Promise<{ names: string[]; last: number }> {
  const lines = log.where(attempt.core.store, 'id > :after ORDER BY id', { after });
  const files = Map.groupBy(lines, ({ domain }) => logName(domain));
  for (const [name, own] of files) {
    await attempt.tryFile(name, 'written', async () => {
      const found = await attempt.disk.read(name);
      const text = withLogLines(found.text, own);
      if (text !== found.text && !(await attempt.disk.write(found, text))) attempt.mustRepeat = true;
    });
  }
  return { names: [...files.keys()], last: Number(log.keyOf(lines.at(-1)?.id ?? '') ?? after) };
}

export async function putLogs(attempt: SyncAttempt): Promise<void> {
  const { store } = attempt.core;
  const { names, last } = await appendLogs(attempt, folderState(store).logged);
  if (names.length > 0 && !attempt.mustRepeat && !names.some((name) => attempt.failures.has(name)))
    await saveFolderState(attempt.core, { logged: last });
}
