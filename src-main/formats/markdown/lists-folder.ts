import { messageOf } from '../../../src-shared/errors';
import { LIMITS } from '../../../src-shared/limits';
import { keyAt } from '../../../src-shared/records/order-keys';
import { isListName, listNameFor } from '../../../src-shared/records/list-names';
import { plural, shorten } from '../../../src-shared/text';
import type { Moment } from '../../../src-shared/time/moment';
import { readKey, splitFrontmatter } from './lists/frontmatter';
import { readIndex, type IndexEntry } from './lists/index-file';
import { otherText, readListFile } from './lists/list-file';
import { foldCase } from '../../../src-shared/text/fold';
import { originMaker, type Bundle, type Format } from '../common/bundle';
import type { InputFile } from '../common/input-file';

interface Found {
  /** The file name as written, without `.md`. */
  name: string;
  text: string;
  entry: IndexEntry | undefined;
}

const stem = (file: string) => file.normalize().replace(/\.(?:md|markdown|txt)$/i, '');

export const unreadLines = (file: string, lines: string[], because: string): string =>
  `${file}: ${plural(lines.length, 'line')} not imported, because ${because}: ${shorten(
    lines
      .slice(0, 20)
      .map((line) => line.trim())
      .join(' / '),
    300,
  )}`;

function bundleOf(found: Found[], warnings: string[], now: Moment): Bundle {
  const items: Bundle['items'] = [];
  const originOf = originMaker('lists');
  const taken = new Set(
    found
      .map(({ name }) => name)
      .filter(isListName)
      .map(foldCase),
  );
  for (const { name: written, text, entry } of found) {
    const file = `${shorten(written, 80)}.md`;
    const fits = (value = '') => {
      if (value.length > LIMITS.title)
        warnings.push(`${file}: “${shorten(value, 60)}” was left out, because it is too long.`);
      return value.length > LIMITS.title ? '' : value.replaceAll(/[\r\0]/g, ' ').trim();
    };
    let name = written;
    if (!isListName(written)) {
      const safe = (name = listNameFor(written));
      for (let count = 2; taken.has(name); count++) name = `${safe}-${count}`;
      taken.add(name);
      warnings.push(`${file} becomes the list ${name}, because its name is not a plain file name.`);
    }
    const content = readListFile(text);
    const list = originOf(foldCase(written));
    const triggers = [...new Set(entry?.triggers.map((each) => fits(each)).filter(Boolean))];
    if (triggers.length > LIMITS.labels)
      warnings.push(`${file}: only the first ${LIMITS.labels} triggers were imported.`);
    const fields = {
      name,
      title: fits(content.title) || fits(entry?.title) || name,
      description: fits(content.description) || fits(entry?.description),
      triggers: triggers.slice(0, LIMITS.labels),
      formatNotes: fits(entry?.formatNotes),
    };
    items.push({ kind: 'list', id: null, origin: list, fields });
    content.items
      .filter(({ text }) => fits(text))
      .forEach(({ text, checked }, at) => {
        const fields = { text, orderKey: keyAt(at + 1), doneAt: checked ? now.instant : null };
        items.push({
          kind: 'list item',
          id: null,
          origin: originOf(foldCase(written), foldCase(text)),
          linksTo: { list },
          fields,
        });
      });
    const rest = otherText(text);
    if (rest.length > 0) warnings.push(unreadLines(file, rest, 'a list holds only bullets'));
  }
  return { items, warnings };
}

/**
 * Only files in the folder's listing are read. A name in the index picks among them and never becomes a path.
 */
async function readFolder(input: InputFile, now: Moment): Promise<Bundle> {
  const warnings: string[] = [];
  const entries = Map.groupBy(readIndex(input.text), ({ name }) => foldCase(name));
  const listed = [...(await input.siblings()).values()].filter(({ name }) => /^[^.].*\.md$/i.test(name));
  const files = new Map(listed.map((file) => [foldCase(stem(file.name)), file]));
  const found: Found[] = [];
  for (const key of new Set([...entries.keys(), ...[...files.keys()].sort()])) {
    const [entry, second] = entries.get(key) ?? [];
    const file = files.get(key);
    const name = file ? stem(file.name) : (entry?.name ?? key);
    if (second)
      warnings.push(`${input.name} has several entries for ${shorten(name, 80)}.md. The first was used.`);
    if (!file)
      warnings.push(`${shorten(name, 80)}.md is in the index but not in the folder, so its list is empty.`);
    try {
      const text = (await file?.read()) ?? '';
      if (entry || isListFile(text) || (key !== 'readme' && readListFile(text).items.length > 0))
        found.push({ name, text, entry });
      else warnings.push(`${name}.md was not imported, because it is not a list and not in the index.`);
    } catch (error) {
      warnings.push(`${name}.md was not imported. ${messageOf(error)}`);
    }
  }
  return bundleOf(found, warnings, now);
}

async function readOne(input: InputFile, now: Moment): Promise<Bundle> {
  const { name: file, text } = input;
  const name = stem(file);
  const warnings: string[] = [];
  const index = await (
    await input.siblings()
  )
    .get('index.md')
    ?.read()
    .catch((error: unknown) => {
      warnings.push(`Imported without its triggers. ${messageOf(error)}`);
    });
  const entry = readIndex(index ?? '').find((each) => foldCase(each.name) === foldCase(name));
  return bundleOf([{ name, text, entry }], warnings, now);
}

/**
 * Notes apps give their checklists a title too, so a file with checkboxes is a list only if it also has a
 * name.
 */
function isListFile(text: string): boolean {
  if (!text.trimStart().startsWith('---')) return false;
  const { head, body } = splitFrontmatter(text);
  if (readKey(head, 'name') !== undefined) return true;
  return readKey(head, 'title') !== undefined && !body.some((line) => /^\s*[-*+] +\[[ xX]\]/.test(line));
}

export const listsFolder: Format = {
  name: 'lists folder',
  description: 'a lists folder with its index.md',
  mainFiles: ['lists/index.md', 'index.md'],
  detect: ({ name, text }) =>
    /^index\.md$/i.test(name) && (/^#{1,2} +lists(?: index)? *$/im.test(text) || readIndex(text).length > 0),
  read: readFolder,
};

export const listFile: Format = {
  name: 'list',
  description: 'a Markdown list with a title in its frontmatter',
  detect: ({ text }) => isListFile(text),
  read: readOne,
};
