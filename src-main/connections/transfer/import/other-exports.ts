import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '../../../../src-shared/errors';
import type { Moment } from '../../../../src-shared/time/moment';
import type { Format } from '../../../formats/common/bundle';
import { openInputFile } from '../../../formats/common/input-file';
import { board } from '../../../formats/other-apps/board';
import { todoTxt } from '../../../formats/other-apps/todo-txt';

const EXPORT = /^[^.].*\.(?:json|ics|csv|tsv|txt|zip|taskpaper)$/i;
const MOST_OPENED = 50;

async function formatOf(file: string, formats: Format[], now: Moment): Promise<Format | undefined> {
  try {
    const input = await openInputFile(file);
    const format = formats.find(({ detect }) => detect(input));
    // The board format accepts every JSON file, so only reading tells whether this is a board.
    return format === board && (await board.read(input, now)).items.length === 0 ? undefined : format;
  } catch (error) {
    if (error instanceof AppError) return undefined;
    throw error;
  }
}

/** A warning for each export in `folder` that importing `main`, a file or the folder itself, leaves out. */
export async function otherExports(
  folder: string,
  main: string,
  formats: Format[],
  now: Moment,
): Promise<string[]> {
  const isTodoTxt = (path: string) =>
    todoTxt.mainFiles?.some((name) => path.toLowerCase() === join(folder, name).toLowerCase());
  const isRead = (path: string) =>
    path === main || (main === folder ? /\.csv$/i.test(path) : isTodoTxt(main) && isTodoTxt(path));
  const names = (await readdir(folder, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && EXPORT.test(entry.name) && !isRead(join(folder, entry.name)))
    .map(({ name }) => name)
    .sort();
  const warnings: string[] = [];
  for (const name of names.slice(0, MOST_OPENED)) {
    const format = await formatOf(join(folder, name), formats, now);
    if (format)
      warnings.push(`${name} (${format.name}) is also in this folder and was not read. Import it by itself.`);
  }
  return warnings;
}
