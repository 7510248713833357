import { hash, randomUUID } from 'node:crypto';
import type { Core } from '../../../kernel/core/core';
import { joinMarks, seenKey, writersOf, type Marks } from '../../../formats/markdown/marks/version-marks';
import { knownMarks } from './history';

/** This data folder's name in the marks. A copy of the data folder at another path has another name. */
export async function writerOf(core: Core): Promise<string> {
  const { store } = core;
  if (store.recall('folder-writer') === undefined)
    await core.bookkeep(() => store.remember('folder-writer', store.recall('folder-writer') ?? randomUUID()));
  return `w${hash('sha256', `${store.recall<string>('folder-writer')} ${core.home}`).slice(0, 7)}`;
}

/** The marks for Tend's next write of a file, which has merged every version that Tend has seen. */
export async function nextMarks(core: Core, name: string, found: Marks): Promise<Marks> {
  const writer = await writerOf(core);
  const marks = joinMarks([found, ...knownMarks(core.store, name)]);
  marks[writer] = (marks[writer] ?? 0) + 1;
  for (const other of writersOf(marks))
    if (other !== writer) marks[seenKey(writer, other)] = marks[other] ?? 0;
  return marks;
}
