import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { ImportReport } from '../../../../src-shared/contract/files';
import { AppError } from '../../../../src-shared/errors';
import type { Moment } from '../../../../src-shared/time/moment';
import type { TaskContext } from '../../../kernel/core/feature';
import type { Bundle, Format } from '../../../formats/common/bundle';
import { findMainFile, openInputFile, UnknownFormat } from '../../../formats/common/input-file';
import { board } from '../../../formats/other-apps/board';
import { checklist } from '../../../formats/markdown/checklist';
import { icalendar } from '../../../formats/icalendar/tasks';
import { listFile, listsFolder } from '../../../formats/markdown/lists-folder';
import { taskwarrior } from '../../../formats/other-apps/taskwarrior';
import { googleTasks } from '../../../formats/other-apps/google-tasks';
import { taskPaper } from '../../../formats/other-apps/taskpaper';
import { things } from '../../../formats/other-apps/things';
import { tickTick } from '../../../formats/other-apps/ticktick';
import { tendJson } from '../../../formats/tend-json/read';
import { todoMd } from '../../../formats/markdown/todo-md';
import { todoTxt } from '../../../formats/other-apps/todo-txt';
import { todoist } from '../../../formats/other-apps/todoist';
import { applyPlan } from './apply';
import { readAutoSync } from './auto-sync';
import { otherExports } from './other-exports';
import { planImport } from './plan';
import { withWhatTendReads } from './refusal';
import { reportOf } from './report';

/** The first that recognises a file reads it, so the loosest formats go last. */
const FORMATS: Format[] = [
  things,
  tendJson,
  googleTasks,
  taskwarrior,
  icalendar,
  tickTick,
  todoMd,
  todoist,
  taskPaper,
  listsFolder,
  listFile,
  checklist,
  board,
  todoTxt,
];
/** Many programs keep a tasks.json or a main.sqlite, so those are read only if a folder holds nothing surer. */
const MAIN_FILES = [todoMd, listsFolder, board, todoTxt, things, googleTasks].flatMap(
  (format) => format.mainFiles ?? [],
);
const INDEXES = listsFolder.mainFiles ?? [];
const BESIDE_LISTS = MAIN_FILES.filter((name) => !INDEXES.includes(name));

async function readFile(file: string, now: Moment) {
  const input = await openInputFile(file);
  const format = FORMATS.find(({ detect }) => detect(input));
  if (!format) throw new UnknownFormat(`${file} is not in a format that Tend reads.`, input.text);
  return { format: format.name, bundle: await format.read(input, now) };
}

/** Reads a file, or a folder's main file together with any lists in that folder. */
async function readMain(path: string, now: Moment): Promise<{ format: string; bundle: Bundle }> {
  const file = await findMainFile(path, MAIN_FILES);
  if (file === path) return readFile(file, now);
  const among = (names: string[]) => findMainFile(path, names).catch(() => null);
  const index = await among(INDEXES);
  const other = await among(BESIDE_LISTS);
  if (!index || !other) return readFile(file, now);
  const lists = await openInputFile(index).catch(() => null);
  if (!lists || !listsFolder.detect(lists)) return readFile(other, now);

  const bundle = await listsFolder.read(lists, now);
  const beside = dirname(index) === dirname(other);
  try {
    const main = await readFile(other, now);
    // Beside the index, a `todo.md` without a table is one of the lists.
    if (beside && [listFile.name, checklist.name].includes(main.format))
      return { format: listsFolder.name, bundle };
    const items = [...main.bundle.items, ...bundle.items];
    const warnings = [...main.bundle.warnings, ...bundle.warnings];
    return { format: `${main.format} and ${listsFolder.name}`, bundle: { ...main.bundle, items, warnings } };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (!beside || !/\.md$/i.test(other))
      bundle.warnings.unshift(`Only the lists were read. ${error.message}`);
    return { format: listsFolder.name, bundle };
  }
}

async function readBundle(path: string, now: Moment): Promise<{ format: string; bundle: Bundle }> {
  const read = await readMain(path, now).catch((error: unknown) => {
    throw withWhatTendReads(error, path, FORMATS);
  });
  if (!(await stat(path)).isDirectory()) return read;
  if (read.format.startsWith(board.name)) await readAutoSync(path, read.bundle);
  const main = await findMainFile(path, BESIDE_LISTS).catch(() => path);
  // A folder's CSV files are read only when it has no main file, not even a lists index.
  const isTables = (await findMainFile(path, MAIN_FILES)) === path;
  read.bundle.warnings.unshift(
    ...(await otherExports(path, main === path && !isTables ? '' : main, FORMATS, now)),
  );
  return read;
}

export async function previewImport({ core, actor }: TaskContext, path: string): Promise<ImportReport> {
  const { format, bundle } = await readBundle(path, core.clock());
  return core.read(actor, ({ store }) => reportOf(format, planImport(store, bundle)));
}

export async function runImport({ core, actor }: TaskContext, path: string): Promise<ImportReport> {
  const command = 'import.run';
  const progress = (done: number, total: number | null) =>
    core.emit({ type: 'progress', task: command, done, total });
  progress(0, null);
  const { format, bundle } = await readBundle(path, core.clock());
  return core.write({ command, action: 'Imported', actor }, (context) => {
    // Planned under the write lock, so that two imports at once add each row once.
    const plan = planImport(context.store, bundle);
    applyPlan(context, plan, progress);
    return reportOf(format, plan);
  });
}
