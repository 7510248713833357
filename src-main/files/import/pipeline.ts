import type { ImportReport } from '../../../src-shared/contract/files';
import { AppError } from '../../../src-shared/errors';
import type { Moment } from '../../../src-shared/time/moment';
import type { TaskContext } from '../../core/feature';
import { applyPlan } from './apply';
import type { Format } from './bundle';
import { board } from './formats/board';
import { OTHER_APPS } from './formats/other-apps';
import { todoMd } from './formats/todo-md';
import { planImport } from './plan';
import { reportOf } from './report';
import { findMainFile, openSource } from './source';

/** The first that recognises a file reads it, so the loosest formats go last. */
const FORMATS: Format[] = [todoMd, board, ...OTHER_APPS];

async function readBundle(path: string, now: Moment) {
  const mainFiles = FORMATS.flatMap((format) => format.mainFiles ?? []);
  const file = await findMainFile(path, mainFiles);
  const source = await openSource(file);
  const format = FORMATS.find(({ detect }) => detect(source));
  if (!format) {
    const known = FORMATS.map(({ description }) => description).join('; ');
    throw new AppError('bad-input', `${file} is not in a format that Tend reads: ${known}.`);
  }
  return { format: format.name, bundle: await format.read(source, now) };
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
