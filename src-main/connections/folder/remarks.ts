// What Tend has to say about the text that it took in. Nothing has failed, so it is no problem.
import { hiddenLines, readBullet } from '../../../src-shared/text/markdown';
import { shorten } from '../../../src-shared/text';
import type { Day } from '../../../src-shared/time/day';
import { longDoneTodos } from '../../features/items/trash';
import { folderState, updateFolderState, type FolderRemark } from '../../kernel/records/folder-state';
import { KEEP_DAYS } from '../../kernel/records/items';
import type { Store } from '../../kernel/store/store';
import { baseOf } from './bases';
import { detailName } from './details';
import { TODO_FILE, type Row, type TodoTable } from './todo-table';

const MOST_NAMED = 5;

const quoted = (text: string) => `“${shorten(text.trim(), 60)}”`;

/** The lines outside the table that look like a todo: an open checkbox, or a row with an id. */
function looseLines({ text, strays, guidelinesAt: { from, to } }: TodoTable): string[] {
  if (strays.length === 0 && !text.includes('[ ]')) return [];
  const lines = text.split('\n');
  const hidden = hiddenLines(lines);
  const strayAt = new Set(strays.map(({ line }) => line - 1));
  return lines.filter((line, at) => {
    if (hidden[at] || (at >= from && at < to)) return false;
    if (strayAt.has(at)) return /TODO-\d/i.test(line);
    const bullet = readBullet(line);
    return bullet?.checked === false && bullet.text !== '';
  });
}

export function noteRemarks(store: Store, file: TodoTable, ids: Map<Row, string>): void {
  const cells = [...ids].flatMap(([{ unread }, id]) =>
    unread.map((cell) => ({
      text: `${quoted(cell)} in the row of ${id} could not be read, so it went to that todo’s notes.`,
      note: { id, text: cell },
    })),
  );
  const lines = looseLines(file).map((line) => ({
    text: `${quoted(line)} stays in ${TODO_FILE} but is no todo, because it is not a row of the table.`,
  }));
  const all: FolderRemark[] = [...cells, ...lines];
  const more = all.length - MOST_NAMED;
  updateFolderState(store, {
    remarks: [...all.slice(0, MOST_NAMED), ...(more > 0 ? [{ text: `There are ${more} more.` }] : [])],
  });
}

/** Tells the user who has just chosen a folder which of their files the next clean-up moves. */
export function noteLeavingFiles(store: Store, today: Day): void {
  const leaving = longDoneTodos(store, today)
    .map(({ id }) => detailName(id))
    .filter((name) => baseOf(store, name)?.isOwn === false);
  if (leaving.length === 0) return;
  const more = leaving.length - MOST_NAMED;
  const named = leaving.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  const text = `${named} will move to done/ at the next clean-up, when todos done over ${KEEP_DAYS} days ago go to Trash.`;
  const others = folderState(store).remarks.filter((remark) => !remark.leaving);
  updateFolderState(store, { remarks: [...others, { text, leaving }] });
}
