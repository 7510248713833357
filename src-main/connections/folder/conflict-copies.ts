// A sync service that cannot merge two versions of a file keeps one of them under another name.
import { INDEX_FILE, listNameOf } from '../../formats/markdown/lists/file-names';
import { readIndex } from '../../formats/markdown/lists/index-file';
import { readListFile, type ListFile } from '../../formats/markdown/lists/list-file';
import { folderState } from '../../kernel/records/folder-state';
import { listNamed } from '../../kernel/records/lists';
import { baseOf } from './bases';
import { detailId } from './details';
import type { SyncAttempt } from './sync-attempt';
import { TODO_FILE } from './todo-table';

/** Syncthing and ownCloud add a date. Dropbox and Nextcloud say so in brackets, in the user's language. */
const SAYS_CONFLICT =
  /[._](?:sync-)?conflict-\d{8}-\d{6}|\([^()]*(?:conflicted copy|(?:case|sync|encoding|space) conflict|(?:[ck]onfli[ck]?t|競合|冲突).*\d{4}-\d\d-\d\d)/i;
/** iCloud and Google Drive add a number, and OneDrive adds the computer's name. */
const NUMBER_OR_COMPUTER =
  /^(?: (?:[2-9]|\d\d)| ?\(\d\d?\)|-(?:DESKTOP|LAPTOP|WIN|PC)-[A-Z\d-]+|-.*\b(?:MacBook|iMac|Mac[ -](?:mini|Studio|Pro)|PC)\b.*)$/;
/** A computer can have any name, but a list that Tend names has no capital letters. */
const ANY_COMPUTER = /^-.*\p{Lu}/u;

/** Every way to read a name as another file's name with something added. */
const splitsOf = (name: string) =>
  [...name.matchAll(/[ (-]/g)].map(({ index }) => ({
    original: `${name.slice(0, index)}.md`,
    added: name.slice(index, -'.md'.length),
  }));

const isTodoFile = (name: string) => name === TODO_FILE || Boolean(detailId(name));

const isTodoCopy = (name: string): boolean =>
  SAYS_CONFLICT.test(name)
    ? /^TODO(?:-\d+)?[ ._(]/.test(name)
    : splitsOf(name).some(({ original, added }) => isTodoFile(original) && NUMBER_OR_COMPUTER.test(added));

function sharesHalf(one: ListFile, other: ListFile): boolean {
  const texts = new Set(one.items.map(({ text }) => text));
  const shared = other.items.filter(({ text }) => texts.has(text)).length;
  return shared > 0 && shared >= Math.min(one.items.length, other.items.length) / 2;
}

/** `week 2.md` may well be a list of its own, so its content has to show that it is a copy of `week.md`. */
async function isListCopy({ core, disk }: SyncAttempt, name: string, names: string[]): Promise<boolean> {
  const { store } = core;
  if (baseOf(store, name) || listNamed(store, listNameOf(name))) return false;
  if (SAYS_CONFLICT.test(name)) return true;
  const textOf = async (file: string) => (await disk.read(file)).text;
  for (const { original, added } of splitsOf(name)) {
    const isTypical = NUMBER_OR_COMPUTER.test(added);
    if (!names.includes(original) || !(isTypical || ANY_COMPUTER.test(added))) continue;
    if (readIndex(await textOf(INDEX_FILE)).some((entry) => entry.name === listNameOf(name))) return false;
    const [copy, first] = [readListFile(await textOf(name)), readListFile(await textOf(original))];
    if (copy.title !== undefined && copy.title.toLowerCase() !== first.title?.toLowerCase()) continue;
    // A copy stays one, however much the original changes afterwards.
    const isKnown = folderState(store).conflictCopies.includes(name);
    const hasSameTitle = copy.title !== undefined && (isTypical || original === INDEX_FILE);
    if (isKnown || hasSameTitle || sharesHalf(copy, first)) return true;
  }
  return false;
}

/** Notes the conflict copies among the names of the folder's files. */
export async function findConflictCopies(attempt: SyncAttempt, names: string[]): Promise<void> {
  for (const name of names.filter((each) => /^(?:TODO|lists\/[^.]).*\.md$/.test(each) && !isTodoFile(each))) {
    const isCopy = name.startsWith('lists/')
      ? await attempt.tryFile(name, 'read', () => isListCopy(attempt, name, names))
      : isTodoCopy(name);
    if (isCopy) attempt.conflictCopies.add(name);
  }
}
